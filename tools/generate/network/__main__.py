"""Train the coach's two networks, one on each core, and write them to assets/coach.

In each lesson the network plays some games, and then learns from stops picked at random among
those of the last few lessons. A stop's target is the best chance after the next card, averaged over
every rank that the card could be, which takes nearly all the luck out. Later errors in the same
game are passed back to it too: TD(λ).
"""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from multiprocessing import Pool
from typing import Any

import numba
import numpy as np

from tools.generate.network.layers import (
    BIASES,
    OUTPUT,
    OWN,
    POOLS,
    Array,
    Stops,
    compiled,
    room_for,
    slopes,
)
from tools.generate.network.optimiser import Optimiser
from tools.generate.network.selfplay import LONGEST_GAME, play, setup_of
from tripeaks.coach.describe import CARD
from tripeaks.coach.network import NETWORKS, SCALE
from tripeaks.coach.packed import WIDTH
from tripeaks.modes.expedition.levels import levels
from tripeaks.rules.cards import PACK
from tripeaks.rules.rules import CLASSIC, Rules
from tripeaks.rules.shape import THREE_PEAKS, Shape, shape_named, shape_names

LESSONS = {"classic": 3400, "general": 2400}
# At first it may not hold a card back: it would draw and draw, never win, and so learn nothing.
EAGER_LESSONS = 100
LESSON, MEMORY, BATCH = 4000, 100_000, 256  # in stops
REPEATS = 4  # how often it learns from a stop, on average
RATE = 1.5e-3  # of learning at the start. It falls evenly to nothing.
TRACE, WANDER = 0.7, 0.05  # λ, and how often it makes a random choice
LIMITS = -0.02, 1.02  # of a target, which later errors may push a little past 0 or 1


def tables_for(name: str) -> Iterator[tuple[Shape, Rules]]:
    """Yield the tables that a network learns, each as often as it should come up."""
    if name == "classic":
        yield THREE_PEAKS, CLASSIC
        return
    for deal in (level.deal for level in levels()):
        room = len(PACK) - 1 - len(deal.shape.slots) - deal.rules.supplied(0)
        for more in (-3, 0, 3):
            stock = min(deal.rules.stock_on(deal.shape) + more, room)
            yield deal.shape, replace(deal.rules, stock=stock)
    for shape in map(shape_named, shape_names()):
        yield from [(shape, Rules(stock=shape.stock))] * 4
        yield shape, Rules(face_up=True)


@compiled
def lesson(weights: Array, setups: Any, number: int, kept: Any, at: int) -> tuple[int, float]:
    """Play a lesson's games into `kept`. It returns the next free row, and the share of wins."""
    np.random.seed(number)
    how, end, games, wins = (number < EAGER_LESSONS, number >= EAGER_LESSONS), at + LESSON, 0, 0
    while at < end:
        setup = setups[np.random.randint(len(setups))]
        at, won = play(weights, setup, how, WANDER, TRACE, kept, at)
        games, wins = games + 1, wins + won
    return at, wins / games


def train(name: str) -> None:
    rng = np.random.default_rng(1)
    setups = numba.typed.List([setup_of(*table) for table in tables_for(name)])
    weights = rng.normal(0, 0.15, (OUTPUT + 1, WIDTH)).astype(np.float32)
    weights[:CARD] *= 0.3
    weights[CARD:OWN] = 0  # a row that is never used stays so, and takes no room in the file
    weights[BIASES:OUTPUT] = 0.1
    parts = slice(OWN), slice(OWN, POOLS), slice(POOLS, BIASES), slice(BIASES, None)
    optimisers = [Optimiser(weights[part], tall=part.start is None) for part in parts]
    stops, targets, at, filled = room_for(MEMORY), np.zeros(MEMORY, np.float32), 0, 0
    for number in range(LESSONS[name]):
        if at + LESSON + LONGEST_GAME > MEMORY:
            at = 0
        at, won = lesson(weights, setups, number, (stops, targets), at)
        filled = max(filled, at)
        for _ in range(REPEATS * LESSON // BATCH):
            rows = rng.integers(filled, size=BATCH)
            slope = slopes(weights, Stops(*(it[rows] for it in stops)), targets[rows].clip(*LIMITS))
            for part, optimiser in zip(parts, optimisers, strict=True):
                optimiser.step(slope[part], RATE * (1 - number / LESSONS[name]))
        if number % 100 == 99:
            print(f"{name}, lesson {number + 1}: won {won:.0%} while wandering", flush=True)
            whole_numbers = np.round(weights * SCALE).astype("<i2")
            (NETWORKS / f"{name}.bin").write_bytes(zlib.compress(whole_numbers.tobytes(), 9))


def main() -> None:
    with Pool(2) as pool:
        pool.map(train, LESSONS)


if __name__ == "__main__":
    main()
