"""What a win earns, beside the best that its deal allowed."""

import math
from collections import Counter
from enum import IntEnum
from typing import NamedTuple

from tripeaks import solver
from tripeaks.merging.ledger import Ledger
from tripeaks.player.round import Round
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import Position
from tripeaks.solver.steps import Search
from tripeaks.words import N_, tr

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

    @property
    def silver_score(self) -> int:
        """The least score that earns silver."""
        return math.ceil(SILVER_SHARE * self.best_score)


class UnjudgedWin(NamedTuple):
    """A win whose medal waits for the solver. It is saved, so that quitting does not lose it."""

    deal: Deal
    moves: int
    score: int
    id: str = ""  # in the ledger, unless the win is not counted there
    result: str = ""  # which the medal is to be added to


def medal_word(mode: str, medal: Medal) -> str:
    """Return the ledger's word for a medal that was won in a mode, such as `classic/gold`."""
    return f"{mode}/{medal.name.lower()}"


def perfect(start: Position) -> Search[Perfect]:
    """Find a deal's fewest moves and best score. Both are 0 if it cannot be won."""
    if not solver.is_quick(start):  # the best under such rules could take minutes to find
        return Perfect(0, 0)
    shortest = yield from solver.search(start, "fewest-moves")
    richest = yield from solver.search(start, "best-score")
    return Perfect(len(shortest or ()), start.follow(richest or ()).score)


def medal_by_figures(moves: int, score: int, best: Perfect) -> Medal:
    """Return the medal of a win that was the player's own work."""
    if not best.best_score:
        return Medal.BRONZE
    if score == best.best_score or moves == best.fewest_moves:
        return Medal.GOLD
    return Medal.SILVER if score >= best.silver_score else Medal.BRONZE


def medal_for(round: Round, best: Perfect) -> Medal:
    if not round.won:
        return Medal.NONE
    end = round.position
    return medal_by_figures(end.moves, end.score, best) if round.unaided else Medal.BRONZE


def medals_counted(ledger: Ledger, mode: str) -> Counter[Medal]:
    """Return how many of each medal the ledger has for a mode."""
    return Counter({medal: ledger.count(medal_word(mode, medal)) for medal in MEDALS})


def reason_for(round: Round, best: Perfect) -> str:
    """Say why a win has its medal, and what the next one needed."""
    medal, end = medal_for(round, best), round.position
    if medal is Medal.NONE:
        return ""
    if round.helped:
        return tr("You have seen this deal's hidden cards: bronze only, and no record.")
    if round.mostly_auto:
        return tr("Auto move played most of this round: bronze only, and no record.")
    if not best.best_score:
        return tr("Bronze, for a win. The best score for this table is not known.")
    if medal is Medal.BRONZE:
        return tr("Bronze, for a win. Silver needed a score of {least}.", least=best.silver_score)
    if medal is Medal.SILVER:
        words = N_(
            "Silver, for a score of {least} or more. Gold needed {score}, or only {moves} moves."
        )
        return tr(words, least=best.silver_score, score=best.best_score, moves=best.fewest_moves)
    if end.score == best.best_score:
        return tr("Gold, for the best score that this deal allows.")
    return tr("Gold, for the fewest moves that this deal allows.")
