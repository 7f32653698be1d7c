"""The window: opening it, and going to and from full screen."""

import os

import pygame

from tripeaks.ui import art
from tripeaks.ui.art import Size

USUAL_SIZE = (1280, 800)
BLIND_DRIVERS = ("dummy", "offscreen", "evdev")  # SDL falls back to these without a word


class NoDisplay(Exception):
    """There is nothing to show the game on."""


class Window:
    def __init__(self, size: Size | None, fullscreen: bool) -> None:
        try:
            start_video()
            self._size = size or usual_size()
            self.fullscreen = False
            pygame.display.set_caption("TriPeaks")
            pygame.display.set_icon(art.load(art.source("icon"), (64, 64)))
            self._open(fullscreen)
        except pygame.error as error:
            raise NoDisplay(error) from None

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface
        return surface

    def toggle_fullscreen(self) -> None:
        if not self.fullscreen:
            self._size = self.surface.size
        self._open(not self.fullscreen)

    def _open(self, fullscreen: bool) -> None:
        if fullscreen:
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._size, pygame.RESIZABLE)
        self.fullscreen = fullscreen


def start_video() -> None:
    for system in ("X11", "WAYLAND"):  # the name that tripeaks.desktop knows the window by
        os.environ[f"SDL_VIDEO_{system}_WMCLASS"] = "tripeaks"
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in BLIND_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise pygame.error("no video driver could be opened")
    if driver == "x11":
        # Otherwise SDL shows the window through OpenGL, at four times the memory without a GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


def usual_size() -> Size:
    width, height = pygame.display.get_desktop_sizes()[0]
    share = min(1, 0.9 * width / USUAL_SIZE[0], 0.9 * height / USUAL_SIZE[1])
    return max(480, round(USUAL_SIZE[0] * share)), max(320, round(USUAL_SIZE[1] * share))
