"""The page for turning Scanning on or off, and choosing its pace."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_top, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Label, Widget
from tripeaks.ui.scenes.settings.options import OPTIONS
from tripeaks.ui.scenes.settings.trial import change_controls
from tripeaks.words import N_, tr

SCAN = OPTIONS["scan"]


class ScanningPage(Page[Game]):
    """The page of Scanning's paces.

    Each has its own button, since a player with one switch could not step past Off, or past a pace
    that is too quick.
    """

    title, face, dialog = SCAN.label, "settings", (200, 380)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.focus = game.setting("scan")

    def choose(self, pace: int) -> None:
        self.leave()
        change_controls(self.game, scan=pace)

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout = self.layout
        head, area = cut_top(body, layout.px(76), layout.gap)
        words = N_(
            "The focus moves by itself, so that one button plays the whole game. "
            "Choose how long it stays on each control."
        )
        yield Label(head, tr(words), colour=style.MIST)
        cells = (rows if layout.tall else columns)(area, len(SCAN.steps), layout.gap)
        for cell, pace in zip(cells, SCAN.steps, strict=True):
            press, chosen = partial(self.choose, pace), pace == self.game.setting("scan")
            yield Button(cell, pace, press, SCAN.state(pace), primary=chosen)
