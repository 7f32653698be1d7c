"""The simulated players climb as they did when the balance was measured."""

import pytest

from tripeaks.modes.ascent.players import simulate

# By player, seed and grade: tables passed, total, best chain, provisions, falls and gear.
# A change of the data in assets/ascent may rightly change these. Then measure the balance again.
ENDS = {
    ("random", 1, 1): (
        4,
        1625,
        13,
        22,
        (0, 2, 3, 4, 4),
        "ice-axe snowball cable-car snowshoes mule",
    ),
    ("planner", 2, 1): (
        4,
        1241,
        15,
        17,
        (3, 4, 4, 4, 4, 4),
        "mule hourglass ice-axe berry-basket anvil",
    ),
    ("picker", 1, 1): (
        9,
        10833,
        14,
        10,
        (3, 3, 8, 9, 9),
        "snowball raven last-biscuit sledge compass",
    ),
    ("picker", 21, 8): (2, 302, 12, 3, (0, 1, 2), "stove edelweiss headlamp raven bare-hands"),
    ("careful", 2, 1): (12, 27081, 16, 6, (7,), "snowball journal ice-axe mittens boots"),
    ("careful", 20, 8): (4, 2353, 19, 8, (3, 3, 4), "snowball quartz cable-car skis last-biscuit"),
}


@pytest.mark.parametrize(("player", "seed", "grade"), ENDS)
def test_a_player_ends_a_climb_where_it_always_has(player, seed, grade):
    end = simulate(seed, player, grade)[-1]
    gear = " ".join(piece.name for piece in end.gear)
    figures = end.passed, end.total, end.best_chain, end.provisions, end.falls, gear
    assert figures == ENDS[player, seed, grade]
