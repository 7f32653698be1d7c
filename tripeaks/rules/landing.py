"""A card as it comes down on the waste, and the small vocabulary in which bonuses ask about it."""

from collections.abc import Callable
from typing import NamedTuple

from tripeaks.rules.cards import RANKS, SUIT_NAMES, SUITS, Card

ACE, FIVE, JACK = (RANKS.index(rank) for rank in "A5J")
EARLY_CARDS = 2  # the first so many of a chain are early
LOW_STOCK = 8  # a stock is low with this many cards, or fewer
DIRECTIONS = {1: 1, 2: 1, 11: -1, 12: -1}  # by how far round the ranks a card is from the last


class Landing(NamedTuple):
    """A card as it comes down on the waste."""

    card: Card
    number: int  # in its chain, from 1
    trail: tuple[Card, ...]  # the card last drawn, and all that have been played on it
    uncovers: int  # how many cards it turns up
    summit: bool  # it lay on no other card
    stock: int  # the cards left in it
    on_a_bridge: bool = False

    @property
    def last(self) -> Card:
        """The card that this one lands on."""
        return self.trail[-1]

    def like_the_last(self, trait: Callable[[Card], object]) -> bool | None:
        """Does this card share a trait with the last? On a wild, the answer is None."""
        return None if self.last.wild else trait(self.card) == trait(self.last)

    @property
    def turns_back(self) -> bool:
        """Does the chain turn back with this card, as with the second 7 in 7, 8, 7?"""
        return len(self.trail) > 1 and self.trail[-2].rank == self.card.rank != self.last.rank

    @property
    def keeps_on(self) -> bool:
        """Does the chain go on the same way with this card, as with the 9 in 7, 8, 9?"""
        way = direction(self.last, self.card)
        return len(self.trail) > 1 and way != 0 and way == direction(self.trail[-2], self.last)

    @property
    def suits(self) -> int:
        """How many suits the chain has, with this card."""
        return len(suits_of((*self.trail, self.card)))


def suits_of(trail: tuple[Card, ...]) -> set[int]:
    """Return the suits of a chain. The card that it was started on is not part of it."""
    return {card.suit for card in trail[1:] if not card.wild}


def direction(below: Card, card: Card) -> int:
    """Return 1 for a card that is a rank or two above another, -1 for as far below, or else 0."""
    if below.wild:
        return 0
    return DIRECTIONS.get((card.rank - below.rank) % len(RANKS), 0)


CONDITIONS: dict[str, Callable[[Landing], bool]] = {
    "always": lambda it: True,
    "clubs": lambda it: SUIT_NAMES[it.card.suit] == "clubs",
    "diamonds": lambda it: SUIT_NAMES[it.card.suit] == "diamonds",
    "hearts": lambda it: SUIT_NAMES[it.card.suit] == "hearts",
    "spades": lambda it: SUIT_NAMES[it.card.suit] == "spades",
    "red": lambda it: it.card.red,
    "black": lambda it: not it.card.red,
    "ace": lambda it: it.card.rank == ACE,
    "low": lambda it: it.card.rank < FIVE,
    "middle": lambda it: FIVE <= it.card.rank < JACK,
    "court": lambda it: it.card.rank >= JACK,
    "same-suit": lambda it: it.like_the_last(lambda card: card.suit) is True,
    "same-colour": lambda it: it.like_the_last(lambda card: card.red) is True,
    "other-colour": lambda it: it.like_the_last(lambda card: card.red) is False,
    "up": lambda it: direction(it.last, it.card) == 1,
    "down": lambda it: direction(it.last, it.card) == -1,
    "turn-back": lambda it: it.turns_back,
    "keep-on": lambda it: it.keeps_on,
    "first": lambda it: len(it.trail) == 1,
    "early": lambda it: it.number <= EARLY_CARDS,
    "every-third": lambda it: it.number % 3 == 0,
    "fifth-on": lambda it: it.number >= 5,
    "four-suits": lambda it: it.suits == len(SUITS),
    "on-a-link": lambda it: it.on_a_bridge or it.last.wild,
    "uncovers": lambda it: it.uncovers > 0,
    "summit": lambda it: it.summit,
    "low-stock": lambda it: it.stock <= LOW_STOCK,
}
ABOUT_SUITS = {
    *SUIT_NAMES,
    "red",
    "black",
    "same-suit",
    "same-colour",
    "other-colour",
    "four-suits",
}


def check_condition(when: str) -> None:
    """Raise a ValueError unless a name is one of the conditions."""
    if when not in CONDITIONS:
        raise ValueError(f"`when` is {when[:40]!r}, which is not a condition")
