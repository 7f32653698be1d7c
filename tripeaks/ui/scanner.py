"""Switch access: the focus steps through the useful controls by itself, and one button presses."""

from collections.abc import Hashable
from typing import Any

from tripeaks.rules.cards import Card
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.scenes.play import Play


class Scanner:
    """Moves the focus from control to control on a timer, while Scanning is on."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._due = 0.0
        self._screen: Hashable = None

    def linger(self) -> None:
        """Keep the focus where it is for a whole step from now."""
        self._due = self.game.clock.now + self.game.input.scan_seconds

    def settle(self, scene: Scene[Any]) -> None:
        """On a new screen or after a move, put the focus where the scan starts."""
        if not self.game.input.scanning:
            return
        moves = scene.position.moves if isinstance(scene, Play) else 0
        screen = scene, scene.subject, moves
        if screen != self._screen:
            self._screen = screen
            ids = [control.id for control in scene.scan_stops()]
            if ids and (scene.focus not in ids or isinstance(scene.focus, Card)):
                self._move(scene, ids[0])
            self.linger()

    def update(self, scene: Scene[Any]) -> None:
        """Move on when it is time. A player who listens gets a whole step after the last word."""
        if not self.game.input.scanning:
            return
        self.settle(scene)
        if self.game.narrator.speaking:
            self.linger()
        elif self.game.clock.now >= self._due:
            if ids := [control.id for control in scene.scan_stops()]:
                here = ids.index(scene.focus) if scene.focus in ids else -1
                self._move(scene, ids[(here + 1) % len(ids)])
            self.linger()

    def _move(self, scene: Scene[Any], id: Hashable) -> None:
        scene.focus = id
        self.game.clock.change()
