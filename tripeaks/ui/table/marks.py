"""Marks on cards. Each has a shape of its own, so that none is told by colour alone."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import Rect

from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style, text


class Mark(NamedTuple):
    """What to draw on an open card or a pile."""

    on: Hashable
    sign: int | str = ""  # a number or an icon, for its foot
    colour: str = style.GOLD
    ringed: bool = False
    focused: bool = False

    def draw(self, canvas: Canvas, card: Rect) -> None:
        if self.ringed:
            ring(canvas, card, self.colour)
        if self.focused:
            focus(canvas, card)
        if self.sign:
            badge(canvas, card, self.sign, self.colour)


def ring(canvas: Canvas, card: Rect, colour: str) -> None:
    stroke = max(3, card.w // 16)
    size = card.inflate(stroke, stroke).size
    canvas.centre(art.plate(size, card.w // 7, "none", colour, stroke), card.center)


def focus(canvas: Canvas, card: Rect) -> None:
    """A frame in two tones: the dark one stands out from the card, the light one from the sky."""
    stroke = max(2, round(card.w / 20))
    for reach, colour, width in (
        (4, style.NIGHT, 1),
        (3, style.FOCUS, 1),
        (1, style.DEEP_FOCUS, 1.4),
    ):
        size = card.inflate(reach * stroke, reach * stroke).size
        radius = card.w // 9 + reach * stroke // 2
        canvas.centre(art.plate(size, radius, "none", colour, round(width * stroke)), card.center)


def badge(canvas: Canvas, card: Rect, sign: int | str, colour: str = style.GOLD) -> None:
    """A number or an icon, on the card's foot."""
    side = round(min(card.w * 0.44, 12 + card.w * 0.2))
    at = card.centerx, card.bottom + side * 0.05
    canvas.centre(art.plate((side, side), side, colour, style.NIGHT, max(1, side // 14)), at)
    inner = round(side * 0.72)
    if isinstance(sign, int):
        canvas.centre(text.line(str(sign), inner, style.INK), at)
    else:
        canvas.centre(art.icon(sign, inner, style.INK), at)
