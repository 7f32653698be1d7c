"""Measure the game in a real window under Xvfb, beside GNOME AisleRiot if that is installed."""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import ROOT
from tools.harness import xvfb
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE
from tools.harness.waiting import until
from tools.harness.xvfb import Screen
from tools.measure import peak_memory, probe
from tools.measure.hand import CLIMB_SEED, click_through, click_up
from tripeaks.modes.expedition.levels import level_numbered
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import parse_move
from tripeaks.ui.engine.loop import IDLE_FRAME

AISLERIOT = shutil.which("sol", path=f"{os.environ['PATH']}:/usr/games")
DEAL = f"--deal={CHAIN_DEAL}"
CLIMB = f"--ascent={CLIMB_SEED}"
OPEN_LEVEL = level_numbered(65)  # it has wilds, supplies and locks
Process = subprocess.Popen[bytes]
BARE_WINDOW = """
import pygame, statistics, time
pygame.display.init()
screen = pygame.display.set_mode(pygame.display.get_desktop_sizes()[0])
picture, times = screen.copy(), []
for _ in range(400):
    time.sleep(0.015)
    start = time.perf_counter()
    pygame.event.get(), screen.blit(picture), pygame.display.update()
    times.append(1000 * (time.perf_counter() - start))
print(statistics.median(times))
"""
BARE_IDLE = f"""
import pygame, time
pygame.display.init(), pygame.joystick.init(), pygame.display.set_mode((640, 480))
while not pygame.event.get(pygame.QUIT):
    time.sleep({IDLE_FRAME})
"""


def game(screen: Screen, *flags: str, log: Path | None = None) -> list[str]:
    start = ["-m", "tools.measure.probe", str(log)] if log else ["main.py"]
    return [sys.executable, *start, "--size={}x{}".format(*screen.size), *flags]


@contextmanager
def running(screen: Screen, command: list[str], **more: str) -> Iterator[tuple[Process, float]]:
    """A program with an empty home folder, and how long it took to show a picture."""
    until(lambda: screen.colours() == 1)
    with TemporaryDirectory() as home:
        environment = screen.environment | {"HOME": home, "XDG_DATA_HOME": home} | more
        environment |= {"SDL_AUDIODRIVER": "dummy", "PYTHONDONTWRITEBYTECODE": ""}
        environment["GDK_GL"] = "disable"  # or, where Mesa is installed, AisleRiot's memory doubles
        with Process(command, env=environment, cwd=ROOT, stderr=subprocess.DEVNULL) as process:
            try:
                yield process, until(lambda: screen.colours() > 20)
            finally:
                process.terminate()


def cpu_share(process: Process, seconds: float = 20) -> str:
    def used() -> float:
        threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    time.sleep(4)
    before = used()
    time.sleep(seconds)
    return f"{(used() - before) / seconds:.2%} of a core"


def play_a_round(screen: Screen) -> None:
    """Four deals, a win by mouse, and the win screen's search."""
    screen.xdotool("mousemove", 5, 100, "sleep", 1)
    for _ in range(3):
        screen.xdotool("key", "Escape", "sleep", 0.3, "key", "r", "sleep", 1)
    click_through(screen, Deal.numbered(CHAIN_DEAL).start, CHAIN_LINE)
    time.sleep(4)


def launch(screen: Screen) -> None:
    times = defaultdict(list)
    for _ in range(16):
        for language in ("en", "ja"):
            with running(screen, game(screen), LANGUAGE=language) as (_, seconds):
                menu = seconds + until(lambda: screen.colours() > 600)
            times[f"the logo ({language})"].append(seconds)
            times[f"the menu ({language})"].append(menu)
        if AISLERIOT:
            with running(screen, [AISLERIOT, "-v", "triple-peaks"]) as (_, seconds):
                times["AisleRiot's window"].append(seconds)
    for name, (_, *warm) in times.items():
        print(f"Launch to {name}: {1000 * statistics.median(warm):.0f} ms")


def memory(screen: Screen) -> None:
    with running(screen, game(screen, DEAL)) as (process, _):
        play_a_round(screen)
        print(f"Peak memory over a won round, with music: {peak_memory(process.pid):.1f} MiB")
    with running(screen, game(screen, CLIMB)) as (process, _):
        click_up(screen, pace=0.36)
        print(f"Over a whole climb: {peak_memory(process.pid):.1f} MiB")
    if AISLERIOT:
        with running(screen, [AISLERIOT, "-v", "triple-peaks"]) as (process, _):
            time.sleep(3)
            print(f"AisleRiot's, untouched: {peak_memory(process.pid):.1f} MiB")


def idling(screen: Screen) -> None:
    with running(screen, game(screen, DEAL)) as (process, _):
        screen.xdotool("mousemove", 5, 100, "sleep", 1, "key", "d")
        print("CPU while the player thinks, with music:", cpu_share(process))
        screen.xdotool("key", "m")
        print("Muted:", cpu_share(process))
        with screen.keyboard() as tap:
            delays = [response(screen, tap, wait=3 + turn / 30) for turn in range(20)]
        middle, worst = 1000 * statistics.median(delays), 1000 * max(delays)
        print(f"Input to picture, from idle: median {middle:.0f} ms, worst {worst:.0f} ms")
        screen.xdotool("key", "m", "search", "--class", "tripeaks", "windowunmap")
        print("CPU while minimised:", cpu_share(process, 10))
    with Process([sys.executable, "-c", BARE_IDLE], env=screen.environment) as process:
        print("A bare window that looks for input as a pad needs:", cpu_share(process, 10))
        process.kill()


def response(screen: Screen, tap: Callable[[str], None], wait: float) -> float:
    """From a key's press until the cards change. The clock's tick is above them."""
    time.sleep(wait)
    below_the_clock = slice(len(screen.pixels()) // 4, None)
    before = screen.pixels()[below_the_clock]
    start = time.monotonic()
    tap("Right")
    until(lambda: screen.pixels()[below_the_clock] != before)
    return time.monotonic() - start


def play_a_level(screen: Screen) -> None:
    """A level with special cards, and then the map through each of its landscapes."""
    time.sleep(2)
    click_through(screen, OPEN_LEVEL.deal.start, tuple(map(parse_move, OPEN_LEVEL.line)))
    screen.xdotool("sleep", 8, "key", "Escape", "sleep", 1)
    screen.xdotool("key", "--delay", 1600, *"eeeeeq")


def frames(screen: Screen) -> None:
    bare = float(
        subprocess.check_output([sys.executable, "-c", BARE_WINDOW], env=screen.environment)
    )
    print("Frames at {}x{}, where a bare window's takes {:.2f} ms:".format(*screen.size, bare))
    with TemporaryDirectory() as folder:
        log = Path(folder, "frames.json")
        plays: dict[str, Callable[[Screen], object]] = {
            DEAL: play_a_round,
            f"--level={OPEN_LEVEL.level}": play_a_level,
            CLIMB: partial(click_up, tables=6),
        }
        for flag, play in plays.items():
            with running(screen, game(screen, flag, log=log)):
                play(screen)
            print(probe.report(log, bare), flush=True)


def first_showing(screen: Screen) -> None:
    command = [sys.executable, "-m", "tools.measure.first_showing", *map(str, screen.size)]
    subprocess.run(command, env=screen.environment | {"SDL_VIDEODRIVER": "x11"}, check=True)


def huge(screen: Screen) -> None:
    """From a small window to one that fills the screen, until its last corner is painted."""
    with running(screen, [sys.executable, "main.py", DEAL, "--size=1280x800"]) as (process, _):
        time.sleep(3)
        window = "search", "--class", "tripeaks"
        screen.xdotool(*window, "windowmove", 0, 0, "windowsize", *screen.size)
        seconds = until(lambda: any(screen.buffer[-4:-1]))
        time.sleep(5)
        print(f"Resizing to 8K: {seconds:.2f} s, and {peak_memory(process.pid):.0f} MiB")


def main() -> None:
    small, large = (640, 480), (1280, 800)
    plan = [(work, small) for work in (launch, memory, idling, frames)]
    plan += [(frames, large), (first_showing, large), (huge, (7680, 4320))]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices={work.__name__ for work, _ in plan})
    only = parser.parse_args().only
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_FRAMEBUFFER_ACCELERATION="0")
    for work, size in plan:
        if only in (None, work.__name__):
            with xvfb.screen(*size) as screen:
                work(screen)


if __name__ == "__main__":
    main()
