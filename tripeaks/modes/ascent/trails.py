"""The map of a stage: four rows of tables, with the stop that follows each, and the trails between.

    row 3           o           the storm
    row 2     o   o   o   o     Each table leads on to the two that are nearest above it.
    row 1       o   o   o       A table's *lane* is its number in its row, from the left.
    row 0         o   o

The first stage starts from one table, so each of its rows has one fewer.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from tripeaks.rules.dice import Dice

STAGE = 4  # tables, of which the last is a storm's
WIDTHS, FIRST_WIDTHS = (2, 3, 4, 1), (1, 2, 3, 1)

Stop = Literal["", "event", "rest", "trader"]
STOPS: tuple[Stop, ...] = (
    "trader",
    "rest",
    "event",
    "event",
    "event",
    "trader",
    "rest",
    "event",
    "event",
)


class Node(NamedTuple):
    """One table on the map."""

    hard: bool = False
    stop: Stop = ""  # on the way from it to the camp


@lru_cache(4)
def stage_map(seed: int, stage: int) -> list[list[Node]]:
    """Return a stage's rows from the bottom up. Of two tables side by side, one is hard."""
    dice, widths = Dice(seed, "map", stage), WIDTHS if stage else FIRST_WIDTHS
    stops = dice.shuffled(STOPS[: sum(width for width in widths if width > 1)])
    rows = []
    for width in widths:
        hard = dice.below(2)
        branches = (Node(lane % 2 == hard, stops.pop()) for lane in range(width))
        rows.append(list(branches) if width > 1 else [Node()])
    return rows


def lanes_to(step: int, lane: int) -> list[int]:
    """List the lanes that are open at a step, to a climber who passed the last table in a lane."""
    width = (WIDTHS if step >= STAGE else FIRST_WIDTHS)[step % STAGE]
    first = max(0, min(lane, width - 2))
    return list(range(width)[first : first + 2])
