"""Effects on a card's score."""

from typing import Annotated, ClassVar

from msgspec import Meta

from tripeaks.modes.ascent.effects.base import Effect
from tripeaks.rules.landing import CONDITIONS, COUNTS, Landing, check_condition, check_count
from tripeaks.rules.position import Position
from tripeaks.rules.scoring import Change
from tripeaks.rules.shape import DOWN

MOST_POINTS, MOST_TIMES = 1_000_000, 10_000

Points = Annotated[int, Meta(ge=1, le=MOST_POINTS)]
Times = Annotated[float, Meta(ge=0, le=MOST_TIMES)]
Percent = Annotated[int, Meta(ge=1, le=1000)]


class Add(Effect, frozen=True):
    """Adds points to each card that meets a condition."""

    adds: Points
    when: str = "always"

    only_adds: ClassVar[bool] = True

    def __post_init__(self) -> None:
        check_condition(self.when)

    @property
    def condition(self) -> str:
        return self.when

    def score(self, value: float, landing: Landing) -> Change | None:
        return Change(adds=self.adds) if CONDITIONS[self.when](landing) else None


class Multiply(Effect, frozen=True):
    """Multiplies the score of each card that meets a condition."""

    times: Times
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


class AddPer(Effect, frozen=True):
    """Adds points to a card for each of something, such as each bridge in its chain."""

    adds: Points
    per: str

    only_adds: ClassVar[bool] = True

    def __post_init__(self) -> None:
        check_count(self.per)

    @property
    def condition(self) -> str:
        return self.per

    def score(self, value: float, landing: Landing) -> Change | None:
        count = COUNTS[self.per](landing)
        return Change(adds=self.adds * count) if count else None


class MultiplyPer(Effect, frozen=True):
    """Raises a card's score by a percentage for each of something. Two of 50% make ×2."""

    percent: Percent
    per: str

    multiplies: ClassVar[bool] = True

    def __post_init__(self) -> None:
        check_count(self.per)

    @property
    def condition(self) -> str:
        return self.per

    def score(self, value: float, landing: Landing) -> Change | None:
        count = COUNTS[self.per](landing)
        return Change(times=raised_by(self.percent * count)) if count else None


class ByRow(Effect, frozen=True):
    """Multiplies a card's score by the figure for its row, counted from the bottom."""

    times: Annotated[tuple[Times, ...], Meta(min_length=DOWN)]

    multiplies: ClassVar[bool] = True

    def score(self, value: float, landing: Landing) -> Change:
        return Change(times=self.times[landing.row])


class Stretch(Effect, frozen=True):
    """Makes the chain longer after each card that meets a condition."""

    length: Annotated[int, Meta(ge=1, le=100)]
    when: str = "always"

    def __post_init__(self) -> None:
        check_condition(self.when)

    def score(self, value: float, landing: Landing) -> Change | None:
        return Change(lengthens=self.length) if CONDITIONS[self.when](landing) else None


def raised_by(percent: int) -> float:
    """Return what a rise by a percentage multiplies by."""
    return (100 + percent) / 100
