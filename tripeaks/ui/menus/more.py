"""The ways to play and the pages that would crowd the main menu."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from tripeaks.ui.game.game import Game
from tripeaks.ui.kit.buttons import Button, Choice
from tripeaks.ui.kit.layout import columns, cut_bottom, filled_grid
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.tile import tile_of
from tripeaks.ui.kit.widgets import Widget
from tripeaks.ui.menus.badges import BadgesPage
from tripeaks.ui.menus.unfinished import Unfinished, has_games_waiting, played_games
from tripeaks.ui.modes.door import Door
from tripeaks.ui.modes.listed import doors_of
from tripeaks.ui.scenes.settings.themes import ThemesPage
from tripeaks.words import N_, tr, trn

MOST_IN_A_LINE = 4  # tiles. With more, their words would not fit on a handheld.


class TileContent(NamedTuple):
    """What a tile shows and does."""

    choice: Choice
    standing: str
    picture: str


def door_tile(door: Door) -> TileContent:
    """Return the tile that opens a mode."""
    id = door.mode_type.id
    return TileContent(Choice(id, door.open, tr(door.title)), door.standing(), id)


class More(Page[Game]):
    """The page with a tile for each of the other ways to play, and buttons for Badges and Looks."""

    title, face = N_("More"), "free"

    def tile_contents(self) -> Iterator[TileContent]:
        game = self.game
        if has_games_waiting(game):
            press = partial(game.stack.push, Unfinished(game))
            games = trn("{n} game", "{n} games", len(played_games(game)))
            yield TileContent(Choice("unfinished", press, tr("In progress")), games, "statistics")
        yield from (door_tile(door) for door in doors_of(game) if not door.on_the_menu)

    def arrange(self) -> Iterator[Widget]:
        self.tiles = list(self.tile_contents())
        return super().arrange()

    def fill(self, body: Rect) -> Iterator[Widget]:
        gap = self.layout.gap
        body, foot = cut_bottom(body, self.layout.px(32), gap)
        lines = math.ceil(len(self.tiles) / MOST_IN_A_LINE)
        across = lines if self.layout.tall else math.ceil(len(self.tiles) / lines)
        cells = filled_grid(body, across, len(self.tiles), gap)
        for cell, content in zip(cells, self.tiles, strict=True):
            yield tile_of(cell, *content)
        badges, looks = columns(foot, 2, gap)
        push, game = self.game.stack.push, self.game
        yield Button(badges, "badges", lambda: push(BadgesPage(game)), tr("Badges"), "star")
        yield Button(looks, "theme", lambda: push(ThemesPage(game)), tr("Looks"), "eye")
