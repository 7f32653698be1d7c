"""Tells luck from skill: the chance of winning over a round, from what the player had seen.

Each move changes the chance twice. First by the choice: if the best move left 60% and the one made
left 45%, the choice cost 15 points. Then by the card that turns up: if the chance is now 52%, the
luck gave 7 back.
"""

from itertools import pairwise
from typing import NamedTuple

from tripeaks.coach.chances import candidates, chance_after
from tripeaks.coach.sight import Sight
from tripeaks.rules.naming import move_name
from tripeaks.rules.position import Move, Position
from tripeaks.solver.steps import Search
from tripeaks.words import tr, trn

COSTLY = 0.03  # a smaller difference is within the estimate's own error


class Moment(NamedTuple):
    """A move to look at again on the table."""

    position: Position
    played: Move
    better: Move
    story: str


class Step(NamedTuple):
    """One move of a round."""

    position: Position
    played: Move
    better: Move
    best: float  # the chance after the better move, which is the position's own
    chosen: float  # and after the one that was played
    after: float  # and once the next card had been seen

    @property
    def cost(self) -> float:
        return self.best - self.chosen

    @property
    def luck(self) -> float:
        return self.after - self.chosen

    @property
    def moment(self) -> Moment:
        story = tr(
            "Move {number}: {played} left a {chosen}% chance, and {better} was worth {best}%.",
            number=self.position.moves + 1,
            played=move_name(self.played),
            chosen=round(100 * self.chosen),
            better=move_name(self.better),
            best=round(100 * self.best),
        )
        return Moment(self.position, self.played, self.better, story)


def chances(position: Position) -> Search[dict[Move, float]]:
    """For each legal move, the chance of the best plan that starts with it."""
    sight, found = Sight.of(position), dict.fromkeys(position.legal_moves, 0.0)
    for plan in candidates(sight) if found else ():
        move = sight.first_move(plan.chain)
        found[move] = max(found[move], chance_after(sight, plan))
        yield
    return found


def review(history: list[Position]) -> Search[list[Step]]:
    """The steps of a round that is over, on a table whose chances can be estimated."""
    outlooks, steps, end = [], [], history[-1]
    for position in history:
        outlooks.append((yield from chances(position)))
    for position, played, (now, then) in zip(history, end.line, pairwise(outlooks), strict=False):
        better, after = max(now, key=now.__getitem__), max(then.values(), default=float(end.won))
        steps.append(Step(position, played, better, now[better], now[played], after))
    return steps


def costliest(steps: list[Step], most: int = 3) -> list[Step]:
    costly = [step for step in steps if step.cost >= COSTLY]
    return sorted(costly, key=lambda step: -step.cost)[:most]


def points_lost(steps: list[Step]) -> int:
    """The chance that the costly choices gave away."""
    return round(100 * sum(step.cost for step in steps if step.cost >= COSTLY))


def verdict(steps: list[Step], *, won: bool) -> str:
    costly = costliest(steps, len(steps))
    if not costly and won:
        return tr("You played well. No choice of yours cost you much.")
    if not costly:
        return tr("You played well. The cards were against you.")
    if won:
        return trn(
            "{n} choice gave away {cost} points of chance, and you won all the same.",
            "{n} choices gave away {cost} points of chance, and you won all the same.",
            len(costly),
            cost=points_lost(costly),
        )
    return trn(
        "{n} choice gave away {cost} points of chance. The rest was the cards.",
        "{n} choices gave away {cost} points of chance. The rest was the cards.",
        len(costly),
        cost=points_lost(costly),
    )
