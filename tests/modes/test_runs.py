"""The high scores that Arcade and Marathon share, and the figures of their runs."""

from datetime import date

import msgspec
import pytest

from tests.helpers import LOSING, START, WINNING, saved_and_loaded
from tripeaks import DRAW
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.arcade.run import ArcadeRun
from tripeaks.modes.arcade.saved import SavedRun
from tripeaks.modes.marathon.mode import Marathon
from tripeaks.modes.marathon.run import MarathonRun
from tripeaks.modes.runs import HighScore
from tripeaks.player.profile import Profile
from tripeaks.rules.position import spell


@pytest.fixture(autouse=True)
def a_day_in_may(monkeypatch):
    monkeypatch.setattr("tripeaks.player.days.local_date", lambda: date(2027, 5, 8))


def ended(mode, score):
    run = MarathonRun(mode.ledger.new_game(), 313, earlier_score=score)
    return run, mode.end(run)


def test_a_board_holds_ten_runs_and_one_that_only_ties_the_tenth_has_no_place():
    mode = Marathon(Profile())
    assert all(ended(mode, score)[1] for score in (5, 9, 2, 7, 3, 11, 8, 4, 10, 6))
    assert [ended(mode, score)[1] for score in (2, 3)] == [False, True]
    assert [it.score for it in mode.high_scores()] == [11, 10, 9, 8, 7, 6, 5, 4, 3, 3]


def test_initials_go_to_their_own_run_and_to_the_next():
    mode = Marathon(Profile())
    _, middle, _ = (ended(mode, score)[0] for score in (30, 20, 20))
    mode.sign(MarathonRun(middle.id.encode().decode(), 313), "ANN")
    ended(mode, 10)
    assert [it.initials for it in mode.high_scores()] == ["YOU", "ANN", "YOU", "ANN"]


def test_initials_reach_a_device_that_had_the_score_without_them():
    run, _ = ended(mode := Marathon(Profile()), 30)
    other = saved_and_loaded(mode.profile)
    mode.sign(run, "ANN")
    for both in (other.merged(mode.profile), mode.profile.merged(other)):
        assert [it.initials for it in Marathon(both).high_scores()] == ["ANN"]


def test_a_high_score_needs_only_a_run_and_a_score_and_cannot_be_changed():
    assert HighScore("id", 5) == HighScore("id", 5, "YOU", None, 0, 0)
    assert HighScore("id", 5, ended=7, signed=9).progress[:3] == (5, -7, 9)
    with pytest.raises(AttributeError, match="immutable"):
        HighScore("id", 5).score = 6


def test_the_report_and_the_statistics_list_the_board_from_the_top(monkeypatch):
    mode = Marathon(Profile())
    assert mode.report() == {"marathon": {"high_scores": [], "run": None}}
    ended(mode, 30)
    monkeypatch.setattr("tripeaks.player.days.local_date", lambda: None)
    ended(mode, 20)
    mode.keep(MarathonRun(mode.ledger.new_game(), 313, "4D 5H", 2, 100))
    scores = [
        {"score": 30, "initials": "YOU", "date": "2027-05-08"},
        {"score": 20, "initials": "YOU", "date": None},
    ]
    assert mode.report() == {"marathon": {"high_scores": scores, "run": {"table": 2, "score": 103}}}
    rows = [("Marathon 1", "30 YOU 2027-05-08"), ("Marathon 2", "20 YOU ")]
    assert list(mode.statistics()) == rows


def test_ending_or_playing_one_run_leaves_the_others_that_were_started():
    mode = Marathon(Profile())
    runs = [MarathonRun(mode.ledger.new_game(), 313, moves) for moves in ("", "4D", "4D", "4D")]
    for run in runs:
        mode.keep(run)
    mode.play(runs[2], DRAW)
    assert list(mode.saved.runs) == [runs[1], runs[3], runs[2]]
    mode.end(MarathonRun(runs[2].id.encode().decode(), 313))
    assert mode.games() == [runs[3], runs[1]]


def test_playing_a_run_clears_away_its_older_version():
    mode = Marathon(Profile())
    mode.play(run := mode.open(), DRAW)
    mode.play(copy := Marathon(saved_and_loaded(mode.profile)).run, DRAW)
    assert list(mode.saved.runs) == [copy] != [run]


def test_a_slow_run_goes_on_its_own_board_which_is_not_reported_and_earns_no_badge():
    mode = Arcade(Profile())
    assert mode.board_for(None) == "main"
    mode.profile.choose(slow_arcade=True)
    assert (mode.board_for(None), mode.board_for(ArcadeRun(START))) == ("slow", "main")
    (run := mode.open()).score = 1000
    assert mode.end(run)
    assert [it.score for it in mode.high_scores("slow")] == [1000]
    assert (mode.report(), mode.feats()) == ({"high_scores": []}, {"arcade": 0})


# Arcade's runs.


def test_an_arcade_run_starts_with_100_seconds_and_so_does_a_save_that_says_no_more():
    new = ArcadeRun(START, 100, 0, 1, 1, 0, False, "", 0)
    assert (ArcadeRun(START), ArcadeRun(START).waited) == (new, 0)
    saved = SavedRun("", spell(START.deck))
    assert SavedRun.of(new, 0) == saved
    with pytest.raises(AttributeError, match="immutable"):
        saved.score = 1


def test_an_arcade_run_has_started_after_a_move_or_a_table_and_is_over_at_nought():
    runs = ArcadeRun(START), ArcadeRun(START.play(DRAW)), ArcadeRun(START, table=2)
    assert [run.started for run in runs] == [False, True, True]
    assert [ArcadeRun(START, seconds).over for seconds in (0.01, 0)] == [False, True]
    assert ArcadeRun(START.play(DRAW), 40, 500, table=3).progress == (3, 500, 1, -40)


@pytest.mark.parametrize(("table", "share"), [(1, 1), (2, 0.93), (3, 0.8649), (4, 0.804357)])
def test_a_win_pays_3_seconds_a_card_and_8_a_peak_and_less_at_each_table(table, share):
    run = ArcadeRun(START, table=table, multiplier=3, score=7)
    for move in WINNING:
        run.play(move)
    assert run.seconds_left == pytest.approx(100 + (13 * 3 + 3 * 8) * share)
    assert (run.score, run.multiplier) == (418, 4)


@pytest.mark.parametrize(("seconds", "stuck", "missed"), [(23, 18, 21), (1.5, 0, 0)])
def test_a_stuck_table_costs_5_seconds_and_a_miss_2_but_no_more_than_is_left(
    seconds, stuck, missed
):
    run = ArcadeRun(START.follow(LOSING[:-1]), seconds)
    run.play(LOSING[-1])
    assert run.seconds_left == stuck
    (run := ArcadeRun(START, seconds)).miss()
    assert run.seconds_left == missed


@pytest.mark.parametrize(("slow", "left"), [(False, 70), (True, 90)])
def test_the_slow_countdown_runs_at_a_third_and_neither_goes_below_nought(slow, left):
    (run := ArcadeRun(START, slow=slow)).tick(30)
    assert run.seconds_left == pytest.approx(left)
    run.tick(999)
    assert run.seconds_left == 0


def test_a_finished_table_stays_for_a_second_with_the_countdown_stopped(monkeypatch):
    monkeypatch.setattr("tripeaks.modes.arcade.run.winnable_table", lambda shape: START)
    run, tables = ArcadeRun(START.follow(WINNING), table=3), []
    for _ in range(3):
        run.tick(0.5)
        tables.append((run.table, run.waited))
    assert tables == [(3, 0.5), (3, 1), (4, 0)]
    assert run == ArcadeRun(START, table=4, waited=9)


# Marathon's runs.


def test_a_marathon_starts_at_table_1_with_nothing_banked():
    run = MarathonRun("", 313)
    assert run == MarathonRun("", 313, "", 1, 0, 0, 0)
    assert (run.started, run.over, run.can_undo, run.cleared) == (False, False, False, 0)
    assert MarathonRun("", 313, table=2).started


@pytest.mark.parametrize(
    ("line", "stuck", "cleared", "score"),
    [(WINNING[:3], 1, 4, 1006), (WINNING, 1, 5, 1232), (LOSING, 2, 4, None)],
    ids=["under way", "cleared", "stuck"],
)
def test_a_marathons_figures_take_in_the_sixth_table(line, stuck, cleared, score):
    run = MarathonRun("", 313, spell(line), 6, 1000, 1)
    assert (run.stuck, run.cleared, run.over) == (stuck, cleared, False)
    assert run.progress == (6, len(line), score or 1000 + run.position.score)


def test_the_next_table_has_the_same_deal_on_every_device():
    run = MarathonRun("", 313, spell(WINNING), 3, 1000, 1, 9)
    run.deal_next()
    assert run == MarathonRun("", 14773, "", 4, 1232, 1, 15)


def test_undo_in_a_marathon_takes_back_one_move():
    (run := MarathonRun("", 313, "4D 5H 4S")).undo()
    assert run.moves == "4D 5H"


def test_a_marathon_can_undo_a_card_that_uncovered_nothing_but_never_a_draw():
    lines = "4D", "4D draw", "draw"
    assert [MarathonRun("", 313, line).can_undo for line in lines] == [True, False, False]
    assert not MarathonRun("", 313, "4D 5H 4S").can_undo


def test_a_saved_marathon_has_had_no_more_than_two_stuck_tables():
    saved = {"id": Profile().ledger.new_game(), "deal": 1}
    for stuck in (0, 2):
        assert msgspec.convert(saved | {"earlier_stuck": stuck}, MarathonRun).stuck == stuck
    for stuck in (-1, 3):
        with pytest.raises(msgspec.ValidationError):
            msgspec.convert(saved | {"earlier_stuck": stuck}, MarathonRun)
