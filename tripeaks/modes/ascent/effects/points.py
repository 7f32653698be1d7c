"""Effects on a card's score."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from tripeaks.modes.ascent.effects.base import ClimbEvent, Effect, Lengthened, TableEnded
from tripeaks.rules.events import Drew, PeakCleared, Played, Won
from tripeaks.rules.landing import CONDITIONS, Landing, check_condition
from tripeaks.rules.position import Position
from tripeaks.rules.scoring import Change

GROWING_CHAIN = 6  # the length of chain that makes a piece grow

Points = Annotated[int, Meta(ge=1, le=1_000_000)]


class Add(Effect, frozen=True):
    """Adds points to each card that meets a condition."""

    adds: Points
    when: str = "always"

    def __post_init__(self) -> None:
        check_condition(self.when)

    @property
    def condition(self) -> str:
        return self.when

    def score(self, value: float, landing: Landing) -> Change | None:
        return Change(adds=self.adds) if CONDITIONS[self.when](landing) else None


class Multiply(Effect, frozen=True):
    """Multiplies the score of each card that meets a condition."""

    times: Annotated[float, Meta(ge=0, le=100)]
    when: str = "always"

    multiplies: ClassVar[bool] = True

    def __post_init__(self) -> None:
        check_condition(self.when)

    @property
    def condition(self) -> str:
        return self.when

    def score(self, value: float, landing: Landing) -> Change | None:
        return Change(times=self.times) if CONDITIONS[self.when](landing) else None

    def helps(self, before: Position, after: Position) -> bool:
        return bool(before.fitting)


class Grow(Effect, frozen=True):
    """Adds points to every card, and more for each peak, long chain, clear or passed table."""

    adds: Points
    each: Literal["peak", "chain", "clear", "table"]
    by: Points = 1

    def score(self, value: float, landing: Landing) -> Change:
        return Change(adds=self.adds)

    def on_event(self, event: ClimbEvent) -> Self:
        match self.each, event:
            case ("peak", PeakCleared()) | ("clear", Won()) | ("table", TableEnded(passed=True)):
                return replace(self, adds=self.adds + self.by)
            case "chain", Played(worth=worth) if worth.number == GROWING_CHAIN:
                return replace(self, adds=self.adds + self.by)
            case "chain", Lengthened(before, after) if before < GROWING_CHAIN <= after:
                return replace(self, adds=self.adds + self.by)
        return self

    def expected_after(self, tables: int) -> Self:
        return replace(self, adds=self.adds + tables)


class Patience(Effect, frozen=True):
    """Adds points to every card, and one more for each table with a new chain while a card fits."""

    adds: Points
    grown: bool = False  # at this table

    def score(self, value: float, landing: Landing) -> Change:
        return Change(adds=self.adds)

    def on_event(self, event: ClimbEvent) -> Self:
        match event:
            case Drew(held_back=True) if not self.grown:
                return replace(self, adds=self.adds + 1, grown=True)
            case TableEnded():
                return replace(self, grown=False)
        return self
