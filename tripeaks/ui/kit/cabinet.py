"""A grid of many small pictures, with a caption for the one that is pointed at or has the focus."""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from pygame import Rect, Surface

from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.layout import cut_bottom, grid
from tripeaks.ui.kit.scene import Scene, hit
from tripeaks.ui.kit.widgets import Control, Label, Look, Widget


class Exhibit(Control):
    """One of the pictures. It can take the focus, but a press does nothing."""

    image: Callable[[int], Surface]  # is given a side

    def draw(self, canvas: Canvas, look: Look) -> None:
        side = min(self.rect.size)
        if look.focused or look.hovered:
            canvas.centre(art.plate((side, side), side // 4, style.FOCUS), self.rect.center)
        canvas.centre(self.image(side - look.px(4)), self.rect.center)


def cabinet(
    scene: Scene[Any],
    body: Rect,
    across: int,
    things: Mapping[str, tuple[Callable[[int], Surface], str]],
    summary: str,
) -> Iterator[Widget]:
    """Yield a grid of pictures, `across` to a row, and a caption under it.

    `things` holds each one's picture and words, by its id. The caption is the `summary` while no
    picture is chosen.
    """
    px = scene.layout.px
    area, foot = cut_bottom(body, px(66 if scene.layout.tall else 48), px(3))
    cells = zip(grid(area, across, math.ceil(len(things) / across)), things.items(), strict=False)
    shown: list[Control] = [
        Exhibit(cell, id, lambda: None, image, name=words) for cell, (id, (image, words)) in cells
    ]
    focused = next((each for each in shown if each.id == scene.focus), None)
    here = hit(shown, scene.game.input.hover) or focused
    yield from shown
    yield Label(foot, here.words if here else summary, colour=style.GOLD)
