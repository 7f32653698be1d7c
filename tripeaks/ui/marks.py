"""Marks on cards. Each has a shape of its own, so that none is told by colour alone."""

from pygame import Rect

from tripeaks.ui import art, text, theme
from tripeaks.ui.canvas import Canvas


def ring(canvas: Canvas, card: Rect, colour: str) -> None:
    stroke = max(3, card.w // 16)
    size = card.inflate(stroke, stroke).size
    canvas.centre(art.plate(size, card.w // 7, "none", colour, stroke), card.center)


def focus(canvas: Canvas, card: Rect) -> None:
    """Brackets at the corners."""
    size = round(card.w * 1.2), round(card.h + card.w * 0.2)
    canvas.centre(art.picture("cards/focus", size, theme.FOCUS), card.center)


def badge(canvas: Canvas, card: Rect, sign: int | str, colour: str = theme.GOLD) -> None:
    """A number or an icon, on the card's foot."""
    side = round(min(card.w * 0.44, 12 + card.w * 0.2))
    at = card.centerx, card.bottom + side * 0.05
    canvas.centre(art.plate((side, side), side, colour, theme.NIGHT, max(1, side // 14)), at)
    inner = round(side * 0.72)
    if isinstance(sign, int):
        canvas.centre(text.line(str(sign), inner, theme.INK), at)
    else:
        canvas.centre(art.icon(sign, inner, theme.INK), at)
