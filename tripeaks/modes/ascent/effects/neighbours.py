"""Effects that look at the rest of the pack."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from tripeaks.modes.ascent.effects.base import Effect, Place
from tripeaks.modes.ascent.effects.points import Add, Multiply, Percent, raised_by
from tripeaks.rules.landing import CONDITIONS, Landing, check_condition
from tripeaks.rules.scoring import Bonus, Change, Scorer


@dataclass(frozen=True)
class OnlyIf:
    """Lets a scorer act only on a card that meets a condition."""

    when: str
    scorer: Scorer

    def score(self, value: float, landing: Landing) -> Change | None:
        return self.scorer.score(value, landing) if CONDITIONS[self.when](landing) else None


class Repeat(Effect, frozen=True):
    """Has other pieces act on a card's score again. It passes over any repeat, so none can loop."""

    whom: Literal["left", "right", "all-to-the-left"]
    when: str = "always"

    repeats: ClassVar[bool] = True

    def __post_init__(self) -> None:
        check_condition(self.when)

    @property
    def condition(self) -> str:
        return self.when

    def bonuses(self, source: str, place: Place) -> list[Bonus]:
        here, pieces = place.number, range(len(place.effects))
        others = {
            "left": pieces[:here][-1:],
            "right": pieces[here + 1 :][:1],
            "all-to-the-left": pieces[:here],
        }
        return [
            Bonus(source, OnlyIf(self.when, bonus.scorer))
            for number in others[self.whom]
            for effect in place.effects[number]
            if not effect.repeats
            for bonus in effect.bonuses(source, place._replace(number=number))
        ]

    def is_of_use(self, carried: Sequence[Effect], tables: int) -> bool:
        return any(effect.only_adds or effect.multiplies for effect in carried)


class AddPrices(Effect, frozen=True):
    """Adds a percentage of its two neighbours' prices to every card."""

    percent: Percent

    only_adds: ClassVar[bool] = True

    def bonuses(self, source: str, place: Place) -> list[Bonus]:
        prices = [it for number, it in enumerate(place.prices) if abs(number - place.number) == 1]
        adds = sum(prices) * self.percent // 100
        return [Bonus(source, Add(adds))] if adds else []


class MultiplyPerEmptyHook(Effect, frozen=True):
    """Raises every card's score by a percentage for each hook that is empty."""

    percent: Percent

    multiplies: ClassVar[bool] = True

    def bonuses(self, source: str, place: Place) -> list[Bonus]:
        times = raised_by(self.percent * place.empty_hooks)
        return [Bonus(source, Multiply(times))] if place.empty_hooks else []
