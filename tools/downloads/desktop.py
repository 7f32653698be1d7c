"""Freeze the game with PyInstaller, into a folder that holds all that it needs, and pack that."""

import ast
import re
import shutil
import sys
from pathlib import Path

import pygame
from PIL import Image

from tools import ROOT
from tools.downloads import licences
from tools.downloads.systems import WORK, Linux, Windows
from tripeaks import __version__
from tripeaks.ui.kit import art

DIST = ROOT / "dist"
UNUSED = (
    "_bz2 _hashlib _lzma _ssl _uuid cffi curses multiprocessing pkg_resources pydoc "
    "readline setuptools sqlite3 ssl tkinter unittest xml "
    "PIL.ImageCms PIL.ImageFont PIL.ImageTk PIL._imagingcms PIL._imagingft PIL._imagingtk"
)
SPEECH = ("prism/_native", "prismatoid.libs")  # PyInstaller cannot see how these are loaded
# pygame's font is never used, and that OFL.txt is another typeface's. The libraries must be the
# player's: ours would need our glibc.
LEFT_OUT = (
    "pygame/freesansbold.ttf font_fredoka_one/files/OFL.txt "
    "libstdc++.* libgcc_s.* libX*.so.* libbsd.* libmd.*"
)
NOTE = """TriPeaks {version}

{start}
TriPeaks is under the MIT licence. The licences of all that comes with it are in `licenses`.
pygame-ce and some of the libraries are under the LGPL. They are separate files in `_internal`,
which you may replace. Their sources are at https://github.com/pygame-community/pygame-ce
and with the projects that their licences name. Speech is by Prism, under the MPL, and its source
is at https://github.com/ethindp/prism
"""
START = {
    "TriPeaks.exe": "Double-click TriPeaks.exe. Keep it with the folder `_internal`.\n",
    "tripeaks": "Run ./tripeaks, or ./add-to-menu.sh for a menu entry. "
    "It needs glibc {glibc}, and 2.34 to speak through Orca.\n",
}


def icon() -> Path:
    pixels = pygame.image.tobytes(art.load(art.source("icon"), (256, 256)), "RGBA")
    Image.frombytes("RGBA", (256, 256), pixels).save(file := WORK / "icon.ico")
    return file


def glibc(folder: Path) -> str:
    """The newest version that any program or library in a folder asks for."""
    files = (path.read_bytes() for path in folder.rglob("*") if path.is_file())
    asked = [int(minor) for data in files for minor in re.findall(rb"GLIBC_2\.(\d+)", data)]
    return f"2.{max(asked, default=0)}"


def freeze(system: Linux) -> Path:
    name, work = Path(system.program).stem, WORK / system.name
    options: list[str | Path] = ["--noconfirm", "--name", name, "--paths", ROOT]
    options += ["--distpath", work, "--workpath", work / "work", "--specpath", work]
    options += ["--hidden-import", "font_fredoka_one", "--collect-data", "font_fredoka_one"]
    options += ["--hidden-import", "_cffi_backend"]
    options += [f"--exclude-module={module}" for module in UNUSED.split()]
    if isinstance(system, Windows):
        options += ["--windowed", "--icon", icon()]
    print("Freezing", flush=True)
    system.run(system.python, "-m", "PyInstaller", *options, ROOT / "tripeaks/cli/windowed.py")
    shutil.copytree(ROOT / "assets", work / name / "_internal" / "tripeaks" / "assets")
    if isinstance(system, Windows):  # the speech library links to this, unseen by PyInstaller
        shutil.copy(system.prefix / "python3.dll", work / name / "_internal")
    for pattern in LEFT_OUT.split():
        for file in (work / name / "_internal").glob(pattern):
            file.unlink()
    return work / name


def modules_in(system: Linux, folder: Path) -> set[str]:
    """The packages that were frozen into the program, by PyInstaller's own list."""
    contents = WORK / system.name / "work" / folder.name / "PYZ-00.toc"
    _, entries = ast.literal_eval(contents.read_text("utf-8"))
    return {name.partition(".")[0] for name, _, _ in entries}


def check_exclusions(system: Linux, folder: Path) -> None:
    """A library that needs one of `UNUSED` would fail only when a player first calls on it."""
    warnings = WORK / system.name / "work" / folder.name / f"warn-{folder.name}.txt"
    for module, users in re.findall(r"excluded module named (\S+)(.*)", warnings.read_text()):
        for user in re.findall(r"(\w+)[\w.]* \(top-level", users):
            if user not in sys.stdlib_module_names:
                sys.exit(f"{user} needs {module}, which is left out.")


def build(system: Linux) -> Path:
    system.install()
    check_exclusions(system, folder := freeze(system))
    start = START[system.program].format(glibc=glibc(folder))
    for part in filter(lambda part: (system.site / part).exists(), SPEECH):
        shutil.copytree(system.site / part, folder / "_internal" / part, dirs_exist_ok=True)
    licences.gather(system, folder, modules_in(system, folder))
    (folder / "README.txt").write_text(NOTE.format(version=__version__, start=start))
    if not isinstance(system, Windows):
        shutil.copy(ROOT / "tools" / "add-to-menu.sh", folder)
        (folder / system.program).rename(folder / "tripeaks-bin")
        shutil.copy(ROOT / "tools" / "downloads" / "tripeaks.sh", folder / system.program)
    name = str(DIST / f"tripeaks-{__version__}-{system.name}")
    archive = Path(shutil.make_archive(name, system.packing, folder.parent, folder.name))
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB. {start}", end="")
    if archive.stat().st_size > system.limit:
        sys.exit(f"That is over the limit of {system.limit / 1e6:.0f} MB.")
    return archive
