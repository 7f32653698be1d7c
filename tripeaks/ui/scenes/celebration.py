"""What every win has: flags on the peaks, a rising sun and fireworks. Any input skips it."""

from pygame import Rect

from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.kit.layout import centred, inset
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.table.rewards import fireworks
from tripeaks.ui.table.view import TableView

SECONDS = 2.8
STAMP_SECONDS = 0.3


class Celebration:
    """The timeline of a win. Its scene asks how far along each of its own steps is."""

    def __init__(self, scene: Scene[Game], view: TableView) -> None:
        self.scene, self.game, self.view = scene, scene.game, view
        self.motion = Motion()
        self._sounds: list[tuple[float, str]] = []

    def start(self, sounds: list[tuple[float, str]]) -> None:
        """`sounds` are the scene's own, each with its moment."""
        self.motion, self._sounds = self.scene.animate(SECONDS), sounds
        self.game.audio.play("win")
        fireworks(self.view)

    def skip(self) -> None:
        self.motion, self._sounds = Motion(), []
        self.view.clear_effects()

    def update(self) -> None:
        if self._sounds and self.game.clock.now >= self.motion.start + self._sounds[0][0]:
            self.game.audio.play(self._sounds.pop(0)[1])

    def progress(self, start: float, seconds: float = STAMP_SECONDS) -> float:
        return self.game.clock.progress(Motion(self.motion.start + start, seconds))

    def stage(self, width: float, height: float) -> Rect:
        """Room for the scene's own things, where the cards were."""
        layout = self.game.layout
        sky = Rect(layout.safe.topleft, (layout.safe.w, self.view.layout.waste.y - layout.safe.y))
        return centred(inset(sky, layout.px(2)), layout.px(width), layout.px(height))
