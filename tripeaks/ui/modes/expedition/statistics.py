"""The statistics of the Expedition: a line for each region, with a mark for each level."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.modes.expedition.levels import MOST_STARS, levels_in, regions
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.layout import columns, cut_top, grid, inset, rows
from tripeaks.ui.kit.widgets import Bars, Label, Readout, Widget, well
from tripeaks.ui.modes.door import Reset, StatisticsTab
from tripeaks.ui.modes.figures import time_played
from tripeaks.words import N_, tr


def stars_tab(game: Game) -> StatisticsTab:
    return StatisticsTab(
        "expedition",
        N_("Expedition"),
        partial(show_stars, game),
        Reset(
            N_("Start again?"),
            N_("This erases the Expedition's stars and its level in progress. Rewards stay."),
            Expedition(game.profile).reset,
        ),
    )


def show_stars(game: Game, area: Rect) -> Iterator[Widget]:
    expedition, layout = Expedition(game.profile), game.layout
    head, body = cut_top(area, layout.px(88 if layout.tall else 44), layout.gap)
    *cells, last = grid(head, *((2, 2) if layout.tall else (4, 1)))
    yield well(head)
    for cell, (title, value) in zip(cells, expedition.figures().items(), strict=True):
        yield Readout(cell, title, value, colour=style.GOLD)
    yield time_played(last, expedition)
    yield well(body)
    for line, region in zip(rows(inset(body, layout.gap), len(regions())), regions(), strict=True):
        stars = [expedition.stars.get(level) for level in levels_in(region)]
        name, bars, count = columns(line, (10, 12, 6) if layout.tall else (6, 12, 4), layout.gap)
        earned, most = sum(filter(None, stars)), MOST_STARS * len(stars)
        words = tr(
            "{region}: {earned} of {most} stars", region=tr(region.title), earned=earned, most=most
        )
        yield Label(name, tr(region.title), align="left", name=words)
        heights = [((held or 0) / MOST_STARS, held is not None) for held in stars]
        yield Bars(bars.inflate(0, -layout.gap), heights, len(stars), "")
        yield Label(count, f"{earned} / {most}", colour=style.MIST, align="right", name="")
