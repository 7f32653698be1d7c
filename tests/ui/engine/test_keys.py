"""Any key can be bound, under any layout."""

import pygame
import pytest

from tests.helpers import notices
from tests.ui.scenes.test_access import bind
from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW
from tripeaks.ui.engine import keys

F13 = {"key": pygame.K_F13, "scancode": pygame.KSCAN_F13}
KEYS = {
    "Left Shift": {"key": pygame.K_LSHIFT, "mod": pygame.KMOD_LSHIFT},
    "Right Ctrl": {"key": pygame.K_RCTRL, "mod": pygame.KMOD_RCTRL},
    "Left Alt": {"key": pygame.K_LALT, "mod": pygame.KMOD_LALT},
    "Caps Lock": {"key": pygame.K_CAPSLOCK},
    "F13": F13,
    "Keypad +": {"key": pygame.K_KP_PLUS, "scancode": pygame.KSCAN_KP_PLUS},
    "Ctrl+F13": F13 | {"mod": pygame.KMOD_LCTRL},
}
LAYOUTS = {  # what each has at the places that these tests press
    "us": {";": pygame.KSCAN_SEMICOLON, "q": pygame.KSCAN_Q},
    "de": {"ö": pygame.KSCAN_SEMICOLON, "<": pygame.KSCAN_NONUSBACKSLASH},
    "fr": {"m": pygame.KSCAN_SEMICOLON, ",": pygame.KSCAN_M},
    "ru": {"ж": pygame.KSCAN_SEMICOLON},
    "gr": {";": pygame.KSCAN_Q},
    "il": {"/": pygame.KSCAN_Q},
    "dvorak": {"'": pygame.KSCAN_Q, "q": pygame.KSCAN_X},
}


@pytest.fixture
def press(monkeypatch):
    """Change to a layout, and press the key that has a sign there."""

    def press(stage, layout, sign, mod=0):
        monkeypatch.setattr(keys, "scancode_of", lambda key: LAYOUTS[layout].get(chr(key), 0))
        stage.key(ord(sign), mod, scancode=LAYOUTS[layout][sign])

    return press


@pytest.mark.parametrize("name", KEYS)
def test_any_key_can_be_bound_and_is_shown_by_its_name(launch, name):
    stage = launch(CHAIN_DEAL)
    bind(stage, "keyboard", "D")
    stage.key(**KEYS[name])
    assert stage.control("D").key == name
    stage = launch(CHAIN_DEAL)
    stage.key(**KEYS[name])
    assert stage.position.line == (DRAW,)


@pytest.mark.parametrize(
    ("layout", "sign"), [("de", "ö"), ("ru", "ж"), ("de", "<"), ("dvorak", "'")]
)
def test_a_key_of_any_layout_can_be_bound_and_shows_its_own_sign(launch, press, layout, sign):
    stage = launch(CHAIN_DEAL)
    bind(stage, "keyboard", "D")
    press(stage, layout, sign)
    assert stage.control("D").key == sign.upper()
    stage.click("back", "back", "resume")
    press(stage, layout, sign)
    assert stage.position.line == (DRAW,)


@pytest.mark.parametrize(("layout", "sign"), [("de", "ö"), ("ru", "ж"), ("fr", ",")])
def test_a_bound_key_outlasts_a_change_of_layout(launch, press, layout, sign):
    stage = launch(CHAIN_DEAL)
    bind(stage, "keyboard", "D")
    press(stage, "us", ";")
    stage.click("back", "back", "resume")
    press(stage, layout, sign)
    assert stage.position.line == (DRAW,)
    assert stage.app.scene.look.prompt(stage.control("draw-button").action) == sign.upper()


@pytest.mark.parametrize(
    ("layout", "sign", "is_q"), [("gr", ";", True), ("il", "/", True), ("dvorak", "'", False)]
)
def test_the_place_of_q_is_q_unless_another_key_is(launch, press, layout, sign, is_q):
    stage = launch()
    press(stage, layout, sign, pygame.KMOD_LCTRL)
    assert stage.app.running != is_q


def test_a_modifier_that_is_bound_still_makes_chords(launch):
    stage = launch(CHAIN_DEAL, keys=(("D", "Left Ctrl"), ("Left Ctrl", "D")))
    control = {"key": pygame.K_LCTRL, "mod": pygame.KMOD_LCTRL, "scancode": 0}
    stage.key(**control)
    stage.post(pygame.KEYDOWN, **control)
    stage.key(pygame.K_z, pygame.KMOD_LCTRL)
    stage.post(pygame.KEYUP, **control)
    assert (stage.position.moves, stage.play_scene.mode.seat.can_redo) == (0, True)


def test_a_key_with_no_name_is_turned_down_in_words(launch):
    stage = launch(CHAIN_DEAL)
    bind(stage, "keyboard", "D")
    stage.key(pygame.K_UNKNOWN)
    assert (stage.scene, stage.game.settings.keys) == ("Listening", ())
    assert "Try another" in notices(stage)


def test_esc_leaves_the_prompt_and_binds_nothing(launch):
    stage = launch(CHAIN_DEAL)
    bind(stage, "keyboard", "Ctrl+Q")
    stage.key(pygame.K_ESCAPE)
    assert (stage.scene, stage.game.settings.keys) == ("BindingsPage", ())


def test_holding_esc_rescues_even_when_it_has_become_quit(launch):
    stage = launch(keys=(("Ctrl+Q", "Esc"), ("Esc", "Ctrl+Q")))
    stage.key(pygame.K_ESCAPE, hold=4.2)
    assert stage.app.running
    assert stage.game.input.key_label("Esc") == "Esc"


@pytest.mark.parametrize("guard", [0, 1000])
def test_a_bounce_of_the_key_that_opened_the_prompt_is_not_bound(launch, guard):
    stage = launch(second_press=guard)
    stage.click("settings", "access", "bindings")
    stage.key(pygame.K_RETURN)
    stage.hasty = True
    stage.wait(0.9 if guard else 0.1, 0.1)
    stage.key(pygame.K_RETURN)
    assert (stage.scene, stage.game.settings.keys) == ("Listening", ())


def test_a_button_that_the_game_has_no_name_for_can_be_bound(launch, plug):
    stage = launch(CHAIN_DEAL)
    pad = plug(stage, mapped=False)
    pad.numbers["a switch"] = 11
    bind(stage, "pad", "X")
    pad.press("a switch")
    stage.click("back", "back", "resume")
    pad.press("a switch")
    assert stage.position.line == (DRAW,)
