"""How well the player has been choosing, by the fair review of each round."""

from typing import NamedTuple

from tripeaks.coach.review import COSTLY, Step
from tripeaks.modes.round import Mover, Round
from tripeaks.rules.deals import Deal

RATED_ROUNDS = 30


class Rating(NamedTuple):
    """One round's choices: the moves that the player made where there was more than one."""

    deal: Deal
    choices: int
    sound: int  # those that cost next to nothing
    cost: float  # the chance that all of them gave away, in points


def rating_of(round: Round, steps: list[Step]) -> Rating:
    moves = zip(steps, round.movers, strict=True)
    own = [step for step, by in moves if by is Mover.PLAYER and step.position.legal_moves[1:]]
    sound, cost = sum(step.cost < COSTLY for step in own), sum(step.cost for step in own)
    return Rating(round.deal.undated, len(own), sound, int(1000 * cost) / 10)
