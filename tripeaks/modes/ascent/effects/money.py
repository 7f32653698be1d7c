"""Effects on what a table pays and what a camp asks, and those that score by provisions."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from tripeaks.modes.ascent.effects.base import Effect, Place
from tripeaks.modes.ascent.effects.points import Add, Multiply, Percent, raised_by
from tripeaks.rules.landing import CONDITIONS, Landing, check_condition
from tripeaks.rules.position import Position
from tripeaks.rules.scoring import Bonus, Change

TABLES_TO_PAY_BACK = 4  # with fewer to come, a piece that saves provisions would not earn its price

Provisions = Annotated[int, Meta(ge=1, le=100)]


class Earn(Effect, frozen=True):
    """Pays for a passed table, for each bridge, or for each card of the longest chain."""

    pays: Provisions
    each: Literal["table", "bridge", "chain"]

    def pay(self, provisions: int, position: Position, held: int) -> int:
        counts = {"table": 1, "bridge": position.bridged, "chain": position.longest_chain}
        return provisions + self.pays * counts[self.each]

    def is_of_use(self, carried: Sequence[Effect], tables: int) -> bool:
        return tables >= TABLES_TO_PAY_BACK


class EarnPerCard(Effect, frozen=True):
    """Pays for each card that meets a condition, if its table is passed."""

    pays: Provisions
    when: str = "always"

    def __post_init__(self) -> None:
        check_condition(self.when)

    def score(self, value: float, landing: Landing) -> Change | None:
        return Change(pays=self.pays) if CONDITIONS[self.when](landing) else None

    def is_of_use(self, carried: Sequence[Effect], tables: int) -> bool:
        return tables >= TABLES_TO_PAY_BACK


class Interest(Effect, frozen=True):
    """Pays one for every so many provisions that are held, up to a limit."""

    every: Provisions
    most: Provisions

    def pay(self, provisions: int, position: Position, held: int) -> int:
        return provisions + min(held // self.every, self.most)

    def is_of_use(self, carried: Sequence[Effect], tables: int) -> bool:
        return tables >= TABLES_TO_PAY_BACK


class Toll(Effect, frozen=True):
    """Takes provisions off each table's pay."""

    toll: Provisions

    def pay(self, provisions: int, position: Position, held: int) -> int:
        return provisions - self.toll


class AddPerProvision(Effect, frozen=True):
    """Adds points to every card for every so many provisions that are held."""

    adds: Provisions
    every: Provisions

    only_adds: ClassVar[bool] = True

    def bonuses(self, source: str, place: Place) -> list[Bonus]:
        adds = self.adds * (place.provisions // self.every)
        return [Bonus(source, Add(adds))] if adds else []


class MultiplyPerProvision(Effect, frozen=True):
    """Raises every card's score by a percentage for each provision that is held."""

    percent: Percent

    multiplies: ClassVar[bool] = True

    def bonuses(self, source: str, place: Place) -> list[Bonus]:
        times = raised_by(self.percent * place.provisions)
        return [Bonus(source, Multiply(times))] if place.provisions else []


class Discount(Effect, frozen=True):
    """Takes provisions off the price of each offer."""

    discount: Provisions

    def price(self, price: int) -> int:
        return price - self.discount

    def is_of_use(self, carried: Sequence[Effect], tables: int) -> bool:
        return tables >= TABLES_TO_PAY_BACK
