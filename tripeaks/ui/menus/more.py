"""The ways to play and the pages that would crowd the main menu."""

from collections.abc import Callable, Iterator

from pygame import Rect

from tripeaks.ui.game.game import Game
from tripeaks.ui.kit.buttons import Button, Choice
from tripeaks.ui.kit.layout import columns, cut_bottom, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.tile import tile_of
from tripeaks.ui.kit.widgets import Widget
from tripeaks.ui.menus.badges import BadgesPage
from tripeaks.ui.scenes.settings.themes import ThemesPage
from tripeaks.words import N_, tr


class More(Page[Game]):
    """A tile for each of the other ways to play, over Badges and Looks."""

    title, size = N_("More"), (480, 230, 520)

    def __init__(self, game: Game, ways: Callable[[], Iterator[tuple[Choice, str]]]) -> None:
        super().__init__(game)
        self.ways = ways

    def fill(self, body: Rect) -> Iterator[Widget]:
        ways, gap = list(self.ways()), self.layout.gap
        body, foot = cut_bottom(body, self.layout.px(32), gap)
        cells = (rows if self.layout.tall else columns)(body, len(ways), self.layout.gap)
        for cell, (choice, standing) in zip(cells, ways, strict=True):
            yield tile_of(cell, choice, standing, choice.id)
        badges, looks = columns(foot, 2, gap)
        push, game = self.game.stack.push, self.game
        yield Button(badges, "badges", lambda: push(BadgesPage(game)), tr("Badges"), "star")
        yield Button(looks, "theme", lambda: push(ThemesPage(game)), tr("Looks"), "eye")
