"""The window: opening it, and going to and from full screen."""

import os
import warnings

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
            self._place = (pygame.WINDOWPOS_CENTERED, pygame.WINDOWPOS_CENTERED)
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
        if self.fullscreen:
            # The first request only leaves full screen, with a warning that the size was refused.
            with warnings.catch_warnings(action="ignore"):
                self._open(fullscreen=False)
                self._open(fullscreen=False)
            pygame.display.set_window_position(self._place)
        else:
            self._size, self._place = self.surface.size, pygame.display.get_window_position()
            if pygame.display.get_num_displays() == 1:
                pygame.display.set_window_position((0, 0))  # as a window manager would
            self._open(fullscreen=True)

    def _open(self, fullscreen: bool) -> None:
        size, flags = ((0, 0), pygame.FULLSCREEN) if fullscreen else (self._size, pygame.RESIZABLE)
        pygame.display.set_mode(size, flags)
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
