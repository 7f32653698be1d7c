"""How each player in the house has done on a day, side by side."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from pygame import Rect

from tripeaks.player.profile import Profile
from tripeaks.rules.naming import listed
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.layout import columns, grid, inset, rows
from tripeaks.ui.kit.widgets import Label, Look, Panel, Widget
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.scenes.players.portraits import NameLabel, portrait, portrait_of
from tripeaks.ui.scenes.today.calendar import day_marks, day_words
from tripeaks.words import tr

MOST_SHOWN = 8
ROW = 42  # units high


@dataclass
class PlayersDay(Widget):
    """A player's picture and name, over the marks for the day's deal, puzzle and climb."""

    profile: Profile
    day: date

    @property
    def words(self) -> str:
        done = listed(day_words(self.profile.calendar, self.day)) or tr("Not played")
        return tr("{title}: {effect}", title=self.profile.player.name, effect=done)

    def draw(self, canvas: Canvas, look: Look) -> None:
        player, calendar, rect = self.profile.player, self.profile.calendar, self.rect
        side = min(rect.h, look.px(30))
        picture, rest = columns(rect, (side, rect.w - side - look.px(4)), look.px(4))
        name, marks = rows(rest, 2)
        canvas.centre(portrait(portrait_of(player), side), picture.center)
        NameLabel(name, player.name, 14, align="left").draw(canvas, look)
        side = min(marks.h, look.px(16))
        for number, mark in enumerate(day_marks(calendar, self.day, side)):
            dot = art.plate((look.px(4),) * 2, side, look.colour(style.MIST))
            canvas.centre(mark or dot, (marks.x + side * (0.5 + 1.08 * number), marks.centery))
        if (passed := calendar.climbs.get(self.day)) is not None:
            figure = Rect(marks.x + side * 3.2, marks.y, look.px(20), marks.h)
            Label(figure, str(passed), style.SMALL, align="left").draw(canvas, look)


def shown_players(game: Game, day: date) -> list[Profile]:
    """Everyone, or in a very full house the one playing and then those who played that day."""

    def claim(profile: Profile) -> tuple[bool, bool]:
        return profile is game.profile, bool(day_words(profile.calendar, day))

    everyone = game.household.players
    chosen = sorted(everyone, key=claim, reverse=True)[:MOST_SHOWN]
    return [profile for profile in everyone if any(profile is it for it in chosen)]


def household_grid(game: Game) -> tuple[int, int]:
    """How many players stand across, and in how many rows."""
    count = min(len(game.household.players), MOST_SHOWN)
    down = -(-count // (2 if game.layout.tall else 4))
    return -(-count // down), down


def household_day(game: Game, area: Rect, day: date) -> Iterator[Widget]:
    px = game.layout.px
    cells = grid(area, *household_grid(game), px(3))
    for cell, profile in zip(cells, shown_players(game, day), strict=False):
        yield Panel(cell, style.WELL, style.GOLD if profile is game.profile else "none")
        yield PlayersDay(inset(cell, px(3)), profile, day)
