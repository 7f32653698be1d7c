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
from tripeaks.modes.ascent.trails import STAGE, Stop, stage_map
from tripeaks.rules.content import load
from tripeaks.rules.dice import Dice
from tripeaks.solver.winnable import SHORT_NUMBERS

TABLES = 3 * STAGE
SKY_RISE, SKY_STEEPENING = 40, 6  # in percent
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
class Summit:
    """The last table, which is the same on every mountain but for its storm and its cards."""

    way: Way
    shape: str
    terrain: Terrain
    feature: Storm


@dataclass(frozen=True)
class Mountain:
    """What mountain.json holds."""

    targets: tuple[int, ...]
    shapes: dict[str, Terrain]  # the first table has the first
    easy: tuple[Way, ...]
    hard: tuple[Way, ...]
    storm: Way
    summit: Summit


@dataclass(frozen=True)
class Route:
    """All that is shown of a table before it is chosen."""

    way: Way
    shape: str
    stock: int  # before gear changes it
    target: int
    ice: int
    storm: Storm | None = None
    feature: Storm | None = None  # the summit's own rule
    lane: int = 0
    stop: Stop = ""


@cache
def mountain() -> Mountain:
    return load(FOLDER / "mountain.json", Mountain)


def tables_ahead(step: int) -> int:
    """Count the tables from one step to the summit. In the sky, a stage more is hoped for."""
    return TABLES - step if step < TABLES else STAGE


def target_at(step: int) -> int:
    """Return the plain target of a step. In the sky, each rises by more than the one before."""
    if step < TABLES:
        return mountain().targets[step]
    target = max(mountain().targets)
    for height in range(step - TABLES + 1):
        target += target * (SKY_RISE + SKY_STEEPENING * height) // 100
    return target


def short_seed() -> int:
    """Pick a seed that is short enough to tell to a friend."""
    return random.choice(SHORT_NUMBERS)


def storms_of(seed: int) -> tuple[Storm, ...]:
    """Pick a different storm for each stage."""
    return tuple(Dice(seed, "storms").shuffled(storms())[: TABLES // STAGE])


def storm_in_the_sky(seed: int, stage: int) -> Storm:
    """Pick the storm of a stage above the summit. All come once before any comes again."""
    return Dice(seed, "storms").shuffled(storms())[stage % len(storms())]


def route(seed: int, grade: int, step: int, lane: int, storm: Storm | None) -> Route:
    """Return the route to the table that the map has at a step and in a lane."""
    data, dice = mountain(), Dice(seed, "routes", step)
    node = stage_map(seed, step // STAGE)[step % STAGE][lane]
    shape = (dice.shuffled(list(data.shapes)) if step else list(data.shapes))[lane]
    way = dice.shuffled(data.hard if node.hard else data.easy)[lane // 2] if step else data.easy[0]
    terrain, feature = data.shapes[shape], None
    harder = handicap(grade, "targets") + step * handicap(grade, "steeper")
    target = target_at(step) * (100 + harder) // 100
    if storm:
        way, target = data.storm, target * storm.ease * (100 + handicap(grade, "storms")) // 100**2
    if step == TABLES - 1:
        summit = data.summit
        way, shape, terrain, feature = summit.way, summit.shape, summit.terrain, summit.feature
    target = scaled(target * way.target // 100, terrain.target)
    stock, ice = terrain.stock + handicap(grade, "stock"), way.ice + handicap(grade, "ice")
    return Route(way, shape, stock, target, ice, storm, feature, lane, node.stop)


def scaled(target: int, percent: int) -> int:
    """Return a percentage of a target, rounded down to a round number."""
    points = target * percent // 100
    return points - points % TARGET_STEP
