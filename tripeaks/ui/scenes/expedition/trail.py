"""The trail through a region, and the stops on it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from pygame import Rect

from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.tween import mix
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.widgets import Control, Look, Widget

# The twelve stops as shares of the map, climbing in three bends. A tall screen has four.
WIDE = [(0.0, 0.94), (0.21, 1.0), (0.42, 0.92), (0.63, 1.0), (0.84, 0.9), (0.93, 0.5)]
WIDE += [(0.72, 0.46), (0.51, 0.52), (0.3, 0.46), (0.13, 0.2), (0.38, 0.03), (0.64, 0.0)]
TALL = [(0.0, 1.0), (0.42, 0.98), (0.84, 0.92), (0.96, 0.74), (0.52, 0.68), (0.08, 0.62)]
TALL += [(0.04, 0.44), (0.48, 0.4), (0.92, 0.35), (0.86, 0.17), (0.16, 0.14), (0.52, 0.0)]


def along(path: list[tuple[float, float]], count: int) -> Iterator[tuple[float, float]]:
    """Any number of places on a path, from its first bend to its last."""
    for number in range(count):
        leg, share = divmod(number * (len(path) - 1) / max(1, count - 1), 1)
        (x, y), (to_x, to_y) = path[int(leg)], path[min(int(leg) + 1, len(path) - 1)]
        yield mix(x, to_x, share), mix(y, to_y, share)


def stops(area: Rect, side: int, count: int, *, mirrored: bool) -> list[Rect]:
    """A stop is as wide as its stars, and a little higher than its disc."""
    stop = Rect(0, 0, side * 5 // 4, side * 4 // 3)
    width, height = area.w - stop.w, area.h - stop.h
    path = along(TALL if area.h > area.w * 0.8 else WIDE, count)
    shares = [(1 - x if mirrored else x, y) for x, y in path]
    return [stop.move(area.x + x * width, area.y + y * height) for x, y in shares]


@dataclass
class Trail(Widget):
    """Dots from stop to stop, golden as far as the player has walked."""

    stops: list[Rect]
    walked: list[bool]  # for each stop, whether the way on from it has been

    def draw(self, canvas: Canvas, look: Look) -> None:
        for (here, there), walked in zip(pairwise(self.stops), self.walked, strict=False):
            side = look.px(7 if walked else 5)
            dot = art.plate(
                (side, side), side, style.GOLD if walked else style.CREAM, style.NIGHT, look.px(1)
            )
            (x, y), (to_x, to_y) = Stop.disc(here).center, Stop.disc(there).center
            count = max(1, round(math.dist((x, y), (to_x, to_y)) / look.px(10)))
            for step in range(1, count):
                share = step / count
                sag = math.sin(share * math.pi) * abs(to_x - x) * 0.07
                canvas.centre(dot, (x + (to_x - x) * share, y + (to_y - y) * share + sag))


@dataclass
class Stop(Control):
    """A level on the map: its number, and under that its stars, or a lock if it is not yet open."""

    stars: int | None  # None until it is cleared
    open: bool
    chosen: bool
    sound = "press"

    @staticmethod
    def disc(rect: Rect) -> Rect:
        return Rect(0, 0, rect.w * 4 // 5, rect.w * 4 // 5).move_to(midtop=rect.midtop)

    def draw(self, canvas: Canvas, look: Look) -> None:
        disc, edge = self.disc(self.rect), look.px(2)
        if self.chosen:
            ring = disc.inflate(4 * edge, 4 * edge)
            canvas.centre(
                art.plate(ring.size, ring.w, style.FOCUS, style.NIGHT, look.px(1)), disc.center
            )
        if not self.open:
            fill, ink = look.colour(style.RAISED), look.colour(style.MIST)
        else:
            cleared = style.PALE_GOLD if look.hovered else style.GOLD
            fill, ink = style.CREAM if self.stars is None else cleared, style.INK
        canvas.centre(art.plate(disc.size, disc.w, fill, style.NIGHT, edge), disc.center)
        canvas.centre(text.line(str(self.id), round(disc.w * 0.52), ink), disc.center)
        foot = Rect(0, 0, self.rect.w, disc.w * 2 // 5).move_to(midbottom=self.rect.midbottom)
        if self.stars is not None:
            canvas.add(art.plate(foot.size, foot.h, style.NIGHT), foot.topleft)
            for n in range(3):
                icon, colour = (
                    ("star", style.GOLD)
                    if n < self.stars
                    else ("star-hollow", look.colour(style.MIST))
                )
                canvas.centre(
                    art.icon(icon, foot.h * 6 // 7, colour),
                    foot.move((n - 1) * foot.w * 0.29, 0).center,
                )
        elif not self.open:
            canvas.centre(
                art.plate((foot.h + edge,) * 2, foot.h, style.NIGHT), foot.move(0, -edge).center
            )
            canvas.centre(art.icon("lock", foot.h * 5 // 6, ink), foot.move(0, -edge).center)
