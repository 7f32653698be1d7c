"""All that a climber has. A camp or a stop changes this, and knows nothing of the tables."""

from __future__ import annotations

from dataclasses import dataclass

from tripeaks.modes.ascent.deck import PLAIN_DECK, ClimbDeck
from tripeaks.modes.ascent.gear import (
    Gear,
    Tool,
)
from tripeaks.modes.ascent.table import Baggage

ROPES = 3  # at the start, and at most


@dataclass(frozen=True, kw_only=True)
class Belongings:
    """The part of a `Climb` that is carried."""

    ropes: int
    provisions: int = 0
    gear: tuple[Gear, ...] = ()  # at a table, these two are as they were at its deal
    tools: tuple[Tool, ...] = ()
    deck: ClimbDeck = PLAIN_DECK
    free_picks: int = 0  # so many pieces of gear cost nothing, in this camp or else the next

    @property
    def baggage(self) -> Baggage:
        return Baggage(self.provisions, self.deck)

    def carries(self, piece: Gear) -> bool:
        """Is a piece of that name in the pack?"""
        return any(piece.name == carried.name for carried in self.gear)
