"""The ground of a region, the trail over it, and the stops on that."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from tripeaks.modes.expedition.levels import MOST_STARS
from tripeaks.ui.engine.canvas import Canvas, Point
from tripeaks.ui.engine.tween import hump, mix
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.landscape import strips
from tripeaks.ui.kit.widgets import Control, Look, Widget

# The twelve stops as shares of the map, on three terraces. The ground is painted to suit them.
PATH = [(0.15, 0.87), (0.34, 0.86), (0.64, 0.875), (0.88, 0.86), (0.89, 0.53), (0.68, 0.535)]
PATH += [(0.34, 0.525), (0.15, 0.535), (0.28, 0.19), (0.44, 0.19), (0.69, 0.18), (0.87, 0.175)]
STEPS = 66  # dots along it
# What stands about: a picture, where its foot is, and its size.
PROPS = [("tall", 0.365, 0.12, 0.9), ("low", 0.78, 0.13, 0.8), ("tall", 0.985, 0.16, 1.1)]
PROPS += [("tall", 0.03, 0.53, 1.3), ("low", 0.245, 0.48, 0.8), ("tall", 0.785, 0.475, 1)]
PROPS += [("low", 0.99, 0.58, 0.9), ("tall", 0.245, 0.81, 0.9), ("tall", 0.76, 0.82, 1.1)]
PROPS += [("low", 0.57, 0.8, 0.7), ("tall", 0.98, 0.9, 1.2), ("tent", 0.04, 0.89, 1.2)]
PROPS += [("tall", x, y, 1.3) for x in (-0.42, -0.13, 1.14, 1.37) for y in (0.5, 0.9)]


def along(height: float) -> tuple[float, float]:
    """Return a point on the path, for a `height` from 0 at its first stop to 1 at its last."""
    leg, share = divmod(height * (len(PATH) - 1), 1)
    (x, y), (to_x, to_y) = PATH[int(leg)], PATH[min(int(leg) + 1, len(PATH) - 1)]
    return mix(x, to_x, share), mix(y, to_y, share)


class Ground(NamedTuple):
    """A region's terraces. The backdrop paints them over its landscape."""

    name: str
    area: tuple[int, int, int, int]  # of the window, where the levels lie
    mirrored: bool

    @property
    def side(self) -> int:
        """The width of a stop's disc, in pixels."""
        _, _, width, height = self.area
        return min(width // 9, height // 6)

    def spot(self, across: float, down: float) -> Point:
        """Turn shares of the map's width and height into a point in the window."""
        x, y, width, height = self.area
        if self.mirrored:
            across = 1 - across
        return round(x + width * across), round(y + height * down)

    def stop(self, height: float) -> Rect:
        """Return a stop's rect: as wide as its stars, and a little taller than its disc."""
        (x, y), side = self.spot(*along(height)), self.side
        return Rect(0, 0, side * 5 // 4, side * 4 // 3).move_to(midtop=(x, y - side * 3 // 5))

    def paint(self, image: Surface) -> Iterator[None]:
        """Paint the terraces and what stands on them, yielding after each strip."""
        x, y, width, height = self.area
        rect = Rect(0, y, image.width, image.height - y)
        window = FRect(-1000 * x / width, 0, 1000 * rect.w / width, 600 * rect.h / height)
        for strip, at in strips(f"maps/{self.name}", rect, window):
            image.blit(pygame.transform.flip(strip, self.mirrored, False), at)
            yield
        for kind, across, down, size in PROPS:
            name = "scenery/tent" if kind == "tent" else f"maps/{self.name}-{kind}"
            prop = art.rasterise(art.source(name), (round(self.side * size),) * 2)
            image.blit(prop, prop.get_rect(midbottom=self.spot(across, down)))


class Trail(Widget):
    """The golden dots along the path, as far as the climber has come: `height`, from 0 to 1."""

    ground: Ground
    height: float

    def draw(self, canvas: Canvas, look: Look) -> None:
        ground, side = self.ground, look.px(6)
        dot = art.plate((side, side), side, style.GOLD, style.NIGHT, look.px(1))
        for step in range(int(self.height * STEPS)):
            canvas.centre(dot, ground.spot(*along(step / STEPS)))

    def draw_climber(self, canvas: Canvas) -> None:
        """Draw the climber on top of its stop, or hopping on the way to the next."""
        ground = self.ground
        x, y = ground.spot(*along(self.height))
        leg, share = divmod(self.height * (len(PATH) - 1) + 1e-6, 1)
        doubling_back = 4 <= leg < 7  # on the middle terrace
        image = climber(ground.side * 9 // 10, doubling_back != ground.mirrored)
        lift = ground.side * (0.5 - 0.5 * min(1, 2 * hump(share)) + 0.12 * hump(share * 4 % 1))
        canvas.add(image, image.get_rect(midbottom=(x, y - lift)).topleft)


@art.cached(2)
def climber(side: int, leftwards: bool) -> Surface:
    return pygame.transform.flip(art.picture("scenery/climber", (side, side)), leftwards, False)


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
            for n in range(MOST_STARS):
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
