"""Where a lost round went wrong, with every card in view."""

from tripeaks import solver
from tripeaks.coach.hint import hint
from tripeaks.coach.review import Moment
from tripeaks.rules.naming import move_name
from tripeaks.rules.position import Position
from tripeaks.solver.steps import Search
from tripeaks.words import N_, tr


def turning_point(history: list[Position]) -> Search[Moment | None]:
    """Find the move after which a lost round could not be won, or None if it never could."""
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
    advice, better = hint(last), line[0]
    story = N_("You lost at move {number} ({played}). You could not know that {better} would win.")
    if advice and (yield from solver.search(last.play(advice.move))) is not None:
        better = advice.move
        story = N_("You lost at move {number} ({played}). You could still have won with {better}.")
    words = tr(story, number=alive + 1, played=move_name(played), better=move_name(better))
    return Moment(last, (played,), (better,), words)
