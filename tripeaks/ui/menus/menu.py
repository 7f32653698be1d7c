"""The main menu."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.dates import short_date
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.arcade.run import ArcadeRun
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.daily.mode import DAILY_DEAL, DAILY_PUZZLE, Daily
from tripeaks.modes.expedition.levels import LOCKED_LEVEL, OPEN_LEVEL, ahead
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.modes.free.mode import FREE_DEAL
from tripeaks.modes.puzzles.mode import Puzzles
from tripeaks.modes.puzzles.puzzle import PUZZLE, puzzles
from tripeaks.player.round import Round
from tripeaks.rules.deals import CLASSIC_DEAL, Deal, Kind
from tripeaks.rules.shape import shape_names
from tripeaks.ui.engine.actions import Action, Device
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button, Choice
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, grid, rows
from tripeaks.ui.kit.logo import logo
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.tile import Tile, tile_of
from tripeaks.ui.kit.widgets import Caption, Control, Picture, Widget
from tripeaks.ui.menus.demo import Demo
from tripeaks.ui.menus.more import More
from tripeaks.ui.menus.statistics import Statistics
from tripeaks.ui.menus.unfinished import (
    Unfinished,
    games_in_progress,
    has_games_waiting,
    round_title,
)
from tripeaks.ui.modes.arcade.page import ArcadePage
from tripeaks.ui.modes.ascent.base_camp import BaseCamp
from tripeaks.ui.modes.classic.table import ClassicTable
from tripeaks.ui.modes.daily.day import DayPage
from tripeaks.ui.modes.expedition.map import Map
from tripeaks.ui.modes.free.gallery import Gallery
from tripeaks.ui.modes.puzzles.page import PuzzlesPage
from tripeaks.ui.scenes.help import Help, keys_for_speech
from tripeaks.ui.scenes.keypad import DEAL_NUMBER, KeypadPage
from tripeaks.ui.scenes.pause import offer_to_quit
from tripeaks.ui.scenes.players.page import players_row
from tripeaks.ui.scenes.round.opening import play_deal
from tripeaks.ui.scenes.settings.page import SettingsPage
from tripeaks.ui.table.names import cards_left
from tripeaks.words import tr, trn

SLIP_SECONDS = 2
# The page that each kind of round is opened from, and comes back to.
DOORS: dict[Kind, type[DayPage | Map | Gallery | PuzzlesPage]] = {
    DAILY_DEAL: DayPage,
    DAILY_PUZZLE: DayPage,
    PUZZLE: PuzzlesPage,
    OPEN_LEVEL: Map,
    LOCKED_LEVEL: Map,
    FREE_DEAL: Gallery,
}


class Menu(Scene[Game]):
    """The bottom of the stack, from which every mode and page opens."""

    chooses_player = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.demo = Demo(game)
        self.back_for = math.inf  # seconds since another screen last lay on it

    def enter(self) -> None:
        self.demo.view.deal(self.demo.view.position)

    def fit(self) -> None:
        self.demo.view.fit()

    def update(self, seconds: float) -> None:
        self.demo.update()
        self.back_for += seconds

    def let_go(self) -> None:
        super().let_go()
        self.back_for = 0

    def quit(self) -> None:
        """Quit lies where a table has Menu, so a click soon after that one may be a second."""
        pointing = self.game.input.device in (Device.MOUSE, Device.TOUCH)
        offer_to_quit(self.game, may_be_a_slip=pointing and self.back_for < SLIP_SECONDS)

    def opening_words(self) -> list[str]:
        return [*super().opening_words(), keys_for_speech(self.game)]

    def play(self, deal: Deal) -> None:
        """Go to the table with any deal, by way of the page that its round comes back to."""
        game = self.game
        game.stack.home()
        if deal.kind in DOORS:
            game.stack.push(door := DOORS[deal.kind](game))
            door.play(deal)
        else:
            play_deal(game, deal, ClassicTable)

    def climb(self, outing: Outing | None = None) -> None:
        """A player's first climb starts at once, with nothing to read or choose."""
        self.game.stack.push(base := BaseCamp(self.game))
        if outing:
            base.play(outing)
        elif not Ascent(self.game.profile).climbs_begun:
            base.start()

    def resume(self, unfinished: Round | Outing | ArcadeRun) -> None:
        """Go to any game in progress, by way of the page that it comes back to."""
        game = self.game
        game.stack.home()
        if isinstance(unfinished, Round):
            game.profile.rounds.open(game.profile.ledger, unfinished)
            self.play(unfinished.deal)
        elif isinstance(unfinished, ArcadeRun):
            game.stack.push(scores := ArcadePage(game))
            scores.play(unfinished)
        elif unfinished.climb.day:
            game.stack.push(today := DayPage(game))
            today.resume_climb(unfinished)
        else:
            self.climb(unfinished)

    def play_classic(self) -> None:
        saved = self.game.profile.round_of(CLASSIC_DEAL)
        self.play(saved.deal if saved else Deal.random(self.game.settings.difficulty))

    def pick_deal(self, game: Game) -> KeypadPage:
        return KeypadPage(game, DEAL_NUMBER, lambda number: self.play(Deal.numbered(int(number))))

    def press(self, control: Control) -> None:
        super().press(control)
        if isinstance(control, Tile):
            self.focus = None  # on coming back from a round, it is on Continue

    def opening(self, page: Callable[[Game], Scene[Game]]) -> Callable[[], None]:
        return lambda: self.game.stack.push(page(self.game))

    def arrange(self) -> Iterator[Widget]:
        return self.demo.view.around(self.widgets())

    def widgets(self) -> Iterator[Widget]:
        game, layout, profile = self.game, self.game.layout, self.game.profile
        gap = layout.gap
        if not game.notices.to_read:  # it would lie across the logo
            yield Picture(layout.logo, logo(layout.logo), "TriPeaks")
        if game.input.device is Device.KEYBOARD and not game.notices.to_read:
            yield self.on_speech()
        modes, rest = cut_bottom(layout.menu, layout.px(66 if layout.tall else 27), gap)
        tiles, latest = list(self.tiles()), profile.round_to_continue
        across = 3 if layout.tall else len(tiles)
        cells = grid(modes, across, -(-len(tiles) // across), layout.px(4))
        if len(cells) > len(tiles):
            cells[:2] = [cells[0].union(cells[1])]
        for cell, (choice, standing) in zip(cells, tiles, strict=True):
            face = latest.deal.kind.picture if latest and choice.id == "continue" else choice.id
            yield tile_of(cell, choice, standing, face, first=cell is cells[0])
        if layout.tall:
            upper, lower = rows(rest, 2, gap)
            small = columns(upper, 2, gap) + columns(lower, (8, 7, 5), gap)
        else:
            small = columns(rest, (21, 19, 23, 17.5, 12), layout.px(4))
        pages = [
            ("number", self.opening(self.pick_deal), tr("Pick a deal")),
            ("statistics", self.opening(partial(Statistics, play=self.play)), tr("Statistics")),
            ("help", self.opening(Help), tr("How to play")),
            ("settings", self.opening(SettingsPage), tr("Settings")),
            ("quit", self.quit, tr("Quit")),
        ]
        for cell, (id, press, label) in zip(small, pages, strict=True):
            yield Button(cell, id, press, label, icon=id, size=style.SMALL)
        if layout.shared:
            yield from players_row(game)

    def on_speech(self) -> Caption:
        layout, bound = self.layout, partial(self.game.input.bound_to, pad_map={})
        corner = Rect(layout.logo.topleft, (layout.px(96), layout.px(38)))
        if corner.right > layout.logo.centerx - logo(layout.logo).width // 2:
            corner = centred(self.demo.view.layout.note, *corner.size)
        words = tr("{key}: speech", key=bound(Action.SPEECH))
        return Caption(corner, words, style.SMALL)

    def tiles(self) -> Iterator[tuple[Choice, str]]:
        """Each way to play, and where the player stands in it."""
        profile = self.game.profile
        if round := profile.round_to_continue:
            resume = partial(self.play, round.deal)
            yield Choice("continue", resume, tr("Continue")), round_title(round)

        if not round or round.deal.kind != CLASSIC_DEAL:
            classic = Choice("classic", self.play_classic, tr("Classic"))
            yield classic, self.to_go(CLASSIC_DEAL) or tr("New deal")
        outing, summits = Ascent(profile).outing(), Ascent(profile).summits
        height = trn("{n} summit", "{n} summits", summits) if summits else tr("New climb")
        if outing and outing.started:
            height = tr("Table {number}", number=outing.climb.passed + 1)
        yield Choice("ascent", self.climb, tr("Ascent")), height
        level = next(iter(ahead(Expedition(profile).stars)), None)
        journey = (
            tr("Level {number}", number=level)
            if level
            else trn("{n} star", "{n} stars", Expedition(profile).total_stars)
        )
        yield (
            Choice("expedition", self.opening(Map), tr("Expedition")),
            self.to_go(OPEN_LEVEL) or journey,
        )

        today = profile.today()
        days = (
            Daily(profile).calendar.won,
            Daily(profile).calendar.puzzles,
            Daily(profile).calendar.climbs,
        )
        done = sum(today in each for each in days)
        day = f"{done} / {len(days)}" if done else short_date(today)
        yield (
            Choice("daily", self.opening(DayPage), tr("Today")),
            self.to_go(DAILY_DEAL) or day,
        )
        more = Choice("more", self.opening(partial(More, ways=self.more_ways)), tr("More"))
        yield more, tr("In progress") if has_games_waiting(profile) else tr("Puzzles")

    def more_ways(self) -> Iterator[tuple[Choice, str]]:
        profile, shapes = self.game.profile, len(shape_names()) + len(self.game.own.shapes)
        if has_games_waiting(profile):
            games = trn("{n} game", "{n} games", len(games_in_progress(profile)))
            page = partial(Unfinished, resume=self.resume)
            yield Choice("unfinished", self.opening(page), tr("In progress")), games
        solved = f"{len(Puzzles(profile).medals)} / {len(puzzles())}"
        yield Choice("puzzles", self.opening(PuzzlesPage), tr("Puzzles")), solved
        free = self.to_go(FREE_DEAL) or trn("{n} shape", "{n} shapes", shapes)
        yield Choice("free", self.opening(Gallery), tr("Free play")), free
        scores = (arcade := Arcade(profile)).high_scores(arcade.board_for(None))
        best = tr("Best {score}", score=scores[0].score) if scores else tr("Timed")
        run = tr("Table {number}", number=arcade.run.table) if arcade.run else best
        yield Choice("arcade", self.opening(ArcadePage), tr("Arcade")), run

    def to_go(self, kind: Kind) -> str:
        round = self.game.profile.round_of(kind)
        return cards_left(round.position) if round else ""
