"""A scene lists its widgets, and that one list is drawn, hit-tested and focused."""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from tripeaks.ui.engine.actions import DIRECTIONS, Action, Command, Device, Pointer, Typed, Wheel
from tripeaks.ui.engine.audio import Audio
from tripeaks.ui.engine.bindings import STAND_INS, PadMap
from tripeaks.ui.engine.canvas import Canvas, Point
from tripeaks.ui.engine.clock import Clock
from tripeaks.ui.engine.input import Input
from tripeaks.ui.engine.keeping import Drawing, Kept, Painter
from tripeaks.ui.engine.stack import Stack
from tripeaks.ui.kit import focus, style
from tripeaks.ui.kit.buttons import Slider
from tripeaks.ui.kit.landscape import Foreground
from tripeaks.ui.kit.layout import Layout
from tripeaks.ui.kit.theme import Theme
from tripeaks.ui.kit.widgets import Control, Layer, Look, Widget


class Surroundings(Protocol):
    """What any scene may use. A game adds its own things, and names that type in `Scene[...]`."""

    clock: Clock
    input: Input
    audio: Audio
    layout: Layout
    theme: Theme
    zoom: float
    stack: Stack[Scene[Any]]


G = TypeVar("G", bound=Surroundings)
T = TypeVar("T")


class Scene(Generic[G]):
    """One screen. `arrange` is all that it must have: mouse, keys and pad then work."""

    typing = False  # letters are text here, not shortcuts
    writing = False  # and that text may be in any alphabet, through the system's input method
    listening = False  # keys and buttons come by their own names, as `Pressed`
    chooses_player = False  # so after a change of player, the last one's speech goes on here
    has_a_timer = False  # it changes by itself in `update`, so the game must not doze
    music: Path | None = None  # a piece of its own, in place of the theme's

    def __init__(self, game: G) -> None:
        self.game = game
        self.trying: Mapping[str, object] = {}  # settings that hold only while it is on top
        self.focus: Hashable = None  # these two hold ids of controls
        self.pressed: Hashable = None
        self.chore: Iterator[None] | None = None  # slow work, for the time between frames
        self.hide()

    # What a scene may fill in.

    def arrange(self) -> Iterator[Widget]:
        """Yield the scene's widgets, from the back to the front. It must change nothing."""
        raise NotImplementedError

    def coming(self) -> Iterator[object]:
        """Yield pictures that may soon be shown, so that they are made in spare time, and cached.

        By default they are those of the widgets that will be there once all motion has ended.
        """
        clock = self.game.clock
        if not self._arranged.lasts:
            with clock.showing(clock.moving_until):
                widgets = list(self.arrange())
            for widget in (it for it in widgets if not isinstance(it, Layer)):
                with clock.showing(clock.moving_until):
                    images = widget.images(self.look)
                yield images

    def enter(self) -> None:
        """Start the scene, which has just been opened."""

    def update(self, seconds: float) -> None:
        """Let one fixed step of time pass."""

    def fit(self) -> None:
        """Adapt to a new layout, as after a resize."""

    def reword(self) -> None:
        """Adapt to a new language."""

    def pause(self) -> None:
        """Pause, because the player has lost the pad."""

    def look_away(self) -> None:
        """React to the player turning to another window, or to the device sleeping."""

    def let_go(self) -> None:
        """Drop what the pointer is holding."""
        self.pressed = None

    def type(self, text: str) -> None:
        """Take what was typed or pasted, if `typing` is set."""

    def compose(self, text: str) -> None:
        """Take what an input method has so far, if `writing` is set."""

    @property
    def pad_map(self) -> PadMap:
        """The pad's buttons that do another action's job in this scene."""
        return {}

    @property
    def theme(self) -> str | None:
        """The name of a theme of its own, which the scenes on top of it share."""
        return None

    @property
    def foreground(self) -> Foreground | None:
        """What is painted over that theme's landscape."""
        return None

    @property
    def subject(self) -> Hashable:
        """What the scene is showing. When that changes, the guard sees a new screen."""
        return None

    @property
    def can_be_drawn_ahead(self) -> bool:
        """Whether drawing it only lists images, and changes none that is on screen."""
        return True

    @property
    def overtaken(self) -> bool:
        """Whether a later save has replaced what the scene is showing."""
        return False

    @property
    def subpage(self) -> Hashable:
        """Which of its tabs, sheets or regions is open. A held direction lingers on each."""
        return None

    # Drawing.

    def hide(self) -> None:
        """Keep no widgets and no images, until the scene is next drawn."""
        clock = self.game.clock
        self._arranged = Kept(clock, lambda: list(self.arrange()))
        self._drawing = Drawing(clock, self._painters)
        self._preparing = Kept(clock, self.coming)

    @property
    def arranged(self) -> list[Widget]:
        """The widgets that are on screen. `arrange` is called only when they may have changed."""
        return self._arranged.get()

    @property
    def layout(self) -> Layout:
        return self.game.layout

    @property
    def look(self) -> Look:
        """How a widget looks in this scene when it is not focused, hovered or pressed."""
        game = self.game
        prompt = partial(game.input.prompt, pad_map=self.pad_map)
        return Look(self.layout.px, game.theme.colour, prompt, game.input.device, game.zoom)

    def draw(self, canvas: Canvas) -> None:
        self._drawing.draw(canvas)

    def prepare(self) -> bool:
        """Make the next of the pictures that are `coming`. Return False if there is none."""
        return any(True for _ in self._preparing.get())

    def _painters(self) -> Iterator[Painter]:
        """Yield each widget's `draw`, with the look that the widget has now."""
        controls, plain = self.controls(), self.look
        focused = self.focused(controls) if self.shows_focus else None
        hovered = hit(controls, self.game.input.hover)
        for widget in self.arranged:
            pressed, look = isinstance(widget, Control) and widget.id == self.pressed, plain
            if pressed or widget is focused or widget is hovered:
                look = plain._replace(
                    focused=widget is focused, hovered=widget is hovered, pressed=pressed
                )
            yield partial(widget.draw, look=look)

    # Input.

    @property
    def shows_focus(self) -> bool:
        return self.game.input.device in (Device.KEYBOARD, Device.PAD) or self.game.input.scanning

    def scan_stops(self) -> list[Control]:
        """Return the controls that scanning steps through."""
        return [control for control in self.controls() if control.focusable]

    def answer(self, question: Action) -> list[str]:
        """Return the spoken answer to a question: what the screen says, or what can be pressed."""
        if question in (Action.SAY_FITS, Action.SAY_OPEN):
            return [it.spoken for it in self.arranged if isinstance(it, Control)]
        return [it.spoken for it in self.arranged if not isinstance(it, Control)]

    def lines(self) -> list[str]:
        """Return all that the screen shows, for a player who listens to one thing at a time."""
        return [widget.spoken for widget in self.arranged]

    def opening_words(self) -> list[str]:
        """Return what is spoken when the scene opens."""
        return self.answer(Action.SAY_STATUS)

    def controls(self) -> list[Control]:
        """Return the controls that can be pressed now."""
        return enabled(self.arranged)

    def focused(self, controls: list[Control]) -> Control | None:
        """Return the control that has the focus, or else the first that can take it."""
        stops = [control for control in controls if control.focusable]
        return next((stop for stop in stops if stop.id == self.focus), stops[0] if stops else None)

    def target(self, command: Command) -> Control | None:
        """Return the control that a command would press."""
        controls = self.controls()
        if isinstance(command, Pointer):
            return hit(controls, command.at)
        if command is Action.CONFIRM:
            return self.focused(controls)
        if isinstance(command, Action):
            shortcuts = {control.action: control for control in controls}
            return shortcuts.get(command) or shortcuts.get(STAND_INS.get(command, command))
        return None

    def meaning(self, command: Command) -> Hashable:
        """Return what a press would do, in terms that the guard can compare between screens."""
        control = self.target(command)
        return (control.action or control.id) if control else command

    def handle(self, command: Command) -> None:
        """Pass a command to the method for its kind."""
        match command:
            case Pointer():
                self.point(command)
            case Wheel():
                self.scroll(command.way)
            case Typed(composing=True):
                self.compose(command.text)
            case Typed():
                self.type(command.text)
            case Action():
                self.act(command)

    def act(self, action: Action) -> None:
        """Move the focus, or press the control that an action stands for."""
        if action in (*DIRECTIONS, Action.NEXT, Action.PREVIOUS):
            stops = [control for control in self.controls() if control.focusable]
            if here := self.focused(stops):
                self.focus = self.step(stops, here, action)
        elif control := self.target(action):
            if action is Action.CONFIRM:
                self.press(control)
            else:
                control.press()

    def step(self, stops: list[Control], here: Control, action: Action) -> Hashable:
        """Return the id of the control that an action moves the focus to, from `here`."""
        if action in DIRECTIONS:
            return focus.towards(stops, here, *DIRECTIONS[action], self.wraps).id
        return focus.in_turn(stops, here, 1 if action is Action.NEXT else -1, self.wraps).id

    @property
    def wraps(self) -> bool:
        """Whether the focus may wrap round the screen. It may not while a direction is held."""
        return not self.game.input.repeating

    def point(self, pointer: Pointer) -> None:
        """Follow the pointer. A control is pressed when the pointer goes down and up on it."""
        if pointer.phase == "down":
            held = self.target(pointer)
            self.pressed = held.id if held else None
        elif self.pressed is not None:
            held = next((each for each in self.controls() if each.id == self.pressed), None)
        else:
            return
        if isinstance(held, Slider):
            held.slide_to(pointer.at)
        if pointer.phase == "up":
            self.pressed = None
            slop = 2 * self.game.layout.px(style.TAP_SLOP)
            if held and held.rect.inflate(slop, slop).collidepoint(pointer.at):
                self.press(held)

    def scroll(self, way: int) -> None:
        """Turn the slider that is under the pointer, or else the page."""
        if isinstance(control := hit(self.controls(), self.game.input.hover), Slider):
            control.turn(way)
        else:
            self.act(Action.JUMP_BACK if way > 0 else Action.JUMP_ON)

    def press(self, control: Control) -> None:
        """Give a control the focus, play its sound and run it."""
        if control.focusable:
            self.focus = control.id
            if control.sound:
                self.game.audio.play(control.sound)
        control.press()

    # Slow work.

    def run_between_frames(
        self, search: Generator[None, None, T], then: Callable[[T], object]
    ) -> None:
        """Run a search in the time between frames. It stops for good when the scene closes."""

        def chore() -> Iterator[None]:
            answer = yield from search
            self.chore = None
            then(answer)
            self.game.clock.change()

        self.chore = chore()


def enabled(widgets: list[Widget]) -> list[Control]:
    """Return the widgets that are controls and can be pressed."""
    return [widget for widget in widgets if isinstance(widget, Control) and widget.enabled]


def hit(controls: list[Control], at: Point | None) -> Control | None:
    """Return the topmost control that lies under a point, if any does."""
    return next((c for c in reversed(controls) if c.rect.collidepoint(at)), None) if at else None
