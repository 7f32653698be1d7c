"""How well the player has been choosing, by the fair review of each round."""

from collections import Counter
from heapq import nlargest
from typing import NamedTuple

from tripeaks.coach.review import Step, costly, points_lost
from tripeaks.coach.why import HABITS
from tripeaks.player.round import Mover, Round
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import Line

RATED_ROUNDS = 30
MOST_SLIPS = 3  # that a rating keeps


class Slip(NamedTuple):
    """A costly choice: its kind of reason, and how many moves came before it."""

    kind: str
    moves: int


class Rating(NamedTuple):
    """The rating of one round.

    A choice is a move that the player made where there was more than one.
    """

    deal: Deal
    choices: int
    sound: int  # those that cost next to nothing
    cost: float  # the chance that the others gave away, in points
    slips: tuple[Slip, ...] = ()  # the costliest of those
    line: Line = ()  # the round, up to the last of them


def rating_of(round: Round, steps: list[Step]) -> Rating:
    """Rate the player's choices in a round, from the steps of its review."""
    choices = [step for step in own_steps(round, steps) if len(step.position.legal_moves) > 1]
    blamed = costly(choices)
    sound = len(choices) - len(blamed)
    worst = nlargest(MOST_SLIPS, blamed, key=lambda step: step.cost)
    slips = tuple(Slip(step.reason.kind, step.position.moves) for step in worst)
    line = round.position.line[: max((slip.moves for slip in slips), default=0)]
    return Rating(round.deal.undated, len(choices), sound, points_lost(choices), slips, line)


def commonest_slip(ratings: list[Rating]) -> tuple[str, Deal, Line] | None:
    """Return the commonest kind of slip, and the deal and moves that led to its latest case."""
    slips = [(slip, it) for it in ratings for slip in it.slips if slip.kind in HABITS]
    if not slips:
        return None
    [(kind, _)] = Counter(slip.kind for slip, _ in slips).most_common(1)
    slip, rating = next((slip, it) for slip, it in reversed(slips) if slip.kind == kind)
    return kind, rating.deal, rating.line[: slip.moves]


def own_steps(round: Round, steps: list[Step]) -> list[Step]:
    """Return the steps of a round's review, without those that Auto move or Show me took."""
    return [step for step, by in zip(steps, round.movers, strict=False) if by is Mover.PLAYER]
