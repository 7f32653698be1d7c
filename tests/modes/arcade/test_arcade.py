import random
import statistics
from functools import partial

import pytest

from tests.helpers import (
    LOSING,
    START,
    WINNING,
    buttons,
    by_pad,
    cards,
    focus,
    keys,
    table,
    words,
)
from tools.harness.stage import CHAIN_DEAL
from tools.measure.figures import run_length
from tripeaks import DRAW, solve
from tripeaks.modes.arcade import run as arcade
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.arcade.run import ArcadeRun
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.free.mode import new_deal
from tripeaks.player.profile import Profile
from tripeaks.rules.deals import Difficulty
from tripeaks.rules.shape import shape_named
from tripeaks.ui.table.rewards import points_of


def played(line, **state):
    run = ArcadeRun(START, **state)
    for move in line:
        run.play(move)
    return run


def test_a_chain_adds_time_from_its_third_card_and_later_tables_add_less():
    gains = [played(WINNING[:length]).seconds_left - 100 for length in (2, 3, 5)]
    assert gains == [0, 3, 9]
    assert played(WINNING[:3], table=3).seconds_left - 100 == pytest.approx(3 * 0.93**2)


def test_a_cleared_table_adds_time_raises_the_multiplier_and_deals_a_winnable_one():
    before, run = played(WINNING[:-1], multiplier=2), played(WINNING, multiplier=2)
    assert run.seconds_left >= before.seconds_left + arcade.PEAK_SECONDS
    assert run.score == 2 * START.follow(WINNING).score
    assert run.multiplier == 3
    for _ in range(3):
        run.tick(0.5)
    assert run.table == 2
    assert run.position.shape.name != "three-peaks"
    assert run.position.moves == 0
    assert bool(solve(run.position))


def test_a_stuck_table_costs_time():
    assert played(LOSING).seconds_left == played(LOSING[:-1]).seconds_left - 5


@pytest.mark.thorough
def test_a_slow_player_lasts_two_to_four_minutes_and_a_quick_one_twice_as_long():
    rng = random.Random(1)
    slow, quick = (statistics.median(run_length(p, rng) for _ in range(21)) for p in (2, 0.7))
    assert 120 < slow < 240
    assert quick > 2 * slow


def test_only_the_ten_best_scores_have_a_place_and_a_tie_goes_to_the_earlier():
    def scancode_of(score):
        profile = Profile()
        runs = [
            ArcadeRun(START, score=n, id=profile.ledger.new_game())
            for n in (*range(10, 101, 10), score)
        ]
        placed = list(map(Arcade(profile).end, runs))[-1]
        ids = [entry.id for entry in Arcade(profile).high_scores()]
        return ids.index(runs[-1].id) if placed else None

    assert list(map(scancode_of, (101, 100, 11, 10))) == [0, 1, 9, None]


@pytest.fixture
def stage(launch):
    stage = launch(CHAIN_DEAL, mark_fitting=True)
    stage.click(DRAW, "menu", "home", "more", "arcade", "start")
    return stage


@pytest.mark.parametrize("hand", ["mouse", "pad"])
def test_a_whole_run_to_the_high_scores(launch, stage, plug, hand):
    pad = plug(stage)
    use = stage.click if hand == "mouse" else lambda *names: by_pad(stage, pad, *names)
    run = Arcade(stage.profile).run
    for move in solve(stage.position):
        stage.frame(0.4)
        use(move)
    stage.wait(1.5)
    assert run.table == 2
    assert "×2" in words(stage)
    while stage.scene == "ArcadeTable":
        stage.frame(0.5)
    assert "Your best run!" in words(stage)
    stage.wait(0.5)
    use("onward", "J", "X", "erase", "O", "done")
    assert stage.scene == "ArcadePage"
    assert f"JO | {run.score}" in words(stage)
    profile = launch().profile
    assert [(entry.score, entry.initials) for entry in Arcade(profile).high_scores()] == [
        (run.score, "JO")
    ]
    assert Arcade(profile).high_scores()[0].day
    assert Arcade(profile).run is None
    assert Classic(profile).played == 1
    assert Classic(profile).records == {}
    assert Classic(profile).last_round.position.line == (DRAW,)


def test_initials_can_be_typed_even_if_they_are_shortcuts(stage):
    stage.play(solve(stage.position)[:8])
    stage.click("menu", "end", "yes")
    stage.wait(0.5)
    keys(stage, "return", "m", "u", "d", "x", "return")
    assert Arcade(stage.profile).high_scores()[0].initials == "MUD"
    assert not stage.game.device.muted


def test_a_run_gives_no_help(stage):
    stage.click(DRAW)
    while not stage.position.fitting or focus(stage) in stage.position.fitting:
        stage.click(DRAW)
    position, focused = stage.position, focus(stage)
    keys(stage, "h", "a", "u", "n")
    assert stage.position == position
    assert focus(stage) == focused
    assert not {"hint", "auto", "undo"} & set(buttons(stage))
    stage.settle()
    marked = stage.picture()
    stage.game.choose(mark_fitting=False)
    stage.game.clock.change()
    stage.frame(0)
    assert marked.get_buffer().raw == stage.picture().get_buffer().raw


def test_a_pause_hides_the_cards_and_stops_the_countdown(stage):
    stage.hasty = True
    keys(stage, "escape")
    stage.wait(3)
    sprites = stage.play_scene.view.sprites.values()
    faces = {sprite.image(sprite.pose, stage.game.finish) for sprite in sprites}
    assert not faces & {image for image, _ in stage.app.reel.shown}
    assert Arcade(stage.profile).run.seconds_left == arcade.START_SECONDS


def test_a_run_survives_quitting(launch, stage):
    stage.play(solve(stage.position)[:9])
    run, stage = Arcade(stage.profile).run, launch()
    stage.click("more", "arcade", "start")
    assert stage.play_scene.mode.run == run


def test_the_board_keeps_only_the_ten_best_runs():
    profile = Profile()
    for score in range(1, 13):
        Arcade(profile).end(ArcadeRun(START, score=score, id=profile.ledger.new_game()))
    assert [entry.score for entry in Arcade(profile).high_scores()] == list(range(12, 2, -1))


@pytest.mark.parametrize("hand", ["pad", "keys"])
def test_one_press_plays_a_card_one_lower_or_higher_and_a_miss_costs_two_seconds(stage, plug, hand):
    pad, run = plug(stage), Arcade(stage.profile).run
    run.position = table("6C 5D 6H JS KC KD KH KS QS QH", waste="7S")
    stage.play_scene.deal()
    stage.look()
    lower, higher = (
        partial(pad.press, button) if hand == "pad" else partial(keys, stage, key)
        for button, key in (("L1", "q"), ("R1", "e"))
    )
    before = run.seconds_left
    higher()
    assert run.seconds_left == pytest.approx(before - 2, abs=0.1)  # a pad's press takes a moment
    for press in (lower, lower, higher):
        press()
    assert run.position.line == cards("6C 5D 6H")


def test_the_d_pad_never_lands_on_the_stock(stage, plug):
    plug(stage).press("Down", "Right", "A", "Down", "Left", "A")
    assert DRAW not in stage.position.line


def test_a_peak_pays_time_by_its_share_of_cards():
    start = new_deal(shape_named("lone-peak"), Difficulty.WINNABLE).start
    run, line, gained = ArcadeRun(start), solve(start), 0.0
    for move in line:
        before = run.seconds_left
        run.play(move)
        gained += run.seconds_left - before - 3 * (move != DRAW and run.position.chain >= 3)
    assert gained == pytest.approx(24 * len(start.shape.slots) / 28)


def test_a_popup_shows_the_points_with_the_multiplier(stage):
    Arcade(stage.profile).run.multiplier = 7
    while not stage.position.fitting:
        stage.click(DRAW)
    stage.click(stage.position.fitting[0])
    view = stage.play_scene.view
    assert view.effects.live[-1].image is points_of(7, 1, view.layout.slots[0].w)
