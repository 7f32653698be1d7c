"""The controls that can be seen: buttons, switches and sliders."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, field
from typing import NamedTuple

from pygame import Rect, Surface

from tripeaks.ui.engine.actions import Action, Device
from tripeaks.ui.engine.canvas import Canvas, Point
from tripeaks.ui.engine.input import PLAYSTATION
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.layout import columns
from tripeaks.ui.kit.widgets import Control, Label, Look, draw_veil
from tripeaks.words import N_, tr


def side_by_side(canvas: Canvas, images: Sequence[Surface], middle: Point, gap: int) -> None:
    """Draw some images in a row, with its middle on a point."""
    x = middle[0] - (sum(image.width + gap for image in images) - gap) // 2
    for image in images:
        canvas.add(image, (x, middle[1] - image.height // 2))
        x += image.width + gap


class Button(Control):
    """A label, with an icon or the key that presses it."""

    label: str = ""
    icon: str = ""
    _: KW_ONLY
    primary: bool = False
    size: float = style.BODY
    sound = "press"

    @property
    def words(self) -> str:
        return self.name or self.label

    def ink(self, look: Look) -> str:
        """Return the colour of its label and icon."""
        if not self.enabled:
            return look.colour(style.MIST)
        return style.INK if self.primary else style.CREAM

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, radius, lip = self.rect, look.px(style.CORNER), look.px(2)
        if look.focused:
            reach = look.px(3)
            ring = rect.inflate(2 * reach, 2 * reach)
            image = art.plate(ring.size, radius + reach, style.NIGHT, style.FOCUS, look.px(2))
            canvas.add(image, ring.topleft)
        sunk = lip if look.pressed or not self.enabled else 0
        top = Rect(rect.x, rect.y + sunk, rect.w, rect.h - lip)
        if not self.enabled:
            fill = style.WELL
        elif self.primary:
            fill = style.PALE_GOLD if look.hovered or look.focused else style.GOLD
        else:
            fill = style.HOVER if look.hovered or look.focused else style.RAISED
        if self.enabled:
            under = art.plate(top.size, radius, style.BRONZE if self.primary else style.LIP)
            canvas.add(under, (rect.x, rect.y + lip))
        edge = "none" if self.primary else style.LIP  # or it could be lost on the landscape
        canvas.add(art.plate(top.size, radius, look.colour(fill), edge, 1), top.topleft)
        self.draw_content(canvas, look, top.inflate(-look.px(6), 0))

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        """Draw what is on the button's face. A subclass overrides this to show something else."""
        side_by_side(canvas, self.parts(look, room.w), room.center, look.px(4))

    def parts(self, look: Look, width: int) -> list[Surface]:
        """Return the images to show side by side: as many of key, icon and label as fit.

        The key matters most, since an icon can stand for the label.
        """
        prompt, ink, gap = look.prompt(self.action), self.ink(look), look.px(4)
        key = [glyph(prompt, look.px(style.SMALL), look.device, ink)] if prompt else []
        icon = [art.icon(self.icon, look.px(self.size + 1), ink)] if self.icon else []

        tall = self.rect.h >= 2 * text.line_height(look.px(style.SMALL)) + look.px(2)
        two_lines = self.rect.h - look.px(2) if tall else text.line_height(style.SMALL)

        def worded(signs: list[Surface]) -> list[Surface]:
            size = look.px(self.size * look.zoom)
            height = min(text.line_height(size), self.rect.h - look.px(2))
            room = width - sum(sign.width + gap for sign in signs), max(height, two_lines)
            words = text.block(self.label, size, ink, room)
            return [*signs, words] if words.height <= room[1] and self.label else []

        def fits(parts: list[Surface]) -> bool:
            return bool(parts) and sum(part.width + gap for part in parts) - gap <= width

        if fits(usual := worded(key or icon)):
            return usual
        small = [art.icon(self.icon, look.px(12), ink)] if self.icon and key else []
        # From the most telling to the least.
        fallbacks = [key + icon, key + small] if small else []
        fallbacks += [worded([]), icon]
        return next(filter(fits, fallbacks), icon or [text.line(self.label, style.SMALL, ink)])


class IconButton(Button):
    """A button that keeps out of the way: its label shows only when it is pointed at."""

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        canvas.centre(art.icon(self.icon, look.px(17), self.ink(look)), room.center)
        if look.hovered or look.focused:
            words = text.line(self.label, look.px(style.SMALL), style.INK)
            tip = words.get_rect().inflate(look.px(10), look.px(4))
            tip.midbottom = self.rect.centerx, self.rect.top - look.px(4)
            canvas.add(art.plate(tip.size, look.px(5), style.CREAM), tip.topleft)
            canvas.centre(words, tip.center)
        elif prompt := look.prompt(self.action):
            cap = glyph(prompt, look.px(11.5), look.device, look.colour(style.MIST))
            canvas.centre(cap, (self.rect.centerx, self.rect.top - cap.height * 0.3))


class Row(Button):
    """A button whose label may take several lines."""

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        Label(room, self.label, self.size, self.ink(look)).draw(canvas, look)


class TypefaceButton(Button):
    """A label in a typeface of its own, such as a language's name."""

    typeface: str = ""

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        for size in (self.size, style.SMALL):
            label = text.line(self.label, look.px(size), self.ink(look), self.typeface)
            if label.width <= room.w:
                break
        canvas.centre(label, room.center)


class Choice(NamedTuple):
    """A button that has no rectangle yet. One scene can hand it to another."""

    id: str
    press: Callable[[], object]
    label: str
    icon: str = ""
    action: Action | None = None
    enabled: bool = True

    def at(self, rect: Rect, *, primary: bool = False) -> Button:
        """Return the button in a rectangle. A square one shows only its icon."""
        id, press, label, icon, action, enabled = self
        kind = IconButton if rect.w == rect.h else Button
        button = kind(rect, id, press, label, icon, action=action, enabled=enabled)
        button.primary = primary
        return button


class Toggle(Button):
    """A label and a switch."""

    on: bool = False

    @property
    def words(self) -> str:
        return tr(N_("{name}: on") if self.on else N_("{name}: off"), name=self.label)

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        name = "icons/switch-on" if self.on else "icons/switch-off"
        switch = art.picture(name, (look.px(32), look.px(18)))
        room = room.inflate(-look.px(8), 0)
        canvas.add(switch, switch.get_rect(midright=room.midright).topleft)
        room.w -= switch.width + look.px(3)
        Label(room, self.label, self.size, align="left").draw(canvas, look)


class Slider(Control):
    """A level, as rising bars. A click, a drag or the wheel sets it."""

    level: int
    top: int
    set: Callable[[int], object]
    lit: bool = True

    @property
    def words(self) -> str:
        return tr("{name}: {level} of {top}", name=self.name, level=self.level, top=self.top)

    def slide_to(self, at: Point) -> None:
        """Set the level to that of the bar under the pointer."""
        self.turn(round((at[0] - self.rect.x) / max(1, self.rect.w) * self.top + 0.4) - self.level)

    def turn(self, by: int) -> None:
        """Raise or lower the level, within its limits."""
        level = min(max(self.level + by, 0), self.top)
        if level != self.level:
            self.set(level)

    def draw(self, canvas: Canvas, look: Look) -> None:
        for level, cell in enumerate(columns(self.rect, self.top), start=1):
            lit = self.lit and level <= self.level
            size = cell.w * 2 // 3, round(cell.h * (0.3 + 0.04 * level if lit else 0.14))
            fill = style.GOLD if lit else look.colour(style.HOVER)
            canvas.centre(art.plate(size, cell.w // 4, fill), cell.center)


class KeyCaption(Label):
    """A caption that shows the key or button to press, which as a letter could pass for a card."""

    key: str = field(kw_only=True)

    @property
    def words(self) -> str:
        return tr("{words} (press {key})", words=self.text.rstrip(".。"), key=self.key)

    def draw(self, canvas: Canvas, look: Look) -> None:
        margin, size = look.px(4), look.px(self.size * look.zoom)
        cap = glyph(self.key, look.px(style.SMALL), look.device, style.GOLD)
        room = self.rect.inflate(-3 * margin - cap.width, -margin).size
        words = text.block(self.text, size, look.colour(self.colour), room, "left")
        both = Rect(0, 0, cap.width + margin + words.width, max(cap.height, words.height))
        both.center = self.rect.center
        draw_veil(canvas, look, both, self.rect)
        canvas.add(cap, cap.get_rect(midleft=both.midleft).topleft)
        canvas.add(words, words.get_rect(midright=both.midright).topleft)


@art.cached(32)
def glyph(name: str, size: int, device: Device, colour: str, slim: bool = False) -> Surface:
    """Return a picture of a key cap, or of a pad's round button."""
    ink = style.GOLD if colour == style.INK else style.INK
    height = round(size * (1.1 if slim else 1.36))
    shape = name in PLAYSTATION.values()
    side = height * 3 // 4
    sign = art.icon(f"pad-{name.lower()}", side, ink) if shape else text.line(name, size, ink)
    width = height if shape or len(name) == 1 else sign.width + size // 2
    radius = height // 2 if device is Device.PAD else height // 4
    image = art.plate((width, height), radius, colour).copy()
    art.stamp(image, sign, 0.5, 0.5)
    return image
