"""A press that was meant for one screen does nothing on the next."""

import pygame
import pytest

from tests.helpers import AUTO_DEAL, AUTO_WIN, LOSING, START, WINNING, keys
from tests.routes import ENDINGS, ROUTES
from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.classic.mode import Classic
from tripeaks.ui.engine.actions import Pointer


def standing(stage):
    profile = stage.profile
    lines = {it.deal.kind: it.position.line for it in reversed(profile.rounds_in_progress)}
    return stage.screen, stage.game.running, profile.settings, Classic(profile).played, lines


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("route", ROUTES)
def test_a_double_click_on_any_control_opens_no_more_than_a_click(launch, folder, route):
    def arrive():
        launch().close()
        for path in folder.iterdir():
            path.unlink()
        stage = launch(reduced_motion=True, muted=True)
        ROUTES[route](stage)
        stage.wait(1, 0.5)
        stage.hasty = True
        return stage

    stage, doubled = arrive(), 0
    for number in range(len(stage.app.scene.controls())):
        screen, controls = stage.screen, stage.app.scene.controls()
        control = controls[min(number, len(controls) - 1)]
        stage.stroke(at := control.rect.center, at)
        if stage.screen != screen:
            once, again = standing(stage), stage.app.scene.target(Pointer("down", at))
            stage.frame(0.15)
            stage.stroke(at, at)
            if not (again and again.action and again.action is control.action):
                assert standing(stage) == once, control
            doubled += 1
            stage = arrive()
    assert doubled


def hand(stage, plug, name):
    if name == "A":
        pad = plug(stage)
        return lambda: pad.press(name)
    return lambda: keys(stage, name)


@pytest.mark.thorough(beyond=4)
@pytest.mark.parametrize("button", ["return", "space", "enter", "A"])
@pytest.mark.parametrize("ending", ENDINGS)
def test_hammering_through_the_end_of_a_mode_leaves_its_result_up(launch, plug, ending, button):
    stage = launch(reduced_motion=True)
    press, result = hand(stage, plug, button), ENDINGS[ending](stage)
    stage.wait(1, 0.5)
    stage.hasty = True
    for _ in range(12):
        press()
        stage.frame(0.45)
    assert stage.scene == result
    stage.frame(0.3)
    press()
    assert stage.scene != result


def test_clicking_auto_through_a_win_shows_the_result(launch):
    stage = launch(AUTO_DEAL, reduced_motion=True)
    stage.hasty, at = True, stage.rect("auto").center
    for _ in range(AUTO_WIN.moves + 10):
        stage.stroke(at, at)
        stage.frame(0.45)
    assert stage.scene == "Win"
    assert Classic(stage.profile).tally.win_run == 1


def test_clicking_the_stock_as_an_arcade_table_sticks_spares_the_next(launch):
    stage = launch(reduced_motion=True)
    stage.click("more", "arcade", "start")
    while stage.position.stock or stage.position.fitting:
        stage.click(stage.position.legal_moves[-1])
    stage.hasty = True
    for _ in range(8):
        stage.click(DRAW)
        stage.frame(0.3)
    assert Arcade(stage.profile).run.table == 2
    assert stage.position.moves == 0


def test_one_b_too_many_on_leaving_a_menu_undoes_nothing(launch, plug):
    stage = launch(CHAIN_DEAL)
    pad = plug(stage)
    stage.click(DRAW, "menu", "settings")
    stage.hasty = True
    pad.press("B", "B", "B", "B")
    assert stage.scene == "ClassicTable"
    assert stage.position.line == (DRAW,)


def test_undo_held_after_a_new_deal_stops_at_the_old_round(launch):
    stage = launch(CHAIN_DEAL)
    stage.click(*WINNING[:5], "new", DRAW)
    stage.key(pygame.K_u, hold=3)
    assert stage.position.line == WINNING[:5]


def test_two_clicks_on_the_lose_screens_undo_are_two_undos(launch):
    stage = launch(CHAIN_DEAL)
    stage.play(LOSING, pace=0)
    stage.hasty, at = True, stage.rect("undo").center
    stage.stroke(at, at)
    stage.stroke(at, at)
    assert stage.position.line == LOSING[:-2]


def test_any_other_input_counts_at_once(launch):
    stage = launch(CHAIN_DEAL)
    stage.hasty = True
    stage.play(LOSING, pace=0)
    keys(stage, "r", "d")
    assert stage.position == START.play(DRAW)


def test_twelve_clicks_a_tenth_of_a_second_apart_all_count(launch):
    stage = launch(CHAIN_DEAL)
    stage.hasty = True
    stage.play(WINNING[:12], pace=0.1)
    assert stage.position.line == WINNING[:12]
