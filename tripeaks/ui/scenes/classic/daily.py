"""The daily deal on the table."""

from datetime import date

from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.scenes.classic.mode import Classic


def short_date(day: date) -> str:
    return f"{day.day} {day:%b}"


class DailyRound(Classic):
    """A classic round that shows its date, and leads back to the calendar beneath it."""

    move_on = "Days"

    def heading(self) -> tuple[str, str]:
        assert self.round.deal.day
        return "Daily deal", short_date(self.round.deal.day)

    def moving_on(self) -> Choice:
        return Choice("calendar", self.go_back, "Calendar", "daily")
