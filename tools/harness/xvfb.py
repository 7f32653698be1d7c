"""A real X server with no monitor, whose pixels can be read straight from its frame buffer."""

import mmap
import os
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple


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
        return len({pixel for (pixel,) in struct.iter_unpack("I156x", self.pixels())})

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
