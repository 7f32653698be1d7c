"""What a card scores.

The nth card of a chain starts at n points. Each of the table's bonuses then acts in turn on that
running value, and the result is rounded down. The classic round has no bonus, so there it stays n.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import floor
from typing import NamedTuple, Protocol, runtime_checkable

from tripeaks.rules.landing import Landing

FLOAT_ERROR = 1e-6  # or 50 × 3.5 × 1.8 × 3, which a float may hold as 944.99…, would score 944


class Change(NamedTuple):
    """What a bonus does for a card. It adds to the running score, and then multiplies that."""

    adds: int = 0
    times: float = 1
    lengthens: int = 0  # the chain, for the cards that follow
    pays: int = 0  # in whatever the mode pays in


@runtime_checkable
class Scorer(Protocol):
    """Anything that can act on a card's score, such as an effect of the Ascent."""

    def score(self, value: float, landing: Landing) -> Change | None:
        """Return what this does to the running score of a card, if anything."""


@dataclass(frozen=True)
class Bonus:
    """A scorer, with the name of the piece, storm or tool that it belongs to."""

    source: str
    scorer: Scorer


class Step(NamedTuple):
    """One bonus's part in a card's score."""

    source: str
    change: Change
    value: float  # the running score after it


class Worth(NamedTuple):
    """A card's score, and the steps by which it comes about."""

    number: int  # the card's, in its chain, which is what the score starts at
    steps: tuple[Step, ...] = ()

    @property
    def points(self) -> int:
        """What the card scores: the last step's value, rounded down."""
        return floor(self.steps[-1].value + FLOAT_ERROR) if self.steps else self.number

    @property
    def chain(self) -> int:
        """How long the card leaves the chain."""
        return self.number + sum([step.change.lengthens for step in self.steps])


def worth_of(landing: Landing, bonuses: Iterable[Bonus]) -> Worth:
    """Fold bonuses over a card's score from left to right, and keep each step."""
    steps = []
    value: float = landing.number
    for bonus in bonuses:
        if change := bonus.scorer.score(value, landing):
            value = (value + change.adds) * change.times
            steps.append(Step(bonus.source, change, value))
    return Worth(landing.number, tuple(steps))
