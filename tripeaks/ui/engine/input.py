"""The one input map: mouse, touch, keys and gamepad become commands."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame.event import Event

from tripeaks.ui.engine.actions import (
    DIRECTIONS,
    Action,
    Command,
    Device,
    Pointer,
    Pressed,
    Typed,
    Wheel,
)
from tripeaks.ui.engine.bindings import (
    BUTTONS,
    KEYS,
    PadMap,
    Rebinding,
    button_for,
    in_words,
    key_for,
)
from tripeaks.ui.engine.canvas import Point
from tripeaks.ui.engine.keys import MODIFIERS, is_character, key_name, printed_on, typed
from tripeaks.ui.engine.pads import Pads

Source = int | str | Point  # what made a press: a key, a button, or a place on screen

SWAPPED = {"A": "B", "B": "A", "X": "Y", "Y": "X"}
PLAYSTATION = {"A": "Cross", "B": "Circle", "X": "Square", "Y": "Triangle"}

REPEATING = {*DIRECTIONS, Action.NEXT, Action.PREVIOUS, Action.UNDO, Action.REDO, Action.ERASE}
FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.11
RESCUE_SECONDS = 4.0  # of holding the real Esc or Start, which brings back the usual bindings
# These get a player about. On a keypad they keep their jobs even if they are letters.
STEERING = {*DIRECTIONS, Action.NEXT, Action.PREVIOUS, Action.CONFIRM, Action.BACK}
BOUNCE_SECONDS = 0.045  # no thumb is this quick
LONGEST_PROMPT = 3  # letters of a key's name that a control has room for


class Signal(NamedTuple):
    """A command, and what gave it."""

    command: Command
    source: Source


@dataclass
class Held:
    """A key or button that repeats while it is down."""

    signal: Signal
    wait: float


class Input:
    """Turns events into signals, and knows which device was used last."""

    def __init__(self) -> None:
        self.pads = Pads()
        self.swapped = False  # the pad's face buttons are labelled the other way round
        self.keys, self.buttons = Rebinding(), Rebinding()
        self.repeat_wait = 1.0  # times the usual, or 0 for no repeating
        self.scan_seconds = 0.0  # how long the focus stays on a control, if it moves by itself
        self._rescue_at = math.inf
        self.device = Device.KEYBOARD
        self.hover: Point | None = None
        self.repeating = False  # the command in hand comes from holding, not from a fresh press
        self.holding: Source | None = None  # what made the last press, while it is still down
        self._now = 0.0
        self._last_change: dict[str, tuple[float, int]] = {}  # by button: when, and on which pad
        self._held: Held | None = None
        self._on_release: Signal | None = None  # a key that acts only if it comes up alone
        self._down: set[str] = set()
        self._meant: dict[str, str] = {}  # at its press, which may itself change the bindings
        self._select_alone = False  # Select is down, and nothing else has been since
        self._writing = False
        self._steered = False  # the key that is down was rebound to steer, and so types nothing

    @property
    def scanning(self) -> bool:
        """Whether the focus moves by itself, for a player who has one button."""
        return bool(self.scan_seconds)

    @property
    def steering(self) -> Hashable:
        """The controls needed to get about with the device in hand. A pointer needs none."""
        if self.device is Device.KEYBOARD:
            names = [self.keys.to_press(key) for key in KEYS if KEYS[key] in STEERING]
        elif self.device is Device.PAD:
            usual = [button for button in BUTTONS if BUTTONS[button] in STEERING]
            names = [self._swap(self.buttons.to_press(button)) for button in usual]
        else:
            return None
        return self.scan_seconds, *names

    def steers(self, command: Command) -> bool:
        """Return whether a player with only the `steering` controls could give this command."""
        return command is Action.CONFIRM if self.scanning else command in STEERING

    def write(self, wanted: bool) -> None:
        """Turn the system's text input on or off. While it is on, it may swallow any shortcut."""
        if wanted != self._writing:
            self._writing = wanted
            if wanted:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def signals(
        self, event: Event, *, typing: bool, listening: bool, pad_map: PadMap
    ) -> Iterator[Signal]:
        """Yield the commands that one pygame event gives.

        `typing`, `listening` and `pad_map` are those of the scene on top: see `Scene`.
        """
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
                yield from self._key(event, typing=typing, listening=listening)
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                if self._writing and not self._steered:
                    self.use(Device.KEYBOARD)
                    yield Signal(Typed(event.text, event.type == pygame.TEXTEDITING), event.text)
            case pygame.KEYUP:
                self._rescue_at, self._steered = math.inf, False
                self._release(event.key)
                if (signal := self._on_release) and signal.source == event.key:
                    self._on_release = None
                    yield signal
            case _:
                for name, down in self.pads.changes(event):
                    if down or name not in self._meant:
                        self._meant[name] = self.buttons.meaning(self._swap(name))
                    button = self._meant[name]
                    echo = self._is_echo(button, down, event.instance_id)
                    if not down:
                        self._rescue_at = math.inf
                    if down and not echo and name == "Start":
                        self._rescue_at = self._now + RESCUE_SECONDS
                    if down and not echo and listening:
                        self.use(Device.PAD)
                        yield Signal(Pressed(Device.PAD, self._swap(name)), button)
                    else:
                        yield from self._pad(button, down, echo, pad_map)

    def repeat(self, seconds: float) -> Signal | None:
        """Let time pass, and return the signal that a held key or button now gives, if any."""
        self._now += seconds
        if self._now >= self._rescue_at:
            self._rescue_at, self._on_release = math.inf, None
            return Signal(Action.USUAL_BINDINGS, "rescue")
        if self._held:
            self._held.wait -= seconds
            if self._held.wait <= 0:
                self._held.wait += NEXT_REPEAT * self.repeat_wait
                self.repeating = True
                return self._held.signal
        return None

    def linger(self) -> None:
        """Delay the next repeat of what is held.

        Call it when a repeat has changed the whole picture, which at the usual pace would flash.
        """
        if self._held:
            self._held.wait = FIRST_REPEAT * self.repeat_wait

    def let_go(self) -> None:
        """Forget what is held: the window or the pad is gone, and no release will come."""
        self.holding = None
        self._held = None
        self._on_release = None
        self._down = set()
        self._select_alone = False
        self._rescue_at = math.inf

    def use(self, device: Device) -> None:
        """Note which device the player is using. The mouse pointer is hidden for a pad."""
        self.device, self.hover = device, None
        pygame.mouse.set_visible(device is not Device.PAD)

    def bound_to(self, action: Action, pad_map: PadMap) -> str:
        """Return what to press for an action: a button if the pad is in use, or else a key."""
        if self.device is Device.PAD:
            return self.label(button_for(action, pad_map))
        return self.key_label(key_for(action))

    def prompt(self, action: Action | None, pad_map: PadMap) -> str:
        """Return the key or pad button that a control should show for its action.

        It is "" if the player is using a pointer, or if the key's name is too long to show.
        """
        if not action or self.device in (Device.MOUSE, Device.TOUCH):
            return ""
        name = self.bound_to(action, pad_map)
        return name if self.device is Device.PAD or len(name) <= LONGEST_PROMPT else ""

    def key_label(self, key: str) -> str:
        """Return what is printed on the key that does the usual one's job."""
        return in_words(printed_on(self.keys.to_press(key)))

    def label(self, button: str) -> str:
        """Return what is printed on the pad's button, or buttons, that do the usual one's job."""
        names = map(self.buttons.to_press, button.split("+"))
        if self.pads.playstation:
            return in_words("+".join(PLAYSTATION.get(self._swap(name), name) for name in names))
        return in_words("+".join(names))

    def _key(self, event: Event, *, typing: bool, listening: bool) -> Iterator[Signal]:
        self._select_alone = False  # a handheld's volume buttons are keys
        self._on_release = None
        name = key_name(event)
        command: Command = KEYS.get(self.keys.meaning(name), Action.OTHER)
        steers = command in STEERING
        if name == "Esc":
            self._rescue_at = self._now + RESCUE_SECONDS
        if listening:
            command = Pressed(Device.KEYBOARD, name)
        elif self._writing and is_character(name):
            self._steered = steers and (name != "Space" or self.scanning)
            if not self._steered:
                return  # its text comes in an event of its own
        elif typing and not steers:
            command = typed(name) or command
        starts_a_chord = event.key in MODIFIERS and command is not Action.OTHER
        starts_a_rescue = name == "Esc" and command is Action.QUIT
        if starts_a_chord or starts_a_rescue:  # or it may not: that shows when the key comes up
            self.use(Device.KEYBOARD)
            self._on_release = Signal(command, event.key)
        else:
            yield self._press(Device.KEYBOARD, event.key, command)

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
        self.holding = source
        signal = Signal(command, source)
        repeats = self.repeat_wait and command in REPEATING
        self._held = Held(signal, FIRST_REPEAT * self.repeat_wait) if repeats else None
        return signal

    def _release(self, source: Source) -> None:
        if source == self.holding:
            self.holding = None
        if self._held and self._held.signal.source == source:
            self._held = None

    def _is_echo(self, button: str, down: bool, pad: int) -> bool:
        """Note a button's change, and return whether it only repeats a press already made.

        A button may bounce, and SDL may list one pad twice, perhaps with other labels.
        """
        recent = {
            name: its_pad
            for name, (changed_at, its_pad) in self._last_change.items()
            if self._now - changed_at < BOUNCE_SECONDS
        }
        self._last_change[button] = self._now, pad
        from_another_pad = any(its_pad != pad for its_pad in recent.values())
        return down and (button in recent or button in self._down or from_another_pad)

    def _pad(self, button: str, down: bool, echo: bool, pad_map: PadMap) -> Iterator[Signal]:
        """Yield the command that a pad's button gives as it goes down or up.

        Select is a handheld's modifier, so it acts on release, and only if it was pressed alone.
        """
        if down and not echo:
            self._select_alone = button == "Select" and not self._down
        if down:
            self._down.add(button)
            acts = "Select" not in self._down
        else:
            self._down.discard(button)
            self._release(button)
            acts = button == "Select" and self._select_alone
            if acts:
                self._select_alone = False
        if {"Start", "Select"} <= self._down:
            self.let_go()
            yield Signal(Action.QUIT, button)
        elif down and not acts and not echo and (chord := BUTTONS.get(f"Select+{button}")):
            yield Signal(chord, button)
        elif acts:
            usual = BUTTONS.get(button, Action.OTHER)
            signal = self._press(Device.PAD, button, pad_map.get(usual, usual))
            if not down:
                self._release(button)
            if not echo:  # which is held all the same
                yield signal
