"""A mode's figures as a tab of the statistics, over its medals and the time played."""

import math
from collections.abc import Iterator
from typing import Any

from pygame import Rect

from tripeaks.modes.mode import Mode
from tripeaks.player.medals import MEDALS
from tripeaks.player.records import clock_text
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.layout import Layout, centred, columns, cut_bottom, grid, inset, rows
from tripeaks.ui.kit.widgets import Label, Panel, Picture, Readout, Widget
from tripeaks.words import tr

FIGURE_HEIGHT = 58  # of a row. A mode with few figures has its picture over them.


def show_figures(layout: Layout, mode: Mode[Any], body: Rect) -> Iterator[Widget]:
    """Yield a mode's tab."""
    figures, medals, gap = mode.figures(), mode.medals_won(), layout.gap
    area, foot = cut_bottom(body, layout.px(92 if layout.tall and medals is not None else 44), gap)
    across = 2 if layout.tall or len(figures) == 4 else 3
    down = max(1, math.ceil(len(figures) / across))
    if area.h > layout.px(FIGURE_HEIGHT * (down + 1)):
        band, area = cut_bottom(area, layout.px(FIGURE_HEIGHT * down), gap)
        yield Picture(band, art.cover(f"pages/{mode.id}", band.size, layout.px(style.CORNER)))
    for cell, (title, value) in zip(grid(area, across, down, gap), figures.items(), strict=False):
        yield Panel(cell, style.WELL)
        yield Readout(cell, title, value, colour=style.GOLD)
    if medals is not None:
        shelf, foot = rows(foot, 2, gap) if layout.tall else columns(foot, (2, 1), gap)
        yield Panel(shelf, style.WELL)
        for cell, medal in zip(
            columns(inset(shelf, gap), len(MEDALS)), reversed(MEDALS), strict=True
        ):
            picture, count = columns(centred(cell, layout.px(88), cell.h), (3, 5), layout.px(2))
            words = tr("{title}: {effect}", title=tr(MEDALS[medal]), effect=medals[medal])
            yield Picture(
                picture, art.picture(f"awards/{medal.name.lower()}", (min(picture.size),) * 2)
            )
            yield Label(count, str(medals[medal]), style.LARGE, align="left", name=words)
    yield Panel(foot, style.WELL)
    yield time_played(foot, mode)


def time_played(rect: Rect, mode: Mode[Any]) -> Readout:
    return Readout(rect, tr("Time played"), clock_text(mode.seconds_played), colour=style.GOLD)
