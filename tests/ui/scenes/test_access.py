"""Other keys, one button, and more time."""

import random

import pygame
import pytest

from tests.helpers import keys
from tests.routes import ROUTES, winning_line
from tools.harness.climbing import presses
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE
from tripeaks import DRAW
from tripeaks.modes.arcade.mode import SLOW_BOARD, Arcade
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.players import Climber
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import WILD
from tripeaks.ui.engine.bindings import BUTTONS, KEYS, Rebinding
from tripeaks.ui.table.view import control_of

SCAN = 600


def bind(stage, kind, usual):
    stage.click("menu", "settings", "access", "bindings", kind)
    for _ in stage.app.scene.sheets:
        if usual not in [control.id for control in stage.app.scene.controls()]:
            stage.key(pygame.K_PAGEDOWN)
    stage.click(usual)


def test_a_key_is_rebound_prompts_follow_and_it_is_kept(launch):
    stage = launch(CHAIN_DEAL)
    bind(stage, "keyboard", "D")
    stage.key(pygame.K_j)
    stage = launch(CHAIN_DEAL)
    stage.key(pygame.K_d)
    assert stage.position.moves == 0
    stage.key(pygame.K_j)
    assert stage.position.line == (DRAW,)
    assert stage.app.scene.look.prompt(KEYS["D"]) == "J"


def test_a_button_in_use_swaps_with_the_other_and_the_clash_is_told(launch, plug):
    stage = launch(CHAIN_DEAL)
    pad = plug(stage)
    bind(stage, "pad", "X")
    pad.press("Y")
    assert "swapped" in stage.game.notices.queue[-1].message
    stage.click("back", "back", "resume")
    pad.press("Y")
    assert stage.position.line == (DRAW,)


@pytest.mark.parametrize("usual", [list(KEYS), [it for it in BUTTONS if "+" not in it]])
def test_no_run_of_choices_leaves_an_action_without_its_key(usual):
    rng, bound = random.Random(1), Rebinding()
    for _ in range(500):
        wanted, pressed = rng.choice(usual), rng.choice([*usual, "F5", "L3", "Z"])
        bound = Rebinding(bound.after_binding(wanted, pressed))
        assert bound.meaning(pressed) == wanted
        assert [bound.meaning(bound.to_press(name)) for name in usual] == usual


def test_holding_the_real_esc_or_start_brings_back_the_usual_bindings(launch, plug):
    swaps = {"keys": (("Esc", "F9"), ("F9", "Esc")), "buttons": (("L3", "Start"), ("Start", "L3"))}
    stage = launch(**swaps)
    stage.key(pygame.K_ESCAPE, hold=3)
    assert stage.game.settings.keys
    stage.key(pygame.K_ESCAPE, hold=4.2)
    keys(stage, "right", "return")
    assert not stage.game.settings.keys
    stage.game.choose(**swaps)
    (pad := plug(stage)).set("Start", True)
    stage.wait(4.5)
    pad.set("Start", False)
    pad.press("Right", "A")
    assert not stage.game.settings.buttons


def switch(stage, *wanted):
    """Wait for the focus to come to each, and press the one button."""
    for id in wanted:
        stage.look()
        for _ in range(200):
            stage.frame(SCAN / 2000)
            if stage.app.scene.focus == id:
                break
        assert stage.app.scene.focus == id
        stage.key(pygame.K_SPACE)


def test_a_round_is_won_with_one_button(launch):
    stage = launch(CHAIN_DEAL, scan=SCAN, reduced_motion=True)
    switch(stage, control_of(DRAW), "undo", *map(control_of, CHAIN_LINE), "menu")
    assert (Classic(stage.profile).tally.won, stage.scene) == (1, "Menu")


def test_a_level_is_won_with_one_button(launch):
    stage = launch(scan=SCAN, reduced_motion=True)
    switch(stage, "expedition", 1)
    switch(stage, *map(control_of, winning_line(stage)))
    assert Expedition(stage.profile).stars[1]


def test_a_climbs_first_stage_is_played_with_one_button(launch):
    stage = launch(scan=SCAN, reduced_motion=True)
    switch(stage, "ascent")
    outing, seen = Ascent(stage.profile).outing(), set()
    while outing.climb.passed < 3 and not outing.climb.over:
        seen.add(stage.scene)
        for press in presses(outing, Climber(False, True, Dice(1))):
            switch(stage, control_of(WILD) if press == WILD else press)
    assert outing.climb.passed == 3
    assert {"Camp", "Fork"} <= seen


@pytest.mark.parametrize(("messages", "stays"), [(100, False), (600, True)])
def test_a_refusal_stays_as_long_as_chosen(launch, messages, stays):
    stage = launch(CHAIN_DEAL, messages=messages)
    stage.click(next(c for c in stage.position.open_cards if c not in stage.position.fitting))
    stage.wait(5)
    assert bool(stage.play_scene.refusal) == stays


def test_slow_animation_takes_longer_and_fast_less_long(launch):
    def frames_of_a_draw(animation):
        stage = launch(CHAIN_DEAL, animation=animation)
        stage.settle()
        stage.click(DRAW)
        return next(n for n in range(999) if stage.frame(0.03) or stage.game.clock.still_for > 0)

    assert frames_of_a_draw(50) < frames_of_a_draw(100) < frames_of_a_draw(200)


@pytest.mark.parametrize(("repeat", "left"), [(100, 0), (300, 5), (0, 7)])
def test_a_held_key_repeats_as_chosen(launch, repeat, left):
    stage = launch(CHAIN_DEAL, repeat=repeat)
    stage.click(*[DRAW] * 8)
    stage.key(pygame.K_u, hold=1.4)
    assert stage.position.moves in (left, left + bool(repeat == 300))


def test_a_second_press_is_ignored_for_the_chosen_time(launch):
    stage = launch(CHAIN_DEAL, second_press=500)
    for wait in (1, 0.25, 0.75):
        stage.wait(wait)
        stage.key(pygame.K_d)
    assert stage.position.moves == 2


@pytest.mark.parametrize("route", ["menu", "level", "map", "fork", "win"])
def test_a_plain_background_is_one_colour(launch, route):
    stage = launch(plain_background=True, reduced_motion=True)
    ROUTES[route](stage)
    stage.settle()
    ground = stage.app.reel.shown[0][0]
    assert pygame.mask.from_threshold(ground, ground.get_at((0, 0)), (1, 1, 1)).count() == 480 * 320


def test_a_slow_arcade_lasts_longer_and_keeps_its_own_scores(launch):
    usual = launch()
    ROUTES["arcade"](usual)
    seconds = Arcade(usual.profile).run.seconds_left
    usual.click("menu", "end", "yes")
    stage = launch(slow_arcade=True)
    before = list(Arcade(stage.profile).high_scores())
    ROUTES["arcade"](stage)
    stage.wait(seconds + 5, 0.5)
    assert stage.scene == "ArcadeTable"
    stage.click("menu", "end", "yes", "onward", "done")
    assert (
        len(Arcade(stage.profile).high_scores(SLOW_BOARD)),
        Arcade(stage.profile).high_scores(),
    ) == (1, before)
