"""One press is one action, and a direction that is held never turns back."""

from itertools import groupby, pairwise

import pygame
import pytest

from tests.helpers import WINNING, by_pad, focus, hold, keys
from tools.harness.stage import CHAIN_DEAL
from tripeaks.modes.expedition.levels import level_numbered, region_of
from tripeaks.modes.free.mode import on_shape
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import DRAW
from tripeaks.rules.shape import shape_named
from tripeaks.ui.engine.actions import Device
from tripeaks.ui.engine.loop import STEP
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import glyph


@pytest.mark.parametrize(("key", "start", "end"), [(pygame.K_RIGHT, 1, 72), (pygame.K_LEFT, 72, 1)])
def test_holding_walks_the_whole_map_and_lingers_in_each_region(launch, key, start, end):
    stage = launch()
    stage.click("expedition")
    stage.app.scene.focus = start
    levels = [(level, len(list(steps))) for (level, _), steps in groupby(hold(stage, key, 11))]
    assert sorted({start, *dict(levels)}) == list(range(1, 73))
    assert levels[-1][0] == end
    for (old, _), (new, steps) in pairwise(levels):
        assert region_of(old) == region_of(new) or steps * 3 * STEP > 1 / 3


@pytest.mark.filmed
def test_the_landscape_changes_at_most_three_times_a_second_however_fast_the_hand(launch):
    stage = launch(reduced_motion=True)
    stage.click("expedition")
    stage.look()
    shown = []
    for key in "eq" * 10:
        keys(stage, key)
        stage.frame(0.1)
        shown.append(stage.game.backdrop.landscape.theme)
    assert 1 < len(list(groupby(shown))) <= 1 + 2 * 3
    stage.wait(0.5)
    assert stage.game.theme.name == "foothills"


def test_on_tarn_right_keeps_to_its_shore(launch):
    stage = launch(on_shape(Deal.numbered(1), shape_named("tarn")))
    rects = [stage.rect(card) for card, _ in hold(stage, pygame.K_RIGHT, 2)]
    assert len({rect.x for rect in rects}) > 2
    assert all(abs(one.y - other.y) < one.h for one, other in pairwise(rects))


@pytest.mark.parametrize("level", [60, 64, 71])
@pytest.mark.filmed
def test_the_focus_covers_no_rank_of_a_face_up_table(launch, level):
    stage = launch(level_numbered(level).deal, (640, 480), reduced_motion=True)
    stage.stroke((1, 1), (1, 1))
    plain = stage.picture()
    for _ in stage.position.open_cards:
        keys(stage, "right")
        card = stage.rect(focus(stage))
        above = card.inflate(20, 0).move(0, -card.h).clip(stage.game.layout.field)
        pictures = (picture.subsurface(above) for picture in (plain, stage.picture()))
        assert len({pygame.image.tobytes(part, "RGB") for part in pictures}) == 1


@pytest.mark.parametrize("order", ["1212", "1122"], ids=["together", "in turn"])
@pytest.mark.parametrize("button", ["X", "Select"])
def test_a_pad_that_is_listed_twice_acts_once(launch, plug, order, button):
    stage = launch(CHAIN_DEAL)
    pads, down = {"1": plug(stage), "2": plug(stage, mapped=False)}, set()
    for presses in (1, 2):
        for pad in order:
            down ^= {pad}
            pads[pad].set(button, pad in down)
            stage.frame(STEP)
        assert stage.position.moves == presses
        stage.frame(0.1)


@pytest.mark.parametrize(("gap", "draws"), [(0.02, 1), (0.035, 1), (0.07, 2)])
def test_a_button_that_bounces_acts_once(launch, plug, gap, draws):
    stage = launch(CHAIN_DEAL)
    pad = plug(stage)
    for _ in range(2):
        pad.set("X", True)
        pad.set("X", False)
        stage.frame(gap)
    assert stage.position.moves == draws


def test_the_map_shows_its_shoulder_buttons(launch, plug):
    stage = launch()
    by_pad(stage, pad := plug(stage), "expedition")
    pad.press("R1")
    stage.settle()
    look = stage.app.scene.look
    for id, name in (("region-back", "L1"), ("region-forward", "R1")):
        button = stage.control(id)
        cap = glyph(name, look.px(style.SMALL), Device.PAD, button.ink(look))
        assert cap in [image for image, _ in stage.app.reel.shown]


def test_a_macs_keypad_types_digits_with_no_num_lock(launch, monkeypatch):
    stage = launch()
    stage.click("number")
    monkeypatch.setattr("sys.platform", "darwin")
    stage.key(pygame.K_KP_6, scancode=pygame.KSCAN_KP_6)
    assert stage.app.scene.text == "6"


def test_volume_down_leaves_a_mute_on_and_volume_up_ends_it(launch):
    stage = launch(muted=True)
    stage.click("settings", "sound", "volume-less", "music-less")
    assert (stage.game.device.volume, stage.game.device.muted) == (5, True)
    stage.click("volume-more")
    assert not stage.game.device.muted


@pytest.mark.parametrize("hand", ["mouse", "right button", "key", "pad"])
def test_holding_draw_stops_at_the_first_card_that_fits(launch, plug, hand):
    stage = launch(CHAIN_DEAL)
    pad = plug(stage)
    stage.play(WINNING[:15])
    at, button = stage.rect(DRAW).center, 1 if hand == "mouse" else 3
    for down in (True, False):
        if hand == "pad":
            pad.set("X", down)
        elif hand == "key":
            stage.post(pygame.KEYDOWN if down else pygame.KEYUP, key=pygame.K_d, mod=0, scancode=0)
        else:
            kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
            stage.post(kind, pos=at, button=button)
        stage.wait(3)
        assert stage.position.line == WINNING[:18]


def test_holding_draw_turns_one_card_in_arcade(launch):
    stage = launch()
    stage.click("more", "arcade", "start")
    while stage.position.fitting or stage.position.play(DRAW).fitting:
        stage.play(stage.position.legal_moves[:1])
    moves = stage.position.moves
    stage.key(pygame.K_d, hold=2)
    assert stage.position.moves == moves + 1
