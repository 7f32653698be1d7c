"""The calendar: a month of days, each with what was done on it."""

import math
from collections.abc import Callable, Hashable, Iterator
from dataclasses import KW_ONLY
from datetime import date
from functools import partial

from pygame import Rect, Surface

from tripeaks.dates import first_weekday, long_date, month_title, weekdays
from tripeaks.modes.daily.calendar import Calendar
from tripeaks.modes.daily.climbs import DAILY_TABLES
from tripeaks.modes.daily.mode import Daily
from tripeaks.modes.daily.trophies import Month
from tripeaks.player.days import DAY, FIRST_DAY
from tripeaks.player.medals import MEDALS, Medal
from tripeaks.ui.engine.actions import DIRECTIONS, Action
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, focus, style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, cut_top, grid, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Control, Gauge, Label, Look, Widget
from tripeaks.ui.modes.daily.shelf import Shelf
from tripeaks.words import N_, listed, tr

METALS = {Medal.BRONZE: "#e09a5a", Medal.SILVER: "#d5dbea", Medal.GOLD: style.GOLD}


def day_marks(calendar: Calendar, day: date, side: int) -> list[Surface | None]:
    """Return the pictures for a day's deal, puzzle and climb, or None for each not earned."""
    medal, puzzle, climb = calendar.medal(day), calendar.puzzle_medal(day), calendar.climbs.get(day)
    peak = style.GOLD if climb == DAILY_TABLES else style.CREAM
    return [
        art.picture(f"awards/{medal.name.lower()}", (side, side)) if medal else None,
        art.icon("puzzle", side, METALS[puzzle]) if puzzle else None,
        None if climb is None else art.icon("peak", side, peak),
    ]


def day_words(calendar: Calendar, day: date) -> list[str]:
    """Say what was earned on a day: the same as `day_marks`, in words."""
    medal, puzzle, climb = calendar.medal(day), calendar.puzzle_medal(day), calendar.climbs.get(day)
    words = [tr("Deal {medal}", medal=tr(MEDALS[medal]))] if medal else []
    words += [tr("Puzzle {medal}", medal=tr(MEDALS[puzzle]))] if puzzle else []
    if climb is not None:
        words.append(tr("Climb {passed} of {tables}", passed=climb, tables=DAILY_TABLES))
    return words


class DayButton(Button):
    """A day of the calendar: its number, over the marks of what was earned."""

    _: KW_ONLY
    calendar: Calendar
    day: date
    is_today: bool

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        side = min(look.px(26), room.w // 3, max(room.h // 2, room.h - look.px(19)))
        top, foot = rows(centred(room, room.w, look.px(16) + side), (look.px(16), side))
        Label(top, self.label, colour=self.ink(look)).draw(canvas, look)
        if self.icon:
            canvas.centre(
                art.icon(self.icon, side * 3 // 4, self.ink(look)),
                (top.right - side // 3, top.centery),
            )
        if self.is_today:
            outline = art.plate(
                self.rect.size, look.px(style.CORNER), "none", style.GOLD, look.px(2)
            )
            canvas.add(outline, self.rect.topleft)
        marks = [mark for mark in day_marks(self.calendar, self.day, side) if mark]
        for number, mark in enumerate(marks):
            canvas.centre(
                mark, (foot.centerx + (number - (len(marks) - 1) / 2) * side, foot.centery)
            )


class TrophyButton(Button):
    """The month's trophy, and how far it is to the next. It leads to the shelf."""

    _: KW_ONLY
    month: Month

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        picture, words = columns(centred(room, look.px(92), room.h), (1, 3))
        side = min(picture.w, room.h - look.px(2))
        if trophy := self.month.trophy:
            canvas.centre(art.picture(trophy.picture, (side, side)), picture.center)
        else:
            canvas.centre(art.icon("trophy", side * 3 // 4, self.ink(look)), picture.center)
        figures, bar = cut_bottom(words.inflate(0, -look.px(4)), look.px(4))
        share = self.month.done / self.month.needed_for(self.month.next_trophy)
        Label(figures, self.label, style.SMALL, self.ink(look)).draw(canvas, look)
        Gauge(bar, share, track=style.WELL).draw(canvas, look)


class CalendarPage(Page[Game]):
    """A month of days, from which any day up to today can be picked."""

    title, face = N_("Calendar"), "daily"

    def __init__(self, game: Game, day: date, pick: Callable[[date], object]) -> None:
        super().__init__(game)
        self.turned_to = day
        self.focus = day
        self.pick = pick

    @property
    def calendar(self) -> Calendar:
        return Daily(self.game.profile).calendar

    @property
    def month(self) -> date:
        """The first day of the month on show.

        It is never in the future, even if the date has been set back.
        """
        return min(self.turned_to, self.game.profile.today()).replace(day=1)

    def turn(self, days: int) -> None:
        """Turn to the month that is `days` days from the first of this one, if it can be played."""
        month = (self.month + days * DAY).replace(day=1)
        if FIRST_DAY <= month <= self.game.profile.today():
            self.turned_to = month

    def open_shelf(self) -> None:
        self.game.stack.push(Shelf(self.game, self.month, self.show_month))

    def show_month(self, first_day: date) -> None:
        """Come back from the shelf, to a month that was picked there."""
        self.game.stack.return_to(self)
        self.turned_to = self.focus = first_day

    def step(self, stops: list[Control], here: Control, action: Action) -> Hashable:
        """Move the focus. Left and Right go from day to day, past the ends of the weeks."""
        if action in (Action.LEFT, Action.RIGHT) and isinstance(here.id, date):
            days = [stop for stop in stops if isinstance(stop.id, date)]
            return focus.in_turn(days, here, DIRECTIONS[action][0], self.wraps).id
        return super().step(stops, here, action)

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, px = self.layout, self.layout.px
        head, rest = cut_top(body, px(26))
        names, weeks = cut_top(rest, px(18))
        shares = (1, 3.6, 1, 2.4) if layout.tall else (1, 4, 1, 2)
        earlier, name, later, trophy = columns(head, shares, layout.gap)
        back, on = partial(self.turn, -1), partial(self.turn, 31)
        yield Button(
            earlier,
            "earlier",
            back,
            icon="back",
            action=Action.JUMP_BACK,
            name=tr("Previous month"),
        )
        yield Label(name, month_title(self.month), style.LARGE)
        yield Button(
            later, "later", on, icon="forward", action=Action.JUMP_ON, name=tr("Next month")
        )
        month = Month.of(self.calendar, self.month)
        label = f"{month.done} / {month.needed_for(month.next_trophy)}"
        yield TrophyButton(
            trophy, "trophies", self.open_shelf, label, month=month, name=month.words
        )
        first = self.month - (self.month.weekday() - first_weekday()) % 7 * DAY
        for number, cell in enumerate(columns(names, 7, px(3))):
            yield Label(
                cell, weekdays()[(first + number * DAY).weekday()], style.SMALL, style.MIST, name=""
            )
        count = ((self.month + 31 * DAY).replace(day=1) - first).days
        for number, cell in enumerate(grid(weeks, 7, math.ceil(count / 7), px(3))):
            if (day := first + number * DAY).month == self.month.month:
                yield self.button(cell, day)

    def button(self, cell: Rect, day: date) -> DayButton:
        calendar, rounds = self.calendar, self.game.profile.rounds_in_progress
        unfinished = any(round.started and round.deal.day == day for round in rounds)
        signs = {
            "pause": unfinished,
            "flag": day in calendar.on_time,
            "play": day == self.game.profile.today(),
        }
        icon = next((sign for sign, due in signs.items() if due), "")
        return DayButton(
            cell,
            day,
            partial(self.pick, day),
            str(day.day),
            icon,
            calendar=calendar,
            day=day,
            is_today=day == self.game.profile.today(),
            enabled=day <= self.game.profile.today(),
            name=listed([long_date(day), *day_words(calendar, day)]),
        )
