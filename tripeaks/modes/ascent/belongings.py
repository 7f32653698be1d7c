"""All that a climber has. A camp or a stop changes this, and knows nothing of the tables."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from tripeaks.modes.ascent.deck import PLAIN_DECK, ClimbDeck
from tripeaks.modes.ascent.gear import (
    MOST_GEAR,
    DeckChange,
    Gear,
    Kit,
    Tool,
)
from tripeaks.modes.ascent.table import Baggage
from tripeaks.rules.cards import Card
from tripeaks.rules.position import IllegalMove

ROPES = 3  # at the start, and at most
MOST_NEXT_STOCK = 3  # the cards that an event may add to the next stock, or take from it


@dataclass(frozen=True, kw_only=True)
class Belongings:
    """The part of a `Climb` that is carried."""

    ropes: int
    provisions: int = 0
    gear: tuple[Gear, ...] = ()  # at a table, these two are as they were at its deal
    tools: tuple[Tool, ...] = ()
    kit: Kit | None = None  # a climb that release 2.0 began has none
    deck: ClimbDeck = PLAIN_DECK
    free_picks: int = 0  # so many pieces of gear cost nothing, in this camp or else the next
    rare_offer: bool = False  # and that camp has a rare piece on offer
    next_target: int = 0  # what an event has added to the next table's, in percent
    next_stock: int = 0  # and to its stock

    @property
    def baggage(self) -> Baggage:
        return Baggage(self.provisions, self.deck, self.kit)

    def spend(self, provisions: int) -> Self:
        """Pay some provisions, or raise `IllegalMove` if there are too few."""
        if provisions > self.provisions:
            raise IllegalMove("there are too few provisions")
        return replace(self, provisions=self.provisions - provisions)

    def carried(self, piece: Gear) -> Gear | None:
        """Return the piece of that name in the pack, if there is one."""
        return next((other for other in self.gear if other.name == piece.name), None)

    def with_gear(self, piece: Gear) -> Self:
        """Put a piece into the pack, in the place of any of its name, or raise `IllegalMove`."""
        gear = tuple(({it.name: it for it in self.gear} | {piece.name: piece}).values())
        if len(gear) > MOST_GEAR:
            raise IllegalMove("the pack is full")
        return replace(self, gear=gear)

    def with_change(self, change: DeckChange, cards: Sequence[Card]) -> Self:
        """Make a change to some cards of the deck, or raise `IllegalMove` if it would be none."""
        if (deck := self.deck.after(change, cards)) == self.deck:
            raise IllegalMove(f"{change.name} would change nothing")
        return replace(self, deck=deck)
