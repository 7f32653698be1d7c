"""One day's deal, puzzle and climb."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pygame import Rect

from tripeaks.dates import long_date
from tripeaks.modes.daily.calendar import Calendar
from tripeaks.modes.daily.climbs import DailyClimb
from tripeaks.modes.daily.mode import DAILY_PUZZLE, Daily, daily_deal, daily_puzzle_deal
from tripeaks.modes.daily.sharing import has_result, result_text
from tripeaks.player import days
from tripeaks.player.medals import MEDALS, Medal
from tripeaks.rules.deals import Deal
from tripeaks.ui.engine.keys import to_clipboard
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import columns, cut_bottom, filled_grid, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.tile import tile_of
from tripeaks.ui.kit.widgets import Label, Readout, Widget, well
from tripeaks.ui.modes.daily.calendar import CalendarPage
from tripeaks.ui.modes.daily.household import ROW, household_day, household_grid
from tripeaks.ui.modes.daily.shelf import Shelf
from tripeaks.ui.modes.daily.table import DailyPuzzleTable, DailyTable
from tripeaks.ui.scenes.round.opening import offer_deal, play_deal
from tripeaks.ui.table.names import cards_left
from tripeaks.words import tr


class DayPage(Page[Game]):
    """The page of one day's games.

    It shows today and follows the date, unless another day is picked or midnight passes during a
    game.
    """

    face = "daily"
    picked: date | None = None

    @property
    def calendar(self) -> Calendar:
        return Daily(self.game.profile).calendar

    @property
    def day(self) -> date:
        return min(self.picked or date.max, self.game.profile.today())

    def arrange(self) -> Iterator[Widget]:
        self.title = tr("Today") if self.day == self.game.profile.today() else long_date(self.day)
        return super().arrange()

    def update(self, seconds: float) -> None:
        if self.picked == self.game.profile.today():
            self.picked = None

    def pick(self, day: date) -> None:
        """Show a day, and close whatever lies over this page."""
        self.picked, self.focus = day, None
        self.game.stack.return_to(self)

    def open_calendar(self, day: date) -> None:
        self.game.stack.push(CalendarPage(self.game, day, self.pick))

    def open_shelf(self) -> None:
        self.game.stack.push(Shelf(self.game, self.day, self.open_calendar))

    def play(self, deal: Deal) -> None:
        assert deal.day
        self.pick(deal.day)
        play_deal(self.game, deal, DailyPuzzleTable if deal.kind == DAILY_PUZZLE else DailyTable)

    def resume_climb(self, outing: DailyClimb) -> None:
        from tripeaks.ui.modes.ascent.base_camp import go_climbing  # not needed at the start

        self.picked = outing.climb.day
        self.game.stack.return_to(self)
        go_climbing(self.game, Daily(self.game.profile).climbs, outing, self.climb)

    def climb(self) -> None:
        """Go to the day's climb, but ask first if that would end another day's."""
        game, day, climbs = self.game, self.day, Daily(self.game.profile).climbs
        other = climbs.in_the_way_of(day)

        def go() -> None:
            if other:
                climbs.end(other)
            self.resume_climb(climbs.open(day))

        if other:
            question = tr("Another day's climb is in progress, and this one would end it.")
            game.stack.push(Ask(game, tr("Give up the climb?"), question, tr("Give up"), go))
        else:
            go()

    def copy(self, day: date) -> None:
        """Put a day's result on the clipboard."""

        def put(words: str) -> None:
            copied = to_clipboard(words)
            self.game.notices.flash(tr("Copied") if copied else tr("There is no clipboard"))

        self.run_between_frames(result_text(self.calendar, day), put)

    def copying(self) -> Choice:
        """Return the button that copies the day's result, or yesterday's until today has one."""
        calendar, day, label = self.calendar, self.day, tr("Copy result")
        unplayed_today = day == self.game.profile.today() and not has_result(calendar, day)
        if unplayed_today and has_result(calendar, day - days.DAY):
            day, label = day - days.DAY, tr("Copy yesterday's result")
        return Choice("copy", partial(self.copy, day), label, enabled=has_result(calendar, day))

    def standing(self, deal: Deal, medal: int) -> str:
        """Say how the player stands on a deal: the cards left, the medal, or not played."""
        if (round := self.game.dealer.saved(deal)) and round.started:
            return cards_left(round.position)
        return tr(MEDALS[Medal(medal)]) if medal else tr("Not played")

    def tile_contents(self) -> Iterator[tuple[Choice, str, str]]:
        """Yield the choice, the standing and the picture for each of the day's three tiles."""
        game, day, calendar = self.game, self.day, self.calendar
        deal = daily_deal(day, on_time=day == game.profile.today())
        puzzle = daily_puzzle_deal(day)
        offer = partial(offer_deal, game, play=self.play)
        yield (
            Choice("play", partial(offer, deal), tr("Daily deal")),
            self.standing(deal, calendar.medal(day)),
            "classic",
        )
        standing = self.standing(puzzle, calendar.puzzle_medal(day))
        yield Choice("puzzle", partial(offer, puzzle), tr("Daily puzzle")), standing, "puzzles"
        climbs = Daily(game.profile).climbs
        if (outing := climbs.outing(day)) and outing.started and climbs.is_first_try(outing):
            standing = tr("Table {number}", number=outing.climb.passed + 1)
        elif day in calendar.climbs:
            standing = tr("{count} of 12 tables", count=calendar.climbs.get(day))
        else:
            standing = tr("First try counts")
        yield Choice("climb", self.climb, tr("Daily climb")), standing, "ascent"

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, gap, calendar = self.layout, self.layout.gap, self.calendar
        rest, foot = cut_bottom(body, layout.px(70 if layout.tall else 32), gap)
        tiles, facts = cut_bottom(rest, layout.px(42 if layout.shared else 52), gap)
        if layout.shared:
            tiles, house = cut_bottom(tiles, layout.px(ROW * household_grid(self.game)[1]), gap)
            yield from household_day(self.game, house, self.day)
        for cell, content in zip(
            (rows if layout.tall else columns)(tiles, 3, gap), self.tile_contents(), strict=True
        ):
            yield tile_of(cell, *content)
        yield well(facts)
        streak = str(calendar.streak(self.game.profile.today()))
        if days.local_date():
            run, won = columns(facts, 2)
            yield Readout(run, tr("Day streak"), streak, style.TITLE, style.GOLD)
            yield Readout(won, tr("Days won"), str(len(calendar.won)), style.TITLE)
        else:
            run, words = columns(facts, (1, 2))
            yield Readout(run, tr("Day streak"), streak, colour=style.GOLD)
            yield Label(
                words, tr("The device's date is wrong, so the game uses the last one that it knew.")
            )
        choices = [
            Choice("calendar", partial(self.open_calendar, self.day), tr("Calendar"), "daily"),
            Choice("trophies", self.open_shelf, tr("Trophies"), "trophy"),
        ]
        if self.game.window.framed:  # a handheld has no clipboard
            choices.append(self.copying())
        cells = filled_grid(foot, 2 if layout.tall else len(choices), len(choices), gap)
        for cell, choice in zip(cells, choices, strict=True):
            yield choice.at(cell)
