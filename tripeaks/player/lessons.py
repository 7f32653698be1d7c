"""What a new player has yet to do once. The table prompts for each until it has been done."""

from tripeaks.rules.cards import Card
from tripeaks.rules.position import Move, Position


def lessons_in(position: Position, move: Move) -> set[str]:
    """What a player shows that they know by making this move."""
    if not isinstance(move, Card):
        return {move}
    specials, slot = position.specials, position.slot(move)
    shown = {
        "play": True,
        "wrap": {move.rank, position.top.rank} == {0, 12},
        "supply": slot in specials.supplies,
        "key": any(slot == key for _, key in specials.locks),
        "ice": slot in specials.ice,
        "face-up": specials.face_up and position.chain > 2,
        "chain": position.chain > 0,
    }
    return {name for name, known in shown.items() if known}


def lessons_at_hand(position: Position) -> set[str]:
    """What the next move could teach."""
    moves = position.fitting or position.legal_moves
    return {name for move in moves for name in lessons_in(position, move)}
