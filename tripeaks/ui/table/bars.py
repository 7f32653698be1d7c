"""The figures over the table and the buttons under it, laid out alike in every mode."""

import math
from collections.abc import Iterator, Sequence

from pygame import Rect

from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.buttons import Button, Choice, glyph
from tripeaks.ui.kit.layout import Layout, centred, rows
from tripeaks.ui.kit.widgets import Label, Look, Panel, Widget

WIDEST_BUTTON = 120
NARROW_BUTTON = 88  # one that is narrower has its label under its icon


class BarButton(Button):
    """A button under the table. Whatever the screen and the device, it shows its label."""

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        size, ink, gap = look.px(self.size), self.ink(look), look.px(4)
        if prompt := look.prompt(self.action):
            sign = glyph(prompt, size, look.device, ink, slim=True)
        else:
            sign = art.icon(self.icon, look.px(14), ink)
        if self.rect.w < look.px(NARROW_BUTTON):
            above, below = rows(centred(room, room.w, look.px(30)), 2)
            canvas.centre(sign, above.center)
            Label(below.inflate(gap, 0), self.label, self.size, ink).draw(canvas, look)
            return
        words = text.block(self.label, size, ink, (room.w - sign.width - gap, room.h))
        both = centred(room, sign.width + gap + words.width, room.h)
        canvas.add(sign, sign.get_rect(midleft=both.midleft).topleft)
        canvas.add(words, words.get_rect(midright=both.midright).topleft)


def bar_button(choice: Choice, rect: Rect, *, primary: bool = False) -> BarButton:
    id, press, label, icon, action, enabled = choice
    button = BarButton(rect, id, press, label, icon, action=action, enabled=enabled)
    button.primary, button.size = primary, style.SMALL
    return button


def on_a_panel(readouts: Sequence[Widget]) -> Iterator[Widget]:
    """Yield some figures, with one panel behind them all."""
    first, *others = (readout.rect for readout in readouts)
    yield Panel(first.unionall(others), style.WELL)
    yield from readouts


def figure_size(layout: Layout) -> float:
    """Return the size of a figure's lettering. At a desk, all but the score are small."""
    return style.BODY if layout.desk else style.LARGE


def has_room_for_eight(layout: Layout) -> bool:
    """Is there room for eight buttons? A handheld's one row has room for only seven."""
    return layout.desk or layout.tall or layout.wings


def button_rects(layout: Layout, count: int) -> list[Rect]:
    """Return where the bar's buttons go: all of one size, in a row, two rows or a column."""
    bar, gap = layout.bar, layout.gap if layout.desk else layout.px(3)
    down = count if layout.wings else 2 if layout.tall and count > 3 else 1
    across = math.ceil(count / down)
    width = min(layout.px(WIDEST_BUTTON), (bar.w + gap) // across - gap)
    height = min(layout.px(38), (bar.h + gap) // down - gap)
    rects = []
    for row, first in enumerate(range(0, count, across)):
        in_row = min(across, count - first)
        left = bar.centerx - (in_row * (width + gap) - gap) // 2
        top = bar.centery - (down * (height + gap) - gap) // 2 + row * (height + gap)
        rects += [Rect(left + n * (width + gap), top, width, height) for n in range(in_row)]
    return rects


def buttons(layout: Layout, choices: Sequence[Choice], primary: str = "") -> Iterator[Button]:
    """Yield the bar's buttons. The one whose id is `primary` stands out."""
    for rect, choice in zip(button_rects(layout, len(choices)), choices, strict=True):
        yield bar_button(choice, rect, primary=choice.id == primary)


def beside_the_waste(layout: Layout, area: Rect, choices: Sequence[Choice]) -> Iterator[Widget]:
    """Yield the buttons that a loss adds. `area` is one where the table had nothing to press."""
    room = centred(area, layout.px(130), layout.px(35 * len(choices)))
    for cell, choice in zip(rows(room, len(choices), layout.gap), choices, strict=True):
        yield choice.at(cell, primary=choice.id == "next")
