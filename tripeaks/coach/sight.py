"""What a player can see, and the plans that are in sight."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from tripeaks.rules.cards import WILD_RANK, Card
from tripeaks.rules.position import Line, Position
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import Shape, Tableau, slots_in, tableau_of

Chain = tuple[int, ...]  # slots, in the order of play
MOST_PLANS = 600  # a face-up table can have tens of thousands, and a hint must not take a second


def count_others(cards: Iterable[Card]) -> tuple[int, ...]:
    """Count, for each rank, the cards of the pack that are not among these."""
    counts = [4] * 13
    for card in cards:
        if not card.wild:
            counts[card.rank] -= 1
    return tuple(counts)


class Sight(NamedTuple):
    """All that a player with a perfect memory knows. The hint gets nothing else."""

    shape: Shape
    rules: Rules
    tableau: Tableau
    faces: dict[int, Card]  # by slot: the open cards, or all of a face-up table
    top: int  # the rank on the waste
    unseen: tuple[int, ...]  # how many of each rank are neither among those nor on the waste
    stock: int
    chain: int
    wilds: int
    leaps: int  # those left in this chain

    @classmethod
    def of(cls, position: Position) -> Sight:
        """Return what a player can know of a position."""
        shape, rules, tableau = position.shape, position.rules, position.tableau
        shown = slots_in(tableau) if rules.face_up else shape.open_slots(tableau)
        return cls(
            shape,
            rules,
            tableau,
            faces={slot: position.face(position.deck[slot]) for slot in shown},
            top=position.face(position.top).rank,
            unseen=count_others((*position.waste, *(position.deck[slot] for slot in shown))),
            stock=len(position.stock),
            chain=position.chain,
            wilds=position.wilds,
            leaps=rules.leaps - position.leapt,
        )

    @property
    def face_down(self) -> int:
        """How many cards on the table are not known."""
        return self.tableau.bit_count() - len(self.faces)

    def with_a_wild(self) -> Sight:
        """Return the sight once a wild has been played."""
        return self._replace(top=WILD_RANK, wilds=self.wilds - 1)

    def cards(self, chain: Chain) -> tuple[Card, ...]:
        return tuple(self.faces[slot] for slot in chain)

    def chain_of(self, line: Line) -> Chain:
        """Return the slots of a line's cards, which must all be known."""
        slots = {card: slot for slot, card in self.faces.items()}
        return tuple(slots[move] for move in line if isinstance(move, Card))

    def without(self, chain: Chain) -> Tableau:
        """Return the tableau that is left after a chain."""
        return self.tableau - tableau_of(chain)

    def left(self, chain: Chain) -> list[tuple[int, int]]:
        """Return the slot and rank of each card that is open after a chain, and already known."""
        rest, covers = self.without(chain), self.shape.covers
        faces = self.faces.items()
        return [(n, card.rank) for n, card in faces if n not in chain and not rest & covers[n]]

    def fitting(self, chain: Chain) -> list[tuple[int, int]]:
        """Return the slot and rank of each known card that could be played after a chain."""
        rest, length = self.without(chain), self.chain + len(chain)
        ranks, fits = [self.top, *(self.faces[slot].rank for slot in chain)], self.rules.fits
        if self.leaps and self.leaps > sum(b not in fits[a] for a, b in pairwise(ranks)):
            fits = self.rules.fits_with_a_leap
        allow = self.rules.allow
        return [
            (n, r) for n, r in self.left(chain) if r in fits[ranks[-1]] and allow(n, rest, length)
        ]

    def turned_up(self, chain: Chain) -> int:
        """Count the cards that a chain uncovers and leaves on the table."""
        rest = self.without(chain)
        return len({n for slot in chain for n in self.shape.uncovered(slot, rest)} - set(chain))

    def opening(self, chain: Chain, slot: int) -> tuple[int, int]:
        """Count the cards that a chain and one more would turn up, and those that it blocks."""
        return self.turned_up((*chain, slot)), len(self.shape.buried[slot])

    def shows_more(self, chain: Chain) -> bool:
        """Return whether a chain turns up a card that the player does not know."""
        return not self.rules.face_up and self.turned_up(chain) > 0


class Plan(NamedTuple):
    """Known cards to play, which may be none. If they turn up no other, a draw comes next."""

    chain: Chain
    holds: bool  # it stops while a known card still fits


def plans(sight: Sight, start: Chain = ()) -> Iterator[Plan]:
    """Yield each way to play on from a chain with the known cards.

    For each next card, it yields only one order of the same cards that ends on the same rank: the
    one that opens the table soonest.
    """
    seen = set()

    def extend(chain: Chain) -> Iterator[Plan]:
        fitting = sight.fitting(chain)
        if len(fitting) > 1:
            fitting.sort(key=lambda card: sight.opening(chain, card[0]), reverse=True)
        yield Plan(chain, holds=bool(fitting))
        for slot, rank in fitting:
            longer = (*chain, slot)
            if (outcome := (longer[len(start)], frozenset(longer), rank)) not in seen:
                seen.add(outcome)
                yield from extend(longer)

    firsts = sight.fitting(start)
    yield Plan(start, holds=bool(firsts))
    for slot, _ in firsts:
        yield from islice(extend((*start, slot)), MOST_PLANS // len(firsts))


def whole_chains(sight: Sight, start: Chain = ()) -> list[Chain]:
    """Return the chains of the plans that play on until no known card fits."""
    return [chain for chain, holds in plans(sight, start) if chain and not holds]
