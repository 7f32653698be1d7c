"""What a new player has yet to do once. The table prompts for each until it has been done."""

from tripeaks.rules.events import Drew, IceBroken, LockOpened, Played, Supplied, WildPlayed, events
from tripeaks.rules.position import Move, Position

SPECIAL_LESSONS: dict[type, str] = {
    Drew: "draw",
    WildPlayed: "wild",
    Supplied: "supply",
    LockOpened: "key",
    IceBroken: "ice",
}


def lessons_in(position: Position, move: Move) -> set[str]:
    """What a player shows that they know by making this move."""
    happened = events(position, position.play(move))
    shown = {SPECIAL_LESSONS.get(type(event), "") for event in happened} - {""}
    if isinstance(played := happened[0], Played):
        known = {
            "play": True,
            "wrap": played.wrapped,
            "chain": played.worth.number > 1,
            "face-up": position.rules.face_up and played.worth.number > 3,
        }
        shown |= {name for name, holds in known.items() if holds}
    return shown


def lessons_at_hand(position: Position) -> set[str]:
    """What the next move could teach."""
    moves = position.fitting or position.legal_moves
    return {name for move in moves for name in lessons_in(position, move)}
