"""A player's picture and name, as they are shown wherever players stand side by side."""

from dataclasses import KW_ONLY
from functools import cache

import msgspec
from pygame import Rect, Surface

from tripeaks.player.identity import Identity
from tripeaks.rules.content import load
from tripeaks.rules.paths import ASSETS
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import cut_bottom
from tripeaks.ui.kit.widgets import Label, Look


class Portrait(msgspec.Struct, frozen=True):
    """An entry of portraits.json. Its picture is assets/portraits/NAME.svg."""

    name: str
    title: str


@cache
def all_portraits() -> dict[str, Portrait]:
    return {it.name: it for it in load(ASSETS / "portraits.json", list[Portrait])}


def portrait_of(player: Identity) -> str:
    """Return the name of a player's picture: their choice, or else one by their order."""
    names = list(all_portraits())
    index = 0 if player.first else player.number + 1
    return player.picture if player.picture in names else names[index % len(names)]


def portrait(name: str, side: int) -> Surface:
    return art.picture(f"portraits/{name}", (side, side))


def name_line(name: str, size: float, colour: str, width: int, look: Look) -> Surface:
    """Return a name on one line. A long one is set smaller, and then cut short."""
    pixels = look.px(size * look.zoom)
    if text.width_of(name, pixels) > width:
        pixels = look.px(style.SMALL)
    return text.line(text.shortened(name, pixels, width), pixels, look.colour(colour))


class NameLabel(Label):
    """A name, after its player's picture if it is given one."""

    _: KW_ONLY
    picture: str = ""

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect
        side = min(rect.h - look.px(2), look.px(self.size * 1.7)) if self.picture else 0
        indent = side + look.px(4) if side else 0
        size = min(self.size, rect.h / look.px(100) * 80 / look.zoom)
        name = name_line(
            self.text, max(size, style.SMALL / look.zoom), self.colour, rect.w - indent, look
        )
        x = rect.x + round((rect.w - indent - name.width) * text.SHARE[self.align])
        if side:
            canvas.add(portrait(self.picture, side), (x, rect.centery - side // 2))
        canvas.add(name, (x + indent, rect.centery - name.height // 2))


class PlayerButton(Button):
    """A picture with its label beside it, under it in a tall button, or alone in a narrow one."""

    _: KW_ONLY
    picture: str

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        ink, top = self.ink(look), room.inflate(0, -look.px(4))
        if self.label and room.h < look.px(44) and room.w > look.px(54):
            NameLabel(top, self.label, self.size, ink, picture=self.picture).draw(canvas, look)
            return
        if self.label and room.h >= look.px(44):
            top, foot = cut_bottom(top.inflate(0, -look.px(4)), look.px(21))
            NameLabel(foot, self.label, self.size, ink).draw(canvas, look)
        canvas.centre(portrait(self.picture, min(top.size)), top.center)
