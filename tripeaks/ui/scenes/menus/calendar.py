"""The calendar of daily deals. Any day up to today can be played."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial

from pygame import Rect

from tripeaks.modes import daily
from tripeaks.modes.daily import DAY, FIRST_DAY, Calendar
from tripeaks.modes.medals import Medal
from tripeaks.rules.deals import Deal, Kind
from tripeaks.ui.engine.actions import DIRECTIONS, Action
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, focus, style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, columns, cut_top, grid, inset, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Control, Label, Look, Readout, Widget, well
from tripeaks.ui.scenes.classic.daily import DailyRound, short_date
from tripeaks.ui.scenes.classic.opening import offer_deal, play_deal
from tripeaks.ui.scenes.game import Game
from tripeaks.words import tr

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


@dataclass
class DayButton(Button):
    """A day's number, over its medal and its icon."""

    medal: Medal = Medal.NONE

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        signs = [art.icon(self.icon, look.px(11), self.ink(look))] if self.icon else []
        if self.medal:
            signs.insert(0, art.picture(f"awards/{self.medal.name.lower()}", (look.px(16),) * 2))
        number, foot = rows(centred(room, room.w, look.px(33)), (16, 16))
        Label(number if signs else room, self.label, colour=self.ink(look)).draw(canvas, look)
        for place, sign in enumerate(signs):
            canvas.centre(
                sign, (foot.centerx + (2 * place + 1 - len(signs)) * look.px(7), foot.centery)
            )


class CalendarPage(Page[Game]):
    """A month of days, and the run of days."""

    title, face = "Daily deal", "daily"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.turned_to: date | None = None  # until the page is turned, it follows the date

    @property
    def calendar(self) -> Calendar:
        return self.game.profile.calendar

    @property
    def month(self) -> date:
        """Never one to come, even if the date has been set back."""
        return min(self.turned_to or date.max, self.calendar.today()).replace(day=1)

    @property
    def unfinished(self) -> date | None:
        """The day whose round is in progress, unless the date has been set back past its start."""
        profile, round = self.game.profile, self.game.profile.seats[Kind.DAILY].round
        day = round.deal.day if round and round.under_way else None
        return (
            day
            if day and day <= self.calendar.today() and profile.saved(self.deal_of(day))
            else None
        )

    def deal_of(self, day: date) -> Deal:
        return Deal.daily(day, on_time=day == self.calendar.today())

    def turn(self, days: int) -> None:
        month = (self.month + days * DAY).replace(day=1)
        if FIRST_DAY <= month <= self.calendar.today():
            self.turned_to = month

    def play(self, deal: Deal) -> None:
        play_deal(self.game, deal, DailyRound)

    def choose(self, day: date) -> None:
        offer_deal(self.game, self.deal_of(day), self.play)

    def step(self, stops: list[Control], here: Control, action: Action) -> Hashable:
        """Sideways goes from day to day, past the ends of the weeks, and then to the button."""
        if action in (Action.LEFT, Action.RIGHT):
            ring = [stop for stop in stops if stop.id not in ("earlier", "later", "back")]
            if here in ring:
                return focus.in_turn(ring, here, DIRECTIONS[action][0], self.wraps).id
        return super().step(stops, here, action)

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, gap = self.game.layout, self.game.layout.gap
        month, side = rows(body, (9, 5), gap) if layout.tall else columns(body, (5, 2), gap)
        yield from self.summary(side)
        head, days = cut_top(month, layout.px(28), layout.px(2))
        earlier, name, later = columns(head, (1, 5, 1), gap)
        back, on = partial(self.turn, -1), partial(self.turn, 31)
        yield Button(
            earlier,
            "earlier",
            back,
            icon="back",
            action=Action.JUMP_BACK,
            name=tr("Previous month"),
        )
        yield Label(name, f"{self.month:%B %Y}", style.LARGE)
        yield Button(
            later, "later", on, icon="forward", action=Action.JUMP_ON, name=tr("Next month")
        )
        yield from self.days(days)

    def summary(self, area: Rect) -> Iterator[Widget]:
        layout, calendar = self.game.layout, self.calendar
        facts, play = rows(area, (5, 2 if layout.tall else 1), layout.gap)
        day = self.unfinished or calendar.today()
        label = f"Resume {short_date(day)}" if self.unfinished else "Play today"
        yield Button(play, "play", partial(self.choose, day), label, "play", primary=True)
        yield well(facts)
        figures, note = rows(inset(facts, layout.gap), (5, 4))
        run, won = columns(figures, 2) if layout.tall else rows(figures, 2)
        yield Readout(run, "Run of days", str(calendar.run_of_days()), style.TITLE, style.GOLD)
        yield Readout(won, "Days won", str(len(calendar.won)), style.TITLE)
        if daily.today():
            words = "A flag marks a win on the day. A later one mends no run."
        else:
            words = "The clock is wrong, so this is the last day seen."
        yield Label(note, words, style.SMALL, style.MIST)

    def days(self, area: Rect) -> Iterator[Widget]:
        layout, today = self.game.layout, self.calendar.today()
        head, weeks = cut_top(area, layout.px(20))
        for cell, name in zip(columns(head, 7, layout.px(4)), WEEKDAYS, strict=True):
            yield Label(cell, name, style.SMALL, style.MIST)
        first = self.month - self.month.weekday() * DAY
        count = ((self.month + 31 * DAY).replace(day=1) - first).days
        for number, cell in enumerate(grid(weeks, 7, -(-count // 7), layout.px(4))):
            day = first + number * DAY
            if day.month == self.month.month:
                signs = {"pause": day == self.unfinished, "flag": day in self.calendar.on_time}
                signs["play"] = day == today
                yield DayButton(
                    cell,
                    day,
                    partial(self.choose, day),
                    str(day.day),
                    next((sign for sign, due in signs.items() if due), ""),
                    self.calendar.medal(day),
                    enabled=day <= today,
                )
