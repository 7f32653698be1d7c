"""The rules: a position and a move make a new position."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Final, Literal

from tripeaks.cards import PACK, Card, Deck, neighbours
from tripeaks.tableau import FULL, SLOTS, SUMMITS, open_slots

DRAW: Final = "draw"
Move = Card | Literal["draw"]
Line = tuple[Move, ...]

FIRST_WASTE = len(SLOTS)  # the peaks come before this card in a deck, and the stock after it
STOCK_SIZE = len(PACK) - FIRST_WASTE - 1


class IllegalMove(ValueError):
    """The rules do not allow this move in this position."""


def parse_move(text: str) -> Move:
    return DRAW if text == DRAW else Card.parse(text)


def chain_points(length: int) -> int:
    """What a whole chain scores: its nth card is worth n."""
    return length * (length + 1) // 2


@dataclass(frozen=True)
class Position:
    """Everything on the table. Make one with `Position.deal`."""

    deck: Deck
    waste: tuple[Card, ...]
    tableau: int = FULL
    drawn: int = 0
    chain: int = 0
    longest_chain: int = 0
    score: int = 0

    @classmethod
    def deal(cls, cards: Iterable[Card]) -> Position:
        deck = tuple(cards)
        if tuple(sorted(deck)) != PACK:
            raise ValueError("a deck holds each of the 52 cards once")
        return cls(deck, waste=(deck[FIRST_WASTE],))

    @property
    def top(self) -> Card:
        return self.waste[-1]

    @property
    def stock(self) -> tuple[Card, ...]:
        """The cards left to draw, the next one first."""
        return self.deck[FIRST_WASTE + 1 + self.drawn :]

    @cached_property
    def open_cards(self) -> tuple[Card, ...]:
        return tuple(self.deck[slot] for slot in open_slots(self.tableau))

    @cached_property
    def fitting(self) -> tuple[Card, ...]:
        """The open cards that may be played."""
        ranks = neighbours(self.top.rank)
        return tuple(card for card in self.open_cards if card.rank in ranks)

    @cached_property
    def legal_moves(self) -> Line:
        return (*self.fitting, DRAW) if self.stock and not self.won else self.fitting

    @property
    def moves(self) -> int:
        return len(self.waste) - 1

    @property
    def line(self) -> Line:
        """The moves that led here. Each put one card on the waste."""
        peaks = set(self.deck[:FIRST_WASTE])
        return tuple(card if card in peaks else DRAW for card in self.waste[1:])

    @property
    def peaks_cleared(self) -> int:
        return sum(not self.tableau >> summit & 1 for summit in SUMMITS)

    @property
    def won(self) -> bool:
        return not self.tableau

    @property
    def lost(self) -> bool:
        return not self.won and not self.legal_moves

    def slot(self, card: Card) -> int:
        """Where in the peaks a card was dealt."""
        return self.deck.index(card)

    def play(self, move: Move) -> Position:
        if move not in self.legal_moves:
            raise IllegalMove(f"{move} cannot be played on {self.top}")
        if not isinstance(move, Card):
            return replace(self, waste=(*self.waste, self.stock[0]), drawn=self.drawn + 1, chain=0)
        chain = self.chain + 1
        return replace(
            self,
            waste=(*self.waste, move),
            tableau=self.tableau ^ 1 << self.slot(move),
            chain=chain,
            longest_chain=max(self.longest_chain, chain),
            score=self.score + chain,
        )

    def follow(self, line: Iterable[Move]) -> Position:
        return reduce(Position.play, line, self)
