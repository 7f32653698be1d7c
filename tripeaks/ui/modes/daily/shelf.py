"""The shelf of monthly trophies, a year at a time."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY
from datetime import date
from functools import partial

from pygame import Rect

from tripeaks.dates import short_month
from tripeaks.modes.daily.mode import Daily
from tripeaks.modes.daily.trophies import Month, first_days
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.layout import columns, cut_bottom, cut_top, inset
from tripeaks.ui.kit.scene import hit
from tripeaks.ui.kit.sheets import Sheets
from tripeaks.ui.kit.widgets import Control, Label, Look, Widget, well
from tripeaks.words import N_, tr

WOOD, WOOD_EDGE = "#7a4a26", "#a86c3a"


class Stand(Control):
    """A month's place on the shelf: its trophy, on a length of board that bears its name."""

    _: KW_ONLY
    month: Month
    sound = "press"

    def draw(self, canvas: Canvas, look: Look) -> None:
        above, board = cut_bottom(self.rect, look.px(19))
        if look.focused or look.hovered:
            edge = style.FOCUS if look.focused else "none"
            glow = art.plate(
                above.size, look.px(style.CORNER), look.colour(style.RAISED), edge, look.px(2)
            )
            canvas.add(glow, above.topleft)
        trophy = art.picture(self.month.trophy.picture, (min(above.size) - look.px(4),) * 2)
        if self.enabled:
            canvas.add(trophy, trophy.get_rect(midbottom=above.midbottom).topleft)
        canvas.add(art.plate(board.size, look.px(2), WOOD, WOOD_EDGE, look.px(1)), board.topleft)
        Label(board, short_month(self.month.first_day), style.SMALL).draw(canvas, look)


class Shelf(Sheets[Game]):
    """A sheet of twelve months for each year. A press on one calls `show` with its first day."""

    title, face, grids = N_("Trophies"), "daily", ((6, 2), (3, 4))

    def __init__(self, game: Game, day: date, show: Callable[[date], object]) -> None:
        super().__init__(game)
        self.show = show
        self.turn_to(day.replace(day=1))

    def entries(self) -> list[date]:
        return first_days(self.game.profile.today().year)

    def tile(self, cell: Rect, id: date) -> Stand:
        month, has_come = (
            Month.of(Daily(self.game.profile).calendar, id),
            id <= self.game.profile.today(),
        )
        return Stand(
            cell, id, partial(self.show, id), month=month, enabled=has_come, name=month.words
        )

    def fill(self, body: Rect) -> Iterator[Widget]:
        px, gap = self.layout.px, self.layout.gap
        head, rest = cut_top(body, px(26), gap)
        area, foot = cut_bottom(rest, px(56 if self.layout.tall else 38), px(2))
        year, arrows = columns(head, (1, 1) if self.layout.tall else (2, 1), gap)
        first = self.entries()[self.sheet % len(self.sheets) * 12]
        yield Label(year if len(self.sheets) > 1 else head, str(first.year), style.LARGE)
        yield well(area)
        stands = [it for it in self.tiles(inset(area, gap)) if isinstance(it, Stand)]
        yield from stands
        yield from self.turning(arrows)
        focused = next((it for it in stands if it.id == self.focus), None)
        here = hit([it for it in stands if it.enabled], self.game.input.hover) or focused
        about = tr("Each month's daily deals, puzzles and climbs earn a trophy.")
        yield Label(foot, here.words if here else about, colour=style.GOLD, name=about)
