"""The simulated players climb as they did when the balance was measured."""

import pytest

from tripeaks.modes.ascent.players import simulate

# By player, seed and grade: tables passed, total, best chain, provisions, falls and gear.
# A change of the data in assets/ascent may rightly change these. Then measure the balance again.
ENDS = {
    ("random", 1, 1): (
        8,
        3727,
        15,
        69,
        (7, 7, 8, 8),
        "pebbles canteen light-pack cable-car snowball",
    ),
    ("planner", 2, 1): (6, 1731, 18, 35, (5, 6, 6, 6), "edelweiss raven matches hourglass mule"),
    ("picker", 1, 1): (
        11,
        12568,
        14,
        16,
        (3, 11, 11, 11),
        "mittens bare-hands compass boots headlamp",
    ),
    ("picker", 3, 1): (
        10,
        9433,
        9,
        12,
        (8, 10, 10, 10),
        "raven shovel bare-hands skis summit-cross",
    ),
    ("picker", 21, 8): (2, 223, 13, 2, (0, 2, 2), "quartz stove"),
    ("careful", 2, 1): (12, 16825, 18, 71, (), "snowball ice-axe compass mittens tripod"),
    ("careful", 20, 8): (
        11,
        18155,
        27,
        9,
        (6, 10, 11, 11),
        "compass snowball ice-axe mittens red-scarf",
    ),
}


@pytest.mark.parametrize(("player", "seed", "grade"), ENDS)
def test_a_player_ends_a_climb_where_it_always_has(player, seed, grade):
    end = simulate(seed, player, grade)[-1]
    gear = " ".join(piece.name for piece in end.gear)
    figures = end.passed, end.total, end.best_chain, end.provisions, end.falls, gear
    assert figures == ENDS[player, seed, grade]
