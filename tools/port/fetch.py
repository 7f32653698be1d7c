"""Fetch what the port is built from. Each file must match its hash in pins.json."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import urllib.request
import zipfile
from pathlib import Path

from tools import ROOT

WORK = ROOT / "build" / "port"
PINS = json.loads(Path(__file__).with_name("pins.json").read_text())
ARCHIVE = "http://archive.debian.org/debian"  # where a release of Debian goes once it has ended
TOOLS = WORK / "tools" / "bin" / "python"


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """Run a program and return its output, which is otherwise shown only if it fails."""
    try:
        done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        sys.exit(f"{command[0]} is not installed: see docs/building.md")
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout


def verify(name: str, digest: str) -> None:
    if PINS["sha256"].get(name) != digest:
        sys.exit(f"{name} has the SHA-256 {digest}, which is not the one in pins.json")


def verified(file: Path) -> Path:
    verify(file.name, hashlib.sha256(file.read_bytes()).hexdigest())
    return file


def tools() -> Path:
    """A Python that has the cross compiler."""
    if not TOOLS.exists():
        print("Installing the cross compiler", flush=True)
        run(sys.executable, "-m", "venv", TOOLS.parents[1])
    run(TOOLS, "-m", "pip", "install", *PINS["tools"])
    return TOOLS


def from_pypi(requirement: str, *flags: str) -> Path:
    # pip would run an sdist's build system just to download it.
    found = json.loads(run(tools(), "-m", "unearth", *flags, requirement))
    url = found["link"]["url"].split("#")[0]
    file = WORK / url.rsplit("/", 1)[1]
    if not file.exists():
        print(f"Fetching {file.name}", flush=True)
        with urllib.request.urlopen(url) as response:
            file.write_bytes(response.read())
    return verified(file)


def pygame_source() -> Path:
    sdist = from_pypi(PINS["pygame"], "--no-binary")
    with tarfile.open(sdist) as archive:
        archive.extractall(WORK, filter="data")
    return WORK / sdist.name.removesuffix(".tar.gz")


def wheels() -> Path:
    """A folder with the game's other dependencies, as they are for ARM64."""
    folder = WORK / "wheels"
    shutil.rmtree(folder, ignore_errors=True)
    flags = ("--platform", "manylinux2014_aarch64", "--python-version", "3.11", "--only-binary")
    for requirement in PINS["wheels"]:
        with zipfile.ZipFile(from_pypi(requirement, *flags)) as wheel:
            wheel.extractall(folder)
    return folder


def python() -> tuple[Path, dict[str, Path]]:
    """conda-forge's ARM64 Python, and the folder of licences of each package in it."""
    prefix = WORK / "python"
    if not prefix.exists():
        print("Fetching Python for ARM64", flush=True)
        options = ("--platform", "linux-aarch64", "--channel", "conda-forge", "--no-deps")
        run("micromamba", "create", "--yes", "--prefix", prefix, *options, *PINS["conda"])
    licences = {}
    for pin in PINS["conda"]:
        record = prefix / "conda-meta" / f"{pin.replace('=', '-')}.json"
        package = json.loads(record.read_text())
        verify(package["fn"], package["sha256"])
        licences[package["name"]] = Path(package["extracted_package_dir"], "info", "licenses")
    return prefix, licences


def from_debian(package: str, file: str) -> Path:
    """A file of one of this machine's own Debian's packages, which is not installed."""
    if not (folder := WORK / "debian" / package).exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        run("apt-get", "download", package, cwd=folder.parent)
        run("dpkg-deb", "--extract", next(folder.parent.glob(f"{package}_*.deb")), folder)
    return folder / file


def apt(*arguments: str) -> None:
    """apt-get for Debian 11 on ARM64, with a state of its own."""
    state = WORK / "apt"
    settings = {
        "Dir::Etc::sourcelist": state / "sources.list",
        "Dir::Etc::sourceparts": state / "parts",
        "Dir::State::lists": state / "lists",
        "Dir::State::status": state / "status",
        "Dir::Cache": state,
        "APT::Architecture": "arm64",
        "APT::Architectures": "arm64",
    }
    options = [f"-o{name}={value}" for name, value in settings.items()]
    if not (state / "pkgcache.bin").exists():
        for folder in ("parts", "lists/partial", "archives/partial"):
            (state / folder).mkdir(parents=True, exist_ok=True)
        mirrors = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian")
        key = "/usr/share/keyrings/debian-archive-keyring.gpg"
        (state / "status").touch()
        for mirror in (ARCHIVE, *mirrors.split()[:1]):  # a mirror may keep it a while longer
            (state / "sources.list").write_text(f"deb [signed-by={key}] {mirror} bullseye main\n")
            update = ["apt-get", *options, "--error-on=any", "-oAcquire::Retries=0", "update"]
            if subprocess.run(update, capture_output=True, check=False).returncode == 0:
                break
        else:
            sys.exit(f"Debian 11 could not be had from {ARCHIVE}, nor from this machine's mirror")
    run("apt-get", *options, *arguments, cwd=state)


def sdl() -> Path:
    """The headers and libraries of SDL 2.0.14, the oldest that the devices have."""
    apt("download", *PINS["debian"])
    for package in (WORK / "apt").glob("*.deb"):
        run("dpkg-deb", "--extract", verified(package), WORK / "sdl")
    return WORK / "sdl"


def firmware() -> Path:
    """A root folder with glibc and SDL that stands in for a device. None of it is shipped."""
    root = WORK / "firmware"
    if not root.exists():
        print("Fetching the stand-in firmware", flush=True)
        libraries = [name for name in PINS["debian"] if "-dev" not in name]
        apt("install", "--yes", "--download-only", "--no-install-recommends", *libraries)
        for package in (WORK / "apt" / "archives").glob("*.deb"):
            run("dpkg-deb", "--extract", package, root)
    return root
