"""The prompts of a player's first round. Each is gone for good once it is acted on."""

from tripeaks.cards import RANK_NAMES, Card
from tripeaks.profile import Profile
from tripeaks.rules import Move, Position
from tripeaks.ui.actions import Device

VERBS = {Device.MOUSE: "Click", Device.TOUCH: "Tap", Device.KEYBOARD: "Play", Device.PAD: "Play"}
DRAWING = {
    Device.MOUSE: "Click the stock",
    Device.TOUCH: "Tap the stock",
    Device.KEYBOARD: "Press D",
    Device.PAD: "Press X",
}


def lessons_in(position: Position, move: Move) -> list[str]:
    if not isinstance(move, Card):
        return ["draw"]
    wraps = abs(move.rank - position.top.rank) > 1
    return ["play"] + ["wrap"] * wraps + ["chain"] * (position.chain > 0)


def learn(profile: Profile, position: Position, move: Move) -> None:
    profile.lessons += [name for name in lessons_in(position, move) if name not in profile.lessons]


def prompt(profile: Profile, position: Position, device: Device) -> str:
    if profile.closed.results:
        return ""
    words = {
        "play": f"{VERBS[device]} a card one above or below the {RANK_NAMES[position.top.rank]}",
        "wrap": "King and ace are neighbours",
        "chain": "Keep going: each card scores one more",
        "draw": f"Nothing fits. {DRAWING[device]} to draw.",
    }
    moves = position.fitting or position.legal_moves
    due = {name for move in moves for name in lessons_in(position, move)} - set(profile.lessons)
    return next((text for name, text in words.items() if name in due), "")
