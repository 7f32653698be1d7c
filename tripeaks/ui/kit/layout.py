"""Turns the window's size into rectangles. Drawing, hit tests and the focus all read these."""

import math
from collections.abc import Sequence
from itertools import accumulate

from pygame import Rect

from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.kit.style import GAP

DESK = (1200, 720)  # from this size on, a window has small controls, unless it is to be `large`
SMALLEST_SCREEN = (480, 320)  # where a unit is one pixel


Weights = int | Sequence[float]  # a number of equal parts, or the share of each


def spans(start: int, length: int, weights: Weights, gap: int) -> list[tuple[int, int]]:
    """Divide a length by weights, with gaps between, and return each part's start and length."""
    shares = [1.0] * weights if isinstance(weights, int) else weights
    room = max(0, length - gap * (len(shares) - 1))
    edges = [round(room * edge / sum(shares)) for edge in accumulate(shares, initial=0.0)]
    return [(start + edges[n] + n * gap, edges[n + 1] - edges[n]) for n in range(len(shares))]


def columns(area: Rect, weights: Weights, gap: int = 0) -> list[Rect]:
    """Divide an area into columns, from left to right."""
    return [Rect(x, area.y, w, area.h) for x, w in spans(area.x, area.w, weights, gap)]


def rows(area: Rect, weights: Weights, gap: int = 0) -> list[Rect]:
    """Divide an area into rows, from top to bottom."""
    return [Rect(area.x, y, area.w, h) for y, h in spans(area.y, area.h, weights, gap)]


def grid(area: Rect, across: int, down: int, gap: int = 0) -> list[Rect]:
    """Divide an area into equal cells, in reading order."""
    return [cell for row in rows(area, down, gap) for cell in columns(row, across, gap)]


def filled_grid(rect: Rect, across: int, count: int, gap: int) -> list[Rect]:
    """Split a rectangle into `count` cells, `across` to a row. The first takes up any slack."""
    cells = grid(rect, across, math.ceil(count / across), gap)
    spare = len(cells) - count
    return [cells[0].union(cells[spare]), *cells[spare + 1 :]]


def cut_top(area: Rect, height: int, gap: int = 0) -> list[Rect]:
    """Return a strip of this height at the top of an area, and then the rest."""
    return rows(area, (height, max(1, area.h - height - gap)), gap)


def cut_bottom(area: Rect, height: int, gap: int = 0) -> list[Rect]:
    """Return the rest of an area, and then a strip of this height at its bottom."""
    return rows(area, (max(1, area.h - height - gap), height), gap)


def centred(area: Rect, width: float, height: float) -> Rect:
    """Return a rectangle in the middle of an area, no larger than it."""
    return Rect(0, 0, min(width, area.w), min(height, area.h)).move_to(center=area.center)


def inset(area: Rect, margin: int) -> Rect:
    return centred(area, max(1, area.w - 2 * margin), max(1, area.h - 2 * margin))


class Layout:
    """How a window is shared out: figures in `hud`, the game in `field`, buttons in `bar`."""

    def __init__(
        self,
        size: Size,
        left_handed: bool = False,
        large: bool = False,
        shared: bool = False,
    ) -> None:
        self.size, self.left_handed, self.large, self.shared = size, left_handed, large, shared
        self.tall = size[1] > 1.25 * size[0]
        across, down = SMALLEST_SCREEN
        if self.tall:
            across, down = down, across
        # A tiny window shows a corner of the smallest layout.
        self.screen = Rect(0, 0, max(size[0], across // 2), max(size[1], down // 2))
        scale = min(self.screen.w / across, self.screen.h / down)
        # A large screen is for large cards: the lettering grows more slowly.
        self.unit = min(scale, 1.5 + (scale - 1.5) * 0.55)
        self.roomy = size[0] >= DESK[0] and size[1] >= DESK[1] and not self.tall
        self.desk = self.roomy and not large
        if self.desk:
            self.unit = max(1.5, min(size[0] / 960, size[1] / 540))
        self.gap = self.px(GAP)
        self.safe = inset(self.screen, self.px(4))

        # Very wide screens have the figures and the buttons at the sides.
        self.wings = self.screen.w > 2.2 * self.screen.h and not self.desk
        if self.desk:
            inside = centred(self.screen, self.screen.w - self.px(60), self.screen.h - self.px(18))
            self.hud, rest = cut_top(inside, self.px(32), self.gap)
            area, self.bar = cut_bottom(rest, self.px(28), self.gap)
            self.hud = centred(self.hud, self.px(700), self.hud.h)
            self.bar = centred(self.bar, self.px(1040), self.bar.h)
        elif self.wings:
            wing = self.px(104)
            sides = columns(self.safe, (wing, self.safe.w - 2 * wing, wing), self.gap)
            self.hud, area, self.bar = sides[::-1] if left_handed else sides
            area = area.inflate(0, -self.gap)
            self.hud, self.bar = (
                centred(side, wing, self.px(270)) for side in (self.hud, self.bar)
            )
        else:
            self.hud, rest = cut_top(self.safe, self.px(76 if self.tall else 37))
            area, self.bar = cut_bottom(rest, self.px(78 if self.tall else 33))
            self.hud, self.bar = (centred(r, self.px(640), r.h) for r in (self.hud, self.bar))
        self.field = area

        inside = inside if self.desk else self.safe
        self.logo, rest = cut_top(inside, round(inside.h * (0.16 if self.tall else 0.19)))
        spare = max(0, inside.h - self.px(312)) // 5  # for the tiles' pictures
        area, menu = cut_bottom(rest, self.px(250) if self.tall else self.px(120) + spare)
        self.menu = centred(inset(menu, self.px(2)), self.px(660 if self.desk else 560), menu.h)
        # A game that is `shared` has a row of players, which takes its room from the demo.
        rest, row, _ = rows(area, (max(1, area.h - self.px(34)), self.px(30), self.px(4)))
        self.players = centred(row, self.menu.w, row.h)
        self.demo = rest if shared else area

    def px(self, units: float) -> int:
        """Turn a length in the layout's units into pixels."""
        return max(1, round(units * self.unit))

    def cells(self, strip: Rect, weights: Sequence[float], gap: int = 0) -> list[Rect]:
        """Divide the HUD or the bar into cells: a column, two rows or one, as the screen suits."""
        count = len(weights)
        if self.wings:
            return rows(centred(strip, strip.w, self.px(52 * count)), count, gap)
        if not self.tall or count <= 3:
            return columns(centred(strip, self.px(150 * count), self.px(48)), weights, gap)
        half = (count + 1) // 2
        upper, lower = rows(strip, 2, gap)
        return columns(upper, weights[:half], gap) + columns(lower, weights[half:], gap)

    def sheet(self, width: float, height: float, tall_height: float) -> Rect:
        """Return the rectangle of a menu page's panel. The sizes are in the layout's units."""
        return centred(self.safe, self.px(width), self.px(tall_height if self.tall else height))
