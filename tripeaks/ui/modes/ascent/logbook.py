"""The logbook's page: the gear that has been found, and the best and latest climbs."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY
from functools import partial

from pygame import Rect, Surface

from tripeaks.modes.ascent.gear import MOST_GEAR, Gear, all_gear
from tripeaks.modes.ascent.logbook import BEST_CLIMBS, PastClimb
from tripeaks.modes.ascent.mode import Ascent, tables_passed
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.cabinet import cabinet
from tripeaks.ui.kit.layout import centred, columns, cut_top, grid, rows
from tripeaks.ui.kit.tabs import TabbedPage
from tripeaks.ui.kit.widgets import Label, Look, Widget
from tripeaks.ui.modes.ascent.pack import emblem, offered
from tripeaks.ui.modes.ascent.past_climb import PastClimbPage, gear_of, summary_of, title_of
from tripeaks.words import N_, short_score, tr

TABS = {"gear": N_("Gear"), "climbs": N_("Best climbs"), "latest": N_("Latest climbs")}


class ClimbRow(Button):
    """A past climb: its kit, how far it got, and the gear that it ended with."""

    _: KW_ONLY
    entry: PastClimb

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        entry, side = self.entry, min(room.h - look.px(4), room.w // 11)
        words, gear = columns(room, (room.w - MOST_GEAR * side, MOST_GEAR * side))
        title, figures = rows(centred(words, words.w, look.px(34)), 2)
        Label(title, title_of(entry), style.SMALL, align="left").draw(canvas, look)
        result = f"{tables_passed(entry.passed)}   {short_score(entry.total)}"
        Label(figures, result, style.SMALL, style.GOLD, "left").draw(canvas, look)
        for cell, piece in zip(columns(gear, MOST_GEAR), gear_of(entry), strict=False):
            canvas.centre(emblem(piece, side), cell.center)


class LogbookPage(TabbedPage[Game]):
    """Shows the gear and past climbs, and calls `climb` with the code of one to practise."""

    title, face = N_("Logbook"), "ascent"
    tabs = TABS

    def __init__(self, game: Game, climb: Callable[[str], object]) -> None:
        super().__init__(game)
        self.ascent, self.climb = Ascent(game.profile), climb

    def fill_tab(self, body: Rect) -> Iterator[Widget]:
        return self.gear(body) if self.tab == "gear" else self.climbs(body)

    def gear(self, body: Rect) -> Iterator[Widget]:
        book, pieces, things = self.ascent.saved, all_gear(), {}
        for name, piece in sorted(pieces.items(), key=lambda it: it[1].build or "~"):
            summits, words = self.ascent.summits_with(name), tr("Not yet found")
            if found := name in book.found:
                words = tr(
                    "{thing} Summits reached with it: {count}.",
                    thing=offered(piece),
                    count=summits,
                )
            things[name] = partial(specimen, piece if found else None, bool(summits)), words
        count = tr(
            "Found: {found} of {all}", found=len(book.found & pieces.keys()), all=len(pieces)
        )
        return cabinet(self, body, 9 if self.layout.tall else 15, things, count)

    def climbs(self, body: Rect) -> Iterator[Widget]:
        layout = self.layout
        head, area = cut_top(body, layout.px(22), layout.px(3))
        words = tr(
            "Climbs: {climbs}. Summits: {summits}.",
            climbs=self.ascent.climbs_begun,
            summits=self.ascent.summits,
        )
        yield Label(head, words, colour=style.GOLD)
        across = 1 if layout.tall else 2
        cells = grid(area, across, BEST_CLIMBS // across, layout.px(3))
        entries = self.ascent.saved.best if self.tab == "climbs" else self.ascent.saved.latest
        for number, (cell, entry) in enumerate(zip(cells, entries, strict=False)):
            press = partial(self.game.stack.push, PastClimbPage(self.game, entry, self.climb))
            yield ClimbRow(cell, f"climb-{number}", press, entry=entry, name=summary_of(entry))


@art.cached(96)
def specimen(piece: Gear | None, starred: bool, side: int) -> Surface:
    """Draw a piece, with a star if it has been to the summit, or a blank for one not found."""
    image = (emblem(piece, side) if piece else art.plate((side, side), side, style.NIGHT)).copy()
    if starred:
        art.stamp(image, art.picture("awards/star", (side // 2,) * 2), 0.75, 0.75)
    return image
