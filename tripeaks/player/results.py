"""How a round ends, in the words of the ledger."""

from tripeaks.merging.ledger import Ledger, result
from tripeaks.player.round import Round

RANKS = {"abandoned": 1, "lost": 2, "won": 3}  # if two devices disagree, the higher stands
FINISHED = result(RANKS["won"])  # the least result of a round that has been played out to a win


def ending(round: Round) -> str:
    """Return how a round counts if it is over as it stands: one of `RANKS`."""
    if round.won:
        return "won"
    return "abandoned" if round.under_way else "lost"


def has_any_result(ledger: Ledger) -> bool:
    """Has any round gone into the classic statistics for good?"""
    return any(ledger.count(word) for word in RANKS)
