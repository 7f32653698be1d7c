"""Popups and sparks. They are only decoration, and are forgotten once they are over."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from tripeaks.ui.engine.canvas import Canvas, Point
from tripeaks.ui.engine.clock import Clock, Motion
from tripeaks.ui.engine.tween import ease_in_out, ease_out, hump, mix, overshoot
from tripeaks.ui.kit import art


class Popup(NamedTuple):
    """An image that springs up, stays, and fades."""

    image: Surface
    at: Point
    life: Motion

    def draw(self, canvas: Canvas, clock: Clock) -> None:
        grown = overshoot(clock.progress(Motion(self.life.start, 0.18)))
        gone = 0 if clock.reduced_motion else clock.progress(Motion(self.life.end - 0.2, 0.2))
        image = art.faded(art.scaled(self.image, 0.4 + 0.6 * grown), 1 - gone)
        canvas.centre(image, (self.at[0], self.at[1] - gone * self.image.height / 4))


class Burst(NamedTuple):
    """Sparks that fly apart and fall."""

    sparks: list[tuple[float, float, list[Surface]]]  # where each ends up, and it in three sizes
    at: Point
    life: Motion
    fall: float

    def draw(self, canvas: Canvas, clock: Clock) -> None:
        t = clock.progress(self.life)
        if 0 < t < 1:
            x, y, out = self.at[0], self.at[1] + self.fall * t * t, ease_out(t)
            stage = max(2 - int(t * 12), 0, int(t * 5) - 2)  # they swell, and dwindle again
            for dx, dy, images in self.sparks:
                canvas.centre(images[stage], (x + dx * out, y + dy * out))


class Flight(NamedTuple):
    """An image that is thrown from one place to another."""

    image: Surface
    start: Point
    end: Point
    life: Motion

    def draw(self, canvas: Canvas, clock: Clock) -> None:
        if (t := clock.progress(self.life)) < 1:
            x, y = (mix(a, b, ease_in_out(t)) for a, b in zip(self.start, self.end, strict=True))
            canvas.centre(
                art.scaled(self.image, 1 + 0.5 * hump(t)), (x, y - hump(t) * self.image.height)
            )


Effect = Popup | Burst | Flight


class Effects:
    """The popups and bursts that are under way."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.live: list[Effect] = []

    def popup(self, image: Surface, at: Point, seconds: float = 0.8) -> None:
        """Show an image that springs up at a point, and then fades."""
        self.add(Popup(image, at, self.clock.start(seconds * self.clock.slowness)))

    def burst(
        self,
        at: Point,
        reach: float,
        count: int,
        shapes: Sequence[tuple[str, str]],
        *,
        delay: float = 0,
        seconds: float = 0.6,
    ) -> None:
        """Scatter `count` of the shapes, each a picture's name and a colour."""
        side = max(4.0, reach * 0.13)
        sizes = [(round(side * share),) * 2 for share in (1, 0.7, 0.4)]
        kinds = [[art.picture(name, (w, h), colour) for w, h in sizes] for name, colour in shapes]
        sparks = []
        for number in range(count):
            angle = (number + random.random()) / count * math.tau
            distance = reach * random.uniform(0.5, 1)
            images = kinds[number % len(kinds)]
            sparks.append((distance * math.cos(angle), distance * math.sin(angle), images))
        self.add(
            Burst(sparks, at, self.clock.start(seconds * self.clock.slowness, delay), reach * 0.35)
        )

    def add(self, effect: Effect) -> None:
        """Add an effect, and drop those that are over."""
        self.live = [other for other in self.live if self.clock.now < other.life.end] + [effect]

    def clear(self) -> None:
        self.live.clear()

    def draw(self, canvas: Canvas) -> None:
        for effect in self.live:
            if not self.clock.passed(effect.life.end):
                effect.draw(canvas, self.clock)
