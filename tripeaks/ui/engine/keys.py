"""What each key means, on any keyboard layout."""

import string
import sys
from contextlib import suppress

import pygame
from pygame.event import Event

from tripeaks.ui.engine.actions import Action, Command, Typed

LETTERS = {
    "D": Action.DRAW,
    "W": Action.WILD,
    "H": Action.HINT,
    "A": Action.AUTO,
    "U": Action.UNDO,
    "Y": Action.REDO,
    "N": Action.NEW,
    "R": Action.RETRY,
    "M": Action.MUTE,
    "Q": Action.JUMP_BACK,
    "E": Action.JUMP_ON,
}
KEYS = {
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_TAB: Action.NEXT,
    pygame.K_PAGEDOWN: Action.JUMP_ON,
    pygame.K_PAGEUP: Action.JUMP_BACK,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_SPACE: Action.CONFIRM,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_DELETE: Action.ERASE,
    pygame.K_F11: Action.FULLSCREEN,
}
KEYPAD = {  # the key that each stands for, unless it is typing a digit
    pygame.K_KP_8: pygame.K_UP,
    pygame.K_KP_2: pygame.K_DOWN,
    pygame.K_KP_4: pygame.K_LEFT,
    pygame.K_KP_6: pygame.K_RIGHT,
    pygame.K_KP_9: pygame.K_PAGEUP,
    pygame.K_KP_3: pygame.K_PAGEDOWN,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
    pygame.K_KP_ENTER: pygame.K_RETURN,
}
DIGITS = "1234567890"  # in the order of their scancodes


def character(event: Event) -> str:
    """A key's letter or digit. Where the layout has neither there, that of a US keyboard."""
    if pygame.K_a <= event.key <= pygame.K_z or pygame.K_0 <= event.key <= pygame.K_9:
        return chr(event.key).upper()
    place = int(event.scancode)
    if pygame.KSCAN_1 <= place <= pygame.KSCAN_0:
        return DIGITS[place - pygame.KSCAN_1]
    num_lock = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # a Mac has no such key
    if pygame.KSCAN_KP_1 <= place <= pygame.KSCAN_KP_0 and num_lock:
        return DIGITS[place - pygame.KSCAN_KP_1]
    if not 0 < event.key < 128 and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return string.ascii_uppercase[place - pygame.KSCAN_A]
    return ""


def key_command(event: Event, typing: bool) -> Command:
    sign, key = character(event), KEYPAD.get(event.key, event.key)
    control, shift = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI), event.mod & pygame.KMOD_SHIFT
    if event.mod & pygame.KMOD_ALT:
        return Action.FULLSCREEN if key == pygame.K_RETURN else Action.OTHER
    if typing and ((control and sign == "V") or (shift and key == pygame.K_INSERT)):
        return paste()
    if control:
        chords = {"Z": Action.REDO if shift else Action.UNDO, "Y": Action.REDO, "Q": Action.QUIT}
        return chords.get(sign, Action.OTHER)
    if key == pygame.K_TAB and shift:
        return Action.PREVIOUS
    return Typed(sign) if typing and sign else LETTERS.get(sign, KEYS.get(key, Action.OTHER))


def paste() -> Command:
    # A handheld has no clipboard, and on X11 one may hold any bytes.
    with suppress(pygame.error, NotImplementedError, UnicodeDecodeError):
        return Typed(pygame.scrap.get_text())
    return Action.OTHER
