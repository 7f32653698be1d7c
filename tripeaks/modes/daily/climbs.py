"""The day's climb. It is a climb of the Ascent, whose first try goes into the calendar."""

from datetime import date

from tripeaks.merging.ledger import GameId, agreed_sitting
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.daily.calendar import Calendar, day_of_year
from tripeaks.modes.daily.trophies import announcing_a_trophy
from tripeaks.modes.mode import Mode
from tripeaks.words import N_

DAILY_TABLES = TABLES
DailyClimb = Outing


def first_try(day: date, false_starts: int = 0) -> GameId:
    """Return the id of the first try at a day's climb.

    It is the same on every device, so there is one. A try under a wrong date does not use it up.
    """
    sitting = agreed_sitting(f"first tries of {day.year}" + ", again" * false_starts)
    return f"{sitting}.{day_of_year(day)}"


class DailyClimbs(Ascent):
    """The Ascent, as Today uses it. Its climbs are saved with the Ascent's own."""

    def __init__(self, daily: Mode[Calendar]) -> None:
        super().__init__(daily.profile)
        self.daily = daily

    @property
    def calendar(self) -> Calendar:
        return self.daily.saved

    @property
    def has_games_waiting(self) -> bool:
        days = [outing.climb.day for outing in self.games() if outing.started]
        return len(set(days)) < len(days)

    def games(self) -> list[Outing]:
        return [outing for outing in self.outings if outing.climb.day]

    def open(self, day: date) -> Outing:
        """Return a day's climb in progress, or else start one."""
        if outing := self.outing(day):
            return outing
        self.calendar.note_start(day, self.profile.today())
        again = day in self.calendar.climbs
        return self.begin(Climb.daily(day), "" if again else self._id(day), practice=again)

    def in_the_way_of(self, day: date) -> Outing | None:
        """Return another day's climb that starting this one would end, first try for first try."""
        if self.outing(day):
            return None
        is_first = day not in self.calendar.climbs
        others = (outing for outing in self.games() if outing.started)
        return next((other for other in others if self.is_first_try(other) == is_first), None)

    def is_first_try(self, outing: Outing) -> bool:
        """Is it the go at a day's climb that counts? Another device may have ended that."""
        day = outing.climb.day
        return day is not None and outing.id == self._id(day) and not self.has_ended(outing)

    def occasion(self, outing: Outing) -> str:
        counts = self.is_first_try(outing) or (outing.climb.won and not outing.practice)
        return N_("Daily") if counts else N_("Practice")

    def note_progress(self, outing: Outing) -> None:
        super().note_progress(outing)
        if outing.climb.day and self.is_first_try(outing):
            with announcing_a_trophy(self.profile, self.calendar, outing.climb.day):
                self.calendar.climbs.raise_to(outing.climb.day, outing.climb.passed)
            self.daily.award()

    def forget(self, days: set[date]) -> None:
        """Drop these days' climbs, with no result."""
        self.saved.outings = self.saved.outings.without(lambda outing: outing.climb.day in days)

    def _id(self, day: date) -> GameId:
        return first_try(day, self.calendar.false_starts_on(day))
