"""Time the frames of a walk through every scene, with nothing cached. The benchmark runs this."""

import sys
from pathlib import Path

from tests.harness.stage import fresh_stage
from tests.harness.tour import tour
from tools.measure import probe

if __name__ == "__main__":
    log, width, height = sys.argv[1:]
    with fresh_stage((int(width), int(height))) as stage:
        probe.time_frames(Path(log))
        list(tour(stage))
