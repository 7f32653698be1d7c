"""Unpack a download far from the checkout, and play it in a real window, with sound."""

import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.downloads.systems import WORK, Linux, Windows
from tools.harness import own_looks, xvfb
from tools.harness.listener import Listener
from tools.harness.speech_service import Service, on_a_socket
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE
from tools.harness.waiting import until
from tools.harness.xvfb import Screen
from tools.measure.hand import CLIMB_SEED, click_through, click_up
from tools.port.fetch import run
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.classic.mode import Classic
from tripeaks.rules.deals import Deal
from tripeaks.storage.loading import load

AWKWARD = "My games, déjà vu "  # the start of a folder's name


def shows_a_scene(screen: Screen) -> bool:
    return screen.colours() > 300


def play(system: Linux, program: Path, folder: Path) -> None:
    saves, listener = folder / "saves", Listener(folder / "sound.raw")
    socket, service = folder / "speech", Service(time.monotonic, queue=True)

    @contextmanager
    def running(*flags: str, ready: Callable[[Screen], object] = shows_a_scene) -> Iterator[Screen]:
        command = system.command(program, "--size=640x480", *flags, "--data-dir", saves)
        with xvfb.screen(640, 480) as screen:
            environment = screen.environment | system.environment | listener.environment
            environment["SDL_DISKAUDIOFILE"] = listener.file.name  # Windows takes no accent here
            environment["SPEECHD_ADDRESS"] = f"unix_socket:{socket}"
            quiet = subprocess.DEVNULL
            with subprocess.Popen(command, env=environment, cwd=folder, stdin=quiet) as game:
                try:
                    until(lambda: ready(screen), patience=90)
                    time.sleep(2)
                    yield screen
                    screen.xdotool("sleep", 4, "key", "ctrl+q")
                    assert game.wait(30) == 0
                finally:
                    game.kill()

    with running(f"--deal={CHAIN_DEAL}") as screen:
        click_through(screen, Deal.numbered(CHAIN_DEAL).start, CHAIN_LINE)
    assert Classic(load(saves).profile).tally.won == 1
    listener.check()
    print("Won a round in it by mouse, with sound and music, saved, and quit.")

    with running(f"--ascent={CLIMB_SEED}", "--language=ja") as screen:
        climb = click_up(screen, tables=1)
        screen.save(picture := WORK / f"{program.name}.png")
    assert Ascent(load(saves).profile).outings[0].climb == climb
    print(f"Passed a table of the Ascent in Japanese. See {picture}")

    shutil.rmtree(saves)
    own_looks.give(saves)
    with running(f"--deal={CHAIN_DEAL}", ready=own_looks.are_shown):
        print("Showed a player's own pictures.")

    if not isinstance(system, Windows):  # Wine cannot speak
        with on_a_socket(service, socket), running("--speak", ready=lambda _: service.given):
            print(f"Spoke: {service.given[0].words[:40]}…")


def archive(system: Linux, file: Path) -> None:
    with TemporaryDirectory(prefix=AWKWARD) as folder:
        shutil.unpack_archive(file, folder)
        play(system, next(Path(folder).glob(f"*/{system.program}")), Path(folder))


def wheel(file: Path) -> None:
    print(f"{file}: {file.stat().st_size / 1e6:.1f} MB")
    with TemporaryDirectory(prefix=AWKWARD) as folder:
        run(sys.executable, "-m", "venv", folder)
        run(Path(folder, "bin", "pip"), "install", file)
        play(Linux(), Path(folder, "bin", "tripeaks-game"), Path(folder))
