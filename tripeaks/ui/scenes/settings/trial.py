"""A change to the controls is tried before it is kept, so that none can lock a player out."""

import math
from functools import partial

from tripeaks.ui.game.game import Game
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.widgets import Ticker
from tripeaks.words import tr, trn

TRIAL_SECONDS = 20


def change_controls(game: Game, **settings: object) -> None:
    """Change settings. If the player then gets about in a new way, have them show that they can."""
    steering = game.input.steering
    scans_by_ear = game.input.scanning and game.narrator.on
    trial = Trial(game, settings)
    game.stack.push(trial)
    falls_silent = steering and scans_by_ear and not game.narrator.on
    if game.input.steering == steering and not falls_silent:
        trial.agree()


def restore_bindings(game: Game) -> None:
    """Go back to the usual keys and buttons, if any have been changed."""
    if game.setting("keys") or game.setting("buttons"):
        game.notices.flash(tr("The usual keys and buttons are back."))
        change_controls(game, keys=(), buttons=())


class Trial(Ask):
    """Asks whether to keep the new controls, which hold only while it is open.

    The focus starts on Cancel, so Keep takes both a move and a press under the new controls.
    Nothing is saved before that.
    """

    game: Game
    label, has_a_timer = Ticker, True

    def __init__(self, game: Game, settings: dict[str, object]) -> None:
        self.seconds_left: float = round(TRIAL_SECONDS * game.clock.message_slowness)
        keep = partial(game.choose, **settings)
        super().__init__(game, tr("Keep the new controls?"), self.countdown(), tr("Keep"), keep)
        self.trying = settings

    def countdown(self) -> str:
        return trn(
            "If you do not choose Keep, the old controls come back in {n} second.",
            "If you do not choose Keep, the old controls come back in {n} seconds.",
            math.ceil(self.seconds_left),
        )

    def enter(self) -> None:
        super().enter()
        self.game.input.let_go()
        self.game.apply_settings()

    def agree(self) -> None:
        self.game.stack.pop()
        self.then()

    def leave(self) -> None:
        super().leave()
        self.game.apply_settings()
        self.game.notices.flash(tr("The controls are as they were."))

    def update(self, seconds: float) -> None:
        if not self.game.narrator.speaking:
            self.seconds_left -= seconds
        if self.seconds_left < 0:
            self.leave()
        elif (question := self.countdown()) != self.question:
            self.question = question
            self.game.clock.change()
