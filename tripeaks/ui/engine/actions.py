"""What a player can ask for, whatever the device. Scenes receive these, never raw events."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from tripeaks.ui.engine.canvas import Point


class Device(Enum):
    """The kind of input device that the player is using."""

    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    PAD = auto()


class Action(Enum):
    """What a key or a button means."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    JUMP_ON = auto()  # to the next card that fits, tab or month
    JUMP_BACK = auto()
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()
    DRAW = auto()
    WILD = auto()
    FIRST_IN_HAND = auto()
    SECOND_IN_HAND = auto()
    THIRD_IN_HAND = auto()
    CAMP = auto()
    HINT = auto()
    AUTO = auto()
    WASTE = auto()
    UNDO = auto()
    REDO = auto()
    NEW = auto()
    RETRY = auto()
    ERASE = auto()
    SAY_WASTE = auto()
    SAY_FITS = auto()
    SAY_OPEN = auto()
    SAY_STATUS = auto()
    SAY_NEXT = auto()  # card, or line of a page
    SAY_PREVIOUS = auto()
    SAY_AGAIN = auto()
    SPEECH = auto()
    USUAL_BINDINGS = auto()  # a long hold, which no rebinding can take away
    MUTE = auto()
    FULLSCREEN = auto()
    QUIT = auto()
    OTHER = auto()  # means nothing, but still skips a celebration


class Pointer(NamedTuple):
    """A press, a move or a release of the mouse or a finger."""

    phase: Literal["down", "move", "up"]
    at: Point


class Wheel(NamedTuple):
    """A turn of the mouse's wheel: 1 away from the player, or -1."""

    way: int


class Typed(NamedTuple):
    """Text from the keyboard or the clipboard."""

    text: str
    composing: bool = False  # an input method is still working on it


class Pressed(NamedTuple):
    """A key or a button by its own name, for a scene that is listening for one."""

    device: Device
    name: str


Command = Action | Pointer | Wheel | Typed | Pressed

QUESTIONS = (
    Action.SAY_WASTE,
    Action.SAY_FITS,
    Action.SAY_OPEN,
    Action.SAY_STATUS,
    Action.SAY_NEXT,
    Action.SAY_PREVIOUS,
    Action.SAY_AGAIN,
)
HAND_KEYS = (Action.FIRST_IN_HAND, Action.SECOND_IN_HAND, Action.THIRD_IN_HAND)
DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


def is_press(command: Command) -> bool:
    """Return whether a command is a press: anything but the pointer moving or lifting."""
    return not isinstance(command, Pointer) or command.phase == "down"
