"""What each key is called, on any keyboard layout.

A Latin letter is known by the letter, wherever the layout puts it. Any other sign is known by the
key's place, as a US keyboard names it, so that a binding outlasts a change of layout.
"""

import string
import sys
from contextlib import suppress

import pygame
from pygame.event import Event

from tripeaks.ui.engine.actions import Action, Command, Typed

NAMES = {
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_TAB: "Tab",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_RETURN: "Enter",
    pygame.K_SPACE: "Space",
    pygame.K_ESCAPE: "Esc",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_INSERT: "Insert",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_CAPSLOCK: "Caps Lock",
}
SIGNS = {
    pygame.KSCAN_APOSTROPHE: "'",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SLASH: "/",
    pygame.KSCAN_SEMICOLON: ";",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_BACKSLASH: "\\",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_GRAVE: "`",
}
MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)  # Ctrl, Shift, Alt and the logo, on each side
PASTE = ("Ctrl+V", "Ctrl+Shift+V", "Shift+Insert")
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
LETTERS = dict(enumerate(string.ascii_lowercase, start=pygame.KSCAN_A))  # by US scancode
PRINTED = range(0x21, 0x1000)  # the characters that keys have, from Latin to Thai
# SDL looks up the scancode of whatever is in this wrapper. pygame has no other way to ask it.
SCANCODES = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]


def scancode_of(key: int) -> int:
    """Return the scancode that gives a key in the layout in use, or 0 if none does."""
    return SCANCODES[key]


def character(event: Event) -> str:
    """Return a key's letter or digit. Where the layout has neither, return a US keyboard's."""
    if pygame.K_a <= event.key <= pygame.K_z or pygame.K_0 <= event.key <= pygame.K_9:
        return chr(event.key).upper()
    scancode = int(event.scancode)
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0:
        return DIGITS[scancode - pygame.KSCAN_1]
    num_lock = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # a Mac has no such key
    if pygame.KSCAN_KP_1 <= scancode <= pygame.KSCAN_KP_0 and num_lock:
        return DIGITS[scancode - pygame.KSCAN_KP_1]
    if scancode in LETTERS and scancode_of(ord(LETTERS[scancode])) in (
        0,
        scancode,
    ):  # no other key has it
        return LETTERS[scancode].upper()
    return ""


def plain_name(event: Event) -> str:
    """Name a key without its modifiers. One that SDL does not know has no name."""
    if name := character(event) or NAMES.get(KEYPAD.get(event.key, event.key)):
        return name
    is_a_sign = event.key in PRINTED or event.scancode in SIGNS
    name = "" if is_a_sign else pygame.key.name(event.key, use_compat=False)
    return name or (sign_at(event.scancode) if event.scancode else "")


def sign_at(scancode: int) -> str:
    """Name a key that has no Latin letter.

    Where a layout has a letter in a sign's place, as French has M, the key that the letter left
    takes that sign's name. So every name still has a key.
    """
    for _ in LETTERS:
        if scancode in LETTERS:
            scancode = scancode_of(ord(LETTERS[scancode])) or scancode
    return SIGNS.get(scancode, f"#{scancode}")


def key_name(event: Event) -> str:
    """Name a key as the table of bindings spells it. Shift alone changes no letter."""
    name = plain_name(event)
    if event.key in MODIFIERS:
        return name
    control, shift = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI), event.mod & pygame.KMOD_SHIFT
    if name and event.mod & pygame.KMOD_ALT:
        return f"Alt+{name}"
    if name and control:
        return f"Ctrl+Shift+{name}" if shift else f"Ctrl+{name}"
    return f"Shift+{name}" if shift and name in ("Tab", "Insert") else name


def printed_on(name: str) -> str:
    """Return a key's name as its owner knows it: ";" is "Ö" under a German layout."""
    modifiers, plus, key = name.rpartition("+")
    if key in SIGNS.values() or key.startswith("#"):
        signs = (
            chr(code) for code in PRINTED if chr(code) not in LETTERS.values() and scancode_of(code)
        )
        sign = next((sign for sign in signs if sign_at(scancode_of(ord(sign))) == key), key)
        key = sign.upper() if len(sign.upper()) == len(sign) else sign
    return modifiers + plus + key


def is_character(name: str) -> bool:
    """Return whether the key with this name types something. One with no name may."""
    return len(name) <= 1 or name == "Space" or name.startswith("#")


def typed(name: str) -> Command | None:
    """Return the command that a key gives in a scene where letters are text, if it gives one."""
    if name in PASTE:
        return paste()
    return Typed(name) if len(name) == 1 and name.isalnum() else None


def paste() -> Command:
    """Return the clipboard's text as a command, or `Action.OTHER` if it cannot be read."""
    # A handheld has no clipboard, and on X11 one may hold any bytes.
    with suppress(pygame.error, NotImplementedError, UnicodeDecodeError):
        return Typed(pygame.scrap.get_text())
    return Action.OTHER


def to_clipboard(words: str) -> bool:
    """Copy text to the clipboard, and return whether that worked."""
    with suppress(pygame.error, NotImplementedError):
        pygame.scrap.put_text(words)
        return True
    return False
