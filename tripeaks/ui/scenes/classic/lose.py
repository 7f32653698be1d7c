"""The screen for a round with no moves left."""

from tripeaks.ui.engine.input import PadMap
from tripeaks.ui.scenes.play import TABLE_BUTTONS
from tripeaks.ui.scenes.result import Result


class Lose(Result):
    """A result on which the pad's B is still Undo."""

    @property
    def pad_map(self) -> PadMap:
        return TABLE_BUTTONS

    def enter(self) -> None:
        self.game.audio.play("loss")
