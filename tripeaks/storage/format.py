"""The save format, as types. They alone decide what the file holds, and msgspec checks them.

To add to the format, add a field with a default: an older save that lacks it still opens.
"""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from tripeaks.modes.arcade import HIGH_SCORES, START_SECONDS
from tripeaks.modes.daily import FIRST_DAY
from tripeaks.modes.expedition import LAST_LEVEL
from tripeaks.player.profile import REVEALED_DEALS
from tripeaks.player.ratings import RATED_ROUNDS
from tripeaks.player.settings import Initials, Settings
from tripeaks.player.stats import RECENT_SCORES
from tripeaks.rules.cards import LAST_DEAL

VERSION = 2

Count = Annotated[int, Meta(ge=0, le=10**9)]
Ordinal = Annotated[int, Meta(ge=1, le=10**9)]
Amount = Annotated[float, Meta(ge=0, le=10**9)]
Figure = Count | Amount  # a whole number stays one, for `stats --json`
Cards = Annotated[int, Meta(ge=1, le=LAST_DEAL)] | str  # a deal's number, or its 52 cards
RecordName = Literal["best_time", "fewest_moves", "best_score", "longest_chain"]
DayMask = Annotated[str, Meta(pattern=r"^[0-9a-f]{1,92}\Z")]  # bit 0 is 1 January


class Deal(Struct, frozen=True, omit_defaults=True):
    """Enough to deal the same table again."""

    cards: Cards
    day: date | None = None
    on_time: bool = False
    shape: str | None = None  # set in Free play
    face_up: bool = False
    level: int | None = None


class Round(Struct, frozen=True):
    """A round as its moves, which are put through the rules on loading."""

    deal: Deal
    moves: str = ""
    seconds: Amount = 0.0
    started: bool = False
    helped: bool = False
    auto: tuple[Ordinal, ...] = ()  # the numbers of the moves that Auto move made
    shown: tuple[Ordinal, ...] = ()  # and of those that Show me made


class Seat(Struct, frozen=True):
    """The rounds of one kind."""

    kind: str
    round: Round | None = None
    replaced: Round | None = None


class Outcome(Struct, frozen=True):
    """A recent result."""

    score: Count = 0
    won: bool = False


class Tally(Struct, frozen=True):
    """The results that Undo can no longer take back."""

    won: Count = 0
    lost: Count = 0
    abandoned: Count = 0
    win_run: Count = 0
    best_win_run: Count = 0
    recent: Annotated[tuple[Outcome, ...], Meta(max_length=RECENT_SCORES)] = ()


class Record(Struct, frozen=True):
    """A best figure."""

    name: RecordName
    value: Figure
    deal: Deal


class Year(Struct, frozen=True):
    """The daily deals won in a year."""

    year: Annotated[int, Meta(ge=1, le=9999)]
    won: DayMask = "0"
    on_time: DayMask = "0"
    silver: DayMask = "0"
    gold: DayMask = "0"


class Calendar(Struct, frozen=True):
    """The daily deals."""

    years: tuple[Year, ...] = ()
    last_seen: date = FIRST_DAY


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


class HighScore(Struct, frozen=True):
    """A finished Arcade run."""

    score: Count
    initials: Initials = "YOU"
    day: date | None = None


class Best(Struct, frozen=True):
    """A record on a shape."""

    name: RecordName
    value: Figure


class Shape(Struct, frozen=True):
    """Free play on one shape."""

    name: str
    won: Count = 0
    best: tuple[Best, ...] = ()


class Level(Struct, frozen=True):
    """A level that has been cleared."""

    level: Annotated[int, Meta(ge=1, le=LAST_LEVEL)]
    stars: Annotated[int, Meta(ge=0, le=3)] = 0


class Rating(Struct, frozen=True):
    """The choices of a recent round."""

    deal: Deal
    choices: Ordinal
    sound: Count = 0
    cost: Amount = 0.0


class Save(Struct, frozen=True):
    """The whole file."""

    version: int = VERSION
    closed: Tally = Tally()
    records: tuple[Record, ...] = ()
    seats: tuple[Seat, ...] = ()  # the last played first
    revealed: Annotated[tuple[Deal, ...], Meta(max_length=REVEALED_DEALS)] = ()
    calendar: Calendar = Calendar()
    run: Run | None = None
    high_scores: Annotated[tuple[HighScore, ...], Meta(max_length=HIGH_SCORES)] = ()
    shapes: tuple[Shape, ...] = ()
    levels: tuple[Level, ...] = ()
    ratings: Annotated[tuple[Rating, ...], Meta(max_length=RATED_ROUNDS)] = ()
    settings: Settings = Settings()
    lessons: tuple[str, ...] = ()
