"""What a win earns, beside the best that its deal allowed."""

from enum import IntEnum
from typing import NamedTuple

from tripeaks import solver
from tripeaks.modes.round import Round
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
    """For a deal that is known to have a win."""
    shortest = yield from solver.search(start, "fewest-moves")
    richest = yield from solver.search(start, "best-score")
    assert shortest and richest
    return Perfect(len(shortest), start.follow(richest).score)


def medal_for(round: Round, best: Perfect) -> Medal:
    end = round.position
    if not round.won:
        return Medal.NONE
    if round.helped:
        return Medal.BRONZE
    if end.score == best.best_score or end.moves == best.fewest_moves:
        return Medal.GOLD
    return Medal.SILVER if end.score >= SILVER_SHARE * best.best_score else Medal.BRONZE
