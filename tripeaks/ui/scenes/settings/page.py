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
    """Tabs of settings, and under them what the one in hand does."""

    title, face, size, tabs = N_("Settings"), "settings", (500, 370, 560), TABS
    sheet = 0

    @property
    def sheets(self) -> list[list[list[str]]]:
        """The names on each line. The deals and a level have a line to themselves."""
        game, layout, lines = self.game, self.layout, list[list[str]]()
        pointless = dict.fromkeys(("fullscreen", "music_behind"), not game.window.framed)
        pointless["large_interface"] = not layout.roomy
        names = (name for name in ON_TAB[self.tab].split() if not pointless.get(name))
        for wide, group in groupby(names, lambda name: name in ("deals", *LEVELS)):
            run, across = list(group), 1 if wide or layout.tall else 2
            lines += [run[n : n + across] for n in range(0, len(run), across)]
        down = LINES * (1 + layout.tall)
        return [lines[n : n + down] for n in range(0, len(lines), down)]

    def turn(self) -> None:
        self.sheet += 1

    def corner(self, rect: Rect) -> Iterator[Widget]:
        if len(self.sheets) > 1:
            yield Button(rect, "more", self.turn, tr("More"), "forward")

    def fill_tab(self, body: Rect) -> Iterator[Widget]:
        layout, sheets, widgets = self.layout, self.sheets, list[Widget]()
        area, foot = cut_bottom(body, layout.px(32 if layout.tall else 24), layout.px(2))
        places = rows(area, LINES * (1 + layout.tall), layout.px(3))
        for names, line in zip(sheets[self.sheet % len(sheets)], places, strict=False):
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
        if option := {**OPTIONS, **LEVELS, **PAGES, **{str(n): it for n, it in DEALS.items()}}.get(
            name
        ):
            yield Label(foot, tr(option.about), 14, style.MIST)

    def option(self, name: str, cell: Rect) -> Button:
        game = self.game
        if name in PAGES:
            label, icon = tr(PAGES[name].label), ICONS.get(name, "forward")
            return Button(cell, name, lambda: game.stack.push(OPENS[name](game)), label, icon)
        option, value = OPTIONS[name], game.setting(name)
        label = tr(option.label)
        if values := list(option.steps):
            after = values[(values.index(value) + 1) % len(values) if value in values else 0]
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
        tall = self.layout.tall
        label, *cells = columns(line, (0 if tall else 4, 6, 4, 4, 4), self.layout.px(3))
        if not tall:
            yield Label(label, tr("Deals"), colour=style.MIST)
        for cell, (difficulty, option) in zip(cells, DEALS.items(), strict=True):
            chosen, name = difficulty is self.game.settings.difficulty, tr(option.label)
            state = tr(N_("{name}: on") if chosen else N_("{name}: off"), name=name)
            choose = partial(self.game.choose, difficulty=difficulty)
            yield Button(
                cell, difficulty, choose, name, "check" * chosen, primary=chosen, name=state
            )

    def set_level(self, name: str, level: int) -> None:
        """Asking for more ends a mute. Asking for less must not."""
        settings = self.game.device
        muted = settings.muted and level <= getattr(settings, name)
        self.game.choose(**{name: level, "muted": muted})
        if name == "volume":
            self.game.audio.play("note-05")

    def level(self, name: str, line: Rect) -> Iterator[Widget]:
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
