"""The rules of a table, as one value. `Rules()` is the classic round.

A new rule is a field here, and its line in `Position`. Each solver and each hint names the fields
that it covers, so a new one goes to the general ones until somebody teaches it to the quick.
"""

from collections.abc import Container
from dataclasses import dataclass, fields
from functools import cached_property
from typing import NamedTuple

from tripeaks.rules.cards import PACK, RANKS, Card
from tripeaks.rules.landing import EVERY_SUIT, Census
from tripeaks.rules.scoring import Bonus
from tripeaks.rules.shape import Shape, Tableau

WILD_CHAIN = 5  # where wilds are earned, it is by each card of a chain that is a multiple of this
MOST_WILDS = 2
FULL_HAND = 3
ICE_CHAIN = 2  # an iced card needs a chain already this long
SUPPLY_CARDS = 2  # a supply adds this many cards to the stock
LARGEST_COUNT = len(PACK)  # no rule needs to count further than there are cards


class CardMark(NamedTuple):
    """What a card is marked with. What the mark does is in the other fields of the rules."""

    name: str
    title: str


@dataclass(frozen=True)
class Rules:
    """What fits, what it scores, what is in sight, and the special cards, by slot."""

    wraps: bool = True  # king and ace are neighbours
    equal_fits: bool = False  # so does a card of the waste's own rank
    leaps: int = 0  # a card two ranks away fits, this many times in a chain
    skips_gaps: bool = False  # the ranks on either side of one that the deck lacks are neighbours
    stock: int | None = None  # its size, if that is not the shape's own
    hand: int = 0  # this many of its cards lie face up, and one is chosen in place of a draw
    hand_hidden: bool = False  # all but its first card lie face down
    bridge_reach: int = 1  # at 2, a hand card two ranks away is a bridge too. At 0, none is.
    bridge_length: int = 0  # what each bridge adds to the chain
    draw_size: int = 1  # how many cards a draw takes from the stock
    chain_start: int = 0  # a chain is this long before its first card
    draw_keeps: float = 0  # the share of a chain that outlasts a draw
    wilds: int = 0  # in hand at the start
    wild_chain: int = 0  # a wild is earned each time that a chain reaches a multiple of this
    bonuses: tuple[Bonus, ...] = ()  # these act on each card's score, in this order
    face_up: bool = False  # covered cards show their faces
    next_row: bool = False  # or each does so once every card on it is open
    peek: int = 0  # so do this many of the stock's face-down cards
    ice: tuple[int, ...] = ()
    supplies: tuple[int, ...] = ()
    locks: tuple[tuple[int, int], ...] = ()  # a locked slot, and that of its key
    altered: tuple[tuple[Card, Card], ...] = ()  # a card, and the one that it counts as
    marks: tuple[tuple[Card, CardMark], ...] = ()
    two_ranks: frozenset[Card] = frozenset()  # these count as the rank above as well
    every_suit: frozenset[Card] = frozenset()
    links: frozenset[Card] = frozenset()  # in the hand, these are bridges from any rank
    in_hand: tuple[Card, ...] = ()  # these are dealt to the hand, as far as it has room

    @cached_property
    def changes(self) -> dict[str, object]:
        """The fields that are not as in the classic round."""
        values = ((field, getattr(self, field.name)) for field in fields(self))
        return {field.name: value for field, value in values if value != field.default}

    def within(self, covered: set[str]) -> bool:
        """Do these rules differ from the classic round's only in the fields named?"""
        return self.changes.keys() <= covered

    @property
    def special_slots(self) -> set[int]:
        return {*self.ice, *self.supplies, *(slot for pair in self.locks for slot in pair)}

    def check(self, shape: Shape) -> None:
        """Raise a ValueError if these rules could not be played on a shape."""
        if strays := self.special_slots - set(range(len(shape.slots))):
            raise ValueError(f"{shape.name} has no slot {min(strays)}")
        counts = self.leaps, self.stock or 0, self.chain_start, self.wild_chain, self.peek
        if not (
            all(0 <= count <= LARGEST_COUNT for count in counts)
            and 1 <= self.draw_size <= LARGEST_COUNT
            and 0 <= self.hand <= FULL_HAND
            and 0 <= self.wilds <= MOST_WILDS
            and 0 <= self.draw_keeps <= 1
        ):
            raise ValueError("a number in the rules is out of range")

    @cached_property
    def fits(self) -> list[tuple[int, ...]]:
        """For each rank on top of the waste, those that can be played on it."""
        return self._ranks_at(*((-1, 0, 1) if self.equal_fits else (-1, 1)))

    @cached_property
    def fits_with_a_leap(self) -> list[tuple[int, ...]]:
        """The same as `fits`, with the ranks that are two away as well."""
        return [near + far for near, far in zip(self.fits, self._ranks_at(-2, 2), strict=True)]

    def _ranks_at(self, *steps: int) -> list[tuple[int, ...]]:
        def around(top: int) -> tuple[int, ...]:
            ring = [rank for rank in ranks if rank == top or rank not in gaps]
            reached = (ring.index(top) + step for step in steps)
            return tuple(ring[n % len(ring)] for n in reached if self.wraps or 0 <= n < len(ring))

        ranks = range(len(RANKS))
        gaps = [rank for rank in ranks if self.skips_gaps and not self.census.ranks[rank]]
        on_a_wild = tuple(ranks)
        return [*map(around, ranks), on_a_wild]

    def fitting_on(self, top: Card, *, leap: bool = False) -> tuple[int, ...]:
        """Return the ranks that can be played on a card, with a leap or without."""
        fits, rank = self.fits_with_a_leap if leap else self.fits, self.face(top).rank
        if top not in self.two_ranks:
            return fits[rank]
        return tuple(dict.fromkeys(fits[rank] + fits[(rank + 1) % len(RANKS)]))

    def is_among(self, card: Card, ranks: Container[int]) -> bool:
        """Does a card count as one of some ranks?"""
        rank = self._faces.get(card, card).rank
        return rank in ranks or (card in self.two_ranks and (rank + 1) % len(RANKS) in ranks)

    @cached_property
    def _faces(self) -> dict[Card, Card]:
        return dict(self.altered)

    def face(self, card: Card) -> Card:
        """Return the card that a card counts as."""
        return self._faces.get(card, card)

    @cached_property
    def _scored_faces(self) -> dict[Card, Card]:
        suited = {card: self.face(card)._replace(suit=EVERY_SUIT) for card in self.every_suit}
        return self._faces | suited

    def scored_as(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """Return the faces of some cards as bonuses see them, where one may be of every suit."""
        faces = self._scored_faces
        return tuple(map(faces.get, cards, cards)) if faces else cards

    @cached_property
    def mark_of(self) -> dict[Card, CardMark]:
        return dict(self.marks)

    @cached_property
    def census(self) -> Census:
        return Census.of(self.scored_as(PACK), len(self.marks))

    @property
    def shows_covered(self) -> bool:
        """Can a covered card show its face?"""
        return self.face_up or self.next_row

    @property
    def has_wilds(self) -> bool:
        return bool(self.wilds or self.wild_chain)

    def stock_on(self, shape: Shape) -> int:
        """Return how many cards the stock starts with on a shape."""
        return shape.stock if self.stock is None else self.stock

    def locked(self, slot: int, tableau: Tableau) -> bool:
        """Is a slot locked by a key that is still on the table?"""
        return any(slot == lock and tableau >> key & 1 for lock, key in self.locks)

    def allow(self, slot: int, tableau: Tableau, chain: int) -> bool:
        """May the open card in a slot be played, if it fits?"""
        frozen = slot in self.ice and chain < ICE_CHAIN
        return not frozen and not (self.locks and self.locked(slot, tableau))

    def supplied(self, tableau: Tableau) -> int:
        """Count the cards that the supplies played so far have added to the stock."""
        if not self.supplies:
            return 0
        return SUPPLY_CARDS * len([slot for slot in self.supplies if not tableau >> slot & 1])

    def wilds_after(self, held: int, before: int, chain: int) -> int:
        """Count the wilds in hand, once the chain has grown from one length to another."""
        if not self.wild_chain:
            return held
        return min(held + chain // self.wild_chain - before // self.wild_chain, MOST_WILDS)

    def chain_after_a_draw(self, chain: int) -> int:
        return max(self.chain_start, int(chain * self.draw_keeps))


CLASSIC = Rules()
