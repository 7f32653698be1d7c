"""A day that was played under a wrong date is played afresh. A journey or a merge costs nothing."""

import platform
import time
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.helpers import play_a_hand_card, saved_and_loaded, words
from tools.harness.devices import win
from tripeaks import solve
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.daily.mode import Daily, daily_puzzle_deal
from tripeaks.modes.daily.sharing import has_result
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.upkeep import merge_into, note_the_date
from tripeaks.player.days import DAY
from tripeaks.player.medals import Medal
from tripeaks.player.profile import Profile

TODAY = date(2027, 3, 10)
TOMORROW = TODAY + DAY


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_clock(day, hour=9, *, zone=0, device="desk"):
        """Set the local date and hour, in a zone that is some hours east of UTC."""
        moment = datetime(day.year, day.month, day.day, hour, tzinfo=UTC) - timedelta(hours=zone)
        monkeypatch.setattr("tripeaks.player.days.local_date", lambda: day)
        monkeypatch.setattr(time, "time", moment.timestamp)
        monkeypatch.setattr(platform, "node", lambda: device)

    set_clock(TOMORROW)
    return set_clock


def play_the_day(profile):
    day = profile.today()
    note_the_date(profile)
    win(profile, Dealer(profile).begin(Daily(profile).todays_deal()))
    win(profile, Dealer(profile).begin(daily_puzzle_deal(day)))
    play_a_hand_card(Daily(profile).climbs, outing := Daily(profile).climbs.open(day))
    Daily(profile).climbs.end(outing)
    return profile


def has_it_all(profile, day):
    calendar = Daily(profile).calendar
    return all(day in it for it in (calendar.on_time, calendar.puzzles, calendar.climbs))


def test_tomorrows_deal_is_not_won_in_advance(launch, set_clock):
    stage = launch()
    stage.click("daily", "play")
    stage.play(solve(stage.position, "best-score"))
    set_clock(TODAY)
    launch().settle()  # in which the medal that was owed is worked out
    set_clock(TOMORROW)
    stage = launch()
    stage.click("daily")
    assert stage.control("play").standing == "Not played"
    assert "Day streak 0 | Days won 0" in words(stage)


def test_the_day_stays_cleared_through_merges_and_counts_when_it_comes(set_clock):
    profile = play_the_day(Profile())
    stale = saved_and_loaded(profile)
    set_clock(TODAY)
    note_the_date(profile)
    for merged in (profile.merged(stale), stale.merged(saved_and_loaded(profile))):
        assert not has_result(Daily(merged).calendar, TOMORROW)
    set_clock(TOMORROW, 8)
    assert has_it_all(stale.merged(play_the_day(profile)), TOMORROW)


def test_games_that_were_begun_in_advance_cannot_be_finished_in_advance(set_clock):
    profile = Profile()
    rounds = (
        Dealer(profile).begin(Daily(profile).todays_deal()),
        Dealer(profile).begin(daily_puzzle_deal(TOMORROW)),
    )
    Dealer(profile).play(rounds[0], solve(rounds[0].position)[0])
    play_a_hand_card(Daily(profile).climbs, outing := Daily(profile).climbs.open(TOMORROW))
    set_clock(TODAY)
    note_the_date(profile)
    assert not Ascent(profile).outings
    for round in rounds:
        win(profile, round)
    play_a_hand_card(Daily(profile).climbs, outing)
    assert not has_result(Daily(profile).calendar, TOMORROW)
    assert Daily(profile).calendar.medal(TOMORROW) is Medal.NONE


def test_a_deal_that_was_begun_in_advance_is_not_on_time(set_clock):
    round = Dealer(profile := Profile()).begin(Daily(profile).todays_deal())
    Dealer(profile).play(round, solve(round.position)[0])
    set_clock(TODAY)
    note_the_date(profile)
    set_clock(TOMORROW + DAY)
    win(profile, round)
    assert (len(Daily(profile).calendar.won), len(Daily(profile).calendar.on_time)) == (1, 0)


@pytest.mark.parametrize(
    ("hour", "zone", "device"),
    [(2, -10, "desk"), (17, 14, "desk"), (2, 14, "laptop")],
    ids=["across the date line", "a clock set back by hand", "another device's wrong clock"],
)
def test_a_journey_west_or_a_merge_takes_nothing(set_clock, hour, zone, device):
    set_clock(TOMORROW, 1, zone=14)
    played = play_the_day(Profile())
    set_clock(TODAY, hour, zone=zone, device=device)
    merge_into(profile := Profile(), saved_and_loaded(played))
    note_the_date(profile)
    assert has_it_all(profile, TOMORROW)


def test_a_clock_that_falls_far_behind_takes_nothing(set_clock):
    profile, days = Profile(), [TODAY + n * DAY for n in range(4)]
    for day in days:
        set_clock(day)
        play_the_day(profile)
    set_clock(date(2026, 2, 1))
    note_the_date(profile)
    assert all(has_it_all(profile, day) for day in days)
