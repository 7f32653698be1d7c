"""How a save holds a climb in progress."""

from __future__ import annotations

from functools import reduce

from msgspec import Struct

from tripeaks.merging.ledger import GameId
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.mode import Loader


class SavedOuting(Struct, frozen=True, omit_defaults=True):
    """A climb as it last stood for good, with its gear and storms whole, and the actions since."""

    id: GameId
    anchor: Climb
    actions: str = ""
    undone: str = ""
    started: bool = False
    counted: bool = False

    @classmethod
    def of(cls, outing: Outing, clock_step: float) -> SavedOuting:
        actions, undone = " ".join(outing.actions), " ".join(outing.undone)
        return cls(outing.id, outing.anchor, actions, undone, outing.started, outing.counted)

    def restore(self, loader: Loader) -> Outing:
        self.anchor.check()
        outing = Outing(self.anchor, self.id, self.started, self.counted)
        with loader.trying("a climb"):
            for action in self.actions.split():
                outing.act(action)
            reduce(Climb.act, self.undone.split(), outing.climb)
            outing.undone = self.undone.split()
        return outing
