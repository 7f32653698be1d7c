"""Sleeping until there is input, which costs no battery and ends at once."""

import sys
import time
from collections.abc import Callable
from functools import cache

import pygame

WAKING_DRIVERS = ("x11", "wayland", "windows", "cocoa")
Wait = Callable[[None, int], int]


@cache
def sdl_wait() -> Wait | None:
    """`pygame.event.wait` wakes a thousand times a second to look. SDL's own wait does not."""
    try:
        import ctypes  # the handheld port has none
    except ImportError:
        return None
    # On Unix, a module's handle also finds what is in the libraries that it has loaded.
    library = "SDL2.dll" if sys.platform == "win32" else sys.modules["pygame.base"].__file__
    return ctypes.CDLL(library).SDL_WaitEventTimeout


def can_wake() -> bool:
    """With a pad, an older SDL or another driver, SDL's wait keeps looking too."""
    pads = pygame.joystick.get_init() and pygame.joystick.get_count()
    able = pygame.display.get_driver() in WAKING_DRIVERS and pygame.get_sdl_version() >= (2, 0, 16)
    return able and not pads and bool(sdl_wait())


def rest(seconds: float) -> None:
    """For this long, or less if input can wake the game."""
    if can_wake() and (wait := sdl_wait()):
        wait(None, round(1000 * seconds))
    else:
        time.sleep(seconds)
