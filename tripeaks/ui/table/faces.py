"""The 52 faces and the back, put together from the parts in assets/cards."""

from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from tripeaks.rules.cards import SUIT_NAMES, Card
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.kit import art, photos, style, text
from tripeaks.ui.kit.art import cached, clear_surface, picture, stamp
from tripeaks.ui.table import bold
from tripeaks.ui.table.bold import part, rank
from tripeaks.words import tr

SHADES = ((205, 208, 222), (170, 175, 200), (140, 146, 180))


def suit_colour(suit: int, four_colours: bool) -> str:
    if four_colours:
        return (style.GREEN, style.BLUE, style.RED, style.INK)[suit]
    return (style.INK, style.RED, style.RED, style.INK)[suit]


@cached(24)
def back(source: str, size: Size) -> Surface:
    """Draw a card back from a photo's whole path, or else from a drawing."""
    if not Path(source).is_absolute():
        return picture(source, size)
    image, edge = picture("cards/blank", size).copy(), max(1, size[0] // 20)
    inner = max(1, size[0] - 2 * edge), max(1, size[1] - 2 * edge)
    window = art.plate(inner, size[0] // 14, "#ffffff").copy()
    window.blit(photos.small(Path(source), inner), special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(art.plate(inner, size[0] // 14, style.NIGHT), (edge, edge))
    image.blit(window, (edge, edge))
    return image


def index(card: Card, width: float, colour: str, least: int = 0) -> Surface:
    """Return a rank over a suit, in a narrow strip. The rank's size is at least `least`."""
    image = clear_surface((round(width), round(width * 2)))
    letters = rank(card, max(least, width * 1.05), colour)
    if letters.width > image.width:
        letters = pygame.transform.smoothscale(letters, (image.width, letters.height))
    stamp(image, letters, 0.5, 0.27)
    stamp(image, part(SUIT_NAMES[card.suit], width * 0.82, colour), 0.5, 0.75)
    return image


@cached(4)
def shadow(size: Size) -> Surface:
    return picture("cards/shadow", (round(size[0] * 1.2), round(size[1] * 1.14)))


@cached(4)
def wild_word(card_width: int, opacity: float = 1) -> Surface:
    # Translators: on the wild card itself, where six letters fit.
    word = text.line(tr("Wild"), round(card_width * 0.33), style.CREAM)
    return art.faded(art.scaled(word, min(1, 0.88 * card_width / word.width)), opacity)


@cached(6)
def wild(size: Size) -> Surface:
    image = picture("cards/wild", size).copy()
    stamp(image, wild_word(size[0]), 0.5, 0.78)
    return image


@cached(40)
def shaded(image: Surface, depth: int) -> Surface:
    """Return a card darkened by the shadow of the `depth` layers that lie on it."""
    image = image.copy()
    image.fill(SHADES[depth - 1], special_flags=pygame.BLEND_RGB_MULT)
    return image


@cached(24)
def peeking(card: Card, size: Size, four_colours: bool, aside: bool) -> Surface:
    """Return a covered card of a face-up table: its rank alone, moved `aside` for a tag."""
    image = picture("cards/blank", size).copy()
    letters = rank(card, size[0] * 0.6, suit_colour(card.suit, four_colours))
    room = round(size[0] * (0.52 if aside else 0.6))
    if letters.width > room:
        letters = pygame.transform.smoothscale(letters, (room, letters.height))
    stamp(image, letters, 0.33 if aside else 0.5, 0.235)
    return image


@cached(24)
def face(card: Card, size: Size, four_colours: bool, bare: bool = False) -> Surface:
    """Return a card's face. A `bare` one has its suit small and aside, to leave room for a tag."""
    if card.wild:
        return wild(size)
    draw = bold.bare_face if bare else bold.face
    return draw(card, size, suit_colour(card.suit, four_colours))


class Finish(NamedTuple):
    """All that decides how a card looks, besides which card it is."""

    back: str
    four_colours: bool
    left_handed: bool


@cached(24)
def fanned(card: Card, size: Size, four_colours: bool, left_handed: bool) -> Surface:
    """Return a face for the fan, where only one edge shows."""
    if card.wild:
        return wild(size)
    image = picture("cards/blank", size).copy()
    strip = index(card, size[0] * 0.33, suit_colour(card.suit, four_colours))
    stamp(image, strip, 0.78 if left_handed else 0.22, 0.3)
    return image
