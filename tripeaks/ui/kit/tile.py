"""A tile: a picture over a name and a line of news."""

from collections.abc import Callable
from dataclasses import KW_ONLY
from functools import partial

from pygame import Rect, Surface

from tripeaks.ui.engine.canvas import Canvas, Size
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Button, Choice
from tripeaks.ui.kit.layout import cut_bottom, rows
from tripeaks.ui.kit.widgets import Label, Look
from tripeaks.words import listed


class Tile(Button):
    """A large button with a picture, which `picture` makes from a size and a corner's radius."""

    _: KW_ONLY
    standing: str
    picture: Callable[[Size, int], Surface]

    @property
    def words(self) -> str:
        return listed([self.label, self.standing])

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        top, words = cut_bottom(room.inflate(look.px(6), 0), look.px(34))
        name, standing = rows(words.inflate(0, -look.px(2)), (17, 15))
        canvas.add(self.picture(top.size, look.px(style.CORNER)), top.topleft)
        if self.icon:
            side = look.px(18)  # in a corner, where it hides little of the picture
            at = top.right - side * 0.65, top.top + side * 0.65
            canvas.centre(art.plate((side, side), side, style.GOLD, style.NIGHT, look.px(1)), at)
            canvas.centre(art.icon(self.icon, side * 2 // 3, style.INK), at)
        ink = self.ink(look)
        Label(name, self.label, colour=ink).draw(canvas, look)
        Label(standing, self.standing, style.SMALL, ink if self.primary else style.MIST).draw(
            canvas, look
        )


def tile_of(cell: Rect, choice: Choice, standing: str, face: str) -> Tile:
    """Make the tile of a game. `face` names its picture in assets/pages."""
    picture = partial(art.cover, f"pages/{face}")
    return Tile(cell, choice.id, choice.press, choice.label, standing=standing, picture=picture)
