"""Every game in progress, for when the menu's tiles cannot reach them all."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.modes.listed import modes_of
from tripeaks.player.resuming import Resumable
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import cut_bottom
from tripeaks.ui.kit.sheets import Sheets
from tripeaks.ui.kit.tile import tile_of
from tripeaks.ui.kit.widgets import Control, Widget
from tripeaks.ui.menus.entering import games_in_progress, resume
from tripeaks.ui.modes.door import Door
from tripeaks.words import N_, listed


def played_games(game: Game) -> list[tuple[Door, Resumable]]:
    """Return the games in progress that have been played, and not only looked at."""
    return [(door, saved) for door, saved in games_in_progress(game) if saved.started]


def has_games_waiting(game: Game) -> bool:
    """Has any mode a game in progress that its own tile does not lead to?"""
    return any(mode.has_games_waiting for mode in modes_of(game.profile))


class Unfinished(Sheets[Game]):
    """A tile for each game in progress. A press resumes one, and the others stay as they are."""

    title, face, grids = N_("In progress"), "statistics", ((2, 2), (1, 4))

    def entries(self) -> range:
        return range(len(played_games(self.game)))

    def tile(self, cell: Rect, id: int) -> Control:
        door, saved = played_games(self.game)[id]
        title, details, picture = door.describe(saved)
        choice = Choice("", partial(resume, self.game, saved), title)
        tile = tile_of(cell, choice, listed(details), picture)
        tile.id = id
        return tile

    def fill(self, body: Rect) -> Iterator[Widget]:
        area, foot = cut_bottom(body, self.layout.px(30), self.layout.gap)
        yield from self.tiles(area if len(self.sheets) > 1 else body)
        yield from self.turning(foot)
