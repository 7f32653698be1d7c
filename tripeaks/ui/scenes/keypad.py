"""A keypad, for a number, a code or three initials. A keyboard can simply type or paste."""

import math
import re
import string
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from tripeaks.rules.cards import LAST_DEAL
from tripeaks.ui.engine.actions import Action, Device
from tripeaks.ui.engine.bindings import PadMap
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_bottom, cut_top, grid
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Label, Widget, well
from tripeaks.words import N_, tr


class Keypad(NamedTuple):
    """What a keypad accepts, and how its keys are laid out."""

    title: str
    prompt: str  # shown while nothing has been entered
    keys: str
    across: int
    length: int
    dialog: tuple[int, int] | None  # as for a `Page`
    valid: Callable[[str], bool] = bool
    tidy: Callable[[str], str] = str.upper  # makes its keys of what is typed or pasted


DEAL_NUMBER = Keypad(
    N_("Deal number"),
    N_("Enter a number from 1 to {last}"),
    keys="1234567890",
    across=5,
    length=len(str(LAST_DEAL)),
    dialog=(250, 260),
    valid=lambda text: 1 <= int(text or 0) <= LAST_DEAL,
)
INITIALS = Keypad(
    N_("Your initials"),
    N_("Enter up to three letters"),
    keys=string.ascii_uppercase,
    across=9,
    length=3,
    dialog=(290, 330),
)


class KeypadPage(Page[Game]):
    """A page on which to enter a short text. Done calls `then` with it."""

    typing = True

    def __init__(
        self, game: Game, keypad: Keypad, then: Callable[[str], object], text: str = ""
    ) -> None:
        super().__init__(game)
        self.title, self.dialog = keypad.title, keypad.dialog
        self.keypad, self.then, self.text = keypad, then, text
        self.suggested = bool(text)  # the first key replaces a suggestion
        self.focus = "done" if text else None

    @property
    def pad_map(self) -> PadMap:
        """The pad's buttons on this page: B erases while there is something to erase."""
        return {Action.BACK: Action.ERASE} if self.text else {}

    @property
    def subject(self) -> bool:
        """Whether there is any text.

        When this changes the press guard pauses, so that one B too many does not leave the page.
        """
        return bool(self.text)

    def add(self, key: str) -> None:
        self.text = (key if self.suggested else self.text + key)[: self.keypad.length]
        self.suggested = False
        if len(self.text) == self.keypad.length:
            self.focus = "done"

    def type(self, text: str) -> None:
        """Take text that was typed or pasted.

        It may have more around it, as in "Deal #1,234", but must hold only one entry.
        """
        ungrouped = re.sub(r"(?<=\d)[,. \xa0](?=\d{3}\b)", "", self.keypad.tidy(text))
        match re.findall(f"[{self.keypad.keys}]+", ungrouped):
            case [entry] if len(entry) <= self.keypad.length:
                if len(text) > 1:  # a paste replaces what was there, as it would a suggestion
                    self.suggested = True
                self.add(entry)
                self.focus = "done"
            case [] if not ungrouped:  # it was only what parts the keys, such as a dash
                pass
            case _:
                self.game.refuse(tr(self.keypad.prompt, last=LAST_DEAL))

    def erase(self) -> None:
        self.text, self.suggested = self.text[:-1], False

    def done(self) -> None:
        if self.keypad.valid(self.text):
            self.then(self.text)
        else:
            self.game.refuse(tr(self.keypad.prompt, last=LAST_DEAL))

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, gap, keys = self.game.layout, self.game.layout.gap, self.keypad.keys
        field, rest = cut_top(body, layout.px(44), gap)
        pad, foot = cut_bottom(rest, layout.px(36), gap)
        yield well(field)
        if not self.text:
            yield Label(field, tr(self.keypad.prompt, last=LAST_DEAL), colour=style.MIST)
        elif self.keypad.valid(self.text):
            yield Label(field, self.text, style.TITLE, style.GOLD)
        else:
            yield Label(
                field, tr("{number} is out of range", number=self.text), style.TITLE, style.FIRE
            )
        across = min(self.keypad.across, 7) if layout.tall else self.keypad.across
        cells = grid(pad, across, math.ceil(len(keys) / across), gap)
        for cell, key in zip(cells, keys, strict=False):
            yield Button(cell, key, partial(self.add, key), key, size=style.LARGE)
        erase, done = columns(foot, 2, gap)
        start = Action.MENU if self.game.input.device is Device.PAD else None
        yield Button(erase, "erase", self.erase, tr("Erase"), "erase", action=Action.ERASE)
        yield Button(done, "done", self.done, tr("Done"), "check", action=start, primary=True)
