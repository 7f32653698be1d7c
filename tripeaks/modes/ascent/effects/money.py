"""Effects on what a table pays, and on what a camp asks."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from tripeaks.modes.ascent.effects.base import Effect
from tripeaks.rules.position import Position

TABLES_TO_PAY_BACK = 4  # with fewer to come, a piece that saves provisions would not earn its price

Provisions = Annotated[int, Meta(ge=1, le=100)]


class Earn(Effect, frozen=True):
    """Pays for a passed table, for each bridge, or for each card of the longest chain."""

    pays: Provisions
    each: Literal["table", "bridge", "chain"]

    def pay(self, provisions: int, position: Position) -> int:
        counts = {"table": 1, "bridge": position.bridged, "chain": position.longest_chain}
        return provisions + self.pays * counts[self.each]

    def is_of_use(self, carried: Sequence[Effect], tables: int) -> bool:
        return tables >= TABLES_TO_PAY_BACK


class Discount(Effect, frozen=True):
    """Takes provisions off the price of each offer."""

    discount: Provisions

    def price(self, price: int) -> int:
        return price - self.discount

    def is_of_use(self, carried: Sequence[Effect], tables: int) -> bool:
        return tables >= TABLES_TO_PAY_BACK
