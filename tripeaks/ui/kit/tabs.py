"""A row of tabs, as a part of a page."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from pygame import Rect

from tripeaks.ui.engine.actions import Action
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import cut_top, grid
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Widget


class Tabs:
    """The shoulders turn them, and so does moving the focus along them."""

    def __init__(self, scene: Scene[Any], labels: Mapping[str, str]) -> None:
        self.scene, self.labels = scene, labels
        self.open = next(iter(labels))

    def choose(self, id: str) -> None:
        self.open = self.scene.focus = id

    def follow(self, action: Action) -> None:
        """Call this after the scene has acted."""
        ids = list(self.labels)
        if action in (Action.JUMP_ON, Action.JUMP_BACK):
            way = 1 if action is Action.JUMP_ON else -1
            self.choose(ids[(ids.index(self.open) + way) % len(ids)])
        elif self.scene.focus in ids:
            self.open = str(self.scene.focus)

    def over(self, body: Rect) -> tuple[Iterator[Widget], Rect]:
        """The tabs at the top of an area, and the room that they leave."""
        layout, count = self.scene.game.layout, len(self.labels)
        down = 2 if layout.tall and count > 4 else 1
        strip, rest = cut_top(body, layout.px(31 * down - 4), layout.gap)
        cells = grid(strip, -(-count // down), down, layout.px(4))
        size = style.SMALL if count > 5 else style.BODY
        return (
            Button(cell, id, partial(self.choose, id), label, primary=id == self.open, size=size)
            for cell, (id, label) in zip(cells, self.labels.items(), strict=False)
        ), rest
