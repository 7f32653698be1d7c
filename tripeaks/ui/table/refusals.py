"""Why a move cannot be made, in a player's words."""

from tripeaks.rules.cards import Card
from tripeaks.rules.naming import a_rank, either
from tripeaks.rules.position import WILD, Move, Position
from tripeaks.rules.rules import ICE_CHAIN
from tripeaks.words import tr


def why_not(position: Position, move: Move) -> str:
    """Return why an illegal move cannot be made, or "" if the round is over."""
    rules = position.rules
    if not position.legal_moves:
        return ""
    if move == WILD:
        if position.top.wild:
            return tr("You have played a wild. Now play any card.")
        if position.wilds:
            return tr("No card is free to play on a wild")
        if not rules.wild_chain:
            return tr("You have no wild")
        return tr("A chain of {length} earns a wild", length=rules.wild_chain)
    if not isinstance(move, Card):
        return tr("Play a card from your hand") if position.held else tr("The stock is empty")
    if rules.locked(position.slot(move), position.tableau):
        return tr("Locked. Play its key first.")
    if move not in position.playable:
        return tr("This card is iced. First make a chain of {length}.", length=ICE_CHAIN)
    return tr("You need {ranks}", ranks=either([a_rank(rank) for rank in position.ranks_that_fit]))
