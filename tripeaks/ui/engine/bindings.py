"""The one table of keys and pad buttons, for input, prompts, the Controls page and the manual."""

from typing import NamedTuple

from tripeaks.ui.engine.actions import Action
from tripeaks.words import N_


class Binding(NamedTuple):
    """What does one action."""

    title: str
    keys: tuple[str, ...]  # the first is the one that prompts show
    button: str = ""


BINDINGS = {
    Action.UP: Binding(N_("Move up"), ("Up",), "Up"),
    Action.DOWN: Binding(N_("Move down"), ("Down",), "Down"),
    Action.LEFT: Binding(N_("Move left"), ("Left",), "Left"),
    Action.RIGHT: Binding(N_("Move right"), ("Right",), "Right"),
    Action.NEXT: Binding(N_("Next control"), ("Tab",)),
    Action.PREVIOUS: Binding(N_("Previous control"), ("Shift+Tab",)),
    Action.JUMP_BACK: Binding(N_("Previous fit"), ("Q", "PgUp"), "L1"),
    Action.JUMP_ON: Binding(N_("Next fit"), ("E", "PgDn"), "R1"),
    Action.CONFIRM: Binding(N_("Play or press"), ("Enter", "Space"), "A"),
    Action.BACK: Binding(N_("Back"), ("Esc",), "B"),
    Action.MENU: Binding(N_("Pause menu"), (), "Start"),
    Action.DRAW: Binding(N_("Draw"), ("D",), "X"),
    Action.WILD: Binding(N_("Play a wild"), ("W",), "R2"),
    Action.HINT: Binding(N_("Hint"), ("H",), "Y"),
    Action.AUTO: Binding(N_("Auto move"), ("A",), "Select"),
    Action.UNDO: Binding(N_("Undo"), ("U", "Ctrl+Z")),
    Action.REDO: Binding(N_("Redo"), ("Y", "Ctrl+Y", "Ctrl+Shift+Z"), "L2"),
    Action.NEW: Binding(N_("New deal"), ("N",)),
    Action.RETRY: Binding(N_("Retry"), ("R",)),
    Action.ERASE: Binding(N_("Erase"), ("Backspace", "Delete")),
    Action.MUTE: Binding(N_("Mute"), ("M",)),
    Action.FULLSCREEN: Binding(N_("Full screen"), ("F11", "Alt+Enter")),
    Action.QUIT: Binding(N_("Quit"), ("Ctrl+Q",), "Start+Select"),
}
KEYS = {key: action for action, binding in BINDINGS.items() for key in binding.keys}
BUTTONS = {binding.button: action for action, binding in BINDINGS.items() if binding.button}

# A pad has few buttons, so a scene may have one do another action's job.
PadMap = dict[Action, Action]
AT_THE_TABLE: PadMap = {Action.BACK: Action.UNDO}
# Esc and Start each do the other's job on a screen that has only one of them.
STAND_INS = {Action.BACK: Action.MENU, Action.MENU: Action.BACK}


def key_for(action: Action) -> str:
    return next(iter(BINDINGS[action].keys or BINDINGS[STAND_INS[action]].keys))


def button_for(action: Action, pad_map: PadMap) -> str:
    doing = (button for button, usual in BUTTONS.items() if pad_map.get(usual, usual) is action)
    return next(doing, "")
