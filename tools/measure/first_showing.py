"""Time the frames of one walk through every scene, with no waits. The benchmark runs this."""

import gc
import json
import random
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from tools.harness.stage import Stage
from tools.harness.tour import walk
from tools.measure import probe
from tripeaks.ui.engine.loop import STEP
from tripeaks.ui.engine.worker import work_ahead


class UnhurriedStage(Stage):
    """A stage with spare time after each frame, for all that the game would do in it."""

    def frame(self, seconds: float = STEP) -> None:
        super().frame(seconds)
        while self.app.prepare():
            pass
        work_ahead((done := Event()).set)
        done.wait()


def main(width: int, height: int) -> None:
    gc.freeze()  # as the game does with its modules
    random.seed(7)
    times = probe.time_frames()
    with (
        TemporaryDirectory() as folder,
        closing(UnhurriedStage(Path(folder), (width, height))) as stage,
    ):
        for _ in walk(stage):
            stage.settle()
    print(json.dumps({name: max(took) for name, took in times.items()}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
