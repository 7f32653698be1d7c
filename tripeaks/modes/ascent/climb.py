"""A whole climb as a value. `Climb.act` takes an action, and returns the next climb."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache
from typing import Annotated, Literal

from msgspec import Meta

from tripeaks.modes.ascent import dealing, mountain
from tripeaks.modes.ascent.actions import (
    Choose,
    ClimbAction,
    EndTable,
    GoOn,
    Mend,
    MoveGear,
    TableAction,
    TakeRoute,
    UseTool,
)
from tripeaks.modes.ascent.belongings import MOST_NEXT_STOCK, ROPES
from tripeaks.modes.ascent.codes import Code, every_kit, number_of
from tripeaks.modes.ascent.dealing import Pitch
from tripeaks.modes.ascent.deck import ClimbDeck, deck_of
from tripeaks.modes.ascent.encounters import Encounter, Option, encounter_at
from tripeaks.modes.ascent.gear import (
    MOST_GEAR,
    MOST_TOOLS,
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
from tripeaks.modes.ascent.mountain import TABLES, Route, scaled
from tripeaks.modes.ascent.pay import Pay, pay_for
from tripeaks.modes.ascent.record import NO_RECORD, Record
from tripeaks.modes.ascent.table import Baggage, Table, reordered
from tripeaks.modes.ascent.trading import Trading
from tripeaks.modes.ascent.trails import STAGE, lanes_to
from tripeaks.rules.cards import LAST_DEAL, Card
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import IllegalMove

FOR_THE_SKY = 20  # the provisions that stand in for the last table's pay
HIGHEST = 96  # tables that a save may hold as passed, where a target has over sixty digits

Phase = Literal["fork", "table", "event", "camp", "summit", "fall"]


@dataclass(frozen=True, kw_only=True)
class Climb(Trading):
    """A climb at one moment. Make one with `Climb.start`. A save holds each field by its name."""

    storms: tuple[Storm, ...]
    code: str = ""  # a climb that release 2.0 began has none
    target_share: Annotated[int, Meta(ge=1, le=100)] = 100  # in percent: less only for such a one
    day: date | None = None  # set for a daily climb
    phase: Phase = "fork"
    total: int = 0  # the scores of those passed
    best_chain: int = 0
    record: Record = NO_RECORD
    pitch: Pitch | None = None  # set at a table
    actions: tuple[TableAction, ...] = ()  # those made at this table
    lane: int = 0  # on the map, of the last table that was passed
    encounter: Encounter | None = None  # set at an event or a rest

    @classmethod
    def start(cls, seed: int, grade: int = 1, kit: Kit | None = None) -> Climb:
        """Return a new climb, with its first table dealt."""
        return cls.of(Code(seed, grade, number_of(kit) if kit else 0))

    @classmethod
    def daily(cls, day: date) -> Climb:
        """Return a day's climb, which has a kit of the day and one storm for all its stages."""
        dice = Dice("daily climb", day)
        code = Code(1 + dice.below(LAST_DEAL), 1, dice.below(len(kits())), one_storm=True)
        return replace(cls.of(code), day=day)

    @classmethod
    def of(cls, code: Code) -> Climb:
        """Return the climb that a code gives, with its first table dealt."""
        kit, storms = every_kit()[code.kit], mountain.storms_of(code.seed)
        return cls(
            code=str(code),
            seed=code.seed,
            grade=code.grade,
            storms=storms[:1] * len(storms) if code.one_storm else storms,
            kit=kit,
            ropes=max(1, ROPES + kit.ropes + handicap(code.grade, "ropes")),
            provisions=kit.provisions,
            gear=tuple(all_gear()[name] for name in kit.gear),
            tools=tuple(all_tools()[name] for name in kit.tools),
            deck=deck_of(kit),
            free_picks=1,
        )._take_route(0)

    @property
    def over(self) -> bool:
        """Is the climb at an end? From the summit, it may still go on into the sky."""
        return self.phase in ("summit", "fall")

    @property
    def won(self) -> bool:
        """Has it reached the summit, whatever has come since?"""
        return self.passed >= TABLES

    def check(self) -> None:
        """Raise a ValueError unless a save could hold this climb, which an edited one may not."""
        if not (
            len(self.gear) <= MOST_GEAR
            and len(self.tools) <= MOST_TOOLS
            and len(self.storms) == TABLES // STAGE
            and 0 <= self.passed <= HIGHEST
            and (self.phase != "summit" or self.passed == TABLES)
            and 1 <= self.ropes <= ROPES
            and 1 <= self.grade <= len(grades())
            and min(self.provisions, self.mended, self.free_picks) >= 0
            and self.phase != "fall"
            and not self.actions
            and (self.phase == "camp") == (self.offers is not None)
            and abs(self.next_stock) <= MOST_NEXT_STOCK
            and self.next_target > -100
            and (self.phase == "event") == (self.encounter is not None)
            and (self.phase == "table") == (self.pitch is not None)
        ):
            raise ValueError("its figures do not go together")
        self.deck.check()
        if self.pitch:
            self.pitch.check()
            Table.deal(self.pitch, self.gear, self.tools)  # raises if it cannot be dealt

    @property
    def storm(self) -> Storm:
        """The storm that this stage ends in."""
        stage = self.passed // STAGE
        return mountain.storm_in_the_sky(self.seed, stage) if self.won else self.storms[stage]

    @property
    def tables_to_the_storm(self) -> int:
        """How many calm tables come before this stage's storm."""
        return STAGE - 1 - self.passed % STAGE

    @property
    def at_the_last_step(self) -> bool:
        return self.passed == TABLES - 1

    @property
    def routes(self) -> list[Route]:
        """The routes to the next table."""
        storm = None if self.tables_to_the_storm else self.storm
        lanes = lanes_to(self.passed, self.lane)
        percent = (100 + self.next_target) * (100 + (self.kit.targets if self.kit else 0))
        percent = percent * self.target_share // 100**2
        routes = (mountain.route(self.seed, self.grade, self.passed, it, storm) for it in lanes)
        return [
            replace(
                it,
                target=scaled(it.target, percent),
                stock=it.stock + self.next_stock,
            )
            for it in routes
        ]

    @property
    def options(self) -> tuple[Option, ...]:
        """What can be done at an event, besides walking on."""
        return self.encounter.options if self.encounter else ()

    @cached_property
    def table(self) -> Table:
        """The table as it stands now."""
        if not self.pitch:
            raise IllegalMove("no table is dealt")
        return table_after(self.actions, self.pitch, self.gear, self.tools, self.baggage)

    @property
    def pack(self) -> Climb | Table:
        """What holds the `gear` and the `tools` as they are now."""
        return self.table if self.pitch else self

    @property
    def pay(self) -> Pay:
        """What the table earns if it ends now. The one below the summit earns nothing."""
        return Pay() if self.at_the_last_step else pay_for(self.table, ROPES - self.ropes)

    @property
    def broken(self) -> list[Card]:
        """The cards that lose their marks when this table ends."""
        marks = ((card, self.deck.mark_on(card)) for card, _ in self.table.scored)
        deal = self.table.pitch.number
        return [
            card
            for card, mark in marks
            if mark and any(effect.breaks(Dice("break", deal, card)) for effect in mark.effects)
        ]

    @property
    def can_spend(self) -> bool:
        """Is there anything in this camp that the provisions would pay for?"""
        assert self.offers
        prices = map(self.price, filter(None, self.shelf.values()))
        return self.allows(Mend()) or any(price <= self.provisions for price in prices)

    def allows(self, action: ClimbAction) -> bool:
        """Can an action be made now?"""
        try:
            self.act(action)
        except IllegalMove:
            return False
        return True

    def act(self, action: ClimbAction) -> Climb:
        """Return the climb after an action, or raise `IllegalMove`."""
        match self.phase, action:
            case "fork", TakeRoute(index) if 0 <= index < len(self.routes):
                return self._take_route(index)
            case "fork" | "event", MoveGear() as order:
                return replace(self, gear=reordered(self.gear, order))
            case "table", GoOn() if self.table.over:
                return self._after_the_table()
            case "table", (Card() | str() | UseTool() | MoveGear() | EndTable()) as move:
                actions = *self.actions, move
                # This raises if the move is illegal.
                table_after(actions, self.table.pitch, self.gear, self.tools, self.baggage)
                return replace(self, actions=actions)
            case "event", Choose(index) as choice if 0 <= index < len(self.options):
                return (
                    self.options[index]
                    .taken(self, choice, Dice(self.seed, "event", self.passed))
                    ._camp()
                )
            case "event", GoOn():
                return self._camp()
            case "summit", GoOn():
                return replace(self.spend(-FOR_THE_SKY), free_picks=1, rare_offer=True)._camp()
            case "camp", GoOn():
                return self._camp() if self.at_a_trader else self._set_out()
            case "camp", _:
                return self._trade(action)
        raise IllegalMove(f"{action} cannot be done here")

    # From table to table.

    def _set_out(self) -> Climb:
        """Go to the next fork. The first table has only one route, so it is dealt at once."""
        fork = replace(self, phase="fork", offers=None, renewals=0, free_picks=0, rare_offer=False)
        return fork if self.passed else fork._take_route(0)

    def pitch_on(self, route: Route) -> Pitch:
        """Deal one of the routes. That takes a search, but only the first time."""
        return dealing.dealt(route, self.passed, self.seed, route.lane, self.misses)

    def _take_route(self, index: int) -> Climb:
        return replace(self, phase="table", pitch=self.pitch_on(self.routes[index]))

    def _after_the_table(self) -> Climb:
        table, pay = self.table, self.pay
        after = replace(
            self,
            ropes=self.ropes + pay.ropes,
            provisions=self.provisions + pay.provisions,
            gear=table.gear_afterwards(),
            tools=table.tools + pay.tools,
            deck=self._deck_afterwards(),
            record=self.record.after(table),
            best_chain=max(self.best_chain, table.position.longest_chain),
            free_picks=self.free_picks + pay.picks,
            rare_offer=self.rare_offer or pay.rare,
            pitch=None,
            actions=(),
        )
        if table.reached:
            after = replace(after, passed=self.passed + 1, total=self.total + table.score)
            return after._stop_after(table.pitch.route)
        if table.missed:
            after = replace(after, ropes=self.ropes - 1, falls=(*self.falls, self.passed))
            return after._camp() if after.ropes else replace(after, phase="fall")
        again = dealing.dealt_again(table.pitch, self.passed, self.seed)
        return replace(after, pitch=replace(again, carried=table.score))

    def _deck_afterwards(self) -> ClimbDeck:
        deck = self.deck.without_marks(self.broken)
        for card, mark in self.pay.marks:
            deck = deck.after(mark, [card])
        return deck

    def _stop_after(self, route: Route) -> Climb:
        """Go on from a table that has been passed, to whatever the map has next."""
        after = replace(self, lane=route.lane, next_target=0, next_stock=0)
        if self.passed == TABLES:
            return replace(after, phase="summit")
        if route.stop in ("event", "rest"):
            return replace(
                after, phase="event", encounter=encounter_at(self.seed, self.passed, route)
            )
        return after._camp(at_a_trader=route.stop == "trader")

    def _camp(self, *, at_a_trader: bool = False) -> Climb:
        camp = replace(self, phase="camp", at_a_trader=at_a_trader, encounter=None, renewals=0)
        return replace(camp, offers=camp._offers(0))


@lru_cache(32)
def table_after(
    actions: tuple[TableAction, ...],
    pitch: Pitch,
    gear: tuple[Gear, ...],
    tools: tuple[Tool, ...],
    baggage: Baggage,
) -> Table:
    """Deal a table and make some actions. In play, the cache has all but the last of them."""
    if not actions:
        return Table.deal(pitch, gear, tools, baggage)
    return table_after(actions[:-1], pitch, gear, tools, baggage).act(actions[-1])
