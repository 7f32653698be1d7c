"""Marks on cards. Each has a shape of its own, so that none is told by colour alone."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import Rect, Surface

from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style, text
from tripeaks.words import short_score


class Mark(NamedTuple):
    """What to draw on an open card or a pile."""

    on: Hashable
    sign: int | str = ""  # a number or an icon, for its foot
    colour: str = style.GOLD
    ringed: bool = False
    lit: bool = False  # it could follow the card that is pointed at
    focused: bool = False
    points: int | None = None  # what the card would score
    side: int = 0  # where two lines are shown, -1 for the first and 1 for the second

    def draw_outlines(self, canvas: Canvas, card: Rect, *, crowded: bool) -> None:
        """Draw the mark's ring and focus frame round a card.

        On a `crowded` table other ranks lie just above the card, so nothing is drawn above its top
        edge.
        """
        ceiling = card.top if crowded else card.top - card.h
        if self.ringed:
            ring(canvas, card, self.colour, ceiling)
        if self.lit:
            light(canvas, card, self.colour)
        if self.focused:
            focus(canvas, card, ceiling)

    def draw_sign(self, canvas: Canvas, card: Rect, *, covered: bool) -> None:
        """Draw the mark's number, icon or points at the foot of a card.

        A `covered` card's foot is under other cards, so its number goes at a top corner.
        """
        if self.points is not None:
            image = points_tag(self.points, max(13, card.w * 3 // 10), self.colour)
            canvas.centre(image, (card.centerx, card.bottom + image.height // 5))
        elif self.sign and covered:
            corner = (card.left if self.side < 0 else card.right), card.top + card.w // 8
            rect = (
                card.scale_by(0.8)
                .move_to(midbottom=corner)
                .move(-card.w // 12 * (self.side or 1), 0)
            )
            badge(canvas, rect, self.sign, self.colour, square=self.side < 0)
        elif self.sign:
            rect = card.move(self.side * card.w // 4, 0)
            badge(canvas, rect, self.sign, self.colour, square=self.side < 0)


def frame(canvas: Canvas, rect: Rect, radius: int, colour: str, stroke: int, ceiling: int) -> None:
    """Draw a rounded outline, leaving out any part that is higher than y = `ceiling`."""
    cut = max(0, ceiling - rect.top)
    image = art.plate(rect.size, radius, "none", colour, stroke)
    canvas.add(without_top(image, cut), (rect.x, rect.y + cut))


@art.cached(16)
def without_top(image: Surface, rows: int) -> Surface:
    return image.subsurface(0, rows, image.width, image.height - rows)


def ring(canvas: Canvas, card: Rect, colour: str, ceiling: int) -> None:
    """Draw a coloured outline round a card."""
    stroke = max(3, card.w // 16)
    frame(canvas, card.inflate(stroke, stroke), card.w // 7, colour, stroke, ceiling)


def light(canvas: Canvas, card: Rect, colour: str) -> None:
    """Wash a card with a colour, inside a bright outline that has a dark one round it."""
    stroke, radius = max(3, card.w // 15), card.w // 8
    canvas.add(wash(card.size, radius, colour), card.topleft)
    outer = card.inflate(stroke * 3 // 2, stroke * 3 // 2)
    frame(canvas, outer, radius + stroke, style.NIGHT, stroke, outer.top)
    frame(canvas, card.inflate(stroke // 2, stroke // 2), radius, colour, stroke, outer.top)


@art.cached(4)
def wash(size: tuple[int, int], radius: int, colour: str) -> Surface:
    return art.faded(art.plate(size, radius, colour), 0.22)


def focus(canvas: Canvas, card: Rect, ceiling: int) -> None:
    """Draw the focus frame. Its dark tone stands out from the card, and its light from the sky."""
    stroke = max(2, round(card.w / 20))
    for reach, colour, width in (
        (4, style.NIGHT, 1),
        (3, style.FOCUS, 1),
        (1, style.DEEP_FOCUS, 1.4),
    ):
        rect = card.inflate(reach * stroke, reach * stroke)
        radius = card.w // 9 + reach * stroke // 2
        frame(canvas, rect, radius, colour, round(width * stroke), ceiling)


def badge(canvas: Canvas, card: Rect, sign: int | str, colour: str, *, square: bool) -> None:
    """Draw a number or an icon at the foot of a card."""
    side = round(min(card.w * 0.44, 12 + card.w * 0.2))
    at = card.centerx, card.bottom + side * 0.05
    canvas.centre(
        art.plate(
            (side, side), side // 6 if square else side, colour, style.NIGHT, max(1, side // 14)
        ),
        at,
    )
    inner = round(side * 0.72)
    if isinstance(sign, int):
        canvas.centre(text.line(str(sign), inner, style.INK), at)
    else:
        canvas.centre(art.icon(sign, inner, style.INK), at)


@art.cached(24)
def pill(words: str, size: int, colour: str) -> Surface:
    """Return a few words on a plate with round ends."""
    letters = text.line(words, size, style.INK)
    height = round(size * 1.3)
    plate = max(height, letters.width + size * 2 // 3), height
    image = art.plate(plate, height, colour, style.NIGHT, max(1, size // 12)).copy()
    art.stamp(image, letters, 0.5, 0.5)
    return image


def points_tag(points: int, size: int, colour: str) -> Surface:
    return pill(f"+{points}" if points < 1000 else short_score(points), size, colour)
