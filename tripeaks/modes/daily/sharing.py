"""A day's result as a few lines of text, which give no card away."""

from datetime import date

from tripeaks.modes.daily.calendar import Calendar
from tripeaks.modes.daily.climbs import DAILY_TABLES
from tripeaks.modes.daily.mode import daily_deal
from tripeaks.player.medals import perfect
from tripeaks.solver.steps import Search
from tripeaks.words import tr

MEDAL_SIGNS = ("", "🥉", "🥈", "🥇")
BLOCKS = "▁▂▃▄▅▆▇█"  # for a chain of one, and so on up to eight or more


def has_result(calendar: Calendar, day: date) -> bool:
    return day in calendar.won or day in calendar.puzzles or day in calendar.climbs


def result_text(calendar: Calendar, day: date) -> Search[str]:
    """Write a day's result for sharing. It is a search, since it finds the best possible score."""
    lines = [f"TriPeaks {day.isoformat()}"]
    medal = MEDAL_SIGNS[calendar.medal(day)]
    if result := calendar.results.get(day):
        best = (yield from perfect(daily_deal(day, on_time=False).start)).best_score
        lines.append(
            tr("Deal {medal} {score} of {best}", medal=medal, score=result.score, best=best)
        )
        lines.append("".join(BLOCKS[min(chain, len(BLOCKS)) - 1] for chain in result.chains))
    elif medal:
        lines.append(tr("Deal {medal}", medal=medal))
    if day in calendar.puzzles:
        lines.append(tr("Puzzle {medal}", medal=MEDAL_SIGNS[calendar.puzzle_medal(day)]))
    if (passed := calendar.climbs.get(day)) is not None:
        lines.append(tr("Climb {passed} of {tables}", passed=passed, tables=DAILY_TABLES))
    return "\n".join(lines)
