"""Who a save belongs to: a player's name and picture, and what tells two players apart."""

import unicodedata
from typing import Annotated

from msgspec import Meta, Struct

from tripeaks.merging.rules import LARGER, Count, Moment, Rule
from tripeaks.words import tr

LONGEST_NAME = 30

Name = Annotated[str, Meta(max_length=LONGEST_NAME, pattern=r"^[^\x00-\x1f\x7f-\x9f]*\Z")]


class Identity(Struct, frozen=True):
    """Each value that can be changed comes after the moment of its change, so the later wins."""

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
        return self.named[1] or tr("Player {number}", number=1 if self.first else self.number + 2)

    @property
    def picture(self) -> str:
        return self.pictured[1]

    @property
    def removed(self) -> bool:
        return self.hidden[1]

    def is_called(self, name: str) -> bool:
        return folded(self.name) == folded(name)

    def is_same_player(self, other: "Identity") -> bool:
        """May their saves be merged? A save from before there were players is a first player's."""
        ours, theirs = folded(self.named[1]), folded(other.named[1])
        if ours and theirs:
            return ours == theirs or bool(self.marks & other.marks)
        return (self.first and other.first) or bool(self.marks & other.marks)


def folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def is_no_text(sign: str) -> bool:
    """Is it a control character, or half of a character?"""
    return unicodedata.category(sign) in ("Cc", "Cs")


def tidy_name(text: str) -> str:
    """Return a name as it is kept, or raise a ValueError that says what is wrong with it."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if any(map(is_no_text, name)):
        raise ValueError("a name must be text, with no control characters")
    if len(name) > LONGEST_NAME or all(unicodedata.category(sign)[0] in "CZ" for sign in name):
        raise ValueError(f"a name must have from 1 to {LONGEST_NAME} characters")
    return name
