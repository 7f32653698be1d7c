"""The map of the stage that a climb is in."""

import math
from collections.abc import Iterable

import pygame
from pygame import FRect, Surface

from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.trails import STAGE, Node, lanes_to, stage_map
from tripeaks.rules.dice import Dice
from tripeaks.rules.naming import either
from tripeaks.ui.engine.canvas import Canvas, Point, Size
from tripeaks.ui.engine.tween import mix
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.widgets import Look, Widget
from tripeaks.ui.modes.ascent.pack import picture_of
from tripeaks.ui.modes.ascent.slope import sky
from tripeaks.ui.table.marks import pill
from tripeaks.words import N_, tr

STOP_NAMES = {
    "": N_("a camp"),
    "event": N_("an event"),
    "rest": N_("a rest"),
    "trader": N_("a trader"),
}
# The part of the mountain's picture that each stage is on: its middle's height, and its width.
VIEWS = ((0.76, 0.46), (0.52, 0.46), (0.24, 0.5))
LANE_SHARE, TOP, BOTTOM = 0.235, 0.13, 0.76  # of the map's width, and of its height

MapSpot = tuple[int, int]  # a row and a lane


class StageMap(Widget):
    """The tables of a stage with their stops, and the trails that can still be taken."""

    climb: Climb
    sky: tuple[str, ...]
    pointed: int | None  # the lane of the route that is pointed at
    restless = True

    @property
    def rows(self) -> list[list[Node]]:
        return stage_map(self.climb.seed, self.climb.passed // STAGE)

    @property
    def row(self) -> int:
        return self.climb.passed % STAGE

    def onward(self, spot: MapSpot) -> list[MapSpot]:
        """List the tables that one leads to, within the stage."""
        row, step = spot[0] + 1, self.climb.passed - self.row + spot[0] + 1
        return [(row, lane) for lane in lanes_to(step, spot[1])] if row < STAGE else []

    def reachable(self, lanes: Iterable[int]) -> list[MapSpot]:
        """List some tables of the next row, and all that they lead to."""
        spots = [(self.row, lane) for lane in lanes]
        for spot in spots:
            spots += [other for other in self.onward(spot) if other not in spots]
        return spots

    @property
    def words(self) -> str:
        lines = []
        for route in self.climb.routes:
            ahead = self.reachable([route.lane])
            for row in range(self.row + 1, STAGE - 1):
                stops = {self.rows[row][lane].stop for at, lane in ahead if at == row}
                words = N_("{route} can lead to {stops} after table {number}.")
                names, number = (
                    [tr(STOP_NAMES[it]) for it in sorted(stops)],
                    self.climb.passed - self.row + row + 1,
                )
                lines.append(
                    tr(words, route=tr(route.way.title), stops=either(names), number=number)
                )
        return " ".join(lines)

    def point(self, spot: MapSpot) -> Point:
        (row, lane), rect = spot, self.rect
        width = len(self.rows[row]) if row >= 0 else 1
        across = min(rect.w, rect.h * 1.8) * LANE_SHARE * (lane - (width - 1) / 2)
        return round(rect.centerx + across), round(
            rect.y + rect.h * mix(BOTTOM, TOP, row / (STAGE - 1))
        )

    def draw(self, canvas: Canvas, look: Look) -> None:
        climb, rect, side = (
            self.climb,
            self.rect,
            round(min(self.rect.h * 0.165, self.rect.w * 0.17)),
        )
        canvas.add(
            ground(climb.passed // STAGE, self.sky, rect.size, look.px(style.CORNER)), rect.topleft
        )
        lanes = [route.lane for route in climb.routes]
        ahead, lit = (
            self.reachable(lanes),
            self.reachable([] if self.pointed is None else [self.pointed]),
        )
        here = (
            self.point((self.row - 1, climb.lane))
            if self.row
            else (rect.centerx, rect.bottom - side * 9 // 20)
        )
        for lane in lanes:
            trail(canvas, here, self.point((self.row, lane)), side, lit=lane == self.pointed)
        for spot in ahead:
            for other in self.onward(spot):
                trail(canvas, self.point(spot), self.point(other), side, lit=spot in lit)
        for row, nodes in enumerate(self.rows):
            for lane, node in enumerate(nodes):
                image = self.sign(row, node, side, lit=(row, lane) in lit)
                canvas.centre(
                    image if (row, lane) in ahead else art.faded(image, 0.3),
                    self.point((row, lane)),
                )
        for number, lane in enumerate(lanes if lanes[1:] else (), start=1):
            x, y = self.point((self.row, lane))
            canvas.centre(
                pill(str(number), look.px(style.SMALL), style.GOLD), (x - side / 2, y - side * 0.4)
            )
        canvas.centre(art.picture("scenery/climber", (side,) * 2), (here[0], here[1] - side * 0.1))

    def sign(self, row: int, node: Node, side: int, *, lit: bool) -> Surface:
        if row < STAGE - 1:
            return stop_sign(node, side, lit)
        summit = self.climb.routes[0].feature if self.climb.at_the_last_step else None
        return storm_sign(picture_of(summit or self.climb.storm), side * 4 // 3)


def trail(canvas: Canvas, start: Point, end: Point, side: int, *, lit: bool) -> None:
    """Draw a line of dots between two signs of some size."""
    dots, size = round(math.dist(start, end) * 5 / side), max(4, side // (5 if lit else 7))
    dot = art.plate((size, size), size, style.FOCUS if lit else style.CREAM, style.NIGHT, 1)
    for number in range(1, dots):
        canvas.centre(
            dot, (mix(start[0], end[0], number / dots), mix(start[1], end[1], number / dots))
        )


@art.cached(16)
def stop_sign(node: Node, side: int, lit: bool = False) -> Surface:
    """Draw a table's stop: on a disc after an easy table, and on a red square after a hard one."""
    radius, fill = (side // 6, "#7a1f3d") if node.hard else (side, style.NIGHT)
    image = art.plate(
        (side, side), radius, fill, style.FOCUS if lit else style.CREAM, max(1, side // 14)
    ).copy()
    name = f"ascent/{node.stop}" if node.stop else "scenery/tent"
    art.stamp(image, art.picture(name, (side * 3 // 4,) * 2), 0.5, 0.5)
    return image


@art.cached(2)
def storm_sign(picture: str, side: int) -> Surface:
    image = art.plate((side, side), side, "#dfe6f5", style.NIGHT, max(1, side // 18)).copy()
    art.stamp(image, art.picture(picture, (side * 4 // 5,) * 2), 0.5, 0.5)
    return image


@art.cached(1)
def ground(stage: int, colours: tuple[str, ...], size: Size, radius: int) -> Surface:
    """Draw the part of the mountain that a stage is on, dimmed so that the trails stand out."""
    image = sky(colours, size, 0).copy()
    if stage < len(VIEWS):
        middle, width = (1000 * share for share in VIEWS[stage])
        window = FRect(0, 0, width, width * size[1] / size[0]).move_to(center=(500, middle))
        image.blit(
            art.cut_out("scenery/mountain", window.move_to(bottom=min(window.bottom, 1000)), size)
        )
    else:
        dice = Dice("stars", stage)
        for _ in range(40):
            star = art.icon("spark", size[1] // (16 + 8 * dice.below(3)), style.CREAM)
            art.stamp(image, star, dice.below(100) / 100, dice.below(100) / 100)
    image.fill((170, 170, 195), special_flags=pygame.BLEND_RGB_MULT)
    image.blit(art.plate(size, radius, "#ffffff"), special_flags=pygame.BLEND_RGBA_MULT)
    return image
