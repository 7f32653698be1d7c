"""The main menu, with the game playing itself behind it."""

from collections.abc import Callable, Iterator

from tripeaks import coach
from tripeaks.arcade import fresh_table
from tripeaks.deals import Deal
from tripeaks.ui import art, theme
from tripeaks.ui.app import App
from tripeaks.ui.layout import TableLayout, columns, cut_top, rows
from tripeaks.ui.rewards import show_rewards
from tripeaks.ui.scenes.classic import play_deal
from tripeaks.ui.scenes.daily import Daily
from tripeaks.ui.scenes.entry import DealEntry
from tripeaks.ui.scenes.help import Help
from tripeaks.ui.scenes.high_scores import HighScores
from tripeaks.ui.scenes.scene import Scene
from tripeaks.ui.scenes.settings import SettingsPage
from tripeaks.ui.scenes.statistics import Statistics
from tripeaks.ui.scenes.table_scene import TableScene
from tripeaks.ui.table import Table
from tripeaks.ui.widgets import Button, Picture, Widget

DEMO_PACE = 0.7  # seconds a move
DEMO_SECONDS = 60  # with no input for this long, the menu rests
LOGO_SHAPE = 560 / 134


class Menu(TableScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, Table(app, fresh_table(), app.layout.demo))
        self.next_move = app.clock.now + 2 * DEMO_PACE

    def play(self) -> None:
        saved = self.app.profile.round
        play_deal(self.app, saved.deal if saved else Deal.random(self.app.settings.difficulty))

    def open(self, page: Callable[[App], Scene]) -> Callable[[], None]:
        return lambda: self.app.push(page(self.app))

    def update(self, seconds: float) -> None:
        app, before = self.app, self.table.position
        resting = app.settings.reduced_motion or app.clock.now > app.last_input + DEMO_SECONDS
        if resting or app.clock.now < self.next_move:
            return
        if hint := coach.hint(before):
            self.table.show(before.play(hint.move))
            show_rewards(self.table.effects, self.table.layout, before, self.table.position)
        else:
            self.table.deal(fresh_table())
        self.next_move = app.clock.now + DEMO_PACE * (1 if self.table.position.chain else 1.6)
        app.refresh()

    def arrange(self) -> Iterator[Widget]:
        app, layout, gap = self.app, self.app.layout, self.app.layout.gap
        width = round(min(layout.logo.w, layout.logo.h * LOGO_SHAPE))
        if not app.notices.to_read:  # it would lie across the logo
            yield Picture(layout.logo, art.picture("logo", (width, round(width / LOGO_SHAPE))))
        modes, rest = rows(layout.menu, (6, 5), gap)
        if layout.tall:
            first, others = cut_top(modes, modes.h // 2, gap)
            large, (upper, lower) = [first, *columns(others, 2, gap)], rows(rest, 2, gap)
            small = columns(upper, 2, gap) + columns(lower, (8, 7, 5), gap)
        else:
            large = columns(modes, 3, gap)
            small = columns(rest, (21, 19, 23, 17.5, 12), layout.px(4))
        play = "Continue" if app.profile.round else "Play"
        yield Button(large[0], "Play", self.play, "play", text=play, primary=True, size=theme.LARGE)
        yield Button(large[1], "Arcade", self.open(HighScores), "arcade", size=theme.LARGE)
        yield Button(large[2], "Daily deal", self.open(Daily), "daily", size=theme.LARGE)
        pages = [
            ("Pick a deal", self.open(pick_deal), "number"),
            ("Statistics", self.open(Statistics), "statistics"),
            ("How to play", self.open(Help), "help"),
            ("Settings", self.open(SettingsPage), "settings"),
            ("Quit", app.quit, "quit"),
        ]
        for cell, (name, press, icon) in zip(small, pages, strict=True):
            yield Button(cell, name, press, icon, size=theme.SMALL)

    def table_layout(self) -> TableLayout:
        return self.app.layout.demo


def pick_deal(app: App) -> Scene:
    return DealEntry(app, lambda number: play_deal(app, Deal.numbered(int(number))))
