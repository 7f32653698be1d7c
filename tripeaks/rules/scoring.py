"""What a card scores. The nth of a chain is worth (n + what bonuses add) × what they multiply.

A bonus acts when its condition holds. The conditions are a small vocabulary, each a function of
the card and of what lies before it. The classic round has no bonus, so its nth card is worth n.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import floor, prod
from typing import NamedTuple

from tripeaks.rules.cards import Card


class Landing(NamedTuple):
    """A card as it comes down on the waste."""

    card: Card
    number: int  # in its chain, from 1
    trail: tuple[Card, ...]  # the card last drawn, and all that have been played on it
    uncovers: int  # how many cards it turns up
    summit: bool
    stock: int  # the cards left in it

    @property
    def last(self) -> Card:
        return self.trail[-1]

    def like_the_last(self, trait: Callable[[Card], object]) -> bool | None:
        """A wild is neither like nor unlike any card."""
        return None if self.last.wild else trait(self.card) == trait(self.last)

    @property
    def turns_back(self) -> bool:
        """As the second 7 does in 7, 8, 7."""
        return len(self.trail) > 1 and self.trail[-2].rank == self.card.rank != self.last.rank

    @property
    def keeps_on(self) -> bool:
        """As the 9 does in 7, 8, 9."""
        way = step(self.last, self.card)
        return len(self.trail) > 1 and way != 0 and way == step(self.trail[-2], self.last)

    @property
    def suits(self) -> int:
        """How many the chain has, with this card."""
        return len({card.suit for card in (*self.trail[1:], self.card) if not card.wild})


def step(below: Card, card: Card) -> int:
    """1 for a rank or two up, -1 for as far down, and otherwise 0."""
    return 0 if below.wild else {1: 1, 2: 1, 11: -1, 12: -1}.get((card.rank - below.rank) % 13, 0)


CONDITIONS: dict[str, Callable[[Landing], bool]] = {
    "always": lambda it: True,
    "clubs": lambda it: it.card.suit == 0,
    "diamonds": lambda it: it.card.suit == 1,
    "hearts": lambda it: it.card.suit == 2,
    "spades": lambda it: it.card.suit == 3,
    "red": lambda it: it.card.red,
    "black": lambda it: not it.card.red,
    "ace": lambda it: it.card.rank == 0,
    "low": lambda it: it.card.rank < 4,
    "middle": lambda it: 4 <= it.card.rank < 10,
    "court": lambda it: it.card.rank >= 10,
    "same-suit": lambda it: it.like_the_last(lambda card: card.suit) is True,
    "same-colour": lambda it: it.like_the_last(lambda card: card.red) is True,
    "other-colour": lambda it: it.like_the_last(lambda card: card.red) is False,
    "up": lambda it: step(it.last, it.card) == 1,
    "down": lambda it: step(it.last, it.card) == -1,
    "turn-back": lambda it: it.turns_back,
    "keep-on": lambda it: it.keeps_on,
    "first": lambda it: len(it.trail) == 1,
    "early": lambda it: it.number <= 2,
    "every-third": lambda it: it.number % 3 == 0,
    "fifth-on": lambda it: it.number >= 5,
    "four-suits": lambda it: it.suits == 4,
    "on-a-wild": lambda it: it.last.wild,
    "uncovers": lambda it: it.uncovers > 0,
    "summit": lambda it: it.summit,
    "low-stock": lambda it: it.stock <= 8,
}


@dataclass(frozen=True)
class Bonus:
    """What one piece of gear, or a storm, does to the cards that meet its condition."""

    source: str
    when: str = "always"
    adds: int = 0
    times: float = 1

    def __post_init__(self) -> None:
        if self.when not in CONDITIONS:
            raise ValueError(f"{self.when[:40]!r} is not a condition")


class Worth(NamedTuple):
    """A card's score, and how it comes about."""

    number: int
    bonuses: tuple[Bonus, ...] = ()  # those that act on it

    @property
    def added(self) -> int:
        return sum(bonus.adds for bonus in self.bonuses)

    @property
    def times(self) -> float:
        return prod(bonus.times for bonus in self.bonuses)

    @property
    def points(self) -> int:
        return floor((self.number + self.added) * self.times) if self.bonuses else self.number


class Scoring:
    """A table's bonuses, with their conditions looked up."""

    def __init__(self, bonuses: tuple[Bonus, ...]) -> None:
        self.tests = [(CONDITIONS[bonus.when], bonus) for bonus in bonuses]

    def worth(self, it: Landing) -> Worth:
        return Worth(it.number, tuple([bonus for holds, bonus in self.tests if holds(it)]))
