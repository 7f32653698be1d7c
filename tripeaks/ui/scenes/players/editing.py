"""One player's page: the name, the picture, and removing them."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.player.identity import Identity
from tripeaks.player.profile import Profile
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_bottom, cut_top, grid, inset, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Widget, well
from tripeaks.ui.scenes.players.naming import NameEntry
from tripeaks.ui.scenes.players.portraits import NameLabel, PlayerButton, all_portraits, portrait_of
from tripeaks.words import N_, tr


class AskToRemove(Ask):
    """A page that asks whether to remove a player, under their name and picture."""

    dialog = (210, 240)

    def __init__(self, game: Game, player: Identity, then: Callable[[], object]) -> None:
        question = tr("Nothing is erased. You can bring them back from Players, under Removed.")
        super().__init__(game, tr("Remove this player?"), question, tr("Remove"), then)
        self.player = player

    def fill(self, body: Rect) -> Iterator[Widget]:
        head, rest = cut_top(body, self.layout.px(36))
        yield NameLabel(head, self.player.name, style.LARGE, picture=portrait_of(self.player))
        yield from super().fill(rest)


class PlayerPage(Page[Game]):
    """A page to rename a player, choose their picture or remove them. Changes are saved at once."""

    title = N_("Player")
    face = "settings"

    def __init__(self, game: Game, profile: Profile) -> None:
        super().__init__(game)
        self.profile, self.focus = profile, portrait_of(profile.player)

    def change(self, name: str = "", picture: str = "", removed: bool | None = None) -> None:
        self.profile.change_player(name, picture, removed)
        self.game.household.save(exactly=True)

    def rename(self) -> None:
        def take(name: str) -> None:
            self.change(name=name)
            self.game.stack.pop()

        def taken(name: str) -> bool:
            other = self.game.household.named(name)
            return other is not None and other is not self.profile

        self.game.stack.push(NameEntry(self.game, take, taken, self.profile.player.given_name))

    def remove(self) -> None:
        game = self.game
        self.change(removed=True)
        self.leave()
        if self.profile is game.profile:
            game.stack.home()  # whatever else is open is theirs
            game.switch_to(next(it for it in game.household.players if it is not self.profile))

    def ask_to_remove(self) -> None:
        self.game.stack.push(AskToRemove(self.game, self.profile.player, self.remove))

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, gap, player = self.layout, self.layout.gap, self.profile.player
        head, rest = cut_top(body, layout.px(48), gap)
        pictures, foot = cut_bottom(rest, layout.px(76 if layout.tall else 34), gap)
        chosen = portrait_of(player)
        yield well(head)
        yield NameLabel(
            inset(head, layout.px(3)), player.name, style.TITLE, style.GOLD, picture=chosen
        )
        across = 4 if layout.tall else 6
        cells = grid(pictures, across, math.ceil(len(all_portraits()) / across), gap)
        for cell, it in zip(cells, all_portraits().values(), strict=False):
            state = N_("{name}: on") if it.name == chosen else N_("{name}: off")
            yield PlayerButton(
                cell,
                it.name,
                partial(self.change, picture=it.name),
                picture=it.name,
                primary=it.name == chosen,
                name=tr(state, name=tr(it.title)),
            )
        if layout.tall:
            upper, done = rows(foot, 2, gap)
            rename, remove = columns(upper, 2, gap)
        else:
            rename, remove, done = columns(foot, 3, gap)
        others = len(self.game.household.players) > 1
        yield Button(rename, "rename", self.rename, tr("Rename"), "pencil")
        yield Button(remove, "remove", self.ask_to_remove, tr("Remove"), "cross", enabled=others)
        yield Button(done, "done", self.leave, tr("Done"), "check", primary=True)
