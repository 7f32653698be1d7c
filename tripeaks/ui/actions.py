"""What a player can ask for, whatever the device. Scenes receive these, never raw events."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from tripeaks.ui.canvas import Point


class Device(Enum):
    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    PAD = auto()


class Action(Enum):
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
    HINT = auto()
    AUTO = auto()
    UNDO = auto()
    NEW = auto()
    RETRY = auto()
    ERASE = auto()
    MUTE = auto()
    FULLSCREEN = auto()
    QUIT = auto()
    OTHER = auto()  # means nothing, but still skips a celebration


class Pointer(NamedTuple):
    phase: Literal["down", "move", "up"]
    at: Point


class Typed(NamedTuple):
    character: str


Command = Action | Pointer | Typed

DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


def is_press(command: Command) -> bool:
    """Anything but the pointer moving or lifting."""
    return not isinstance(command, Pointer) or command.phase == "down"
