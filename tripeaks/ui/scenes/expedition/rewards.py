"""What the Expedition's stars open: landscapes, card backs, and kits for the Ascent."""

from functools import cache
from typing import NamedTuple

from tripeaks.modes.ascent.gear import kits
from tripeaks.player.badges import all_backs
from tripeaks.ui.kit.theme import all_themes
from tripeaks.words import N_, tr


class Reward(NamedTuple):
    """One of them. The two sentences are for before it is opened, and for when it is."""

    stars: int
    title: str
    ahead: str
    opened: str


@cache
def rewards() -> list[Reward]:
    landscape = N_("New landscape at {stars}"), N_("New landscape: {title}! It is under Looks.")
    back = N_("New card back at {stars}"), N_("New card back: {title}! It is under Looks.")
    kit = N_("New kit at {stars}"), N_("New kit for the Ascent: {title}!")
    found = [Reward(theme.price, theme.title, *landscape) for theme in all_themes()]
    found += [Reward(each.stars, each.title, *back) for each in all_backs().values()]
    found += [Reward(each.stars, each.title, *kit) for each in kits()]
    return sorted(reward for reward in found if reward.stars)


def next_reward(stars: int) -> str:
    coming = (tr(it.ahead, stars=it.stars) for it in rewards() if it.stars > stars)
    return next(coming, tr("Every reward is yours"))


def just_opened(before: int, stars: int) -> str:
    opened = (tr(it.opened, title=tr(it.title)) for it in rewards() if before < it.stars <= stars)
    return next(opened, "")
