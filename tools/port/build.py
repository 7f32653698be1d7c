"""Build the PortMaster zip, dist/tripeaks.zip."""

import shutil
import sys
import zipfile
from pathlib import Path

from tools import ROOT
from tools.port import cross, fetch
from tools.port.fetch import PINS

FILES = Path(__file__).with_name("files")
ZIP = ROOT / "dist" / "tripeaks.zip"
SIZE_LIMIT = 20_000_000
C_MODULES = (
    "_bisect _datetime _heapq _json _opcode _posixsubprocess _random _sha512 _struct _typing "
    "_contextvars _decimal array binascii fcntl math select unicodedata zlib"
)
CHANGES = """The pygame-ce in runtime/lib/python3.11/site-packages/pygame is under the LGPL 2.1:
see pygame-ce.txt. You may replace it. It was built from {sdist}, as published at
https://pypi.org/project/pygame-ce/ with the SHA-256

    {digest}

by the script build-pygame-ce.py, which is beside this file. It differs from that release so:

- pygame/_sdl2/__init__.py is empty, so that the gamepad's module loads on SDL 2.0.14.
- Only the C modules that the script names are built, and they use the device's own SDL.
- Its subpackages, its font and its documentation are left out, and its Python files are compiled.
"""
UNUSED = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "lib-dynload", "config-*", "test", "tests", "lib2to3"),
    *("asyncio", "distutils", "ensurepip", "idlelib", "pydoc_data", "tkinter", "turtle*"),
    *("unittest", "venv", "xml", "xmlrpc", "multiprocessing", "curses", "sqlite3", "ctypes"),
    *("pydoc.py", "doctest.py", "pdb.py", "pickletools.py", "optparse.py", "wsgiref", "mailbox.py"),
    *("imaplib.py", "nntplib.py", "poplib.py", "smtpd.py", "smtplib.py", "telnetlib.py"),
    *("_pyio.py", "aifc.py", "asynchat.py", "asyncore.py", "bdb.py", "cgi.py", "cgitb.py"),
    *("cookiejar.py", "ftplib.py", "mailcap.py", "modulefinder.py", "pstats.py", "pyclbr.py"),
    *("socketserver.py", "sunau.py", "tabnanny.py", "xdrlib.py", "_osx_support.py"),
)

# Of Pillow, the game needs neither lettering, nor colour profiles, nor Tk. The OFL.txt that comes
# with Fredoka One is another typeface's.
UNUSED_IN_WHEELS = shutil.ignore_patterns(
    *("*.dist-info", "*.pyi", "OFL.txt", "_imagingft.*", "_imagingcms.*", "_imagingtk.*"),
    *("libfreetype-*", "libharfbuzz-*", "libbrotli*", "libpng*", "liblcms2-*"),
)
WITHOUT_DOCSTRINGS = ("-o", "2")  # to keep the download under its limit


def compile_in_place(folder: Path) -> None:
    """Swap sources for bytecode: a device is slow to compile, and its card's dates are unsure."""
    flags = ("-b", "-q", "--invalidation-mode", "unchecked-hash", "-s", folder)
    fetch.run("python3.11", "-m", "compileall", *flags, *WITHOUT_DOCSTRINGS, folder)
    for source in folder.rglob("*.py"):
        source.unlink()


def lay_out_game(port: Path) -> None:
    """All that needs no download."""
    shutil.copytree(FILES, port)
    (port / "TriPeaks.sh").rename(port.parent / "TriPeaks.sh")
    shutil.copytree(ROOT / "tripeaks", port / "tripeaks", ignore=UNUSED)
    shutil.copytree(ROOT / "assets", port / "assets", ignore=shutil.ignore_patterns("*.po"))
    shutil.copy(ROOT / "docs" / "pictures" / "handheld.png", port / "screenshot.png")
    (port / "licenses").mkdir()
    copy_own_licences(port / "licenses")
    sdist = PINS["pygame"].replace("-", "_").replace("==", "-") + ".tar.gz"
    changes = CHANGES.format(sdist=sdist, digest=PINS["sha256"][sdist])
    (port / "licenses" / "pygame-ce-changes.txt").write_text(changes)
    shutil.copy(cross.__file__, port / "licenses" / "build-pygame-ce.py")


def copy_own_licences(folder: Path) -> None:
    """The game's, and those of its typefaces."""
    shutil.copy(ROOT / "LICENSE", folder / "tripeaks.txt")
    for licence in (ROOT / "assets" / "fonts").glob("*.txt"):
        shutil.copy(licence, folder)


def lay_out_runtime(port: Path) -> None:
    (python, licences), source, wheels = fetch.python(), fetch.pygame_source(), fetch.wheels()
    lib, standard = port / "runtime" / "lib", python / "lib" / "python3.11"
    modules, site = lib / "python3.11" / "lib-dynload", lib / "python3.11" / "site-packages"
    modules.mkdir(parents=True)
    shutil.copy(python / "bin" / "python3.11", port / "runtime" / "python")
    shutil.copy(python / "lib" / "libz.so.1", lib)
    for name in C_MODULES.split():
        shutil.copy(next(standard.glob(f"lib-dynload/{name}.*")), modules)
    shutil.copytree(cross.build_pygame(source, python), site / "pygame")
    shutil.copytree(wheels, site, ignore=UNUSED_IN_WHEELS, dirs_exist_ok=True)
    compile_in_place(site)

    # One archive, since exFAT spends a whole cluster on each small file.
    loose = shutil.copytree(standard, lib / "loose", ignore=UNUSED)
    compile_in_place(loose)
    pack(loose, lib / "python311.zip", zipfile.ZIP_STORED)
    shutil.rmtree(loose)

    for name in ("python", "libzlib"):
        shutil.copytree(licences[name], port / "licenses" / name)
    copy_licences(wheels, source, port / "licenses")


def copy_licences(site: Path, pygame_source: Path, folder: Path) -> None:
    """Those of the game's dependencies, and of the code compiled into Python and pygame-ce."""
    notices = "usr/share/doc/python3.11/html/_sources/license.rst.txt"
    shutil.copy(fetch.from_debian("python3.11-doc", notices), folder / "python-built-in.txt")
    for name in ("msgspec", "platformdirs", "fasteners", "pillow", "resvg_py"):
        (licence,) = site.glob(f"{name}-*.dist-info/licenses/LICENSE*")
        shutil.copy(licence, folder / f"{name}.txt")
    shutil.copy(pygame_source / "docs" / "LGPL.txt", folder / "pygame-ce.txt")
    for name in ("sdl_gfx", "sse2neon-h"):
        shutil.copy(pygame_source / "docs" / "licenses" / f"LICENSE.{name}.txt", folder)


def pack(folder: Path, archive: Path, compression: int = zipfile.ZIP_DEFLATED) -> None:
    """Plain files only, with no dates, and no run bit but a script's."""
    with zipfile.ZipFile(archive, "w") as out:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            entry = zipfile.ZipInfo(str(path.relative_to(folder)))
            entry.external_attr = (0o100755 if path.suffix == ".sh" else 0o100644) << 16
            out.writestr(entry, path.read_bytes(), compression, 9)


def main() -> None:
    tree = fetch.WORK / "tree"
    shutil.rmtree(tree, ignore_errors=True)
    lay_out_game(port := tree / "tripeaks")
    compile_in_place(port / "tripeaks")
    lay_out_runtime(port)
    print("Packing", flush=True)
    ZIP.parent.mkdir(exist_ok=True)
    pack(tree, ZIP)
    print(f"{ZIP}: {ZIP.stat().st_size / 1e6:.1f} MB")
    if ZIP.stat().st_size > SIZE_LIMIT:
        sys.exit("That is over the limit of 20 MB.")


if __name__ == "__main__":
    main()
