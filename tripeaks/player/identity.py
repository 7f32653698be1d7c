"""Who a save belongs to: a player's name and picture, and what tells two players apart."""

import unicodedata
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from tripeaks.merging.rules import LARGER, Count, Moment, Rule
from tripeaks.words import tr

LONGEST_NAME = 30

Name = Annotated[str, Meta(max_length=LONGEST_NAME, pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z")]


class Identity(Struct, frozen=True):
    """A player's name and picture, and whether they have been removed.

    Each of those is stored after the moment at which it was set, so that in a merge the later one
    wins.
    """

    named: Annotated[tuple[Moment, Name], LARGER] = (0, "")
    pictured: Annotated[tuple[Moment, str], LARGER] = (0, "")
    hidden: Annotated[tuple[Moment, bool], LARGER] = (0, False)
    number: Annotated[Count, LARGER] = 0  # how many had been added before this one
    # It is the data folder's own `save.json`. That depends on where it is, so no merge changes it.
    first: Annotated[bool, Rule(lambda ours, theirs: ours)] = True
    marks: set[str] = set()  # a random one from each folder in which the save was begun

    @property
    def name(self) -> str:
        """The name to show. A player need not have been given one."""
        number = 1 if self.first else self.number + 2
        return self.given_name or tr("Player {number}", number=number)

    @property
    def given_name(self) -> str:
        """The name that the player was given, or "" if they have none."""
        _moment, name = self.named
        return name

    @property
    def picture(self) -> str:
        return self.pictured[1]

    @property
    def removed(self) -> bool:
        return self.hidden[1]

    def is_called(self, name: str) -> bool:
        return folded(self.name) == folded(name)

    def is_surely(self, other: "Identity") -> bool:
        """Return whether the two have been given the same name, or their saves have met before."""
        both_named = bool(self.given_name and other.given_name)
        return (both_named and self.is_called(other.name)) or bool(self.marks & other.marks)

    def is_same_player(self, other: "Identity", housemates: Iterable["Identity"]) -> bool:
        """Return whether the saves of the two may be merged.

        Two first players are taken for one while either has no name, as on a new device or in a
        save from before there were players. That is, unless either is one of the `housemates`.
        """
        if self.is_surely(other):
            return True
        if any(it.is_surely(self) or it.is_surely(other) for it in housemates):
            return False
        return self.first and other.first and not (self.given_name and other.given_name)


def folded(name: str) -> str:
    """Return a name in a form for comparing, in which case makes no difference."""
    return unicodedata.normalize("NFKC", name).casefold()


def is_not_text(sign: str) -> bool:
    """Return whether a sign is a control character, or half of a character."""
    return unicodedata.category(sign) in ("Cc", "Cs")


def tidy_name(text: str) -> str:
    """Return a name as it is kept, or raise a ValueError that says what is wrong with it."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if any(map(is_not_text, name)):
        raise ValueError("a name must be text, with no control characters")
    if len(name) > LONGEST_NAME or all(unicodedata.category(sign)[0] in "CZ" for sign in name):
        raise ValueError(f"a name must have from 1 to {LONGEST_NAME} characters")
    return name
