"""Cards, and the shuffle that gives each deal its number."""

from __future__ import annotations

from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
WILD_RANK = len(RANKS)  # a wild is a card of this rank, and its suit tells it from other wilds
LAST_DEAL = 2**31 - 1


class Card(NamedTuple):
    """One of the 52, or a wild."""

    rank: int  # 0 for an ace to 12 for a king
    suit: int  # an index into SUITS

    @classmethod
    def parse(cls, text: str) -> Card:
        """Return the card that `str` writes as `text`, such as "TH"."""
        if len(text) != 2 or text[0] not in RANKS or text[1] not in SUITS:
            raise ValueError(f"{text!r} is not a card")
        return cls(RANKS.index(text[0]), SUITS.index(text[1]))

    def __str__(self) -> str:
        return "wild" if self.wild else RANKS[self.rank] + SUITS[self.suit]

    @property
    def wild(self) -> bool:
        return self.rank == WILD_RANK

    @property
    def red(self) -> bool:
        return SUITS[self.suit] in "DH"


Deck = tuple[Card, ...]

PACK: Deck = tuple(Card(rank, suit) for rank in range(13) for suit in range(4))


def parse_deck(text: str) -> Deck:
    return tuple(map(Card.parse, text.split()))


def swapped(deck: Deck, one: int, other: int) -> Deck:
    """Return a deck in which the cards at two indexes have changed places."""
    cards = list(deck)
    cards[one], cards[other] = deck[other], deck[one]
    return tuple(cards)


def shuffled(number: int) -> Deck:
    """Return the deck of a numbered deal.

    This is FreeCell's generator, and it must never change.
    """
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(f"deal numbers run from 1 to {LAST_DEAL}")
    left, deck, x = list(PACK), [], number
    while left:
        x = (214013 * x + 2531011) % 2**31
        index = (x >> 16) % len(left)
        left[index], left[-1] = left[-1], left[index]
        deck.append(left.pop())
    return tuple(deck)
