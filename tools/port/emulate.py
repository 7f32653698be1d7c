"""Unpack the zip onto a stand-in device, and play it through its launcher under QEMU."""

import shutil
import subprocess
import time
import zipfile
from pathlib import Path

import pygame
from pygame import Surface

from tools import ROOT
from tools.harness import own_looks, xvfb
from tools.harness.listener import Listener
from tools.harness.profiles import give_stars
from tools.harness.waiting import until
from tools.harness.xvfb import Screen
from tools.measure import probe
from tools.measure.hand import CLIMB_SEED, click_up
from tools.port import fetch
from tools.port.build import ZIP
from tripeaks.coach.hint import autoplay
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.expedition.levels import level_numbered, region_of
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.player.profile import Profile
from tripeaks.storage.format import encode, snapshot
from tripeaks.storage.loading import load
from tripeaks.storage.paths import SAVE
from tripeaks.ui.kit import style
from tripeaks.ui.kit.theme import theme_named

OPEN_LEVEL = 65  # it has wilds, supplies and locks
DEVICE = fetch.WORK / "device"
PORT = DEVICE / "roms" / "ports" / "tripeaks"
PAD = (
    "00000000000000000000000000007601,Virtual pad,a:b0,b:b1,x:b2,y:b3,back:b4,start:b6,"
    "leftshoulder:b9,rightshoulder:b10,dpup:b11,dpdown:b12,dpleft:b13,dpright:b14,"
)
CONTROL = f"""
directory="{DEVICE / "roms"}" CFW_NAME=standin DEVICE_ARCH=aarch64 ESUDO= GPTOKEYB=true
get_controls() {{ sdl_controllerconfig="{PAD}"; }}
pm_platform_helper() {{ :; }}
pm_message() {{ echo "$1" >"{DEVICE}/message"; }}
pm_finish() {{ touch "{DEVICE}/finished"; }}
"""


def install() -> dict[str, str]:
    """Lay out the device, and return the environment that its launcher starts in."""
    shutil.rmtree(DEVICE, ignore_errors=True)
    (DEVICE / "PortMaster").mkdir(parents=True)
    (DEVICE / "PortMaster" / "control.txt").write_text(CONTROL)
    with zipfile.ZipFile(ZIP) as archive:
        archive.extractall(PORT.parent)
    return {
        "XDG_DATA_HOME": str(DEVICE),
        "TRIPEAKS_EMULATOR": f"qemu-aarch64-static -L {fetch.firmware()}",
        "SDL_JOYSTICK_DISABLE_UDEV": "1",  # the stand-in has none, and SDL 2.0.14 would crash on it
    }


def lend_hand(moves: int) -> dict[str, str]:
    """Have the port's Python start the player, who needs ctypes, which the zip leaves out."""
    hand, lib = DEVICE / "hand", fetch.python()[0] / "lib"
    shutil.copytree(lib / "python3.11" / "ctypes", hand / "ctypes")
    (hand / "tools").symlink_to(ROOT / "tools")
    (hand / "_ctypes.so").symlink_to(next(lib.glob("python3.11/lib-dynload/_ctypes.*")))
    (hand / "libffi.so.8").symlink_to(lib / "libffi.so.8")
    start = f"from tools.port import player; player.start(player.Path({str(DEVICE)!r}), {moves})"
    (hand / "sitecustomize.py").write_text(start)
    return {"PYTHONPATH": f"{PORT}:{hand}", "QEMU_SET_ENV": f"LD_LIBRARY_PATH={hand}"}


def climb(launcher: list[str], environment: dict[str, str]) -> None:
    with xvfb.screen(640, 480) as screen:
        command = [*launcher, f"--ascent={CLIMB_SEED}", "--language=ru"]
        with subprocess.Popen(command, env=screen.environment | environment) as game:
            until(lambda: screen.colours() > 300, patience=90)
            time.sleep(5)
            expected = click_up(screen, tables=1, pace=0.7)
            time.sleep(3)
            screen.save(picture := DEVICE / "ascent.png")
            screen.xdotool("key", "ctrl+q")
            assert game.wait(30) == 0
    assert not (DEVICE / "message").exists(), (PORT / "log.txt").read_text()
    assert Ascent(load(PORT / "saves").profile).outings[0].climb == expected
    print(f"Passed a table of the Ascent in Russian. See {picture}")


def show_pictures(launcher: list[str], environment: dict[str, str]) -> None:
    shutil.rmtree(PORT / "saves")
    own_looks.give(PORT / "saves")
    with (
        xvfb.screen(640, 480) as screen,
        subprocess.Popen([*launcher, "--deal=1"], env=screen.environment | environment) as game,
    ):
        until(lambda: own_looks.are_shown(screen), patience=90)
        screen.xdotool("sleep", 3, "key", "ctrl+q")
        assert game.wait(30) == 0
    print("Showed a player's own pictures.")


def play_the_level(screen: Screen, launcher: list[str], environment: dict[str, str]) -> Surface:
    """Start from a new save, let the lent hand win, and return the last picture."""
    played, deadline = DEVICE / "played", time.monotonic() + 180
    shutil.rmtree(PORT / "saves", ignore_errors=True)
    (PORT / "saves").mkdir()
    give_stars(profile := Profile(), dict.fromkeys(range(1, OPEN_LEVEL), 1))
    (PORT / "saves" / SAVE).write_bytes(encode(snapshot(profile)))
    game = subprocess.Popen([*launcher, f"--level={OPEN_LEVEL}"], env=environment)
    while not played.exists():
        assert game.poll() is None and time.monotonic() < deadline, (PORT / "log.txt").read_text()
        time.sleep(0.1)
    picture = screen.picture()
    screen.save(DEVICE / "screenshot.png")
    played.unlink()
    assert game.wait(30) == 0
    return picture


def main() -> None:
    launcher, device = ["bash", str(PORT.parent / "TriPeaks.sh")], install()
    level, listener = level_numbered(OPEN_LEVEL), Listener(DEVICE / "sound.raw")
    end = autoplay(level.deal.start, level.aims)
    with xvfb.screen(640, 480) as screen:
        environment = screen.environment | device
        subprocess.run(launcher, env=environment | {"DISPLAY": ""}, timeout=60, check=True)
        assert "no display" in (PORT / "log.txt").read_text()
        print("With no video driver:", (DEVICE / "message").read_text().strip())
        (DEVICE / "message").unlink()

        environment |= lend_hand(end.moves) | listener.environment
        for which in ("first", "second"):
            picture = play_the_level(screen, launcher, environment)
            print(f"The {which} launch:", probe.report(DEVICE / "frames.json"))

    assert not (DEVICE / "message").exists(), (PORT / "log.txt").read_text()
    stars = Expedition(load(PORT / "saves").profile).stars[OPEN_LEVEL]
    listener.check()
    sheet = theme_named(region_of(OPEN_LEVEL).theme).colour(style.SHEET)
    board = pygame.mask.from_threshold(picture, sheet, (2, 2, 2, 255))
    assert board.count() > 40_000, "the screenshot does not show the board of stars"
    print(f"Won level {OPEN_LEVEL} by pad for {stars} stars, with music, saved, and quit.")
    print(f"See {Path(DEVICE, 'screenshot.png')}")
    climb(launcher, device | listener.environment)
    show_pictures(launcher, device | listener.environment)


if __name__ == "__main__":
    main()
