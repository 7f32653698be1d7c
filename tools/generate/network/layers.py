"""The network of `tripeaks/coach/network.py` in floats, on many stops at once, and its slopes."""

import inspect
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import overload, register_jitable

from tripeaks.coach import describe as description
from tripeaks.coach import model
from tripeaks.coach.describe import ROWS, TABLE, describe
from tripeaks.coach.packed import WIDTH

Array = Any
F = TypeVar("F")
ROOM = 700  # for the rows of one stop
# Where each matrix starts, in rows of the weights. The order is that of the file.
OWN, BESIDE, WHOLE, POOLS = (ROWS + WIDTH * n for n in range(4))
BIASES = POOLS + 3 * WIDTH
OUTPUT = BIASES + 2


def compiled(function: F) -> F:
    return cast(F, numba.njit(fastmath=True, error_model="numpy")(function))


def compiled_add(picked: Any, rank: Any, row: Any) -> Any:
    """Compile `add` for a flat array: a count, and then each row's number with its rank."""

    def add(picked: Any, rank: Any, row: Any) -> None:
        picked[0] += 1
        picked[picked[0]] = 16 * row + rank

    return add


def compiled_first_slot(slots: Any) -> Any:
    def first_slot(slots: Any) -> Any:
        return trailing_zeros(slots)

    return first_slot


overload(description.add, jit_options={"_nrt": False})(compiled_add)
overload(model.first_slot)(compiled_first_slot)
for module in (model, description):
    for _, function in inspect.getmembers(module, inspect.isfunction):
        own = function.__module__ == module.__name__
        if own and function not in (description.add, model.first_slot):
            # Without counting references, which only a function that makes lists needs.
            register_jitable(_nrt=function is model.next_stops)(function)


class Stops(NamedTuple):
    """Stops as the network's input, one to a row."""

    picked: Array
    shares: Array  # of each rank among the unseen cards
    tops: Array


@compiled
def room_for(count: int) -> Stops:
    picked, shares = np.empty((count, ROOM), np.uint16), np.empty((count, 13), np.float32)
    return Stops(picked, shares, np.empty(count, np.int64))


@compiled
def write(stops: Stops, at: int, board: Any, ranks: Array, unseen: Array, state: Any) -> None:
    """Describe a stop in one row of `stops`."""
    stops.picked[at, 0], stops.tops[at], cards = 0, state.top, max(unseen.sum(), 1)
    describe(stops.picked[at], board, ranks, unseen, state)
    for rank in range(13):
        stops.shares[at, rank] = unseen[rank] / cards


@compiled
def spread(by_rank: Array) -> Array:
    """Give each rank the sum of the two beside it."""
    beside = np.empty_like(by_rank)
    for start in range(0, len(by_rank), 13):
        for rank in range(13):
            below, above = start + (rank + 12) % 13, start + (rank + 1) % 13
            for n in range(by_rank.shape[1]):
                beside[start + rank, n] = by_rank[below, n] + by_rank[above, n]
    return beside


@compiled
def forward(weights: Array, stops: Stops, count: int) -> Any:
    """Return the chances of the first `count` stops, and then each layer on the way."""
    width, zero = weights.shape[1], np.float32(0)  # a width that is not constant is vectorised
    first, sums = np.empty((13 * count, width), np.float32), np.empty((14, width), np.float32)
    whole = np.zeros((count, width), np.float32)
    for at in range(count):
        sums.fill(0)
        for place in range(1, stops.picked[at, 0] + 1):
            row, rank = stops.picked[at, place] >> 4, stops.picked[at, place] & 15
            for n in range(width):
                sums[rank, n] += weights[row, n]
        for rank in range(13):
            for n in range(width):
                value = max(sums[rank, n] + sums[TABLE, n], zero)
                first[13 * at + rank, n] = value
                whole[at, n] += value * np.float32(1 / 13)

    second, beside = first @ weights[OWN:BESIDE], spread(first)
    from_beside, from_whole = beside @ weights[BESIDE:WHOLE], whole @ weights[WHOLE:POOLS]
    pools = np.zeros((count, 3 * width), np.float32)
    for at in range(count):
        for n in range(width):
            from_whole[at, n] += weights[BIASES, n]
        for rank in range(13):
            row, share = 13 * at + rank, stops.shares[at, rank]
            for n in range(width):
                second[row, n] = max(second[row, n] + from_beside[row, n] + from_whole[at, n], zero)
            for n in range(width):
                pools[at, n] += second[row, n] * np.float32(1 / 13)
            for n in range(width):
                pools[at, width + n] += second[row, n] * share
            for n in range(width if rank == stops.tops[at] else 0):
                pools[at, 2 * width + n] = second[row, n]

    hidden = np.maximum(pools @ weights[POOLS:BIASES] + weights[BIASES + 1], zero)
    chances = 1 / (1 + np.exp(-(hidden @ weights[OUTPUT])))
    return chances, first, beside, whole, second, pools, hidden


@compiled
def slopes(weights: Array, stops: Stops, targets: Array) -> Array:
    """Return how the error over some stops changes with each weight."""
    count, width = len(targets), weights.shape[1]
    chances, first, beside, whole, second, pools, hidden = forward(weights, stops, count)
    slope, errors = np.zeros_like(weights), (chances - targets).astype(np.float32)
    slope[OUTPUT] = errors @ hidden
    to_hidden = np.outer(errors, weights[OUTPUT]) * (hidden > 0)
    slope[BIASES + 1], slope[POOLS:BIASES] = to_hidden.sum(0), pools.T @ to_hidden
    to_pools = to_hidden @ weights[POOLS:BIASES].T

    to_second, to_all = np.empty_like(second), np.zeros_like(whole)
    for at in range(count):
        for rank in range(13):
            row, share = 13 * at + rank, stops.shares[at, rank]
            on_top = np.float32(rank == stops.tops[at])
            for n in range(width):
                pooled = to_pools[at, n] * np.float32(1 / 13) + to_pools[at, width + n] * share
                pooled += to_pools[at, 2 * width + n] * on_top
                to_second[row, n] = pooled * np.float32(second[row, n] > 0)
                to_all[at, n] += to_second[row, n]
    slope[OWN:BESIDE], slope[BESIDE:WHOLE] = first.T @ to_second, beside.T @ to_second
    slope[WHOLE:POOLS], slope[BIASES] = whole.T @ to_all, to_all.sum(0)

    to_first = to_second @ weights[OWN:BESIDE].T + spread(to_second) @ weights[BESIDE:WHOLE].T
    to_whole, sums = to_all @ weights[WHOLE:POOLS].T, np.empty((14, width), np.float32)
    for at in range(count):
        sums.fill(0)
        for rank in range(13):
            for n in range(width):
                blame = to_first[13 * at + rank, n] + to_whole[at, n] * np.float32(1 / 13)
                sums[rank, n] = blame * np.float32(first[13 * at + rank, n] > 0)
            for n in range(width):
                sums[TABLE, n] += sums[rank, n]
        for place in range(1, stops.picked[at, 0] + 1):
            row, rank = stops.picked[at, place] >> 4, stops.picked[at, place] & 15
            for n in range(width):
                slope[row, n] += sums[rank, n]
    return slope
