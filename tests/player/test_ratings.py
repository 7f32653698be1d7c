"""The coach's ratings of a player's choices, and the rest of what a profile keeps for itself."""

import time
from datetime import date, datetime

import pytest

from tests.helpers import WINNING
from tripeaks import DRAW
from tripeaks.coach.review import Step
from tripeaks.merging.stamped import Stamped
from tripeaks.player.badges import Back, Badge, all_backs, all_badges, earned_by
from tripeaks.player.days import local_date
from tripeaks.player.profile import Profile
from tripeaks.player.ratings import Rating, Slip, commonest_slip, rating_of
from tripeaks.player.round import Mover, Round
from tripeaks.rules.deals import Deal

DEAL = Deal.numbered(313)


def rated(costs, auto=()):
    """The rating of the first moves of a win, if each had cost so much."""
    round, steps = Round(DEAL), []
    for number, (move, cost) in enumerate(zip(WINNING, costs, strict=False)):
        better = round.position.legal_moves[0]
        steps.append(Step(round.position, ((move,), (better,)), cost, 0, 0))
        round.play(move, Mover.AUTO if number in auto else Mover.PLAYER)
    return rating_of(round, steps)


def test_a_choice_that_costs_three_points_is_a_slip_and_the_line_goes_up_to_the_last():
    rating = rated([0, 0.029, 0.03, 0.2, 0, 0.1, 0])
    assert rating[:4] == (DEAL, 7, 4, 33)
    assert ([slip.moves for slip in rating.slips], rating.line) == ([3, 5, 2], WINNING[:5])


def test_a_round_with_no_slip_keeps_no_line():
    assert rated([0, 0]) == Rating(DEAL, 2, 2, 0)


def test_a_forced_draw_and_a_move_of_the_games_are_no_choices():
    assert rated([0] * 19).choices == 16
    assert rated([0, 0.5, 0], auto=[1]) == Rating(DEAL, 2, 2, 0)


def test_a_review_that_stops_short_rates_the_moves_that_it_has():
    (round := Round(DEAL)).play(DRAW)
    assert rating_of(round, []) == Rating(DEAL, 0, 0, 0)


def test_the_commonest_slip_is_shown_where_it_was_last_made():
    def rating(number, *slips):
        return Rating(Deal.numbered(number), 9, 5, 20, tuple(Slip(*it) for it in slips), WINNING)

    close = rating(4, ("close", 1), ("close", 2), ("close", 3))
    ratings = [rating(1, ("deep", 1), ("short", 2)), rating(2, ("short", 4), ("spent", 5)), close]
    assert commonest_slip([*ratings, rating(5, ("drew", 1))]) == (
        "short",
        Deal.numbered(2),
        WINNING[:4],
    )
    assert commonest_slip([close]) is None


def test_of_two_devices_ratings_the_first_of_each_deal_counts_and_the_last_thirty_are_kept():
    ratings = [Rating(Deal.numbered(number), 5, 5, 0) for number in range(1, 32)]
    again = Rating(Deal.numbered(9), 5, 0, 50)
    profile = Profile()
    profile.choices = Stamped({profile.ledger.stamp(): it for it in (*ratings, again)})
    assert profile.ratings == ratings[1:]


def test_no_feat_earns_nothing_and_one_past_a_badge_earns_it():
    assert earned_by({}) == []
    assert earned_by({"chain": 16, "win": False}) == ["chain-10", "chain-15"]
    assert Badge("name", "Title", "Text", "feat").least == 1


def test_a_badge_is_announced_once():
    (profile := Profile()).award({"chain": 10})
    profile.award({"chain": 15})
    assert profile.new_badges == ["chain-10", "chain-15"]


def test_badges_and_backs_cannot_be_changed():
    for entry in (all_badges()["first-win"], all_backs()["marmot"]):
        with pytest.raises(AttributeError, match="immutable"):
            entry.title = entry.title


def test_a_back_opens_with_its_stars_or_its_badge():
    marmot, sunrise = all_backs()["marmot"], all_backs()["sunrise"]
    assert [Profile(stars_earned=n).opens(marmot) for n in (4, 5, 6)] == [False, True, True]
    assert [Profile(badges=it).opens(sunrise) for it in (set(), {"first-win"})] == [False, True]
    assert (Profile().stars_earned, Back("plain", "Plain").stars) == (0, 0)


@pytest.fixture
def set_date(monkeypatch):
    return lambda *day: monkeypatch.setattr(time, "time", datetime(*day, 12).timestamp)


def test_a_date_before_2026_is_a_clock_that_has_been_reset(set_date):
    for day, found in [((2025, 12, 31), None), ((2026, 1, 1), date(2026, 1, 1))]:
        set_date(*day)
        assert local_date() == found
    assert Profile().last_date == (0, date(2026, 1, 1))


def test_the_last_date_follows_the_clock_both_ways_and_stands_in_after_a_reset(set_date):
    profile = Profile()
    for day, changed in [(9, True), (9, False), (8, True)]:
        set_date(2027, 5, day)
        assert profile.remember_the_date() is changed
    set_date(1980, 1, 1)
    assert (profile.today(), profile.remember_the_date()) == (date(2027, 5, 8), False)
