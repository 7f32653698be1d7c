"""The calendar of daily deals won."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from datetime import date
from functools import reduce
from itertools import groupby, zip_longest
from operator import or_
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta, Struct, field

from tripeaks.merging.rules import LARGER, Count, Ordinal, Rule, each
from tripeaks.modes.daily.starts import Start
from tripeaks.player.days import DAY
from tripeaks.player.medals import Medal
from tripeaks.player.sections import Section
from tripeaks.rules.cards import Card
from tripeaks.rules.position import Position

RECENT_DAYS = 7
MOST_FALSE_STARTS = 3  # with more days played ahead of the clock, it is the clock that is wrong

T = TypeVar("T")


def day_of_year(day: date) -> int:
    """Count the days since 1 January."""
    return (day - date(day.year, 1, 1)).days


Year = Annotated[int, Meta(ge=1, le=9999)]
Mask = Annotated[str, Meta(pattern=r"^[0-9a-f]{1,92}\Z")]
Digits = Annotated[str, Meta(pattern=r"^[0-9a-f]{0,366}\Z")]
EITHER_BIT = Rule(lambda one, other: f"{int(one, 16) | int(other, 16):x}")
LARGER_DIGIT = Rule(lambda one, other: "".join(map(max, zip_longest(one, other, fillvalue="0"))))


class Days(Struct):
    """A set of dates, as a hexadecimal bit mask for each year so that the save stays small."""

    years: Annotated[dict[Year, Mask], each(EITHER_BIT)] = {}

    def _mask(self, year: int) -> int:
        return int(self.years.get(year, "0"), 16)

    def add(self, day: date) -> None:
        self.years[day.year] = f"{self._mask(day.year) | (1 << day_of_year(day)):x}"

    def discard(self, day: date) -> None:
        if day in self:
            self.years[day.year] = f"{self._mask(day.year) ^ (1 << day_of_year(day)):x}"

    def count_after(self, day: date) -> int:
        later_years = (self._mask(year) for year in self.years if year > day.year)
        rest_of_the_year = self._mask(day.year) >> (day_of_year(day) + 1)
        return sum(mask.bit_count() for mask in (rest_of_the_year, *later_years))

    def __contains__(self, day: date) -> bool:
        return bool(self._mask(day.year) >> day_of_year(day) & 1)

    def __len__(self) -> int:
        return sum(self._mask(year).bit_count() for year in self.years)

    @property
    def longest_run(self) -> int:
        """The most days in a row."""
        first = date(min(self.years, default=1), 1, 1)
        masks = (self._mask(year) << (date(year, 1, 1) - first).days for year in self.years)
        return max(map(len, f"{reduce(or_, masks, 0):b}".split("0")))


class DayFigures(Struct):
    """A figure from 0 to 14 for each of some dates.

    A year is saved as text with a hexadecimal digit for each day: 0 for no figure, or else the
    figure plus one.
    """

    years: Annotated[dict[Year, Digits], each(LARGER_DIGIT)] = {}

    def get(self, day: date) -> int | None:
        digit = self.years.get(day.year, "").ljust(366, "0")[day_of_year(day)]
        return None if digit == "0" else int(digit, 16) - 1

    def raise_to(self, day: date, figure: int) -> None:
        """Give a day this figure, unless it has a higher one."""
        digits = "0" * day_of_year(day) + f"{figure + 1:x}"
        self.years[day.year] = LARGER_DIGIT.combine(self.years.get(day.year, ""), digits)

    def discard(self, day: date) -> None:
        if day in self:
            digits, index = self.years[day.year], day_of_year(day)
            self.years[day.year] = digits[:index] + "0" + digits[index + 1 :]

    def __contains__(self, day: date) -> bool:
        return self.get(day) is not None

    def items(self) -> Iterator[tuple[date, int]]:
        for year, digits in self.years.items():
            first = date(year, 1, 1)
            for number, digit in enumerate(digits[: day_of_year(date(year, 12, 31)) + 1]):
                if digit != "0":
                    yield first + number * DAY, int(digit, 16) - 1


class DayResult(NamedTuple):
    """A day's best win, as much of it as can be told without giving a card away."""

    score: Count
    chains: tuple[Ordinal, ...]


def latest_days(one: dict[date, T], other: dict[date, T]) -> dict[date, T]:
    """Merge two dicts by day, and keep the last week of days."""
    return dict(sorted(each(LARGER).combine(one, other).items())[-RECENT_DAYS:])


class Calendar(Section):
    """Today's section of the save: what has been done on each day."""

    won: Days = field(default_factory=Days)
    on_time: Days = field(default_factory=Days)  # won in a round that was started on the day
    unaided: Days = field(default_factory=Days)  # won by the player's own work
    silver: Days = field(default_factory=Days)  # or better. Any win is bronze.
    gold: Days = field(default_factory=Days)
    results: Annotated[dict[date, DayResult], Rule(latest_days)] = {}  # of the latest days won
    puzzles: DayFigures = field(default_factory=DayFigures)  # the medal of each that is solved
    climbs: DayFigures = field(default_factory=DayFigures)  # the tables passed in the first try
    starts: Annotated[dict[date, Start], Rule(latest_days)] = {}  # of the latest days played
    false_starts: set[Start] = set()  # those that were made while the date was wrong

    def note_start(self, day: date, today: date) -> None:
        """Note the time, if this is the first of a day's games to be opened."""
        if day not in self.starts and not self.is_too_early_for(day, today):
            self.starts = latest_days(self.starts, {day: Start.now(day)})

    def new_false_starts(self, today: date) -> set[Start]:
        """Return the starts that were made under a wrong date, which has now been set back."""
        ahead = [start for day, start in self.starts.items() if day > today]
        if not ahead or max(len(ahead), self.won.count_after(today)) > MOST_FALSE_STARTS:
            return set()
        return {start for start in ahead if start.lies_ahead}

    def without(self, false_starts: set[Start]) -> Calendar:
        """Return the calendar without anything that followed from these starts."""
        days = [day for day, start in self.starts.items() if start in false_starts]
        if not days:
            return self
        new = deepcopy(self)
        new.false_starts |= false_starts
        for day in days:
            del new.starts[day]
            new.results.pop(day, None)
            for marks in (new.won, new.on_time, new.unaided, new.silver, new.gold):
                marks.discard(day)
            new.puzzles.discard(day)
            new.climbs.discard(day)
        return new

    def corrected_by(self, other: Calendar) -> Calendar:
        """Return this calendar without what followed from either calendar's false starts."""
        return self.without(self.false_starts | other.false_starts)

    def false_starts_on(self, day: date) -> int:
        """Count the times that a day was started under a wrong date."""
        return sum(start.day == day for start in self.false_starts)

    def is_too_early_for(self, day: date, today: date) -> bool:
        """Was this day reached only by a wrong date? Then no win counts until it comes."""
        return day > today and self.false_starts_on(day) > 0

    def mark(self, day: date, *, on_time: bool) -> None:
        """Note that a day's deal has been won."""
        self.won.add(day)
        if on_time:
            self.on_time.add(day)

    def keep(self, day: date, end: Position) -> None:
        """Note a win that was the player's own work."""
        self.unaided.add(day)
        runs = groupby(end.line, lambda move: isinstance(move, Card))
        chains = tuple(len(list(run)) for are_cards, run in runs if are_cards)
        result = DayResult(end.score, chains)
        self.results = latest_days(self.results, {day: result})

    def award(self, day: date, medal: Medal) -> None:
        """Give a day's deal a medal, unless it has a better one."""
        if medal >= Medal.SILVER:
            self.silver.add(day)
        if medal >= Medal.GOLD:
            self.gold.add(day)

    def medal(self, day: date) -> Medal:
        earned = ((Medal.GOLD, self.gold), (Medal.SILVER, self.silver), (Medal.BRONZE, self.won))
        return next((medal for medal, days in earned if day in days), Medal.NONE)

    def puzzle_medal(self, day: date) -> Medal:
        return Medal(min(self.puzzles.get(day) or 0, Medal.GOLD))

    def streak(self, today: date) -> int:
        """Count the days in a row that were won on time. Today breaks none until it is over."""
        last = today if today in self.on_time else today - DAY
        days = 0
        while last - days * DAY in self.on_time:
            days += 1
        return days
