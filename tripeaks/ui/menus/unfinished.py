"""Every game in progress, for when the menu's tiles cannot reach them all."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.dates import short_date
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.arcade.run import ArcadeRun
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.outing import Outing
from tripeaks.player.profile import Profile
from tripeaks.player.round import Round
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import cut_bottom
from tripeaks.ui.kit.sheets import Sheets
from tripeaks.ui.kit.tile import tile_of
from tripeaks.ui.kit.widgets import Control, Widget
from tripeaks.ui.table.names import cards_left
from tripeaks.words import N_, listed, tr


def games_in_progress(profile: Profile) -> list[Round | Outing | ArcadeRun]:
    games: list[Round | Outing | ArcadeRun] = [
        *Ascent(profile).outings,
        *profile.rounds_in_progress,
    ]
    return [game for game in (*games, *Arcade(profile).games()) if game.started]


def has_games_waiting(profile: Profile) -> bool:
    def sort_of(game: Round | Outing | ArcadeRun) -> object:
        if isinstance(game, Outing):
            return Outing, game.climb.day
        return game.deal.kind if isinstance(game, Round) else ArcadeRun

    games = games_in_progress(profile)
    return len(set(map(sort_of, games))) < len(games)


def round_title(round: Round) -> str:
    return tr(round.deal.kind.title, number=round.deal.level)


def described(game: Round | Outing | ArcadeRun) -> tuple[str, list[str], str]:
    """Return a game's title, what tells it from others of its kind, and its picture."""
    if isinstance(game, ArcadeRun):
        table, score = tr("Table {number}", number=game.table), tr("Score")
        return (
            tr("Arcade"),
            [table, tr("{title}: {effect}", title=score, effect=game.score)],
            "arcade",
        )
    if isinstance(game, Outing):
        climb = game.climb
        which = short_date(climb.day) if climb.day else tr("Seed {number}", number=climb.seed)
        title = tr("Daily climb") if climb.day else tr("Ascent")
        return title, [which, tr("Table {number}", number=climb.passed + 1)], "ascent"
    deal, face = game.deal, game.deal.kind.picture
    title = tr("Puzzle {number}", number=deal.puzzle) if deal.puzzle else round_title(game)
    which = short_date(deal.day) if deal.day else "" if deal.kind.fixed else deal.title
    return (
        title,
        [*filter(None, [which]), cards_left(game.position)],
        face,
    )


class Unfinished(Sheets[Game]):
    """A press resumes a game. The others stay as they are."""

    title, face, size, grids = N_("In progress"), "statistics", (540, 330, 540), ((2, 2), (1, 4))

    def __init__(self, game: Game, resume: Callable[[Round | Outing | ArcadeRun], object]) -> None:
        super().__init__(game)
        self.resume = resume

    def entries(self) -> range:
        return range(len(games_in_progress(self.game.profile)))

    def tile(self, cell: Rect, id: int) -> Control:
        game = games_in_progress(self.game.profile)[id]
        title, details, face = described(game)
        tile = tile_of(cell, Choice("", partial(self.resume, game), title), listed(details), face)
        tile.id = id
        return tile

    def fill(self, body: Rect) -> Iterator[Widget]:
        area, foot = cut_bottom(body, self.layout.px(30), self.layout.gap)
        yield from self.tiles(area if self.sheets[1:] else body)
        yield from self.turning(foot)
