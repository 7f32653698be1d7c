"""What a player can see, and the plans that are in sight."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tripeaks.rules.cards import FITS, Card
from tripeaks.rules.position import DRAW, Move, Position
from tripeaks.rules.shape import Shape, Tableau, slots_in, tableau_of
from tripeaks.rules.specials import Specials

NEIGHBOURS = FITS[:13]

Chain = tuple[int, ...]  # slots, in the order of play


class View(NamedTuple):
    """All that a player with a perfect memory knows. The hint gets nothing else."""

    shape: Shape
    specials: Specials
    tableau: Tableau
    faces: dict[int, Card]  # by slot: the open cards, or all of a face-up table
    top: int  # the rank on the waste
    unseen: tuple[int, ...]  # how many of each rank are neither open nor on the waste
    stock: int
    chain: int
    wilds: int

    @classmethod
    def of(cls, position: Position) -> View:
        shape, specials, tableau = position.shape, position.specials, position.tableau
        shown = slots_in(tableau) if specials.face_up else shape.open_slots(tableau)
        unseen = [4] * 13
        for card in (*position.waste, *position.open_cards):
            if not card.wild:
                unseen[card.rank] -= 1
        faces = {slot: position.deck[slot] for slot in shown}
        piles = position.top.rank, tuple(unseen), len(position.stock)
        return cls(shape, specials, tableau, faces, *piles, position.chain, position.wilds)

    def first_move(self, chain: Chain) -> Move:
        return self.faces[chain[0]] if chain else DRAW

    def without(self, chain: Chain) -> Tableau:
        return self.tableau - tableau_of(chain)

    def left(self, chain: Chain) -> list[tuple[int, int]]:
        """The slot and rank of each card that is open after a chain, and already known."""
        rest, covers = self.without(chain), self.shape.covers
        faces = self.faces.items()
        return [(n, card.rank) for n, card in faces if n not in chain and not rest & covers[n]]

    def fitting(self, chain: Chain) -> list[tuple[int, int]]:
        """Those of them that could be played next."""
        rest, length = self.without(chain), self.chain + len(chain)
        fits = FITS[self.faces[chain[-1]].rank if chain else self.top]
        allow = self.specials.allow
        return [(n, r) for n, r in self.left(chain) if r in fits and allow(n, rest, length)]

    def turned_up(self, chain: Chain) -> int:
        """How many cards a chain uncovers and leaves on the table."""
        rest = self.without(chain)
        return len({n for slot in chain for n in self.shape.uncovered(slot, rest)} - set(chain))


class Plan(NamedTuple):
    """Known cards to play, which may be none. If they turn up no other, a draw comes next."""

    chain: Chain
    holds: bool  # it stops while a known card still fits


def plans(view: View) -> Iterator[Plan]:
    """Each way to play on with the known cards, but only one order of the same cards."""
    seen = set()

    def extend(chain: Chain) -> Iterator[Plan]:
        fitting = view.fitting(chain)
        yield Plan(chain, holds=bool(fitting))
        for slot, rank in fitting:
            longer = (*chain, slot)
            if (outcome := (longer[0], frozenset(longer), rank)) not in seen:
                seen.add(outcome)
                yield from extend(longer)

    return extend(())


def whole_chains(view: View) -> list[Chain]:
    """The plans that play on until no known card fits."""
    return [chain for chain, holds in plans(view) if chain and not holds]
