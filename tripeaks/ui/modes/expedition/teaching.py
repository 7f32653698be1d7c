"""Each special card is explained beside the stock, until the player has used one."""

from tripeaks.modes.expedition.levels import Level
from tripeaks.rules.position import WILD, Position
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.scenes.round.prompts import Prompt
from tripeaks.words import tr


def teaching(level: Level, position: Position, learnt: set[str]) -> Prompt:
    rules, tableau = position.rules, position.tableau
    if position.top.wild:
        return Prompt(tr("Any open card fits on a wild"))
    if not position.moves:
        return Prompt(tr(level.idea))
    if WILD in position.legal_moves and not position.fitting:
        if not position.stock:
            return Prompt(tr("Only a wild can keep you going"), Action.WILD)
        if "wild" not in learnt:
            return Prompt(tr("Nothing fits. Play your wild."), Action.WILD)
    lessons = {
        "wild": position.wilds and tr("You have a wild. Any card fits on it."),
        "supply": any(tableau >> n & 1 for n in rules.supplies)
        and tr("A supply (+2) adds two cards to the stock"),
        "key": any(tableau >> key & 1 for _, key in rules.locks)
        and tr("Play the key to open the lock"),
        "ice": any(tableau >> n & 1 for n in rules.ice)
        and tr("To play an iced card, first make a chain of 2"),
        "face-up": rules.face_up and tr("Look ahead: dim cards are still covered"),
    }
    due = (words for lesson, words in lessons.items() if words and lesson not in learnt)
    return Prompt(next(due, ""))
