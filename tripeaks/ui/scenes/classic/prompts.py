"""The prompts of a player's first round. Each is gone for good once it is acted on."""

from tripeaks.player.lessons import lessons_at_hand
from tripeaks.player.profile import Profile
from tripeaks.rules.naming import rank_name
from tripeaks.rules.position import WILD, Position
from tripeaks.ui.engine.actions import Action, Device
from tripeaks.ui.engine.input import Input
from tripeaks.words import N_, tr

PLAYING = {
    Device.MOUSE: N_("Click a card one above or below the {rank}"),
    Device.TOUCH: N_("Tap a card one above or below the {rank}"),
    Device.KEYBOARD: N_("Play a card one above or below the {rank}"),
    Device.PAD: N_("{play} plays a card one above or below the {rank}"),
}
DRAWING = {
    Device.MOUSE: N_("Nothing fits. Click the stock to draw."),
    Device.TOUCH: N_("Nothing fits. Tap the stock to draw."),
    Device.KEYBOARD: N_("Nothing fits. Press {draw} to draw."),
    Device.PAD: N_("Nothing fits. Press {draw} to draw."),
}


def prompt(profile: Profile, position: Position, input: Input) -> str:
    if profile.closed.results or position.top.wild:
        return ""
    due = lessons_at_hand(position) - profile.lessons
    if WILD in position.legal_moves:
        due.discard("draw")
    prompts = {
        "play": PLAYING[input.device],
        "wrap": tr("King and ace are neighbours"),
        "chain": tr("Keep going: each card scores one more"),
        "draw": DRAWING[input.device],
    }
    words = next((words for lesson, words in prompts.items() if lesson in due), "")
    play, draw = (input.bound_to(action, {}) for action in (Action.CONFIRM, Action.DRAW))
    return tr(words, rank=rank_name(position.top.rank), play=play, draw=draw)
