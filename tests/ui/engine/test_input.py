"""Mouse, touch and keys, as real hands and real keyboards use them."""

import pygame
import pytest

from tests.helpers import (
    START,
    WINNING,
    by_keys,
    by_pad,
    keys,
)
from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW, hint


@pytest.fixture
def stage(launch):
    return launch(CHAIN_DEAL)


def test_no_move_can_be_made_while_paused(stage):
    spot = stage.rect(DRAW).bottomright
    keys(stage, "escape", "d", "a", "u")
    stage.stroke(spot, spot)
    assert stage.scene == "Pause"
    assert stage.position == START


def test_a_slow_and_slightly_moving_tap_plays_the_card(stage):
    x, y = stage.rect(WINNING[0]).move(2, 0).midleft
    stage.point(pygame.MOUSEBUTTONDOWN, (x, y), touch=True)
    stage.wait(1.5)
    stage.point(pygame.MOUSEMOTION, (x - 6, y + 5), touch=True)
    stage.point(pygame.MOUSEBUTTONUP, (x - 6, y + 5), touch=True)
    assert stage.position.line == WINNING[:1]


def test_every_way_of_making_a_move_scores_the_same(stage, plug):
    first, second, third, fourth = WINNING[:4]
    stage.click(first)
    stage.drag(second, touch=True)
    by_keys(stage, third)
    by_pad(stage, plug(stage), fourth)
    keys(stage, "a")
    assert stage.position.chain == 5
    assert stage.position.score == 15


def test_shortcuts_work_under_a_russian_layout(stage):
    stage.key(0x432, scancode=pygame.KSCAN_D)
    stage.key(0x432, scancode=pygame.KSCAN_D)
    stage.key(0x433, scancode=pygame.KSCAN_U)
    assert stage.position.line == (DRAW,)


def test_the_stock_cannot_be_drawn_past_its_end(stage):
    keys(stage, *"d" * 30)
    assert stage.position.moves == 23
    assert stage.position.stock == ()


def test_one_touch_is_one_action(stage):
    at = stage.rect(DRAW).center
    finger = {"x": at[0] / 480, "y": at[1] / 320, "finger_id": 1, "touch_id": 1}
    stage.post(pygame.FINGERDOWN, **finger)
    stage.stroke(at, at, touch=True)
    stage.post(pygame.FINGERUP, **finger)
    assert stage.position.line == (DRAW,)


def test_a_click_that_slides_within_its_card_plays_it(launch):
    stage = launch(CHAIN_DEAL, (1280, 800))
    x, y = stage.rect(WINNING[0]).center
    stage.stroke((x - 20, y), (x + 20, y + 10))
    assert stage.position.line == WINNING[:1]


def test_a_card_carried_off_and_put_back_is_not_played(stage):
    home = stage.rect(WINNING[0]).center
    stage.point(pygame.MOUSEBUTTONDOWN, home)
    stage.point(pygame.MOUSEMOTION, (5, 5))
    stage.point(pygame.MOUSEBUTTONUP, home)
    assert stage.position == START


@pytest.mark.parametrize("aside", [-0.9, 0, 0.6])
@pytest.mark.parametrize("move", [WINNING[0], DRAW], ids=str)
def test_a_card_or_the_stock_can_be_dropped_on_or_beside_the_waste(stage, move, aside):
    waste = stage.rect("waste")
    stage.stroke(stage.rect(move).center, waste.move(aside * waste.w, 0).center)
    assert stage.position.line == (move,)


def test_a_right_click_draws(stage):
    stage.post(pygame.MOUSEBUTTONDOWN, pos=(9, 99), button=pygame.BUTTON_RIGHT)
    assert stage.position.line == (DRAW,)


def test_the_volume_follows_a_click_a_drag_and_the_wheel(stage):
    stage.click("menu", "settings", "sound")
    bars = stage.rect("volume")
    stage.stroke(at := (bars.x + bars.w * 25 // 100, bars.centery), at)
    assert stage.game.device.volume == 3
    stage.post(pygame.MOUSEWHEEL, y=1)
    assert stage.game.device.volume == 4
    stage.stroke(at, (bars.right + 99, 0))
    assert stage.game.device.volume == 10
    stage.stroke(at, (0, 0))
    assert stage.game.device.volume == 0


@pytest.mark.parametrize(
    ("copied", "entered"),
    [("313", "313"), (" Deal #1,234,567\n", "1234567"), ("12 or 13", "9"), ("1" * 11, "9")],
)
def test_a_deal_number_can_be_pasted(launch, monkeypatch, copied, entered):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: copied)
    stage = launch()
    stage.click("number", "9")
    stage.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert stage.app.scene.text == entered


def test_the_number_row_of_a_french_or_czech_keyboard_and_the_keypad_type_digits(launch):
    stage = launch()
    stage.click("number")
    stage.key(ord("&"), scancode=pygame.KSCAN_1)
    stage.key(ord("š"), scancode=pygame.KSCAN_3)
    stage.key(pygame.K_KP_6, pygame.KMOD_NUM, scancode=pygame.KSCAN_KP_6)
    assert stage.app.scene.text == "136"


def test_the_keypad_moves_the_focus(stage):
    stage.key(pygame.K_KP_6, scancode=pygame.KSCAN_KP_6)
    assert stage.app.scene.focus == START.open_cards[1]


def test_enter_makes_the_move_that_the_hint_shows_even_a_draw(stage):
    while DRAW not in stage.position.line:
        before = stage.position
        keys(stage, "h", "return")
        assert stage.position == before.play(hint(before).move)


def test_the_buttons_keep_their_places_on_every_device(stage, plug):
    def places():
        return [(control.id, control.rect) for control in stage.app.scene.controls()]

    by_keyboard = places()
    plug(stage).press("Right")
    assert places() == by_keyboard


@pytest.mark.parametrize("size", [(480, 320), (480, 800), (1280, 800), (3440, 1440)])
def test_new_is_nowhere_near_undo(launch, size):
    stage = launch(CHAIN_DEAL, size)
    stage.click(DRAW)
    assert not stage.rect("new").inflate(8, 8).colliderect(stage.rect("undo"))
