"""Sleeping until there is input, which costs no battery and ends at once."""

import math
import time
from collections.abc import Callable
from functools import cache

import pygame

WAKING_DRIVERS = ("x11", "wayland", "windows", "cocoa")
Wait = Callable[[None, int], int]


@cache
def sdl_wait() -> Wait | None:
    """Return SDL's own function to wait for an event, or None if it cannot be called.

    `pygame.event.wait` wakes a thousand times a second to look for one. SDL's wait does not.
    """
    try:
        from tripeaks.ui.engine.native import sdl_wait_function
    except ImportError:  # the handheld port has no ctypes
        return None
    return sdl_wait_function()


def can_wake() -> bool:
    """Return whether the game can sleep until input wakes it.

    With a pad, an older SDL or another video driver, SDL's wait keeps polling, and so saves
    nothing.
    """
    pads = pygame.joystick.get_init() and pygame.joystick.get_count()
    able = pygame.display.get_driver() in WAKING_DRIVERS and pygame.get_sdl_version() >= (2, 0, 16)
    return able and not pads and bool(sdl_wait())


def rest(seconds: float) -> None:
    """Sleep for some seconds, or until there is input if that can wake the game."""
    if can_wake() and (wait := sdl_wait()):
        wait(None, math.ceil(1000 * seconds))
    else:
        time.sleep(seconds)
