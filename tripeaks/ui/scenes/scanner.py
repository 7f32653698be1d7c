"""Switch access: the focus steps through the useful controls by itself, and one button presses."""

from collections.abc import Hashable
from typing import Any

from tripeaks.rules.cards import Card
from tripeaks.ui.engine.clock import Clock
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.scenes.play import Play


class Scanner:
    """Does nothing at a `pace` of 0."""

    def __init__(self, clock: Clock) -> None:
        self.clock, self.pace = clock, 0.0
        self._due = 0.0
        self._screen: Hashable = None

    def linger(self) -> None:
        """After a press, the focus stays for a whole step, so that it can be pressed again."""
        self._due = self.clock.now + self.pace

    def update(self, scene: Scene[Any]) -> None:
        screen = scene, scene.subject, isinstance(scene, Play) and scene.position.moves
        if not self.pace or (screen == self._screen and self.clock.now < self._due):
            return
        if not (ids := [control.id for control in scene.useful()]):
            return
        if screen == self._screen and scene.focus in ids:
            scene.focus = ids[(ids.index(scene.focus) + 1) % len(ids)]
        elif scene.focus not in ids or isinstance(scene.focus, Card):
            scene.focus = ids[0]
        self._screen = screen
        self.linger()
        self.clock.change()
