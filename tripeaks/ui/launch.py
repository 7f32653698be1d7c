"""Open the data folder and the window, play, and close both."""

import gc
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from tripeaks.modes.ascent.outing import Outing
from tripeaks.player.profile import Profile
from tripeaks.rules.deals import Deal
from tripeaks.storage.folder import AlreadyOpen
from tripeaks.storage.saver import Saver
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.engine.loop import Loop
from tripeaks.ui.engine.window import NoDisplay, Placement, Window
from tripeaks.ui.kit import art
from tripeaks.ui.splash import splash

if TYPE_CHECKING:
    from tripeaks.ui.app import App


class Failure(Exception):
    """Why the game could not start, or could not save as it ended, in one line."""


def open_app(
    saver: Saver,
    deal: Deal | Outing | None,
    size: Size | None,
    fullscreen: bool = False,
    **overrides: object,
) -> "App":
    settings, window = saver.profile.settings, Window()
    try:
        icon, last = art.load(art.source("icon"), (64, 64)), settings.window
    except pygame.error as error:
        raise Failure(f"this system's SDL_image cannot read the game's SVG art: {error}") from None
    fullscreen = fullscreen or (settings.fullscreen and not size)
    window.open(icon, size, last and Placement(*last), fullscreen)
    splash(window, large=settings.large_interface)

    # The scenes are most of the code, so they are imported once the logo is up.
    from tripeaks.ui.app import App
    from tripeaks.ui.scenes.game import Game
    from tripeaks.ui.scenes.menus.menu import Menu

    app = App(game := Game(saver, window, overrides))
    game.apply_settings()
    game.stack.push(menu := Menu(game))
    if isinstance(deal, Outing):
        menu.climb(deal)
    elif deal:
        menu.play(deal)
    # These two can be slow to start, so the player gets a picture first.
    app.draw(0)
    game.tend_sound()
    game.input.pads.start()
    return app


def launch(
    data_dir: Path,
    first_deal: Callable[[Profile], Deal | Outing | None],
    *,
    size: Size | None,
    fullscreen: bool,
    swap_ab: bool,
    overrides: dict[str, object],
) -> list[str]:
    """Play until the player quits. Returns any notices that came too late to be shown."""
    saver = Saver(data_dir)
    try:
        saver.open()
        with closing(saver):
            if swap_ab and saver.profile == Profile():  # a new player, who has chosen nothing yet
                saver.profile.choose(swap_ab=True)
            deal = first_deal(saver.profile)
            with closing(open_app(saver, deal, size, fullscreen, **overrides)) as app:
                gc.freeze()  # or a collection, in some frame, would look through all the modules
                Loop(app).run()
    except AlreadyOpen:
        raise Failure(f"another copy of the game is open on {data_dir}") from None
    except NoDisplay as error:
        raise Failure(f"there is no display to play on: {error}") from None
    finally:
        pygame.quit()
    if saver.trouble:
        raise Failure(f"could not save in {data_dir}: {saver.trouble}")
    return list(map(str, saver.notices))
