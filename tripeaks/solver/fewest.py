"""Can it be won, and in how few moves? A win plays every card, so only the draws differ."""

from tripeaks.rules.position import Line, Position
from tripeaks.solver.chart import chart
from tripeaks.solver.steps import Search, spell_out
from tripeaks.solver.sweep import draws, sweep

WIDTHS = (12, 150)  # how many tableaus each sweep keeps: a narrow one first, then a wide one


def fewest_moves(start: Position, *, any_win: bool = False) -> Search[Line | None]:
    """Find the shortest win, or with `any_win` the first, or None if there is none.

    Sweeps nearly always find the answer. A chart then proves it, or betters it.
    """
    line, limit = None, len(start.talon)
    for width in WIDTHS:
        if trail := (yield from sweep(start, width, limit)):
            line, limit = spell_out(start, trail), draws(trail)
            if any_win:
                return line
    while True:
        known = yield from chart(start, limit)
        if not known.winnable(start):
            return line
        line = known.line(start)
        if any_win:
            return line
        limit = start.follow(line).drawn
