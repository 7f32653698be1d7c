"""The page on which a name is typed, or picked letter by letter in one of several alphabets."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial

import msgspec
from pygame import Rect

from tripeaks.player.identity import LONGEST_NAME, is_not_text, tidy_name
from tripeaks.rules.content import load
from tripeaks.rules.paths import ASSETS
from tripeaks.ui.engine.actions import Action, Device
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button, TypefaceButton
from tripeaks.ui.kit.layout import columns, cut_bottom, cut_top, grid, inset, rows
from tripeaks.ui.kit.typefaces import typeface_for
from tripeaks.ui.kit.widgets import Label, Widget, well
from tripeaks.ui.scenes.keypad import Keypad, KeypadPage
from tripeaks.ui.scenes.players.portraits import NameLabel
from tripeaks.words import N_, tr

NAME = Keypad(N_("Name"), N_("Type a name, or pick its letters"), "", 12, LONGEST_NAME, None)
KEYS = 48  # how many letters the page has room for


class Alphabet(msgspec.Struct, frozen=True):
    """An entry of alphabets.json."""

    keys: str
    shifted: str = ""  # what Shift gives, if that is not the capitals
    language: str = ""  # the one in which the page opens on it


@cache
def alphabets() -> list[Alphabet]:
    return load(ASSETS / "alphabets.json", list[Alphabet])


def capital(letter: str) -> str:
    """Return a letter's capital, unless that is two letters, as it is for ß."""
    return letter.upper() if len(letter.upper()) == 1 else letter


class NameEntry(KeypadPage):
    """A page for entering a name. It calls `then` with one that is not `taken`."""

    writing = True

    def __init__(
        self,
        game: Game,
        then: Callable[[str], object],
        taken: Callable[[str], bool],
        text: str = "",
    ) -> None:
        super().__init__(game, NAME, then, text)
        self.taken, self.suggested = taken, False
        self.alphabet = next(
            (it for it in alphabets() if it.language == game.language), alphabets()[0]
        )
        self.shift_pressed = False
        self.composing = ""  # what an input method has yet to settle
        self.focus = None

    @property
    def name(self) -> str:
        """What has been entered as it would be kept, or nothing if that is no name."""
        with suppress(ValueError):
            return tidy_name(self.text)
        return ""

    @property
    def shifted(self) -> bool:
        """Whether the keys show capitals.

        They do at the start of a word, and Shift reverses that.
        """
        word_starts = not self.alphabet.shifted and self.text[-1:] in " -"
        return word_starts != self.shift_pressed

    @property
    def letters(self) -> str:
        keys = self.alphabet.keys
        if not self.shifted:
            return keys
        return self.alphabet.shifted or "".join(map(capital, keys))

    def add(self, key: str) -> None:
        """Add text to the name, or refuse it and say why."""
        text = (self.text + key).lstrip()
        if len(text) > LONGEST_NAME:
            self.game.refuse(tr("The name cannot be any longer."))
        elif any(map(is_not_text, text)):
            self.game.refuse(tr("That character cannot be part of a name."))
        else:
            self.text, self.shift_pressed = text, False

    def type(self, text: str) -> None:
        self.add(re.sub(r"\s+", " ", text))
        self.composing, self.focus = "", "done"

    def compose(self, text: str) -> None:
        self.composing = text

    def shift(self) -> None:
        self.shift_pressed = not self.shift_pressed

    @property
    def next_alphabet(self) -> Alphabet:
        return alphabets()[(alphabets().index(self.alphabet) + 1) % len(alphabets())]

    def turn(self) -> None:
        """Go on to the next alphabet."""
        self.alphabet, self.shift_pressed = self.next_alphabet, False

    def done(self) -> None:
        if self.name and not self.taken(self.name):
            self.then(self.name)
        else:
            self.game.refuse(tr("Another player has that name." if self.name else NAME.prompt))

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, gap = self.layout, self.layout.px(4)
        field, rest = cut_top(body, layout.px(52), gap)
        pad, foot = cut_bottom(rest, layout.px(72 if layout.tall else 34), layout.gap)
        yield well(field)
        field = inset(field, gap)
        if self.name and self.taken(self.name):
            field, note = rows(field, (26, 18))
            yield Label(note, tr("Another player has that name."), style.SMALL, style.FIRE)
        if entered := self.text + self.composing:
            yield NameLabel(field, entered + "_", style.TITLE, style.GOLD, name=entered)
        else:
            yield Label(field, tr(NAME.prompt), colour=style.MIST)
        across = 8 if layout.tall else NAME.across
        cells, face = grid(pad, across, KEYS // across, gap), typeface_for(self.letters)
        for number, (cell, letter) in enumerate(zip(cells, self.letters, strict=False)):
            press = partial(self.add, letter)
            yield TypefaceButton(cell, number, press, letter, typeface=face, size=style.LARGE)
        yield from self.controls_under_the_keys(foot, gap)

    def controls_under_the_keys(self, area: Rect, gap: int) -> Iterator[Widget]:
        def on_a_pad(action: Action) -> Action | None:  # on a keyboard, its key types a letter
            return action if self.game.input.device is Device.PAD else None

        if self.layout.tall:
            upper, lower = rows(area, 2, gap)
            turn, shift, space, erase, done = columns(upper, 3, gap) + columns(lower, 2, gap)
        else:
            turn, shift, space, erase, done = columns(area, (9, 7, 7, 10, 12), gap)
        yield Button(
            turn,
            "alphabet",
            self.turn,
            self.next_alphabet.keys[:3],
            "globe",
            action=on_a_pad(Action.JUMP_ON),
            name=tr("Other letters"),
        )
        yield Button(
            shift,
            "shift",
            self.shift,
            icon="shift",
            action=on_a_pad(Action.JUMP_BACK),
            name=tr(N_("{name}: on") if self.shifted else N_("{name}: off"), name=tr("Capitals")),
        )
        spacing = partial(self.add, " ")
        yield Button(
            space, "space", spacing, icon="space", action=on_a_pad(Action.DRAW), name=tr("Space")
        )
        yield Button(erase, "erase", self.erase, tr("Erase"), "erase", action=Action.ERASE)
        yield Button(
            done, "done", self.done, tr("Done"), "check", action=on_a_pad(Action.MENU), primary=True
        )
