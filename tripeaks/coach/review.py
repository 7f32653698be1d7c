"""Tells luck from skill: the chance of winning over a round, from what the player had seen.

Each move changes the chance twice. First by the choice: if the best move left 60% and the one made
left 45%, the choice cost 15 points. Then by the card that turns up: if the chance is now 52%, the
luck gave 7 back.
"""

from itertools import pairwise
from typing import NamedTuple

from tripeaks.coach.chances import candidates, chance_after
from tripeaks.coach.view import View
from tripeaks.rules.cards import Card
from tripeaks.rules.position import Move, Position
from tripeaks.solver.steps import Search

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
        story = (
            f"Move {self.position.moves + 1}: {name_of(self.played)} left a {self.chosen:.0%} "
            f"chance. {name_of(self.better).capitalize()} was worth {self.best:.0%}."
        )
        return Moment(self.position, self.played, self.better, story)


def name_of(move: Move) -> str:
    return f"the {move.name}" if isinstance(move, Card) else f"a {move}"


def chances(position: Position) -> Search[dict[Move, float]]:
    """For each legal move, the chance of the best plan that starts with it."""
    view, found = View.of(position), dict.fromkeys(position.legal_moves, 0.0)
    for plan in candidates(view) if found else ():
        move = view.first_move(plan.chain)
        found[move] = max(found[move], chance_after(view, plan))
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
    if not costly:
        if won:
            return "You played well. No choice of yours cost you much."
        return "You played well. The cards were against you."
    points = points_lost(costly)
    choices = "One choice" if len(costly) == 1 else f"{len(costly)} choices"
    if won:
        return f"{choices} gave away {points} points of chance, and you won all the same."
    return f"{choices} gave away {points} points of chance. The rest was the cards."
