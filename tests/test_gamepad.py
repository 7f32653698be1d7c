"""The game with nothing but a pad: a real one of SDL's, plugged in for each test."""

import pytest
from helpers import LOSING, START, WINNING, buttons, by_pad, focus, route, words
from pygame import Vector2

from tools.stage import CHAIN_DEAL
from tools.tour import tour
from tripeaks import DRAW, Card, hint
from tripeaks.deals import Difficulty
from tripeaks.settings import Settings
from tripeaks.ui.actions import Device
from tripeaks.ui.scenes.settings import TOGGLES


@pytest.fixture
def stage(launch):
    return launch(CHAIN_DEAL)


@pytest.fixture
def pad(stage, plug):
    return plug(stage)


@pytest.mark.parametrize("mapped", [True, False], ids=["mapped", "raw"])
def test_a_whole_round(stage, plug, mapped):
    by_pad(stage, plug(stage, mapped=mapped), *WINNING)
    assert (stage.scene, stage.position.line) == ("Win", WINNING)


def test_a_pad_works_where_sdls_controller_module_is_missing(launch, plug, monkeypatch):
    monkeypatch.setattr("tripeaks.ui.pads.controller", None)
    stage = launch(CHAIN_DEAL)
    by_pad(stage, plug(stage, mapped=False), *WINNING[:3], DRAW)
    assert stage.position.line == (*WINNING[:3], DRAW)


def test_every_scene_can_be_reached_and_left(stage, pad):
    def go(*names, to):
        stage.settle()
        by_pad(stage, pad, *names)
        assert stage.scene == to

    go(*LOSING, to="Lose")
    go("Review", to="Ask")
    go("Go ahead", to="Review")
    go("Rewind", to="Classic")
    pad.press("Start")
    go("Main menu", to="Menu")
    pages = {"Statistics": "Statistics", "How to play": "Help", "Settings": "SettingsPage"}
    for name, scene in (pages | {"Daily deal": "Daily", "Arcade": "HighScores"}).items():
        go(name, to=scene)
        pad.press("B")
    go("Pick a deal", *"420", "Erase", "Done", to="Classic")
    assert stage.app.profile.round.deal.number == 42
    pad.press("Start")
    by_pad(stage, pad, "Quit")
    assert not stage.app.running


@pytest.mark.parametrize("size", [(640, 480), (480, 800)])
def test_the_d_pad_reaches_every_control_of_every_scene(launch, size):
    stage = launch(size=size)
    for _ in tour(stage):
        stops = [control.name for control in stage.app.scene.controls() if control.focusable]
        assert max(len(route(stage, name)) for name in stops) <= 9


def test_every_setting_can_be_changed_and_is_saved(launch, stage, pad):
    pad.press("Start")
    by_pad(stage, pad, "Settings", "Hard", "Louder", "Louder", "Quieter", "Mute", "Full screen")
    by_pad(stage, pad, *TOGGLES.values())
    switched = dict.fromkeys([*TOGGLES, "muted", "fullscreen"], True)
    changed = Settings(Difficulty.HARD, volume=7, **switched)
    assert launch().app.settings == changed
    assert [n for n, value in vars(Settings()).items() if vars(changed)[n] == value] == ["initials"]


def test_x_draws_b_undoes_y_hints_and_select_makes_the_move_on_release(stage, pad):
    pad.press("X", "X", "B", "B", "Y")
    assert (stage.position, hint(START).reason in words(stage)) == (START, True)
    pad.set("Select", True)
    assert stage.position == START
    pad.set("Select", False)
    assert stage.position.line == (hint(START).move,)


@pytest.mark.parametrize("order", [("Start", "Select"), ("Select", "Start")])
def test_start_and_select_quit_without_a_move(stage, pad, order):
    for down in (True, False):
        for button in order:
            pad.set(button, down)
    assert (stage.app.running, stage.position) == (False, START)


def test_a_and_b_can_be_swapped(stage, pad):
    stage.app.settings.swap_ab = True
    pad.press("R1", "B")
    assert stage.position.moves == 1
    pad.press("A")
    assert stage.position.moves == 0


def test_after_a_move_the_focus_is_on_the_nearest_open_card(stage, pad):
    for move in WINNING[:12]:
        was = Vector2(stage.rect(move).center)
        by_pad(stage, pad, move)
        far = {card: was.distance_to(stage.rect(card).center) for card in stage.position.open_cards}
        assert far[focus(stage)] == min(far.values())


def test_pressing_a_again_and_again_neither_plays_the_round_nor_draws(stage, pad):
    pad.press("R1", *"A" * 40)
    assert 0 < stage.position.moves < 5
    assert DRAW not in stage.position.line
    by_pad(stage, pad, "stock")
    assert isinstance(focus(stage), Card)


def test_the_shoulders_jump_between_the_cards_that_fit(stage, pad):
    for shoulder in ("R1", "L1"):
        visited = set()
        for _ in START.fitting:
            pad.press(shoulder)
            visited.add(focus(stage))
        assert visited == set(START.fitting)


def test_the_d_pad_wraps_and_goes_down_to_the_piles(stage, pad):
    pad.press("Left")
    assert focus(stage) == START.open_cards[-1]
    pad.press("Down")
    assert focus(stage) == "stock"


def test_the_stick_moves_once_for_a_push_and_repeats_while_held(stage, pad):
    for share in (0.3, 0.7, 0.55, 0.7, 1):
        pad.tilt(0, share)
    assert focus(stage) == START.open_cards[1]
    stage.wait(0.6, 0.05)
    pad.tilt(0, 0)
    stage.wait(1)
    assert focus(stage) == START.open_cards[3]


def test_the_triggers_do_nothing(stage, pad):
    for axis, share in ((4, -1), (5, -1), (4, 1), (5, 1)):
        pad.tilt(axis, share)
    assert (focus(stage), stage.position) == (START.open_cards[0], START)


def test_losing_the_pad_pauses_and_another_carries_on(stage, pad, plug):
    pad.set("Right", True)
    pad.unplug()
    stage.wait(1)
    assert (stage.scene, focus(stage)) == ("ClassicPause", "Resume")
    plug(stage).press("A", "X")
    assert stage.position.line == (DRAW,)


def test_the_prompts_follow_the_device_last_used(stage, pad):
    pad.press("Start")
    by_pad(stage, pad, "How to play", "Controls")
    assert (stage.app.input.device, "L1 and R1" in words(stage)) == (Device.PAD, True)
    stage.click("Controls")
    assert "Click the stock" in words(stage)
    stage.click("Back", "Resume")
    assert "Play" not in buttons(stage)
    pad.press("Right")
    assert "Play" in buttons(stage)
