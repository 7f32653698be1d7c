"""The page of badges, each with how to earn it."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Rect, Surface

from tripeaks.player.badges import all_backs, all_badges
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art
from tripeaks.ui.kit.cabinet import cabinet
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Widget
from tripeaks.words import N_, tr


@art.cached(40)
def badge_picture(name: str, earned: bool, side: int) -> Surface:
    image = art.picture(f"badges/{name}", (side, side))
    return image if earned else art.faded(pygame.transform.grayscale(image), 0.35)


class BadgesPage(Page[Game]):
    """The page that shows every badge. Those still to be earned are grey."""

    title, face = N_("Badges"), "statistics"

    def fill(self, body: Rect) -> Iterator[Widget]:
        earned = self.game.profile.badges & all_badges().keys()
        things = {}
        with_backs = {back.badge for back in all_backs().values()}
        for name, badge in all_badges().items():
            words = [tr("{title}: {effect}", title=tr(badge.title), effect=tr(badge.text))]
            words.append(tr("You have it.") if name in earned else tr("Not yet earned."))
            if name in with_backs and name not in earned:
                words.append(tr("It unlocks a card back."))
            things[name] = partial(badge_picture, name, name in earned), " ".join(words)
        count = tr("Earned: {count} of {all}", count=len(earned), all=len(all_badges()))
        return cabinet(self, body, 5 if self.layout.tall else 9, things, count)
