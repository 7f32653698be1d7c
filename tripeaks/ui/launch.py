"""One launch: open the data folder, play in the window that is up, and close both."""

import gc
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from tripeaks.modes.mode import Opening
from tripeaks.player.profile import Profile
from tripeaks.rules.deals import Deal
from tripeaks.storage.folder import AlreadyOpen
from tripeaks.storage.household import Household
from tripeaks.ui.app import App
from tripeaks.ui.engine.loop import Loop
from tripeaks.ui.engine.window import Window
from tripeaks.ui.game.game import Game
from tripeaks.ui.menus import entering
from tripeaks.ui.menus.menu import Menu
from tripeaks.ui.splash import Failure

SWITCH_SECONDS = 0.0003  # that a frame may wait for another thread, each time that it needs to


def open_app(household: Household, window: Window, opening: Opening, **overrides: object) -> App:
    """Set up the game at its menu, or else at the deal or the saved game that it opens on."""
    app = App(game := Game(household, window, overrides))
    game.apply_settings()
    game.stack.push(Menu(game))
    if isinstance(opening, Deal):
        entering.play(game, opening)
    elif opening:
        entering.resume(game, opening)
    return app


def start(app: App) -> None:
    """Draw the first picture, and only then start sound and pads, which can be slow."""
    app.draw(0)
    app.game.keep_sound_device()
    app.game.input.pads.start()


def run_game(
    data_dir: Path,
    player: str,
    window: Window,
    opening_for: Callable[[Profile], Opening],
    swap_ab: bool,
    overrides: dict[str, object],
) -> list[str]:
    """Play until the player quits. Return any notices that came too late to be shown."""
    try:
        household = Household(data_dir, player)
    except AlreadyOpen:
        window.close()
        raise Failure(f"another copy of the game is open on {data_dir}") from None
    with closing(household):
        if swap_ab and household.is_new_device:
            household.choose(swap_ab=True)
        with closing(
            open_app(household, window, opening_for(household.profile), **overrides)
        ) as app:
            start(app)
            gc.freeze()  # or a collection, in some frame, would look through all the modules
            gc.enable()
            sys.setswitchinterval(SWITCH_SECONDS)
            Loop(app).run()
    if household.trouble:
        raise Failure(f"could not save in {data_dir}: {household.trouble}")
    return list(map(str, household.notices))
