"""Time the frames of a running game from the inside, and sum them up from the outside."""

import atexit
import json
import sys
import time
from collections import defaultdict
from pathlib import Path

from tripeaks import cli
from tripeaks.ui.app import App
from tripeaks.ui.engine.loop import Loop
from tripeaks.ui.scenes.play import Play

Times = dict[str, list[float]]  # milliseconds, by scene


def time_frames(log: Path | None = None) -> Times:
    """Time each frame that draws, from its update to its picture, and each step of slow work."""
    frame, do_chore, times = Loop.frame, App.do_chore, defaultdict[str, list[float]](list)

    def timed_frame(loop: Loop, elapsed: float) -> None:
        app = loop.program
        assert isinstance(app, App)
        shown, start = app.canvas.shown, time.perf_counter()
        frame(loop, elapsed)
        took = 1000 * (time.perf_counter() - start)
        if app.canvas.shown != shown:
            subject = app.scene.mode if isinstance(app.scene, Play) else app.scene
            times[type(subject).__name__].append(took)

    def timed_chore(app: App) -> bool:
        name, start = "painting" if app.game.backdrop.chore else "thinking", time.perf_counter()
        if done := do_chore(app):
            times[f"a step of {name}"].append(1000 * (time.perf_counter() - start))
        return done

    Loop.frame, App.do_chore = timed_frame, timed_chore  # type: ignore[assignment, method-assign]
    if log:
        atexit.register(lambda: log.write_text(json.dumps(times)))
    return times


def report(log: Path, bare: float = 0) -> str:
    lines = []
    for name, times in json.loads(log.read_text()).items():
        median, slow = (sorted(times)[int(share * len(times))] for share in (0.5, 0.99))
        figures = f"median {median:.2f}, 99th percentile {slow:.2f}, worst {max(times):.1f} ms"
        ratios = f" ({median / bare:.1f} and {slow / bare:.1f} times)" if bare else ""
        lines.append(f"  {name}, {len(times)} frames: {figures}{ratios}")
    return "\n".join(lines)


if __name__ == "__main__":
    time_frames(Path(sys.argv[1]))
    sys.exit(cli.main(sys.argv[2:]))
