"""Buying and selling in a camp."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from tripeaks.modes.ascent.actions import (
    Buy,
    BuyChange,
    BuyTool,
    ClimbAction,
    Mend,
    MoveGear,
    Renew,
    Sell,
    SellTool,
)
from tripeaks.modes.ascent.belongings import ROPES, Belongings
from tripeaks.modes.ascent.gear import (
    MOST_GEAR,
    MOST_TOOLS,
    DeckChange,
    Gear,
    Tool,
    handicap,
)
from tripeaks.modes.ascent.offers import Offers, Ware, offers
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
        return max(LOWEST_PRICE, price_with(self.gear, asked))

    @property
    def renewal_price(self) -> int:
        return RENEWING + RENEWING_RISE * self.renewals

    @property
    def mending_price(self) -> int:
        return MENDING + MENDING_RISE * self.mended

    def _trade(self, action: ClimbAction) -> Self:
        """Make an action of a camp, even one that takes the provisions below zero."""
        assert self.offers
        offers, gear, tools = self.offers, self.gear, self.tools
        match action:
            case Buy(index) if piece := self._piece_to_buy(index):
                picks = max(0, self.free_picks - 1)
                return replace(self._pay_for(piece), gear=(*gear, piece), free_picks=picks)
            case BuyTool() if offers.tool and len(tools) < MOST_TOOLS:
                return replace(self._pay_for(offers.tool), tools=(*tools, offers.tool))
            case BuyChange(index, cards) if change := offers.unsold.get(BuyChange(index)):
                assert isinstance(change, DeckChange)
                if (deck := self.deck.after(change, cards)) != self.deck:
                    return replace(self._pay_for(change), deck=deck)
            case Sell(index) if 0 <= index < len(gear):
                return replace(self, gear=all_but(gear, index))._spend(-resale(gear[index]))
            case SellTool(index) if 0 <= index < len(tools):
                return replace(self, tools=all_but(tools, index))._spend(-resale(tools[index]))
            case MoveGear():
                return replace(self, gear=reordered(gear, action))
            case Mend() if self.ropes < ROPES:
                after = replace(self, ropes=self.ropes + 1, mended=self.mended + 1)
                return after._spend(self.mending_price)
            case Renew():
                after = replace(self, offers=self._offers(self.renewals + 1))
                return replace(after, renewals=self.renewals + 1)._spend(self.renewal_price)
        raise IllegalMove(f"{action} cannot be done in this camp")

    def _offers(self, renewals: int) -> Offers:
        return offers(self.seed, self.passed, self.misses, renewals, self.gear)

    def _pay_for(self, ware: Ware) -> Self:
        assert self.offers
        return replace(self, offers=self.offers.without(ware))._spend(self.price(ware))

    def _spend(self, provisions: int) -> Self:
        return replace(self, provisions=self.provisions - provisions)

    def _piece_to_buy(self, index: int) -> Gear | None:
        """Return that offer, unless it is sold, carried already, or too much for the pack."""
        assert self.offers
        if not 0 <= index < len(self.offers.gear) or len(self.gear) == MOST_GEAR:
            return None
        piece = self.offers.gear[index]
        return piece if piece and not self.carries(piece) else None


def price_with(gear: tuple[Gear, ...], price: int) -> int:
    """Fold the effects of some gear over a price."""
    for piece in gear:
        for effect in piece.effects:
            price = effect.price(price)
    return price


def resale(thing: Gear | Tool) -> int:
    """Return the provisions that a thing sells for."""
    return max(LOWEST_PRICE, thing.price // RESALE_DIVISOR)
