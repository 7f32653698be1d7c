"""What every mode must catch up with: a merge, an upgrade, or a change of the date."""

from msgspec import structs

from tripeaks.modes.dealer import Dealer
from tripeaks.modes.listed import modes_of
from tripeaks.player.profile import Profile


def merge_into(profile: Profile, other: Profile) -> None:
    """Merge another save into one that is in use. A game on the table stays the same object."""
    for name, value in structs.asdict(profile.merged(other)).items():
        setattr(profile, name, value)
    catch_up(profile)


def catch_up(profile: Profile) -> None:
    """Work out what follows from a merge or an upgrade. Its badges come with no announcement."""
    profile.ledger.tidy()
    Dealer(profile).mark_helped()
    unannounced = profile.new_badges.copy()
    for mode in modes_of(profile):
        mode.award()
    profile.new_badges[:] = unannounced


def note_the_date(profile: Profile) -> bool:
    """Keep up with the device's clock. Return whether that has changed anything."""
    changes = [profile.remember_the_date(), *(it.check_the_date() for it in modes_of(profile))]
    return any(changes)
