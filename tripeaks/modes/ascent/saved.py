"""How a save holds a climb in progress."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce

from msgspec import Struct

from tripeaks.merging.ledger import GameId
from tripeaks.modes.ascent.actions import parse_action
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.old_tables import OldTable, as_it_stood
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.mode import Loader


class SavedOuting(Struct, frozen=True, omit_defaults=True):
    """A climb with its gear and storms whole, and the actions since then as words.

    At a table, the climb is saved as it was at the deal. Making the actions again shows which of
    them stand for good.
    """

    id: GameId
    anchor: Climb
    actions: str = ""
    undone: str = ""
    started: bool = False
    counted: bool = False
    opened: tuple[str, ...] = ()
    practice: bool = False
    old_table: OldTable | None = None  # only the upgrade from version 3 sets this

    @classmethod
    def of(cls, outing: Outing, clock_step: float) -> SavedOuting:
        """Return what the save holds of an outing."""
        anchor, history = outing.anchor, outing.history
        return cls(
            outing.id,
            replace(anchor, actions=()),
            actions=" ".join(map(str, [*anchor.actions, *history.actions])),
            undone=" ".join(map(str, history.undone)),
            started=outing.started,
            counted=outing.counted,
            opened=outing.opened,
            practice=outing.practice,
        )

    def restore(self, loader: Loader) -> Outing:
        """Put the actions through the rules again. A bad one costs those from there on."""
        self.anchor.check()
        anchor = as_it_stood(self.anchor, self.old_table) if self.old_table else self.anchor
        outing = Outing(anchor, self.id, self.started, self.counted, self.practice, self.opened)
        with loader.trying("a climb"):
            for word in self.actions.split():
                outing.act(parse_action(word))
            undone = [parse_action(word) for word in self.undone.split()]
            reduce(Climb.act, undone, outing.climb)  # raises unless they can all be redone
            outing.history.undone = undone
        return outing
