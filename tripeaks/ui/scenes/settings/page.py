"""The settings page. Each change is saved, and takes effect, at once."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from pygame import Rect

from tripeaks.player.device import FULL_VOLUME
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button, Row, Slider, Toggle
from tripeaks.ui.kit.layout import columns, cut_bottom, rows
from tripeaks.ui.kit.scene import Scene, enabled, hit
from tripeaks.ui.kit.tabs import TabbedPage
from tripeaks.ui.kit.widgets import Label, Widget
from tripeaks.ui.scenes.players.page import PlayersPage
from tripeaks.ui.scenes.settings.bindings import BindingsPage
from tripeaks.ui.scenes.settings.languages import LanguagePage
from tripeaks.ui.scenes.settings.options import DEALS, LEVELS, ON_TAB, OPTIONS, PAGES, TABS
from tripeaks.ui.scenes.settings.scanning import ScanningPage
from tripeaks.ui.scenes.settings.themes import ThemesPage
from tripeaks.ui.scenes.settings.trial import change_controls
from tripeaks.words import N_, tr

LINES = 5  # to a sheet, or twice as many on a tall screen. The rest go on a further sheet.
ICONS = {"language": "globe", "players": "players"}
OPENS: dict[str, Callable[[Game], Scene[Game]]] = {
    "language": LanguagePage,
    "theme": ThemesPage,
    "bindings": BindingsPage,
    "players": PlayersPage,
}


class SettingsPage(TabbedPage[Game]):
    """Tabs of settings, over a line that explains the one under the pointer or the focus."""

    title, face, tabs = N_("Settings"), "settings", TABS
    sheet = 0

    @property
    def lines_per_sheet(self) -> int:
        return 2 * LINES if self.layout.tall else LINES

    @property
    def sheets(self) -> list[list[list[str]]]:
        """This tab's settings, by sheet and line. The deals and a volume each take a whole line."""
        layout = self.layout
        hidden: set[str] = set()
        if not self.game.window.framed:
            hidden |= {"fullscreen", "music_behind"}
        if not layout.roomy:
            hidden.add("large_interface")
        names = (name for name in ON_TAB[self.tab].split() if name not in hidden)
        lines: list[list[str]] = []
        for wide, group in groupby(names, lambda name: name in ("deals", *LEVELS)):
            run = list(group)
            across = 1 if wide or layout.tall else 2
            lines += [run[n : n + across] for n in range(0, len(run), across)]
        down = self.lines_per_sheet
        return [lines[n : n + down] for n in range(0, len(lines), down)]

    def turn(self) -> None:
        self.sheet += 1

    def corner(self, rect: Rect) -> Iterator[Widget]:
        if len(self.sheets) > 1:
            yield Button(rect, "more", self.turn, tr("More"), "forward")

    def fill_tab(self, body: Rect) -> Iterator[Widget]:
        layout, sheets = self.layout, self.sheets
        widgets: list[Widget] = []
        area, foot = cut_bottom(body, layout.px(32 if layout.tall else 24), layout.px(2))
        line_rects = rows(area, self.lines_per_sheet, layout.px(3))
        for names, line in zip(sheets[self.sheet % len(sheets)], line_rects, strict=False):
            if names[0] == "deals":
                widgets += self.deals(line)
            elif names[0] in LEVELS:
                widgets += self.level(names[0], line)
            else:
                widgets += map(
                    self.option, names, columns(line, 1 if layout.tall else 2, layout.gap)
                )
        yield from widgets
        here = hit(enabled(widgets), self.game.input.hover)
        name = str(here.id if here else self.focus).partition("-")[0]
        deals = {str(difficulty): option for difficulty, option in DEALS.items()}
        if option := (OPTIONS | LEVELS | PAGES | deals).get(name):
            yield Label(foot, tr(option.about), style.SMALL, style.MIST)

    def option(self, name: str, cell: Rect) -> Button:
        """Make the control for one setting: a switch, a row of steps, or a button to a page."""
        game = self.game
        if name in PAGES:
            label, icon = tr(PAGES[name].label), ICONS.get(name, "forward")
            return Button(cell, name, lambda: game.stack.push(OPENS[name](game)), label, icon)
        option, value = OPTIONS[name], game.setting(name)
        label = tr(option.label)
        if values := list(option.steps):
            index = values.index(value) + 1 if value in values else 0
            after = values[index % len(values)]
            words = tr("{title}: {effect}", title=label, effect=option.state(value))
            if name == "scan":
                return Row(cell, name, lambda: game.stack.push(ScanningPage(game)), words)
            return Row(cell, name, partial(game.choose, **{name: after}), words)
        press: Callable[[], None] = partial(game.choose, **{name: not value})
        if name in ("swap_ab", "speak"):
            press = partial(change_controls, game, **{name: not value})
        if name == "fullscreen":  # the window may be so by a flag, or by the desktop's doing
            value, press = game.window.fullscreen, game.toggle_fullscreen
        return Toggle(cell, name, press, label, on=value)

    def deals(self, line: Rect) -> Iterator[Widget]:
        """Yield the row of buttons that choose the difficulty of new deals."""
        tall = self.layout.tall
        label, *cells = columns(line, (0 if tall else 4, 6, 4, 4, 4), self.layout.px(3))
        if not tall:
            yield Label(label, tr("Deals"), colour=style.MIST)
        for cell, (difficulty, option) in zip(cells, DEALS.items(), strict=True):
            chosen, name = difficulty is self.game.settings.difficulty, tr(option.label)
            state = tr(N_("{name}: on") if chosen else N_("{name}: off"), name=name)
            choose = partial(self.game.choose, difficulty=difficulty)
            icon = "check" if chosen else ""
            yield Button(cell, difficulty, choose, name, icon, primary=chosen, name=state)

    def set_level(self, name: str, level: int) -> None:
        """Set a volume. Raising it ends a mute, and lowering it does not."""
        settings = self.game.device
        muted = settings.muted and level <= getattr(settings, name)
        self.game.choose(**{name: level, "muted": muted})
        if name == "volume":
            self.game.audio.play("note-05")

    def level(self, name: str, line: Rect) -> Iterator[Widget]:
        """Yield a volume's slider, between buttons that lower and raise it."""
        settings, title = self.game.device, tr(LEVELS[name].label)
        label, less, bars, more = columns(line, (60, 28, 86, 28), self.layout.gap)
        level = getattr(settings, name), FULL_VOLUME, partial(self.set_level, name)
        slider = Slider(
            bars, name, lambda: None, *level, not settings.muted, focusable=False, name=title
        )
        down = tr("Lower. {setting}", setting=slider.words)
        up = tr("Raise. {setting}", setting=slider.words)
        yield Label(label, title, colour=style.MIST, name="")
        yield Button(less, f"{name}-less", partial(slider.turn, -1), icon="minus", name=down)
        yield slider
        yield Button(more, f"{name}-more", partial(slider.turn, 1), icon="plus", name=up)
