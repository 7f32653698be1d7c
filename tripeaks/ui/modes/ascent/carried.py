"""The page of one thing in the pack."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.modes.ascent.actions import MoveGear, Sale, Sell, SellTool
from tripeaks.modes.ascent.gear import MOST_GEAR, Gear, Tool
from tripeaks.modes.ascent.trading import resale
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, columns, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Label, Picture, Widget
from tripeaks.ui.modes.ascent.dock import Spot
from tripeaks.ui.modes.ascent.pack import emblem
from tripeaks.ui.modes.ascent.party import Party
from tripeaks.words import tr


class Carried(Page[Game]):
    """Says what a thing does. A piece can be moved along the pack, and in a camp anything sold."""

    face, dialog = "ascent", (260, 300)

    def __init__(
        self,
        party: Party,
        spot: Spot,
        move: Callable[[MoveGear], object],
        sell: Callable[[Sale], object] | None = None,
    ) -> None:
        super().__init__(party.game)
        pack = party.climb.pack
        self.party, self.move, self.sell, self.index = party, move, sell, spot.number
        self.thing: Gear | Tool = (pack.gear if spot.row == "gear" else pack.tools)[spot.number]
        self.title, self.focus = self.thing.shown_title, "back"

    def shift(self, way: int) -> None:
        self.move(MoveGear(self.index, self.index + way))
        self.index += way

    def fill(self, body: Rect) -> Iterator[Widget]:
        thing, gap = self.thing, self.layout.gap
        pictures, words, note, foot = rows(body, (54, 56, 34, 38), self.layout.px(3))
        left, middle, right = columns(foot, 3, gap)
        yield Label(words, thing.sentence)
        if isinstance(thing, Gear):
            yield from self.pack_in_order(pictures)
            yield Label(note, self.about_the_order(), style.SMALL, style.GOLD)
            yield self.mover(left, "left", -1, tr("Move left"))
            yield self.mover(right, "right", 1, tr("Move right"))
        else:
            yield Picture(pictures, emblem(thing, pictures.h))
        if self.sell:
            sale = Sell(self.index) if isinstance(thing, Gear) else SellTool(self.index)
            label = tr("Sell for {price}", price=resale(thing))
            yield Button(middle, "sell", partial(self.sell, sale), label)

    def pack_in_order(self, area: Rect) -> Iterator[Widget]:
        """Yield the pieces from left to right, with this one the largest."""
        gear, side = self.party.climb.pack.gear, min(area.h, area.w // MOST_GEAR)
        cells = columns(centred(area, side * len(gear), side), len(gear))
        for index, (cell, piece) in enumerate(zip(cells, gear, strict=True)):
            other = art.faded(emblem(piece, side * 2 // 3), 0.8)
            yield Picture(cell, emblem(piece, side - 2) if index == self.index else other)

    def about_the_order(self) -> str:
        climb = self.party.climb
        if climb.pitch and (not climb.table.between_chains or climb.table.frozen == self.thing):
            return self.party.why_gear_stays()
        return tr("Gear acts from left to right. Put what adds before what multiplies.")

    def mover(self, rect: Rect, id: str, way: int, label: str) -> Button:
        allowed = self.party.climb.allows(MoveGear(self.index, self.index + way))
        return Button(rect, id, partial(self.shift, way), label, enabled=allowed)
