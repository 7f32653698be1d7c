"""Time the frames of one walk through every scene, with no waits. The benchmark runs this."""

import gc
import json
import sys

from tools.harness.stage import fresh_stage
from tools.harness.tour import walk
from tools.measure import probe


def main(width: int, height: int) -> None:
    times = probe.time_frames()
    with fresh_stage((width, height)) as stage:
        gc.freeze()  # as the game does once it is up
        for _ in walk(stage):
            stage.settle()
    print(json.dumps({name: max(took) for name, took in times.items()}))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
