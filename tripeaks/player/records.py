"""The four figures of a round that can be records, and how they are written."""

from typing import Literal

from tripeaks.merging.rules import Amount, Count
from tripeaks.player.round import Round
from tripeaks.words import N_, figure

RecordName = Literal["best_time", "fewest_moves", "best_score", "longest_chain"]
RECORD_TITLES: dict[RecordName, str] = {
    "best_time": N_("Best time"),
    "fewest_moves": N_("Fewest moves"),
    "best_score": N_("Best score"),
    "longest_chain": N_("Longest chain"),
}
LOWER_IS_BETTER = ("best_time", "fewest_moves")

Figure = Count | Amount  # a whole number stays one, for `stats --json`
Figures = dict[RecordName, Figure]


def beats(name: RecordName, value: float, other: float) -> bool:
    return value < other if name in LOWER_IS_BETTER else value > other


def better_figures(one: Figures, other: Figures) -> Figures:
    """Return the better of each figure."""
    return one | {n: v for n, v in other.items() if n not in one or beats(n, v, one[n])}


def records_broken(best: Figures, round: Round) -> Figures:
    """Return the figures with which a round beats `best`, if they are worth announcing.

    Until there has been a win, any loss would set some.
    """
    if not round.won and "fewest_moves" not in best:
        return {}
    better = better_figures(best, figures_of(round))
    return {name: value for name, value in better.items() if value != best.get(name)}


def figures_of(round: Round) -> Figures:
    """Return the figures with which a round may set records. One that had help has none."""
    end, figures = round.position, Figures()
    if not round.unaided or not round.started or end.rules.face_up:
        return {}
    if end.score:
        figures |= {"best_score": end.score, "longest_chain": end.longest_chain}
    if end.won:
        figures |= {"fewest_moves": end.moves, "best_time": round.seconds}
    return figures


def clock_text(seconds: float) -> str:
    """Write a time as 4:07 or 1:04:07."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def rounded(average: float | None, places: int = 0) -> str:
    """Write an average to some decimal places, or a dash if there is none."""
    if average is None:
        return "-"
    return figure(round(average, places)) if places else str(round(average))


def average_time(seconds: float | None) -> str:
    return "-" if seconds is None else clock_text(seconds)
