"""The chance of winning from a stop, as a small neural network has learnt it by playing.

It works in four steps, and after each of the first three it makes negative numbers 0:

1. For each rank, add up the rows that `describe` picks. That is what the rank means for the round:
   perhaps "two are open, and nothing is left that could take them".
2. Mix each rank with the two beside it, and with the mean of all. Now it can see a chain coming.
3. Pool the thirteen in three ways, and mix those: evenly, by how likely each is to come next, and
   the waste's own.
4. A weighted sum of the result is the log of the odds.

The classic round has its own weights, which know each slot. All other tables share a second set,
which knows a slot only by what lies beneath it, so a new shape needs no training.
`tools/generate/network` makes both.
"""

import math
import zlib
from bisect import bisect
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import islice
from operator import mul
from struct import iter_unpack
from typing import NamedTuple

from tripeaks.coach.describe import ROWS, TABLE, Picked, describe
from tripeaks.coach.model import Board, Stop
from tripeaks.coach.packed import WIDTH, Vector, pack, positive, unpack, weighted_sum
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.rules import CLASSIC, Rules
from tripeaks.rules.shape import THREE_PEAKS, Shape, tableau_of

NETWORKS = ASSETS / "coach"
SCALE = 512  # a file holds each weight times this, as a 16-bit integer
RANKS = range(13)


class Network(NamedTuple):
    """The weights, in the order of the file."""

    rows: list[Vector]
    own: list[Vector]  # these three and the first bias are for step 2
    beside: list[Vector]
    whole: list[Vector]
    pools: list[Vector]  # these and the second bias are for step 3
    biases: list[Vector]
    output: Sequence[int]


@lru_cache(8)
def board_of(shape: Shape, rules: Rules) -> Board:
    """Return a table as the numbers that the network and the exact count take."""
    slots, classic = range(len(shape.slots)), (shape, rules) == (THREE_PEAKS, CLASSIC)
    sizes = [bisect((1, 2, 3, 4, 6, 9), len(shape.buried[slot])) for slot in slots]
    kinds = slots if classic else [7 * min(shape.layers[slot], 3) + sizes[slot] for slot in slots]
    return Board(
        shape.covers,
        keys=tuple(tableau_of(key for lock, key in rules.locks if lock == n) for n in slots),
        kinds=tuple(kinds),
        ice=tableau_of(rules.ice),
        supplies=tableau_of(rules.supplies),
        earns_wilds=bool(rules.wild_chain),
        classic=classic,
    )


@cache
def network(name: str) -> Network:
    """Read a set of weights from its file."""
    data = zlib.decompress((NETWORKS / f"{name}.bin").read_bytes())
    lines = iter_unpack(f"<{WIDTH}h", data)
    rows, own, beside, whole, pools, biases = (
        list(map(pack, islice(lines, size))) for size in (ROWS, WIDTH, WIDTH, WIDTH, 3 * WIDTH, 2)
    )
    return Network(rows, own, beside, whole, pools, biases, next(lines))


@lru_cache(256)  # each card of a chain asks about the same stops again
def estimate(stop: Stop) -> float:
    """Return the chance of winning from a stop, from 0 to 1."""
    if not stop.state.tableau:
        return 1.0
    net = network("classic" if stop.board.classic else "general")
    picked: Picked = [[] for _ in range(TABLE + 1)]
    describe(picked, *stop)
    *sums, table = (sum([net.rows[row] for row in rows]) for rows in picked)
    first = [positive(total + table) for total in sums]

    # A weight times a number holds SCALE twice over, so the biases are scaled up to match.
    mean = [total // len(RANKS) for total in unpack(sum(first))]
    shared = weighted_sum(mean, net.whole) + SCALE * net.biases[0]
    own = [weighted_sum(unpack(vector), net.own) for vector in first]
    beside = [weighted_sum(unpack(vector), net.beside) for vector in first]
    second = [positive(shared + own[r] + beside[r - 1] + beside[(r + 1) % 13]) for r in RANKS]

    pools: list[int] = []
    for weights in ([1] * len(RANKS), stop.unseen, [rank == stop.state.top for rank in RANKS]):
        divisor = SCALE * max(1, sum(weights))
        pools += [total // divisor for total in unpack(weighted_sum(weights, second))]
    third = positive(weighted_sum(pools, net.pools) + SCALE * net.biases[1])
    log_odds = sum(map(mul, unpack(third), net.output)) / SCALE**3
    return (1 + math.tanh(log_odds / 2)) / 2
