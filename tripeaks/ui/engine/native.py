"""Calls into C libraries, for the few things that pygame does not offer.

This is the only module that imports `ctypes`. The handheld port has no `ctypes`, so import this
module only inside the function that needs it, and expect an `ImportError`.
"""

import ctypes
import sys
from collections.abc import Callable
from typing import Any

import pygame

# Keep this name out of the call to `CDLL`, or PyInstaller packs a copy of the system's library.
SPEECH_LIBRARY = "libspeechd.so.2"
SINGLE_THREADED = 0  # Speech Dispatcher's SPD_MODE_SINGLE


def sdl_wait_function() -> Callable[[None, int], int]:
    """Return `SDL_WaitEventTimeout`, from the copy of SDL that pygame has loaded."""
    # On Unix, a module's handle also finds what is in the libraries that it has loaded.
    library = "SDL2.dll" if sys.platform == "win32" else sys.modules["pygame.base"].__file__
    return ctypes.CDLL(library).SDL_WaitEventTimeout


def resume_x11_screen_saver() -> None:
    """Let X11's screen saver run again. Raise `OSError` if its library is missing."""
    get_pointer = ctypes.pythonapi.PyCapsule_GetPointer
    get_pointer.restype = ctypes.c_void_p
    get_pointer.argtypes = [ctypes.py_object, ctypes.c_char_p]
    display = ctypes.c_void_p(get_pointer(pygame.display.get_wm_info()["display"], b"display"))
    ctypes.CDLL("libXss.so.1").XScreenSaverSuspend(display, False)


def connect_to_speech_dispatcher() -> tuple[Any, object]:
    """Return Speech Dispatcher's library and a connection to it, or raise `OSError`."""
    library = ctypes.CDLL(SPEECH_LIBRARY)
    library.spd_open.restype = ctypes.c_void_p
    library.spd_get_language.restype = ctypes.c_char_p
    library.spd_get_output_module.restype = ctypes.c_char_p
    connection = ctypes.c_void_p(library.spd_open(b"TriPeaks", None, None, SINGLE_THREADED))
    if not connection:
        raise ConnectionError
    return library, connection
