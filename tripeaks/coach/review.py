"""Tells luck from skill: the chance of winning over a round, from what the player had seen.

Each move changes the chance twice. First by the choice: if the best move left 60% and the one made
left 45%, the choice cost 15 points. Then by the card that turns up: if the chance is now 52%, the
luck gave 7 back.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tripeaks.coach.aims import still_open
from tripeaks.coach.chances import COSTLY
from tripeaks.coach.exact import Endgame
from tripeaks.coach.judge import judge
from tripeaks.coach.sight import Sight
from tripeaks.coach.why import NO_REASON, Reason
from tripeaks.rules.goals import Goal
from tripeaks.rules.position import Line, Position
from tripeaks.solver.steps import Search
from tripeaks.words import tr, trn

EXACT_STOPS = 4000  # that a review may work out exactly, which takes about a tenth of a second


class Moment(NamedTuple):
    """A move to look at again on the table."""

    position: Position
    played: Line  # what was played from here, as far as it was in sight
    better: Line
    story: str
    chances: tuple[float, float] | None = None  # after each


class Step(NamedTuple):
    """One move of a round."""

    position: Position
    lines: tuple[Line, Line]  # the move that was played and the best, each with the cards after it
    best: float  # the chance after the best move, which is the position's own
    chosen: float  # and after the one that was played
    after: float  # and once the next card had been seen
    reason: Reason = NO_REASON  # why the best move was better, if the choice was costly

    @property
    def cost(self) -> float:
        """The chance that the choice gave away."""
        return self.best - self.chosen

    @property
    def luck(self) -> float:
        """The chance that the next card added, or took away."""
        return self.after - self.chosen

    @property
    def moment(self) -> Moment:
        return Moment(self.position, *self.lines, self.reason.words, (self.chosen, self.best))


def review(history: list[Position], goals: Sequence[Goal] = ()) -> Search[list[Step]]:
    """Work out the steps of a finished round, on a table whose chances can be estimated.

    In a level, a risk that is worth taking for one of `goals` is not blamed.
    """
    steps, end, endgame = [], history[-1], Endgame(EXACT_STOPS)
    after = 1.0 if end.won else 0.0
    for position in reversed(history[:-1]):  # so that the budget is spent from the end
        onward, aims = end.line[position.moves :], still_open(goals, position)
        played, better, reason = yield from judge(Sight.of(position), onward, aims, endgame)
        lines = played.line, better.line
        steps.append(Step(position, lines, better.chance, played.chance, after, reason))
        after = better.chance
    return steps[::-1]


def costly(steps: list[Step]) -> list[Step]:
    """Return the steps that the review blames, in the order of play."""
    return [step for step in steps if step.cost >= COSTLY]


def points_lost(steps: list[Step]) -> int:
    """Return the chance that the costly choices gave away, in percentage points."""
    return round(100 * sum(step.cost for step in costly(steps)))


def verdict(steps: list[Step], *, won: bool) -> str:
    """Return the review's summing-up of a round, for the player."""
    blamed = len(costly(steps))
    if not blamed and won:
        return tr("No choice of yours put the win at risk. Medals are for points and moves.")
    if not blamed:
        return tr("You played well. The cards were against you.")
    if won:
        return trn(
            "You won, though {n} choice made it harder.",
            "You won, though {n} choices made it harder.",
            blamed,
        )
    return trn(
        "{n} choice hurt your chances. The rest was luck.",
        "{n} choices hurt your chances. The rest was luck.",
        blamed,
    )
