"""The prompts of a player's first round. Each is gone for good once it is acted on."""

from typing import NamedTuple

from tripeaks.player.lessons import lessons_at_hand
from tripeaks.player.profile import Profile
from tripeaks.player.results import has_any_result
from tripeaks.rules.naming import rank_name
from tripeaks.rules.position import WILD, Position
from tripeaks.rules.shape import slots_in
from tripeaks.ui.engine.actions import Action, Device
from tripeaks.ui.engine.input import Input
from tripeaks.words import N_, tr

FIRST_LESSONS = {"play", "wrap", "chain", "draw"}
PLAYING = {
    Device.MOUSE: N_("Click a card one rank above or below the {rank}"),
    Device.TOUCH: N_("Tap a card one rank above or below the {rank}"),
}
DRAWING = {
    Device.MOUSE: N_("Nothing fits. Click the stock to draw."),
    Device.TOUCH: N_("Nothing fits. Tap the stock to draw."),
}

DRAWING_BY_KEY = N_("Nothing fits. Draw a card.")


class Prompt(NamedTuple):
    """Words that teach, and the action whose key or button to show with them."""

    words: str = ""
    action: Action | None = None


def prompt(profile: Profile, position: Position, device: Device) -> Prompt:
    """Return the prompt for the first lesson that applies here and has not been learnt."""
    if profile.lessons >= FIRST_LESSONS or has_any_result(profile.ledger) or position.top.wild:
        return Prompt()
    due = lessons_at_hand(position) - profile.lessons
    if WILD in position.legal_moves:
        due.discard("draw")
    prompts = {
        "play": playing_prompt(position, device),
        "wrap": Prompt(tr("King and ace fit on each other")),
        "chain": Prompt(tr("Keep going: each card scores one more than the last")),
        "draw": Prompt(tr(DRAWING.get(device, DRAWING_BY_KEY)), Action.DRAW),
    }
    return next((it for lesson, it in prompts.items() if lesson in due), Prompt())


def playing_prompt(position: Position, device: Device) -> Prompt:
    """Say how a card is played on the waste's."""
    words = PLAYING.get(device, N_("Play a card one rank above or below the {rank}"))
    return Prompt(tr(words, rank=rank_name(position.face(position.top).rank)), Action.CONFIRM)


def special_prompt(position: Position, learnt: set[str]) -> str:
    """Explain a wild, a supply, a lock or ice that is on the table, until one has been used."""
    rules, on_the_table = position.rules, set(slots_in(position.tableau))
    if "wild" not in learnt and position.wilds:
        return tr("You have a wild. Any card fits on it.")
    if "supply" not in learnt and on_the_table.intersection(rules.supplies):
        return tr("A supply (+2) adds two cards to the stock")
    if "key" not in learnt and on_the_table.intersection(key for _, key in rules.locks):
        return tr("Play the key to open the lock")
    if "ice" not in learnt and on_the_table.intersection(rules.ice):
        return tr("To play an iced card, first make a chain of 2")
    return ""


def shoulders_prompt(profile: Profile, input: Input) -> str:
    """Tell a player with a pad of the buttons that go to the cards that fit, until one is used."""
    if input.device is not Device.PAD or input.scanning or "shoulders" in profile.lessons:
        return ""
    left, right = (input.bound_to(action, {}) for action in (Action.JUMP_BACK, Action.JUMP_ON))
    return tr("{left} and {right} go to the cards that fit", left=left, right=right)
