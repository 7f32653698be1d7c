import random
import statistics

import pytest
from helpers import LOSING, START, WINNING, buttons, by_pad, focus, keys, words

from tools.measure import run_length
from tools.stage import CHAIN_DEAL
from tripeaks import DRAW, arcade, solve
from tripeaks.arcade import HighScore, Run, place_among


def played(line, **state):
    run = Run(START, **state)
    for move in line:
        run.play(move)
    return run


def test_a_chain_adds_time_from_its_third_card_and_later_tables_add_less():
    gains = [played(WINNING[:length]).seconds_left - 100 for length in (2, 3, 5)]
    assert gains == [0, 3, 9]
    assert played(WINNING[:3], table=3).seconds_left - 100 == pytest.approx(3 * 0.92**2)


def test_a_cleared_table_adds_time_raises_the_multiplier_and_deals_a_winnable_one():
    before, run = played(WINNING[:-1], multiplier=2), played(WINNING, multiplier=2)
    assert run.seconds_left >= before.seconds_left + arcade.PEAK_SECONDS
    assert (run.score, run.multiplier) == (2 * START.follow(WINNING).score, 3)
    for _ in range(3):
        run.tick(0.5)
    assert (run.table, run.position.moves, bool(solve(run.position))) == (2, 0, True)


def test_a_stuck_table_costs_time():
    assert played(LOSING).seconds_left == played(LOSING[:-1]).seconds_left - 5


def test_a_slow_player_lasts_two_to_four_minutes_and_a_quick_one_twice_as_long():
    rng = random.Random(1)
    slow, quick = (statistics.median(run_length(p, rng) for _ in range(21)) for p in (2, 0.7))
    assert 120 < slow < 240
    assert quick > 2 * slow


def test_only_the_ten_best_scores_have_a_place_and_a_tie_goes_to_the_earlier():
    board = [HighScore(score, "AAA", None) for score in range(100, 0, -10)]
    assert [place_among(board, score) for score in (101, 100, 11, 10)] == [0, 1, 9, None]


@pytest.fixture
def stage(launch):
    stage = launch(CHAIN_DEAL, mark_fitting=True)
    stage.click(DRAW, "Menu", "Main menu", "Arcade", "Start a run")
    return stage


@pytest.mark.parametrize("hand", ["mouse", "pad"])
def test_a_whole_run_to_the_high_scores(launch, stage, plug, hand):
    pad = plug(stage)
    use = stage.click if hand == "mouse" else lambda *names: by_pad(stage, pad, *names)
    run = stage.app.profile.run
    for move in solve(stage.position):
        stage.frame(0.4)
        use(move)
    stage.wait(1.5)
    assert (run.table, "×2" in words(stage)) == (2, True)
    while stage.scene == "Arcade":
        stage.frame(0.5)
    assert "Time is up" in words(stage)
    stage.wait(0.5)
    use("Enter initials", "J", "X", "Erase", "O", "Done")
    assert (stage.scene, f"JO | {run.score}" in words(stage)) == ("HighScores", True)
    profile = launch().app.profile
    assert [(entry.score, entry.initials) for entry in profile.high_scores] == [(run.score, "JO")]
    assert profile.high_scores[0].day
    assert (profile.run, profile.played, profile.records) == (None, 1, {})
    assert profile.round.position.line == (DRAW,)


def test_initials_can_be_typed_even_if_they_are_shortcuts(stage):
    stage.play(solve(stage.position)[:8])
    stage.click("Menu", "End the run", "End it")
    stage.wait(0.5)
    keys(stage, "return", "m", "u", "d", "x", "return")
    assert (stage.app.profile.high_scores[0].initials, stage.app.settings.muted) == ("MUD", False)


def test_a_run_gives_no_help(stage):
    stage.click(DRAW)
    while not stage.position.fitting or focus(stage) in stage.position.fitting:
        stage.click(DRAW)
    position, focused = stage.position, focus(stage)
    keys(stage, "h", "a", "u", "n", "page down")
    assert (stage.position, focus(stage)) == (position, focused)
    assert not {"Hint", "Auto", "Undo"} & set(buttons(stage))
    stage.settle()
    marked = stage.picture()
    stage.app.settings.mark_fitting = False
    stage.app.refresh()
    stage.frame(0)
    assert marked.get_buffer().raw == stage.picture().get_buffer().raw


def test_a_pause_hides_the_cards_and_stops_the_countdown(stage):
    keys(stage, "escape")
    stage.wait(3)
    faces = {sprite.image(sprite.place) for sprite in stage.play_scene.table.sprites.values()}
    assert not faces & {image for image, _ in stage.app.canvas.shown}
    assert stage.app.profile.run.seconds_left == arcade.START_SECONDS


def test_a_run_survives_quitting(launch, stage):
    stage.play(solve(stage.position)[:9])
    run, stage = stage.app.profile.run, launch()
    stage.click("Arcade", "Continue run")
    assert stage.play_scene.run == run
