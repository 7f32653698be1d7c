"""What a win earns, beside the best that its deal allowed."""

from enum import IntEnum
from typing import NamedTuple

from tripeaks import solver
from tripeaks.player.round import Round
from tripeaks.rules.position import Position
from tripeaks.solver.steps import Search
from tripeaks.words import N_

SILVER_SHARE = 0.75  # of the best score


class Medal(IntEnum):
    """A medal. A better one compares as greater."""

    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


MEDALS = {Medal.BRONZE: N_("Bronze"), Medal.SILVER: N_("Silver"), Medal.GOLD: N_("Gold")}


class Perfect(NamedTuple):
    """The best possible wins of a deal."""

    fewest_moves: int
    best_score: int


def perfect(start: Position) -> Search[Perfect]:
    """Find a deal's fewest moves and best score. Both are 0 if it cannot be won."""
    shortest = yield from solver.search(start, "fewest-moves")
    richest = yield from solver.search(start, "best-score")
    return Perfect(len(shortest or ()), start.follow(richest or ()).score)


def medal_by_figures(moves: int, score: int, best: Perfect) -> Medal:
    """Return the medal of a win that was the player's own work."""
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
