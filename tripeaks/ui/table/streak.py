"""The streak: the counter that shows how long the chain is."""

from dataclasses import dataclass

from pygame import Rect

from tripeaks.rules.specials import WILD_CHAIN
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.clock import Clock, Motion
from tripeaks.ui.engine.tween import hump
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.layout import rows
from tripeaks.ui.kit.widgets import Label, Look, Widget

GLOWS = {style.GOLD: 1.0, style.EMBER: 1.2, style.FIRE: 1.4}


def heat(chain: int) -> str:
    return style.FIRE if chain >= 10 else style.EMBER if chain >= 6 else style.GOLD


@dataclass
class Streak(Widget):
    """A figure that grows and warms with the chain, and beats at each move."""

    chain: int
    clock: Clock
    beat: Motion
    pips: bool  # they count to the next wild
    animated = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        title, middle, foot = rows(self.rect, (4, 10, 2))
        colour = heat(self.chain) if self.chain else look.colour(style.MIST)
        if self.chain >= 3:
            side = round(min(self.rect.size) * GLOWS[colour])
            canvas.centre(art.picture("cards/glow", (side, side), colour), middle.center)
        Label(title, "Streak", style.BODY, style.MIST).draw(canvas, look)
        figure = text.line(str(self.chain), middle.h, colour)
        beat = 1 + 0.3 * hump(self.clock.progress(self.beat))
        canvas.centre(art.scaled(figure, min(0.6 + 0.04 * self.chain, 1) * beat), middle.center)
        if self.pips:
            self.draw_pips(canvas, look, foot, colour)

    def draw_pips(self, canvas: Canvas, look: Look, foot: Rect, colour: str) -> None:
        pitch = min(foot.w // 6, foot.h * 2)
        lit = self.chain % WILD_CHAIN
        for pip in range(WILD_CHAIN):
            fill = colour if pip < lit else look.colour(style.HOVER)
            image = art.plate((pitch * 4 // 5, foot.h * (3 if pip < lit else 2) // 5), foot.h, fill)
            canvas.centre(image, (foot.centerx + (pip - 2) * pitch, foot.centery))
