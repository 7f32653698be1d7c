"""Train the coach's two networks by self-play, and write them to assets/coach.

The network plays, and the chance that it gave each table is moved towards the chances that followed
and in the end the result: TD(λ). In the later games, what followed is first averaged over every
rank that the next card could have been, which is slower but takes most of the luck out.

Its decks come from numpy's generator, so it never sees a numbered deal. numba compiles the loops,
which is why they work on bare arrays, and not on `Position`.
"""

from multiprocessing import Pool
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

from tripeaks.coach import describe as description
from tripeaks.coach.describe import ROOM, ROWS, TABLE, UNKNOWN, describe, is_open
from tripeaks.coach.network import HIDDEN, INPUTS, LEAK, NETWORKS, WIDTH, kinds_of, network_for
from tripeaks.rules.shape import shape_named, shape_names

# At first it may not hold a card back: it would draw and draw, never win, and so learn nothing.
EAGER, FREE, AVERAGED = range(3)
# Games, the learning rate at their start and at their end, and the manner of play.
COURSE = ((60_000, 2e-3, 2e-3, EAGER), (800_000, 2e-3, 3e-4, FREE), (240_000, 6e-4, 2e-5, AVERAGED))
LESSON, BATCH = 20_000, 4  # games between reports, and between steps
TRACE, WANDER = 0.5, 0.02  # λ, and how often it makes a random choice
UNITS, OUTPUT = ROWS * WIDTH, ROWS * WIDTH + HIDDEN * INPUTS  # where those weights start

Array = Any
F = TypeVar("F")
for function in (description.add, is_open, description.prospect, describe):
    register_jitable(function)


def compiled(function: F) -> F:
    return cast(F, numba.njit(fastmath=True)(function))


@compiled
def evaluate(weights: Array, slope: Array, table: Any, target: float) -> float:
    """The chance of a table. With a target of 0 or more, it also adds to the error's `slope`."""
    shape, tableau, ranks, unseen, top, stock = table
    picked: Array = np.empty(ROOM * (TABLE + 1), np.int64)
    counts: Array = np.zeros(TABLE + 1, np.int64)
    describe(picked, counts, shape[0], shape[1], tableau, ranks, unseen, top, stock)
    rows, units = (
        weights[:UNITS].reshape(ROWS, WIDTH),
        weights[UNITS:OUTPUT].reshape(HIDDEN, INPUTS),
    )
    sums, pools = np.zeros((TABLE + 1, WIDTH), np.float32), np.zeros(INPUTS, np.float32)
    shares, pools[-1] = unseen / unseen.sum(), 1
    for rank in range(TABLE, -1, -1):
        for row in picked[rank * ROOM : rank * ROOM + counts[rank]]:
            for n in range(WIDTH):
                sums[rank, n] += rows[row, n]
        for n in range(WIDTH if rank < TABLE else 0):
            sums[rank, n] += sums[TABLE, n]
            value = max(sums[rank, n], LEAK * sums[rank, n])
            pools[n] += value / 13
            pools[WIDTH + n] += value * shares[rank]
            pools[2 * WIDTH + n] += value * (rank == top)
    hidden, odds = np.zeros(HIDDEN, np.float32), weights[-1]
    for unit in range(HIDDEN):
        total = np.float32(0)
        for n in range(INPUTS):
            total += units[unit, n] * pools[n]
        hidden[unit] = max(total, LEAK * total)
        odds += hidden[unit] * weights[OUTPUT + unit]
    chance: float = 1 / (1 + np.exp(-odds))
    if target < 0:
        return chance

    error, blame = chance - target, np.zeros(INPUTS, np.float32)
    slope[-1] += error
    for unit in range(HIDDEN):
        slope[OUTPUT + unit] += error * hidden[unit]
        share = error * weights[OUTPUT + unit] * (1 if hidden[unit] > 0 else LEAK)
        for n in range(INPUTS):
            slope[UNITS + unit * INPUTS + n] += share * pools[n]
            blame[n] += share * units[unit, n]
    sums[TABLE] = 0  # from here on, `sums` holds the blame for each
    for rank in range(TABLE + 1):
        for n in range(WIDTH if rank < TABLE else 0):
            pooled = (
                blame[n] / 13
                + blame[WIDTH + n] * shares[rank]
                + blame[2 * WIDTH + n] * (rank == top)
            )
            sums[rank, n] = pooled * (1 if sums[rank, n] > 0 else LEAK)
            sums[TABLE, n] += sums[rank, n]
        for row in picked[rank * ROOM : rank * ROOM + counts[rank]]:
            for n in range(WIDTH):
                slope[row * WIDTH + n] += sums[rank, n]
    return chance


@compiled
def turning(covers: Array, tableau: int, ranks: Array) -> int:
    """A slot whose card is about to turn up, or -1."""
    for slot in range(len(ranks)):
        if ranks[slot] == UNKNOWN and is_open(slot, tableau, covers):
            return slot
    return -1


@compiled
def choose(weights: Array, table: Any, eager: bool, wander: bool) -> tuple[float, int, int]:
    """The best chance of any way to the next unseen card, and the tableau and top of one way."""
    shape, tableau, ranks, unseen, top, stock = table
    todo, ends = [(tableau, top)], [(tableau, top)][:0]
    for rest, last in todo:
        if not rest:
            return 1.0, 0, last
        if turning(shape[0], rest, ranks) >= 0:
            ends.append((rest, last))
            continue
        may_draw = stock > 0 and (rest, UNKNOWN) not in ends
        for slot in range(len(ranks)):
            if is_open(slot, rest, shape[0]) and (ranks[slot] - last) % 13 in (1, 12):
                may_draw &= not eager
                if (rest ^ 1 << slot, ranks[slot]) not in todo:
                    todo.append((rest ^ 1 << slot, ranks[slot]))
        if may_draw:
            ends.append((rest, UNKNOWN))
    best, way = 0.0, (-1, UNKNOWN)
    for rest, last in ends:
        chance = evaluate(weights, weights, (shape, rest, ranks, unseen, last, stock), -1.0)
        if chance > best:
            best, way = chance, (rest, last)
    if wander and ends:
        way = ends[np.random.randint(len(ends))]
    return best, way[0], way[1]


@compiled
def on_average(weights: Array, table: Any, slot: int) -> float:
    """The best chance, over all ranks for the card just seen: in `slot`, or drawn if that is -1."""
    shape, tableau, ranks, unseen, top, stock = table
    ranks, unseen, total = ranks.copy(), unseen.copy(), 0.0
    unseen[top if slot < 0 else ranks[slot]] += 1
    for rank in np.nonzero(unseen)[0]:
        share = unseen[rank] / unseen.sum()
        unseen[rank] -= 1
        if slot >= 0:
            ranks[slot] = rank
        total += (
            share
            * choose(
                weights,
                (shape, tableau, ranks, unseen, rank if slot < 0 else top, stock),
                False,
                False,
            )[0]
        )
        unseen[rank] += 1
    return total


@compiled
def play(weights: Array, slope: Array, shape: Any, manner: int) -> bool:
    """Play one game, and add what it teaches to `slope`."""
    deck, ranks, unseen = (
        np.random.permutation(52) // 4,
        np.full(len(shape[0]), UNKNOWN),
        np.full(13, 4),
    )
    tableau, top, stock = (1 << len(ranks)) - 1, UNKNOWN, shape[2] + 1
    tables, steps = [(shape, tableau, ranks, unseen, top, stock)][:0], [(0.0, 0.0, False)][:0]
    while tableau > 0:
        slot = -1
        if top == UNKNOWN:
            top, stock = deck[52 - stock], stock - 1
            unseen[top] -= 1
        while turning(shape[0], tableau, ranks) >= 0:
            slot = turning(shape[0], tableau, ranks)
            ranks[slot] = deck[slot]
            unseen[deck[slot]] -= 1
        table, wander = (shape, tableau, ranks, unseen, top, stock), np.random.random() < WANDER
        best, tableau, top = choose(weights, table, manner == EAGER, wander)
        steps.append(
            (best, on_average(weights, table, slot) if manner == AVERAGED else best, wander)
        )
        tables.append((shape, tableau, ranks.copy(), unseen.copy(), top, stock))
    surprise = 0.0  # by how much the rest of the game did better than the network thought
    for step in range(len(steps) - 1, 0, -1):
        target = min(max(steps[step][1] + TRACE * surprise, 0.0), 1.0)
        evaluate(weights, slope, tables[step - 1], target)
        surprise = 0.0 if steps[step - 1][2] else target - steps[step - 1][0]
    return tableau == 0


@compiled
def learn(
    weights: Array, moments: Array, shapes: Any, rate: float, manner: int, seed: int
) -> float:
    """One lesson, by Adam's method. Returns the share of its games that were won."""
    np.random.seed(seed)
    won = 0
    for _ in range(LESSON // BATCH):
        slope = np.zeros_like(weights)
        for _ in range(BATCH):
            won += play(weights, slope, shapes[np.random.randint(len(shapes))], manner)
        for n in range(len(weights)):
            moments[0, n] += 0.1 * (slope[n] - moments[0, n]) + 1e-20
            moments[1, n] += 0.002 * (slope[n] * slope[n] - moments[1, n]) + 1e-20
            weights[n] -= rate * moments[0, n] / (np.sqrt(moments[1, n]) + 0.01)
    return won / LESSON


def train(name: str) -> None:
    own = [shape for shape in map(shape_named, shape_names()) if network_for(shape) == name]
    shapes = numba.typed.List([(np.array(s.covers), np.array(kinds_of(s)), s.stock) for s in own])
    weights = np.random.default_rng(1).normal(0, 0.15, OUTPUT + HIDDEN + 1).astype(np.float32)
    weights[:UNITS] *= 0.3
    moments, seed = np.zeros((2, len(weights)), np.float32), 0
    for games, first, last, manner in COURSE:
        for rate in np.geomspace(first, last, games // LESSON):
            won = learn(weights, moments, shapes, rate, manner, seed := seed + 1)
            print(f"{name}, {seed * LESSON} games: won {won:.1%} while wandering", flush=True)
            (NETWORKS / f"{name}.bin").write_bytes(weights.astype("<f2").tobytes())


def main() -> None:
    with Pool(2) as pool:
        pool.map(train, sorted({network_for(shape_named(name)) for name in shape_names()}))


if __name__ == "__main__":
    main()
