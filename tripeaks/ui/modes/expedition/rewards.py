"""What the Expedition's stars open: landscapes, card backs, and kits for the Ascent."""

from collections.abc import Iterator

from tripeaks.modes.listed import modes_of
from tripeaks.modes.mode import Reward
from tripeaks.player.badges import all_backs
from tripeaks.player.profile import Profile
from tripeaks.ui.game.scenery import announcement, has_the_wins_for
from tripeaks.ui.kit.theme import all_themes
from tripeaks.words import tr, trn


def rewards(profile: Profile) -> Iterator[Reward]:
    """Yield everything that stars unlock, with what to say before and after."""
    for theme in all_themes():
        ahead = trn("New landscape at {n} star", "New landscape at {n} stars", theme.price)
        if not has_the_wins_for(theme, profile):
            yield Reward(theme.price, ahead, announcement(theme))
    for back in all_backs().values():
        ahead = trn("New card back at {n} star", "New card back at {n} stars", back.stars)
        opened = tr("New card back: {title}! Choose it under Looks.", title=tr(back.title))
        yield Reward(back.stars, ahead, opened)
    for mode in modes_of(profile):
        yield from mode.rewards()


def next_reward(profile: Profile) -> str:
    """Say what the next stars will unlock."""
    stars = profile.stars_earned
    coming = [reward for reward in rewards(profile) if reward.stars > stars]
    return min(coming).ahead if coming else tr("Every reward is yours")


def just_opened(profile: Profile, before: int) -> str:
    """Say what has been unlocked since the player had `before` stars, if anything has."""
    stars = profile.stars_earned
    opened = [reward for reward in rewards(profile) if before < reward.stars <= stars]
    return min(opened).opened if opened else ""
