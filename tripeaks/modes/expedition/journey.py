"""How far the player has got in the Expedition."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from tripeaks.merging.ledger import Ledger
from tripeaks.merging.rules import Ordinal
from tripeaks.merging.stamped import Stamped
from tripeaks.modes.expedition.levels import MOST_STARS, Stars, stars_for
from tripeaks.player.sections import Section


class LevelWin(Struct, frozen=True):
    """What one win of a level earned."""

    level: Ordinal
    stars: Annotated[int, Meta(ge=0, le=MOST_STARS)]
    goals: frozenset[str] = frozenset()  # the kinds of those that it met


class Journey(Section):
    """The Expedition's section of the save. A win is kept until a later one outdoes it.

    So a win still counts after another device's reset has erased a better one from before it.
    """

    wins: Stamped[LevelWin] = Stamped()

    @property
    def stars(self) -> Stars:
        return stars_of(self.wins)

    def goals(self, level: int) -> set[str]:
        """Return the kinds of a level's goals that have been met, in any win."""
        return {goal for win in self.wins if win.level == level for goal in win.goals}

    def add(self, ledger: Ledger, new: LevelWin) -> None:
        """Keep a win, in place of any earlier wins of its level that earned nothing more."""

        def outdone(old: LevelWin) -> bool:
            return old.level == new.level and old.stars <= new.stars and old.goals <= new.goals

        self.wins = self.wins.without(outdone).plus(ledger.stamp(), new)


@lru_cache(4)  # the map asks for each of its levels
def stars_of(wins: Stamped[LevelWin]) -> Stars:
    """Work out each level's stars. Goals that were met in different wins add up."""
    stars: dict[int, int] = {}
    goals: dict[int, frozenset[str]] = {}
    for win in wins:
        goals[win.level] = win.goals.union(goals.get(win.level, ()))
        stars[win.level] = max(win.stars, stars.get(win.level, 0), stars_for(goals[win.level]))
    return stars
