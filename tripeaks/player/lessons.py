"""What a new player has yet to do once. The table prompts for each until it has been done."""

from tripeaks.rules.events import (
    Bridged,
    Drew,
    IceBroken,
    LockOpened,
    Played,
    Supplied,
    WildPlayed,
    events,
)
from tripeaks.rules.position import Move, Position

LOOKING_AHEAD = 4  # a chain this long on a face-up table shows that the player reads ahead
SPECIAL_LESSONS: dict[type, str] = {
    Drew: "draw",
    Bridged: "bridge",
    WildPlayed: "wild",
    Supplied: "supply",
    LockOpened: "key",
    IceBroken: "ice",
}


def lessons_in(position: Position, move: Move) -> set[str]:
    """Return the lessons that a player shows they have learnt by making this move."""
    happened = events(position, position.play(move))
    shown = {SPECIAL_LESSONS[type(event)] for event in happened if type(event) in SPECIAL_LESSONS}
    if move in position.held:
        shown = shown - {"draw"} | {"hand"}
    if isinstance(played := happened[0], Played):
        shown.add("play")
        if played.wrapped:
            shown.add("wrap")
        if played.worth.number > 1:
            shown.add("chain")
        if position.rules.face_up and played.worth.number >= LOOKING_AHEAD:
            shown.add("face-up")
    return shown


def lessons_at_hand(position: Position) -> set[str]:
    """Return the lessons that the next move could teach."""
    moves = position.fitting or position.legal_moves
    return {name for move in moves for name in lessons_in(position, move)}
