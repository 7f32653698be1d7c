"""Edges of the modes and the profile, each of which a planted fault once got past."""

from datetime import date

import pytest

from tests.helpers import START, WINNING
from tools.harness.profiles import give_stars
from tripeaks import DRAW, solve
from tripeaks.modes.arcade import run as arcade
from tripeaks.modes.daily.calendar import Calendar
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.expedition.levels import level_after, level_numbered
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.modes.free.mode import FreePlay, ShapeRecords, on_shape
from tripeaks.player.medals import Medal, Perfect, medal_by_figures
from tripeaks.player.profile import Profile
from tripeaks.player.ratings import RATED_ROUNDS, Rating
from tripeaks.player.round import Mover, Round
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import parse_move
from tripeaks.rules.shape import shape_named


def test_a_runs_longest_chain_outlasts_shorter_ones():
    run = arcade.ArcadeRun(START)
    for move in WINNING:
        run.play(move)
    assert run.longest_chain == 15


def test_arcade_never_deals_one_shape_twice_running():
    ridge = shape_named("ridge")
    assert ridge not in [arcade.next_shape(ridge) for _ in range(300)]


def test_a_gold_day_is_a_silver_one_too_so_that_merging_cannot_lose_it():
    (calendar := Calendar()).award(day := date(2026, 5, 1), Medal.GOLD)
    assert day in calendar.silver


@pytest.mark.parametrize(("score", "medal"), [(74, Medal.BRONZE), (75, Medal.SILVER)])
def test_silver_starts_at_just_three_quarters(score, medal):
    assert medal_by_figures(50, score, Perfect(40, 100)) is medal


def test_a_level_that_show_me_finished_earns_no_star():
    level = level_numbered(1)
    round, (*line, last) = Round(level.deal), map(parse_move, level.line)
    for move in line:
        round.play(move)
    round.play(last, Mover.SOLVER)
    assert level.stars(round) == 0


def test_the_trail_leads_back_to_a_gap_when_the_next_level_is_shut():
    assert level_after(4, {3: 1, 4: 1}) == 1


def test_a_round_that_was_just_half_shown_is_still_the_players():
    round = Round(Deal.numbered(1))
    round.play(DRAW)
    round.play(DRAW, Mover.SOLVER)
    assert not round.mostly_shown


def test_a_second_reset_keeps_what_the_first_journey_unlocked():
    give_stars(profile := Profile(), {1: 3, 2: 3})
    for _ in range(2):
        Expedition(profile).reset()
    assert profile.stars_earned == 6


def test_only_the_last_rounds_are_rated():
    profile = Profile()
    for number in range(1, RATED_ROUNDS + 2):
        Dealer(profile).rate(Rating(Deal.numbered(number), 5, 5, 0))
    assert [rating.deal.number for rating in profile.ratings] == list(range(2, RATED_ROUNDS + 2))


def test_one_new_record_on_a_shape_leaves_the_others():
    profile = Profile(modes={"free": ShapeRecords({"ridge": {"best_score": 999}})})
    round = Dealer(profile).begin(on_shape(Deal.numbered(8), shape_named("ridge")))
    for move in solve(round.position):
        Dealer(profile).play(round, move)
    assert FreePlay(profile).shapes["ridge"].best.keys() > {"best_score", "fewest_moves"}
    assert FreePlay(profile).shapes["ridge"].best["best_score"] == 999
