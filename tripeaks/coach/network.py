"""The chance of winning from a table, as a small network has learnt it by playing.

It is asked about the moment just before a card is seen, and works in three steps:

1. For each rank, add up the rows that `describe` picks, and bend the sum. That is what the rank
   means for the round: perhaps "two are open, and nothing is left that could take them".
2. Pool the thirteen in three ways: evenly, by how likely each is to come next, and the waste's own.
3. One hidden layer turns the pools into log odds.

There are two sets of weights. Three peaks has its own, which know each slot. All other shapes share
one, which knows a slot only by what lies beneath it, so a new shape needs no training.
`tools/generate/network.py` makes both, as 16-bit floats.
"""

import math
import struct
from array import array
from bisect import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul
from typing import NamedTuple

from tripeaks.coach.describe import ROOM, ROWS, TABLE, UNKNOWN, describe
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.shape import THREE_PEAKS, Shape, Tableau

NETWORKS = ASSETS / "coach"
WIDTH, HIDDEN = 24, 24  # numbers in a row, and units in the hidden layer
INPUTS = 3 * WIDTH + 1  # the pools, and a constant
LEAK = 0.1  # a negative sum is scaled by this. At 0, half of the units stop learning.


class Network(NamedTuple):
    """The weights, in the order of the file."""

    rows: list[Sequence[float]]
    hidden: list[Sequence[float]]
    output: Sequence[float]


def network_for(shape: Shape) -> str:
    """Return the name of the weights that serve a shape."""
    return "three-peaks" if shape == THREE_PEAKS else "any-shape"


@cache
def kinds_of(shape: Shape) -> list[int]:
    """Return the kind of each slot, which is all that the network knows of where it lies."""
    slots = range(len(shape.slots))
    if shape == THREE_PEAKS:
        return list(slots)
    sizes = [bisect((1, 2, 3, 4, 6, 9), len(shape.buried[slot])) for slot in slots]
    return [7 * min(shape.layers[slot], 3) + sizes[slot] for slot in slots]


@cache
def network(name: str) -> Network:
    """Read a set of weights from its file."""
    data = (NETWORKS / f"{name}.bin").read_bytes()
    weights = array("f", struct.unpack(f"<{len(data) // 2}e", data))
    end = ROWS * WIDTH  # of the rows, where the hidden layer starts
    return Network(
        [weights[n : n + WIDTH] for n in range(0, end, WIDTH)],
        [list(weights[n : n + INPUTS]) for n in range(end, end + HIDDEN * INPUTS, INPUTS)],
        weights[end + HIDDEN * INPUTS :],
    )


def leaky_relu(sums: list[float]) -> list[float]:
    """Scale down the negative sums. This bend lets the network learn more than a plain sum can."""
    return [value if value > 0 else LEAK * value for value in sums]


@lru_cache(64)  # each card of a chain asks about the same tables again
def chance(
    shape: Shape,
    tableau: Tableau,
    ranks: tuple[int, ...],
    unseen: tuple[int, ...],
    top: int,
    stock: int,
) -> float:
    """Return the chance of winning from a table, from 0 to 1.

    `ranks` is by slot, and `unseen` counts the cards of each rank. `top` is the waste's rank, or
    `UNKNOWN` before a draw.
    """
    net = network(network_for(shape))
    picked, counts = [0] * ROOM * (TABLE + 1), [0] * (TABLE + 1)
    describe(picked, counts, shape.covers, kinds_of(shape), tableau, ranks, unseen, top, stock)

    def total(rank: int, *more: list[float]) -> list[float]:
        rows = [net.rows[row] for row in picked[rank * ROOM : rank * ROOM + counts[rank]]]
        return list(map(sum, zip(*rows, *more, strict=True)))

    table = total(TABLE)
    by_rank = [leaky_relu(total(rank, table)) for rank in range(13)]
    columns, cards = list(zip(*by_rank, strict=True)), sum(unseen)
    pools = [sum(column) / 13 for column in columns]
    pools += [sum(map(mul, column, unseen)) / cards for column in columns]
    pools += [*([0.0] * WIDTH if top == UNKNOWN else by_rank[top]), 1.0]
    hidden = leaky_relu([sum(map(mul, unit, pools)) for unit in net.hidden])
    return 1 / (1 + math.exp(-sum(map(mul, net.output, [*hidden, 1.0]))))
