"""All that a climb's seed decides: its routes, storms, deals and offers.

Nothing here is given the player's gear, score or record. So nothing can be rigged.
"""

import random
from dataclasses import dataclass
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
from tripeaks.rules.cards import LAST_DEAL, PACK, Card, shuffled
from tripeaks.rules.content import load
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import Position
from tripeaks.rules.rules import ICE_CHAIN, Rules
from tripeaks.rules.shape import shape_named
from tripeaks.solver.steps import finish, spell_out
from tripeaks.solver.sweep import sweep
from tripeaks.solver.winnable import SHORT_NUMBERS, SWEEP_WIDTH

TABLES, STAGE = 12, 4  # each stage ends in a storm
GEAR_ON_OFFER = 3
TARGET_STEP = 5  # a target is rounded down to a multiple of this
SPARE = 4  # cards are kept out of the stock, for gear and supplies to add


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
class Mountain:
    """What mountain.json holds."""

    targets: tuple[int, ...]
    shapes: tuple[str, ...]
    easy: tuple[Way, ...]
    hard: tuple[Way, ...]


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
class Pitch:
    """A route that has been dealt."""

    route: Route
    number: int  # the deal's
    ice: tuple[int, ...] = ()
    supplies: tuple[int, ...] = ()
    locks: tuple[tuple[int, int], ...] = ()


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
    shapes = dice.shuffled(data.shapes) if step else data.shapes
    target = data.targets[step] * (100 + handicap(grade, "targets")) // 100
    if storm:
        target = target * storm.ease * (100 + handicap(grade, "storms")) // 100**2

    def route(way: Way, name: str) -> Route:
        shape = shape_named(name)
        stock = min(shape.stock, len(PACK) - len(shape.slots) - 1 - SPARE)
        stock, ice = stock + handicap(grade, "stock"), way.ice + handicap(grade, "ice")
        points = target * way.target // 100
        return Route(way, name, stock, points - points % TARGET_STEP, ice, storm)

    return [route(way, name) for way, name in zip(ways, shapes, strict=False)]


@lru_cache(64)
def dealt(route: Route, *name: object) -> Pitch:
    """Find a deal that has a win under the plain rules, and add special cards that it gets past.

    Gear or a storm that changes the rules may take that win away.
    """
    dice, shape = Dice(*name), shape_named(route.shape)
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
    return Pitch(route, number, tuple(ice), tuple(supplies), locks)


def offers(seed: int, step: int, renewals: int) -> Offers:
    """Pick a camp's offers. All camps' first offers come off one pile, so none comes twice."""
    pile = Dice(seed, "gear", renewals).shuffled(list(all_gear().values()))
    tool = Dice(seed, "tool", step, renewals).pick(list(all_tools().values()))
    return Offers(tuple(pile[GEAR_ON_OFFER * step :][:GEAR_ON_OFFER]), tool)
