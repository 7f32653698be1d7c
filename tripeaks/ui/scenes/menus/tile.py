"""A tile of the main menu."""

from dataclasses import dataclass

from pygame import Rect

from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, rows
from tripeaks.ui.kit.widgets import Label, Look


@dataclass
class Tile(Button):
    """A way to play: its icon, its name, and what the player has in progress there."""

    standing: str = ""

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        room, ink = (
            centred(room.inflate(look.px(4), 0), room.w + look.px(4), look.px(52)),
            self.ink(look),
        )
        icon, name, standing = rows(room, (19, 17, 15))
        canvas.centre(
            art.icon(self.icon, look.px(16), ink if self.primary else style.GOLD), icon.center
        )
        Label(name, self.label, colour=ink).draw(canvas, look)
        Label(standing, self.standing, style.SMALL, ink if self.primary else style.MIST).draw(
            canvas, look
        )
