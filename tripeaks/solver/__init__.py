"""Perfect play on any shape, with every card in view.

A round has far too many lines to try, but few positions that differ in a way that matters. Only
three things decide whether one can be won: the tableau, the rank on the waste, and how many cards
have been drawn. Three peaks has 22,932 tableaus, so there are 22,932 × 13 × 24 such positions.

One fact shrinks that again: of two positions that differ only in the cards drawn, the one that has
drawn fewer is never worse, since it can draw its way to anything that the other can.

    sweep   goes forwards through the most promising tableaus: quick, but it may miss a win
    chart   goes backwards through all of them: exact
    fewest  uses the two for "can it be won?" and the fewest moves
    score   uses the chart for the best score
    special answers "can it be won?" where there are wilds, supplies, locks or ice
    general tries every move, under any rules at all

Each names the rules that it covers, and `search` picks the quickest that will do.
"""

from typing import get_args

from tripeaks.rules.position import Line, Position
from tripeaks.solver.chart import CHARTED
from tripeaks.solver.fewest import fewest_moves
from tripeaks.solver.general import every_line
from tripeaks.solver.score import best_score
from tripeaks.solver.special import SEARCHED, any_win
from tripeaks.solver.steps import Goal, Search, finish


def is_quick(position: Position) -> bool:
    """Return whether the quick solvers cover a position, so that its best wins take a moment."""
    return position.rules.within(CHARTED) and not position.wilds and not position.top.wild


def search(position: Position, goal: Goal = "win") -> Search[Line | None]:
    """Return a search for a win, by the quickest solver that covers the position's rules."""
    if goal not in get_args(Goal):
        raise ValueError(f"{goal!r} is not a goal")
    if is_quick(position):
        if goal == "best-score":
            return best_score(position)
        return fewest_moves(position, any_win=goal == "win")
    if goal == "win" and position.rules.within(SEARCHED):
        return any_win(position)
    return every_line(position, goal)


def solve(position: Position, goal: Goal = "win") -> Line | None:
    """Return the moves that win from here, or None if there are none."""
    return finish(search(position, goal))
