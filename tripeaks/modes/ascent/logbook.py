"""What is kept from climb to climb. None of it makes a later one easier, but for the kits."""

from typing import Annotated

from msgspec import Meta, Struct

from tripeaks.merging.ledger import GameId, result
from tripeaks.merging.rules import LARGER, Count, Ordinal, top
from tripeaks.merging.stamped import Stamped, furthest
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.gear import Kit, grades
from tripeaks.modes.ascent.outing import Outing
from tripeaks.player.sections import Section
from tripeaks.rules.cards import LAST_DEAL

BEST_CLIMBS = 10
BEGUN, ENDED = 1, 2  # ranks in the ledger. An ended climb's is one higher for each table passed.

Score = Annotated[int, Meta(ge=0)]  # the sky has no limit


class PastClimb(Struct, frozen=True):
    """A climb that has ended."""

    passed: Count
    grade: Ordinal
    total: Score
    seed: Annotated[int, Meta(ge=1, le=LAST_DEAL)]
    id: GameId

    @property
    def progress(self) -> tuple[int, int, int, int, str]:
        """The key by which the best climbs are ranked."""
        return self.passed, self.grade, self.total, self.seed, self.id


class Logbook(Section):
    """The Ascent's section of the save. Its counts are in the ledger."""

    outings: Stamped[Outing] = Stamped()  # the climbs in progress
    grade: Annotated[Count, LARGER] = 0  # the highest with a summit
    passed: Annotated[Count, LARGER] = 0  # the most tables in one climb
    chain: Annotated[Count, LARGER] = 0
    found: set[str] = set()  # the gear that has been seen
    best: Annotated[list[PastClimb], top(BEST_CLIMBS)] = []

    @property
    def open_grades(self) -> int:
        """How many grades can be played: one more than have been climbed."""
        return min(self.grade + 1, len(grades()))

    def opens(self, kit: Kit, stars: int) -> bool:
        """Is a kit unlocked by this logbook and so many stars?"""
        return stars >= kit.stars and self.passed >= kit.passed and self.chain >= kit.chain

    def note(self, climb: Climb) -> None:
        """Keep what a climb has shown and reached, after any action."""
        seen = *climb.gear, *(climb.offers.gear if climb.offers else ())
        self.found |= {piece.name for piece in seen if piece}
        self.passed, self.chain = max(self.passed, climb.passed), max(self.chain, climb.best_chain)

    def close(self, outing: Outing) -> None:
        """Enter a climb that has ended, or been given up."""
        climb = outing.climb
        if climb.phase == "table":
            self.chain = max(self.chain, climb.table.position.longest_chain)
        if climb.won:
            self.grade = max(self.grade, climb.grade)
        if climb.passed:
            entry = PastClimb(climb.passed, climb.grade, climb.total, climb.seed, outing.id)
            self.best = furthest([*self.best, entry])[:BEST_CLIMBS]


def climb_result(outing: Outing, *, ended: bool) -> str:
    """Return what the ledger is to say of a climb."""
    climb, words = outing.climb, [] if outing.counted else ["climb"]
    if climb.won:
        words += ["summit", *(f"summit/{piece.name}" for piece in climb.gear)]
    return result(ENDED + climb.passed if ended else BEGUN, *words)
