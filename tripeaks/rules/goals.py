"""What a level can ask for besides the win. The hint plays for these, so they lie with the rules.

Each kind is measured by a figure of the position, which must reach the goal's own.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from tripeaks.rules.cards import SUITS, Card
from tripeaks.rules.naming import a_rank
from tripeaks.rules.position import DRAW, WILD, Position
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import Shape, Tableau, slots_in, without
from tripeaks.words import N_, tr

GoalName = Literal["chain", "score", "stock"]
FeatName = Literal["no-wild", "end-on", "last-chain", "left-first", "right-first", "together"]
WORDS = {
    "chain": N_("Chain of {value}"),
    "score": N_("Score {value} points"),
    "stock": N_("Leave {value} in the stock"),
    "no-wild": N_("Use no wild"),
    "end-on": N_("End on {rank}"),
    "last-chain": N_("End on a chain of {value}"),
    "left-first": N_("Clear the left peak first"),
    "right-first": N_("Clear the right peak first"),
    "together": N_("Two special cards in one chain"),
}


def figure(position: Position, goal: GoalName) -> int:
    """Return the number that a goal of this kind is measured by."""
    figures = {
        "chain": position.longest_chain,
        "score": position.score,
        "stock": len(position.stock),
    }
    return figures[goal]


def specials(rules: Rules) -> set[int]:
    """Return the slots of the ice, the supplies and the keys."""
    return {*rules.ice, *rules.supplies, *(key for _, key in rules.locks)}


def first_peak(shape: Shape, order: Iterable[int], tableau: Tableau) -> int | None:
    """Return the index of the peak that is cleared first when slots are played in this order."""
    for slot in order:
        tableau = without(tableau, slot)
        for number, peak in enumerate(shape.peaks):
            if not tableau & peak:
                return number
    return None


def reached(so_far: int, at_best: int, wanted: int) -> bool | None:
    """Return True if a figure has been reached, False if it no longer can be, and else None."""
    return True if so_far >= wanted else None if at_best >= wanted else False


@dataclass(frozen=True)
class Goal:
    """Something that a level asks for besides the win."""

    kind: GoalName | FeatName
    value: int = 0  # a least figure, or for "end-on" a rank, from 0 for an ace

    @property
    def words(self) -> str:
        return tr(WORDS[self.kind], value=self.value, rank=a_rank(self.value % 13))

    def peak_of(self, shape: Shape) -> int | None:
        """Return the index of the peak that it wants cleared first, or None for any other goal."""
        return {"left-first": 0, "right-first": len(shape.peaks) - 1}.get(self.kind)

    def standing(self, position: Position) -> bool | None:
        """Return True if it is met, False if it is lost, and None while that is still open.

        It reads no hidden card.
        """
        rules, shape, won = position.rules, position.shape, position.won
        # Some goals are met as soon as they are reached, and others hold until they are broken.
        not_yet_broken = True if won else None
        left = slots_in(position.tableau)
        longest = position.chain + len(left)  # if all that are left go in this chain
        lengths = range(position.chain + 1, longest + 1)
        match self.kind:
            case "chain" | "score":
                at_best = longest if self.kind == "chain" else position.score + sum(lengths)
                return reached(figure(position, self.kind), at_best, self.value)
            case "stock":
                to_come = rules.supplied(0) - rules.supplied(position.tableau)
                return False if len(position.stock) + to_come < self.value else not_yet_broken
            case "no-wild":
                return False if WILD in position.line else not_yet_broken
            case "end-on":
                if won:
                    return position.top.rank == self.value
                gone = sum(card.rank == self.value for card in position.waste)
                return False if gone == len(SUITS) else None
            case "last-chain":
                return False if longest < self.value else not_yet_broken
            case "together":
                marked = {position.deck[slot] for slot in specials(rules)}
                chains = (set(run) for _, run in groupby(position.line, lambda it: it == DRAW))
                most = max((len(marked & chain) for chain in chains), default=0)
                at_best = len(marked & set(position.trail)) + len(specials(rules) & set(left))
                return reached(most, at_best, 2)
        order = (position.slot(move) for move in position.line if isinstance(move, Card))
        first = first_peak(shape, order, shape.full)
        return None if first is None else first == self.peak_of(shape)
