"""Why a move cannot be made, in a player's words."""

from tripeaks.rules.cards import Card, a_rank, neighbours
from tripeaks.rules.position import WILD, Move, Position
from tripeaks.rules.specials import ICE_CHAIN, WILD_CHAIN


def why_not(position: Position, move: Move) -> str:
    if not position.legal_moves:
        return ""
    if move == WILD:
        if position.top.wild:
            return "The wild is down. Play any card."
        if position.wilds:
            return "No card is free to play on a wild"
        return f"A chain of {WILD_CHAIN} earns a wild"
    if not isinstance(move, Card):
        return "The stock is empty"
    if position.specials.locked(position.slot(move), position.tableau):
        return "Locked. Play its key first."
    if move not in position.playable:
        return f"Frozen. Needs a chain of {ICE_CHAIN} before it."
    below, above = neighbours(position.top.rank)
    return f"Needs {a_rank(below)} or {a_rank(above)}"
