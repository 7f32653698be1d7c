"""The ways to play that would crowd the main menu."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import columns, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Widget
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.scenes.tile import tile_of
from tripeaks.words import N_


class More(Page[Game]):
    """It gives way to the page that is chosen, so that Back leads straight to the menu."""

    title, size = N_("More ways to play"), (480, 190, 460)

    def __init__(self, game: Game, ways: Callable[[], Iterator[tuple[Choice, str]]]) -> None:
        super().__init__(game)
        self.ways = ways

    def open(self, choice: Choice) -> None:
        self.leave()
        choice.press()

    def fill(self, body: Rect) -> Iterator[Widget]:
        ways = list(self.ways())
        cells = (rows if self.layout.tall else columns)(body, len(ways), self.layout.gap)
        for cell, (choice, standing) in zip(cells, ways, strict=True):
            yield tile_of(
                cell, choice._replace(press=partial(self.open, choice)), standing, choice.id
            )
