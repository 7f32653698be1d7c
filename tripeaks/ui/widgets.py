"""The parts that scenes are made of. They hold no state: a scene lists them afresh when asked."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, NamedTuple

from pygame import Rect, Surface

from tripeaks.ui import art, text, theme
from tripeaks.ui.actions import Action, Device
from tripeaks.ui.canvas import Canvas
from tripeaks.ui.input import PROMPTS
from tripeaks.ui.text import Align


class Look(NamedTuple):
    """How a widget should look just now."""

    px: Callable[[float], int]
    device: Device
    focused: bool = False
    hovered: bool = False
    pressed: bool = False


@dataclass
class Widget:
    rect: Rect
    moves: ClassVar[bool] = False  # it reads the clock as it draws, so it is drawn in every frame

    def draw(self, canvas: Canvas, look: Look) -> None:
        """Nothing, for a widget that only marks a place."""


@dataclass
class Panel(Widget):
    """A background for other widgets."""

    fill: str = theme.SHEET
    edge: str = theme.RAISED

    def draw(self, canvas: Canvas, look: Look) -> None:
        radius, stroke = look.px(theme.CORNER + 2), look.px(1) * (self.edge != "none")
        image = art.plate(self.rect.size, radius, self.fill, self.edge, stroke)
        canvas.add(image, self.rect.topleft)


def well(rect: Rect) -> Panel:
    return Panel(rect, theme.WELL, "none")


@dataclass
class Picture(Widget):
    image: Surface

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.centre(self.image, self.rect.center)


@dataclass
class Label(Widget):
    text: str
    size: float = theme.BODY
    colour: str = theme.CREAM
    align: Align = "centre"

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect
        image = text.block(self.text, look.px(self.size), self.colour, rect.size, self.align)
        x = rect.x + round((rect.w - image.width) * text.SHARE[self.align])
        canvas.add(image, (x, rect.centery - image.height // 2))


@dataclass
class Readout(Widget):
    """A figure under its title."""

    title: str
    value: str
    size: float = theme.LARGE
    colour: str = theme.CREAM

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, small, large = self.rect, look.px(theme.SMALL), look.px(self.size)
        title = text.block(self.title, small, theme.MIST, (rect.w, text.line_height(small)))
        canvas.centre(title, (rect.centerx, rect.centery - large * 0.48))
        canvas.centre(self.figure(large), (rect.centerx, rect.centery + small * 0.55))

    def figure(self, size: int) -> Surface:
        return text.block(self.value, size, self.colour, self.rect.size)


@dataclass
class Meter(Readout):
    """A figure that changes by itself: the clock, or a score that is rolling up."""

    value: str = ""
    _: KW_ONLY
    read: Callable[[], object]
    moves = True

    def figure(self, size: int) -> Surface:
        return text.figures(str(self.read()), size, self.colour, self.rect.w)


@dataclass
class Control(Widget):
    """A place that answers to a click, to the focus and to its action, if it has one."""

    name: Hashable
    press: Callable[[], object]
    _: KW_ONLY
    action: Action | None = None
    focusable: bool = True
    enabled: bool = True


@dataclass
class Button(Control):
    icon: str = ""
    _: KW_ONLY
    text: str | None = None  # the name, unless given
    primary: bool = False
    size: float = theme.BODY

    @property
    def ink(self) -> str:
        return theme.MIST if not self.enabled else theme.INK if self.primary else theme.CREAM

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, radius, lip = self.rect, look.px(theme.CORNER), look.px(2)
        if look.focused:
            reach = look.px(3)
            ring = rect.inflate(2 * reach, 2 * reach)
            image = art.plate(ring.size, radius + reach, "none", theme.FOCUS, look.px(2))
            canvas.add(image, ring.topleft)
        top = Rect(rect.x, rect.y + lip * (look.pressed or not self.enabled), rect.w, rect.h - lip)
        if not self.enabled:
            fill = theme.WELL
        elif self.primary:
            fill = theme.PALE_GOLD if look.hovered or look.focused else theme.GOLD
        else:
            fill = theme.HOVER if look.hovered or look.focused else theme.RAISED
        if self.enabled:
            under = art.plate(top.size, radius, theme.BRONZE if self.primary else theme.LIP)
            canvas.add(under, (rect.x, rect.y + lip))
        canvas.add(art.plate(top.size, radius, fill), top.topleft)
        self.draw_content(canvas, look, top.inflate(-look.px(6), 0))

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        words = str(self.name) if self.text is None else self.text
        prompt = PROMPTS.get(look.device, {}).get(self.action) if self.action else None
        parts, gap = [], look.px(4)
        if prompt and words:
            parts.append(glyph(prompt, look.px(theme.SMALL), look.device, self.ink))
        elif self.icon:
            parts.append(art.icon(self.icon, look.px(self.size + 1), self.ink))
        if words:
            size = look.px(self.size)
            space = room.w - sum(part.width + gap for part in parts), text.line_height(size)
            parts.append(text.block(words, size, self.ink, space))
        x = room.centerx - (sum(part.width + gap for part in parts) - gap) // 2
        for part in parts:
            canvas.add(part, (x, room.centery - part.height // 2))
            x += part.width + gap


@dataclass
class Toggle(Button):
    on: bool = False

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        switch = art.picture(
            f"icons/switch-{'on' if self.on else 'off'}", (look.px(32), look.px(18))
        )
        room = room.inflate(-look.px(8), 0)
        canvas.add(switch, switch.get_rect(midright=room.midright).topleft)
        room.w -= switch.width + look.px(3)
        Label(room, str(self.name), self.size, align="left").draw(canvas, look)


@art.cached(32)
def glyph(name: str, size: int, device: Device, colour: str) -> Surface:
    """A key cap, or a pad's round button."""
    letters = text.line(name, size, theme.GOLD if colour == theme.INK else theme.INK)
    height = round(size * 1.36)
    width = height if len(name) == 1 else letters.width + size // 2
    radius = height // 2 if device is Device.PAD else height // 4
    image = art.plate((width, height), radius, colour).copy()
    art.stamp(image, letters, 0.5, 0.5)
    return image
