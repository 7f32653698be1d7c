"""A gamepad made of SDL's own virtual joystick, so that its events are the real ones."""

import ctypes
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from tripeaks.ui.engine.pads import MAPPED_BUTTONS, RAW_BUTTONS

UNKNOWN, GAME_CONTROLLER = 0, 1  # kinds of joystick: SDL maps only the second
HAT = {"Up": 1, "Right": 2, "Down": 4, "Left": 8}
TRIGGER_AXES = {"L2": 4, "R2": 5}


@cache
def sdl() -> ctypes.CDLL:
    """The copy of SDL that pygame has loaded."""
    name = "SDL2.dll"
    if sys.platform != "win32":
        name = re.findall(r"/.*/libSDL2-2.*", Path("/proc/self/maps").read_text())[0]
    library = ctypes.CDLL(name)
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualPad:
    """`frame` runs the game, so that it sees each change. `look` comes before each press."""

    def __init__(
        self,
        frame: Callable[[float], None],
        look: Callable[[], None] = lambda: None,
        *,
        mapped: bool = True,
    ) -> None:
        self.frame, self.look = frame, look
        self.numbers = {name: n for n, name in (MAPPED_BUTTONS if mapped else RAW_BUTTONS).items()}
        kind = GAME_CONTROLLER if mapped else UNKNOWN
        self.index = sdl().SDL_JoystickAttachVirtual(kind, 6, 15, 0 if mapped else 1)
        self.handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(self.index))
        frame(0)

    def unplug(self) -> None:
        sdl().SDL_JoystickClose(self.handle)
        sdl().SDL_JoystickDetachVirtual(self.index)
        self.frame(0)

    def set(self, button: str, down: bool) -> None:
        if button in TRIGGER_AXES:
            self.tilt(TRIGGER_AXES[button], 1 if down else -1)
        elif button in self.numbers:
            sdl().SDL_JoystickSetVirtualButton(self.handle, self.numbers[button], down)
        else:
            sdl().SDL_JoystickSetVirtualHat(self.handle, 0, HAT[button] * down)
        self.frame(0)

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self.frame(0.06)  # any sooner would be a bounce
            self.look()
            self.set(button, True)
            self.set(button, False)

    def tilt(self, axis: int, share: float) -> None:
        sdl().SDL_JoystickSetVirtualAxis(self.handle, axis, round(share * 32767))
        self.frame(0)
