"""Effects on what a table pays, and on what a camp asks."""

from typing import Annotated, Literal

from msgspec import Meta

from tripeaks.modes.ascent.effects.base import Effect
from tripeaks.rules.position import Position

Provisions = Annotated[int, Meta(ge=1, le=100)]


class Earn(Effect, frozen=True):
    """Pays for a passed table, for each wild left, or for each card of the longest chain."""

    pays: Provisions
    each: Literal["table", "wild", "chain"]

    def pay(self, provisions: int, position: Position) -> int:
        counts = {"table": 1, "wild": position.wilds, "chain": position.longest_chain}
        return provisions + self.pays * counts[self.each]


class Discount(Effect, frozen=True):
    """Takes provisions off the price of each offer."""

    discount: Provisions

    def price(self, price: int) -> int:
        return price - self.discount
