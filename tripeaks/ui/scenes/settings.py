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

SWITCHES = {  # a field of Settings: its label, and what it does
    "reduced_motion": ("Reduced motion", "Cards move at once, with no sparks."),
    "four_colours": ("Four-colour suits", "Clubs are green and diamonds are blue."),
    "left_handed": ("Left-handed table", "The stock lies to the left of the waste."),
    "hide_clock": ("Hide the clock", "The time is still kept, for your records."),
    "mark_fitting": ("Mark the cards that fit", "Puts a tick under each, except in Arcade."),
    "select_then_place": ("Select, then place", "Choose a card, then the waste, to play it."),
    "swap_ab": ("Swap A and B", "And X and Y, for a pad labelled the other way."),
    "fullscreen": ("Full screen", "Fills the screen, now and at the next start."),
}
DEALS = {
    Difficulty.WINNABLE: ("Winnable", "Every new deal can be won."),
    Difficulty.EASY: ("Easy", "Classic deals that almost any play wins."),
    Difficulty.HARD: ("Hard", "Classic deals that only careful play wins."),
    Difficulty.ANY: ("Any", "A true shuffle. About one in thirty has no win."),
}
SOUND = {
    **dict.fromkeys(("quieter", "volume", "louder"), "How loud the game's sounds are."),
    "muted": "Silences the game, and keeps its volume.",
}
ABOUT = {id: about for id, (_, about) in (*SWITCHES.items(), *DEALS.items())} | SOUND
LINES, TALL_LINES = 6, 10  # on a sheet. Any more go on a further one.

Line = Callable[[Rect], Iterator[Widget]]


class SettingsPage(Page[Game]):
    """Lines of settings, and under them what the one in hand does."""

    title = "Settings"
    sheet = 0

    @property
    def sheets(self) -> list[list[Line]]:
        tall, names = self.game.layout.tall, list(SWITCHES)
        across, down = (1, TALL_LINES) if tall else (2, LINES)
        lines: list[Line] = [self.deals, self.sound]
        lines += [
            partial(self.switches, names[n : n + across]) for n in range(0, len(names), across)
        ]
        return [lines[n : n + down] for n in range(0, len(lines), down)]

    def turn(self) -> None:
        self.sheet += 1

    def corner(self, rect: Rect) -> Iterator[Widget]:
        if len(self.sheets) > 1:
            yield Button(rect, "more", self.turn, "More", "forward", action=Action.JUMP_ON)

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, sheets = self.game.layout, self.sheets
        area, foot = cut_bottom(body, layout.px(34 if layout.tall else 20), layout.px(4))
        cells = rows(area, TALL_LINES if layout.tall else LINES, layout.gap)
        lines = zip(sheets[self.sheet % len(sheets)], cells, strict=False)
        yield from (widgets := [widget for line, cell in lines for widget in line(cell)])
        controls = enabled(widgets)
        if control := hit(controls, self.game.input.hover) or self.focused(controls):
            yield Label(foot, ABOUT[str(control.id)], colour=style.MIST)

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
        yield Label(label, "Deals", colour=style.MIST)
        for cell, (difficulty, (name, _)) in zip(cells, DEALS.items(), strict=True):
            chosen = difficulty is self.game.settings.difficulty
            choose = partial(self.game.choose, difficulty=difficulty)
            yield Button(cell, difficulty, choose, name, "check" * chosen, primary=chosen)

    def set_volume(self, volume: int) -> None:
        self.game.choose(volume=volume, muted=False)
        self.game.audio.play("note-05")

    def sound(self, line: Rect) -> Iterator[Widget]:
        settings = self.game.settings
        label, less, bars, more, mute = columns(line, (54, 28, 70, 28, 94), self.game.layout.gap)
        level = settings.volume, FULL_VOLUME, self.set_volume, not settings.muted
        slider = Slider(bars, "volume", lambda: None, *level, focusable=False)
        yield Label(label, "Volume", colour=style.MIST)
        yield Button(less, "quieter", partial(slider.turn, -1), icon="minus")
        yield slider
        yield Button(more, "louder", partial(slider.turn, 1), icon="plus")
        yield Toggle(mute, "muted", self.game.toggle_mute, "Mute", on=settings.muted)
