"""A climb in progress, with its Undo and Redo. Nothing that has shown a card can be taken back."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import reduce

from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.mountain import Offers
from tripeaks.rules.position import DRAW, IllegalMove


@dataclass
class Outing:
    """The last state that stands for good, and the actions since then."""

    anchor: Climb
    id: str = ""  # in the ledger
    started: bool = False  # true from the first action on, even if that is undone
    counted: bool = False  # it is among the climbs that an older format had counted
    actions: list[str] = field(default_factory=list)
    undone: list[str] = field(default_factory=list)  # for Redo, the next first
    climb: Climb = field(init=False)

    def __post_init__(self) -> None:
        self.climb = reduce(Climb.act, self.actions, self.anchor)

    @property
    def progress(self) -> tuple[int, ...]:
        """How far it has got: by its tables, then its place after the last, then its moves."""
        climb = self.climb
        place = ("camp", "fork", "table", "fall", "summit").index(climb.place)
        moves = len(climb.actions) + len(self.actions) + climb.renewals
        return self.started, climb.passed, len(climb.falls), place, moves

    def act(self, action: str) -> None:
        before, self.climb = self.climb, self.climb.act(action)
        self.started = True
        self.undone = self.undone[1:] if self.undone[:1] == [action] else []
        if action == "renew" and (anchor := self._renewed_from_the_start()):
            self.anchor = anchor
        elif is_final(before, action, self.climb):
            self.anchor, self.actions = self.climb, []
        else:
            self.actions.append(action)

    def undo(self) -> None:
        if self.actions:
            self.undone.insert(0, self.actions.pop())
            self.__post_init__()

    def _renewed_from_the_start(self) -> Climb | None:
        """New offers stand, but what was bought before them can still be put back."""
        old, now, anchor = self.anchor.offers, self.climb.offers, self.anchor.renewed()
        assert old and now
        gear = tuple(new or was for new, was in zip(now.gear, old.gear, strict=True))
        anchor = replace(anchor, offers=Offers(gear, now.tool or old.tool))
        try:
            same = reduce(Climb.act, self.actions, anchor) == self.climb
        except IllegalMove:
            return None
        return anchor if same and anchor.provisions >= 0 else None


def is_final(before: Climb, action: str, after: Climb) -> bool:
    if before.place != after.place or action in (DRAW, "renew", "on"):
        return True
    if after.place != "table":
        return False
    shown = after.table.in_sight - before.table.in_sight
    return after.table.over or any(not card.wild for card in shown)
