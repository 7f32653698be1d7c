"""Measure what a hundred 12-megapixel photos in themes/ cost, with no display."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.harness.puppet import HEADLESS
from tools.harness.stage import Stage
from tools.measure import peak_memory

PHOTOS, RUNS, SHEETS = 100, 5, 3
FIGURES = (
    "start, until all background work is done (ms)",
    "peak memory by then (MiB)",
    "opening Looks, until it is complete (ms)",
    "turning a sheet, until it is complete (ms)",
    "the longest wait for a frame in Looks (ms)",
    "peak memory by then (MiB)",
)


def make_photos(folder: Path) -> None:
    from PIL import Image  # not above, or the measured game would have it too

    folder.mkdir()
    grain = Image.merge("RGB", [Image.effect_noise((1000, 750), 40) for _ in "RGB"])
    grain.resize((4000, 3000)).save(folder / "0.jpg", quality=90)
    for number in range(1, PHOTOS):
        os.link(folder / "0.jpg", folder / f"{number}.jpg")


def press(stage: Stage, control: str) -> tuple[float, float]:
    """Click, and run until the picture is complete. Return that time and its longest turn in ms."""
    stage.look()
    start = time.perf_counter()
    stage.click(control)
    turns = [1000 * (time.perf_counter() - start)]
    while stage.app.chore or stage.game.clock.frame_due or stage.game.clock.still_for < 0:
        start = time.perf_counter()
        stage.loop.turn()
        turns.append(1000 * (time.perf_counter() - start))
    return sum(turns), max(turns)


def measure(folder: Path) -> list[float]:
    start = time.perf_counter()
    stage = Stage(folder, (1280, 800))
    while stage.app.do_chore():
        pass
    figures = [1000 * (time.perf_counter() - start), peak_memory()]
    press(stage, "settings")
    waits = [press(stage, "theme")]
    waits += [press(stage, "later" if stage.game.own.themes else "backs") for _ in range(SHEETS)]
    stage.close()
    return [*figures, waits[0][0], waits[-1][0], max(turn for _, turn in waits), peak_memory()]


def report(folder: str) -> None:
    """Each run is a process of its own, so that it starts with nothing imported or cached."""
    command = [sys.executable, "-m", "tools.measure.photos", folder]
    runs = [subprocess.check_output(command, env=os.environ | HEADLESS) for _ in range(RUNS)]
    columns = zip(*(run.splitlines()[-1].split() for run in runs), strict=True)
    for name, values in zip(FIGURES, columns, strict=True):
        print(f"  {name}: {statistics.median(map(float, values)):.1f}")


def main() -> None:
    with TemporaryDirectory() as folder:
        print("With no photos")
        report(folder)
        make_photos(Path(folder, "themes"))
        print(f"With {PHOTOS}")
        report(folder)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(*measure(Path(sys.argv[1])))
    else:
        main()
