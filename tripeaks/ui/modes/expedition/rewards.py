"""What the Expedition's stars open: landscapes, card backs, and kits for the Ascent."""

from collections.abc import Iterator
from typing import NamedTuple

from tripeaks.modes.ascent.gear import kits
from tripeaks.player.badges import all_backs
from tripeaks.ui.kit.theme import all_themes
from tripeaks.words import tr, trn


class Reward(NamedTuple):
    """One of them, with what to say while it is still ahead, and when it is opened."""

    stars: int
    ahead: str
    opened: str


def rewards() -> Iterator[Reward]:
    for theme in all_themes():
        ahead = trn("New landscape at {n} star", "New landscape at {n} stars", theme.price)
        opened = tr("New landscape: {title}! Choose it under Looks.", title=tr(theme.title))
        yield Reward(theme.price, ahead, opened)
    for back in all_backs().values():
        ahead = trn("New card back at {n} star", "New card back at {n} stars", back.stars)
        opened = tr("New card back: {title}! Choose it under Looks.", title=tr(back.title))
        yield Reward(back.stars, ahead, opened)
    for kit in kits():
        ahead = trn("New Ascent kit at {n} star", "New Ascent kit at {n} stars", kit.stars)
        yield Reward(kit.stars, ahead, tr("New kit for the Ascent: {title}!", title=tr(kit.title)))


def next_reward(stars: int) -> str:
    coming = [reward for reward in rewards() if reward.stars > stars]
    return min(coming).ahead if coming else tr("Every reward is yours")


def just_opened(before: int, stars: int) -> str:
    opened = [reward for reward in rewards() if before < reward.stars <= stars]
    return min(opened).opened if opened else ""
