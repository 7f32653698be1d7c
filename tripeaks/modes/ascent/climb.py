"""A climb as a value. An action, which is a word, makes the next one.

at a fork    route-0, route-1
at a table   what `Table.act` takes, and "on" once it is over
in a camp    buy-N, buy-tool, sell-N, sell-tool-N, last-N, mend, renew, and "on"
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, reduce
from typing import Literal, NamedTuple

from tripeaks.modes.ascent import mountain
from tripeaks.modes.ascent.gear import (
    Gear,
    Kit,
    Storm,
    Tool,
    all_gear,
    all_tools,
    grades,
    handicap,
    kits,
)
from tripeaks.modes.ascent.mountain import STAGE, TABLES, Offers, Pitch, Route
from tripeaks.modes.ascent.table import Table
from tripeaks.rules.cards import LAST_DEAL
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import IllegalMove

ROPES, MOST_GEAR, MOST_TOOLS = 3, 5, 2
MENDING, RENEWING = 10, 2  # in provisions. Each renewal in a camp costs one more.


class Pay(NamedTuple):
    """The provisions that a table has earned."""

    stock: int
    route: int
    gear: int


@dataclass(frozen=True)
class Climb:
    """A climb at one moment. Make one with `Climb.start`. A save holds each field by its name."""

    seed: int
    grade: int
    storms: tuple[Storm, ...]
    ropes: int
    provisions: int = 0
    gear: tuple[Gear, ...] = ()  # at a table, these two are as they were at its deal
    tools: tuple[Tool, ...] = ()
    day: date | None = None  # set for a daily climb
    place: Literal["fork", "table", "camp", "summit", "fall"] = "fork"
    passed: int = 0  # tables
    falls: tuple[int, ...] = ()  # for each miss, the tables that had been passed
    total: int = 0  # the scores of those passed
    best_chain: int = 0
    pitch: Pitch | None = None
    actions: tuple[str, ...] = ()  # at this table
    offers: Offers | None = None
    renewals: int = 0
    free_pick: bool = False

    @classmethod
    def start(cls, seed: int, grade: int = 1, kit: Kit | None = None) -> Climb:
        kit = kit or kits()[0]
        gear, tools = (all_gear()[n] for n in kit.gear), (all_tools()[n] for n in kit.tools)
        ropes = max(1, ROPES + kit.ropes + handicap(grade, "ropes"))
        storms = mountain.storms_of(seed)
        return cls(seed, grade, storms, ropes, kit.provisions, tuple(gear), tuple(tools))._set_out()

    @property
    def over(self) -> bool:
        return self.place in ("summit", "fall")

    @property
    def won(self) -> bool:
        return self.place == "summit"

    @classmethod
    def daily(cls, day: date) -> Climb:
        """The same for everyone, with a kit of the day and one storm for all its stages."""
        dice = Dice("daily climb", day)
        climb = cls.start(1 + dice.below(LAST_DEAL), 1, dice.pick(kits()))
        return replace(climb, storms=climb.storms[:1] * len(climb.storms), day=day)

    def check(self) -> None:
        """Raise a ValueError if no actions could have led here, as in a save that was edited."""
        fits = len(self.gear) <= MOST_GEAR and len(self.tools) <= MOST_TOOLS
        sound = 0 <= self.passed < TABLES and 1 <= self.ropes <= ROPES and self.provisions >= 0
        known = 1 <= self.grade <= len(grades()) and len(self.storms) == TABLES // STAGE
        whole = (self.place == "camp") == bool(self.offers) and not self.over
        if not (fits and sound and known and whole and (self.place != "table" or self.table)):
            raise ValueError("its figures do not go together")

    @property
    def storm(self) -> Storm:
        """The one that this stage ends in."""
        return self.storms[min(self.passed, TABLES - 1) // STAGE]

    @property
    def tables_to_the_storm(self) -> int:
        return STAGE - 1 - self.passed % STAGE

    @property
    def routes(self) -> list[Route]:
        storm = None if self.tables_to_the_storm else self.storm
        return mountain.routes(self.seed, self.grade, self.passed, storm)

    @cached_property
    def table(self) -> Table:
        if not self.pitch:
            raise IllegalMove("no table is dealt")
        return reduce(Table.act, self.actions, Table.deal(self.pitch, self.gear, self.tools))

    @property
    def pay(self) -> Pay:
        table = self.table
        stock = len(table.position.stock)
        return Pay(stock, max(-stock, table.pitch.route.way.provisions), table.gear_pays())

    def price(self, thing: Gear | Tool) -> int:
        if self.free_pick and isinstance(thing, Gear):
            return 0
        discount = sum(piece.discount for piece in self.gear)
        return max(1, thing.price + handicap(self.grade, "prices") - discount)

    @property
    def renewal_price(self) -> int:
        return RENEWING + self.renewals

    def carries(self, piece: Gear) -> bool:
        return any(piece.name == carried.name for carried in self.gear)

    @property
    def can_spend(self) -> bool:
        """Is there anything in this camp that the provisions would pay for?"""
        assert self.offers
        gear = [piece for piece in self.offers.gear if piece and not self.carries(piece)]
        prices = [self.price(thing) for thing in (*gear, self.offers.tool) if thing]
        return self.allows("mend") or any(price <= self.provisions for price in prices)

    def allows(self, action: str) -> bool:
        try:
            return bool(self.act(action))
        except IllegalMove:
            return False

    def act(self, action: str) -> Climb:
        if self.place == "table" and action == "on" and self.table.over:
            return self._after_the_table()
        if self.place == "table":
            table, after = self.table.act(action), replace(self, actions=(*self.actions, action))
            vars(after)["table"] = table  # which spares it a replay
            return after
        if self.place == "fork" and action in [f"route-{n}" for n in range(len(self.routes))]:
            return self._take(int(action[-1]))
        if self.place == "camp" and (after := self._in_camp(action)).provisions >= 0:
            return after
        raise IllegalMove(f"{action[:40]!r} cannot be done here")

    def _set_out(self) -> Climb:
        fork = replace(self, place="fork", offers=None, renewals=0, free_pick=False)
        return fork if self.passed else fork._take(0)

    def _take(self, choice: int) -> Climb:
        name = self.seed, "deal", self.passed, choice, self.falls.count(self.passed)
        return replace(self, place="table", pitch=mountain.dealt(self.routes[choice], *name))

    def _after_the_table(self) -> Climb:
        table = self.table.grown("table") if self.table.reached else self.table
        chain, reward = table.position.longest_chain, table.pitch.route.way.reward
        after = replace(self, gear=table.gear, tools=table.tools, pitch=None, actions=())
        after = replace(after, best_chain=max(self.best_chain, chain))
        if not table.reached:
            after = replace(after, ropes=self.ropes - 1, falls=(*self.falls, self.passed))
            return after._set_out() if after.ropes else replace(after, place="fall")
        after = replace(after, passed=self.passed + 1, total=self.total + table.score)
        if after.passed == TABLES:
            return replace(after, place="summit")
        return replace(
            after,
            place="camp",
            provisions=self.provisions + sum(self.pay),
            ropes=min(ROPES, self.ropes + 1) if reward == "rope" else self.ropes,
            offers=mountain.offers(self.seed, self.passed, 0),
            free_pick=reward == "pick" or not self.passed,
        )

    def _in_camp(self, action: str) -> Climb:
        assert self.offers
        offers, gear, tools = self.offers, list(self.gear), list(self.tools)
        verb, _, last = action.rpartition("-")
        n = int(last) if last.isdecimal() else 0
        after = self
        if action == "on":
            return self._set_out()
        if action == "renew" and any((*offers.gear, offers.tool)):
            return self.renewed()
        if action == "mend" and self.ropes < ROPES:
            after, cost = replace(self, ropes=self.ropes + 1), MENDING
        elif action == "buy-tool" and offers.tool and len(tools) < MOST_TOOLS:
            tools.append(offers.tool)
            cost, offers = self.price(offers.tool), replace(offers, tool=None)
        elif verb == "buy" and last.isdecimal() and (piece := self._on_offer(n)):
            gear.append(piece)
            left = tuple(None if each is piece else each for each in offers.gear)
            offers, cost = replace(offers, gear=left), self.price(piece)
            after = replace(self, free_pick=False)
        elif verb == "sell" and n < len(gear):
            cost = -resale(gear.pop(n))
        elif verb == "sell-tool" and n < len(tools):
            cost = -resale(tools.pop(n))
        elif verb == "last" and n < len(gear) - 1:
            gear, cost = [*gear[:n], *gear[n + 1 :], gear[n]], 0
        else:
            raise IllegalMove(f"{action[:40]!r} cannot be done in this camp")
        after = replace(after, gear=tuple(gear), tools=tuple(tools), offers=offers)
        return replace(after, provisions=self.provisions - cost)

    def _on_offer(self, place: int) -> Gear | None:
        piece = dict(enumerate(self.offers.gear if self.offers else ())).get(place)
        return piece if piece and len(self.gear) < MOST_GEAR and not self.carries(piece) else None

    def renewed(self) -> Climb:
        """With new offers in the places that are not sold."""
        assert self.offers
        old, new = self.offers, mountain.offers(self.seed, self.passed - 1, self.renewals + 1)
        gear = tuple(was and now for was, now in zip(old.gear, new.gear, strict=True))
        return replace(
            self,
            offers=Offers(gear, old.tool and new.tool),
            renewals=self.renewals + 1,
            provisions=self.provisions - self.renewal_price,
        )


def resale(thing: Gear | Tool) -> int:
    return max(1, thing.price // 3)
