"""Measure the game in a real window under Xvfb, beside GNOME AisleRiot if that is installed."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness import xvfb
from tests.harness.xvfb import Screen
from tools import ROOT
from tools.measure import probe

AISLERIOT = shutil.which("sol", path=f"{os.environ['PATH']}:/usr/games")
DEAL, END = probe.showcase()
Process = subprocess.Popen[bytes]
BARE_WINDOW = """
import pygame, statistics, time
pygame.display.init()
screen = pygame.display.set_mode(pygame.display.get_desktop_sizes()[0])
picture, times = screen.copy(), []
for _ in range(200):
    time.sleep(0.015)
    start = time.perf_counter()
    pygame.event.get(), screen.blit(picture), pygame.display.update()
    times.append(1000 * (time.perf_counter() - start))
print(f"  a bare window that copies one picture: median {statistics.median(times):.2f} ms")
"""


def game(screen: Screen, *flags: str, log: Path | None = None) -> list[str]:
    start = ["-m", "tools.measure.probe", str(log)] if log else ["main.py"]
    return [sys.executable, *start, "--size={}x{}".format(*screen.size), *flags]


def seconds_until(condition: Callable[[], bool]) -> float:
    start = time.monotonic()
    while not condition():
        assert time.monotonic() < start + 20, "nothing came on screen"
        time.sleep(0.001)
    return time.monotonic() - start


@contextmanager
def running(screen: Screen, command: list[str]) -> Iterator[tuple[Process, float]]:
    """A program with an empty home folder, and how long it took to show a picture."""
    seconds_until(lambda: screen.colours() == 1)
    with TemporaryDirectory() as home:
        environment = screen.environment | {"HOME": home, "XDG_DATA_HOME": home}
        environment |= {"SDL_AUDIODRIVER": "dummy", "PYTHONDONTWRITEBYTECODE": ""}
        with Process(command, env=environment, cwd=ROOT, stderr=subprocess.DEVNULL) as process:
            try:
                yield process, seconds_until(lambda: screen.colours() > 20)
            finally:
                process.terminate()


def launch_time(screen: Screen, command: list[str]) -> float:
    with running(screen, command) as (_, seconds):
        return seconds


def peak_memory(process: Process) -> str:
    (peak,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    return f"{int(peak) / 1024:.1f} MiB"


def cpu_share(process: Process, seconds: float = 20) -> str:
    def used() -> float:
        threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    time.sleep(3)
    before = used()
    time.sleep(seconds)
    return f"{(used() - before) / seconds:.2%} of a core"


def play_a_round(screen: Screen) -> None:
    """Four deals, a win at four moves a second, and the win screen's search."""
    screen.xdotool("mousemove", 5, 100, "sleep", 1)
    for _ in range(3):
        screen.xdotool("key", "Escape", "sleep", 0.3, "key", "r", "sleep", 1)
    screen.xdotool("key", "--delay", 500, *"a" * END.moves, "sleep", 4)


def start_up(screen: Screen) -> None:
    commands = {"TriPeaks": game(screen)}
    if AISLERIOT:
        commands["AisleRiot"] = [AISLERIOT, "-v", "triple-peaks"]
    rounds = [[launch_time(screen, command) for command in commands.values()] for _ in range(10)]
    for name, *times in zip(commands, *rounds[1:], strict=True):  # the first warms the caches
        print(f"{name}, launch to the first frame: {1000 * statistics.median(times):.0f} ms")
    if AISLERIOT:
        with running(screen, commands["AisleRiot"]) as (process, _):
            time.sleep(3)
            print("AisleRiot, peak memory:", peak_memory(process))


def memory(screen: Screen) -> None:
    with running(screen, game(screen, f"--deal={DEAL}")) as (process, _):
        play_a_round(screen)
        print("Peak memory over a won round:", peak_memory(process))


def idling(screen: Screen) -> None:
    with running(screen, game(screen, f"--deal={DEAL}")) as (process, _):
        screen.xdotool("mousemove", 5, 100, "sleep", 1, "key", "a")
        print("CPU while the player thinks:", cpu_share(process))
        delays = [response(screen, wait=1.2 + turn / 300) for turn in range(20)]
        middle, worst = 1000 * statistics.median(delays), 1000 * max(delays)
        print(f"Input to picture, from idle: median {middle:.0f} ms, worst {worst:.0f} ms")
        screen.xdotool("search", "--class", "tripeaks", "windowunmap")
        print("CPU while minimised:", cpu_share(process))


def response(screen: Screen, wait: float) -> float:
    """From before xdotool starts until the cards change. The clock's tick is above them."""
    time.sleep(wait)
    below_the_clock = slice(len(screen.pixels()) // 4, None)
    before = screen.pixels()[below_the_clock]
    start = time.monotonic()
    with subprocess.Popen(["xdotool", "key", "Right"], env=screen.environment):
        seconds_until(lambda: screen.pixels()[below_the_clock] != before)
        return time.monotonic() - start


def frames(screen: Screen) -> None:
    with TemporaryDirectory() as folder:
        log = Path(folder, "frames.json")
        with running(screen, game(screen, f"--deal={DEAL}", log=log)):
            play_a_round(screen)
        print("Update and draw at {}x{}:".format(*screen.size))
        print(probe.report(log, "deal", "chain", "win"))
        tour = [
            sys.executable,
            "-m",
            "tools.measure.first_showing",
            str(log),
            *map(str, screen.size),
        ]
        subprocess.run(tour, env=screen.environment | {"SDL_VIDEODRIVER": "x11"}, check=True)
        print("  first showing of every scene:", probe.worst(log), flush=True)
    plain = screen.environment | {"SDL_FRAMEBUFFER_ACCELERATION": "0"}
    subprocess.run([sys.executable, "-c", BARE_WINDOW], env=plain, check=True)


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with xvfb.screen(640, 480) as screen:
        for measure in (start_up, memory, idling, frames):
            measure(screen)
    with xvfb.screen(1280, 800) as screen:
        frames(screen)


if __name__ == "__main__":
    main()
