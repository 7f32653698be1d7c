"""Free play: the classic round on any shape."""

import random
from collections.abc import Iterable

from tripeaks.rules.cards import shuffled
from tripeaks.rules.deals import Deal, Difficulty
from tripeaks.rules.position import Position
from tripeaks.rules.shape import THREE_PEAKS, Shape
from tripeaks.solver.steps import Search, finish
from tripeaks.solver.sweep import sweep

SWEEP_WIDTH = 8
SHORT_NUMBERS = range(1, 1_000_000)  # they can be remembered, and passed on
MOST_TRIES = 300


def among(numbers: Iterable[int], shape: Shape) -> Search[int | None]:
    """The first of these deals in which a quick sweep finds a win."""
    for number in numbers:
        start = Position.deal(shuffled(number), shape)
        if (yield from sweep(start, SWEEP_WIDTH, limit=len(start.talon))):
            return number
    return None


def proof(shape: Shape) -> Search[int]:
    """A deal that can be won. A shape that has so few is of no use, and a ValueError says so."""
    if number := (yield from among(range(1, MOST_TRIES + 1), shape)):
        return number
    raise ValueError(f"no win was found in {MOST_TRIES} deals, so `stock` must be larger")


def new_deal(shape: Shape, difficulty: Difficulty, *, face_up: bool = False) -> Deal:
    """Only three peaks has graded deals. On another shape, a quick sweep must find a win."""
    if shape == THREE_PEAKS or difficulty is Difficulty.ANY:
        return Deal.random(difficulty).on(shape, face_up=face_up)
    tries = (random.choice(SHORT_NUMBERS) for _ in range(MOST_TRIES))
    number = finish(among(tries, shape)) or finish(proof(shape))
    return Deal.numbered(number).on(shape, face_up=face_up)
