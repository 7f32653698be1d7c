"""The settings page. Each change is saved, and takes effect, at once."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.deals import Difficulty
from tripeaks.settings import FULL_VOLUME
from tripeaks.ui import art, theme
from tripeaks.ui.layout import columns, grid, rows
from tripeaks.ui.scenes.scene import Page
from tripeaks.ui.widgets import Button, Label, Picture, Toggle, Widget

TOGGLES = {
    "reduced_motion": "Reduced motion",
    "four_colours": "Four-colour suits",
    "left_handed": "Left-handed table",
    "hide_clock": "Hide the clock",
    "mark_fitting": "Mark the cards that fit",
    "select_then_place": "Select, then place",
    "swap_ab": "Swap A and B",
}


class SettingsPage(Page):
    title = "Settings"

    def change(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.save()

    def turn_volume(self, by: int) -> None:
        self.app.settings.muted = False
        self.change("volume", min(max(self.app.settings.volume + by, 0), FULL_VOLUME))
        self.app.audio.play("note-05")

    def fill(self, body: Rect) -> Iterator[Widget]:
        app, gap = self.app, self.app.layout.gap
        across = 1 if app.layout.tall else 2
        deals, sound, rest = rows(body, (1, 1, 8.9 / across), gap)
        yield from self.deals(deals)
        yield from self.sound(sound)
        *cells, last = grid(rest, across, 8 // across, gap)
        for cell, (name, title) in zip(cells, TOGGLES.items(), strict=True):
            on = getattr(app.settings, name)
            yield Toggle(cell, title, partial(self.change, name, not on), on=on)
        yield Toggle(last, "Full screen", app.toggle_fullscreen, on=app.window.fullscreen)

    def deals(self, row: Rect) -> Iterator[Widget]:
        label, *cells = columns(row, (44, 96, 46, 46, 42), self.app.layout.gap)
        yield Label(label, "Deals", colour=theme.MIST)
        for cell, difficulty in zip(cells, Difficulty, strict=True):
            chosen = difficulty is self.app.settings.difficulty
            choose = partial(self.change, "difficulty", difficulty)
            yield Button(cell, difficulty.title(), choose, "check" * chosen, primary=chosen)

    def sound(self, row: Rect) -> Iterator[Widget]:
        settings = self.app.settings
        label, less, meter, more, mute = columns(row, (54, 28, 70, 28, 94), self.app.layout.gap)
        yield Label(label, "Volume", colour=theme.MIST)
        yield Button(less, "Quieter", partial(self.turn_volume, -1), "minus", text="")
        for level, cell in enumerate(columns(meter, FULL_VOLUME), start=1):
            lit = level <= settings.volume and not settings.muted
            size = cell.w * 2 // 3, round(cell.h * (0.3 + 0.04 * level if lit else 0.14))
            yield Picture(cell, art.plate(size, cell.w // 4, theme.GOLD if lit else theme.HOVER))
        yield Button(more, "Louder", partial(self.turn_volume, 1), "plus", text="")
        yield Toggle(mute, "Mute", self.app.toggle_mute, on=settings.muted)
