"""The save format, as types. They alone decide what the file holds, and how two saves merge.

To add to the format, add a field with a default, so that an older save still opens, and with one
of the rules in `merging.py`.
"""

from datetime import date
from itertools import zip_longest
from operator import attrgetter
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from tripeaks.modes.arcade import HIGH_SCORES, START_SECONDS
from tripeaks.modes.ascent.logbook import BEST_CLIMBS
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.modes.daily import FIRST_DAY, RESULTS
from tripeaks.player.profile import REMEMBERED_DEALS
from tripeaks.player.ratings import RATED_ROUNDS
from tripeaks.player.settings import Initials
from tripeaks.player.stats import LOWER_IS_BETTER, RECENT_SCORES
from tripeaks.rules.cards import LAST_DEAL
from tripeaks.storage.merging import (
    EITHER,
    FIELDS,
    LARGER,
    LATEST,
    SAME,
    UNION,
    By,
    Each,
    ErasedBy,
    Mergeable,
    best,
)

VERSION = 3

Count = Annotated[int, Meta(ge=0, le=10**9)]
Ordinal = Annotated[int, Meta(ge=1, le=10**9)]
Amount = Annotated[float, Meta(ge=0, le=10**9)]
Moment = Annotated[int, Meta(ge=0, le=10**15)]  # milliseconds since 1970
Figure = Count | Amount  # a whole number stays one, for `stats --json`
Cards = Annotated[int, Meta(ge=1, le=LAST_DEAL)] | str  # a deal's number, or its 52 cards
RecordName = Literal["best_time", "fewest_moves", "best_score", "longest_chain"]
Total = Annotated[Count, LARGER]  # never the sum: both saves may have counted the same rounds
DayMask = Annotated[  # bit 0 is 1 January
    str,
    Meta(pattern=r"^[0-9a-f]{1,92}\Z"),
    By(lambda one, other: f"{int(one, 16) | int(other, 16):x}"),
]
DayFigures = Annotated[  # a digit for each day from 1 January: 0 for none, or else one more
    str,
    Meta(pattern=r"^[0-9a-f]{0,366}\Z"),
    By(lambda one, other: "".join(map(max, zip_longest(one, other, fillvalue="0")))),
]
RECORDS = Each(
    best(lambda record: -record.value if record.name in LOWER_IS_BETTER else record.value),
    key=lambda record: get_args(RecordName).index(record.name),
)


class Deal(Struct, frozen=True, omit_defaults=True):
    """Enough to deal the same table again, whatever has since become of its level or its shape."""

    cards: Cards
    day: date | None = None
    on_time: bool = False
    shape: str | None = None  # set for any but a classic or daily deal
    face_up: bool = False
    level: int | None = None
    puzzle: int | None = None
    rules: dict[str, Any] | None = None  # those that are not the classic round's
    own_shape: str | None = None  # a player's, as JSON on one line


Deals = Annotated[tuple[Deal, ...], Meta(max_length=REMEMBERED_DEALS)]


class Round(Struct, frozen=True):
    """A round as its moves, which are put through the rules on loading."""

    deal: Deal
    moves: str = ""
    seconds: Amount = 0.0
    started: bool = False
    helped: bool = False
    auto: tuple[Ordinal, ...] = ()  # the numbers of the moves that Auto move made
    shown: tuple[Ordinal, ...] = ()  # and of those that Show me made
    undone: str = ""  # the moves that Redo would make, numbered on from the others
    first_go: bool = True
    counted: bool = False
    wins_since: Count = 0
    stepped_back: bool = False


class Seat(Struct, frozen=True):
    """The rounds of one kind."""

    kind: str
    round: Round | None = None
    replaced: Round | None = None
    undone: Round | None = None


class Outcome(Struct, frozen=True):
    """A recent result."""

    score: Count = 0
    won: bool = False


class Tally(Struct, frozen=True):
    """The results that Undo can no longer take back."""

    won: Total = 0
    lost: Total = 0
    abandoned: Total = 0
    win_run: Annotated[Count, LATEST] = 0
    best_win_run: Total = 0
    recent: Annotated[tuple[Outcome, ...], Meta(max_length=RECENT_SCORES), LATEST] = ()


class Record(Struct, frozen=True):
    """A best figure."""

    name: RecordName
    value: Figure
    deal: Deal


class Year(Struct, frozen=True):
    """A year's daily deals, puzzles and climbs."""

    year: Annotated[int, Meta(ge=1, le=9999), SAME]
    won: DayMask = "0"
    on_time: DayMask = "0"
    silver: DayMask = "0"
    gold: DayMask = "0"
    puzzles: DayFigures = ""
    climbs: DayFigures = ""


class Unjudged(Struct, frozen=True, order=True):
    """A daily win whose medal has yet to be worked out."""

    day: date
    moves: Count
    score: Count


class Result(Struct, frozen=True):
    """A recent day's best win."""

    day: date
    score: Count
    chains: tuple[Ordinal, ...]


RESULTS_RULE = Each(best(attrgetter("score")), lambda result: -result.day.toordinal(), RESULTS)


class Calendar(Struct, frozen=True):
    """The daily deals."""

    years: Annotated[tuple[Year, ...], Each(FIELDS, attrgetter("year"))] = ()
    last_seen: Annotated[date, LATEST] = FIRST_DAY
    unjudged: Annotated[tuple[Unjudged, ...], UNION] = ()
    results: Annotated[tuple[Result, ...], RESULTS_RULE] = ()


class Run(Struct, frozen=True):
    """An Arcade run in progress."""

    cards: str
    moves: str = ""
    seconds_left: Amount = START_SECONDS
    score: Count = 0
    multiplier: Ordinal = 1
    table: Ordinal = 1
    longest_chain: Count = 0
    shape: str = "three-peaks"
    slow: bool = False


class HighScore(Struct, frozen=True):
    """A finished Arcade run."""

    score: Annotated[Count, SAME]
    initials: Annotated[Initials, LATEST] = "YOU"  # they are entered after the score is saved
    day: Annotated[date | None, EITHER] = None
    tie: Annotated[Count, SAME] = 0  # tells apart the runs of one day that scored the same

    def place(self) -> str:
        """Sorts the best first, and of equal scores the earlier."""
        return f"{10**9 - self.score:010}-{self.day or date.min}-{self.tie}"


class Best(Struct, frozen=True):
    """A record on a shape."""

    name: RecordName
    value: Figure


class Shape(Struct, frozen=True):
    """Free play on one shape."""

    name: Annotated[str, SAME]
    won: Total = 0
    best: Annotated[tuple[Best, ...], RECORDS] = ()


class Level(Struct, frozen=True):
    """A level that has been cleared."""

    level: Annotated[Ordinal, SAME]
    stars: Annotated[int, Meta(ge=0, le=3), LARGER] = 0
    goals: Annotated[tuple[str, ...], UNION] = ()  # the kinds of those that have been met


class Puzzle(Struct, frozen=True):
    """A puzzle that has been solved."""

    puzzle: Annotated[Ordinal, SAME]
    medal: Annotated[int, Meta(ge=1, le=3), LARGER] = 1


class Rating(Struct, frozen=True):
    """The choices of a recent round."""

    deal: Deal
    choices: Ordinal
    sound: Count = 0
    cost: Amount = 0.0
    slips: tuple[tuple[str, Count], ...] = ()  # each a kind, and the moves made before it
    moves: str = ""  # up to the last of those


class Outing(Struct, frozen=True):
    """A place for a climb. `anchor` holds its gear, storms and deal whole, as a `Climb`."""

    place: Literal["own", "daily", "practice", "aside"]
    anchor: dict[str, Any] | None = None
    counted: bool = False
    actions: str = ""
    undone: str = ""


class Entry(Struct, frozen=True):
    """One of the best climbs."""

    passed: Annotated[int, Meta(ge=0, le=TABLES)]
    grade: Ordinal
    total: Count
    seed: Annotated[int, Meta(ge=1, le=LAST_DEAL)]

    def place(self) -> tuple[int, ...]:
        return tuple(-figure for figure in msgspec.structs.astuple(self))


class Logbook(Struct, frozen=True):
    """The Ascent's record."""

    climbs: Total = 0
    summits: Total = 0
    grade: Total = 0
    passed: Total = 0
    chain: Total = 0
    found: Annotated[tuple[str, ...], UNION] = ()
    summits_with: Annotated[dict[str, Count], Each(LARGER)] = msgspec.field(default_factory=dict)
    best: Annotated[tuple[Entry, ...], Each(EITHER, Entry.place, BEST_CLIMBS)] = ()


class Save(Mergeable, frozen=True):
    """The whole file."""

    changed: dict[str, Moment] = msgspec.field(default_factory=dict)
    resets: dict[str, Moment] = msgspec.field(default_factory=dict)
    version: Annotated[int, By(lambda one, other: VERSION)] = VERSION
    closed: Annotated[Tally, FIELDS, ErasedBy("classic")] = Tally()
    records: Annotated[tuple[Record, ...], RECORDS, ErasedBy("classic")] = ()
    seats: Annotated[tuple[Seat, ...], Each(LATEST, attrgetter("kind"))] = ()
    last_played: Annotated[tuple[str, ...], LATEST] = ()  # the kinds of round, the latest first
    revealed: Annotated[Deals, LATEST] = ()
    tried: Annotated[Deals, LATEST] = ()
    calendar: Annotated[Calendar, FIELDS] = Calendar()
    run: Annotated[Run | None, LATEST] = None
    outings: Annotated[tuple[Outing, ...], Each(LATEST, attrgetter("place"))] = ()
    logbook: Annotated[Logbook, FIELDS] = Logbook()
    high_scores: Annotated[tuple[HighScore, ...], Each(FIELDS, HighScore.place, HIGH_SCORES)] = ()
    slow_scores: Annotated[tuple[HighScore, ...], Each(FIELDS, HighScore.place, HIGH_SCORES)] = ()
    shapes: Annotated[tuple[Shape, ...], Each(FIELDS, attrgetter("name"))] = ()
    levels: Annotated[
        tuple[Level, ...], Each(FIELDS, attrgetter("level")), ErasedBy("expedition")
    ] = ()
    most_stars: Total = 0
    puzzles: Annotated[tuple[Puzzle, ...], Each(FIELDS, attrgetter("puzzle"))] = ()
    badges: Annotated[tuple[str, ...], UNION] = ()
    ratings: Annotated[
        tuple[Rating, ...], Meta(max_length=RATED_ROUNDS), LATEST, ErasedBy("choices")
    ] = ()
    settings: Annotated[dict[str, Any], Each(LATEST)] = msgspec.field(default_factory=dict)
    lessons: Annotated[tuple[str, ...], UNION] = ()
