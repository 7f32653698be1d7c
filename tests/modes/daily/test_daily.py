import time
from datetime import UTC, date, datetime

import pygame
import pytest

from tests.helpers import buttons, focus, keys, words
from tripeaks import DRAW, Position, solve
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily import calendar as daily
from tripeaks.modes.daily.mode import Daily, daily_deal
from tripeaks.player.days import local_date
from tripeaks.ui.menus.entering import resume


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_date(*day):
        noon = datetime(*day, 12, tzinfo=UTC).timestamp() + time.timezone
        monkeypatch.setattr(time, "time", lambda: noon)

    set_date(2027, 3, 10)
    return set_date


def win(stage):
    stage.play(solve(stage.position))
    stage.settle()


def test_daily_deals_are_pinned_for_good():
    days = date(2026, 1, 1), date(2026, 12, 25), date(2027, 3, 10), date(2060, 2, 29)
    deals = [daily_deal(day, on_time=True) for day in days]
    assert [deal.number for deal in deals] == [19668, 6564, 19757, 8091]
    assert all(solve(Position.deal(deal.deck)) for deal in deals)


def test_a_round_that_crosses_midnight_counts_for_the_day_it_began(launch, set_date):
    stage = launch()
    stage.click("daily", "play")
    stage.click(solve(stage.position)[0])
    set_date(2027, 3, 11)
    stage = launch()
    stage.click("continue-daily")
    win(stage)
    assert "Daily deal won. Day streak: 1" in words(stage)
    profile = stage.profile
    assert [date(2027, 3, day) in Daily(profile).calendar.on_time for day in (10, 11)] == [
        True,
        False,
    ]
    assert Classic(profile).tally.won == 1


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("way", [["today"], ["menu", "daily"]])
def test_a_win_just_after_midnight_can_be_copied(launch, set_date, monkeypatch, way):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    stage = launch()
    stage.click("daily", "play")
    stage.click(solve(stage.position)[0])
    set_date(2027, 3, 11)
    win(stage)
    stage.click(*way, "copy")
    stage.settle()
    assert copied[0].startswith("TriPeaks 2027-03-10\nDeal ")
    assert stage.app.scene.day.day == (10 if way == ["today"] else 11)


def test_a_retry_on_a_later_day_mends_no_run(launch, set_date):
    stage = launch()
    stage.click("daily", "play", DRAW)
    set_date(2027, 3, 11)
    stage.click("menu", "retry")
    win(stage)
    assert "Daily deal won. Day streak: 0" in words(stage)


def test_a_missed_day_marks_the_calendar_but_mends_no_run(launch):
    stage = launch()
    calendar = Daily(stage.profile).calendar
    for day in (7, 8, 10):
        calendar.mark(date(2027, 3, day), on_time=True)
    stage.click("daily", "calendar")
    assert date(2027, 3, 11) not in buttons(stage)
    stage.click(date(2027, 3, 9), "play")
    win(stage)
    assert len(calendar.won) == 4
    assert calendar.streak(local_date()) == 1


def test_the_run_of_days_crosses_new_year_and_lasts_until_today_is_over(set_date):
    calendar = daily.Calendar()
    for day in (date(2028, 12, 30), date(2028, 12, 31), date(2029, 1, 1)):
        calendar.mark(day, on_time=True)
    for day, run in ((1, 3), (2, 3), (3, 0)):
        set_date(2029, 1, day)
        assert calendar.streak(local_date()) == run


def test_the_calendar_turns_back_but_not_past_today(launch):
    stage = launch()
    stage.click("daily", "calendar", "later", "earlier", "earlier", "earlier")
    assert "December 2026" in words(stage)


def test_a_clock_reset_to_1970_loses_nothing(launch, set_date):
    stage = launch()
    Daily(stage.profile).calendar.mark(date(2027, 3, 9), on_time=True)
    stage.click("daily", "play", DRAW)
    position = stage.position
    set_date(1970, 1, 1)
    stage = launch()
    stage.click("daily")
    assert "date is wrong" in words(stage)
    assert "Day streak 1" in words(stage)
    stage.click("play")
    assert stage.position == position


def test_the_table_shows_the_date_and_a_win_leads_back_to_the_calendar(launch):
    stage = launch()
    stage.click("daily", "play")
    assert "Daily deal 10 Mar" in words(stage)
    win(stage)
    stage.click("today", "calendar")
    assert stage.control(date(2027, 3, 10)).icon == "flag"


def test_classic_play_keeps_the_last_day_seen(launch, set_date):
    launch(1).click(DRAW)
    set_date(1970, 1, 1)
    assert Daily(launch().profile).todays_deal().day == date(2027, 3, 10)


def test_an_open_page_follows_midnight(launch, set_date):
    set_date(2027, 3, 31)
    stage = launch()
    Daily(stage.profile).calendar.mark(date(2027, 3, 31), on_time=True)
    stage.click("daily", "play", "today")
    stage.settle()
    before = stage.picture()
    set_date(2027, 4, 1)
    stage.wait(0.5)
    assert stage.app.scene.day == date(2027, 4, 1)
    assert "Today" in words(stage)
    assert before.get_buffer().raw != stage.picture().get_buffer().raw


def test_left_and_right_go_through_the_days(launch):
    stage = launch()
    stage.click("daily", "calendar")
    visited = []
    for key in ["left"] * 3 + ["right"] * 4:
        keys(stage, key)
        visited.append(focus(stage).day)
    assert visited == [9, 8, 7, 8, 9, 10, 1]


def test_a_deal_that_is_opened_and_left_untouched_is_late_five_days_on(launch, set_date):
    launch().click("daily", "play")
    set_date(2027, 3, 15)
    stage = launch()
    resume(stage.game, stage.profile.round_to_continue)
    win(stage)
    assert (len(Daily(stage.profile).calendar.won), len(Daily(stage.profile).calendar.on_time)) == (
        1,
        0,
    )


def test_with_the_date_set_back_a_late_round_is_not_todays(launch, set_date):
    set_date(2027, 5, 2)
    stage = launch()
    stage.click("daily", "calendar", "earlier", "earlier", date(2027, 3, 10), "play", DRAW)
    stage.click("menu", "today", "calendar", "later")
    set_date(2027, 3, 10)
    assert "March 2027" in words(stage)
    stage.click("back", "play", "yes")
    assert stage.position.moves == 0
    win(stage)
    assert Daily(stage.profile).streak == 1
