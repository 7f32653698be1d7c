"""The prompts that explain each special card, until the player has used one."""

from tripeaks.modes.expedition.levels import Level
from tripeaks.rules.position import WILD, Position
from tripeaks.rules.shape import slots_in
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.scenes.round.prompts import Prompt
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
    rules = position.rules
    on_the_table = set(slots_in(position.tableau))
    if "wild" not in learnt and position.wilds:
        return Prompt(tr("You have a wild. Any card fits on it."))
    if "supply" not in learnt and on_the_table.intersection(rules.supplies):
        return Prompt(tr("A supply (+2) adds two cards to the stock"))
    if "key" not in learnt and on_the_table.intersection(key for _, key in rules.locks):
        return Prompt(tr("Play the key to open the lock"))
    if "ice" not in learnt and on_the_table.intersection(rules.ice):
        return Prompt(tr("To play an iced card, first make a chain of 2"))
    if "face-up" not in learnt and rules.face_up:
        return Prompt(tr("Look ahead: dim cards are still covered"))
    return Prompt()
