"""The ways to play and the pages that would crowd the main menu."""

import math
from collections.abc import Iterator

from pygame import Rect

from tripeaks.ui.game.game import Game
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import columns, cut_bottom, filled_grid, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Widget
from tripeaks.ui.menus.badges import BadgesPage
from tripeaks.ui.menus.tiles import tiles, way_in
from tripeaks.ui.menus.unfinished import Unfinished, played_games
from tripeaks.ui.modes.listed import doors_of
from tripeaks.ui.scenes.settings.themes import ThemesPage
from tripeaks.words import N_, tr


class More(Page[Game]):
    """The page with a tile for each of the other ways to play, and buttons for three more pages."""

    title, face = N_("More"), "free"

    def fill(self, body: Rect) -> Iterator[Widget]:
        game, gap, tall = self.game, self.layout.gap, self.layout.tall
        body, foot = cut_bottom(body, self.layout.px(108 if tall else 32), gap)
        ways = [way_in(door) for door in doors_of(game) if not door.on_the_menu]
        across = 2 if tall else math.ceil(len(ways) / 2)
        yield from tiles(game, filled_grid(body, across, len(ways), gap), ways)
        push, has_games = game.stack.push, bool(played_games(game))
        choices = [
            Choice("badges", lambda: push(BadgesPage(game)), tr("Badges"), "star"),
            Choice("theme", lambda: push(ThemesPage(game)), tr("Looks"), "eye"),
            Choice(
                "unfinished",
                lambda: push(Unfinished(game)),
                tr("In progress"),
                "pause",
                None,
                has_games,
            ),
        ]
        for cell, choice in zip((rows if tall else columns)(foot, 3, gap), choices, strict=True):
            yield choice.at(cell)
