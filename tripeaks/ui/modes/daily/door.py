"""Today's tile."""

from tripeaks.dates import short_date
from tripeaks.modes.daily.climbs import DailyClimb
from tripeaks.modes.daily.mode import Daily
from tripeaks.player.round import Round
from tripeaks.rules.deals import Deal
from tripeaks.ui.modes.door import Description, RoundDoor
from tripeaks.words import N_, tr


class DailyDoor(RoundDoor):
    """Leads to the day's page."""

    mode_type, title, on_the_menu = Daily, N_("Today"), True
    motto = N_("New games every day")

    def standing(self) -> str:
        calendar, today = Daily(self.profile).calendar, self.profile.today()
        games = calendar.won, calendar.puzzles, calendar.climbs
        done = sum(today in days for days in games)
        return f"{done} / {len(games)}" if done else short_date(today)

    def open(self) -> None:
        from tripeaks.ui.modes.daily.day import DayPage

        self.game.stack.push(DayPage(self.game))

    def play(self, deal: Deal) -> None:
        from tripeaks.ui.modes.daily.day import DayPage

        self.game.stack.push(page := DayPage(self.game))
        page.play(deal)

    def resume(self, saved: Round | DailyClimb) -> None:
        from tripeaks.ui.modes.daily.day import DayPage

        if isinstance(saved, Round):
            super().resume(saved)
        else:
            self.game.stack.push(page := DayPage(self.game))
            page.resume_climb(saved)

    def describe(self, saved: Round | DailyClimb) -> Description:
        if isinstance(saved, Round):
            return super().describe(saved)
        assert saved.climb.day
        table = tr("Table {number}", number=saved.climb.passed + 1)
        return Description(tr("Daily climb"), [short_date(saved.climb.day), table], "ascent")
