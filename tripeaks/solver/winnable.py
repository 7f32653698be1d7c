"""Finding deals that can be won, on any shape."""

import random
from collections.abc import Iterable

from tripeaks.rules.cards import shuffled
from tripeaks.rules.deals import Difficulty, random_number
from tripeaks.rules.position import Position
from tripeaks.rules.shape import THREE_PEAKS, Shape
from tripeaks.solver.steps import Search, finish
from tripeaks.solver.sweep import sweep

SWEEP_WIDTH = 8
SHORT_NUMBERS = range(1, 1_000_000)  # they can be remembered, and passed on
MOST_TRIES = 300


def first_winnable(numbers: Iterable[int], shape: Shape) -> Search[int | None]:
    """Find the first of these deals in which a quick sweep finds a win."""
    for number in numbers:
        start = Position.deal(shuffled(number), shape)
        if (yield from sweep(start, SWEEP_WIDTH, limit=len(start.talon))):
            return number
    return None


def any_winnable(shape: Shape) -> Search[int]:
    """Find a deal that can be won on a shape. Raise a ValueError if it has too few to be of use."""
    if number := (yield from first_winnable(range(1, MOST_TRIES + 1), shape)):
        return number
    raise ValueError(f"no win was found in {MOST_TRIES} deals, so `stock` must be larger")


def pick_number(shape: Shape, difficulty: Difficulty) -> int:
    """Pick a deal's number for a shape, at random.

    Only three peaks has graded deals. On another shape, any difficulty but `ANY` means winnable.
    """
    if shape == THREE_PEAKS or difficulty is Difficulty.ANY:
        return random_number(difficulty)
    tries = (random.choice(SHORT_NUMBERS) for _ in range(MOST_TRIES))
    return finish(first_winnable(tries, shape)) or finish(any_winnable(shape))


def winnable_table(shape: Shape = THREE_PEAKS) -> Position:
    """Deal a table that can be won, at random."""
    return Position.deal(shuffled(pick_number(shape, Difficulty.WINNABLE)), shape)
