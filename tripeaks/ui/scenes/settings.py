"""The settings page. Each change is saved, and takes effect, at once."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from tripeaks.player.settings import FULL_VOLUME
from tripeaks.rules.deals import Difficulty
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button, Slider, Toggle
from tripeaks.ui.kit.layout import columns, cut_bottom, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.scene import enabled, hit
from tripeaks.ui.kit.widgets import Label, Widget
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.scenes.themes import ThemesPage
from tripeaks.words import N_, tr

SWITCHES = {  # a field of Settings: its label, and what it does
    "reduced_motion": (N_("Reduced motion"), N_("Cards move at once, with no sparks.")),
    "four_colours": (N_("Four-colour suits"), N_("Clubs are green and diamonds are blue.")),
    "left_handed": (N_("Left-handed table"), N_("The stock lies to the left of the waste.")),
    "hide_clock": (N_("Hide the clock"), N_("The time is still kept, for your records.")),
    "mark_fitting": (
        N_("Mark the cards that fit"),
        N_("Puts a tick under each, except in Arcade."),
    ),
    "select_then_place": (
        N_("Select, then place"),
        N_("Choose a card, then the waste, to play it."),
    ),
    "swap_ab": (N_("Swap A and B"), N_("And X and Y, for a pad labelled the other way.")),
    "music_behind": (
        N_("Background music"),
        N_("The music plays on while another window is in front."),
    ),
    "large_interface": (
        N_("Large interface"),
        N_("Keeps big buttons and figures in a big window."),
    ),
    "fullscreen": (N_("Full screen"), N_("Fills the screen, now and at the next start.")),
}
DEALS = {
    Difficulty.WINNABLE: (N_("Winnable"), N_("Every new deal can be won.")),
    Difficulty.EASY: (N_("Easy"), N_("Classic deals that almost any play wins.")),
    Difficulty.HARD: (N_("Hard"), N_("Classic deals that only careful play wins.")),
    Difficulty.ANY: (N_("Any"), N_("A true shuffle. About one in thirty has no win.")),
}
OTHERS = {
    **dict.fromkeys(
        ("volume", "volume-less", "volume-more"), N_("How loud the cards and chimes are.")
    ),
    **dict.fromkeys(
        ("music", "music-less", "music-more"), N_("How loud the music is. At none, it is off.")
    ),
    "muted": N_("Silences the game, and keeps its volumes."),
    "theme": N_("The picture, card back and music outside the Expedition."),
}
ABOUT = {id: about for id, (_, about) in (*SWITCHES.items(), *DEALS.items())} | OTHERS
LINE_HEIGHT = 33  # the least. Lines that find no room go on a further sheet.

Row = Callable[[Rect], Iterator[Widget]]


class SettingsPage(Page[Game]):
    """Lines of settings, and under them what the one in hand does."""

    title, face, size = N_("Settings"), "settings", (500, 390, 540)
    sheet = 0

    @property
    def sheets(self) -> list[list[Row]]:
        game, layout = self.game, self.game.layout
        pointless = dict.fromkeys(("fullscreen", "music_behind"), not game.window.framed)
        pointless["large_interface"] = not layout.roomy
        names = [name for name in SWITCHES if not pointless.get(name)]
        across = 1 if layout.tall else 2
        down = max(1, (layout.sheet(*self.size).h - layout.px(76)) // layout.px(LINE_HEIGHT))
        lines: list[Row] = [self.deals, self.sound, self.music_line]
        lines += [
            partial(self.switches, names[n : n + across]) for n in range(0, len(names), across)
        ]
        return [lines[n : n + down] for n in range(0, len(lines), down)]

    def turn(self) -> None:
        self.sheet += 1

    def corner(self, rect: Rect) -> Iterator[Widget]:
        if len(self.sheets) > 1:
            yield Button(rect, "more", self.turn, tr("More"), "forward", action=Action.JUMP_ON)

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, sheets = self.game.layout, self.sheets
        area, foot = cut_bottom(body, layout.px(34 if layout.tall else 20), layout.px(4))
        cells = rows(area, len(sheets[0]), layout.px(5))
        lines = zip(sheets[self.sheet % len(sheets)], cells, strict=False)
        yield from (widgets := [widget for line, cell in lines for widget in line(cell)])
        controls = enabled(widgets)
        if control := hit(controls, self.game.input.hover) or self.focused(controls):
            yield Label(foot, tr(ABOUT[str(control.id)]), colour=style.MIST)

    def switches(self, names: Sequence[str], line: Rect) -> Iterator[Widget]:
        game = self.game
        cells = columns(line, 1 if game.layout.tall else 2, game.layout.gap)
        for cell, name in zip(cells, names, strict=False):
            on = getattr(game.settings, name)
            press: Callable[[], None] = partial(game.choose, **{name: not on})
            if name == "fullscreen":  # the window may be so by a flag, or by the desktop's doing
                on, press = game.window.fullscreen, game.toggle_fullscreen
            yield Toggle(cell, name, press, SWITCHES[name][0], on=on)

    def deals(self, line: Rect) -> Iterator[Widget]:
        label, *cells = columns(line, (44, 96, 46, 46, 42), self.game.layout.gap)
        yield Label(label, tr("Deals"), colour=style.MIST)
        for cell, (difficulty, (name, _)) in zip(cells, DEALS.items(), strict=True):
            chosen = difficulty is self.game.settings.difficulty
            choose = partial(self.game.choose, difficulty=difficulty)
            yield Button(cell, difficulty, choose, name, "check" if chosen else "", primary=chosen)

    def set_level(self, name: str, level: int) -> None:
        """Asking for more ends a mute. Asking for less must not."""
        settings = self.game.settings
        self.game.choose(
            **{name: level, "muted": settings.muted and level <= getattr(settings, name)}
        )
        if name == "volume":
            self.game.audio.play("note-05")

    def level(self, name: str, title: str, area: Rect) -> Iterator[Widget]:
        settings = self.game.settings
        label, less, bars, more = columns(area, (54, 28, 66, 28), self.game.layout.gap)
        level = (
            getattr(settings, name),
            FULL_VOLUME,
            partial(self.set_level, name),
            not settings.muted,
        )
        slider = Slider(bars, name, lambda: None, *level, focusable=False, name=title)
        down, up = (
            tr(way, setting=slider.words)
            for way in (N_("Lower. {setting}"), N_("Raise. {setting}"))
        )
        yield Label(label, title, colour=style.MIST)
        yield Button(less, f"{name}-less", partial(slider.turn, -1), icon="minus", name=down)
        yield slider
        yield Button(more, f"{name}-more", partial(slider.turn, 1), icon="plus", name=up)

    def sound(self, line: Rect) -> Iterator[Widget]:
        level, mute = columns(line, (194, 98), self.game.layout.gap)
        yield from self.level("volume", tr("Volume"), level)
        yield Toggle(mute, "muted", self.game.toggle_mute, tr("Mute"), on=self.game.settings.muted)

    def music_line(self, line: Rect) -> Iterator[Widget]:
        level, theme = columns(line, (194, 98), self.game.layout.gap)
        yield from self.level("music", tr("Music"), level)
        yield Button(
            theme, "theme", lambda: self.game.stack.push(ThemesPage(self.game)), tr("Looks")
        )
