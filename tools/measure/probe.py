"""Time the frames of a running game from the inside, and sum them up from the outside."""

import atexit
import json
import sys
import time
from itertools import count
from pathlib import Path

from tripeaks import Position, cli, shuffled
from tripeaks.coach.hint import autoplay
from tripeaks.ui.app import App
from tripeaks.ui.engine.loop import Loop
from tripeaks.ui.scenes.play import Play


def showcase() -> tuple[int, Position]:
    """The first deal that Auto move opens with a chain of ten and wins, and how it ends."""
    for number in count(1):
        start = Position.deal(shuffled(number))
        if (end := autoplay(start)).won and start.follow(end.line[:10]).chain == 10:
            break
    return number, end


def phase(app: App) -> str:
    if not isinstance(app.scene, Play):
        return type(app.scene).__name__.lower()
    position = app.scene.position
    return "deal" if not position.moves else "chain" if position.chain == position.moves else "play"


def time_frames(log: Path) -> None:
    """Log the milliseconds of each frame that drew: its update, its input and its picture."""
    frame, times = Loop.frame, dict[str, list[float]]()

    def timed(loop: Loop, elapsed: float) -> None:
        app = loop.program
        assert isinstance(app, App)
        shown, start = app.canvas.shown, time.perf_counter()
        frame(loop, elapsed)
        took = 1000 * (time.perf_counter() - start)
        if app.canvas.shown != shown:
            times.setdefault(phase(app), []).append(took)

    Loop.frame = timed  # type: ignore[assignment, method-assign]
    atexit.register(lambda: log.write_text(json.dumps(times)))


def report(log: Path, *phases: str) -> str:
    times, lines = json.loads(log.read_text()), []
    for name in phases or times:
        ordered = sorted(times[name])
        median, slow = (ordered[int(share * len(ordered))] for share in (0.5, 0.99))
        figures = (
            f"median {median:.2f} ms, 99th percentile {slow:.2f} ms, worst {ordered[-1]:.1f} ms"
        )
        lines.append(f"  {name}: {figures} ({len(ordered)} frames)")
    return "\n".join(lines)


def worst(log: Path) -> str:
    took, name = max((max(times), name) for name, times in json.loads(log.read_text()).items())
    return f"worst {took:.1f} ms ({name})"


if __name__ == "__main__":
    time_frames(Path(sys.argv[1]))
    sys.exit(cli.main(sys.argv[2:]))
