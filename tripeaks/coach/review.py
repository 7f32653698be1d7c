"""Tells luck from skill: the chance of winning over a round, from what the player had seen.

Each move changes the chance twice. First by the choice: if the best move left 60% and the one made
left 45%, the choice cost 15 points. Then by the card that turns up: if the chance is now 52%, the
luck gave 7 back.
"""

from itertools import pairwise, takewhile
from typing import NamedTuple

from tripeaks.coach.chances import candidates, chance_after
from tripeaks.coach.sight import Sight
from tripeaks.coach.why import Reason, longest, why
from tripeaks.rules.cards import Card
from tripeaks.rules.position import WILD, Line, Move, Position
from tripeaks.solver.steps import Search
from tripeaks.words import tr, trn

COSTLY = 0.03  # a smaller difference is within the estimate's own error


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
    played: Move
    better: Move
    best: float  # the chance after the better move, which is the position's own
    chosen: float  # and after the one that was played
    after: float  # and once the next card had been seen
    lines: tuple[Line, Line]  # the two moves, each with the cards in sight that follow it

    @property
    def cost(self) -> float:
        """The chance that the choice gave away."""
        return self.best - self.chosen

    @property
    def luck(self) -> float:
        """The chance that the next card added, or took away."""
        return self.after - self.chosen

    @property
    def reason(self) -> Reason:
        return why(Sight.of(self.position), self.played, self.better)

    @property
    def moment(self) -> Moment:
        return Moment(self.position, *self.lines, self.reason.words, (self.chosen, self.best))


def chances(position: Position) -> Search[dict[Move, float]]:
    """Work out, for each legal move, the chance of the best plan that starts with it."""
    sight, found = Sight.of(position), dict.fromkeys(position.legal_moves, 0.0)
    if not found:
        return found
    for plan in candidates(sight):
        if (move := sight.first_move(plan.chain)) in found:
            found[move] = max(found[move], chance_after(sight, plan))
        yield
    if WILD in found:
        found[WILD] = max((yield from chances(position.play(WILD))).values())
    return found


def in_sight(position: Position, line: Line) -> Line:
    """Return the start of a line: its first move, and the next cards that were already in sight."""
    seen = set(Sight.of(position).faces.values())
    return tuple(takewhile(seen.__contains__, line)) or line[:1]


def line_from(position: Position, move: Move) -> Line:
    """Return the longest chain in sight that starts with a card. Any other move stands alone."""
    sight = Sight.of(position)
    if not isinstance(move, Card):
        return (move,)
    return tuple(sight.faces[slot] for slot in longest(sight, move))


def review(history: list[Position]) -> Search[list[Step]]:
    """Work out the steps of a finished round, on a table whose chances can be estimated."""
    outlooks, steps, end = [], [], history[-1]
    for position in history:
        outlooks.append((yield from chances(position)))
    for position, played, (now, then) in zip(history, end.line, pairwise(outlooks), strict=False):
        better = max(now, key=now.__getitem__)
        after = max(then.values(), default=1.0 if end.won else 0.0)
        lines = in_sight(position, end.line[position.moves :]), line_from(position, better)
        steps.append(Step(position, played, better, now[better], now[played], after, lines))
        yield
    return steps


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
