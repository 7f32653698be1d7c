"""What lies behind every scene: the landscape, the fade to the next, and what stirs in it."""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from tripeaks.ui.engine.canvas import Canvas, Point, Size
from tripeaks.ui.engine.clock import Clock, Motion
from tripeaks.ui.engine.tween import ease_out, overshoot
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.landscape import HORIZON, Foreground, Landscape, is_huge
from tripeaks.ui.kit.theme import Theme

FADE_SECONDS, STIR_SECONDS = 0.3, 3.0
MOTES = 26


class Plain(NamedTuple):
    """One colour over the whole landscape, for a player whom it distracts."""

    colour: str

    def paint(self, image: pygame.Surface) -> Iterator[None]:
        image.fill(self.colour)
        yield


class Backdrop:
    """The landscape on show. The next is painted between frames, while the old one stands in."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.landscape: Landscape | None = None
        self.chore: Iterator[None] | None = None
        self._wanted: tuple[Theme, Size, Foreground | None] | None = None
        self._old: pygame.Surface | None = None
        self._fade = self._stirring = Motion()

    def want(self, theme: Theme, size: Size, foreground: Foreground | None = None) -> None:
        """Start to paint this landscape, unless it is already on show or on its way."""
        if self._old and self.clock.progress(self._fade) == 1:
            self._old = None
        if (theme, size, foreground) != self._wanted:
            self._wanted = theme, size, foreground
            self.chore = self._change(Landscape(theme, size), foreground)
            while self.chore and not self.landscape:  # the first has nothing to stand in for it
                next(self.chore, None)

    def _change(self, new: Landscape, foreground: Foreground | None) -> Iterator[None]:
        yield from new.paint()
        if foreground:
            yield from foreground.paint(new.image)
        if (old := self.landscape) and old.size == new.size:
            self._old, self._fade = old.image, self.clock.start(FADE_SECONDS)
            if old.theme != new.theme:
                self.start_motes()
        self.landscape, self.chore = new, None
        self.clock.change()

    @property
    def plain(self) -> bool:
        """Whether one colour hides the landscape."""
        return bool(self._wanted and isinstance(self._wanted[2], Plain))

    @property
    def has_scenery(self) -> bool:
        """Whether a drawn landscape is on show.

        Rocks and flags would float over felt, a photo or a plain colour.
        """
        return not self.plain and (not self.landscape or self.landscape.theme.has_scenery)

    def start_motes(self) -> None:
        """Start snow, leaves or fireflies drifting past. Never call it while the player thinks."""
        self._stirring = self.clock.start(STIR_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        assert self.landscape and self._wanted
        image, size = self.landscape.image, self._wanted[1]
        if image.size != size and is_huge(size):  # a stand-in that large would cost too much
            band = pygame.Surface((size[0], 64))
            band.fill(style.NIGHT)
            canvas.items += [(band, (0, y)) for y in range(0, size[1], band.height)]
            return
        if image.size != size:
            image = pygame.transform.scale(image, size)  # while the window's edge is being dragged
        elif self._old:
            canvas.add(self._old, (0, 0))
            image = image.subsurface(image.get_rect())  # the same pixels, with an alpha of its own
            image.set_alpha(round(255 * self.clock.progress(self._fade)))
        canvas.add(image, (0, 0))

    def draw_motes(self, canvas: Canvas) -> None:
        """Draw the snow, leaves or fireflies that `start_motes` has set off."""
        if not self.landscape or self.landscape.theme.felt:
            return
        if self.plain or (t := self.clock.progress(self._stirring)) == 1:
            return
        picture, *colours = self.landscape.theme.motes
        width, height = self.landscape.size
        rng = random.Random(1)
        for number in range(MOTES):
            x, y, late, sway = rng.random(), rng.random(), rng.random() * 0.3, rng.uniform(4, 9)
            if 0 < (life := (t - late) / 0.7) < 1:
                side = max(
                    2, round(self.landscape.scale * 6 * round(3.4 * math.sin(life * math.pi)))
                )
                at = (x + 0.02 * math.sin(life * sway)) * width, (y * 0.75 + life * 0.2) * height
                canvas.centre(
                    art.picture(picture, (side, side), colours[number % len(colours)]), at
                )

    def draw_dawn(self, canvas: Canvas, risen: float, flags: list[float]) -> None:
        """Draw a win: the sun climbs, and a flag springs up on each summit.

        `risen` and each of `flags` go from 0 to 1.
        """
        land = self.landscape
        if not land or self.chore or not self.has_scenery:
            return
        sun = land.theme.sun
        y = sun.y - ease_out(risen) * min(sun.y - 110, HORIZON * 0.3)
        if land.column:
            canvas.add(land.behind_sun, land.column.topleft)
            canvas.items.extend(sunlight(land, round(y)))
            canvas.add(land.before_sun, land.column.topleft)
        flag = art.picture("scenery/flag", (round(150 * land.scale), round(100 * land.scale)))
        for summit, grown in zip(land.theme.summits, flags, strict=False):
            if grown:
                image = art.scaled(flag, overshoot(grown))
                x, foot = land.spot(summit[0], summit[1] + 8)
                canvas.add(image, image.get_rect(midbottom=(x, foot)).topleft)

    def draw_on_top(self, canvas: Canvas, grown: float) -> None:
        """Draw the climber and a flag on the highest summit."""
        if not (land := self.landscape) or self.chore or not self.has_scenery or not grown:
            return
        x, y = min(land.theme.summits, key=lambda summit: summit[1], default=(0, HORIZON))
        for name, size, aside in (("flag", (195, 130), 22), ("climber", (120, 120), -14)):
            image = art.picture(
                f"scenery/{name}", (round(size[0] * land.scale), round(size[1] * land.scale))
            )
            image = art.scaled(image, overshoot(grown))
            canvas.add(image, image.get_rect(midbottom=land.spot(x + aside, y + 20)).topleft)


@art.cached(1)
def sunlight(land: Landscape, y: int) -> list[tuple[pygame.Surface, Point]]:
    """Return the sun and its halo at a height.

    The result is cached, so that the canvas does not repaint them while the sun holds still.
    """
    return list(land.sun_and_halo(y))
