"""The logbook's page: the gear that has been found, and the best climbs."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.modes.ascent.gear import Gear, all_gear
from tripeaks.modes.ascent.logbook import BEST_CLIMBS
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Row
from tripeaks.ui.kit.layout import centred, cut_bottom, cut_top, grid
from tripeaks.ui.kit.scene import hit
from tripeaks.ui.kit.tabs import TabbedPage
from tripeaks.ui.kit.widgets import Label, Widget
from tripeaks.ui.scenes.ascent.pack import Hook, described, emblem
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.table.view import Layer
from tripeaks.words import N_, tr

TABS = {"gear": N_("Gear"), "climbs": N_("Best climbs")}


class LogbookPage(TabbedPage[Game]):
    """`climb` is called with the seed of a climb that is picked."""

    title, face, size = N_("Logbook"), "ascent", (560, 380, 560)
    tabs = TABS

    def __init__(self, game: Game, climb: Callable[[int], object]) -> None:
        super().__init__(game)
        self.climb = climb

    def fill_tab(self, body: Rect) -> Iterator[Widget]:
        return self.gear(body) if self.tab == "gear" else self.climbs(body)

    def gear(self, body: Rect) -> Iterator[Widget]:
        layout, book, pieces = self.layout, self.game.profile.logbook, all_gear()
        area, foot = cut_bottom(body, layout.px(66 if layout.tall else 48), layout.px(3))
        across, shown = 7 if layout.tall else 11, []
        cells = grid(area, across, -(-len(pieces) // across))
        for cell, piece in zip(cells, pieces.values(), strict=False):
            place, summits = centred(cell, *(min(cell.size),) * 2), book.summits_with[piece.name]
            name = tr("Not yet found")
            if found := piece.name in book.found:
                name = tr("{thing} Summits: {count}.", thing=described(piece), count=summits)
            shown.append(hook := Hook(place, piece.name, lambda: None, piece, name=name))
            yield hook
            yield Layer(place, partial(self.draw_piece, place, piece if found else None, summits))
        focused = next((hook for hook in shown if hook.id == self.focus), None)
        here = hit([*shown], self.game.input.hover) or focused
        count = tr(
            "Found: {found} of {all}", found=len(book.found & pieces.keys()), all=len(pieces)
        )
        yield Label(foot, here.words if here else count, colour=style.GOLD)

    def draw_piece(self, place: Rect, piece: Gear | None, summits: int, canvas: Canvas) -> None:
        side = place.w - self.layout.px(4)
        canvas.centre(
            emblem(piece, side) if piece else art.plate((side, side), side, style.NIGHT),
            place.center,
        )
        if summits:
            canvas.centre(
                art.picture("awards/star", (side // 2,) * 2),
                place.move(side // 3, side // 3).center,
            )

    def climbs(self, body: Rect) -> Iterator[Widget]:
        layout, book = self.layout, self.game.profile.logbook
        head, area = cut_top(body, layout.px(22), layout.px(3))
        words = tr(
            "Climbs: {climbs}. Summits: {summits}.", climbs=book.climbs, summits=book.summits
        )
        yield Label(head, words, colour=style.GOLD)
        across = 1 if layout.tall else 2
        cells = grid(area, across, BEST_CLIMBS // across, layout.px(3))
        for number, (cell, entry) in enumerate(zip(cells, book.best, strict=False)):
            words = tr(
                "{passed} / 12 at grade {grade}, score {total}, seed {seed}", **entry._asdict()
            )
            yield Row(
                cell, f"best-{number}", partial(self.climb, entry.seed), words, size=style.SMALL
            )
