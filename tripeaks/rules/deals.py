"""Deals, and choosing one by its number or its difficulty.

assets/deal-grades.txt has a letter for each deal from 1 up, so that nothing waits for the solver:
`e` is easy, `h` hard, `w` winnable and neither, and `x` cannot be won.
"""

from __future__ import annotations

import random
import zlib
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from functools import cache, cached_property
from itertools import compress, count
from typing import Literal, NamedTuple

from tripeaks.rules.cards import LAST_DEAL, Deck, parse_deck, shuffled
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.position import Position, spell
from tripeaks.rules.rules import CLASSIC, Rules
from tripeaks.rules.shape import THREE_PEAKS, Shape
from tripeaks.words import N_, tr

GRADES_FILE = ASSETS / "deal-grades.txt"


class Difficulty(StrEnum):
    """Which deals a new round is picked from."""

    WINNABLE = "winnable"
    EASY = "easy"
    HARD = "hard"
    ANY = "any"


class Kind(NamedTuple):
    """A kind of round, which a mode declares. A player may have one of each in progress."""

    id: str  # as a save holds it
    title: str  # marked with `N_`. It may name its level, as {number}.
    picture: str  # in assets/pages
    named_by: Literal["", "day", "level", "puzzle"] = ""  # the field that its deals must set
    tallied: bool = False  # it counts in the classic statistics and records
    fixed: bool = False  # its deals are meant to be learnt, so seeing their cards costs nothing
    medals: str = ""  # the id of the mode that counts its wins' medals, if the solver judges them


CLASSIC_DEAL = Kind("classic", N_("Classic"), "classic", tallied=True, medals="classic")
LETTERS = {Difficulty.WINNABLE: "ewh", Difficulty.EASY: "e", Difficulty.HARD: "h"}


@dataclass(frozen=True)
class Deal:
    """A deck on a shape, and where it came from."""

    deck: Deck
    number: int | None = None  # None for a deck from a file
    day: date | None = None  # set for a daily deal or puzzle
    on_time: bool = False  # a daily deal that was started on its own day
    shape: Shape = THREE_PEAKS
    rules: Rules = CLASSIC
    kind: Kind = CLASSIC_DEAL
    level: int | None = None  # set for a level of the Expedition
    puzzle: int | None = None  # and for a numbered puzzle
    difficulty: Difficulty | None = field(default=None, compare=False)  # if picked at random

    @property
    def start(self) -> Position:
        return Position.deal(self.deck, self.shape, self.rules)

    @property
    def undated(self) -> Deal:
        """The same cards, as an ordinary deal."""
        return replace(self, day=None, on_time=False, kind=CLASSIC_DEAL) if self.day else self

    def same_as(self, other: Deal) -> bool:
        """Do both deals start from the same position, and belong to the same day or to none?"""
        return (self.start, self.day) == (other.start, other.day)

    @cached_property
    def fingerprint(self) -> str:
        """A short name for the deck on this table. Face up, it is for the deck on any table."""
        deck = f"{zlib.crc32(spell(self.deck).encode()):08x}"
        return deck if self.rules.face_up else f"{deck}/{self.shape.fingerprint}"

    def is_among(self, fingerprints: Iterable[str]) -> bool:
        """Would a player who has seen all of those deals know this one?"""
        deck = self.fingerprint.partition("/")[0]
        return not {deck, f"{deck}/{self.shape.fingerprint}"}.isdisjoint(fingerprints)

    @property
    def cards(self) -> int | str:
        """Its number, or else its 52 cards, as a save holds them."""
        return self.number or spell(self.deck)

    @classmethod
    def of_cards(cls, cards: int | str) -> Deal:
        """Make a classic deal from its number or its 52 cards, as `cards` gives them."""
        if isinstance(cards, int):
            return cls.numbered(cards)
        return cls(Position.deal(parse_deck(cards)).deck)

    @property
    def kind_title(self) -> str:
        """What its kind of round is called, such as "Daily deal" or "Level 7"."""
        return tr(self.kind.title, number=self.level)

    @property
    def title(self) -> str:
        return tr("Deal {number}", number=self.number) if self.number else tr("Own deck")

    @classmethod
    def numbered(cls, number: int) -> Deal:
        return cls(shuffled(number), number)

    @classmethod
    def random(cls, difficulty: Difficulty) -> Deal:
        return replace(cls.numbered(random_number(difficulty)), difficulty=difficulty)


def random_number(difficulty: Difficulty) -> int:
    """Pick the number of a deal on three peaks."""
    if difficulty is Difficulty.ANY:
        return random.randint(1, LAST_DEAL)
    return random.choice(graded(difficulty))


@cache
def graded(difficulty: Difficulty) -> Sequence[int]:
    """Return the numbers of all the deals of a difficulty."""
    grades, letters = GRADES_FILE.read_bytes(), LETTERS[difficulty].encode()
    is_wanted = grades.translate(bytes(code in letters for code in range(256)), delete=b"\r\n")
    return array("I", compress(count(1), is_wanted))
