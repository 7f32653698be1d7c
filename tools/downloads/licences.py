"""Find the licence of all that a frozen game holds. A library with none stops the build."""

import json
import re
import shutil
import sys
from pathlib import Path

from tools import ROOT
from tools.downloads.systems import WORK, Linux
from tools.port import fetch
from tools.port.build import copy_licences

# pygame-ce's wheels bring these libraries without their licences. Debian's packages have them.
DEBIAN = {
    "asound": "libasound2",
    "brotli": "libbrotli1",
    "flac": "libflac12",
    "fluidsynth": "libfluidsynth3",
    "freetype": "libfreetype6",
    "harfbuzz": "libharfbuzz0b",
    "jpeg": "libjpeg62-turbo",
    "modplug": "libmodplug1",
    "mpg123": "libmpg123-0",
    "ogg": "libogg0",
    "opusfile": "libopusfile0",
    "opus": "libopus0",
    "png": "libpng16-16",
    "portmidi": "libportmidi0",
    "sdl2_image": "libsdl2-image-2.0-0",
    "sdl2_mixer": "libsdl2-mixer-2.0-0",
    "sdl2_ttf": "libsdl2-ttf-2.0-0",
    "sdl2": "libsdl2-2.0-0",
    "sharpyuv": "libwebp7",
    "sndfile": "libsndfile1",
    "tiff": "libtiff6",
    "vorbis": "libvorbis0a",
    "wavpack": "libwavpack1",
    "webp": "libwebp7",
    "xmp": "libxmp4",
    "zlib1": "zlib1g",
}


def conda_owners(prefix: Path) -> dict[str, Path]:
    """For each file's name, the unpacked package that it came from."""
    owners: dict[str, Path] = {}
    for record in (prefix / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        source = Path(package["extracted_package_dir"])
        owners |= {Path(file).name.lower(): source for file in package["files"]}
    return owners


def from_debian(package: str) -> Path:
    folder = WORK / "debian" / package
    if not (licence := folder / "usr/share/doc" / package / "copyright").exists():
        folder.mkdir(parents=True, exist_ok=True)
        fetch.run("apt-get", "download", package, cwd=folder)
        fetch.run("dpkg-deb", "--extract", next(folder.glob("*.deb")), folder)
    return licence


def gather(system: Linux, game: Path) -> None:
    (folder := game / "licenses").mkdir()
    shutil.copy(ROOT / "LICENSE", folder / "tripeaks.txt")
    copy_licences(system.site, fetch.pygame_source(), folder)
    (loader,) = system.site.glob("pyinstaller-*.dist-info/licenses/COPYING.txt")
    shutil.copy(loader, folder / "pyinstaller.txt")
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")  # Debian's cite them
    owners = conda_owners(system.prefix)
    for file in game.rglob("*"):
        name = file.name.lower()
        if not re.search(r"\.(so|dll|pyd)(\.|$)", name):
            continue
        stem = next((stem for stem in DEBIAN if name.removeprefix("lib").startswith(stem)), None)
        if owner := owners.get(name):
            shutil.copytree(owner / "info" / "licenses", folder / owner.name, dirs_exist_ok=True)
        elif stem:
            shutil.copy(from_debian(DEBIAN[stem]), folder / f"{stem}.txt")
        elif not re.search(r"/(pygame|msgspec)/.*\.cp(ython-)?311", file.as_posix()):
            sys.exit(f"No licence is known for {file}")
