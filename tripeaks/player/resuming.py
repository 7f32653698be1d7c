"""Which games can be resumed. After a merge, a save may hold two versions of one game."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from tripeaks.merging.stamped import Version, furthest


class Resumable(Protocol):
    """A game in progress, such as a round, a run or a climb."""

    @property
    def id(self) -> str:
        """Its id in the ledger."""

    @property
    def started(self) -> bool:
        """Has it been played, and not only looked at?"""


class ResumableVersion(Resumable, Version, Protocol):
    """One device's version of a game in progress."""


V = TypeVar("V", bound=ResumableVersion)


def to_resume(versions: Iterable[V]) -> list[V]:
    """Return each game as far as it has got: the latest first, and any untouched ones last."""
    latest_first = list(versions)[::-1]
    chosen = set(map(id, furthest(latest_first)))
    games = [game for game in latest_first if id(game) in chosen]
    return [game for game in games if game.started] + [game for game in games if not game.started]
