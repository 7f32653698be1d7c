"""The statistics of the Expedition: a line for each region, with a mark for each level."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Rect

from tripeaks.modes.expedition import LAST_LEVEL, REGION_LEVELS, REGIONS, levels_in
from tripeaks.player.profile import Profile
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.layout import Layout, columns, cut_top, inset, rows
from tripeaks.ui.kit.widgets import Label, Look, Readout, Widget, well


@dataclass
class Heights(Widget):
    """A bar for each level, as high as its stars."""

    stars: list[int | None]

    def draw(self, canvas: Canvas, look: Look) -> None:
        for cell, stars in zip(columns(self.rect, len(self.stars)), self.stars, strict=True):
            size = cell.w * 3 // 4, max(look.px(3), cell.h * (stars or 0) // 3)
            fill = look.colour(style.HOVER) if stars is None else style.GOLD
            image = art.plate(size, look.px(2), fill)
            canvas.add(image, image.get_rect(midbottom=cell.midbottom).topleft)


def journey(profile: Profile, layout: Layout, area: Rect) -> Iterator[Widget]:
    head, body = cut_top(area, layout.px(48), layout.gap)
    totals = {
        "Stars": f"{profile.total_stars} / {3 * LAST_LEVEL}",
        "Levels": f"{len(profile.stars)} / {LAST_LEVEL}",
        "Free play wins": str(sum(stats.won for stats in profile.shapes.values())),
    }
    yield well(head)
    for cell, (title, value) in zip(columns(head, (10, 8, 11)), totals.items(), strict=True):
        yield Readout(cell, title, value, colour=style.GOLD)
    yield well(body)
    for line, region in zip(rows(inset(body, layout.gap), len(REGIONS)), REGIONS, strict=True):
        stars = [profile.stars.get(level) for level in levels_in(region)]
        name, bars, count = columns(line, (10, 12, 6) if layout.tall else (6, 12, 4), layout.gap)
        yield Label(name, region.title, align="left")
        yield Heights(bars.inflate(0, -layout.gap), stars)
        earned = sum(filter(None, stars))
        yield Label(count, f"{earned} / {3 * REGION_LEVELS}", colour=style.MIST, align="right")
