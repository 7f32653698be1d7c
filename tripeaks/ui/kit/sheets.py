"""A page of more tiles than fit at once."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from math import prod
from typing import Any

from pygame import Rect

from tripeaks.ui.engine.actions import DIRECTIONS, Action
from tripeaks.ui.kit import focus, style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, grid
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.scene import G
from tripeaks.ui.kit.widgets import Control, Label, Widget
from tripeaks.words import tr


class Sheets(Page[G]):
    """Shows its entries a sheet at a time. Going sideways off the edge of a sheet turns it."""

    grids = (4, 3), (3, 4)  # across and down, and the same on a tall screen
    turning_keys: tuple[Action | None, Action | None] = Action.JUMP_BACK, Action.JUMP_ON
    sheet = 0

    def entries(self) -> Sequence[Hashable]:
        """Return the ids of all its tiles."""
        raise NotImplementedError

    def tile(self, cell: Rect, id: Any) -> Control:
        """Return the tile for one id."""
        raise NotImplementedError

    @property
    def grid_size(self) -> tuple[int, int]:
        """How many tiles a sheet has across and down, on this screen."""
        wide, tall = self.grids
        return tall if self.layout.tall else wide

    @property
    def sheets(self) -> list[Sequence[Hashable]]:
        """The ids on each sheet. There is always at least one sheet."""
        entries, size = self.entries(), prod(self.grid_size)
        return [entries[first : first + size] for first in range(0, max(1, len(entries)), size)]

    @property
    def subpage(self) -> Hashable:
        return self.sheet

    def turn(self, way: int) -> None:
        """Go to the next sheet if `way` is 1, or to the previous one if it is -1."""
        self.sheet = (self.sheet + way) % len(self.sheets)

    def turn_to(self, id: Hashable) -> None:
        """Open the sheet that has this id, and give its tile the focus."""
        self.sheet = next((n for n, sheet in enumerate(self.sheets) if id in sheet), 0)
        self.focus = id

    def step(self, stops: list[Control], here: Control, action: Action) -> Hashable:
        if action not in (Action.LEFT, Action.RIGHT) or here.id not in self.entries():
            return super().step(stops, here, action)
        way = DIRECTIONS[action][0]
        there = focus.towards(stops, here, way, 0, wrap=True)
        if way * (there.rect.x - here.rect.x) > 0:
            return there.id
        if not self.wraps and not 0 <= self.sheet + way < len(self.sheets):
            return here.id
        index = [stop for stop in stops if stop.id in self.entries()].index(there)
        self.turn(way)
        ids = self.sheets[self.sheet]
        return ids[min(index, len(ids) - 1)]  # the last sheet may be short

    def tiles(self, area: Rect) -> Iterator[Widget]:
        """Yield the tiles of the open sheet."""
        sheets, cells = self.sheets, grid(area, *self.grid_size, self.layout.px(4))
        for cell, id in zip(cells, sheets[self.sheet % len(sheets)], strict=False):
            yield self.tile(cell, id)

    def turning(self, area: Rect) -> Iterator[Widget]:
        """Yield the two arrows, and the number of the sheet between them."""
        if (count := len(self.sheets)) == 1:
            return
        earlier, number, later = columns(area, 3, self.layout.px(4))
        back, on = partial(self.turn, -1), partial(self.turn, 1)
        names = tr("Previous page"), tr("Next page")
        keys = self.turning_keys
        yield Button(earlier, "earlier", back, icon="back", action=keys[0], name=names[0])
        here = self.sheet % count + 1
        words = tr("Page {number} of {count}", number=here, count=count)
        yield Label(number, f"{here} / {count}", colour=style.MIST, name=words)
        yield Button(later, "later", on, icon="forward", action=keys[1], name=names[1])
