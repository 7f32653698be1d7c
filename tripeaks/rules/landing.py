"""A card as it comes down on the waste, and the small vocabulary in which bonuses ask about it.

A *condition* holds or does not, and a *count* is a number. Each is a function of the `Landing`.
"""

from collections.abc import Callable, Iterable
from itertools import takewhile
from typing import NamedTuple

from tripeaks.rules.cards import PACK, RANKS, SUITS, Card

ACE, FIVE, JACK = (RANKS.index(rank) for rank in "A5J")
CLUBS, DIAMONDS, HEARTS, SPADES, EVERY_SUIT = range(len(SUITS) + 1)
RED, BLACK = {DIAMONDS, HEARTS, EVERY_SUIT}, {CLUBS, SPADES, EVERY_SUIT}
EARLY_CARDS = 2  # the first so many of a chain are early
LOW_STOCK = 8  # a stock is low with this many cards, or fewer
FEW_OF_A_SUIT = 10  # a deck's cards of a suit are counted from here on


class Census(NamedTuple):
    """What a deck is made of."""

    ranks: tuple[int, ...]  # how many cards it has of each
    suits: tuple[int, ...]  # likewise. A card of every suit has the last figure, which is the most.
    marked: int = 0

    @classmethod
    def of(cls, faces: Iterable[Card], marked: int = 0) -> "Census":
        ranks, suits = zip(*faces, strict=True)
        of_each = [suits.count(suit) + suits.count(EVERY_SUIT) for suit in range(len(SUITS))]
        return cls(tuple(map(ranks.count, range(len(RANKS)))), (*of_each, max(of_each)), marked)


class Landing(NamedTuple):
    """A card as it comes down on the waste. Each card here is the one that it counts as."""

    card: Card
    number: int  # in its chain, from 1
    trail: tuple[Card, ...]  # the card last drawn, and all that have been played on it
    uncovers: int  # how many cards it turns up
    summit: bool  # it lay on no other card
    stock: int  # the cards left in it
    on_a_bridge: bool = False
    mark: str = ""
    held: tuple[Card, ...] = ()  # the hand cards that are in sight
    bridges: int = 0  # in this chain
    all_bridges: int = 0  # at this table
    chains: int = 0  # before this one, at this table
    row: int = 0  # how many rows above the shape's lowest it lay
    deck: Census = Census.of(PACK)

    @property
    def last(self) -> Card:
        """The card that this one lands on."""
        return self.trail[-1]

    @property
    def turns_back(self) -> bool:
        """Does the chain turn back with this card, as with the second 7 in 7, 8, 7?"""
        return len(self.trail) > 1 and self.trail[-2].rank == self.card.rank != self.last.rank

    @property
    def turns(self) -> int:
        """How often the chain has turned back, with this card."""
        ranks = [card.rank for card in (*self.trail, self.card)]
        return sum(a == c != b for a, b, c in zip(ranks, ranks[1:], ranks[2:], strict=False))

    @property
    def keeps_on(self) -> bool:
        """Does the chain go on the same way with this card, as with the 9 in 7, 8, 9?"""
        way = direction(self.last, self.card)
        return len(self.trail) > 1 and way != 0 and way == direction(self.trail[-2], self.last)

    @property
    def suits(self) -> int:
        """How many suits the chain has, with this card."""
        return len(suits_of((*self.trail, self.card)))

    @property
    def run_of_its_suit(self) -> int:
        """How many cards in a row, just before this one, have its suit."""
        return len(list(takewhile(self.has_its_suit, reversed(self.trail))))

    def has_its_suit(self, other: Card) -> bool:
        suits = other.suit, self.card.suit
        return not other.wild and (other.suit == self.card.suit or EVERY_SUIT in suits)

    def lands_on(self, of_a_red: set[int], of_a_black: set[int]) -> bool:
        """Has the last card one of the suits that are given for this card's colour?"""
        suit, last = self.card.suit, self.last
        found = (suit in RED and last.suit in of_a_red) or (
            suit in BLACK and last.suit in of_a_black
        )
        return found and not last.wild


def suits_of(trail: tuple[Card, ...]) -> set[int]:
    """Return the suits of a chain. The card that it was started on is not part of it."""
    suits = {card.suit for card in trail[1:] if not card.wild}
    return set(range(len(SUITS))) if EVERY_SUIT in suits else suits


def steps_up(below: Card, card: Card) -> int:
    """Count the ranks from one card up to another, the short way round. Down is negative."""
    half = len(RANKS) // 2
    return (card.rank - below.rank + half) % len(RANKS) - half


def direction(below: Card, card: Card) -> int:
    """Return 1 for a card that is above another, -1 for one that is below, or else 0."""
    return 0 if below.wild else max(-1, min(steps_up(below, card), 1))


CONDITIONS: dict[str, Callable[[Landing], bool]] = {
    "always": lambda it: True,
    "clubs": lambda it: it.card.suit in (CLUBS, EVERY_SUIT),
    "diamonds": lambda it: it.card.suit in (DIAMONDS, EVERY_SUIT),
    "hearts": lambda it: it.card.suit in (HEARTS, EVERY_SUIT),
    "spades": lambda it: it.card.suit in (SPADES, EVERY_SUIT),
    "red": lambda it: it.card.suit in RED,
    "black": lambda it: it.card.suit in BLACK,
    "ace": lambda it: it.card.rank == ACE,
    "low": lambda it: it.card.rank < FIVE,
    "middle": lambda it: FIVE <= it.card.rank < JACK,
    "court": lambda it: it.card.rank >= JACK,
    "marked": lambda it: bool(it.mark),
    "same-suit": lambda it: it.has_its_suit(it.last),
    "same-colour": lambda it: it.lands_on(RED, BLACK),
    "other-colour": lambda it: it.lands_on(BLACK, RED),
    "same-rank": lambda it: it.card.rank == it.last.rank,
    "up": lambda it: direction(it.last, it.card) == 1,
    "down": lambda it: direction(it.last, it.card) == -1,
    "turn-back": lambda it: it.turns_back,
    "keep-on": lambda it: it.keeps_on,
    "first": lambda it: len(it.trail) == 1,
    "first-two": lambda it: len(it.trail) - it.bridges <= EARLY_CARDS,
    "early": lambda it: it.number <= EARLY_CARDS,
    "every-third": lambda it: it.number % 3 == 0,
    "fifth-on": lambda it: it.number >= 5,
    "four-suits": lambda it: it.suits == len(SUITS),
    "on-a-link": lambda it: it.on_a_bridge or it.last.wild,
    "bridged": lambda it: it.bridges > 0,
    "unbridged": lambda it: not it.bridges,
    "uncovers": lambda it: it.uncovers > 0,
    "summit": lambda it: it.summit,
    "low-stock": lambda it: it.stock <= LOW_STOCK,
}
ABOUT_SUITS = {
    *("clubs", "diamonds", "hearts", "spades", "red", "black"),
    *("same-suit", "same-colour", "other-colour", "four-suits"),
    *("suit-in-a-row", "suit-in-the-hand", "suit-in-the-deck"),
}
ABOUT_BRIDGES = {"on-a-link", "bridged", "bridge", "bridge-at-the-table"}
COUNTS: dict[str, Callable[[Landing], int]] = {
    "turn": lambda it: it.turns,
    "bridge": lambda it: it.bridges,
    "bridge-at-the-table": lambda it: it.all_bridges,
    "earlier-chain": lambda it: it.chains,
    "suit-in-a-row": lambda it: it.run_of_its_suit,
    "rank-in-the-chain": lambda it: sum(card.rank == it.card.rank for card in it.trail),
    "suit-in-the-hand": lambda it: sum(map(it.has_its_suit, it.held)),
    "near-in-the-hand": lambda it: sum(abs(steps_up(it.card, card)) <= 1 for card in it.held),
    "suit-in-the-deck": lambda it: max(0, it.deck.suits[it.card.suit] - FEW_OF_A_SUIT),
    "rank-in-the-deck": lambda it: it.deck.ranks[it.card.rank],
    "extra-of-the-rank": lambda it: max(0, it.deck.ranks[it.card.rank] - len(SUITS)),
    "missing-rank": lambda it: it.deck.ranks.count(0),
    "mark-in-the-deck": lambda it: it.deck.marked,
}


def check_condition(when: str) -> None:
    """Raise a ValueError unless a name is one of the conditions."""
    if when not in CONDITIONS:
        raise ValueError(f"`when` is {when[:40]!r}, which is not a condition")


def check_count(per: str) -> None:
    """Raise a ValueError unless a name is one of the counts."""
    if per not in COUNTS:
        raise ValueError(f"`per` is {per[:40]!r}, which is not a count")
