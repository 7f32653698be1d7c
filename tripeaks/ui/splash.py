"""The first picture: the logo, where the menu will have it, while the rest of the game loads.

Whatever this module imports delays that picture.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from tripeaks.player.device import DeviceSettings
from tripeaks.storage.device_file import read_device
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.engine.window import NoDisplay, Placement, Window
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.layout import Layout
from tripeaks.ui.kit.logo import logo


class Failure(Exception):
    """Why the game could not start, or could not save as it ended, in one line."""


def open_window(data_dir: Path, size: Size | None, fullscreen: bool = False) -> Window:
    """Open the window as it last was, and show the logo. Raise `Failure` if that cannot be done."""
    last = read_device(data_dir) or DeviceSettings()
    window = Window()
    try:
        icon = art.load(art.source("icon"), (64, 64))
    except pygame.error as error:
        raise Failure(f"this system's SDL_image cannot read the game's SVG art: {error}") from None
    fullscreen = fullscreen or (last.fullscreen and not size)
    placement = Placement(*last.window) if last.window else None
    try:
        window.open(icon, size, placement, fullscreen)
    except NoDisplay as error:
        raise Failure(f"there is no display to play on: {error}") from None
    pygame.event.pump()  # some desktops show no window until this
    screen = window.surface
    area = Layout(screen.size, large=last.large_interface).logo
    screen.fill(style.NIGHT)
    image = logo(area)
    screen.blit(image, image.get_rect(center=area.center))
    window.show([screen.get_rect()])
    return window


@contextmanager
def splash(data_dir: Path, size: Size | None, fullscreen: bool) -> Iterator[Window]:
    """Open the window for the length of a block, and shut pygame down afterwards."""
    try:
        yield open_window(data_dir, size, fullscreen)
    finally:
        pygame.quit()
