"""How well the player has been choosing, by the fair review of each round."""

from typing import NamedTuple

from tripeaks.coach.review import COSTLY, Step, points_lost
from tripeaks.modes.round import Mover, Round
from tripeaks.rules.deals import Deal

RATED_ROUNDS = 30


class Rating(NamedTuple):
    """One round's choices: the moves that the player made where there was more than one."""

    deal: Deal
    choices: int
    sound: int  # those that cost next to nothing
    cost: float  # the chance that the others gave away, in points


def rating_of(round: Round, steps: list[Step]) -> Rating:
    choices = [step for step in own_steps(round, steps) if step.position.legal_moves[1:]]
    sound = sum(step.cost < COSTLY for step in choices)
    return Rating(round.deal.undated, len(choices), sound, points_lost(choices))


def own_steps(round: Round, steps: list[Step]) -> list[Step]:
    """The steps of a round's review, less those that Auto move or Show me took."""
    return [step for step, by in zip(steps, round.movers, strict=False) if by is Mover.PLAYER]
