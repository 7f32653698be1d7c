"""Why a move cannot be made, in a player's words."""

from tripeaks.rules.cards import Card, neighbours
from tripeaks.rules.position import Move, Position

A_RANK = ["an ace", "a 2", "a 3", "a 4", "a 5", "a 6", "a 7", "an 8", "a 9", "a 10"]
A_RANK += ["a jack", "a queen", "a king"]


def why_not(position: Position, move: Move) -> str:
    if not position.legal_moves:
        return ""
    if not isinstance(move, Card):
        return "The stock is empty"
    below, above = neighbours(position.top.rank)
    return f"Needs {A_RANK[below]} or {A_RANK[above]}"
