"""What the searches share: they work in small steps, and leave a trail.

A search is a generator that yields every few dozen steps and returns its answer. The game runs it
between frames and stops it by dropping it. `finish` runs it to the end.
"""

from collections.abc import Generator
from typing import Literal, TypeVar

from tripeaks.rules.position import DRAW, Line, Move, Position

T = TypeVar("T")
Search = Generator[None, None, T]

Goal = Literal["win", "fewest-moves", "best-score"]

STEPS_PER_YIELD = 64

# The plays so far, last first: the cards drawn by then, the slot played, and the plays before it.
# Trails that branch share their past, so a new one costs three words and no copy.
Trail = tuple[int, int, "Trail | None"]


def trailhead(start: Position) -> Trail:
    """Return the trail of no plays, from which all of a search's trails grow."""
    return start.drawn, -1, None


def spell_out(start: Position, trail: Trail) -> Line:
    """Turn a trail into the moves that it stands for, with the draws between them."""
    drawn, slot, before = trail
    if before is None:
        return ()
    draws: list[Move] = [DRAW for _ in range(drawn - before[0])]
    return (*spell_out(start, before), *draws, start.deck[slot])


def finish(search: Search[T]) -> T:
    """Run a search to its end, and return its answer."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        answer: T = end.value
        return answer
