"""A climb's code: a few letters that give the same climb to anyone, on any platform.

    >>> str(code := Code(seed=123456, grade=3, kit=1))
    'BCJ-PBP-WFX'
    >>> Code.parse("bcjpbpwfx") == code
    True

The first letter is the edition of the rules, and the last is a check. Those between are one number.
"""

from __future__ import annotations

import re
from functools import reduce
from textwrap import wrap
from typing import NamedTuple

from tripeaks.modes.ascent.gear import Kit, challenges, kits
from tripeaks.rules.cards import LAST_DEAL
from tripeaks.words import tr

LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # no vowels, so no words; and 19, a prime, for the check's sake
EDITION = 0  # raise it when a release makes any code give another climb
GRADES, KITS = 8, 32  # that a code has room for
SHORTEST, LONGEST, GROUP = 5, 12, 3  # in letters


class BadCode(ValueError):
    """A code cannot be used. Its message is a sentence for the player."""


class Code(NamedTuple):
    """All that a climb follows from, besides the player's choices."""

    seed: int
    grade: int = 1
    kit: int = 0  # an index into `every_kit()`
    one_storm: bool = False  # for all its stages, as a day's climb has

    def __str__(self) -> str:
        number = ((self.seed * GRADES + self.grade - 1) * KITS + self.kit) * 2 + self.one_storm
        digits: list[int] = []
        while number:
            number, digit = divmod(number, len(LETTERS))
            digits.insert(0, digit)
        digits.insert(0, EDITION)
        return "-".join(wrap("".join(LETTERS[it] for it in (*digits, check_digit(digits))), GROUP))

    @classmethod
    def parse(cls, text: str) -> Code:
        """Read a code in any case, with or without its dashes, or raise `BadCode`."""
        letters = bare(text)
        mistyped = BadCode(tr("That is not a climb’s code. Check each letter."))
        if not SHORTEST <= len(letters) <= LONGEST or not set(letters) <= set(LETTERS):
            raise mistyped
        *digits, check = map(LETTERS.index, letters)
        if check != check_digit(digits):
            raise mistyped
        if digits[0] != EDITION:
            raise BadCode(tr("That code is from another edition of the rules, with other climbs."))
        number = reduce(lambda number, digit: number * len(LETTERS) + digit, digits[1:])
        number, one_storm = divmod(number, 2)
        number, kit = divmod(number, KITS)
        seed, grade = divmod(number, GRADES)
        if not (1 <= seed <= LAST_DEAL and kit < len(every_kit()) and digits[1]):
            raise mistyped
        return cls(seed, grade + 1, kit, bool(one_storm))


def bare(text: str) -> str:
    """Return a code's letters in capitals, without the spaces and dashes of any kind among them."""
    return re.sub(r"[\s\u2010-\u2015\u2212-]", "", text).upper()


def check_digit(digits: list[int]) -> int:
    """Return a digit that changes if any one of some digits does, or if two change places."""
    return (len(digits) + sum(place * it for place, it in enumerate(digits, 1))) % len(LETTERS)


def every_kit() -> list[Kit]:
    return kits() + challenges()


def number_of(kit: Kit) -> int:
    return every_kit().index(kit)
