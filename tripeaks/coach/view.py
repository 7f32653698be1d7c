"""What a player can see, and the chains that are in sight."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tripeaks.rules.cards import Card, neighbours
from tripeaks.rules.position import Position
from tripeaks.rules.shape import Shape, Tableau, tableau_of

NEIGHBOURS = [neighbours(rank) for rank in range(13)]

Chain = tuple[int, ...]  # slots, in the order of play


class View(NamedTuple):
    """All that a player with a perfect memory knows. The hint gets nothing else."""

    shape: Shape
    tableau: Tableau
    open_cards: dict[int, Card]  # by slot
    top: int  # the rank on the waste
    unseen: tuple[int, ...]  # how many of each rank are still face down
    stock: int

    @classmethod
    def of(cls, position: Position) -> View:
        open_cards = {position.slot(card): card for card in position.open_cards}
        unseen = [4] * 13
        for card in (*position.waste, *position.open_cards):
            unseen[card.rank] -= 1
        top, stock = position.top.rank, len(position.stock)
        return cls(position.shape, position.tableau, open_cards, top, tuple(unseen), stock)

    def without(self, chain: Chain) -> Tableau:
        return self.tableau - tableau_of(chain)

    def left(self, chain: Chain) -> list[tuple[int, int]]:
        """The slot and rank of each open card that a chain does not play."""
        return [(slot, card.rank) for slot, card in self.open_cards.items() if slot not in chain]

    def turned_up(self, chain: Chain) -> int:
        rest = self.without(chain)
        return len({other for slot in chain for other in self.shape.uncovered(slot, rest)})


def chains(view: View) -> Iterator[Chain]:
    """Each way to play the open cards until none fits, but only one order of the same cards."""
    seen = set()

    def extend(chain: Chain, top: int) -> Iterator[Chain]:
        cards = view.open_cards.items()
        fitting = [(s, c.rank) for s, c in cards if c.rank in NEIGHBOURS[top] and s not in chain]
        if chain and not fitting:
            yield chain
        for slot, rank in fitting:
            longer = (*chain, slot)
            if (outcome := (longer[0], frozenset(longer), rank)) not in seen:
                seen.add(outcome)
                yield from extend(longer, rank)

    return extend((), view.top)
