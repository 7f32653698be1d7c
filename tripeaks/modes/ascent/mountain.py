"""The mountain that a climb's seed makes: its routes, their targets and its storms.

Nothing here is given the player's score, ropes or record, so nothing can be rigged.
"""

import random
from dataclasses import dataclass
from functools import cache
from typing import Literal

from tripeaks.modes.ascent.gear import (
    FOLDER,
    Storm,
    handicap,
    storms,
)
from tripeaks.rules.content import load
from tripeaks.rules.dice import Dice
from tripeaks.solver.winnable import SHORT_NUMBERS

TABLES, STAGE = 12, 4  # each stage ends in a storm
TARGET_STEP = 5  # a target is rounded down to a multiple of this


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


@cache
def mountain() -> Mountain:
    return load(FOLDER / "mountain.json", Mountain)


def tables_ahead(step: int) -> int:
    """Count the tables from one step to the summit."""
    return TABLES - step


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
