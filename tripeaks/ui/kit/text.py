"""Lettering. Every image has its capitals in the middle, so centring it centres the text."""

import math
from collections.abc import Callable
from itertools import chain
from typing import Literal

from pygame import Surface

from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.engine.store import edition_of, stored
from tripeaks.ui.kit import breaks, style, typefaces
from tripeaks.ui.kit.art import cached, clear_surface, resized, stamp
from tripeaks.ui.kit.typefaces import edition_of_typeface, lettering, typeface_for

Align = Literal["left", "centre", "right"]
CAPITAL_HEIGHT = 0.7
# At the smallest size, a line is condensed to one of these shares of its width. The first is enough
# for the languages that come with the game.
SQUEEZES: tuple[float, ...] = (0.84, 0.72, 0.6)
SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}


def kept(text: str, how: tuple[object, ...], draw: Callable[[], Surface]) -> Surface:
    """Return some lettering from the store, or else draw it. `how` is all else that decides it."""
    code = edition_of(__name__, breaks.__name__, typefaces.__name__, style.__name__)
    return stored(f"{code} {edition_of_typeface(typeface_for(text))} {how} {text}", draw)


@cached(256)
def width_of(text: str, size: int) -> int:
    face, shown = lettering(text, size)
    return face.size(shown)[0]


def shortened(text: str, size: int, width: int) -> str:
    """Return as much of a text as fits on one line, with an ellipsis if that is not all."""
    cuts = (text[:length].rstrip() + "…" for length in range(len(text) - 1, 0, -1))
    return next((it for it in chain([text], cuts) if width_of(it, size) <= width), text[:1])


def line_height(size: int) -> int:
    return math.ceil(size * 1.2)


@cached(64)
def line(text: str, size: int, colour: str, typeface: str | None = None) -> Surface:
    """Return one line of text as an image."""
    how = "line", size, colour, typeface is not None and edition_of_typeface(typeface)
    return kept(text, how, lambda: set_line(text, size, colour, typeface))


def set_line(text: str, size: int, colour: str, typeface: str | None) -> Surface:
    face, shown = lettering(text, size, typeface)
    rendered = face.render(shown if face.size(shown)[0] else " ", True, colour)
    image = clear_surface((rendered.width, line_height(size)))
    capital = round(size * CAPITAL_HEIGHT)
    image.blit(rendered, (0, (image.height + capital) // 2 - face.get_ascent()))
    return image


@cached(16)
def figures(text: str, size: int, colour: str, room: int) -> Surface:
    """Return a number with its digits in equal cells, so that it holds still as it counts.

    A 1 keeps its own width, since it would look lost in a cell. The size shrinks to fit `room`.
    """
    signs = digits(size, colour)
    glyphs = [signs.get(sign) or line(sign, size, colour) for sign in text]
    widths = [
        signs["0"].width if s in "023456789" else g.width for s, g in zip(text, glyphs, strict=True)
    ]
    if sum(widths) > room and size > style.SMALL:
        return figures(text, size - 1, colour, room)
    image, x = clear_surface((sum(widths), line_height(size))), 0
    for glyph, width in zip(glyphs, widths, strict=True):
        image.blit(glyph, (x + (width - glyph.width) // 2, 0))
        x += width
    return image


@cached(12)
def digits(size: int, colour: str) -> dict[str, Surface]:
    """Return all ten digits, so that a number can count with no lettering set on the way."""
    return {sign: line(sign, size, colour) for sign in "0123456789"}


@cached(16)
def outlined(text: str, size: int, colour: str) -> Surface:
    """Return a line of text with a dark outline, so that it reads on any background."""
    return kept(text, ("outlined", size, colour), lambda: set_outlined(text, size, colour))


def set_outlined(text: str, size: int, colour: str) -> Surface:
    inside, outline = line(text, size, colour), line(text, size, style.NIGHT)
    reach = max(1, round(size / 11))
    image = clear_surface((inside.width + 2 * reach, inside.height + 2 * reach))
    for step in range(12):
        x, y = math.cos(step * math.tau / 12), math.sin(step * math.tau / 12)
        image.blit(outline, (round(reach * (1 + x)), round(reach * (1 + y))))
    stamp(image, inside, 0.5, 0.5)
    return image


def wrap(pieces: list[str], size: int, width: int) -> list[str]:
    """Join pieces of text into lines, filling each as far as `width` allows."""
    lines: list[str] = []
    for piece in pieces:
        if lines and width_of(lines[-1] + piece, size) <= width:
            lines[-1] += piece
        else:
            lines.append(piece.lstrip(" "))
    return lines


def balanced(pieces: list[str], size: int, width: int) -> list[str]:
    """Wrap text into as few lines as will do, of about equal length, so no word stands alone."""
    lines = wrap(pieces, size, width)
    while 1 < len(lines) < width:
        narrower = wrap(pieces, size, width - size)
        if len(narrower) != len(lines):
            break
        lines, width = narrower, width - size
    return lines


@cached(80)
def block(text: str, size: int, colour: str, room: Size, align: Align = "centre") -> Surface:
    """Return text wrapped to fit its room.

    It shrinks if it must, down to the smallest size, and is then condensed.
    """
    how = "block", size, colour, room, align, SQUEEZES
    return kept(text, how, lambda: set_block(text, size, colour, room, align))


def set_block(text: str, size: int, colour: str, room: Size, align: Align) -> Surface:
    phrases = breaks.phrases(text)
    lines = balanced(phrases, size, room[0])
    width = max((width_of(words, size) for words in lines), default=0)
    height = len(lines) * line_height(size)
    if width <= room[0] and height <= room[1]:
        return stacked(lines, size, colour, align)
    if size > style.SMALL:
        return set_block(text, size - 1 - size // 30, colour, room, align)
    anywhere = [(breaks.words(text), share) for share in SQUEEZES]
    for pieces, share in [(phrases, SQUEEZES[0]), *anywhere]:
        image = stacked(balanced(pieces, size, int(room[0] / share)), size, colour, align)
        width = max(min(image.width, room[0]), int(image.width * share))
        if width <= room[0] and image.height <= max(room[1] + 2, line_height(size)):
            break
    return resized(image, (width, image.height))


def stacked(lines: list[str], size: int, colour: str, align: Align) -> Surface:
    """Return several lines of text as one image."""
    if len(lines) == 1:
        return line(lines[0], size, colour)
    # A figure that ends up on a line of its own keeps the typeface of its sentence.
    face = typeface_for("".join(lines))
    parts = [line(words, size, colour, face) for words in lines]
    width = max((part.width for part in parts), default=0)
    image = clear_surface((width, len(lines) * line_height(size)))
    for row, part in enumerate(parts):
        image.blit(part, (round((width - part.width) * SHARE[align]), row * line_height(size)))
    return image
