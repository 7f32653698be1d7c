"""Where a lost round went wrong."""

from typing import NamedTuple

from tripeaks.coach.hint import hint
from tripeaks.rules.cards import Card
from tripeaks.rules.position import Move, Position
from tripeaks.solver.chart import chart
from tripeaks.solver.steps import Search


class TurningPoint(NamedTuple):
    """The move after which a round could not be won."""

    position: Position  # the last one that could be won
    played: Move
    better: Move
    hint_saw_it: bool

    def __str__(self) -> str:
        played = f"the {self.played.name}" if isinstance(self.played, Card) else "a draw"
        better = f"The {self.better.name}" if isinstance(self.better, Card) else "A draw"
        story = (
            f"It could be won until move {self.position.moves + 1}, {played}. "
            f"{better} kept it alive."
        )
        return story if self.hint_saw_it else f"{story} Even the hint missed it."


def review(history: list[Position]) -> Search[TurningPoint | None]:
    """The turning point of a lost round, or None if the deal could never be won."""
    known = yield from chart(history[0])
    alive = [position for position in history if known.winnable(position)]
    if not alive:
        return None
    last = alive[-1]
    saving = [move for move in last.legal_moves if known.winnable(last.play(move))]
    advice = hint(last)
    fair = [move for move in saving if advice and move == advice.move]
    return TurningPoint(last, history[-1].line[last.moves], (fair or saving)[0], bool(fair))
