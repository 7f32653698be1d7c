"""A keypad, for a deal's number or three initials. A keyboard can simply type."""

import string
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.cards import LAST_DEAL
from tripeaks.ui import theme
from tripeaks.ui.actions import Action
from tripeaks.ui.app import App
from tripeaks.ui.layout import columns, cut_bottom, cut_top, grid
from tripeaks.ui.scenes.scene import Page
from tripeaks.ui.widgets import Button, Label, Widget, well


class Entry(Page):
    typing = True
    keys = ""
    across = 0
    length = 0
    hint = ""  # shown while nothing has been entered

    def __init__(self, app: App, then: Callable[[str], object], text: str = "") -> None:
        super().__init__(app)
        self.then, self.text = then, text
        self.suggested = bool(text)  # the first key replaces a suggestion
        self.focus = "Done" if text else None

    def valid(self) -> bool:
        return bool(self.text)

    def enter(self, key: str) -> None:
        self.text = (key if self.suggested else self.text + key)[: self.length]
        self.suggested = False
        if len(self.text) == self.length:
            self.focus = "Done"

    def type(self, character: str) -> None:
        if character in self.keys:
            self.enter(character)
            self.focus = "Done"

    def erase(self) -> None:
        self.text, self.suggested = self.text[:-1], False

    def done(self) -> None:
        if self.valid():
            self.then(self.text)
        else:
            self.app.audio.play("refuse")

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, gap = self.app.layout, self.app.layout.gap
        field, rest = cut_top(body, layout.px(44), gap)
        pad, foot = cut_bottom(rest, layout.px(36), gap)
        yield well(field)
        if self.text:
            colour = theme.GOLD if self.valid() else theme.FIRE
            yield Label(field, self.text if self.valid() else f"{self.text} is no deal", 30, colour)
        else:
            yield Label(field, self.hint, colour=theme.MIST)
        across = min(self.across, 7) if layout.tall else self.across
        cells = grid(pad, across, -(-len(self.keys) // across), gap)
        for cell, key in zip(cells, self.keys, strict=False):
            yield Button(cell, key, partial(self.enter, key), size=theme.LARGE)
        erase, done = columns(foot, 2, gap)
        yield Button(erase, "Erase", self.erase, "erase", action=Action.ERASE)
        yield Button(done, "Done", self.done, "check", primary=True)


class DealEntry(Entry):
    title, hint = "Deal number", f"1 to {LAST_DEAL}"
    keys, across, length = "1234567890", 5, len(str(LAST_DEAL))
    size = (380, 250, 260)

    def valid(self) -> bool:
        return 1 <= int(self.text or 0) <= LAST_DEAL


class InitialsEntry(Entry):
    title, hint = "Your initials", "Up to three letters"
    keys, across, length = string.ascii_uppercase, 9, 3
    size = (440, 290, 330)
