"""Where a lost round went wrong, with every card in view."""

from tripeaks import solver
from tripeaks.coach.hint import hint
from tripeaks.coach.review import Moment, name_of
from tripeaks.rules.position import Position
from tripeaks.solver.steps import Search


def turning_point(history: list[Position]) -> Search[Moment | None]:
    """The move after which a lost round could not be won, or None if it never could."""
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
    advice, better, excuse = hint(last), line[0], " Even the hint missed it."
    if advice and (yield from solver.search(last.play(advice.move))) is not None:
        better, excuse = advice.move, ""
    story = (
        f"It could be won until move {alive + 1}, {name_of(played)}. "
        f"{name_of(better).capitalize()} kept it alive."
    )
    return Moment(last, played, better, story + excuse)
