"""The game with nothing but a pad: a real one of SDL's, plugged in for each test."""

import pygame
import pytest
from msgspec import structs
from pygame import Vector2

from tests.helpers import LOSING, START, WINNING, by_pad, focus, words
from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW, Card, hint
from tripeaks.modes.classic.mode import Classic
from tripeaks.player.device import DeviceSettings
from tripeaks.player.settings import Settings
from tripeaks.rules.deals import Difficulty
from tripeaks.ui.engine.actions import Action, Device
from tripeaks.ui.scenes.settings.options import ON_TAB, OPTIONS


@pytest.fixture
def stage(launch):
    return launch(CHAIN_DEAL)


@pytest.fixture
def pad(stage, plug):
    return plug(stage)


@pytest.mark.parametrize("mapped", [True, False], ids=["mapped", "raw"])
def test_a_whole_round(stage, plug, mapped):
    by_pad(stage, plug(stage, mapped=mapped), *WINNING)
    assert stage.scene == "Win"
    assert stage.position.line == WINNING


def test_a_pad_works_where_sdls_controller_module_is_missing(launch, plug, monkeypatch):
    monkeypatch.setattr("tripeaks.ui.engine.pads.controller", None)
    stage = launch(CHAIN_DEAL)
    by_pad(stage, plug(stage, mapped=False), *WINNING[:3], DRAW)
    assert stage.position.line == (*WINNING[:3], DRAW)


def test_every_scene_can_be_reached_and_left(stage, pad):
    def go(*names, to):
        stage.settle()
        by_pad(stage, pad, *names)
        assert stage.scene == to

    go(*LOSING, to="Lose")
    go("review", to="Review")
    go("hindsight", to="Ask")
    go("yes", to="SecondLook")
    go("rewind", to="ClassicTable")
    pad.press("Start")
    go("home", to="Menu")
    pages = {"statistics": "Statistics", "help": "Help", "settings": "SettingsPage"}
    for name, scene in (pages | {"daily": "DayPage", "more": "More"}).items():
        go(name, to=scene)
        pad.press("B")
    for name, scene in {"arcade": "ArcadePage", "puzzles": "PuzzlesPage"}.items():
        go("more", name, to=scene)
        pad.press("B", "B")
    go("number", *"420", "erase", "done", to="ClassicTable")
    assert Classic(stage.profile).last_round.deal.number == 42
    pad.press("Start")
    by_pad(stage, pad, "quit")
    assert not stage.app.running


def test_every_setting_can_be_changed_and_is_saved(launch, stage, pad, heard):
    pad.press("Start")
    by_pad(stage, pad, "settings", "hard", "sound", "volume-more", "music-less")
    for tab, names in ON_TAB.items():
        for name in sorted(
            {*OPTIONS} & {*names.split()} - {"large_interface", "scan", "second_press", "swap_ab"}
        ):
            stage.app.scene.open_tab(tab)
            by_pad(stage, pad, name)
    by_pad(stage, pad, "access", "second_press")
    stage.wait(1)
    stage.click("scan", 2500, "game", "swap_ab")  # the guard would drop the presses to these
    game = launch().game
    changed = structs.asdict(game.settings) | structs.asdict(game.device)
    usual = structs.asdict(Settings()) | structs.asdict(DeviceSettings())
    assert (changed["difficulty"], changed["volume"]) == (Difficulty.HARD, 7)
    assert [name for name in OPTIONS if changed[name] == usual[name]] == ["large_interface"]


def test_x_draws_b_undoes_y_hints_and_select_makes_the_move_on_release(stage, pad):
    pad.press("X", "X", "B", "B", "Y")
    assert stage.position == START
    assert hint(START).reason in words(stage)
    pad.set("Select", True)
    assert stage.position == START
    pad.set("Select", False)
    assert stage.position.line == (hint(START).move,)


@pytest.mark.parametrize("order", [("Start", "Select"), ("Select", "Start")])
def test_start_and_select_quit_without_a_move(stage, pad, order):
    for down in (True, False):
        for button in order:
            pad.set(button, down)
    assert not stage.app.running
    assert stage.position == START


def test_a_and_b_can_be_swapped(stage, pad):
    stage.game.choose(swap_ab=True)
    pad.press("R1", "B")
    assert stage.position.moves == 1
    pad.press("A")
    assert stage.position.moves == 0
    pad.press("Y")
    assert stage.position.line == (DRAW,)


def test_a_playstation_pad_is_shown_its_own_shapes(stage, pad, monkeypatch):
    guid = pygame.joystick.Joystick(0).get_guid()
    monkeypatch.setattr("tripeaks.ui.engine.pads.SONY", guid[8:12])
    pad.press("Right")
    assert stage.app.scene.look.prompt(Action.DRAW) == "Square"
    assert any(it.words.endswith("(press Cross)") for it in stage.app.scene.arrange())


@pytest.mark.parametrize("other", ["Up", "X", "L1", "a trigger", "a volume key"])
def test_select_as_a_modifier_makes_no_move(stage, pad, other):
    pad.set("Select", True)
    if other == "a trigger":
        pad.tilt(4, 1)
    elif other == "a volume key":
        stage.key(pygame.key.key_code("VolumeUp"))
    else:
        pad.press(other)
    pad.set("Select", False)
    assert stage.position == START


def test_on_a_keypad_b_erases_and_start_confirms(launch, plug):
    stage = launch()
    by_pad(stage, pad := plug(stage), "number", *"427")
    pad.press("B", "Start")
    assert Classic(stage.profile).last_round.deal.number == 42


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


@pytest.mark.parametrize("flick", [0.65, 1])
def test_a_stick_that_rests_off_centre_is_still_let_go(stage, pad, flick):
    for axis, share in ((1, 0.45), (1, flick), (1, 0.45)):
        pad.tilt(axis, share)
    below = focus(stage)
    stage.wait(1)
    assert focus(stage) == below
    pad.tilt(0, 1)
    assert focus(stage) != below


def test_a_trigger_that_rests_half_pulled_can_be_pulled_again(stage, pad):
    stage.click(DRAW, DRAW, "undo", "undo")
    for pulled in (1, 0.45, 1, 0.45):
        stage.frame(0.1)
        pad.tilt(4, 2 * pulled - 1)
    assert stage.position.moves == 2


def test_losing_the_pad_pauses_and_another_carries_on(stage, pad, plug):
    pad.set("Right", True)
    pad.unplug()
    stage.wait(1)
    assert stage.scene == "Pause"
    assert focus(stage) == "resume"
    plug(stage).press("A", "X")
    assert stage.position.line == (DRAW,)


def test_the_prompts_follow_the_device_last_used(stage, pad):
    pad.press("Start")
    by_pad(stage, pad, "help", "controls")
    assert stage.game.input.device == Device.PAD
    assert "L1 | Previous that fits" in words(stage)
    stage.click("controls")
    assert "Click the stock" in words(stage)
    assert "Undo | Takes back a move" in words(stage)


def test_the_press_that_swaps_a_and_b_leaves_neither_stuck(stage, pad):
    pad.press("Start")
    by_pad(stage, pad, "settings", "swap_ab")
    pad.press("Right", "B")
    assert stage.game.device.swap_ab
    pad.press("B", "Right", "A")
    assert not stage.game.device.swap_ab


def test_the_shoulder_buttons_are_prompted_until_one_has_been_used(launch, plug):
    stage = launch(CHAIN_DEAL)
    stage.profile.lessons |= {"play", "draw", "wrap", "chain"}
    assert "L1" not in words(stage)
    (pad := plug(stage)).press("Right")
    assert "L1 and R1 go to the cards that fit" in words(stage)
    pad.press("R1")
    assert "L1" not in words(stage)
