"""The best win under any rules: try every move through `Position`, and remember each answer.

It assumes nothing but that the past matters only through what `standing` lists. That makes it
exact for every rule, slow on a full table, and the yardstick for the quick solvers.
"""

from collections.abc import Hashable

from tripeaks.rules.position import Line, Position
from tripeaks.solver.steps import Goal, Search

Ending = tuple[int, Line]  # how good a win is, and its moves


def standing(position: Position) -> Hashable:
    """A bonus may look at the whole chain, and otherwise only the top card counts."""
    waste = position.trail if position.rules.bonuses else position.face(position.top).rank
    return position.tableau, position.drawn, waste, position.chain, position.wilds, position.leapt


def every_line(start: Position, goal: Goal) -> Search[Line | None]:
    known: dict[Hashable, Ending | None] = {}

    def best(position: Position) -> Search[Ending | None]:
        if position.won:
            return 0, ()
        if (key := standing(position)) in known:
            return known[key]
        yield
        found: Ending | None = None
        for move in position.legal_moves:
            after = position.play(move)
            if rest := (yield from best(after)):
                merit = rest[0] + (after.score - position.score if goal == "best-score" else -1)
                if not found or merit > found[0]:
                    found = merit, (move, *rest[1])
                if goal == "win":
                    break
        known[key] = found
        return found

    ending = yield from best(start)
    return ending[1] if ending else None
