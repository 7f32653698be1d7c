"""Time the frames of one walk through every scene, with no waits. The benchmark runs this."""

import json
import sys

from tools.harness.stage import fresh_stage
from tools.harness.tour import walk
from tools.measure import probe
from tripeaks.ui.menus.loading import load_everything


def main(width: int, height: int) -> None:
    times = probe.time_frames()
    with fresh_stage((width, height)) as stage:
        load_everything()  # as the menu does, on a thread, in its first moments
        for _ in walk(stage):
            stage.settle()
            while stage.app.prepare():
                pass
    print(json.dumps({name: max(took) for name, took in times.items()}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
