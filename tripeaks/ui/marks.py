"""Marks on cards. Each has a shape of its own, so that none is told by colour alone."""

from pygame import Rect

from tripeaks.ui import art, text, theme
from tripeaks.ui.canvas import Canvas


def ring(canvas: Canvas, card: Rect, colour: str) -> None:
    stroke = max(2, card.w // 18)
    size = card.inflate(stroke, stroke).size
    canvas.centre(art.plate(size, card.w // 7, "none", colour, stroke), card.center)


def focus(canvas: Canvas, card: Rect) -> None:
    """Brackets at the corners."""
    size = round(card.w * 1.2), round(card.h + card.w * 0.2)
    canvas.centre(art.picture("cards/focus", size, theme.FOCUS), card.center)


def badge(canvas: Canvas, card: Rect, sign: int | str, colour: str = theme.GOLD) -> None:
    """A number or an icon, on the card's foot."""
    side = max(18, round(card.w * 0.3))
    at = card.left + side * 0.5, card.bottom - side * 0.4
    canvas.centre(art.plate((side, side), side, colour, theme.NIGHT, max(1, side // 14)), at)
    inner = round(side * 0.72)
    if isinstance(sign, int):
        canvas.centre(text.line(str(sign), inner, theme.INK), at)
    else:
        canvas.centre(art.icon(sign, inner, theme.INK), at)
