"""The list of modes. The rest of the game reads this, and names none of them."""

from typing import Any

from msgspec import structs

from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.mode import Mode
from tripeaks.player.profile import Profile

MODES: tuple[type[Mode[Any]], ...] = (
    Ascent,
    Arcade,
)


def modes_of(profile: Profile) -> list[Mode[Any]]:
    return [mode(profile) for mode in MODES]


def merge_into(profile: Profile, other: Profile) -> None:
    """Merge another save into one that is in use. A game on the table stays the same object."""
    for name, value in structs.asdict(profile.merged(other)).items():
        setattr(profile, name, value)
    catch_up(profile)


def catch_up(profile: Profile) -> None:
    """Work out what follows from a merge or an upgrade. Its badges come with no announcement."""
    profile.catch_up()
    unannounced = profile.new_badges.copy()
    for mode in modes_of(profile):
        mode.award()
    profile.new_badges[:] = unannounced
