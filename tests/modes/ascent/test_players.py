"""The simulated players climb as they did when the balance was measured."""

import pytest

from tripeaks.modes.ascent.codes import Code
from tripeaks.modes.ascent.players import simulate

# By player, seed and grade: tables passed, total, best chain, provisions, falls and gear.
# A change of the data in assets/ascent may rightly change these. Then measure the balance again.
ENDS = {
    ("random", 1, 1): (
        7,
        6901,
        13,
        16,
        (0, 2, 3, 5, 7, 7, 7),
        "ice-axe snowball cable-car snowshoes mule",
    ),
    ("planner", 2, 1): (2, 353, 15, 5, (2, 2, 2, 2), "mule hourglass ice-axe berry-basket anvil"),
    ("picker", 1, 1): (
        8,
        8945,
        13,
        14,
        (3, 5, 5, 8),
        "snowball light-pack raven last-biscuit sledge",
    ),
    ("picker", 21, 8): (2, 302, 12, 3, (0, 1, 2), "stove edelweiss headlamp raven bare-hands"),
    ("careful", 2, 1): (12, 29359, 16, 3, (7, 11), "snowball ice-axe bare-hands mittens boots"),
    ("careful", 20, 8): (
        11,
        49845,
        19,
        7,
        (2, 3, 3, 11, 11),
        "skis snowball boots ice-axe mittens",
    ),
}


@pytest.mark.parametrize(("player", "seed", "grade"), ENDS)
def test_a_player_ends_a_climb_where_it_always_has(player, seed, grade):
    end = simulate(Code(seed, grade), player)[-1]
    gear = " ".join(piece.name for piece in end.gear)
    figures = end.passed, end.total, end.best_chain, end.provisions, end.falls, gear
    assert figures == ENDS[player, seed, grade]
