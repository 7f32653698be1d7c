"""Find the licence of all that a frozen game holds. A file with none stops the build."""

import json
import re
import shutil
import sys
from pathlib import Path

from tools.downloads.systems import Linux
from tools.port import fetch
from tools.port.build import copy_licences, copy_own_licences

# The wheels of pygame-ce and Prism bring these libraries without their licences. Debian has them.
DEBIAN = {
    "asound": "libasound2",
    "blkid": "libblkid1",
    "brotli": "libbrotli1",
    "ffi": "libffi8",
    "flac": "libflac12",
    "fluidsynth": "libfluidsynth3",
    "freetype": "libfreetype6",
    "giomm": "libglibmm-2.68-1",
    "glibmm": "libglibmm-2.68-1",
    **dict.fromkeys(("gio", "glib", "gmodule", "gobject"), "libglib2.0-0"),
    "harfbuzz": "libharfbuzz0b",
    "jpeg": "libjpeg62-turbo",
    "modplug": "libmodplug1",
    "mount": "libmount1",
    "mpg123": "libmpg123-0",
    "ogg": "libogg0",
    "opusfile": "libopusfile0",
    "opus": "libopus0",
    "pcre2": "libpcre2-8-0",
    "png": "libpng16-16",
    "portmidi": "libportmidi0",
    "sdl2_image": "libsdl2-image-2.0-0",
    "sdl2_mixer": "libsdl2-mixer-2.0-0",
    "sdl2_ttf": "libsdl2-ttf-2.0-0",
    "sdl2": "libsdl2-2.0-0",
    "selinux": "libselinux1",
    "sharpyuv": "libwebp7",
    "sigc": "libsigc++-3.0-0",
    "sndfile": "libsndfile1",
    "tiff": "libtiff6",
    "vorbis": "libvorbis0a",
    "wavpack": "libwavpack1",
    "webp": "libwebp7",
    "xmp": "libxmp4",
    "zlib1": "zlib1g",
}
# Each package that may be shipped, and its entry in the folder of licences.
PACKAGES = {name: f"{name}.txt" for name in ("tripeaks", "msgspec", "platformdirs", "fasteners")}
PACKAGES |= {"pygame": "pygame-ce.txt", "font_fredoka_one": "fredoka-one.txt"}
PACKAGES |= {"prism": "prismatoid", "_cffi_backend": "cffi", "PIL": "pillow.txt"}
PACKAGES |= {"resvg_py": "resvg_py.txt"}
PACKAGES |= {"typing_extensions": "typing_extensions", "base_library": "python-built-in.txt"}


def conda_owners(prefix: Path) -> dict[str, Path]:
    """For each file's name, the unpacked package that it came from."""
    owners: dict[str, Path] = {}
    for record in (prefix / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        source = Path(package["extracted_package_dir"])
        owners |= {Path(file).name.lower(): source for file in package["files"]}
    return owners


def gather(system: Linux, game: Path, modules: set[str]) -> None:
    (folder := game / "licenses").mkdir()
    copy_own_licences(folder)
    for name in ("prismatoid", "cffi", "typing_extensions"):
        for licences in system.site.glob(f"{name}-*.dist-info/licenses"):
            shutil.copytree(licences, folder / name)
    copy_licences(system.site, fetch.pygame_source(), folder)
    (loader,) = system.site.glob("pyinstaller-*.dist-info/licenses/COPYING.txt")
    shutil.copy(loader, folder / "pyinstaller.txt")
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")  # Debian's cite them
    owners = conda_owners(system.prefix)
    packages = {name for name in modules if not name.startswith(("_sysconfigdata", "_pyi"))}
    for file in filter(Path.is_file, (game / "_internal").rglob("*")):
        name = file.name.lower()
        library = name.removeprefix("lib") if re.search(r"\.(so|dll|pyd)(\.|$)", name) else ""
        if file.resolve().parent.name in ("PIL", "pillow.libs"):  # its licence has its libraries'
            packages.add("PIL")
        elif library and (owner := owners.get(name)):
            shutil.copytree(owner / "info" / "licenses", folder / owner.name, dirs_exist_ok=True)
        elif stem := next((stem for stem in DEBIAN if library.startswith(stem)), None):
            notice = f"usr/share/doc/{DEBIAN[stem]}/copyright"
            shutil.copy(fetch.from_debian(DEBIAN[stem], notice), folder / f"{stem}.txt")
        elif name.endswith(".dll") and "prism" not in name:  # pygame's folder holds other people's
            packages.add(name)
        else:
            packages.add(file.relative_to(game).parts[1].partition(".")[0].partition("-")[0])
    for package in sorted(packages - sys.stdlib_module_names):
        if package not in PACKAGES or not (folder / PACKAGES[package]).exists():
            sys.exit(f"No licence is known for {package}")
