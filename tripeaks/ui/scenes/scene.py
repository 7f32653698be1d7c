"""What all scenes share. A scene lists its widgets, and that one list is drawn, hit and focused."""

from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

from pygame import Rect

from tripeaks.solver.graph import Search
from tripeaks.ui import focus, theme
from tripeaks.ui.actions import DIRECTIONS, Action, Command, Device, Pointer, Typed
from tripeaks.ui.app import App
from tripeaks.ui.canvas import Canvas, Item, Point
from tripeaks.ui.layout import columns, cut_top, inset
from tripeaks.ui.tween import Still, ease_out
from tripeaks.ui.widgets import Button, Control, Label, Look, Panel, Widget

T = TypeVar("T")

TAP_SLOP = 12  # in units: a finger rolls, so a press that moves less is still a click

# Esc and Start each do the other's job on a screen that has only one of them.
STAND_INS = {Action.BACK: Action.MENU, Action.MENU: Action.BACK}


class Scene:
    typing = False  # letters are text here, not shortcuts
    on_table = False  # the pad's B is Undo here, not Back

    def __init__(self, app: App) -> None:
        self.app = app
        self.opened = app.clock.now
        self.focus: Hashable = None  # these two hold names of controls
        self.pressed: Hashable = None
        self.search: Iterator[None] | None = None  # work for the time between frames
        self._widgets = Still(app.clock, self._draw_widgets)

    def arrange(self) -> Iterator[Widget]:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Let one fixed step of time pass."""

    def pause(self) -> None:
        """The player has been cut off, by losing the pad."""

    def let_go(self) -> None:
        """Drop what the pointer is holding."""
        self.pressed = None

    def type(self, character: str) -> None:
        """Take a letter or digit, if `typing` is set."""

    def draw(self, canvas: Canvas) -> None:
        items, moving = self._widgets.get()
        canvas.items += items
        for widget in moving:
            widget.draw(canvas, Look(self.app.layout.px, self.app.input.device))

    def _draw_widgets(self) -> tuple[list[Item], list[Widget]]:
        """The picture of the widgets that hold still, and the others."""
        widgets, canvas = list(self.arrange()), Canvas()
        controls = enabled(widgets)
        focused = self.focused(controls) if self.shows_focus else None
        hovered = hit(controls, self.app.input.hover)
        plain = Look(self.app.layout.px, self.app.input.device)
        for widget in widgets:
            look = plain
            if isinstance(widget, Control):
                states = widget is focused, widget is hovered, widget.name == self.pressed
                look = Look(plain.px, plain.device, *states)
            if not widget.moves:
                widget.draw(canvas, look)
        return canvas.items, [widget for widget in widgets if widget.moves]

    @property
    def shows_focus(self) -> bool:
        return self.app.input.device in (Device.KEYBOARD, Device.PAD)

    def controls(self) -> list[Control]:
        return enabled(list(self.arrange()))

    def focused(self, controls: list[Control]) -> Control:
        stops = [control for control in controls if control.focusable]
        return next((control for control in stops if control.name == self.focus), stops[0])

    def handle(self, command: Command) -> None:
        match command:
            case Pointer():
                self.point(command)
            case Typed():
                self.type(command.character)
            case Action():
                self.act(command)

    def act(self, action: Action) -> None:
        controls = self.controls()
        shortcuts = {control.action: control for control in controls if control.action}
        if control := shortcuts.get(action) or shortcuts.get(STAND_INS.get(action, action)):
            control.press()
        elif action is Action.CONFIRM:
            self.confirm()
        elif action in (*DIRECTIONS, Action.NEXT, Action.PREVIOUS):
            stops = [control for control in controls if control.focusable]
            self.focus = self.step(stops, self.focused(controls), action).name

    def confirm(self) -> None:
        self.press(self.focused(self.controls()))

    def step(self, stops: list[Control], here: Control, action: Action) -> Control:
        if action in DIRECTIONS:
            return focus.towards(stops, here, *DIRECTIONS[action])
        return focus.in_turn(stops, here, 1 if action is Action.NEXT else -1)

    def point(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            control = hit(self.controls(), pointer.at)
            self.pressed = control and control.name
        elif pointer.phase == "up":
            pressed, self.pressed = self.pressed, None
            slop = 2 * self.app.layout.px(TAP_SLOP)
            for control in self.controls():
                near = control.rect.inflate(slop, slop)
                if control.name == pressed and near.collidepoint(pointer.at):
                    self.press(control)

    def press(self, control: Control) -> None:
        if control.focusable:
            self.focus = control.name
            if isinstance(control, Button):
                self.app.audio.play("press")
        control.press()

    def work_out(self, search: Search[T], then: Callable[[T], object]) -> None:
        """Run a search in the time between frames. It stops for good when the scene closes."""

        def run() -> Search[None]:
            then((yield from search))
            self.app.refresh()

        self.search = run()

    def think(self) -> None:
        try:
            if self.search:
                next(self.search)
        except StopIteration:
            self.search = None


class Page(Scene):
    """A scene on a sheet, with a title and a way back."""

    title = ""
    size = (500, 350, 525)  # width, height, and height on a tall screen

    def fill(self, body: Rect) -> Iterator[Widget]:
        raise NotImplementedError

    def corners(self, left: Rect, right: Rect) -> Iterator[Widget]:
        """What stands on either side of the title."""
        yield Button(left, "Back", self.leave, "back", action=Action.BACK)

    def leave(self) -> None:
        self.app.pop()

    def arrange(self) -> Iterator[Widget]:
        layout = self.app.layout
        sheet = layout.sheet(*self.size)
        head, body = cut_top(inset(sheet, layout.px(9)), layout.px(30), layout.px(8))
        side = layout.px(76)
        left, middle, right = columns(head, (side, max(side, head.w - 2 * side), side), layout.gap)
        yield Panel(sheet)
        yield Label(middle, self.title, theme.TITLE, theme.GOLD)
        yield from self.fill(body)
        yield from self.corners(left, right)

    def draw(self, canvas: Canvas) -> None:
        first = len(canvas.items)
        super().draw(canvas)
        arrived = ease_out(self.app.clock.progress(self.opened, 0.16))
        canvas.shift(first, round((1 - arrived) * self.app.layout.px(10)))


class Dialog(Page):
    """A page whose way back is one of its own choices."""

    def corners(self, left: Rect, right: Rect) -> Iterator[Widget]:
        return iter(())


def enabled(widgets: list[Widget]) -> list[Control]:
    return [widget for widget in widgets if isinstance(widget, Control) and widget.enabled]


def hit(controls: list[Control], at: Point | None) -> Control | None:
    return next((c for c in controls if c.rect.collidepoint(at)), None) if at else None
