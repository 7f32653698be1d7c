"""What a mode is. docs/tutorial.md builds one step by step."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar, cast

from tripeaks.merging.ledger import Ledger
from tripeaks.modes.commands import Flag, Report, Subcommand
from tripeaks.player.badges import Feats
from tripeaks.player.medals import Medal
from tripeaks.player.profile import Profile
from tripeaks.player.resuming import Resumable
from tripeaks.player.sections import Section
from tripeaks.rules.deals import Deal

S = TypeVar("S", bound=Section)
Opening = Deal | Resumable | None  # what the game opens on. None is the menu.


class Loader(Protocol):
    """What a mode is given while its part of a save is read."""

    def trying(self, path: str) -> AbstractContextManager[None]:
        """Catch a ValueError in the block, and tell the player that `path` had a fault."""


def rounded_down(seconds: float, clock_step: float) -> float:
    """Round a game's clock for a save, so that each tick is not a change to be written."""
    return seconds - seconds % clock_step if clock_step else seconds


class Reward(NamedTuple):
    """Something that the Expedition's stars unlock."""

    stars: int
    ahead: str  # what to say of it until then
    opened: str  # and at that moment


class Mode(Generic[S]):
    """One way to play, for one player: its saved section, and all that changes it.

    A mode keeps nothing of its own, so make one wherever it is needed, as in `Arcade(profile)`.
    It must have an `id` and a `section`. The rest does nothing until the mode fills it in.
    """

    id: ClassVar[str]  # names its section in the save, and its picture in assets/pages
    section: type[S]
    # For a type in the section that is saved in another form, such as moves to replay: a struct
    # with `of(thing, clock_step)` and `restore(loader)`.
    saved_as: ClassVar[Mapping[type, Any]] = {}
    # The section's fields that the player never sees, so that a merge of them is not announced.
    unseen_fields: ClassVar[tuple[str, ...]] = ()
    flag: ClassVar[Flag | None] = None  # starts the game in this mode, by way of `opening`
    subcommands: ClassVar[tuple[Subcommand, ...]] = ()
    # Cached functions that read its data. The menu calls them in spare time.
    data_files: ClassVar[tuple[Callable[[], object], ...]] = ()

    def __init__(self, profile: Profile) -> None:
        self.profile = profile

    @property
    def ledger(self) -> Ledger:
        return self.profile.ledger

    @property
    def saved(self) -> S:
        """This player's section. Whatever is changed in it is saved."""
        if self.id not in self.profile.modes:
            self.profile.modes[self.id] = self.section()
        return cast(S, self.profile.modes[self.id])

    # Games in progress.

    def games(self) -> Sequence[Resumable]:
        """Return the games that can be resumed, the latest first."""
        return []

    @property
    def has_games_waiting(self) -> bool:
        """Is there a game that the mode's tile does not lead to, such as another device's?"""
        return sum(game.started for game in self.games()) > 1

    def opening(self, args: Namespace) -> Opening:
        """Return the deal or the game in progress that the flags ask this mode to open on."""
        return None

    def check_the_date(self) -> bool:
        """Put right whatever a change of the date calls for. Return whether anything changed."""
        return False

    # Badges and rewards.

    def feats(self) -> Feats:
        """Return the feats that the section proves, by the names in assets/badges.json."""
        return {}

    def award(self) -> None:
        """Give the badges that the section proves. Call it after a result."""
        self.profile.award(self.feats())

    def rewards(self) -> Iterator[Reward]:
        """Yield whatever in this mode is unlocked by stars."""
        return iter(())

    # Statistics.

    def figures(self) -> dict[str, str]:
        """Return up to nine figures for the mode's tab of the statistics, by their titles."""
        return {}

    def medals_won(self) -> Counter[Medal] | None:
        """Count the medals of each sort, or return None if the mode gives none."""
        return None

    def add(self, name: str, figure: float) -> None:
        """Add a figure, such as a score, to those that `average` takes the mean of."""
        self.profile.add_to_total(f"{self.id}/{name}", figure)

    def average(self, name: str, *more: float) -> float | None:
        """Return the mean of the figures that were added under a name, and of some `more`."""
        return self.profile.totals.average(f"{self.id}/{name}", *more)

    @property
    def seconds_played(self) -> int:
        return self.profile.totals.total(f"{self.id}/time")

    def count_time(self, seconds: int) -> None:
        """Add to the time that has been spent at the mode's tables."""
        self.add("time", seconds)

    def report(self) -> Report:
        """Return the mode's keys of `stats --json`."""
        return {}

    def statistics(self) -> Iterator[tuple[str, object]]:
        """Yield the mode's rows of `stats`, each a title and a figure."""
        return iter(())
