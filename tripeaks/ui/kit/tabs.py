"""A page with a row of tabs."""

import math
from collections.abc import Hashable, Iterator, Mapping
from functools import partial

from pygame import Rect

from tripeaks.ui.engine.actions import DIRECTIONS, Action
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import cut_top, grid
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.scene import G
from tripeaks.ui.kit.widgets import Control, Widget
from tripeaks.words import tr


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
    def subpage(self) -> str:
        return self.tab

    def open_tab(self, id: str) -> None:
        self.tab = self.focus = id

    def step(self, stops: list[Control], here: Control, action: Action) -> Hashable:
        """Move the focus as usual, but enter the row on the open tab, so as not to turn it."""
        there = super().step(stops, here, action)
        arriving = action in DIRECTIONS and there in self.tabs and here.id not in self.tabs
        return self.tab if arriving else there

    def act(self, action: Action) -> None:
        super().act(action)
        ids = list(self.tabs)
        if action in (Action.JUMP_ON, Action.JUMP_BACK):
            way = 1 if action is Action.JUMP_ON else -1
            self.open_tab(ids[(ids.index(self.tab) + way) % len(ids)])
        elif self.focus in ids:
            self.tab = str(self.focus)

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, count = self.game.layout, len(self.tabs)
        down = 2 if layout.tall and count > 4 else 1
        strip, rest = cut_top(body, layout.px(31 * down - 4), layout.gap)
        cells = grid(strip, math.ceil(count / down), down, layout.px(4))
        size = style.SMALL if count > 5 else style.BODY
        for cell, (id, label) in zip(cells, self.tabs.items(), strict=False):
            yield Button(
                cell, id, partial(self.open_tab, id), tr(label), primary=id == self.tab, size=size
            )
        yield from self.fill_tab(rest)
