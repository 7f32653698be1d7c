"""The one input map: mouse, touch, keys and gamepad become commands."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame.event import Event

from tripeaks.ui.engine.actions import DIRECTIONS, Action, Command, Device, Pointer, Wheel
from tripeaks.ui.engine.bindings import BUTTONS, KEYS, PadMap, button_for, key_for
from tripeaks.ui.engine.canvas import Point
from tripeaks.ui.engine.keys import key_name, typed
from tripeaks.ui.engine.pads import Pads

Source = int | str | Point  # what made a press: a key, a button, or a place on screen

SWAPPED = {"A": "B", "B": "A", "X": "Y", "Y": "X"}
PLAYSTATION = {"A": "Cross", "B": "Circle", "X": "Square", "Y": "Triangle"}

REPEATING = {*DIRECTIONS, Action.NEXT, Action.PREVIOUS, Action.UNDO, Action.REDO, Action.ERASE}
FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.11
BOUNCE_SECONDS = 0.045  # no thumb is this quick


class Signal(NamedTuple):
    """A command, and what gave it."""

    command: Command
    source: Source


@dataclass
class Held:
    """A key or button that repeats while it is down."""

    signal: Signal
    wait: float = FIRST_REPEAT


class Input:
    """Turns events into signals, and knows which device was used last."""

    def __init__(self) -> None:
        self.pads = Pads()
        self.swapped = False  # the pad's face buttons are labelled the other way round
        self.device = Device.KEYBOARD
        self.hover: Point | None = None
        self.repeating = False  # the command in hand comes from holding, not from a fresh press
        self.holding: Source | None = None  # what made the last press, while it is still down
        self._now = 0.0
        self._stirred: dict[str, tuple[float, int]] = {}  # each button's last change, and its pad
        self._held: Held | None = None
        self._down: set[str] = set()
        self._select_alone = False  # Select is down, and nothing else has been since

    def signals(self, event: Event, *, typing: bool, pad_map: PadMap) -> Iterator[Signal]:
        self.repeating = False
        match event.type:
            case pygame.MOUSEMOTION:
                yield self._point(event, Pointer("move", event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.holding = "click"
                yield self._point(event, Pointer("down", event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release("click")
                yield self._point(event, Pointer("up", event.pos))
            case pygame.MOUSEBUTTONUP:
                self._release("right click")
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self._point(event, Pointer("move", event.pos))
                self.holding = "right click"
                yield Signal(Action.DRAW, "right click")
            case pygame.MOUSEWHEEL if event.y:
                yield Signal(Wheel(1 if event.y > 0 else -1), "wheel")
            case pygame.KEYDOWN:
                self._select_alone = False  # a handheld's volume buttons are keys
                name = key_name(event)
                command = (typing and typed(name)) or KEYS.get(name, Action.OTHER)
                yield self._press(Device.KEYBOARD, event.key, command)
            case pygame.KEYUP:
                self._release(event.key)
            case _:
                for button, down in self.pads.changes(event):
                    echo = self._is_echo(button, down, event.instance_id)
                    yield from self._pad(button, down, echo, pad_map)

    def repeat(self, seconds: float) -> Signal | None:
        """Let time pass for what is held."""
        self._now += seconds
        if self._held:
            self._held.wait -= seconds
            if self._held.wait <= 0:
                self._held.wait += NEXT_REPEAT
                self.repeating = True
                return self._held.signal
        return None

    def linger(self) -> None:
        """What is held has changed the whole picture, which at its usual pace would flash."""
        if self._held:
            self._held.wait = FIRST_REPEAT

    def let_go(self) -> None:
        """Forget what is held: the window or the pad is gone, and no release will come."""
        self._held, self._down, self._select_alone = None, set(), False
        self.holding = None

    def use(self, device: Device) -> None:
        self.device, self.hover = device, None
        pygame.mouse.set_visible(device is not Device.PAD)

    def bound_to(self, action: Action, pad_map: PadMap) -> str:
        """What to press for an action: a button if the pad is in use, and otherwise a key."""
        if self.device is Device.PAD:
            return self.label(button_for(action, pad_map))
        return key_for(action)

    def prompt(self, action: Action | None, pad_map: PadMap) -> str:
        """The same for a button to show, unless the player is pointing or the name is long."""
        if not action or self.device in (Device.MOUSE, Device.TOUCH):
            return ""
        name = self.bound_to(action, pad_map)
        return name if self.device is Device.PAD or len(name) <= 3 else ""

    def label(self, button: str) -> str:
        """What is printed on a pad's button."""
        return PLAYSTATION.get(self._swap(button), button) if self.pads.playstation else button

    def _swap(self, button: str) -> str:
        return SWAPPED.get(button, button) if self.swapped else button

    def _point(self, event: Event, pointer: Pointer) -> Signal:
        # A touch arrives as a mouse event too, so the FINGER events are left alone.
        touch = getattr(event, "touch", False)
        self.use(Device.TOUCH if touch else Device.MOUSE)
        self.hover = None if touch else pointer.at
        return Signal(pointer, pointer.at)

    def _press(self, device: Device, source: Source, command: Command) -> Signal:
        if command is not Action.OTHER:
            self.use(device)
        signal, self.holding = Signal(command, source), source
        self._held = Held(signal) if command in REPEATING else None
        return signal

    def _release(self, source: Source) -> None:
        self.holding = None if source == self.holding else self.holding
        if self._held and self._held.signal.source == source:
            self._held = None

    def _is_echo(self, button: str, down: bool, pad: int) -> bool:
        """A button may bounce, and SDL may list one pad twice, perhaps with other labels."""
        fresh = {b: by for b, (at, by) in self._stirred.items() if self._now - at < BOUNCE_SECONDS}
        self._stirred[button] = self._now, pad
        return down and (button in fresh or button in self._down or bool({*fresh.values()} - {pad}))

    def _pad(self, button: str, down: bool, echo: bool, pad_map: PadMap) -> Iterator[Signal]:
        """Select is a handheld's modifier, so it acts on release, and only if it was alone."""
        if down and not echo:
            self._select_alone = button == "Select" and not self._down
        if down:
            self._down.add(button)
            acts = "Select" not in self._down
        else:
            self._down.discard(button)
            self._release(button)
            acts = button == "Select" and self._select_alone
            self._select_alone &= not acts
        if {"Start", "Select"} <= self._down:
            self.let_go()
            yield Signal(Action.QUIT, button)
        elif acts:
            usual = BUTTONS.get(self._swap(button), Action.OTHER)
            signal = self._press(Device.PAD, button, pad_map.get(usual, usual))
            if not echo:  # which is held all the same
                yield signal
