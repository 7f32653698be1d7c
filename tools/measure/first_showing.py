"""Time the frames of a walk through every scene, with nothing cached. The benchmark runs this."""

import gc
import statistics
import sys
import time
from collections import defaultdict

from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE, fresh_stage
from tools.harness.tour import tour
from tools.measure import probe
from tripeaks.rules.deals import Deal
from tripeaks.ui.engine.loop import STEP

WALKS = 3  # the median of their worst frames leaves out a hiccup of the machine


def scenes(size: tuple[int, int]) -> None:
    times, worst = probe.time_frames(), defaultdict(list)
    for _ in range(WALKS):
        with fresh_stage(size) as stage:
            gc.freeze()  # as the game does once it is up
            times.clear()
            stage.longest_frame = STEP
            list(tour(stage))
        for name, took in times.items():
            worst[name].append(max(took))
    ranked = sorted(((statistics.median(took), name) for name, took in worst.items()), reverse=True)
    print("The worst frame of each scene at {}x{}, in ms:".format(*size))
    print(" ", ", ".join(f"{name} {took:.1f}" for took, name in ranked))


def graph(size: tuple[int, int]) -> None:
    with fresh_stage(size, Deal.numbered(CHAIN_DEAL)) as stage:
        stage.play(CHAIN_LINE)
        stage.look()
        start = time.perf_counter()
        stage.click("review")
        while stage.app.scene.chore:
            stage.loop.turn()
        stage.frame()
        print(f"The review's graph is drawn in {1000 * (time.perf_counter() - start):.0f} ms")


if __name__ == "__main__":
    width, height = map(int, sys.argv[1:])
    graph((width, height))
    scenes((width, height))
