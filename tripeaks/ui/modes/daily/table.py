"""The daily deal on the table."""

from tripeaks.dates import short_date
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.scenes.round.coached import Classic
from tripeaks.words import N_, tr


class DailyTable(Classic):
    """A classic round that shows its date, and leads back to the day's page beneath it."""

    move_on = N_("Today")

    def heading(self) -> tuple[str, str]:
        assert self.round.deal.day
        return tr("Daily deal"), short_date(self.round.deal.day)

    def moving_on(self) -> Choice:
        return Choice("today", self.go_back, tr("Today"), "daily")
