"""The calendar of daily deals won."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from tripeaks.modes.medals import Medal
from tripeaks.rules.cards import Card
from tripeaks.rules.position import Position

FIRST_DAY = date(2026, 1, 1)
DAY = timedelta(days=1)
RESULTS = 7


def today() -> date | None:
    """The local date, or None if the clock has been reset, as a handheld's is by a flat battery."""
    now = date.today()
    return now if now >= FIRST_DAY else None


@dataclass
class Days:
    """A set of dates, as a bit mask for each year so that the save stays small."""

    years: dict[int, int] = field(default_factory=dict)

    @staticmethod
    def _bit(day: date) -> int:
        return 1 << (day - date(day.year, 1, 1)).days

    def add(self, day: date) -> None:
        self.years[day.year] = self.years.get(day.year, 0) | self._bit(day)

    def __contains__(self, day: date) -> bool:
        return bool(self.years.get(day.year, 0) & self._bit(day))

    def __len__(self) -> int:
        return sum(mask.bit_count() for mask in self.years.values())


class Unjudged(NamedTuple):
    """A win whose medal waits for the solver. It is saved, so that quitting does not lose it."""

    day: date
    moves: int
    score: int


class Result(NamedTuple):
    """A day's best win, as much of it as can be told without giving a card away."""

    score: int
    chains: tuple[int, ...]


@dataclass
class Calendar:
    """Which days' deals have been won, and what day it is."""

    won: Days = field(default_factory=Days)
    on_time: Days = field(default_factory=Days)  # won in a round that was started on the day
    silver: Days = field(default_factory=Days)  # or better. Any win is bronze.
    gold: Days = field(default_factory=Days)
    unjudged: set[Unjudged] = field(default_factory=set)
    results: dict[date, Result] = field(default_factory=dict)  # of the latest days that were won
    puzzles: dict[date, int] = field(default_factory=dict)  # the medal of each that is solved
    climbs: dict[date, int] = field(default_factory=dict)  # the tables passed in the first try
    last_seen: date = FIRST_DAY  # stands in for today while the clock is wrong

    def today(self) -> date:
        return today() or self.last_seen

    def mark(self, day: date, *, on_time: bool) -> None:
        self.won.add(day)
        if on_time:
            self.on_time.add(day)

    def keep(self, day: date, end: Position) -> None:

        runs = groupby(end.line, lambda move: isinstance(move, Card))
        result = Result(end.score, tuple(len(list(run)) for cards, run in runs if cards))
        self.results[day] = max(result, self.results.get(day, result))
        self.results = dict(sorted(self.results.items())[-RESULTS:])

    def award(self, day: date, medal: Medal) -> None:
        for days, least in ((self.silver, Medal.SILVER), (self.gold, Medal.GOLD)):
            if medal >= least:
                days.add(day)

    def medal(self, day: date) -> Medal:
        earned = ((Medal.GOLD, self.gold), (Medal.SILVER, self.silver), (Medal.BRONZE, self.won))
        return next((medal for medal, days in earned if day in days), Medal.NONE)

    def run_of_days(self) -> int:
        """Days in a row won on time. Today does not break the run until it is over."""
        last = self.today() if self.today() in self.on_time else self.today() - DAY
        days = 0
        while last - days * DAY in self.on_time:
            days += 1
        return days
