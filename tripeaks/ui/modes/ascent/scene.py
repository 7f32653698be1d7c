"""What the scenes of a climb that are not tables have in common."""

from collections.abc import Iterator

from tripeaks.modes.ascent.climb import Climb
from tripeaks.ui.engine.actions import Pointer
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Widget
from tripeaks.ui.modes.ascent.carried import Carried
from tripeaks.ui.modes.ascent.dock import Dock, Spot, bubble
from tripeaks.ui.modes.ascent.frame import Frame
from tripeaks.ui.modes.ascent.party import MUSIC, Party


class ClimbScene(Scene[Game]):
    """A scene of a climb that is not a table. It may show the pack, which can then be sorted."""

    music = MUSIC

    def __init__(self, party: Party) -> None:
        super().__init__(party.game)
        self.party, self.dock = party, Dock(self, self.inspect, party.move_gear)

    @property
    def climb(self) -> Climb:
        return self.party.climb

    @property
    def theme(self) -> str:
        return self.party.theme

    @property
    def overtaken(self) -> bool:
        return self.party.overtaken

    def inspect(self, spot: Spot) -> None:
        self.game.stack.push(Carried(self.party, spot, self.party.move_gear))

    def point(self, pointer: Pointer) -> None:
        if not self.dock.follow(pointer, self.climb.gear):
            super().point(pointer)

    def pack(self, frame: Frame) -> Iterator[Widget]:
        """Yield the pack's hooks, what hangs on them, and the words of any that is pointed at."""
        yield from (hooks := self.dock.hooks(frame, self.climb))
        yield self.dock.picture(frame, self.climb)
        if hook := self.dock.pointed_at(hooks):
            yield bubble(frame, hook.words)
        elif words := self.party.explanation(frame):
            yield bubble(frame, words)
