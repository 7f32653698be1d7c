"""A climb in progress, with its Undo and Redo. Nothing that has shown a card can be taken back."""

from __future__ import annotations

from dataclasses import InitVar, dataclass, field

from tripeaks.modes.ascent.actions import ClimbAction, GoOn, Renew
from tripeaks.modes.ascent.climb import Climb
from tripeaks.player.history import History

# From one passed table to the next.
PHASES_IN_ORDER = ("summit", "event", "trader", "camp", "fork", "table", "fall")


@dataclass
class Outing:
    """A climb that is being played. Its history starts at the last state that stands for good."""

    start: InitVar[Climb]
    id: str = ""  # in the ledger
    started: bool = False  # true from the first action on, even if that is undone
    counted: bool = False  # it is among the climbs that an older format had counted
    practice: bool = False  # its code was chosen, or played before, so it opens nothing
    opened: tuple[str, ...] = ()  # the names of the kits that it has unlocked
    history: History[Climb, ClimbAction] = field(init=False)

    def __post_init__(self, start: Climb) -> None:
        self.history = History([start])

    @property
    def climb(self) -> Climb:
        """The climb as it stands now."""
        return self.history.now

    @property
    def anchor(self) -> Climb:
        """The earliest state that Undo can go back to."""
        return self.history.states[0]

    @property
    def progress(self) -> tuple[int, ...]:
        """How far it has got, as a key by which two devices' versions of it are compared."""
        climb = self.climb
        phase = PHASES_IN_ORDER.index("trader" if climb.at_a_trader else climb.phase)
        moves = len(climb.actions) + len(self.history.actions) + climb.renewals
        carried = climb.pitch.carried if climb.pitch else 0
        return self.started, climb.passed, len(climb.falls), phase, carried, moves

    def act(self, action: ClimbAction) -> None:
        """Make an action, or raise `IllegalMove`. To make the next undone one is to redo it."""
        before, after = self.climb, self.climb.act(action)
        self.started = True
        if is_final(before, action, after):
            self.history = History([after])
        elif self.history.undone[:1] == [action]:
            self.history.redo(after)
        else:
            self.history.add(action, after)

    def undo(self) -> None:
        """Take back the last action, unless it stands for good."""
        self.history.undo()


def is_final(before: Climb, action: ClimbAction, after: Climb) -> bool:
    """Does an action stand for good, because it has moved the climb on or shown something new?"""
    if before.phase != after.phase or action in (GoOn(), Renew()):
        return True
    if after.phase != "table":
        return False
    shown = after.table.position.in_sight - before.table.position.in_sight
    return after.table.over or any(not card.wild for card in shown)
