"""Time the frames of a running game from the inside, and sum them up from the outside."""

import atexit
import json
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from tripeaks import cli
from tripeaks.ui.app import App
from tripeaks.ui.engine.loop import Loop
from tripeaks.ui.scenes.play import Play

Times = dict[str, list[float]]  # milliseconds, by scene
WORK = "other work"  # in place of a scene: a step between frames, or a frame that paints nothing


def time_frames(log: Path | None = None) -> Times:
    """Time each frame, from its update to its picture, and each step of slow work."""
    frame, times = Loop.frame, defaultdict[str, list[float]](list)

    def timed_frame(loop: Loop, elapsed: float) -> None:
        app = loop.program
        assert isinstance(app, App)
        shown, start = app.reel.shown, time.perf_counter()
        frame(loop, elapsed)
        took = 1000 * (time.perf_counter() - start)
        subject = app.scene.mode if isinstance(app.scene, Play) else app.scene
        times[WORK if app.reel.shown == shown else type(subject).__name__].append(took)

    def timed(work: Callable[[App], object]) -> Callable[[App], object]:
        def timed_work(app: App) -> object:
            start = time.perf_counter()
            result = work(app)
            times[WORK].append(1000 * (time.perf_counter() - start))
            return result

        return timed_work

    Loop.frame = timed_frame  # type: ignore[assignment, method-assign]
    for name in ("save_changes", "do_chore", "prepare"):
        setattr(App, name, timed(getattr(App, name)))
    if log:
        atexit.register(lambda: log.write_text(json.dumps(times)))
    return times


def percentile(times: Sequence[float], share: float) -> float:
    return sorted(times)[int(share * len(times))]


def summary(times: Times, bare: float = 0) -> str:
    """Sum up some times in one line: in milliseconds, and as multiples of a `bare` frame."""
    frames = [took for name in times if name != WORK for took in times[name]]
    worst, where = max((max(took), name) for name, took in times.items())
    figures = {"median": percentile(frames, 0.5), "99%": percentile(frames, 0.99), "worst": worst}
    parts = (
        f"{name} {took:.2f} ms" + (f" ({took / bare:.1f}×)" if bare else "")
        for name, took in figures.items()
    )
    return f"{len(frames)} frames, {', '.join(parts)} in {where}"


def report(log: Path) -> str:
    return summary(json.loads(log.read_text()))


if __name__ == "__main__":
    time_frames(Path(sys.argv[1]))
    sys.exit(cli.main(sys.argv[2:]))
