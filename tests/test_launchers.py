"""The shell scripts that start the game, on a desktop and on a handheld."""

import os
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from os import environ
from pathlib import Path

import pytest

from tools import ROOT
from tools.harness.listener import Listener
from tools.harness.waiting import until
from tools.port import build

pytestmark = pytest.mark.unix

CONTROL = """
directory="$XDG_DATA_HOME" GPTOKEYB=true
get_controls() { sdl_controllerconfig=$(head -c "$MAPPING" /dev/zero | tr '\\0' x); }
pm_platform_helper() { :; }
pm_message() { echo "message: $1"; }
pm_finish() { echo finished; }
"""
GAME = """#!/bin/sh
echo "flags: $*"
echo "mapping ${#SDL_GAMECONTROLLERCONFIG}, background $SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"
echo "last words"
exit "$STATUS"
"""
SPEAKS = "import importlib.util as it, pip; print('speaks:', bool(it.find_spec('prism')))"


@pytest.fixture
def handheld(tmp_path):
    """Runs the port's real launcher on a stand-in for PortMaster and the game. Returns the log."""
    port = tmp_path / "ports" / "tripeaks"
    for folder in (port / "runtime", tmp_path / "PortMaster"):
        folder.mkdir(parents=True)
    (port / "runtime" / "python").write_text(GAME)

    def start(more="", **settings):
        (tmp_path / "PortMaster" / "control.txt").write_text(CONTROL + more)
        usual = {"XDG_DATA_HOME": str(tmp_path), "CFW_NAME": "muOS", "MAPPING": "9", "STATUS": "0"}
        subprocess.run(["bash", build.FILES / "TriPeaks.sh"], env=environ | usual | settings)
        return (port / "log.txt").read_text()

    return start


@pytest.mark.parametrize(("size", "passed"), [(300, 300), (472_000, 0)])
def test_the_port_passes_on_only_a_small_pad_mapping(handheld, size, passed):
    assert f"mapping {passed}, background 1\nlast words\nfinished" in handheld(MAPPING=str(size))


@pytest.mark.parametrize("firmware", ["TrimUI", "Miyoo", "knulli", "muOS", "ArkOS"])
def test_the_port_swaps_a_and_b_where_the_firmware_needs_it(handheld, firmware):
    assert ("--swap-ab" in handheld(CFW_NAME=firmware)) == (firmware not in ("muOS", "ArkOS"))


def test_the_port_shows_a_real_error_and_no_other(handheld):
    assert "message" not in handheld(STATUS="143") + handheld(STATUS="137")
    assert "message: last words" in handheld(STATUS="1")
    assert "error: last words" in handheld('pm_show_error() { echo "error: $1"; }', STATUS="1")


def test_a_menu_entry_quotes_any_path(tmp_path):
    script = ROOT / "tools" / "add-to-menu.sh"
    subprocess.run([script, ROOT / "assets", '/100% "a"/$b=\\c'], check=True)
    entry = (tmp_path / "xdg" / "applications" / "tripeaks.desktop").read_text()
    assert entry.splitlines()[-1] == r'Exec=sh -c "exec \\"\\$0\\"" "/100%% \\"a\\"/\\$b=\\\\c"'


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Runs tools/play in a checkout with an empty .venv, and `wheels` as its only packages."""
    for folder in ("tools", "wheels"):
        (tmp_path / folder).mkdir()
    for name in ("tools/play", "tools/environment.sh", "requirements-speech.txt"):
        shutil.copy(ROOT / name, tmp_path / name)
    (tmp_path / "requirements.txt").touch()
    (tmp_path / "main.py").write_text(SPEAKS)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / ".venv"], check=True)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path / "wheels"))
    return lambda: subprocess.run([tmp_path / "tools" / "play"], capture_output=True, text=True)


def offer_a_wheel_of_speech(folder):
    files = {
        "METADATA": "Metadata-Version: 2.1\nName: prismatoid\nVersion: 0.18.3",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any",
        "RECORD": "",
    }
    with zipfile.ZipFile(folder / "prismatoid-0.18.3-py3-none-any.whl", "w") as wheel:
        wheel.writestr("prism.py", "")
        for name, text in files.items():
            wheel.writestr(f"prismatoid-0.18.3.dist-info/{name}", text)


@pytest.mark.thorough
def test_play_builds_an_emptied_environment_again_and_adds_speech_from_a_wheel(play, tmp_path):
    (tmp_path / ".venv" / "bin" / "pip").touch()  # as an upgrade of Python leaves it
    offer_a_wheel_of_speech(tmp_path / "wheels")
    assert play().stdout == "speaks: True\n"


@pytest.mark.thorough
def test_with_no_wheel_of_speech_play_builds_nothing_says_nothing_and_tries_once(play, tmp_path):
    (source := tmp_path / "source").mkdir()
    (source / "setup.py").write_text(f"open({str(tmp_path / 'built')!r}, 'w')")
    shutil.make_archive(tmp_path / "wheels" / "prismatoid-0.18.3", "gztar", source)
    first = play()
    assert (first.returncode, first.stdout) == (0, "speaks: False\n")
    assert first.stderr == "Installing requirements.txt into .venv\n"
    assert not (tmp_path / "built").exists()
    offer_a_wheel_of_speech(tmp_path / "wheels")
    second = play()
    assert (second.stdout, second.stderr) == ("speaks: False\n", "")


def test_the_module_that_a_menu_starts_takes_the_games_arguments():
    command = [sys.executable, "-m", "tripeaks.cli.windowed", "--version"]
    assert subprocess.check_output(command, cwd=ROOT).startswith(b"TriPeaks ")


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("name", ["café".encode(), "café".encode("latin-1")], ids=repr)
def test_the_game_plays_with_sound_from_a_folder_whose_name_is_not_in_the_locale(tmp_path, name):
    home, listener = tmp_path / os.fsdecode(name), Listener(tmp_path / "heard")
    for part in ("tripeaks", "assets"):
        shutil.copytree(ROOT / part, home / part)
    shutil.copytree(Path(find_spec("font_fredoka_one").origin).parent, home / "font_fredoka_one")
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    environment = environ | plain | listener.environment
    with subprocess.Popen([sys.executable, "-m", "tripeaks"], cwd=home, env=environment) as game:
        heard = listener.file
        until(lambda: game.poll() is not None or (heard.exists() and any(heard.read_bytes())))
        game.terminate()
    assert game.returncode == 0


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("file", ["logo.svg", "deal-grades.txt", "themes/dusk/far.svg"])
def test_a_missing_file_is_named(tmp_path, file):
    for part in ("tripeaks", "assets"):
        shutil.copytree(ROOT / part, tmp_path / part)
    (tmp_path / "assets" / file).unlink()
    done = subprocess.run([sys.executable, "-m", "tripeaks"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert file.encode() in done.stderr
