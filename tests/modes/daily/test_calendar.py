"""The calendar by itself: how it packs its days, and what it makes of them."""

import platform
import time
from datetime import date

import msgspec
import pytest

from tests.helpers import START, WINNING, play_a_hand_card
from tripeaks import DRAW
from tripeaks.modes.daily.calendar import Calendar, DayFigures, DayResult, Days
from tripeaks.modes.daily.climbs import first_try
from tripeaks.modes.daily.mode import Daily, daily_deal, daily_puzzle_deal
from tripeaks.modes.daily.sharing import has_result, result_text
from tripeaks.modes.daily.starts import Start
from tripeaks.modes.dealer import Dealer
from tripeaks.player.days import DAY
from tripeaks.player.medals import Medal, Perfect, UnjudgedWin
from tripeaks.player.profile import Profile
from tripeaks.solver.steps import finish

TODAY, NOW = date(2027, 3, 10), 1_804_680_000


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr("tripeaks.player.days.local_date", lambda: TODAY)
    monkeypatch.setattr(time, "time", lambda: NOW)
    monkeypatch.setattr(platform, "node", lambda: "desk")


def january(day):
    return date(2027, 1, day)


def days_of(*days):
    found = Days()
    for day in days:
        found.add(day)
    return found


def merged(one, other):
    return Profile(modes={"daily": one}).merged(Profile(modes={"daily": other})).modes["daily"]


def ahead(days, seconds=10**6):
    return Start.now(TODAY + days * DAY)._replace(seconds=NOW + seconds)


def test_each_day_is_one_bit_of_its_year():
    days = days_of(january(1), january(5), january(6), january(6), date(2028, 12, 31))
    assert days.years == {2027: "31", 2028: "2" + "0" * 91}
    assert [number for number in range(1, 32) if january(number) in days] == [1, 5, 6]
    assert len(days) == 4
    for number in (5, 5, 2):
        days.discard(january(number))
    assert days.years[2027] == "21"


def test_the_days_after_one_are_counted_into_later_years():
    days = days_of(date(2026, 6, 1), *map(january, (2, 3, 4, 5, 9)), date(2028, 1, 1))
    assert [days.count_after(january(n)) for n in (1, 2, 3, 4, 5, 8, 9)] == [6, 5, 4, 3, 2, 2, 1]


def test_each_days_figure_is_one_digit_which_only_rises():
    figures = DayFigures()
    for number, figure in ((2, 0), (4, 14), (6, 3), (6, 2), (7, 1), (7, 5)):
        figures.raise_to(january(number), figure)
    assert figures.years == {2027: "010f046"}
    found = [figures.get(january(number)) for number in range(1, 9)]
    assert found == [None, 0, None, 14, None, 3, 5, None]
    assert dict(figures.items()) == {january(2): 0, january(4): 14, january(6): 3, january(7): 5}
    for day in (january(4), january(20), date(2030, 1, 1)):
        figures.discard(day)
    assert figures.years == {2027: "0100046"}


@pytest.mark.parametrize(("year", "days"), [(2027, 365), (2028, 366)])
def test_a_full_year_of_figures_ends_on_new_years_eve(year, days):
    items = list(DayFigures({year: "2" * 366}).items())
    assert (len(items), items[-1]) == (days, (date(year, 12, 31), 1))
    assert DayFigures().get(date(year, 12, 31)) is None


@pytest.mark.parametrize("kind", [Days, DayFigures])
def test_a_saved_year_is_from_1_to_9999(kind):
    assert msgspec.convert({"years": {1: "1", 9999: "1"}}, kind).years == {1: "1", 9999: "1"}
    for year in (0, 10_000):
        with pytest.raises(msgspec.ValidationError):
            msgspec.convert({"years": {year: "1"}}, kind)


def test_two_calendars_merge_day_by_day():
    one = Calendar(won=Days({2027: "13"}), climbs=DayFigures({2027: "15"}))
    other = Calendar(won=Days({2027: "a6", 2028: "1"}), climbs=DayFigures({2027: "3204"}))
    both = Calendar(won=Days({2027: "b7", 2028: "1"}), climbs=DayFigures({2027: "3504"}))
    assert merged(one, other) == merged(other, one) == both


def test_the_best_win_of_each_of_the_last_seven_days_is_kept_as_its_chains():
    calendar = Calendar()
    for number in range(1, 9):
        calendar.keep(january(number), START.follow(WINNING))
    calendar.keep(january(8), START.play(WINNING[0]))
    result = DayResult(137, (15, 1, 2, 2, 1, 2, 2, 1, 1, 1))
    assert calendar.results == {january(number): result for number in range(2, 9)}


def test_a_days_medal_only_rises():
    calendar, medals = Calendar(), []
    assert calendar.medal(TODAY) is Medal.NONE
    calendar.mark(TODAY, on_time=False)
    for medal in (Medal.BRONZE, Medal.SILVER, Medal.BRONZE, Medal.GOLD, Medal.SILVER):
        calendar.award(TODAY, medal)
        medals.append(calendar.medal(TODAY))
    assert medals == [1, 2, 2, 3, 3]


def test_a_puzzles_medal_is_never_above_gold():
    calendar = Calendar(puzzles=DayFigures({2027: "0234f"}))
    assert [calendar.puzzle_medal(january(n)) for n in range(1, 6)] == [0, 1, 2, 3, 3]


def test_a_streak_is_of_days_on_time_and_is_reported_with_all_the_days_won():
    daily = Daily(Profile())
    for back in range(1, 7):
        daily.calendar.mark(TODAY - back * DAY, on_time=back != 4)
    assert [daily.calendar.streak(TODAY + n * DAY) for n in (-2, -1, 0, 1)] == [2, 3, 3, 0]
    assert daily.report() == {"daily_won": 6, "daily_run": 3}
    assert list(daily.statistics()) == [("Daily deals won", 6), ("Day streak", 3)]


def test_judging_a_day_leaves_the_others_to_wait():
    daily = Daily(profile := Profile())
    deals = [daily_deal(TODAY + n * DAY, on_time=False) for n in (-1, 0, 1)]
    for deal in deals:
        daily.calendar.unaided.add(deal.day)
        profile.unjudged = profile.unjudged.plus(profile.ledger.stamp(), UnjudgedWin(deal, 45, 80))
    Dealer(profile).judge(deals[1], Perfect(40, 100))
    assert [daily.calendar.medal(deal.day) for deal in deals] == [0, Medal.SILVER, 0]
    assert [win.deal for win in profile.unjudged] == deals[::2]


@pytest.mark.parametrize(("days", "on_time"), [(-1, False), (0, True), (1, False)])
def test_the_first_move_settles_whether_a_deal_is_on_time(days, on_time):
    dealer, day = Dealer(Profile()), TODAY + days * DAY
    round = dealer.begin(daily_deal(day, on_time=not on_time))
    dealer.play(round, DRAW)
    assert round.deal.on_time == on_time
    assert dealer.saved(daily_deal(day, on_time=False)) is round
    assert dealer.saved(daily_deal(day, on_time=True)) is (round if on_time else None)
    puzzle = dealer.begin(daily_puzzle_deal(day))
    dealer.play(puzzle, puzzle.position.fitting[0])
    assert not puzzle.deal.on_time


def test_a_days_deal_that_is_given_up_marks_nothing():
    dealer, deal = Dealer(profile := Profile()), daily_deal(TODAY, on_time=True)
    for _ in range(3):
        dealer.play(dealer.begin(deal), DRAW)
    assert (profile.ledger.count("abandoned"), len(Daily(profile).calendar.won)) == (1, 0)


# A wrong date.


def test_a_start_lies_ahead_if_this_devices_clock_has_gone_back_over_twelve_hours():
    assert [ahead(1, seconds).lies_ahead for seconds in (43_200, 43_201)] == [False, True]
    start = ahead(1)
    assert not any(start._replace(device=start.device + n).lies_ahead for n in (-1, 1))


@pytest.mark.parametrize(
    ("started", "won", "false"), [(1, 0, 1), (3, 3, 3), (4, 0, 0), (1, 4, 0), (5, 0, 0)]
)
def test_up_to_three_days_ahead_are_false_starts_and_more_are_a_slow_clock(started, won, false):
    calendar = Calendar(starts={TODAY + n * DAY: ahead(n) for n in range(-1, started + 1)})
    calendar.won = days_of(*(TODAY + n * DAY for n in range(won + 1)))
    assert calendar.new_false_starts(TODAY) == {ahead(n) for n in range(1, false + 1)}


def test_a_false_start_takes_all_of_its_day_and_nothing_of_another():
    def played(*days):
        calendar = Calendar(false_starts={ahead(9)})
        for number in days:
            calendar.starts[day := TODAY + number * DAY] = ahead(number)
            calendar.mark(day, on_time=True)
            calendar.keep(day, START.follow(WINNING))
            calendar.award(day, Medal.GOLD)
            calendar.puzzles.raise_to(day, 3)
            calendar.climbs.raise_to(day, 5)
        return calendar

    before, after = played(0, 1, 2), played(0, 2)
    after.false_starts = {ahead(1), ahead(9)}
    assert before.without({ahead(1), ahead(9)}) == after
    assert before == played(0, 1, 2)
    assert merged(before, after) == merged(after, before) == after


def test_a_day_with_a_false_start_counts_again_once_it_has_come():
    calendar, day = Calendar(false_starts={ahead(2), ahead(2, 9), ahead(3)}), TODAY + 2 * DAY
    assert [calendar.false_starts_on(TODAY + n * DAY) for n in (1, 2, 3, 4)] == [0, 2, 1, 0]
    assert [calendar.is_too_early_for(day, day + n * DAY) for n in (-1, 0, 1)] == [1, 0, 0]
    assert [calendar.is_too_early_for(TODAY + n * DAY, TODAY) for n in (1, 3)] == [False, True]
    calendar.note_start(day, TODAY)
    assert not calendar.starts


def test_only_the_first_start_of_a_day_is_noted():
    calendar = Calendar(starts={TODAY: ahead(0, -5)})
    calendar.note_start(TODAY, TODAY)
    assert calendar.starts == {TODAY: ahead(0, -5)}


# The day's climb.


def test_a_first_try_has_the_same_id_on_every_device_and_another_after_each_false_start():
    assert [first_try(TODAY), first_try(TODAY, 1), first_try(TODAY, 2)] == [
        "0e3d73e88.68",
        "0bdc8aa96.68",
        "0c5bc6192.68",
    ]


def test_a_first_try_is_in_the_way_only_of_another_days_first_try():
    climbs, yesterday = Daily(Profile()).climbs, TODAY - DAY
    outing = climbs.open(yesterday)
    assert climbs.in_the_way_of(TODAY) is None
    play_a_hand_card(climbs, outing)
    assert climbs.is_first_try(outing)
    assert (climbs.in_the_way_of(TODAY), climbs.in_the_way_of(yesterday)) == (outing, None)
    climbs.calendar.climbs.raise_to(TODAY, 2)
    assert climbs.in_the_way_of(TODAY) is None
    climbs.end(outing)
    assert not climbs.is_first_try(outing)
    play_a_hand_card(climbs, practice := climbs.open(yesterday))
    assert not climbs.is_first_try(practice)
    assert (climbs.in_the_way_of(TODAY), climbs.in_the_way_of(TODAY + DAY)) == (practice, None)


def test_a_climb_is_waiting_only_if_its_day_has_two():
    def device(*days):
        climbs = Daily(profile := Profile()).climbs
        for day in days:
            climbs.calendar.climbs.raise_to(day, 0)
            play_a_hand_card(climbs, climbs.open(day))
        return profile

    assert not Daily(device(TODAY, TODAY - DAY)).has_games_waiting
    assert Daily(device(TODAY).merged(device(TODAY))).has_games_waiting


# Sharing.


def test_any_of_a_days_three_games_is_a_result_to_share():
    one = DayFigures({2027: "1"})
    calendars = Calendar(Days({2027: "1"})), Calendar(puzzles=one), Calendar(climbs=one), Calendar()
    assert [has_result(it, january(1)) for it in calendars] == [True, True, True, False]


def test_a_shared_result_has_a_line_for_each_game_and_a_block_for_each_chain(monkeypatch):
    def perfect(start):
        yield
        return Perfect(44, 132)

    monkeypatch.setattr("tripeaks.modes.daily.sharing.perfect", perfect)
    calendar = Calendar()
    assert finish(result_text(calendar, TODAY)) == "TriPeaks 2027-03-10"
    calendar.mark(TODAY, on_time=True)
    calendar.climbs.raise_to(TODAY, 0)
    assert finish(result_text(calendar, TODAY)).split("\n")[1:] == ["Deal 🥉", "Climb 0 of 12"]
    calendar.results[TODAY] = DayResult(99, (1, 2, 3, 7, 8, 9))
    calendar.award(TODAY, Medal.SILVER)
    calendar.puzzles.raise_to(TODAY, Medal.GOLD)
    lines = ["Deal 🥈 99 of 132", "▁▂▃▇██", "Puzzle 🥇", "Climb 0 of 12"]
    assert finish(result_text(calendar, TODAY)).split("\n")[1:] == lines
