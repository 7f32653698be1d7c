"""Open the data folder and the window, play, and close both."""

import gc
import sys
from contextlib import closing
from pathlib import Path

import pygame

from tripeaks.deals import Deal
from tripeaks.storage.saver import AlreadyOpen, Saver
from tripeaks.ui.app import App
from tripeaks.ui.art import Size
from tripeaks.ui.loop import Loop
from tripeaks.ui.scenes.classic import play_deal
from tripeaks.ui.scenes.menu import Menu
from tripeaks.ui.window import NoDisplay, Window


class CannotStart(Exception):
    """Why the game cannot start, in one line."""


def open_app(saver: Saver, window: Window, deal: Deal | None) -> App:
    app = App(saver, window)
    app.push(Menu(app))
    if deal:
        play_deal(app, deal)
    # These two can be slow to start, so the player gets a picture first.
    app.draw(0)
    app.audio.start()
    app.input.pads.start()
    return app


def launch(
    data_dir: Path, deal: Deal | None, *, daily: bool, size: Size | None, fullscreen: bool
) -> None:
    try:
        with closing(Saver(data_dir)) as saver:
            profile = saver.profile
            window = Window(size, fullscreen or (profile.settings.fullscreen and not size))
            with closing(open_app(saver, window, profile.todays_deal() if daily else deal)) as app:
                gc.freeze()  # spares the collector a walk over all the modules, in mid-frame
                gc.enable()
                sys.setswitchinterval(0.001)  # so that a search cannot keep the saver waiting
                Loop(app).run()
    except AlreadyOpen:
        raise CannotStart(f"another copy of the game is open on {data_dir}") from None
    except NoDisplay as error:
        raise CannotStart(f"there is no display to play on: {error}") from None
    finally:
        pygame.quit()
