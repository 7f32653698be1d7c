"""A real X server with no monitor, whose pixels can be read straight from its frame buffer."""

import mmap
import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import CDLL, c_void_p
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame


class Screen(NamedTuple):
    """An open X server."""

    size: tuple[int, int]
    environment: dict[str, str]  # for the programs that are to open on it
    buffer: mmap.mmap

    def pixels(self) -> bytes:
        """Blue, green, red and an unused byte for each."""
        return self.buffer[-4 * self.size[0] * self.size[1] :]

    def colours(self) -> int:
        """How many colours a sample of the pixels has."""
        pixels = memoryview(self.buffer)[-4 * self.size[0] * self.size[1] :]
        return len(set(pixels.cast("I")[::40]))

    def shows(self, colour: str) -> bool:
        """Whether a line of some colour is on the screen."""
        blue_green_red = bytes.fromhex(colour[1:])[::-1]
        return any(self.buffer.find((blue_green_red + end) * 20) > 0 for end in (b"\0", b"\xff"))

    def picture(self) -> pygame.Surface:
        picture = pygame.image.frombytes(self.pixels(), self.size, "BGRA")
        picture.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
        return picture

    def save(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(self.picture(), file)

    @contextmanager
    def keyboard(self) -> Iterator[Callable[[str], None]]:
        """Taps keys at once, where `xdotool` takes a while to start."""
        x11, xtest = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
        x11.XOpenDisplay.restype = c_void_p
        display = c_void_p(x11.XOpenDisplay(self.environment["DISPLAY"].encode()))

        def tap(name: str) -> None:
            code = x11.XKeysymToKeycode(display, x11.XStringToKeysym(name.encode())) & 0xFF
            for down in (True, False):
                xtest.XTestFakeKeyEvent(display, code, down, 0)
            x11.XFlush(display)

        try:
            yield tap
        finally:
            x11.XCloseDisplay(display)

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)


@contextmanager
def screen(width: int, height: int) -> Iterator[Screen]:
    with TemporaryDirectory() as folder:
        command = f"Xvfb -displayfd 1 -noreset -nocursor -screen 0 {width}x{height}x24 -fbdir"
        with subprocess.Popen([*command.split(), folder], stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                environment = {n: v for n, v in os.environ.items() if not n.startswith("WAYLAND")}
                environment["DISPLAY"] = f":{int(server.stdout.readline())}"
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    buffer = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
                yield Screen((width, height), environment, buffer)
            finally:
                server.terminate()
