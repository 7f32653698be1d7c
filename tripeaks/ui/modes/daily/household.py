"""How each player in the house has done on a day, side by side."""

import math
from collections.abc import Iterator
from datetime import date

from pygame import Rect, Surface

from tripeaks.modes.daily.mode import Daily
from tripeaks.player.profile import Profile
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style, text
from tripeaks.ui.kit.layout import columns, grid, rows
from tripeaks.ui.kit.widgets import Look, Panel, Widget
from tripeaks.ui.modes.daily.calendar import day_marks, day_words
from tripeaks.ui.scenes.players.portraits import NameLabel, portrait, portrait_of
from tripeaks.ui.table.names import cards_left
from tripeaks.words import listed, tr

MOST_SHOWN = 8
ROW = 42  # units high


class PlayersDay(Widget):
    """A player's picture and name, over what they have earned that day or else how they stand."""

    profile: Profile
    day: date

    @property
    def score(self) -> int | None:
        """Their best win of the day's deal. Only the last few days' are kept."""
        result = Daily(self.profile).calendar.results.get(self.day)
        return result.score if result else None

    @property
    def words(self) -> str:
        done = day_words(Daily(self.profile).calendar, self.day)
        if self.score is not None:
            done.insert(1, tr("Score {value} points", value=self.score))
        effect = listed(done) or standing(self.profile, self.day)
        return tr("{title}: {effect}", title=self.profile.player.name, effect=effect)

    def draw(self, canvas: Canvas, look: Look) -> None:
        player, gap = self.profile.player, look.px(3)
        head, foot = rows(self.rect, (5, 4))
        picture, name = columns(head, (head.h, head.w - head.h - gap), gap)
        canvas.centre(portrait(portrait_of(player), head.h), picture.center)
        NameLabel(name, player.name, style.SMALL, align="left").draw(canvas, look)
        if earned := list(self.earned(look, min(foot.h, look.px(15)))):
            x = foot.x
            for image in earned:
                canvas.add(image, (x, foot.centery - image.height // 2))
                x += image.width
        else:
            words = standing(self.profile, self.day)
            NameLabel(foot, words, style.SMALL, style.MIST, "left").draw(canvas, look)

    def earned(self, look: Look, side: int) -> Iterator[Surface]:
        """Yield pictures of the deal's medal and score, the puzzle's piece and the climb's peak."""
        calendar = Daily(self.profile).calendar
        figures = self.score, None, calendar.climbs.get(self.day)
        for mark, figure in zip(day_marks(calendar, self.day, side), figures, strict=True):
            if mark:
                yield mark
            if mark and figure is not None:
                yield text.line(f"{figure} ", look.px(style.SMALL), look.colour(style.CREAM))


def standing(profile: Profile, day: date) -> str:
    """Say how far a player who has won nothing yet has got with the day's deal or puzzle."""
    begun = (it for it in profile.rounds_in_progress if it.deal.day == day and it.started)
    if round := next(begun, None):
        return cards_left(round.position)
    return tr("Not played")


def shown_players(game: Game, day: date) -> list[Profile]:
    """Return the players to show.

    If they do not all fit, the one playing comes first, and then those who played that day.
    """

    def priority(profile: Profile) -> tuple[bool, bool]:
        return profile is game.profile, bool(day_words(Daily(profile).calendar, day))

    everyone = game.household.players
    chosen = sorted(everyone, key=priority, reverse=True)[:MOST_SHOWN]
    return [profile for profile in everyone if any(profile is it for it in chosen)]


def household_grid(game: Game) -> tuple[int, int]:
    """Return how many players stand side by side, and in how many rows."""
    count = min(len(game.household.players), MOST_SHOWN)
    most_across = 2 if game.layout.tall else 4
    down = math.ceil(count / most_across)
    return math.ceil(count / down), down


def household_day(game: Game, area: Rect, day: date) -> Iterator[Widget]:
    """Yield a panel for each player, with their results on a day."""
    px = game.layout.px
    cells = grid(area, *household_grid(game), px(3))
    for cell, profile in zip(cells, shown_players(game, day), strict=False):
        yield Panel(cell, style.WELL, style.GOLD if profile is game.profile else "none")
        yield PlayersDay(cell.inflate(-px(10), -px(6)), profile, day)
