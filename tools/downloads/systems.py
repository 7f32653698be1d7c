"""A Python of each desktop system, with the game's dependencies and PyInstaller in it.

Both come from conda-forge. Its Linux one asks for an older glibc than a distribution's own does,
and its Windows one runs under Wine.
"""

import os
import subprocess
import sys
from pathlib import Path
from typing import Self

from tools import ROOT
from tools.port.fetch import PINS, run

WORK = ROOT / "build" / "downloads"
SPEECH = ["prismatoid==0.18.3", "cffi==2.1.1"]
PACKAGES = ["pygame-ce==2.5.9", "pyinstaller==6.22.3", *PINS["wheels"]]


class Linux:
    """This machine's own system."""

    name, conda, packing, limit = "linux-x86_64", "linux-64", "gztar", 45_000_000
    program, interpreter = "tripeaks", "bin/python"
    site_folder, pip_flags = "lib/python3.11/site-packages", "--platform manylinux2014_x86_64"
    speech_flags = "--platform manylinux_2_34_x86_64"  # so only speech needs that glibc

    def __init__(self) -> None:
        self.prefix = WORK / self.conda
        self.python, self.site = self.prefix / self.interpreter, self.prefix / self.site_folder
        self.environment: dict[str, str] = {}

    def install(self) -> None:
        if not self.python.exists():
            print(f"Fetching Python for {self.name}", flush=True)
            options = ("--platform", self.conda, "--channel", "conda-forge", "python=3.11")
            run("micromamba", "create", "--yes", "--prefix", self.prefix, *options)
        flags = f"--upgrade --python-version 3.11 --only-binary :all: {self.pip_flags}".split()
        pip = [sys.executable, "-m", "pip", "install", "--target", str(self.site), *flags]
        run(*pip, *PACKAGES)
        run(*pip, *self.speech_flags.split(), *SPEECH)

    def command(self, program: Path, *arguments: str | Path) -> list[str]:
        return [str(program), *map(self.spell, arguments)]

    def spell(self, argument: str | Path) -> str:
        return str(argument)

    def run(self, program: Path, *arguments: str | Path) -> None:
        done = subprocess.run(
            self.command(program, *arguments),
            env=os.environ | self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=900,
        )
        if done.returncode:
            sys.exit((done.stdout + done.stderr).decode(errors="replace"))


class Windows(Linux):
    """Wine, in a prefix of its own. Python must be 3.11: a later one hangs Wine 8."""

    name, conda, packing, limit = "windows-x86_64", "win-64", "zip", 35_000_000
    program, interpreter = "TriPeaks.exe", "python.exe"
    # pip leaves out what is needed only on Windows.
    site_folder, pip_flags = "Lib/site-packages", "--platform win_amd64 pefile pywin32-ctypes"
    speech_flags = ""

    def __enter__(self) -> Self:
        self.environment = {
            "WINEPREFIX": str(WORK / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=",
            "WINEPATH": f"{self.spell(self.prefix)};{self.spell(self.prefix / 'Library' / 'bin')}",
        }
        return self

    def __exit__(self, *_: object) -> None:
        subprocess.run(["wineserver", "-k"], env=os.environ | self.environment, check=False)

    def command(self, program: Path, *arguments: str | Path) -> list[str]:
        return ["wine", *super().command(program, *arguments)]

    def spell(self, argument: str | Path) -> str:
        return f"Z:{argument}".replace("/", "\\") if isinstance(argument, Path) else argument
