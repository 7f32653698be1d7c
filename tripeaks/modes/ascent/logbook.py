"""What is kept from climb to climb. None of it makes a later one easier, but for the kits."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.gear import Kit, grades

BEST_CLIMBS = 10


class Entry(NamedTuple):
    """A climb that has ended. The better is the greater."""

    passed: int
    grade: int
    total: int
    seed: int


@dataclass
class Logbook:
    """The player's whole record in the Ascent."""

    climbs: int = 0  # from their first move
    summits: int = 0
    grade: int = 0  # the highest with a summit
    passed: int = 0  # the most tables in one climb
    chain: int = 0
    found: set[str] = field(default_factory=set)  # the gear that has been seen
    summits_with: Counter[str] = field(default_factory=Counter)
    best: list[Entry] = field(default_factory=list)

    @property
    def open_grades(self) -> int:
        return min(self.grade + 1, len(grades()))

    def opens(self, kit: Kit, stars: int) -> bool:
        return stars >= kit.stars and self.passed >= kit.passed and self.chain >= kit.chain

    def note(self, climb: Climb) -> None:
        """After any action."""
        seen = *climb.gear, *(climb.offers.gear if climb.offers else ())
        self.found |= {piece.name for piece in seen if piece}
        self.passed, self.chain = max(self.passed, climb.passed), max(self.chain, climb.best_chain)

    def close(self, climb: Climb) -> None:
        """It has ended, or been given up."""
        if climb.place == "summit":
            self.summits, self.grade = self.summits + 1, max(self.grade, climb.grade)
            self.summits_with.update(piece.name for piece in climb.gear)
        if climb.passed:
            entry = Entry(climb.passed, climb.grade, climb.total, climb.seed)
            self.best = sorted({*self.best, entry}, reverse=True)[:BEST_CLIMBS]
