"""Where a lost round went wrong, with every card in view."""

from typing import NamedTuple

from tripeaks import solver
from tripeaks.coach.hint import hint
from tripeaks.rules.cards import Card
from tripeaks.rules.position import Move, Position
from tripeaks.solver.steps import Search


def name_of(move: Move) -> str:
    return f"the {move.name}" if isinstance(move, Card) else f"a {move}"


class TurningPoint(NamedTuple):
    """The move after which a round could not be won."""

    position: Position  # the last one that could be
    played: Move
    better: Move
    hint_saw_it: bool

    def __str__(self) -> str:
        story = (
            f"It could be won until move {self.position.moves + 1}, {name_of(self.played)}. "
            f"{name_of(self.better).capitalize()} kept it alive."
        )
        return story if self.hint_saw_it else f"{story} Even the hint missed it."


def review(history: list[Position]) -> Search[TurningPoint | None]:
    """The turning point of a lost round, or None if the deal could never be won."""
    # A position that cannot be won leads only to others, so the turn can be found by halving.
    alive, dead, line = -1, len(history) - 1, None
    while dead - alive > 1:
        middle = (alive + dead + 1) // 2
        if found := (yield from solver.search(history[middle])):
            alive, line = middle, found
        else:
            dead = middle
    if not line:
        return None
    last, played = history[alive], history[-1].line[alive]
    advice = hint(last)
    if advice and (yield from solver.search(last.play(advice.move))) is not None:
        return TurningPoint(last, played, advice.move, hint_saw_it=True)
    return TurningPoint(last, played, line[0], hint_saw_it=False)
