"""All that a climb's seed decides: its routes, storms, deals and offers.

Nothing here is given the player's score, ropes or record, so nothing can be rigged. The offers
know the gear, only so as to leave out what would be of no use with it.
"""

import random
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from tripeaks.modes.ascent.gear import (
    FOLDER,
    Gear,
    Storm,
    Tool,
    all_gear,
    all_tools,
    handicap,
    storms,
)
from tripeaks.modes.ascent.standing import Standing
from tripeaks.rules.cards import LAST_DEAL, Card, shuffled
from tripeaks.rules.content import load
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import Position
from tripeaks.rules.rules import FULL_HAND, ICE_CHAIN, Rules
from tripeaks.rules.shape import Shape, shape_named, slots_in
from tripeaks.solver.steps import finish, spell_out
from tripeaks.solver.sweep import sweep
from tripeaks.solver.winnable import SHORT_NUMBERS, SWEEP_WIDTH

TABLES, STAGE = 12, 4  # each stage ends in a storm
GEAR_ON_OFFER = 3
TARGET_STEP = 5  # a target is rounded down to a multiple of this
STOCK_LOST = 2  # each time that a route is dealt again after a clear
FINDABLE_STOCK = 11  # with fewer cards, a deal that can be cleared may take too long to find
PRIZE_PROVISIONS = (3, 4, 5)  # on up to three peaks, where a tool may take the place of the first


@dataclass(frozen=True)
class Way:
    """A kind of route: how many special cards it has, and what it asks and pays."""

    title: str
    ice: int = 0
    locks: int = 0
    supplies: int = 0
    target: int = 100  # in percent
    provisions: int = 0  # on top of the usual
    reward: Literal["", "pick", "rope"] = ""  # a free pick in the camp, or a rope


@dataclass(frozen=True)
class Terrain:
    """What a shape is dealt with, so that all are about as hard to pass and to clear."""

    stock: int
    target: int  # in percent


@dataclass(frozen=True)
class Mountain:
    """What mountain.json holds."""

    targets: tuple[int, ...]
    shapes: dict[str, Terrain]  # the first table has the first
    easy: tuple[Way, ...]
    hard: tuple[Way, ...]
    last: tuple[Way, ...]  # no camp follows these, so they have no reward


@dataclass(frozen=True)
class Route:
    """All that is shown of a table before it is chosen."""

    way: Way
    shape: str
    stock: int  # before gear changes it
    target: int
    ice: int
    storm: Storm | None = None


@dataclass(frozen=True)
class Prize:
    """What taking the card at the top of a peak wins: provisions, or else a tool."""

    slot: int
    provisions: int = 0
    tool: Tool | None = None


@dataclass(frozen=True)
class Pitch:
    """A route that has been dealt."""

    route: Route
    number: int  # the deal's
    ice: tuple[int, ...] = ()
    supplies: tuple[int, ...] = ()
    locks: tuple[tuple[int, int], ...] = ()
    prizes: tuple[Prize, ...] = ()
    carried: int = 0  # the score of the deals before it, which were cleared short of the target
    standing: Standing | None = None  # where play starts, if that is not the deal

    def check(self) -> None:
        """Raise a ValueError if an edited save has given it a prize or a score that cannot be."""
        slots = range(len(shape_named(self.route.shape).slots))
        sound = all(prize.slot in slots and prize.provisions >= 0 for prize in self.prizes)
        if not sound or self.carried < 0 or self.route.target < 0:
            raise ValueError("its table's figures do not go together")


@dataclass(frozen=True)
class Offers:
    """What a camp has for sale. What has been sold is None."""

    gear: tuple[Gear | None, ...]
    tool: Tool | None


@cache
def mountain() -> Mountain:
    return load(FOLDER / "mountain.json", Mountain)


def short_seed() -> int:
    """Pick a seed that is short enough to tell to a friend."""
    return random.choice(SHORT_NUMBERS)


def storms_of(seed: int) -> tuple[Storm, ...]:
    """Pick a different storm for each stage."""
    return tuple(Dice(seed, "storms").shuffled(storms())[: TABLES // STAGE])


def routes(seed: int, grade: int, step: int, storm: Storm | None) -> list[Route]:
    """List the routes to a table: one to the first, and an easier and a harder to the others."""
    data, dice = mountain(), Dice(seed, "routes", step)
    ways = [dice.pick(data.easy), dice.pick(data.hard)] if step else [data.easy[0]]
    if step == TABLES - 1:
        ways = list(data.last)
    shapes = dice.shuffled(list(data.shapes)) if step else list(data.shapes)
    target = data.targets[step] * (100 + handicap(grade, "targets")) // 100
    if storm:
        target = target * storm.ease * (100 + handicap(grade, "storms")) // 100**2

    def route(way: Way, name: str) -> Route:
        terrain = data.shapes[name]
        stock, ice = terrain.stock + handicap(grade, "stock"), way.ice + handicap(grade, "ice")
        points = target * way.target * terrain.target // 100**2
        return Route(way, name, stock, points - points % TARGET_STEP, ice, storm)

    return [route(way, name) for way, name in zip(ways, shapes, strict=False)]


@lru_cache(64)
def dealt(route: Route, step: int, *name: object) -> Pitch:
    """Find a deal that has a win under the plain rules, and add special cards that it gets past.

    The win draws the stock in order, which a hand can always do. Gear or a storm that changes
    the rules may take that win away.
    """
    dice, shape = Dice(step, *name), shape_named(route.shape)
    trail = None
    while not trail:
        number = 1 + dice.below(LAST_DEAL)
        start = Position.deal(shuffled(number), shape, Rules(stock=route.stock))
        trail = finish(sweep(start, SWEEP_WIDTH, limit=len(start.talon)))
    order, late, position = [], [], start  # the slots as they go, and those that could be iced
    for move in spell_out(start, trail):
        if isinstance(move, Card):
            order.append(position.slot(move))
            if position.chain >= ICE_CHAIN:
                late.append(order[-1])
        position = position.play(move)
    ice = dice.shuffled(late)[: route.ice]
    free = dice.shuffled([slot for slot in order if slot not in ice])
    pairs = [sorted(free[2 * n : 2 * n + 2], key=order.index) for n in range(route.way.locks)]
    supplies = free[::-1][: route.way.supplies]
    locks = tuple((lock, key) for key, lock in pairs)  # the win takes each key before its lock
    prizes = prizes_on(shape, dice) if step < TABLES - 1 else ()
    return Pitch(route, number, tuple(ice), tuple(supplies), locks, prizes)


def dealt_again(cleared: Pitch, step: int, seed: int) -> Pitch:
    """Deal a route again, after a clear that fell short. It has no prizes, and a smaller stock.

    Without that, a pack that clears easily could reach any target, however little it scores.
    """
    route = cleared.route
    in_full = replace(route, stock=max(route.stock, FINDABLE_STOCK))
    shorter = replace(route, stock=max(FULL_HAND, route.stock - STOCK_LOST))
    return replace(dealt(in_full, step, seed, cleared.number), route=shorter, prizes=())


def prizes_on(shape: Shape, dice: Dice) -> tuple[Prize, ...]:
    """Put prizes on the highest peaks, each on the card that is hardest to get to."""

    def cards_over(slot: int) -> int:
        return shape.in_the_way_of(slot).bit_count()

    tops = dice.shuffled([max(slots_in(peak), key=cards_over) for peak in shape.peaks])
    highest = sorted(tops, key=cards_over)[-len(PRIZE_PROVISIONS) :]
    prizes = list(map(Prize, highest, PRIZE_PROVISIONS))
    if dice.below(2):
        tools = [tool for tool in all_tools().values() if tool.is_of_use((), 1)]
        prizes[0] = Prize(highest[0], tool=dice.pick(tools))
    return tuple(prizes)


def offers(seed: int, step: int, misses: int, renewals: int, carried: tuple[Gear, ...]) -> Offers:
    """Pick the offers of a camp before the table at a step, which may have been missed before.

    The camps after passed tables take their first offers off one pile, and new offers come from
    the rest of it. A piece that is carried, or would be of no use, gives way to the next.
    """
    tables, names = TABLES - step, {piece.name for piece in carried}
    pile = Dice(seed, "gear", misses).shuffled(list(all_gear().values()))
    first = pile[GEAR_ON_OFFER * step :][:GEAR_ON_OFFER]
    in_turn = dict.fromkeys([*first, *Dice(seed, "more gear", step).shuffled(pile)])
    wanted = [it for it in in_turn if it.name not in names and it.is_of_use(carried, tables)]
    gear = (wanted[(GEAR_ON_OFFER * renewals + n) % len(wanted)] for n in range(GEAR_ON_OFFER))
    tools = Dice(seed, "tool", step, misses, renewals).shuffled(list(all_tools().values()))
    tool = next(it for it in tools if it.is_of_use(carried, tables))
    return Offers(tuple(gear), tool)
