"""A day's deal and its puzzle on the table."""

from tripeaks.dates import short_date
from tripeaks.modes.daily.mode import DAILY_DEAL, DAILY_PUZZLE, Daily
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.modes.puzzles.table import PuzzleTable
from tripeaks.ui.scenes.round.coached import CoachedTable
from tripeaks.words import N_, tr


class DailyTable(CoachedTable):
    """A classic round that shows its date, and leads back to the day's page beneath it."""

    kind = DAILY_DEAL
    short_onward_label = N_("Today")

    def heading(self) -> tuple[str, str]:
        assert self.round.deal.day
        return tr("Daily deal"), short_date(self.round.deal.day)

    def moving_on(self) -> Choice:
        return Choice("today", self.go_back, tr("Today"), "daily")

    def win_remark(self) -> str:
        return tr("Daily deal won. Day streak: {days}", days=Daily(self.game.profile).streak)


class DailyPuzzleTable(PuzzleTable):
    """A puzzle that leads back to the day's page beneath it."""

    kind = DAILY_PUZZLE

    def leaving(self) -> Choice:
        return super().leaving()._replace(label=tr("Today"))
