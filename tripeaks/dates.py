"""Dates as the player's language writes them. The catalogue holds names and order alike."""

from datetime import date

from tripeaks.words import tr, trc


def weekdays() -> list[str]:
    """Return the short names of the days of the week, from Monday."""
    # Translators: the days of the week, in two or three letters, parted by spaces.
    return tr("Mon Tue Wed Thu Fri Sat Sun").split()


def first_weekday() -> int:
    """Return the day in a calendar's first column: 0 for Monday, or 6 for Sunday."""
    # Translators: the calendar's first column: 0 for Monday, or 6 for Sunday.
    return int(trc("first weekday", "0"))


def short_month(day: date) -> str:
    # Translators: the months in short, as they stand in a date, parted by spaces.
    return tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]


def short_date(day: date) -> str:
    return tr("{day} {month}", day=day.day, month=short_month(day))


def long_date(day: date) -> str:
    return tr("{day} {month} {year}", day=day.day, month=short_month(day), year=day.year)


def month_title(day: date) -> str:
    # Translators: the months in full, as they stand over a calendar, parted by spaces.
    names = tr(
        "January February March April May June July August September October November December"
    )
    return tr("{month} {year}", month=names.split()[day.month - 1], year=day.year)
