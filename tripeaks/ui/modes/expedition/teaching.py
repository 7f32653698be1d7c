"""The prompts that explain each special card, until the player has used one."""

from tripeaks.modes.expedition.levels import Level
from tripeaks.rules.position import WILD, Position
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.scenes.round.prompts import Prompt, special_prompt
from tripeaks.words import tr


def teaching(level: Level, position: Position, learnt: set[str]) -> Prompt:
    """Return the prompt that a level shows beside the stock, which may be empty."""
    if position.top.wild:
        return Prompt(tr("Any open card fits on a wild"))
    if not position.moves:
        return Prompt(tr(level.idea))
    if WILD in position.legal_moves and not position.fitting:
        if not position.stock:
            return Prompt(tr("Only a wild can keep you going"), Action.WILD)
        if "wild" not in learnt:
            return Prompt(tr("Nothing fits. Play your wild."), Action.WILD)
    if words := special_prompt(position, learnt):
        return Prompt(words)
    if "face-up" not in learnt and position.rules.face_up:
        return Prompt(tr("Look ahead: dim cards are still covered"))
    return Prompt()
