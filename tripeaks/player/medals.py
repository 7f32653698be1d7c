"""What a win earns, beside the best that its deal allowed."""

from enum import IntEnum
from typing import NamedTuple

from tripeaks import solver
from tripeaks.player.round import Round
from tripeaks.rules.position import Position
from tripeaks.solver.steps import Search

SILVER_SHARE = 0.75  # of the best score


class Medal(IntEnum):
    """The better is the greater."""

    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Perfect(NamedTuple):
    """The best possible wins of a deal."""

    fewest_moves: int
    best_score: int


def perfect(start: Position) -> Search[Perfect]:
    """Of a deal that has no win, which only an edited save can claim, nothing is perfect."""
    shortest = yield from solver.search(start, "fewest-moves")
    richest = yield from solver.search(start, "best-score")
    return Perfect(len(shortest or ()), start.follow(richest or ()).score)


def medal_by_figures(moves: int, score: int, best: Perfect) -> Medal:
    if not best.best_score:
        return Medal.BRONZE
    if score == best.best_score or moves == best.fewest_moves:
        return Medal.GOLD
    return Medal.SILVER if score >= SILVER_SHARE * best.best_score else Medal.BRONZE


def medal_for(round: Round, best: Perfect) -> Medal:
    if not round.won:
        return Medal.NONE
    end = round.position
    return medal_by_figures(end.moves, end.score, best) if round.unaided else Medal.BRONZE
