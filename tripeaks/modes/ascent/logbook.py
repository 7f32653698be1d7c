"""What is kept from climb to climb. None of it makes a later one easier, but for the kits."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tripeaks.merging.ledger import GameId, result
from tripeaks.merging.rules import LARGER, Count, Moment, Ordinal, Rule, each, top
from tripeaks.merging.stamped import Stamped, furthest
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.gear import MOST_GEAR, MOST_UPGRADES, Kit, grades, kits
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.ascent.record import BestCard, Earnings, Score
from tripeaks.player.sections import Section
from tripeaks.rules.cards import LAST_DEAL, RANKS, SUITS

BEST_CLIMBS = LATEST_CLIMBS = 10
BEGUN, ENDED = 1, 2  # ranks in the ledger. An ended climb's is one higher for each table passed.

DeckText = Annotated[str, Meta(pattern=rf"^([{RANKS}][{SUITS}][\w-]*( |\Z)){{52}}\Z|^\Z")]


class PastPiece(Struct, frozen=True, array_like=True):
    """A piece that a climb ended with."""

    upgrades: Annotated[int, Meta(ge=0, le=MOST_UPGRADES)]
    earnings: Earnings


class PastClimb(Struct, frozen=True, omit_defaults=True):
    """A climb that has ended. Of one in release 2.0, only the first five fields are known."""

    passed: Count
    grade: Ordinal
    total: Score
    seed: Annotated[int, Meta(ge=1, le=LAST_DEAL)]
    id: GameId
    code: str = ""
    kit: str = ""
    gear: Annotated[tuple[PastPiece, ...], Meta(max_length=MOST_GEAR)] = ()
    deck: DeckText = ""
    best_card: BestCard | None = None
    ended: Moment = 0

    @classmethod
    def of(cls, outing: Outing, moment: int) -> "PastClimb":
        """Return the logbook's entry for a climb that ends as it stands."""
        climb = outing.climb
        record = climb.record.after(climb.table) if climb.pitch else climb.record
        return cls(
            climb.passed,
            climb.grade,
            climb.total,
            climb.seed,
            outing.id,
            code=climb.code,
            kit=climb.kit.name if climb.kit else "",
            gear=tuple(PastPiece(piece.upgrades, record.of(piece)) for piece in climb.gear),
            deck=climb.deck.as_text(),
            best_card=record.best_card,
            ended=moment,
        )

    @property
    def progress(self) -> tuple[int, int, int, int, str, bytes]:
        """The key by which the best climbs are ranked. Its last part settles a tie in a merge."""
        return self.passed, self.grade, self.total, self.seed, self.id, msgspec.json.encode(self)


def the_latest(one: list[PastClimb], other: list[PastClimb]) -> list[PastClimb]:
    """Join two lists of climbs, with the last to end first. Each climb is in it once."""
    in_order = sorted(one + other, key=lambda it: (it.ended, it.progress), reverse=True)
    last_ends = {climb.id: climb for climb in reversed(in_order)}
    return [climb for climb in dict.fromkeys(in_order) if climb == last_ends[climb.id]][
        :LATEST_CLIMBS
    ]


class Logbook(Section):
    """The Ascent's section of the save. Its counts are in the ledger."""

    outings: Stamped[Outing] = Stamped()  # the climbs in progress
    grade: Annotated[Count, LARGER] = 0  # the highest with a summit
    grades: Annotated[dict[str, Count], each(LARGER)] = {}  # likewise, by kit or challenge
    passed: Annotated[Count, LARGER] = 0  # the most tables in one climb
    chain: Annotated[Count, LARGER] = 0
    found: set[str] = set()  # the gear that has been seen
    best: Annotated[list[PastClimb], top(BEST_CLIMBS)] = []
    latest: Annotated[list[PastClimb], Rule(the_latest)] = []

    def open_grades(self, kit: Kit) -> int:
        """Count the grades that can be played with a kit: one more than it has climbed."""
        return min(self.grades.get(kit.name, 0) + 1, len(grades()))

    def opens(self, kit: Kit, stars: int) -> bool:
        """Is a kit unlocked by this logbook and so many stars?"""
        return stars >= kit.stars and self.passed >= kit.passed and self.chain >= kit.chain

    def note(self, climb: Climb) -> None:
        """Keep what a climb has shown and reached, after any action."""
        seen = *climb.gear, *(climb.offers.gear if climb.offers else ())
        self.found |= {piece.name for piece in seen if piece}
        self.passed, self.chain = max(self.passed, climb.passed), max(self.chain, climb.best_chain)

    def close(self, outing: Outing, moment: int) -> None:
        """Enter a climb that has ended, or been given up. Practice is only listed."""
        climb, entry = outing.climb, PastClimb.of(outing, moment)
        if climb.passed or climb.over:
            self.latest = the_latest(self.latest, [entry])
        if outing.practice:
            return
        if climb.phase == "table":
            self.chain = max(self.chain, climb.table.position.longest_chain)
        if climb.won:
            self.grade = max(self.grade, climb.grade)
            for kit in [climb.kit] if climb.kit else kits():  # in 2.0, all kits had one ladder
                self.grades[kit.name] = max(self.grades.get(kit.name, 0), climb.grade)
        if climb.passed:
            self.best = furthest([*self.best, entry])[:BEST_CLIMBS]


def climb_result(outing: Outing, *, ended: bool) -> str:
    """Return what the ledger is to say of a climb."""
    climb, words = outing.climb, [] if outing.counted else ["climb"]
    if climb.won:
        words += ["summit", *(f"summit/{piece.name}" for piece in climb.gear)]
    return result(ENDED + climb.passed if ended else BEGUN, *words)
