"""The summary that any mode may show after a table."""

from itertools import combinations

import pytest

from tests.helpers import words
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.widgets import Readout
from tripeaks.ui.scenes.run.summary import Summary, Totals


@pytest.mark.parametrize("size", [(480, 320), (480, 800)], ids=str)
@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_it_lays_out_from_one_to_four_figures_and_buttons(launch, size, count):
    stage = launch(1, size, reduced_motion=True)
    choices = [Choice(f"go-{n}", stage.game.stack.pop, "Go") for n in range(count)]
    totals = Totals("Done", {f"Figure {n}": n for n in range(count)}, "", festive=False)
    stage.game.stack.push(Summary(stage.game, stage.play_scene.view, choices, totals))
    stage.settle()
    assert words(stage).count("Figure") == count
    figures = [it for it in stage.app.scene.arrange() if isinstance(it, Readout)]
    rects = [it.rect for it in (*figures, *stage.app.scene.controls())]
    assert len(rects) == 2 * count
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
