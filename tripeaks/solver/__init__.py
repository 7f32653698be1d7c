"""Perfect play, with every card in view.

The peaks can be in only 22,932 states, so each question is a few passes over them. A search is
a generator that yields every few dozen steps: the game runs it between frames and stops it by
dropping it, and `solve` runs it to the end.
"""

from typing import Literal

from tripeaks.rules import Line, Position
from tripeaks.solver.fewest import fewest_moves
from tripeaks.solver.graph import Search, finish
from tripeaks.solver.score import best_score

Goal = Literal["win", "fewest-moves", "best-score"]


def search(position: Position, goal: Goal = "win") -> Search[Line | None]:
    match goal:
        case "win" | "fewest-moves":
            return fewest_moves(position, any_win=goal == "win")
        case "best-score":
            return best_score(position)
    raise ValueError(f"{goal!r} is not a goal")


def solve(position: Position, goal: Goal = "win") -> Line | None:
    """The moves that win from here, or None if there are none."""
    return finish(search(position, goal))
