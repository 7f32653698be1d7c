"""What a win earns."""

import pytest

from tests.harness.helpers import START, WINNING, words
from tests.harness.stage import CHAIN_DEAL
from tripeaks import solve
from tripeaks.modes.medals import Medal, Perfect, medal_for
from tripeaks.modes.round import Round
from tripeaks.rules.deals import Deal


@pytest.mark.parametrize(
    ("best", "helped", "medal"),
    [
        (Perfect(39, 183), False, Medal.BRONZE),
        (Perfect(39, 182), False, Medal.SILVER),
        (Perfect(39, 137), False, Medal.GOLD),
        (Perfect(46, 400), False, Medal.GOLD),
        (Perfect(46, 137), True, Medal.BRONZE),
    ],
)
def test_the_medal_for_137_points_in_46_moves(best, helped, medal):
    round = Round(Deal.numbered(CHAIN_DEAL), helped=helped)
    for move in WINNING:
        round.play(move)
    assert medal_for(round, best) is medal


def test_the_win_shows_that_it_is_judging_and_then_remarks_on_perfect_play(launch):
    stage = launch(CHAIN_DEAL, reduced_motion=True)
    stage.play(solve(START, "best-score"), pace=0)
    assert "Judging…" in words(stage)
    stage.settle()
    assert "Perfect!" in words(stage)
    assert "Gold" in words(stage)


def test_a_days_medal_is_kept_even_if_the_player_does_not_wait_for_it(launch):
    stage = launch()
    stage.click("Daily deal", "Play today")
    stage.play(solve(stage.position, "fewest-moves"), pace=0)
    stage.click("Calendar")
    stage.settle()
    stage = launch()
    stage.click("Daily deal")
    assert stage.control(stage.profile.calendar.today()).medal is Medal.GOLD
