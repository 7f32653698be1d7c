"""The page for choosing keys and pad buttons."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.ui.engine.actions import Action, Command, Device, Pressed
from tripeaks.ui.engine.bindings import BINDINGS, BUTTONS, KEYS
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.tabs import TabbedSheets
from tripeaks.ui.kit.widgets import Control, Label, Look, Widget
from tripeaks.ui.scenes.settings.trial import change_controls, restore_bindings
from tripeaks.words import N_, tr

WAIT_SECONDS = 6.0  # for a press, so that a player with one button is not held on the page


class BindingButton(Button):
    """A button that shows an action, and the key or pad button that does it."""

    key: str = ""

    @property
    def words(self) -> str:
        return tr("{title}: {effect}", title=self.label, effect=self.key)

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        title, key = columns(room.inflate(-look.px(4), 0), (3, 2), look.px(2))
        Label(title, self.label, align="left").draw(canvas, look)
        Label(key, self.key, style.BODY, style.GOLD, "right").draw(canvas, look)


class BindingsPage(TabbedSheets[Game]):
    """The page that lists each action with its key or button.

    An entry's id is the name of the action's usual key or button, whichever does the job now.
    """

    title, face, grids = N_("Keys and buttons"), "settings", ((2, 5), (1, 9))
    tabs = {"keyboard": N_("Keyboard"), "pad": N_("Gamepad")}

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        if game.input.device is Device.PAD:
            self.tab = "pad"
        self.focus = self.entries()[0]

    @property
    def pad(self) -> bool:
        return self.tab == "pad"

    @property
    def usual(self) -> dict[str, Action]:
        """The default keys or buttons, each with its action."""
        if self.pad:
            return {name: action for name, action in BUTTONS.items() if "+" not in name}
        return KEYS

    def entries(self) -> list[str]:
        return list(self.usual)

    def label(self, usual: str) -> str:
        """Name the key or button that now does the job of a usual one."""
        input = self.game.input
        return input.label(usual) if self.pad else input.key_label(usual)

    def tile(self, cell: Rect, id: str) -> Control:
        title, key = tr(BINDINGS[self.usual[id]].title), self.label(id)

        def press() -> None:
            self.game.stack.push(Listening(self, id))

        return BindingButton(cell, id, press, title, "", key)

    def bind(self, usual: str, pressed: str) -> None:
        """Give the job of a usual key or button to the one pressed.

        If that had a job, they swap.
        """
        game = self.game
        old = game.input.buttons if self.pad else game.input.keys
        displaced, old_label = old.meaning(pressed), self.label(usual)
        if displaced in self.usual and displaced != usual:
            words = N_("{key} was in use, so the two have swapped. {action} is now on {other}.")
            action = tr(BINDINGS[self.usual[displaced]].title)
            game.notices.tell(
                tr(words, key=self.label(displaced), action=action, other=old_label), 4
            )
        change_controls(
            game, **{"buttons" if self.pad else "keys": old.after_binding(usual, pressed)}
        )

    def corner(self, rect: Rect) -> Iterator[Widget]:
        yield Button(rect, "reset", partial(restore_bindings, self.game), tr("Reset"), "retry")

    def fill_tab(self, body: Rect) -> Iterator[Widget]:
        layout, gap = self.layout, self.layout.gap
        area, foot = cut_bottom(body, layout.px(70 if layout.tall else 32), gap)
        note, arrows = rows(foot, (4, 3), gap) if layout.tall else columns(foot, (2, 1), gap)
        yield from self.tiles(area)
        words = tr("Hold Esc or Start for 4 s to reset them all.")
        yield Label(note, words, style.SMALL, style.MIST)
        yield from self.turning(arrows)


class Listening(Page[Game]):
    """A page that waits for the key or button to bind.

    It takes the next press, whatever that usually does, except that the real Esc always leaves.
    """

    face, dialog, listening, has_back = "settings", (170, 210), True, False
    has_a_timer = True

    def __init__(self, page: BindingsPage, usual: str) -> None:
        super().__init__(page.game)
        self.page, self.usual = page, usual
        self.seconds_left = WAIT_SECONDS * page.game.clock.message_slowness
        self.title = BINDINGS[page.usual[usual]].title

    def handle(self, command: Command) -> None:
        if not isinstance(command, Pressed):
            super().handle(command)
        elif not command.name:
            self.game.notices.flash(tr("The game cannot tell that key from others. Try another."))
        else:
            self.leave()
            if command.name != "Esc" and (command.device is Device.PAD) == self.page.pad:
                self.page.bind(self.usual, command.name)

    def update(self, seconds: float) -> None:
        if not self.game.narrator.speaking:
            self.seconds_left -= seconds
        if self.seconds_left < 0:
            self.leave()

    def fill(self, body: Rect) -> Iterator[Widget]:
        area, foot = cut_bottom(body, self.layout.px(30), self.layout.gap)
        words = (
            N_("Press the button that you want. To cancel, wait.")
            if self.page.pad
            else N_("Press the key that you want. To cancel, press Esc or wait.")
        )
        yield Label(area.inflate(-self.layout.px(40), 0), tr(words))
        # It shows no key and takes no focus, since any press of one would be bound.
        cancel = centred(foot, self.layout.px(130), foot.h)
        yield Button(cancel, "back", self.leave, tr("Cancel"), focusable=False)
