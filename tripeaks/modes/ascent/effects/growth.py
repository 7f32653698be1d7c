"""Effects on a card's score that grow as the climb goes on."""

from typing import ClassVar, Literal, Self

from msgspec.structs import replace

from tripeaks.modes.ascent.effects.base import Bought, ClimbEvent, Effect, Lengthened, TableEnded
from tripeaks.modes.ascent.effects.points import MOST_POINTS, MOST_TIMES, Points, Times
from tripeaks.rules.events import Bridged, ChainEnded, Drew, PeakCleared, Won
from tripeaks.rules.landing import CONDITIONS, Landing, check_condition
from tripeaks.rules.scoring import Change

GROWING_CHAIN = 6  # the length of chain that makes a piece grow
SHORT_CHAIN = 3  # and the most that a short one has
MOST_GROWN_POINTS, MOST_GROWN_TIMES = MOST_POINTS // 2, MOST_TIMES // 2  # with room for upgrades

Cause = Literal[
    "peak",
    "chain",
    "short-chain",
    "bridge",
    "clear",
    "table",
    "purchase",
    "first",
    "turn-back",
    "same-suit",
]
AT_A_TABLE: dict[Cause, float] = {  # about how often each comes, for the simulated players
    "peak": 1.8,
    "chain": 1,
    "short-chain": 3,
    "bridge": 2,
    "clear": 0.4,
    "table": 1,
    "purchase": 1.5,
    "first": 6,
    "turn-back": 5,
    "same-suit": 5,
}


def causes_growth(event: ClimbEvent, each: Cause) -> bool:
    """Is an event what a piece grows by? Some causes are conditions, which a card must meet."""
    match each, event:
        case ("peak", PeakCleared()) | ("clear", Won()) | ("table", TableEnded(passed=True)):
            return True
        case ("bridge", Bridged()) | ("purchase", Bought()):
            return True
        case "chain", Lengthened(before, after):
            return before < GROWING_CHAIN <= after
        case "short-chain", ChainEnded(length):
            return length <= SHORT_CHAIN
    return isinstance(event, Landing) and each in CONDITIONS and CONDITIONS[each](event)


class Grow(Effect, frozen=True):
    """Adds points to each card that meets a condition, and more after each cause of growth."""

    adds: Points
    each: Cause
    by: Points = 1
    when: str = "always"

    only_adds: ClassVar[bool] = True

    def __post_init__(self) -> None:
        check_condition(self.when)

    def score(self, value: float, landing: Landing) -> Change | None:
        return Change(adds=self.adds) if CONDITIONS[self.when](landing) else None

    def on_event(self, event: ClimbEvent) -> Self:
        return self._grown(1) if causes_growth(event, self.each) else self

    def expected_after(self, tables: int) -> Self:
        return self._grown(AT_A_TABLE[self.each] * tables)

    def _grown(self, steps: float) -> Self:
        return replace(self, adds=min(self.adds + round(self.by * steps), MOST_GROWN_POINTS))


class Gain(Effect, frozen=True):
    """Multiplies every card's score, and by more each time that something happens."""

    times: Times
    each: Cause
    by: Times

    multiplies: ClassVar[bool] = True

    @property
    def condition(self) -> str:
        return self.each

    def score(self, value: float, landing: Landing) -> Change | None:
        return Change(times=self.times) if self.times != 1 else None

    def on_event(self, event: ClimbEvent) -> Self:
        return self._grown(1) if causes_growth(event, self.each) else self

    def expected_after(self, tables: int) -> Self:
        return self._grown(AT_A_TABLE[self.each] * tables)

    def _grown(self, steps: float) -> Self:
        return replace(self, times=min(round(self.times + self.by * steps, 2), MOST_GROWN_TIMES))


class Patience(Effect, frozen=True):
    """Adds points to every card, and one more for each table with a new chain while a card fits."""

    adds: Points
    grown: bool = False  # at this table

    only_adds: ClassVar[bool] = True

    def score(self, value: float, landing: Landing) -> Change:
        return Change(adds=self.adds)

    def on_event(self, event: ClimbEvent) -> Self:
        match event:
            case Drew(held_back=True) if not self.grown:
                return replace(self, adds=self.adds + 1, grown=True)
            case TableEnded():
                return replace(self, grown=False)
        return self
