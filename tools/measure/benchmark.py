"""Measure the game in a real window under Xvfb, beside a bare window and GNOME AisleRiot."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tools import ROOT
from tools.harness import xvfb
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE
from tools.harness.waiting import until
from tools.harness.xvfb import Screen
from tools.measure import peak_memory, probe
from tools.measure.hand import CLIMB_SEED, click_through, click_up
from tools.measure.playing import PLAYS
from tripeaks.rules.deals import Deal
from tripeaks.ui.kit import style

AISLERIOT = [
    shutil.which("sol", path=f"{os.environ['PATH']}:/usr/games") or "",
    "--variation=triple-peaks",
]
DEAL = f"--deal={CHAIN_DEAL}"
Process = subprocess.Popen[bytes]
# It copies one picture to the screen 60 times a second.
BARE_WINDOW = """
import pygame, statistics, time
pygame.display.init()
screen = pygame.display.set_mode(pygame.display.get_desktop_sizes()[0])
picture, times = screen.copy(), []
began, cpu = time.perf_counter(), time.process_time()
for _ in range(120):
    start = time.perf_counter()
    pygame.event.get(), screen.blit(picture), pygame.display.update()
    times.append(1000 * (time.perf_counter() - start))
    time.sleep(max(0, start + 1 / 60 - time.perf_counter()))
print([statistics.median(times), (time.process_time() - cpu) / (time.perf_counter() - began)])
"""


def game(screen: Screen, *flags: str) -> list[str]:
    return [sys.executable, "main.py", "--size={}x{}".format(*screen.size), *flags]


@contextmanager
def running(screen: Screen, command: list[str], **more: str) -> Iterator[tuple[Process, float]]:
    """A program with no saves, and the moment at which it was started. It has shown a picture."""
    until(lambda: screen.colours() == 1)
    with TemporaryDirectory() as home:
        environment = screen.environment | {"HOME": home, "XDG_DATA_HOME": home} | more
        start = time.monotonic()
        with Process(command, env=environment, cwd=ROOT, stderr=subprocess.DEVNULL) as process:
            try:
                until(lambda: screen.colours() > 20)
                yield process, start
            finally:
                process.terminate()


def answer_of(screen: Screen, *arguments: object) -> Any:
    """Run Python on a screen, and return the JSON that it prints."""
    command = [sys.executable, *map(str, arguments)]
    return json.loads(subprocess.check_output(command, env=screen.environment, cwd=ROOT))


def bare_window(screen: Screen) -> list[float]:
    """Return a bare window's frame in milliseconds, and its share of a core."""
    return list(answer_of(screen, "-c", BARE_WINDOW))


def launch(screen: Screen, quick: bool) -> None:
    """From the start of the process until a key has brought up the focus ring."""
    starts: dict[str, tuple[list[str], str]] = {"the menu": ([], "Tab")}
    if not quick:
        starts |= {"a table": ([DEAL], "Escape"), "the Japanese menu": (["--language=ja"], "Tab")}
    times = defaultdict(list)
    with screen.keyboard() as tap, TemporaryDirectory() as saves:
        for _ in range(6 if quick else 16):
            for name, (flags, key) in starts.items():
                with running(screen, game(screen, *flags), XDG_DATA_HOME=saves) as (_, start):
                    times["the logo"].append(time.monotonic() - start)
                    tap(key)
                    until(lambda: screen.colours() > 300)  # which disturbs the game less
                    until(lambda: screen.shows(style.FOCUS))
                    times[name].append(time.monotonic() - start)
            if AISLERIOT[0]:
                with running(screen, AISLERIOT) as (_, start):
                    times["AisleRiot"].append(time.monotonic() - start)
    medians = {name: statistics.median(took[1:]) for name, took in times.items()}
    for name, seconds in medians.items():
        ratio = f" ({seconds / medians['AisleRiot']:.2f}×)" if AISLERIOT[0] else ""
        print(f"Launch to {name}: {1000 * seconds:.0f} ms{ratio}")


def first_showing(screen: Screen, quick: bool) -> None:
    """Walk through every scene with an empty cache folder, and then again in a new process."""
    bare, _ = bare_window(screen)
    with TemporaryDirectory() as cache:
        screen = screen._replace(environment=screen.environment | {"XDG_CACHE_HOME": cache})
        command = "-m", "tools.measure.first_showing", *screen.size
        first, *later = (answer_of(screen, *command) for _ in range(2 if quick else 4))
    # The median of the later walks leaves out a hiccup of the machine.
    again = {name: statistics.median(walk.get(name, 0) for walk in later) for name in first}
    for when, worst in (("the first time ever", first), ("in a later launch", again)):
        ranked = sorted(worst, key=worst.__getitem__, reverse=True)
        slowest = (f"{name} {worst[name]:.1f} ms ({worst[name] / bare:.0f}×)" for name in ranked)
        middle = statistics.median(worst.values())
        print(f"Each scene's worst frame, {when}: median {middle:.1f} ms ({middle / bare:.0f}×),")
        print("  and at worst", ", ".join(list(slowest)[:8]))


def frames(screen: Screen, quick: bool) -> None:
    """Play each mode, with a bare window before and after it."""
    print("Frames at {}x{}, and their multiples of a bare window's:".format(*screen.size))
    after = bare_window(screen)
    for name in list(PLAYS)[: 2 if quick else None]:
        command = "-m", "tools.measure.playing", name, *screen.size, 14 if quick else 99
        if not quick:
            answer_of(screen, *command)  # the first launch
        times, cpu = answer_of(screen, *command)
        before, after = after, bare_window(screen)
        bare, bare_cpu = map(statistics.mean, zip(before, after, strict=True))
        print(f"  {name}: {probe.summary(times, bare)}")
        print(f"    CPU {cpu:.1%} ({cpu / bare_cpu:.1f}×). Bare: {bare:.2f} ms and {bare_cpu:.1%}")


def memory(screen: Screen, quick: bool) -> None:
    """The peak over four deals and a won round, and over a climb, with music."""
    with running(screen, game(screen, DEAL)) as (process, _):
        screen.xdotool("mousemove", 5, 100, "sleep", 1)
        for _ in range(0 if quick else 3):
            screen.xdotool("key", "Escape", "sleep", 0.3, "key", "r", "sleep", 1)
        click_through(screen, Deal.numbered(CHAIN_DEAL).start, CHAIN_LINE, 0.1 if quick else 0.4)
        time.sleep(2 if quick else 8)
        print(f"Peak memory over a won round: {peak_memory(process.pid):.1f} MiB")
    if not quick:
        with running(screen, game(screen, f"--ascent={CLIMB_SEED}")) as (process, _):
            passed = click_up(screen, pace=0.36).passed
            print(f"Over a climb of {passed} tables: {peak_memory(process.pid):.1f} MiB")
    if AISLERIOT[0]:
        with running(screen, AISLERIOT) as (process, _):
            time.sleep(1 if quick else 3)
            print(f"AisleRiot's, untouched: {peak_memory(process.pid):.1f} MiB")


def cpu_share(process: Process, seconds: float) -> str:
    def used() -> float:
        threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    time.sleep(4)
    before = used()
    time.sleep(seconds)
    return f"{(used() - before) / seconds:.2%} of a core"


def idling(screen: Screen, quick: bool) -> None:
    with running(screen, game(screen, DEAL)) as (process, _):
        screen.xdotool("mousemove", 5, 100, "sleep", 1, "key", "d", "key", "m")
        print("CPU while the player thinks, muted:", cpu_share(process, 4 if quick else 30))
        if quick:
            return
        with screen.keyboard() as tap:
            delays = [response(screen, tap, wait=3 + turn / 10) for turn in range(10)]
        middle, worst = 1000 * statistics.median(delays), 1000 * max(delays)
        print(f"Input to picture, from idle: median {middle:.0f} ms, worst {worst:.0f} ms")
        screen.xdotool("key", "m")
        print("CPU with music:", cpu_share(process, 10))
        screen.xdotool("key", "m", "search", "--class", "tripeaks", "windowunmap")
        print("CPU while minimised:", cpu_share(process, 10))


def response(screen: Screen, tap: Callable[[str], None], wait: float) -> float:
    """From a key's press until the cards change. The clock's tick is above them."""
    time.sleep(wait)
    below_the_clock = slice(len(screen.pixels()) // 4, None)
    before = screen.pixels()[below_the_clock]
    start = time.monotonic()
    tap("Right")
    until(lambda: screen.pixels()[below_the_clock] != before)
    return time.monotonic() - start


def huge(screen: Screen, quick: bool) -> None:
    """From a small window to one that fills the screen, until its last corner is painted."""
    with running(screen, [sys.executable, "main.py", DEAL, "--size=1280x800"]) as (process, _):
        time.sleep(3)
        window = "search", "--class", "tripeaks"
        screen.xdotool(*window, "windowmove", 0, 0, "windowsize", *screen.size)
        seconds = until(lambda: any(screen.buffer[-4:-1]))
        time.sleep(5)
        print(f"Resizing to 8K: {seconds:.2f} s, and {peak_memory(process.pid):.0f} MiB")


def main() -> None:
    works = {it.__name__: it for it in (launch, first_showing, frames, memory, idling, huge)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="take about a minute")
    parser.add_argument("--only", choices=works, nargs="+")
    parser.add_argument("--size", type=int, nargs=2, default=(640, 480), metavar=("W", "H"))
    args = parser.parse_args()
    os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", PYTHONDONTWRITEBYTECODE="")
    os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="dummy")
    os.environ["GDK_GL"] = "disable"  # or, where Mesa is installed, AisleRiot's memory doubles
    left_out = ("first_showing", "huge") if args.quick else ()
    with TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        for name in args.only or [name for name in works if name not in left_out]:
            with xvfb.screen(*((7680, 4320) if name == "huge" else args.size)) as screen:
                screen.environment["SDL_VIDEODRIVER"] = "x11"
                works[name](screen, args.quick)


if __name__ == "__main__":
    main()
