"""The parts that scenes are made of. They hold no state: a scene lists them afresh when asked."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import KW_ONLY, Field, dataclass, field
from typing import Any, ClassVar, NamedTuple, dataclass_transform

from pygame import Rect, Surface

from tripeaks.ui.engine.actions import Action, Device
from tripeaks.ui.engine.canvas import Canvas, Item
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.layout import columns
from tripeaks.ui.kit.text import Align
from tripeaks.words import tr


class Look(NamedTuple):
    """How a widget should look just now."""

    px: Callable[[float], int]  # from the layout's units to pixels
    colour: Callable[[str], str]  # from a colour in `style` to the theme's
    prompt: Callable[[Action | None], str]  # what to press for an action
    device: Device
    zoom: float = 1  # for lettering, as far as its place has room
    focused: bool = False
    hovered: bool = False
    pressed: bool = False


@dataclass_transform(eq_default=False, field_specifiers=(field,))
class WidgetKind:
    """Makes each subclass a dataclass, with only an `__init__`: the rest is slow to define."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __init_subclass__(cls) -> None:
        dataclass(eq=False, repr=False)(cls)


class Widget(WidgetKind):
    """Something that takes up a rectangle on screen. A subclass lists its own fields."""

    rect: Rect
    restless: ClassVar[bool] = False  # it changes so often that it is spoken only when asked for

    @property
    def words(self) -> str:
        """What it says, for a player who listens."""
        return ""

    @property
    def spoken(self) -> str:
        """Its `words`, with "not available" added for a disabled control."""
        return self.words

    def draw(self, canvas: Canvas, look: Look) -> None:
        """Add its images to the canvas. A plain `Widget` has none."""

    def images(self, look: Look) -> list[Item]:
        """Return what it would add to a canvas."""
        self.draw(canvas := Canvas(), look)
        return canvas.items


class Layer(Widget):
    """A widget that calls a function to draw, so that the table can be in a scene's list."""

    paint: Callable[[Canvas], None]

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.paint(canvas)


class Panel(Widget):
    """A background for other widgets."""

    fill: str = style.SHEET
    edge: str = style.RAISED

    def draw(self, canvas: Canvas, look: Look) -> None:
        radius = look.px(style.CORNER + 2)
        stroke = 0 if self.edge == "none" else look.px(1)
        fill, edge = look.colour(self.fill), look.colour(self.edge)
        canvas.add(art.plate(self.rect.size, radius, fill, edge, stroke), self.rect.topleft)


def well(rect: Rect) -> Panel:
    """Return a dark panel with no edge, to set other widgets in."""
    return Panel(rect, style.WELL, "none")


class Cover(Widget):
    """A picture behind a title, with round corners at the top. With no name, it is plain."""

    name: str
    radius: int

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.name:
            image = art.heading(self.name, self.rect.size, self.radius)
        else:
            image = art.band(self.rect.size, self.radius, look.colour(style.WELL))
        canvas.add(image, self.rect.topleft)


class Picture(Widget):
    """An image, centred."""

    image: Surface
    name: str = ""

    @property
    def words(self) -> str:
        return self.name

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.centre(self.image, self.rect.center)


class Label(Widget):
    """Text, wrapped and shrunk to fit."""

    text: str
    size: float = style.BODY
    colour: str = style.CREAM
    align: Align = "centre"
    name: str | None = None  # what is spoken, where that is not the text

    @property
    def words(self) -> str:
        return self.text if self.name is None else self.name

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, colour = self.rect, look.colour(self.colour)
        image = text.block(self.text, look.px(self.size * look.zoom), colour, rect.size, self.align)
        x = rect.x + round((rect.w - image.width) * text.SHARE[self.align])
        canvas.add(image, (x, rect.centery - image.height // 2))


class Ticker(Label):
    """A label that keeps changing."""

    restless = True


class Caption(Label):
    """A label on the landscape, with a veil behind it so that it reads on any."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        margin, colour = look.px(4), look.colour(self.colour)
        room = self.rect.inflate(-2 * margin, -margin).size
        words = text.block(self.text, look.px(self.size * look.zoom), colour, room)
        draw_veil(canvas, look, words.get_rect(center=self.rect.center), self.rect)
        canvas.centre(words, self.rect.center)


def draw_veil(canvas: Canvas, look: Look, behind: Rect, within: Rect) -> None:
    """Draw a translucent plate a little larger than `behind`, but inside `within`."""
    veil = behind.inflate(look.px(4) * 4, look.px(4) * 3).clip(within)
    canvas.add(art.veil(veil.size, look.px(style.CORNER), look.colour(style.WELL)), veil.topleft)


class Gauge(Widget):
    """A bar that is partly full."""

    share: float
    colour: str = style.GOLD
    track: str = style.RAISED

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect
        canvas.add(art.plate(rect.size, rect.h, look.colour(self.track)), rect.topleft)
        if width := round(rect.w * min(self.share, 1)):
            canvas.add(art.plate((width, rect.h), rect.h, self.colour), rect.topleft)


class Bars(Widget):
    """A bar chart. Each bar is a share of the full height, and is solid gold or else hollow."""

    bars: Sequence[tuple[float, bool]]
    capacity: int  # how many bars the width is divided for
    name: str

    @property
    def words(self) -> str:
        return self.name

    def draw(self, canvas: Canvas, look: Look) -> None:
        for cell, (share, solid) in zip(columns(self.rect, self.capacity), self.bars, strict=False):
            size = cell.w * 3 // 4, max(look.px(4), int(cell.h * share))
            fill, edge = (style.GOLD, style.GOLD) if solid else ("none", look.colour(style.MIST))
            image = art.plate(size, look.px(2), fill, edge, look.px(1))
            canvas.add(image, image.get_rect(midbottom=cell.midbottom).topleft)


class Banner(Widget):
    """A line of large lettering, outlined so that it reads on any landscape."""

    text: str
    size: float
    colour: str = style.GOLD
    grown: float = 1.0  # its share of its full size, while it springs up

    @property
    def words(self) -> str:
        return self.text

    def draw(self, canvas: Canvas, look: Look) -> None:
        size = min(look.px(self.size), self.rect.h * 5 // 7)
        width = text.width_of(self.text, size) + size // 4
        image = text.outlined(
            self.text, min(size, size * self.rect.w // max(1, width)), self.colour
        )
        if self.grown > 0:
            canvas.centre(art.scaled(image, self.grown), self.rect.center)


class Readout(Widget):
    """A figure under its title, or beside it where there is no room for that."""

    title: str
    value: str
    size: float = style.LARGE
    colour: str = style.CREAM

    @property
    def words(self) -> str:
        return tr("{title}: {effect}", title=self.title, effect=self.value)

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, small, large = self.rect, look.px(style.SMALL), look.px(self.size)
        room = rect.w, text.line_height(small)
        title = text.block(self.title, small, look.colour(style.MIST), room)
        if rect.h < look.px(34):
            figure, gap = self.figure(large), look.px(5)
            x = rect.centerx - (title.width + gap + figure.width) // 2
            canvas.add(title, (x, rect.centery - title.height // 2))
            canvas.add(figure, (x + title.width + gap, rect.centery - figure.height // 2))
            return
        canvas.centre(title, (rect.centerx, rect.centery - large * 0.48))
        canvas.centre(self.figure(large), (rect.centerx, rect.centery + small * 0.55))

    def figure(self, size: int) -> Surface:
        if self.value.replace(":", "").isdecimal():
            return text.figures(self.value, size, self.colour, self.rect.w)
        return text.block(self.value, size, self.colour, self.rect.size)


class Meter(Readout):
    """A figure that changes by itself: the clock, or a score that is rolling up."""

    value: str = ""
    _: KW_ONLY
    read: Callable[[], object]
    restless = True

    @property
    def words(self) -> str:
        return tr("{title}: {effect}", title=self.title, effect=self.read())

    def figure(self, size: int) -> Surface:
        return text.figures(str(self.read()), size, self.colour, self.rect.w)


class Control(Widget):
    """A widget that can be pressed: by a click, through the focus, or by its action's key."""

    id: Hashable  # what the focus knows it by, whatever it is labelled
    press: Callable[[], object]
    _: KW_ONLY
    action: Action | None = None
    focusable: bool = True
    enabled: bool = True
    name: str = ""  # in words, where it shows none or too few
    sound: ClassVar[str] = ""

    @property
    def words(self) -> str:
        """Its name, and its state if it has one."""
        return self.name

    @property
    def spoken(self) -> str:
        return self.words if self.enabled else tr("{name}, not available", name=self.words)
