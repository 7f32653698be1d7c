"""A position and a move make a new position, by the rules that the position carries.

Some rules give a *hand*: the first cards of the stock lie face up, and the player plays any of them
in place of a draw. One that fits a chain under way is a *bridge*, and the chain goes on over it.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Final, Literal

from tripeaks.rules.cards import PACK, RANKS, WILD_RANK, Card, Deck, swapped
from tripeaks.rules.landing import Landing
from tripeaks.rules.rules import CLASSIC, Rules
from tripeaks.rules.scoring import Worth, worth_of
from tripeaks.rules.shape import THREE_PEAKS, Shape, Tableau, without

DRAW: Final = "draw"
WILD: Final = "wild"
Move = Card | Literal["draw", "wild"]
Line = tuple[Move, ...]


class IllegalMove(ValueError):
    """The rules do not allow this move in this position."""


def parse_move(text: str) -> Move:
    """Read a move as `str` writes it: "draw", "wild", or a card such as "TH"."""
    return DRAW if text == DRAW else WILD if text == WILD else Card.parse(text)


def spell(line: Iterable[Move]) -> str:
    """Write a line of moves as words with spaces between them."""
    return " ".join(map(str, line))


@dataclass(frozen=True)
class Position:
    """Everything on the table. Make one with `Position.deal`."""

    deck: Deck  # fills the slots, then the waste, then the stock; the rest are spare
    shape: Shape
    rules: Rules
    tableau: Tableau
    waste: tuple[Card, ...]
    line: Line = ()  # the moves that led here
    drawn: int = 0  # how many cards have left the stock
    chain: int = 0
    longest_chain: int = 0  # in cards, whatever gear has added to the count
    score: int = 0
    wilds: int = 0  # in hand
    chain_foot: int = 0  # where in the waste the card last drawn lies
    chain_score: int = 0
    leapt: int = 0  # how many cards of this chain were two ranks from the last
    hand: tuple[Card | None, ...] = ()  # by place. Once the stock runs out, places stay empty.
    bridged: int = 0  # how many bridges have been played
    chain_bridges: int = 0  # and how many of them in this chain
    chains: int = 0  # how many chains of a card or more have ended
    fallen: int = 0  # how many spare cards have been put on the table, from the end of the deck
    knotted: bool = False  # one hand card will be a bridge although it does not fit

    @classmethod
    def deal(
        cls, cards: Iterable[Card], shape: Shape = THREE_PEAKS, rules: Rules = CLASSIC
    ) -> Position:
        """Lay out 52 cards on a shape, and return the position before the first move."""
        deck = tuple(cards)
        if not all(isinstance(card, Card) for card in deck) or tuple(sorted(deck)) != PACK:
            raise ValueError("a deck holds each of the 52 cards once")
        for place, card in enumerate(rules.in_hand[: rules.hand], start=len(shape.slots) + 1):
            deck = swapped(deck, place, deck.index(card))
        waste = (deck[len(shape.slots)],)
        chain, wilds, hand = rules.chain_start, rules.wilds, (None,) * rules.hand
        start = cls(deck, shape, rules, shape.full, waste, chain=chain, wilds=wilds, hand=hand)
        return start.with_a_full_hand()

    @property
    def top(self) -> Card:
        return self.waste[-1]

    @property
    def trail(self) -> tuple[Card, ...]:
        """The card last drawn, and all that have been played on it."""
        return self.waste[self.chain_foot :]

    @cached_property
    def talon(self) -> Deck:
        """All that is dealt to the waste and the stock: `talon[n]` is on top with n cards drawn."""
        first, rules = len(self.shape.slots), self.rules
        size = 1 + rules.stock_on(self.shape) + rules.supplied(self.tableau)
        return self.deck[first : min(first + size, len(self.deck) - self.fallen)]

    @property
    def stock(self) -> tuple[Card, ...]:
        """The cards left to draw: any in the hand, and then the others with the next one first."""
        return self.held + self.face_down

    @cached_property
    def held(self) -> tuple[Card, ...]:
        """The cards in the hand."""
        return tuple(filter(None, self.hand))

    @property
    def held_in_sight(self) -> tuple[Card, ...]:
        """The cards in the hand that lie face up."""
        return self.held[:1] if self.rules.hand_hidden else self.held

    @cached_property
    def face_down(self) -> tuple[Card, ...]:
        """The cards of the stock that are not in the hand."""
        return self.talon[1 + self.drawn + len(self.held) :]

    @cached_property
    def open_cards(self) -> tuple[Card, ...]:
        """The cards on the table that no other card covers."""
        return tuple([self.deck[slot] for slot in self.shape.open_slots(self.tableau)])

    @cached_property
    def depths(self) -> Mapping[int, int]:
        """For each slot that holds a card, how many layers of cards lie on it."""
        return self.shape.depths(self.tableau)

    @cached_property
    def showing(self) -> tuple[Card, ...]:
        """The covered cards whose faces can be seen."""
        if not self.rules.shows_covered:
            return ()
        depths, face_up = self.depths.items(), self.rules.face_up
        return tuple(self.deck[n] for n, depth in depths if depth == 1 or (depth and face_up))

    @cached_property
    def in_sight(self) -> frozenset[Card]:
        """All the cards whose faces the player has seen."""
        peeked = self.face_down[: self.rules.peek]
        return frozenset(self.open_cards + self.showing + self.waste + self.held_in_sight + peeked)

    @property
    def playable(self) -> tuple[Card, ...]:
        """The open cards that no lock or ice holds back."""
        return self._open_among(range(len(RANKS)))

    @property
    def ranks_that_fit(self) -> tuple[int, ...]:
        return self.rules.fitting_on(self.top, leap=self.leapt < self.rules.leaps)

    @cached_property
    def fitting(self) -> tuple[Card, ...]:
        """The open cards that may be played now."""
        return self._open_among(self.ranks_that_fit)

    def _open_among(self, ranks: Container[int]) -> tuple[Card, ...]:
        rules, tableau, deck = self.rules, self.tableau, self.deck
        slots = [n for n in self.shape.open_slots(tableau) if rules.is_among(deck[n], ranks)]
        return tuple([deck[n] for n in slots if rules.allow(n, tableau, self.chain)])

    @property
    def under_way(self) -> bool:
        """Is there a chain that a draw would break?"""
        return self.chain > self.rules.chain_start

    @cached_property
    def bridges(self) -> tuple[Card, ...]:
        """The hand cards in sight over which the chain would go on."""
        return tuple(filter(self._is_a_bridge, self.held_in_sight))

    def _is_a_bridge(self, card: Card) -> bool:
        return not self.won and self.under_way and (self.knotted or self._reaches(card))

    def _reaches(self, card: Card) -> bool:
        """Is a hand card a bridge with no need of a knot?"""
        rules = self.rules
        ranks = rules.fitting_on(self.top, leap=rules.bridge_reach > 1 or self.leapt < rules.leaps)
        return card in rules.links or (rules.bridge_reach > 0 and rules.is_among(card, ranks))

    @property
    def wild_cards(self) -> tuple[Card, ...]:
        """The wilds in hand, the next to be played first."""
        played = self.line.count(WILD)
        return tuple(Card(WILD_RANK, played + number) for number in range(self.wilds))

    @cached_property
    def legal_moves(self) -> Line:
        moves: Line = self.fitting
        if self.wilds and not self.top.wild and self.playable:
            moves += (WILD,)
        if self.won or not self.stock:
            return moves
        return moves + (self.held or (DRAW,))

    @property
    def moves(self) -> int:
        return len(self.line)

    @property
    def cards_left(self) -> int:
        return self.tableau.bit_count()

    @property
    def won(self) -> bool:
        return not self.tableau

    @property
    def lost(self) -> bool:
        return not self.won and not self.legal_moves

    def slot(self, card: Card) -> int:
        """Where on the table a card was dealt."""
        return self.deck.index(card)

    def face(self, card: Card) -> Card:
        """Return what a card counts as, which may not be what it was printed as."""
        return self.rules.face(card)

    def landing(self, card: Card) -> Landing:
        """Describe an open card's coming down on the waste, for the bonuses to judge."""
        slot, shape, rules = self.slot(card), self.shape, self.rules
        cards = rules.scored_as((*self.trail, card))
        return Landing(
            cards[-1],
            self.chain + 1,
            trail=cards[:-1],
            uncovers=len(shape.uncovered(slot, without(self.tableau, slot))),
            summit=not shape.beneath[slot],
            stock=len(self.talon) - 1 - self.drawn,
            on_a_bridge=self.chain_bridges > 0 and self.top in self.talon,
            mark=rules.mark_of[card].name if card in rules.mark_of else "",
            held=rules.scored_as(self.held_in_sight),
            bridges=self.chain_bridges,
            all_bridges=self.bridged,
            chains=self.chains,
            row=shape.rows[slot],
            deck=rules.census,
        )

    def worth(self, card: Card) -> Worth:
        """Return what an open card would score if it were played now."""
        bonuses = self.rules.bonuses
        return worth_of(self.landing(card), bonuses) if bonuses else Worth(self.chain + 1)

    def play(self, move: Move | str) -> Position:
        """Return the position after a move, which may be given by its name, such as "5C"."""
        if isinstance(move, str):
            try:
                move = parse_move(move)
            except ValueError as error:
                raise IllegalMove(error) from None
        elif not isinstance(move, Card):
            raise IllegalMove(f"{move!r} is not a move")
        if isinstance(move, Card) and move in self.fitting:
            return self._after_a_card(move)
        if move not in self.legal_moves:
            raise IllegalMove(f"{move} cannot be played on {self.top}")
        if move == WILD:
            return self._after_a_wild()
        if isinstance(move, Card) and self._is_a_bridge(move):
            return self._after_a_bridge(move)
        return self._after_a_draw(move)

    def _after_a_wild(self) -> Position:
        waste = (*self.waste, self.wild_cards[0])
        return replace(self, line=(*self.line, WILD), waste=waste, wilds=self.wilds - 1)

    def _after_a_draw(self, move: Move) -> Position:
        """Start a new chain, with the stock's next card or with the hand card that was chosen."""
        chosen = (move,) if isinstance(move, Card) else ()
        turned = self.face_down[: self.rules.draw_size - len(chosen)] + chosen
        return replace(
            self,
            line=(*self.line, move),
            waste=self.waste + turned,
            drawn=self.drawn + len(turned),
            hand=self._hand_without(move),
            chain=self.rules.chain_after_a_draw(self.chain),
            chain_foot=len(self.waste) + len(turned) - 1,
            chain_score=0,
            chain_bridges=0,
            chains=self.chains + (1 if self.trail[1:] else 0),
            leapt=0,
        ).with_a_full_hand()

    def _after_a_bridge(self, card: Card) -> Position:
        rules, chain = self.rules, self.chain + self.rules.bridge_length
        by_its_rank = self._reaches(card) and rules.bridge_reach == 1 and card not in rules.links
        return replace(
            self,
            line=(*self.line, card),
            waste=(*self.waste, card),
            drawn=self.drawn + 1,
            hand=self._hand_without(card),
            bridged=self.bridged + 1,
            chain_bridges=self.chain_bridges + 1,
            chain=chain,
            wilds=rules.wilds_after(self.wilds, self.chain, chain),
            knotted=self.knotted and self._reaches(card),
            leapt=self._leapt_after(card) if by_its_rank else self.leapt,
        ).with_a_full_hand()

    def _after_a_card(self, card: Card) -> Position:
        worth = self.worth(card)
        chain, points = worth.chain, worth.points
        return replace(
            self,
            line=(*self.line, card),
            waste=(*self.waste, card),
            tableau=without(self.tableau, self.slot(card)),
            chain=chain,
            longest_chain=max(self.longest_chain, min(chain, len(self.trail) - self.chain_bridges)),
            score=self.score + points,
            chain_score=self.chain_score + points,
            wilds=self.rules.wilds_after(self.wilds, self.chain, chain),
            leapt=self._leapt_after(card),
        ).with_a_full_hand()  # the card may be a supply

    def _leapt_after(self, card: Card) -> int:
        near = self.rules.is_among(card, self.rules.fitting_on(self.top))
        return self.leapt if near else self.leapt + 1

    def _hand_without(self, move: Move) -> tuple[Card | None, ...]:
        return tuple(None if card == move else card for card in self.hand)

    def with_a_full_hand(self) -> Position:
        """Return the position with the stock's next cards in the hand's empty places."""
        if all(self.hand) or not self.face_down:
            return self
        coming = iter(self.face_down)
        return replace(self, hand=tuple(card or next(coming, None) for card in self.hand))

    def follow(self, line: Iterable[Move | str]) -> Position:
        """Return the position after several moves."""
        return reduce(Position.play, line, self)
