"""The pause menu. It hides the cards, and the clock stops because the table is not updated."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from tripeaks.ui.engine.actions import Action
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import cut_bottom, filled_grid
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Label, Widget
from tripeaks.ui.scenes.help import Help
from tripeaks.ui.scenes.quitting import offer_to_quit
from tripeaks.ui.scenes.settings.page import SettingsPage
from tripeaks.words import N_, tr


class Pause(Page[Game]):
    """The pause menu: the choices that every mode has, around those that the mode adds."""

    title, has_back = N_("Paused"), False

    def __init__(
        self, game: Game, choices: Callable[["Pause"], Sequence[Choice]], topic: str = ""
    ) -> None:
        super().__init__(game)
        self.added, self.topic = choices, topic  # the tab that How to play opens on
        self.dialog = (300, 460) if len(self.choices) > 6 else (220, 340)
        self.reply = ""  # to a question that one of the choices asked, not yet translated

    @property
    def choices(self) -> list[Choice]:
        """The menu's buttons.

        They are worded afresh each time, since the language can be changed from here.
        """
        game, push = self.game, self.game.stack.push
        return [
            Choice("resume", self.leave, tr("Resume"), "play", Action.BACK),
            *self.added(self),
            Choice("help", lambda: push(Help(game, self.topic)), tr("How to play"), "help"),
            Choice("settings", lambda: push(SettingsPage(game)), tr("Settings"), "settings"),
            Choice("home", game.stack.home, tr("Main menu"), "home"),
            Choice("quit", partial(offer_to_quit, game), tr("Quit"), "quit"),
        ]

    def enter(self) -> None:
        super().enter()
        self.game.household.save(exactly=True)

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout = self.game.layout
        area, foot = cut_bottom(body, layout.px(24), layout.gap)
        across = 1 if layout.tall else 2
        cells = filled_grid(area, across, len(self.choices), layout.gap)
        for cell, choice in zip(cells, self.choices, strict=True):
            yield choice.at(cell, primary=choice.id == "resume")
        if self.reply:
            yield Label(foot, tr(self.reply), colour=style.GOLD)
        elif self.game.household.trouble:
            yield Label(foot, tr("Your game cannot be saved just now."), colour=style.FIRE)
        else:
            yield Label(foot, tr("Your game is saved."), colour=style.MIST)
