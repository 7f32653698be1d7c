"""The one input map: mouse, touch, keys and gamepad become commands."""

import string
from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame.event import Event

from tripeaks.settings import Settings
from tripeaks.ui.actions import DIRECTIONS, Action, Command, Device, Pointer, Typed
from tripeaks.ui.canvas import Point
from tripeaks.ui.pads import Pads

LETTERS = {
    "D": Action.DRAW,
    "H": Action.HINT,
    "A": Action.AUTO,
    "U": Action.UNDO,
    "N": Action.NEW,
    "R": Action.RETRY,
    "M": Action.MUTE,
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
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_SPACE: Action.CONFIRM,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_F11: Action.FULLSCREEN,
}
BUTTONS = {
    "Up": Action.UP,
    "Down": Action.DOWN,
    "Left": Action.LEFT,
    "Right": Action.RIGHT,
    "A": Action.CONFIRM,
    "B": Action.BACK,  # or Undo, on the table
    "X": Action.DRAW,
    "Y": Action.HINT,
    "L1": Action.JUMP_BACK,
    "R1": Action.JUMP_ON,
    "Start": Action.MENU,
    "Select": Action.AUTO,
}
PROMPTS = {
    Device.KEYBOARD: {action: letter for letter, action in LETTERS.items()}
    | {Action.BACK: "Esc", Action.MENU: "Esc"},
    Device.PAD: {action: button for button, action in BUTTONS.items()} | {Action.UNDO: "B"},
}
REPEATING = {*DIRECTIONS, Action.NEXT, Action.PREVIOUS, Action.UNDO}
FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.11


@dataclass
class Held:
    source: int | str  # a scancode or a button
    action: Action
    wait: float = FIRST_REPEAT


def character(event: Event) -> str:
    """A key's letter or digit. Under a non-Latin layout, the letter of a US keyboard's key."""
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key).upper()
    if event.unicode in tuple(string.digits):
        return str(event.unicode)
    if not 0 < event.key < 128 and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return string.ascii_uppercase[int(event.scancode) - pygame.KSCAN_A]
    return ""


def key_command(event: Event, typing: bool) -> Command:
    sign, action = character(event), KEYS.get(event.key, Action.OTHER)
    if event.mod & pygame.KMOD_ALT:
        enter = event.key in (pygame.K_RETURN, pygame.K_KP_ENTER)
        return Action.FULLSCREEN if enter else Action.OTHER
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return {"Z": Action.UNDO, "Q": Action.QUIT}.get(sign, Action.OTHER)
    if action is Action.NEXT and event.mod & pygame.KMOD_SHIFT:
        return Action.PREVIOUS
    return Typed(sign) if typing and sign else LETTERS.get(sign, action)


class Input:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.pads = Pads()
        self.device = Device.KEYBOARD  # the one last used, whose prompts are shown
        self.hover: Point | None = None
        self._held: Held | None = None
        self._down: set[str] = set()

    def commands(self, event: Event, *, typing: bool, on_table: bool) -> Iterator[Command]:
        match event.type:
            case pygame.MOUSEMOTION:
                yield self._point(event, Pointer("move", event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                yield self._point(event, Pointer("down", event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield self._point(event, Pointer("up", event.pos))
            case pygame.KEYDOWN:
                yield self._press(Device.KEYBOARD, event.scancode, key_command(event, typing))
            case pygame.KEYUP:
                self._release(event.scancode)
            case _:
                for button, down in self.pads.changes(event):
                    yield from self._pad(button, down, on_table)

    def repeats(self, seconds: float) -> Action | None:
        if self._held:
            self._held.wait -= seconds
            if self._held.wait <= 0:
                self._held.wait += NEXT_REPEAT
                return self._held.action
        return None

    def let_go(self) -> None:
        """Forget what is held: the window or the pad is gone, and no release will come."""
        self._held, self._down = None, set()

    def use(self, device: Device) -> None:
        self.device, self.hover = device, None
        pygame.mouse.set_visible(device is not Device.PAD)

    def _point(self, event: Event, pointer: Pointer) -> Pointer:
        # A touch arrives as a mouse event too, so the FINGER events are left alone.
        touch = getattr(event, "touch", False)
        self.use(Device.TOUCH if touch else Device.MOUSE)
        self.hover = None if touch else pointer.at
        return pointer

    def _press(self, device: Device, source: int | str, command: Command) -> Command:
        if command is not Action.OTHER:
            self.use(device)
        self._held = None
        if isinstance(command, Action) and command in REPEATING:
            self._held = Held(source, command)
        return command

    def _release(self, source: int | str) -> None:
        if self._held and self._held.source == source:
            self._held = None

    def _pad(self, button: str, down: bool, on_table: bool) -> Iterator[Command]:
        if self.settings.swap_ab:
            button = {"A": "B", "B": "A"}.get(button, button)
        action = Action.UNDO if button == "B" and on_table else BUTTONS[button]
        was_down = button in self._down
        self._down = self._down | {button} if down else self._down - {button}
        if not down:
            self._release(button)
        if {"Start", "Select"} <= self._down:
            self.let_go()
            yield Action.QUIT
        # Select acts on release, so that Start + Select makes no move.
        elif (was_down and not down) if button == "Select" else down:
            yield self._press(Device.PAD, button, action)
