"""The trophy that a month's daily games earn. It is worked out from the calendar, and not saved."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from tripeaks.dates import month_title
from tripeaks.modes.daily.calendar import Calendar
from tripeaks.player.days import DAY, FIRST_DAY
from tripeaks.player.profile import Profile
from tripeaks.words import N_, tr

GAMES_A_DAY = 3  # the deal, the puzzle and the climb


class Trophy(IntEnum):
    """A grade of trophy. A better one compares as greater."""

    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3
    PERFECT = 4

    @property
    def picture(self) -> str:
        return f"awards/trophy-{self.name.lower()}"


TROPHIES = {
    Trophy.NONE: N_("No trophy yet"),
    Trophy.BRONZE: N_("Bronze trophy"),
    Trophy.SILVER: N_("Silver trophy"),
    Trophy.GOLD: N_("Gold trophy"),
    Trophy.PERFECT: N_("Crystal trophy"),
}
NEEDED = {Trophy.BRONZE: 10, Trophy.SILVER: 25, Trophy.GOLD: 50}  # games. The best needs them all.


class Month(NamedTuple):
    """How many of a month's daily games have been done, and how many it has."""

    first_day: date
    done: int
    games: int

    @classmethod
    def of(cls, calendar: Calendar, day: date) -> "Month":
        """Count the deals won, the puzzles solved, and the climbs that passed a table."""
        first = day.replace(day=1)
        days = [it for n in range(31) if (it := first + n * DAY).month == first.month]
        done = [it for it in days if it in calendar.won]
        done += [it for it in days if calendar.puzzle_medal(it)]
        done += [it for it in days if calendar.climbs.get(it)]
        return cls(first, len(done), GAMES_A_DAY * len(days))

    def needed_for(self, trophy: Trophy) -> int:
        return self.games if trophy is Trophy.PERFECT else NEEDED.get(trophy, 0)

    @property
    def trophy(self) -> Trophy:
        return max(trophy for trophy in Trophy if self.done >= self.needed_for(trophy))

    @property
    def next_trophy(self) -> Trophy:
        """The trophy to play for, which is the best one once that has been earned."""
        return Trophy(min(self.trophy + 1, Trophy.PERFECT))

    @property
    def words(self) -> str:
        """Where the month stands, and what its next trophy needs."""
        facts = {"month": month_title(self.first_day), "trophy": tr(TROPHIES[self.trophy])}
        if self.trophy is Trophy.PERFECT:
            return tr("{month}: {trophy}, for every daily game.", **facts)
        return tr(
            "{month}: {trophy}. Daily games done: {done}. The next trophy needs {needed}.",
            **facts,
            done=self.done,
            needed=self.needed_for(self.next_trophy),
        )


def first_days(last_year: int) -> list[date]:
    """Return the first day of every month, from the daily games' first year to the end of one."""
    years = range(FIRST_DAY.year, last_year + 1)
    return [date(year, month, 1) for year in years for month in range(1, 13)]


def months_until(calendar: Calendar, today: date) -> list[Month]:
    """Return every month that has had daily games."""
    return [Month.of(calendar, first) for first in first_days(today.year) if first <= today]


@contextmanager
def announcing_a_trophy(profile: Profile, calendar: Calendar, day: date) -> Iterator[None]:
    """Announce the trophy that the block earns for a day's month, if it earns one."""
    before = Month.of(calendar, day).trophy
    yield
    if (trophy := Month.of(calendar, day).trophy) > before:
        words = tr("{trophy} for {month}!", trophy=tr(TROPHIES[trophy]), month=month_title(day))
        profile.new_awards.append((words, trophy.picture))
