"""The simulated players climb as they did when the balance was measured."""

import pytest

from tripeaks.modes.ascent.codes import Code
from tripeaks.modes.ascent.players import simulate

# By player, seed and grade: tables passed, total, best chain, provisions, falls and gear.
# A change of the data in assets/ascent may rightly change these. Then measure the balance again.
ENDS = {
    ("random", 1, 1): (1, 81, 9, 0, (0, 1, 1, 1), "prayer-flags"),
    ("planner", 2, 1): (
        5,
        7948,
        19,
        10,
        (5, 5, 5, 5),
        "zip carabiner cuckoo-clock ladder hourglass",
    ),
    ("picker", 1, 1): (
        12,
        261100,
        11,
        1,
        (7, 7, 9),
        "woodpile cuckoo-clock flint metronome red-scarf",
    ),
    ("picker", 21, 8): (2, 371, 13, 2, (1, 2), "stove"),
    ("careful", 2, 1): (
        12,
        948453,
        15,
        52,
        (4, 10),
        "zip cuckoo-clock keystone treasure-chest yo-yo",
    ),
}


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize(("player", "seed", "grade"), ENDS)
def test_a_player_ends_a_climb_where_it_always_has(player, seed, grade):
    end = simulate(Code(seed, grade), player)[-1]
    gear = " ".join(piece.name for piece in end.gear)
    figures = end.passed, end.total, end.best_chain, end.provisions, end.falls, gear
    assert figures == ENDS[player, seed, grade]
