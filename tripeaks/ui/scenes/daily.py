"""The calendar of daily deals. Any day up to today can be played."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pygame import Rect

from tripeaks import daily
from tripeaks.daily import DAY, FIRST_DAY
from tripeaks.deals import Deal
from tripeaks.ui import art, theme
from tripeaks.ui.actions import Action
from tripeaks.ui.app import App
from tripeaks.ui.canvas import Canvas
from tripeaks.ui.layout import centred, columns, cut_top, grid, inset, rows
from tripeaks.ui.scenes.classic import play_deal
from tripeaks.ui.scenes.scene import Page
from tripeaks.ui.widgets import Button, Label, Look, Readout, Widget, well

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


class DayButton(Button):
    """A day's number, over its icon."""

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        number, sign = rows(centred(room, room.w, look.px(29)), (17, 12))
        Label(number if self.icon else room, str(self.text), colour=self.ink).draw(canvas, look)
        if self.icon:
            canvas.centre(art.icon(self.icon, look.px(11), self.ink), sign.center)


class Daily(Page):
    title = "Daily deal"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.calendar = app.profile.calendar
        self.month = self.calendar.today().replace(day=1)

    def turn(self, days: int) -> None:
        month = (self.month + days * DAY).replace(day=1)
        if FIRST_DAY <= month <= self.calendar.today():
            self.month = month

    def play(self, day: date | None = None) -> None:
        today = self.calendar.today()
        play_deal(self.app, Deal.daily(day or today, on_time=day in (None, today)))

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, gap = self.app.layout, self.app.layout.gap
        month, side = rows(body, (9, 5), gap) if layout.tall else columns(body, (5, 2), gap)
        yield from self.summary(side)
        head, days = cut_top(month, layout.px(28), layout.px(2))
        earlier, name, later = columns(head, (1, 5, 1), gap)
        yield Button(
            earlier, "Earlier", partial(self.turn, -1), "back", text="", action=Action.JUMP_BACK
        )
        yield Label(name, f"{self.month:%B %Y}", theme.LARGE)
        yield Button(
            later, "Later", partial(self.turn, 31), "forward", text="", action=Action.JUMP_ON
        )
        yield from self.days(days)

    def summary(self, area: Rect) -> Iterator[Widget]:
        layout, calendar = self.app.layout, self.calendar
        facts, play = rows(area, (5, 2 if layout.tall else 1), layout.gap)
        yield Button(play, "Play today", self.play, "play", primary=True)
        yield well(facts)
        figures, note = rows(inset(facts, layout.gap), (5, 4))
        run, won = columns(figures, 2) if layout.tall else rows(figures, 2)
        yield Readout(run, "Run of days", str(calendar.run()), theme.TITLE, theme.GOLD)
        yield Readout(won, "Days won", str(len(calendar.won)), theme.TITLE)
        if daily.today():
            words = "A missed day can be played later, but mends no run."
        else:
            words = "The clock is wrong, so this is the last day seen."
        yield Label(note, words, theme.SMALL, theme.MIST)

    def days(self, area: Rect) -> Iterator[Widget]:
        layout, today = self.app.layout, self.calendar.today()
        head, weeks = cut_top(area, layout.px(20))
        for cell, name in zip(columns(head, 7, layout.px(4)), WEEKDAYS, strict=True):
            yield Label(cell, name, theme.SMALL, theme.MIST)
        first = self.month - self.month.weekday() * DAY
        count = ((self.month + 31 * DAY).replace(day=1) - first).days
        for number, cell in enumerate(grid(weeks, 7, -(-count // 7), layout.px(4))):
            day = first + number * DAY
            if day.month == self.month.month:
                won, on_time = day in self.calendar.won, day in self.calendar.on_time
                yield DayButton(
                    cell,
                    day,
                    partial(self.play, day),
                    "star" if on_time else "check" if won else "play" if day == today else "",
                    text=str(day.day),
                    primary=won,
                    enabled=day <= today,
                )
