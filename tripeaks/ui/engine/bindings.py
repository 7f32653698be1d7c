"""The one table of keys and pad buttons, for input, prompts, the Controls page and the manual."""

from collections.abc import Iterable
from typing import NamedTuple

from tripeaks.ui.engine.actions import Action
from tripeaks.words import N_, tr


class Binding(NamedTuple):
    """The keys and the pad button that do one action."""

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
    Action.JUMP_BACK: Binding(N_("Previous that fits"), ("Q", "PgUp"), "L1"),
    Action.JUMP_ON: Binding(N_("Next that fits"), ("E", "PgDn"), "R1"),
    Action.CONFIRM: Binding(N_("Play or press"), ("Enter", "Space"), "A"),
    Action.BACK: Binding(N_("Back"), ("Esc",), "B"),
    Action.MENU: Binding(N_("Pause menu"), (), "Start"),
    Action.DRAW: Binding(N_("Draw"), ("D",), "X"),
    Action.WILD: Binding(N_("Play a wild"), ("W",), "R2"),
    Action.FIRST_IN_HAND: Binding(N_("First hand card"), ("1",)),
    Action.SECOND_IN_HAND: Binding(N_("Second hand card"), ("2",)),
    Action.THIRD_IN_HAND: Binding(N_("Third hand card"), ("3",)),
    Action.CAMP: Binding(N_("Make camp"), ("C",)),
    Action.HINT: Binding(N_("Hint"), ("H",), "Y"),
    Action.AUTO: Binding(N_("Auto move"), ("A",), "Select"),
    Action.WASTE: Binding(N_("See the waste"), ("V",)),
    Action.UNDO: Binding(N_("Undo"), ("U", "Ctrl+Z")),
    Action.REDO: Binding(N_("Redo"), ("Y", "Ctrl+Y", "Ctrl+Shift+Z"), "L2"),
    Action.NEW: Binding(N_("New deal"), ("N",)),
    Action.RETRY: Binding(N_("Retry"), ("R",)),
    Action.ERASE: Binding(N_("Erase"), ("Backspace", "Delete")),
    Action.SPEECH: Binding(N_("Speech on or off"), ("F2",)),
    Action.SAY_WASTE: Binding(N_("Say the waste card"), ("T",), "Select+Down"),
    Action.SAY_FITS: Binding(N_("Say what fits"), ("F",), "Select+Right"),
    Action.SAY_OPEN: Binding(N_("Say the open cards"), ("O",), "Select+Up"),
    Action.SAY_STATUS: Binding(N_("Say the score"), ("S",), "Select+Left"),
    Action.SAY_NEXT: Binding(N_("Say the next card or line"), ("J",), "Select+R1"),
    Action.SAY_PREVIOUS: Binding(N_("Say the previous card or line"), ("K",), "Select+L1"),
    Action.SAY_AGAIN: Binding(N_("Say it again"), ("L",), "Select+A"),
    Action.MUTE: Binding(N_("Mute"), ("M",)),
    Action.FULLSCREEN: Binding(N_("Full screen"), ("F11", "Alt+Enter")),
    Action.QUIT: Binding(N_("Quit"), ("Ctrl+Q",), "Start+Select"),
}
KEYS = {key: action for action, binding in BINDINGS.items() for key in binding.keys}
BUTTONS = {binding.button: action for action, binding in BINDINGS.items() if binding.button}

# A pad has few buttons, so a scene may have one do another action's job.
PadMap = dict[Action, Action]
AT_THE_TABLE: PadMap = {Action.BACK: Action.UNDO}
IN_A_CLIMB: PadMap = AT_THE_TABLE | {Action.HINT: Action.CAMP}
# Esc and Start each do the other's job on a screen that has only one of them.
STAND_INS = {Action.BACK: Action.MENU, Action.MENU: Action.BACK}


# The other keys are called by what is printed on them.
NAMED = {"Up": N_("Up"), "Down": N_("Down"), "Left": N_("Left"), "Right": N_("Right")}
NAMED["Space"] = N_("Space")


def in_words(name: str) -> str:
    """Translate the name of a key or a button, such as "Select+Up", for the player."""
    return "+".join(tr(NAMED.get(part, "")) or part for part in name.split("+"))


class Rebinding:
    """A player's keys, or buttons: for each one that is pressed, the one that it acts as.

    Binding a key only ever swaps it with another, so every action keeps as many keys as it had.
    """

    def __init__(self, swaps: Iterable[tuple[str, str]] = ()) -> None:
        acts_as = dict(swaps)
        is_valid = sorted(acts_as) == sorted(acts_as.values())  # an edited save's may not be
        self.acts_as = acts_as if is_valid else {}

    def meaning(self, pressed: str) -> str:
        """Return the usual key that a pressed key acts as."""
        return self.acts_as.get(pressed, pressed)

    def to_press(self, usual: str) -> str:
        """Return the key that now does the usual key's job."""
        return next((name for name, other in self.acts_as.items() if other == usual), usual)

    def after_binding(self, usual: str, pressed: str) -> tuple[tuple[str, str], ...]:
        """Return the swaps as they would be if `pressed` did the job of `usual`."""
        swaps = self.acts_as | {self.to_press(usual): self.meaning(pressed)} | {pressed: usual}
        return tuple(sorted(pair for pair in swaps.items() if pair[0] != pair[1]))


def key_for(action: Action) -> str:
    """Return the usual key for an action, or for its stand-in if it has none."""
    keys = BINDINGS[action].keys or BINDINGS[STAND_INS[action]].keys
    return keys[0]


def button_for(action: Action, pad_map: PadMap) -> str:
    """Return the usual button for an action in a scene, or "" if none does it."""
    doing = (button for button, usual in BUTTONS.items() if pad_map.get(usual, usual) is action)
    return next(doing, "")
