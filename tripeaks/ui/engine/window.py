"""The window: opening it where it last was, and going to and from full screen."""

import os
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, repeat
from typing import NamedTuple

import pygame
from pygame.event import Event

from tripeaks.ui.engine.canvas import Point, Size

TITLE = "TriPeaks"
USUAL_SIZE = (1280, 800)
SETTLING_STEPS = 12  # of the loop, for the desktop to finish moving a window
NOTCH = 50  # points, at most
USUAL_RATE, SLOWEST_RATE = 60, 24  # frames a second. A screen that claims less does not know.
DENSE_DRIVERS = ("wayland", "cocoa")  # these measure a window in points, of several pixels each
BARE_DRIVERS = ("kmsdrm", "kmsdrm_legacy", "mali", "directfb", "rpi", "vivante")
BLIND_DRIVERS = ("dummy", "offscreen", "evdev")  # SDL falls back to these without a word


class NoDisplay(Exception):
    """There is nothing to show the game on."""


class Placement(NamedTuple):
    """Where a window is. `size` and `at` are those that it has when it is not maximised."""

    size: Size
    at: Point
    maximised: bool
    screens: tuple[Size, ...]  # the desktop that `at` is a place on


class Window:
    """The game's one window."""

    def open(
        self, icon: pygame.Surface, size: Size | None, last: Placement | None, fullscreen: bool
    ) -> None:
        """Open the window at `size`, or else as it `last` was. Raise `NoDisplay` if that fails."""
        try:
            start_video()
            screens = tuple(pygame.display.get_desktop_sizes())
            if size or not self.framed or (last and last.screens != screens[: len(last.screens)]):
                last = None
            size = size or (last.size if last else usual_size())
            # With no screen to go to first, it starts full. SDL 2.0.14 can crash after a switch.
            self.fullscreen = fullscreen and not (last and len(screens) > 1)
            pygame.display.set_icon(icon)  # or pygame would take the time to load its own
            self._create(size)
        except pygame.error as error:
            raise NoDisplay(error) from None
        self._frame.set_icon(icon)
        self._note_rate()
        pygame.key.stop_text_input()  # or an input method could swallow the shortcuts
        self._moving: Iterator[None] = iter(())
        self._on_its_way = False
        if last and not self.fullscreen:
            self._frame.position = last.at
            self._return_to(last.at)
            if last.maximised:
                self._frame.maximize()
        middle = (screens[0][0] - size[0]) // 2, (screens[0][1] - size[1]) // 2
        at = middle if self.fullscreen else self._frame.position
        self.placement = self._before_resize = last or Placement(size, at, False, screens)
        if fullscreen != self.fullscreen:
            self.toggle_fullscreen()

    def _create(self, size: Size) -> None:
        """Create the window, with whichever of pygame's two interfaces suits the driver.

        Only `pygame.Window` gives a dense screen's real pixels, and only `pygame.display` can
        update a part of the picture.
        """
        self._dense = pygame.display.get_driver() in DENSE_DRIVERS
        if self._dense:
            self._frame = pygame.Window(
                TITLE, size, resizable=True, allow_high_dpi=True, fullscreen_desktop=self.fullscreen
            )
        else:
            pygame.display.set_caption(TITLE)
            mode = ((0, 0), pygame.FULLSCREEN) if self.fullscreen else (size, pygame.RESIZABLE)
            pygame.display.set_mode(*mode)
            with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
                self._frame = pygame.Window.from_display_module()

    def close(self) -> None:
        """Destroy the window now.

        Left to the garbage collector, `_frame` would destroy any later window that had taken its
        address.
        """
        self._frame.destroy()

    def _note_rate(self) -> None:
        """Note the fastest screen's refresh rate. pygame cannot tell which one the window is on."""
        fastest = max(pygame.display.get_desktop_refresh_rates())
        self.refresh_rate = fastest if fastest >= SLOWEST_RATE else USUAL_RATE

    @property
    def surface(self) -> pygame.Surface:
        surface = self._frame.get_surface() if self._dense else pygame.display.get_surface()
        assert surface
        return surface

    def show(self, areas: list[pygame.Rect]) -> None:
        """Send the painted areas to the screen."""
        if areas and self._dense:
            self._frame.flip()
        elif areas:
            pygame.display.update(areas)

    def in_pixels(self, event: Event) -> Event:
        """Return an event with the pointer's position in pixels. A dense screen gives points."""
        if not self._dense or not hasattr(event, "pos"):
            return event
        density = self.surface.width / self._frame.size[0]
        return Event(event.type, event.dict | {"pos": tuple(round(n * density) for n in event.pos)})

    @property
    def screen_height(self) -> int:
        """The height of the tallest screen, or of the window if that is taller."""
        return max(self.surface.height, *(height for _, height in self.placement.screens))

    @property
    def framed(self) -> bool:
        """Whether the window is on a desktop. A handheld has only the whole screen."""
        return pygame.display.get_driver().lower() not in BARE_DRIVERS

    def toggle_fullscreen(self) -> None:
        # SDL does not notice the desktop's own full screen, and so must first be put in step.
        if not self._dense and self.fullscreen != pygame.display.is_fullscreen():
            self._set_fullscreen(self.fullscreen)
        self.fullscreen = not self.fullscreen
        self._set_fullscreen(self.fullscreen)
        if not self.fullscreen:
            self._frame.resizable, self._frame.size = True, self.placement.size
            self._return_to(self.placement.at)
            if self.placement.maximised:
                self._frame.maximize()

    def _set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen:
            self._frame.set_fullscreen(desktop=True)
        else:
            self._frame.set_windowed()

    def follow(self, event: Event) -> None:
        """Keep `placement` and `fullscreen` up to date with what the desktop does."""
        size, old = self._frame.size, self.placement
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED):
            self._note_rate()
            screens, was_full = pygame.display.get_desktop_sizes(), self.fullscreen
            if was_full:  # under a MacBook's notch, the full screen is a little short
                self.fullscreen = any(size[0] == w and 0 <= h - size[1] < NOTCH for w, h in screens)
            else:
                self.fullscreen = size in screens and size != old.size
            if was_full and not self.fullscreen:
                self._return_to(old.at)
        if self.fullscreen:
            return
        match event.type:
            case pygame.WINDOWMAXIMIZED:
                # Some desktops resize the window first, and only then say why.
                restored = self._before_resize if size == old.size else old
                self.placement = restored._replace(maximised=True)
            case pygame.WINDOWRESTORED:
                self.placement = old._replace(maximised=False)
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWMOVED if not old.maximised:
                if size != old.size:
                    self._before_resize = old
                at = old.at if self._on_its_way else self._frame.position
                self.placement = old._replace(size=size, at=at)

    def update(self, steps: int) -> None:
        """Take more steps of moving the window back to its old position, if it is moving."""
        for _ in islice(self._moving, steps):
            pass

    def _return_to(self, aim: Point) -> None:
        self._moving, self._on_its_way = self._steer(aim), True

    def _steer(self, aim: Point) -> Iterator[None]:
        """Move the window to `aim`, a step for each update.

        SDL misses by a title bar until it has seen the window's frame, and misreports the position.

        So wait for the window to come to rest, and ask twice.
        """
        for _ in range(2):
            yield from repeat(None, SETTLING_STEPS)
            if not self.fullscreen and not self.placement.maximised:
                self._frame.position = aim
        yield from repeat(None, SETTLING_STEPS)
        self._on_its_way = False

    def keep_awake(self, awake: bool) -> None:
        """Hold off the screen saver, or allow it again."""
        if pygame.display.get_allow_screensaver() == awake:
            pygame.display.set_allow_screensaver(not awake)
            if not awake and pygame.display.get_driver() == "x11":
                free_the_screen_saver()


def free_the_screen_saver() -> None:
    """Let X11's screen saver run again.

    With no D-Bus service, SDL suspends it and never resumes it.
    """
    with suppress(ImportError, OSError):  # the handheld port has no ctypes
        from tripeaks.ui.engine.native import resume_x11_screen_saver

        resume_x11_screen_saver()


def start_video() -> None:
    """Set SDL's options and start its video and fonts. Raise `pygame.error` with no display."""
    for system in ("X11", "WAYLAND"):  # the name that tripeaks.desktop knows the window by
        os.environ[f"SDL_VIDEO_{system}_WMCLASS"] = "tripeaks"
    for name in ("SDL_APP_NAME", "SDL_AUDIO_DEVICE_APP_NAME"):  # as the sound mixer shows it
        os.environ.setdefault(name, TITLE)
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows hides an input method's choices
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows stretches it
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in BLIND_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        raise pygame.error("no video driver could be opened")
    if driver == "x11":
        # Otherwise SDL shows the window through OpenGL, at four times the memory without a GPU.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


def alert(message: str) -> None:
    """Show an error in a message box, for a game with no terminal. It needs a display."""
    with suppress(pygame.error):
        pygame.display.message_box(TITLE, message, message_type="error")


def usual_size() -> Size:
    """Return the size of a new window: larger on a large screen, and always fitting it."""
    width, height = pygame.display.get_desktop_sizes()[0]
    share = min(max(1, height / 1200), 0.9 * width / USUAL_SIZE[0], 0.9 * height / USUAL_SIZE[1])
    return max(480, round(USUAL_SIZE[0] * share)), max(320, round(USUAL_SIZE[1] * share))
