"""What a win earns."""

from datetime import date

import pytest

from tests.helpers import START, WINNING, saved_and_loaded, words
from tools.harness.stage import CHAIN_DEAL
from tripeaks import solve
from tripeaks.modes.daily.mode import Daily
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.free.mode import on_shape
from tripeaks.modes.upkeep import merge_into
from tripeaks.player.medals import MEDALS, Medal, Perfect, medal_for, medal_word, reason_for
from tripeaks.player.profile import Profile
from tripeaks.player.round import Mover, Round
from tripeaks.rules.deals import Deal
from tripeaks.solver.steps import finish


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


@pytest.mark.thorough
def test_the_win_shows_that_it_is_judging_and_then_remarks_on_perfect_play(launch):
    stage = launch(CHAIN_DEAL, reduced_motion=True)
    stage.play(solve(START, "best-score"), pace=0)
    assert "Judging…" in words(stage)
    stage.settle()
    assert "Unbeatable!" in words(stage)
    assert "Gold" in words(stage)


def test_a_days_medal_is_kept_even_if_the_player_does_not_wait_for_it(launch):
    stage = launch()
    stage.click("daily", "play")
    stage.play(solve(stage.position, "fewest-moves"), pace=0)
    stage.click("today")
    stage.settle()
    stage = launch()
    stage.click("daily", "calendar")
    assert "Deal Gold" in stage.control(stage.profile.today()).words


def test_a_medal_that_is_owed_at_quitting_is_worked_out_at_the_next_start(launch):
    stage = launch()
    stage.click("daily", "play")
    stage.play(solve(stage.position, "fewest-moves"), pace=0)
    stage = launch()
    calendar = Daily(stage.profile).calendar
    assert calendar.medal(date.today()) is Medal.BRONZE
    stage.settle()
    assert (calendar.medal(date.today()), list(stage.profile.unjudged)) == (Medal.GOLD, [])


def test_a_win_by_auto_move_earns_only_bronze():
    round = Round(Deal.numbered(CHAIN_DEAL))
    for move in WINNING:
        round.play(move, Mover.AUTO)
    assert medal_for(round, Perfect(46, 137)) is Medal.BRONZE


def medals_of(profile, mode):
    return [profile.ledger.count(medal_word(mode, medal)) for medal in MEDALS]


@pytest.mark.parametrize("mode", ["classic", "free"])
def test_a_wins_medal_is_counted_once_whichever_devices_work_it_out(mode):
    deal, here = Deal.numbered(CHAIN_DEAL), Profile()
    deal = on_shape(deal, deal.shape) if mode == "free" else deal
    for line, mover in ((WINNING, Mover.PLAYER), (WINNING, Mover.AUTO)):
        round = Dealer(here).begin(deal)
        for move in line:
            Dealer(here).play(round, move, mover)
    assert medals_of(here, mode) == [1, 0, 0]
    there = saved_and_loaded(here)
    for profile in (here, there):
        finish(Dealer(profile).judging())
    merge_into(here, there)
    assert (medals_of(here, mode), list(here.unjudged)) == ([1, 1, 0], [])


@pytest.mark.parametrize(
    ("best", "changes", "reason"),
    [
        (Perfect(39, 183), {}, "Bronze, for a win. Silver needed a score of 138."),
        (
            Perfect(39, 182),
            {},
            "Silver, for a score of 137 or more. Gold needed 182, or only 39 moves.",
        ),
        (Perfect(39, 137), {}, "Gold, for the best score that this deal allows."),
        (Perfect(46, 400), {}, "Gold, for the fewest moves that this deal allows."),
        (Perfect(0, 0), {}, "Bronze, for a win. The best score for this table is not known."),
        (Perfect(46, 137), {"helped": True}, "hidden cards: bronze only, and no record."),
        (
            Perfect(46, 137),
            {"mover": Mover.AUTO},
            "most of this round: bronze only, and no record.",
        ),
    ],
)
def test_the_reason_for_the_medal_of_137_points_in_46_moves(best, changes, reason):
    round = Round(Deal.numbered(CHAIN_DEAL), helped=changes.get("helped", False))
    for move in WINNING:
        round.play(move, changes.get("mover", Mover.PLAYER))
    assert reason_for(round, best).endswith(reason)


def test_the_win_shows_and_speaks_its_reason(launch, heard):
    stage = launch(CHAIN_DEAL, speak=True)
    stage.play(WINNING, pace=0)
    stage.settle()
    stage.wait(30, 0.5)  # the figures are read out first
    reason = "Silver, for a score of 117 or more. Gold needed 156, or only 39 moves."
    assert reason in words(stage)
    assert reason in " ".join(heard)
