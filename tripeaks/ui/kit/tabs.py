"""Pages with a row of tabs."""

import math
from collections.abc import Hashable, Iterator, Mapping
from functools import partial

from pygame import Rect

from tripeaks.ui.engine.actions import DIRECTIONS, Action, Device
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, focus, style, text
from tripeaks.ui.kit.buttons import Button, glyph
from tripeaks.ui.kit.layout import columns, cut_top, grid, inset
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.scene import G
from tripeaks.ui.kit.sheets import Sheets
from tripeaks.ui.kit.widgets import Control, Label, Look, Picture, Widget, well
from tripeaks.words import tr

MOST_ACROSS, MOST_ACROSS_IF_TALL = 7, 4  # tabs in one row
EVEN_TABS = 6  # up to so many have the same width


class Tab(Button):
    """One tab of a row. It lies flat, so that it does not pass for a button that does something."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        lit = look.hovered or look.focused
        if self.primary or lit:
            fill = style.GOLD if self.primary else look.colour(style.HOVER)
            edge = style.FOCUS if look.focused else "none"
            plate = art.plate(self.rect.size, look.px(style.CORNER), fill, edge, look.px(2))
            canvas.add(plate, self.rect.topleft)
        room = self.rect.inflate(-look.px(4), 0)
        Label(room, self.label, self.size, self.ink(look)).draw(canvas, look)


class TabbedPage(Page[G]):
    """A page with a row of tabs.

    The pad's shoulder buttons turn them, and so does moving the focus along them.
    """

    tabs: Mapping[str, str]  # their labels, by id

    def __init__(self, game: G) -> None:
        super().__init__(game)
        self.tab = next(iter(self.tabs))

    def fill_tab(self, body: Rect) -> Iterator[Widget]:
        """Yield the widgets of the open tab, which is `self.tab`."""
        raise NotImplementedError

    @property
    def subpage(self) -> Hashable:
        return self.tab

    def open_tab(self, id: str) -> None:
        self.tab = self.focus = id

    def step(self, stops: list[Control], here: Control, action: Action) -> Hashable:
        """Move the focus as usual, but take the tabs as one row, and enter it on the open tab."""
        if here.id in self.tabs and action in (Action.LEFT, Action.RIGHT):
            row = [stop for stop in stops if stop.id in self.tabs]
            return focus.in_turn(row, here, DIRECTIONS[action][0], self.wraps).id
        if here.id in self.tabs and action in DIRECTIONS:
            stops = [stop for stop in stops if stop.id not in self.tabs or stop.id == here.id]
        there = super().step(stops, here, action)
        arriving = action in DIRECTIONS and there in self.tabs and here.id not in self.tabs
        return self.tab if arriving else there

    def act(self, action: Action) -> None:
        super().act(action)
        ids = list(self.tabs)
        if action in (Action.JUMP_ON, Action.JUMP_BACK):
            way = 1 if action is Action.JUMP_ON else -1
            self.open_tab(ids[(ids.index(self.tab) + way) % len(ids)])
        elif self.focus in ids and self.focus != self.tab:
            self.open_tab(str(self.focus))

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, count = self.layout, len(self.tabs)
        down = math.ceil(count / (MOST_ACROSS_IF_TALL if layout.tall else MOST_ACROSS))
        strip, rest = cut_top(body, layout.px(4 + 24 * down), layout.gap)
        yield well(strip)
        if self.game.input.device is Device.PAD:
            end = layout.px(24)
            left, strip, right = columns(strip, (end, strip.w - 2 * end, end))
            yield self.shoulder(left, Action.JUMP_BACK)
            yield self.shoulder(right, Action.JUMP_ON)
        strip = inset(strip, layout.px(2))
        cells = grid(strip, math.ceil(count / down), down)
        if down == 1 and count > EVEN_TABS:  # so that a long label borrows from a short one
            widths = (text.width_of(tr(it), style.SMALL) for it in self.tabs.values())
            cells = columns(strip, [width + style.SMALL for width in widths])
        size = style.BODY if layout.desk else style.SMALL
        for cell, (id, label) in zip(cells, self.tabs.items(), strict=False):
            press = partial(self.open_tab, id)
            yield Tab(cell, id, press, tr(label), primary=id == self.tab, size=size)
        yield from self.fill_tab(rest)

    def shoulder(self, rect: Rect, action: Action) -> Picture:
        """Make the picture of the pad's button that turns the tabs one way."""
        look = self.look
        cap = glyph(look.prompt(action), look.px(style.SMALL), look.device, look.colour(style.MIST))
        return Picture(rect, art.scaled(cap, min(1, rect.w / cap.width)))


class TabbedSheets(TabbedPage[G], Sheets[G]):
    """A page whose tabs each have sheets of tiles. Past its last sheet, a tab turns to the next."""

    turning_keys = (None, None)  # the row of tabs shows them

    @property
    def subpage(self) -> Hashable:
        return self.tab, self.sheet

    def open_tab(self, id: str) -> None:
        super().open_tab(id)
        self.sheet = 0

    def act(self, action: Action) -> None:
        way = {Action.JUMP_ON: 1, Action.JUMP_BACK: -1}.get(action, 0)
        if way and 0 <= self.sheet + way < len(self.sheets):
            self.turn(way)
        else:
            super().act(action)
