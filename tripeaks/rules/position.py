"""The rules: a position and a move make a new position."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Final, Literal

from tripeaks.rules.cards import FITS, PACK, WILD_RANK, Card, Deck
from tripeaks.rules.shape import THREE_PEAKS, Shape, Tableau, without
from tripeaks.rules.specials import NO_SPECIALS, Specials

DRAW: Final = "draw"
WILD: Final = "wild"
Move = Card | Literal["draw", "wild"]
Line = tuple[Move, ...]


class IllegalMove(ValueError):
    """The rules do not allow this move in this position."""

    __module__ = "tripeaks.rules"  # its public name, as a traceback shows it


def parse_move(text: str) -> Move:
    return DRAW if text == DRAW else WILD if text == WILD else Card.parse(text)


def spell(line: Iterable[Move]) -> str:
    return " ".join(map(str, line))


def chain_points(length: int) -> int:
    """What a whole chain scores: its nth card is worth n."""
    return length * (length + 1) // 2


@dataclass(frozen=True)
class Position:
    """Everything on the table. Make one with `Position.deal`."""

    deck: Deck  # fills the slots, then the waste, then the stock; the rest are spare
    shape: Shape
    specials: Specials
    tableau: Tableau
    waste: tuple[Card, ...]
    drawn: int = 0
    chain: int = 0
    longest_chain: int = 0
    score: int = 0
    wilds: int = 0  # in hand

    @classmethod
    def deal(
        cls, cards: Iterable[Card], shape: Shape = THREE_PEAKS, specials: Specials = NO_SPECIALS
    ) -> Position:
        deck = tuple(cards)
        if not all(isinstance(card, Card) for card in deck) or tuple(sorted(deck)) != PACK:
            raise ValueError("a deck holds each of the 52 cards once")
        return cls(deck, shape, specials, shape.full, waste=(deck[len(shape.slots)],))

    @property
    def top(self) -> Card:
        return self.waste[-1]

    @property
    def talon(self) -> Deck:
        """All that is dealt to the waste and the stock: `talon[n]` is on top after the nth draw."""
        size = 1 + self.shape.stock + self.specials.supplied(self.tableau)
        return self.deck[len(self.shape.slots) :][:size]

    @cached_property
    def stock(self) -> tuple[Card, ...]:
        """The cards left to draw, the next one first."""
        return self.talon[1 + self.drawn :]

    @cached_property
    def open_cards(self) -> tuple[Card, ...]:
        return tuple(self.deck[slot] for slot in self.shape.open_slots(self.tableau))

    @property
    def playable(self) -> tuple[Card, ...]:
        """The open cards that no lock or ice holds back."""
        return tuple(filter(self._allowed, self.open_cards))

    def _allowed(self, card: Card) -> bool:
        return self.specials.allow(self.slot(card), self.tableau, self.chain)

    @cached_property
    def fitting(self) -> tuple[Card, ...]:
        """The open cards that may be played now."""
        ranks = FITS[self.top.rank]
        return tuple(card for card in self.open_cards if card.rank in ranks and self._allowed(card))

    @property
    def hand(self) -> tuple[Card, ...]:
        """The wilds in hand, the next to be played first."""
        played = sum(card.wild for card in self.waste)
        return tuple(Card(WILD_RANK, played + number) for number in range(self.wilds))

    @cached_property
    def legal_moves(self) -> Line:
        moves: Line = self.fitting
        if self.wilds and not self.top.wild and self.playable:
            moves += (WILD,)
        return (*moves, DRAW) if self.stock and not self.won else moves

    @property
    def moves(self) -> int:
        return len(self.waste) - 1

    @property
    def line(self) -> Line:
        """The moves that led here. Each put one card on the waste."""
        talon = set(self.talon)
        return tuple(
            DRAW if card in talon else WILD if card.wild else card for card in self.waste[1:]
        )

    @property
    def cards_left(self) -> int:
        return self.tableau.bit_count()

    @property
    def peaks_cleared(self) -> int:
        return sum(not self.tableau & peak for peak in self.shape.peaks)

    @property
    def won(self) -> bool:
        return not self.tableau

    @property
    def lost(self) -> bool:
        return not self.won and not self.legal_moves

    def slot(self, card: Card) -> int:
        """Where on the table a card was dealt."""
        return self.deck.index(card)

    def play(self, move: Move | str) -> Position:
        """The position after a move, which may be given by its name, such as "5C"."""
        if isinstance(move, str):
            try:
                move = parse_move(move)
            except ValueError as error:
                raise IllegalMove(error) from None
        elif not isinstance(move, Card):
            raise IllegalMove(f"{move!r} is not a move")
        if move not in self.legal_moves:
            raise IllegalMove(f"{move} cannot be played on {self.top}")
        if move == WILD:
            return replace(self, waste=(*self.waste, self.hand[0]), wilds=self.wilds - 1)
        if not isinstance(move, Card):
            return replace(self, waste=(*self.waste, self.stock[0]), drawn=self.drawn + 1, chain=0)
        chain = self.chain + 1
        return replace(
            self,
            waste=(*self.waste, move),
            tableau=without(self.tableau, self.slot(move)),
            chain=chain,
            longest_chain=max(self.longest_chain, chain),
            score=self.score + chain,
            wilds=self.specials.wilds_after(self.wilds, chain),
        )

    def follow(self, line: Iterable[Move | str]) -> Position:
        return reduce(Position.play, line, self)
