"""The simulated players climb as they did when the balance was measured."""

import pytest

from tripeaks.modes.ascent.players import simulate

# By player, seed and grade: tables passed, total, best chain, provisions, falls and gear.
# A change of the data in assets/ascent may rightly change these. Then measure the balance again.
ENDS = {
    ("random", 1, 1): (3, 773, 9, 16, (0, 3, 3, 3), "shovel quartz kettle red-scarf stove"),
    ("planner", 2, 1): (
        11,
        16794,
        19,
        28,
        (6, 6, 7, 8, 8, 9, 11, 11),
        "journal mule last-biscuit red-scarf boots",
    ),
    ("picker", 1, 1): (
        5,
        3046,
        11,
        4,
        (1, 3, 4, 4, 5),
        "kettle headlamp skis red-scarf bare-hands",
    ),
    ("picker", 21, 8): (2, 352, 12, 2, (0, 2, 2), "edelweiss pennant canteen summit-cross"),
    ("careful", 2, 1): (12, 25855, 15, 5, (7,), "journal boots skis tripod summit-cross"),
    ("careful", 20, 8): (1, 99, 9, 8, (1, 1), "hourglass"),
}


@pytest.mark.parametrize(("player", "seed", "grade"), ENDS)
def test_a_player_ends_a_climb_where_it_always_has(player, seed, grade):
    end = simulate(seed, player, grade)[-1]
    gear = " ".join(piece.name for piece in end.gear)
    figures = end.passed, end.total, end.best_chain, end.provisions, end.falls, gear
    assert figures == ENDS[player, seed, grade]
