"""The statistics of the Expedition: a line for each region, with a mark for each level."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.modes.expedition.levels import MOST_STARS, last_level, levels_in, regions
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.layout import columns, cut_top, inset, rows
from tripeaks.ui.kit.widgets import Bars, Label, Readout, Widget, well
from tripeaks.ui.modes.door import Reset, StatisticsTab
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
    head, body = cut_top(area, layout.px(48), layout.gap)
    totals = {
        tr("Stars"): f"{expedition.total_stars} / {MOST_STARS * last_level()}",
        tr("Levels"): f"{len(expedition.stars)} / {last_level()}",
        tr("With three stars"): str(list(expedition.stars.values()).count(MOST_STARS)),
    }
    yield well(head)
    for cell, (title, value) in zip(columns(head, (10, 8, 11)), totals.items(), strict=True):
        yield Readout(cell, title, value, colour=style.GOLD)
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
