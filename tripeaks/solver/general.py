"""The best win under any rules: try every move through `Position`, and remember each answer.

It assumes nothing but that the past matters only through what `state_of` lists. That makes it
exact for every rule, slow on a full table, and the yardstick for the quick solvers.
"""

from collections.abc import Hashable

from tripeaks.rules.position import Line, Position
from tripeaks.solver.steps import Goal, Search

Ending = tuple[int, Line]  # how good a win is, and its moves


def state_of(position: Position) -> Hashable:
    """Return all that matters for a position's future, as a key to remember its answer by.

    A bonus may look at the whole chain. Without one, only the waste's top card counts.
    """
    waste: Hashable = position.face(position.top).rank
    if position.rules.bonuses or position.rules.two_ranks:
        waste = position.trail, position.chains
    stock = position.drawn, position.hand
    counts = position.chain, position.wilds, position.leapt, position.knotted
    return position.tableau, waste, stock, counts


def every_line(start: Position, goal: Goal) -> Search[Line | None]:
    """Find the best win for a goal by trying every move, or None if there is no win."""
    known: dict[Hashable, Ending | None] = {}

    def best(position: Position) -> Search[Ending | None]:
        if position.won:
            return 0, ()
        if (key := state_of(position)) in known:
            return known[key]
        yield
        found: Ending | None = None
        for move in position.legal_moves:
            after = position.play(move)
            if rest := (yield from best(after)):
                merit, line = rest
                merit += after.score - position.score if goal == "best-score" else -1
                if not found or merit > found[0]:
                    found = merit, (move, *line)
                if goal == "win":
                    break
        known[key] = found
        return found

    ending = yield from best(start)
    return ending[1] if ending else None
