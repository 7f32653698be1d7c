"""How far the player has got in the Expedition."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from tripeaks.merging.ledger import Ledger
from tripeaks.merging.rules import Ordinal
from tripeaks.merging.stamped import Stamped
from tripeaks.modes.expedition import Stars, stars_for


class LevelWin(Struct, frozen=True):
    """What one win of a level earned."""

    level: Ordinal
    stars: Annotated[int, Meta(ge=0, le=3)]
    goals: frozenset[str] = frozenset()  # the kinds of those that it met


class Journey(Struct):
    """The wins of levels. Each is kept until a later one has earned all that it did.

    So a win still counts after another device's reset has erased a better one from before it.
    """

    wins: Stamped[LevelWin] = Stamped()

    @property
    def stars(self) -> Stars:
        return stars_of(self.wins)

    def goals(self, level: int) -> set[str]:
        return {goal for win in self.wins if win.level == level for goal in win.goals}

    def add(self, ledger: Ledger, new: LevelWin) -> None:
        def outdone(old: LevelWin) -> bool:
            return old.level == new.level and old.stars <= new.stars and old.goals <= new.goals

        self.wins = self.wins.without(outdone).plus(ledger.stamp(), new)


@lru_cache(4)  # the map asks for each of its levels
def stars_of(wins: Stamped[LevelWin]) -> Stars:
    stars: dict[int, int] = {}
    goals: dict[int, frozenset[str]] = {}
    for win in wins:
        goals[win.level] = win.goals.union(goals.get(win.level, ()))
        stars[win.level] = max(win.stars, stars.get(win.level, 0), stars_for(goals[win.level]))
    return stars
