"""Buying and selling in a camp."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from tripeaks.modes.ascent.actions import (
    Buy,
    BuyChange,
    BuyTool,
    ClimbAction,
    Mend,
    MoveGear,
    Purchase,
    Renew,
    Sell,
    SellTool,
)
from tripeaks.modes.ascent.belongings import ROPES, Belongings
from tripeaks.modes.ascent.effects.base import Bought
from tripeaks.modes.ascent.gear import (
    MOST_TOOLS,
    DeckChange,
    Gear,
    Thing,
    Tool,
    handicap,
)
from tripeaks.modes.ascent.offers import Offers, Ware, offers, traders_offers
from tripeaks.modes.ascent.table import all_but, reordered
from tripeaks.rules.position import IllegalMove

MENDING, MENDING_RISE = 10, 15  # in provisions, for a climb's first rope and more for each next
RENEWING, RENEWING_RISE = 3, 3  # likewise, for a camp's new offers
LOWEST_PRICE = 1
RESALE_DIVISOR = 3  # a thing sells for a third of its price


@dataclass(frozen=True, kw_only=True)
class Trading(Belongings):
    """The part of a `Climb` that a camp needs: the belongings, and how far up the offers are."""

    seed: int
    grade: int
    passed: int = 0  # how many tables
    falls: tuple[int, ...] = ()  # for each miss, the tables that had been passed
    offers: Offers | None = None  # set in a camp
    at_a_trader: bool = False  # whose stall is a camp with other offers, before the usual one
    renewals: int = 0  # how often this camp's offers have been renewed
    mended: int = 0  # how many ropes have been paid for

    @property
    def misses(self) -> int:
        """How often the table at this step has been missed."""
        return self.falls.count(self.passed)

    def price(self, thing: Ware) -> int:
        """Return what an offer costs in this camp."""
        if self.free_picks and isinstance(thing, Gear):
            return 0
        asked = thing.price + handicap(self.grade, "prices")
        return max(LOWEST_PRICE, price_with(filter(None, [*self.gear, self.kit]), asked))

    @property
    def renewal_price(self) -> int:
        return RENEWING + RENEWING_RISE * self.renewals

    @property
    def mending_price(self) -> int:
        return MENDING + MENDING_RISE * self.mended

    @property
    def shelf(self) -> dict[Purchase, Ware | None]:
        """What each place of the offers holds for this player: of a carried piece, its upgrade."""
        assert self.offers
        shelf = self.offers.places
        for purchase, ware in shelf.items():
            if isinstance(ware, Gear) and (carried := self.carried(ware)):
                shelf[purchase] = carried.upgraded() if carried.can_be_upgraded else None
        return shelf

    def _trade(self, action: ClimbAction) -> Self:
        """Make an action of a camp or at a trader, or raise `IllegalMove`."""
        gear, tools = self.gear, self.tools
        match action:
            case Buy() if isinstance(piece := self.shelf.get(action), Gear):
                picks = max(0, self.free_picks - 1)
                return replace(self.with_gear(piece)._pay_for(action, piece), free_picks=picks)
            case BuyTool() if isinstance(tool := self.shelf.get(action), Tool):
                if len(tools) < MOST_TOOLS:
                    return replace(self._pay_for(action, tool), tools=(*tools, tool))
            case BuyChange(index, cards):
                change = self.shelf.get(place := BuyChange(index))
                if isinstance(change, DeckChange):
                    return self._pay_for(place, change).with_change(change, cards)
            case Sell(index) if 0 <= index < len(gear):
                return replace(self, gear=all_but(gear, index)).spend(-resale(gear[index]))
            case SellTool(index) if 0 <= index < len(tools):
                return replace(self, tools=all_but(tools, index)).spend(-resale(tools[index]))
            case MoveGear():
                return replace(self, gear=reordered(gear, action))
            case Mend() if self.ropes < ROPES:
                after = replace(self, ropes=self.ropes + 1, mended=self.mended + 1)
                return after.spend(self.mending_price)
            case Renew():
                after = replace(self, offers=self._offers(self.renewals + 1))
                return replace(after, renewals=self.renewals + 1).spend(self.renewal_price)
        raise IllegalMove(f"{action} cannot be done in this camp")

    def _offers(self, renewals: int) -> Offers:
        if self.at_a_trader:
            return traders_offers(self.seed, self.passed, renewals, self.gear)
        return offers(
            self.seed,
            self.passed,
            self.misses,
            renewals,
            self.gear,
            rare=self.rare_offer and not renewals,
        )

    def _pay_for(self, place: Purchase, ware: Ware) -> Self:
        assert self.offers
        price = self.price(ware)
        gear = tuple(piece.on_event(Bought()) for piece in self.gear) if price else self.gear
        return replace(self, offers=self.offers.without(place), gear=gear).spend(price)


def price_with(things: Iterable[Thing], price: int) -> int:
    """Fold the effects of some things over a price."""
    for thing in things:
        for effect in thing.effects:
            price = effect.price(price)
    return price


def resale(thing: Gear | Tool) -> int:
    """Return the provisions that a thing sells for."""
    return max(LOWEST_PRICE, thing.price // RESALE_DIVISOR)
