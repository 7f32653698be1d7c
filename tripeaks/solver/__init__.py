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
"""

from typing import Literal

from tripeaks.rules.position import Line, Position
from tripeaks.solver.fewest import fewest_moves
from tripeaks.solver.score import best_score
from tripeaks.solver.special import any_win
from tripeaks.solver.steps import Search, finish

Goal = Literal["win", "fewest-moves", "best-score"]


def search(position: Position, goal: Goal = "win") -> Search[Line | None]:
    if position.specials.change_the_rules:
        if goal != "win":
            raise ValueError(f"{goal!r} is not a goal where there are special cards")
        return any_win(position)
    match goal:
        case "win" | "fewest-moves":
            return fewest_moves(position, any_win=goal == "win")
        case "best-score":
            return best_score(position)
    raise ValueError(f"{goal!r} is not a goal")


def solve(position: Position, goal: Goal = "win") -> Line | None:
    """The moves that win from here, or None if there are none."""
    return finish(search(position, goal))
