"""Today as a mode. It builds on Classic for the day's deal, and on Puzzles for its puzzle."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.commands import Flag, Report
from tripeaks.modes.daily.calendar import Calendar
from tripeaks.modes.daily.climbs import DailyClimbs
from tripeaks.modes.daily.trophies import announcing_a_trophy, months_until
from tripeaks.modes.mode import Opening
from tripeaks.modes.puzzles.mode import Puzzles
from tripeaks.modes.puzzles.puzzle import WEEKDAY_GRADES, puzzle_medal, puzzle_of
from tripeaks.modes.rounds import RoundMode
from tripeaks.player.badges import Feats
from tripeaks.player.medals import Medal
from tripeaks.player.records import Figures, rounded
from tripeaks.player.resuming import Resumable
from tripeaks.player.round import Round
from tripeaks.rules.deals import Deal, Difficulty, Kind, graded
from tripeaks.words import N_, tr

DAILY_DEAL = Kind(
    "daily", N_("Daily deal"), "daily", named_by="day", tallied=True, medals="classic"
)
DAILY_PUZZLE = Kind("daily-puzzle", N_("Daily puzzle"), "puzzles", named_by="day", fixed=True)
STRIDE = 7919  # a prime, so that the days visit every winnable deal before one comes again
SUNDAY = 6


def daily_deal(day: date, *, on_time: bool) -> Deal:
    winnable = graded(Difficulty.WINNABLE)
    deal = Deal.numbered(winnable[day.toordinal() * STRIDE % len(winnable)])
    return replace(deal, day=day, on_time=on_time, kind=DAILY_DEAL)


def daily_puzzle_deal(day: date) -> Deal:
    return replace(puzzle_of(day).deal, day=day, kind=DAILY_PUZZLE)


class Daily(RoundMode[Calendar]):
    """Each day's deal, puzzle and climb, and the calendar of how they went."""

    id, section, kinds = "daily", Calendar, (DAILY_DEAL, DAILY_PUZZLE)
    unseen_fields = ("starts",)
    flag = Flag("daily", "play today's daily deal")

    @property
    def calendar(self) -> Calendar:
        return self.saved

    @property
    def climbs(self) -> DailyClimbs:
        return DailyClimbs(self)

    @property
    def streak(self) -> int:
        return self.calendar.streak(self.profile.today())

    def todays_deal(self) -> Deal:
        return daily_deal(self.profile.today(), on_time=True)

    def opening(self, args: Namespace) -> Opening:
        return self.todays_deal() if args.daily else None

    def games(self) -> Sequence[Resumable]:
        return [*self.climbs.games(), *self.rounds]

    @property
    def has_games_waiting(self) -> bool:
        return super().has_games_waiting or self.climbs.has_games_waiting

    # Rounds.

    def _rules_for(self, deal: Deal) -> Classic | Puzzles:
        """Return the mode whose records, feats and hints a day's deal or puzzle shares."""
        return Classic(self.profile) if deal.kind == DAILY_DEAL else Puzzles(self.profile)

    def resumes(self, round: Round, deal: Deal) -> bool:
        late = deal.on_time and round.started and not round.deal.on_time  # so it is not today's
        return super().resumes(round, deal) and not late

    def had_help_with(self, deal: Deal) -> bool:
        return self._rules_for(deal).had_help_with(deal)

    def note_deal(self, deal: Deal) -> None:
        assert deal.day
        self.calendar.note_start(deal.day, self.profile.today())

    def note_first_move(self, round: Round) -> None:
        if round.deal.kind == DAILY_DEAL:
            round.deal = replace(round.deal, on_time=round.deal.day == self.profile.today())

    def feats_of(self, round: Round) -> Feats:
        return self._rules_for(round.deal).feats_of(round)

    def set_records(self, round: Round) -> Figures:
        return self._rules_for(round.deal).set_records(round)

    def count_result(self, round: Round) -> None:
        deal, end, calendar = round.deal, round.position, self.calendar
        assert deal.day
        self._rules_for(deal).count_result(round)
        if not round.won or calendar.is_too_early_for(deal.day, self.profile.today()):
            return
        with announcing_a_trophy(self.profile, calendar, deal.day):
            if deal.kind == DAILY_PUZZLE:
                calendar.puzzles.raise_to(deal.day, puzzle_medal(round))
            else:
                calendar.mark(deal.day, on_time=deal.on_time)
        if deal.kind == DAILY_DEAL and round.unaided:
            calendar.keep(deal.day, end)

    def note_medal(self, deal: Deal, medal: Medal) -> None:
        if deal.day and deal.day in self.calendar.unaided:  # it may have been a wrong date's
            self.calendar.award(deal.day, medal)

    # A wrong date.

    def check_the_date(self) -> bool:
        """Clear the days that were played under a wrong date, to be played when they come."""
        false_starts = self.calendar.new_false_starts(self.profile.today())
        if not false_starts:
            return False
        days = {start.day for start in false_starts}
        self.profile.modes[self.id] = self.calendar.without(false_starts)
        self.climbs.forget(days)
        for seat in self.profile.rounds.seats:
            for round in seat.rounds:
                if round.deal.day in days:
                    round.deal = replace(round.deal, on_time=False)
        return True

    # Feats and statistics.

    def feats(self) -> Feats:
        calendar = self.calendar
        solved = dict(calendar.puzzles.items())
        unhinted = (day for day, medal in solved.items() if medal > Medal.BRONZE)
        gold = (day for day, medal in solved.items() if medal == Medal.GOLD)
        return {
            "gold-day": len(calendar.gold),
            "whole-day": any(day in calendar.climbs and day in calendar.unaided for day in solved),
            "sunday": any(day.weekday() == SUNDAY for day in unhinted),
            "gold-puzzle": max((WEEKDAY_GRADES[day.weekday()] for day in gold), default=0),
        }

    def figures(self) -> dict[str, str]:
        calendar = self.calendar
        tables = [passed for _, passed in calendar.climbs.items()]
        trophies = [it for it in months_until(calendar, self.profile.today()) if it.trophy]
        return {
            tr("Days won"): str(len(calendar.won)),
            tr("Day streak"): str(self.streak),
            tr("Best streak"): str(calendar.on_time.longest_run),
            tr("Puzzles"): str(len(list(calendar.puzzles.items()))),
            tr("Climbs"): str(len(tables)),
            tr("Average tables"): rounded(sum(tables) / len(tables) if tables else None, 1),
            tr("Trophies"): str(len(trophies)),
        }

    def medals_won(self) -> Counter[Medal]:
        """Count the medals of the days' deals and puzzles together."""
        calendar = self.calendar
        won, silver, gold = len(calendar.won), len(calendar.silver), len(calendar.gold)
        deals = Counter({Medal.BRONZE: won - silver, Medal.SILVER: silver - gold, Medal.GOLD: gold})
        return deals + Counter(calendar.puzzle_medal(day) for day, _ in calendar.puzzles.items())

    def report(self) -> Report:
        return {"daily_won": len(self.calendar.won), "daily_run": self.streak}

    def statistics(self) -> Iterator[tuple[str, object]]:
        yield "Daily deals won", len(self.calendar.won)
        yield "Day streak", self.streak
