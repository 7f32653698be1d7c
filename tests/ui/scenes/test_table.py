"""The classic round, by mouse, touch and keyboard."""

import os
from pathlib import Path

import pygame
import pytest

from tests.helpers import (
    AUTO_DEAL,
    AUTO_WIN,
    LOSING,
    START,
    WINNING,
    buttons,
    by_keys,
    card,
    cards,
    deal_of,
    focus,
    keys,
    table,
    words,
)
from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW, hint
from tripeaks.ui.kit.effects import Popup
from tripeaks.ui.table.sprites import Side

pytestmark = pytest.mark.filmed

# The 6 and then the 5 uncover the 4, and the jack fits nothing.
STORY = table("6C 5D JS 8H KC KD KH KS QS QH", waste="7S", stock="TC 2C", third_row="4H")
SIX, FIVE, FOUR, JACK = cards("6C 5D 4H JS")

HANDS = {
    "click": lambda stage, move: stage.click(move),
    "drag": lambda stage, move: stage.drag(move),
    "keys": by_keys,
}


@pytest.fixture
def stage(launch):
    stage = launch(deal_of(STORY))
    stage.settle()
    return stage


def shown(stage, which):
    return stage.play_scene.view.sprites[which].pose


@pytest.mark.thorough(beyond=2)
@pytest.mark.parametrize("hand", HANDS)
@pytest.mark.parametrize(("line", "end"), [(WINNING, "Win"), (LOSING, "Lose")], ids=["won", "lost"])
def test_a_whole_round(launch, hand, line, end):
    stage = launch(CHAIN_DEAL)
    for move in line:
        stage.frame(0.4)
        HANDS[hand](stage, move)
    assert stage.scene == end
    assert stage.position == START.follow(line)


def test_enter_on_the_menu_plays_and_later_continues(launch):
    stage = launch()
    keys(stage, "return", "d")
    position, stage = stage.position, launch()
    assert "continue-classic" in buttons(stage)
    keys(stage, "return")
    assert stage.position == position
    keys(stage, "u")
    assert stage.position.moves == 0


def test_a_played_card_flies_to_the_waste_pops_its_points_and_flies_back_on_undo(stage):
    view, home = stage.play_scene.view, stage.rect(SIX)
    stage.click(SIX)
    stage.frame(0.1)
    sprite = view.sprites[SIX]
    assert home.centerx < sprite.rect_at(sprite.progress()).centerx < stage.rect("waste").centerx
    assert [type(effect) for effect in view.effects.live] == [Popup]
    stage.click(FIVE)
    stage.settle()
    assert view.rect_of(FIVE) == stage.rect("waste")
    assert shown(stage, FOUR).side == Side.FACE
    assert "Moves 2 | Score 3 | Time 0:03 | Longest chain 2" in words(stage)
    stage.click("undo", "undo")
    stage.settle()
    assert view.rect_of(SIX) == home
    assert shown(stage, FOUR).side == Side.BACK


def test_with_reduced_motion_a_card_is_there_at_once(launch):
    stage = launch(deal_of(STORY), reduced_motion=True)
    stage.click(SIX)
    assert stage.play_scene.view.rect_of(SIX) == stage.rect("waste")


def test_a_card_that_does_not_fit_shakes_and_says_why(stage):
    stage.click(JACK)
    stage.frame(0.03)
    assert stage.play_scene.view.rect_of(JACK) != stage.rect(JACK)
    assert stage.position == STORY
    assert "You need a 6 or an 8" in words(stage)


@pytest.mark.parametrize(("dragged", "to"), [(SIX, "menu"), (JACK, "waste")])
def test_a_drag_that_misses_or_does_not_fit_flies_home(stage, dragged, to):
    stage.stroke(stage.rect(dragged).center, stage.rect(to).center)
    assert stage.position == STORY
    assert shown(stage, dragged).rect == stage.rect(dragged)


def test_losing_the_window_in_mid_drag_puts_the_card_back(stage):
    stage.point(pygame.MOUSEBUTTONDOWN, stage.rect(SIX).center)
    stage.point(pygame.MOUSEMOTION, stage.rect("waste").center)
    assert shown(stage, SIX).rect.center == stage.rect("waste").center
    stage.post(pygame.WINDOWFOCUSLOST)
    assert stage.position == STORY
    assert shown(stage, SIX).rect == stage.rect(SIX)


def test_a_click_on_the_waste_after_a_one_click_play_does_nothing(stage):
    stage.click(SIX, "waste")
    assert stage.position.line == (SIX,)


def test_select_then_place(launch):
    stage = launch(deal_of(STORY), select_then_place=True)
    stage.click(SIX)
    assert stage.position == STORY
    stage.click("waste")
    by_keys(stage, FIVE)
    assert stage.position.line == (SIX,)
    keys(stage, "return")
    stage.wait(0.5)
    stage.drag(FOUR)
    assert stage.position.line == (SIX, FIVE, FOUR)


@pytest.mark.parametrize(
    "cancel", [lambda stage: keys(stage, "escape"), lambda stage: stage.stroke((1, 60), (1, 60))]
)
def test_a_selection_can_be_cancelled(launch, cancel):
    stage = launch(deal_of(STORY), select_then_place=True)
    stage.click(SIX)
    cancel(stage)
    stage.click("waste")
    assert stage.scene == "ClassicTable"
    assert stage.position == STORY


def test_a_double_click_does_not_play_the_card_that_it_uncovers(stage):
    stage.click(SIX)
    spot = stage.rect(FIVE).clip(stage.play_scene.view.rect_for(FOUR)).center
    for pause, line in ((0.4, (SIX, FIVE)), (0.1, (SIX, FIVE)), (0.4, (SIX, FIVE, FOUR))):
        stage.frame(pause)
        stage.stroke(spot, spot)
        assert stage.position.line == line


def test_a_double_click_on_the_stock_draws_twice(stage):
    stage.click(DRAW, DRAW)
    assert stage.position.top == card("2C")


def test_tab_visits_the_open_cards_the_piles_and_the_buttons(stage):
    visited = []
    for _ in range(17):
        visited.append(focus(stage))
        keys(stage, "tab")
    bar = ["draw-button", "hint", "auto", "new", "menu"]
    assert visited == [*STORY.open_cards, "stock", "waste", *bar]
    for _ in range(7):
        stage.key(pygame.K_TAB, pygame.KMOD_LSHIFT)
    keys(stage, "space")
    assert stage.position.line == (DRAW,)


def test_hint_shows_the_move_that_auto_move_makes(stage):
    advice = hint(STORY)
    keys(stage, "h")
    assert stage.position == STORY
    assert advice.reason in words(stage)
    keys(stage, "a")
    assert stage.position.line == (advice.move,)
    assert advice.reason not in words(stage)


def test_the_buttons_do_what_their_keys_do(stage):
    stage.click("hint", "auto", "draw-button", "draw-button", "undo")
    assert stage.position.line == (hint(STORY).move, DRAW)
    stage.click("new", "menu")
    assert stage.scene == "Pause"
    assert stage.position.moves == 0


@pytest.mark.parametrize(
    ("key", "mod"),
    [(pygame.K_u, pygame.KMOD_CAPS), (pygame.K_z, pygame.KMOD_LCTRL | pygame.KMOD_NUM)],
)
def test_undo_works_with_locks_on(stage, key, mod):
    stage.click(DRAW)
    stage.key(key, mod)
    assert stage.position == STORY


def test_of_held_keys_only_undo_and_the_focus_keys_repeat(stage):
    stage.key(pygame.K_d, hold=1)
    assert stage.position.moves == 1
    keys(stage, "d", "d", "d")
    stage.key(pygame.K_u, hold=1)
    assert stage.position.moves == 0
    stage.key(pygame.K_RIGHT, hold=0.6)
    assert focus(stage) == STORY.open_cards[3]


@pytest.mark.parametrize("press", [(pygame.K_F11, 0), (pygame.K_RETURN, pygame.KMOD_LALT)])
def test_full_screen_comes_and_goes(stage, press):
    stage.key(*press)
    assert stage.game.window.surface.size == pygame.display.get_desktop_sizes()[0]
    stage.key(*press)
    assert stage.game.window.surface.size == (480, 320)
    assert stage.position == STORY


def test_undo_brings_back_the_round_that_a_new_deal_replaced_even_after_quitting(launch, stage):
    stage.click(SIX, "new")
    assert "Undo brings back" in words(stage)
    stage = launch()
    keys(stage, "return", "u")
    assert stage.position == STORY.play(SIX)


def test_the_lose_screen_offers_undo_first(launch):
    stage = launch(CHAIN_DEAL)
    stage.play(LOSING)
    assert "No moves left" in words(stage)
    assert buttons(stage) == ["undo", "retry", "review", "new", "menu"]
    keys(stage, "return")
    assert stage.scene == "ClassicTable"
    assert stage.position.line == LOSING[:-1]
    stage.play(LOSING[-1:])
    keys(stage, "u")
    assert stage.position.line == LOSING[:-1]


def test_the_win_screen_shows_the_figures_the_records_and_the_best_possible(launch):
    stage, end = launch(CHAIN_DEAL), START.follow(WINNING)
    stage.play(WINNING, pace=0)
    assert "Score" not in words(stage)
    stage.hasty = True
    keys(stage, "x")  # any key skips the fireworks
    assert f"Score {end.score}" in words(stage)
    stage.settle()
    figures = (
        f"Time 0:00 | Moves {end.moves} | Score {end.score} | Longest chain {end.longest_chain}"
    )
    assert figures in words(stage)
    assert words(stage).count("New record!") == 4
    assert "Perfect: 39" in words(stage)
    assert "Perfect: 156" in words(stage)
    keys(stage, "n")
    assert stage.scene == "ClassicTable"
    assert stage.position.moves == 0


def test_the_win_screen_says_why_auto_move_set_no_record(launch):
    stage = launch(AUTO_DEAL)
    keys(stage, *"a" * AUTO_WIN.moves)
    stage.settle()
    assert "no record" in words(stage)


def test_the_first_rounds_prompts_each_go_once_acted_on(launch, stage):
    for move, prompt in ((SIX, "one rank above or below"), (FIVE, "Keep going")):
        assert prompt in words(stage)
        stage.click(move)
        assert prompt not in words(stage)
    stage.wait(0.5)
    stage.click(FOUR)
    assert "Click the stock" in words(stage)
    stage = launch(1)
    stage.click(DRAW)
    assert "one rank above or below" not in words(stage)


@pytest.mark.parametrize("frames_a_second", [8, 30, 144])
def test_a_round_does_not_depend_on_the_frame_rate(launch, frames_a_second):
    stage = launch(CHAIN_DEAL, reduced_motion=True)
    for move in LOSING:
        stage.wait(0.5, 1 / frames_a_second)
        stage.click(move)
    assert stage.position == START.follow(LOSING)
    assert stage.play_scene.mode.round.seconds == pytest.approx((len(LOSING) - 1) / 2, abs=0.02)


def test_the_notes_of_a_chain_rise_and_mute_silences_them(stage, monkeypatch):
    heard = []

    class Sound(pygame.mixer.Sound):
        def __init__(self, file):
            super().__init__(file=file)
            self.name = Path(os.fsdecode(file)).stem

        def play(self):
            heard.append(self.name)

    monkeypatch.setattr("tripeaks.ui.engine.audio.Sound", Sound)
    stage.play([SIX, FIVE, FOUR])
    assert [name for name in heard if "note" in name] == ["note-01", "note-02", "note-03"]
    heard.clear()
    keys(stage, "m", "d", "u")
    assert not heard


def test_with_no_audio_device_the_game_is_silent(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    stage = launch(CHAIN_DEAL)
    stage.play(WINNING[:3])
    assert pygame.mixer.get_init() is None
    assert stage.position.chain == 3


def test_a_chains_total_gives_way_to_the_next_chains_fan(launch):
    stage = launch(CHAIN_DEAL)
    stage.play(WINNING[:18], pace=0)
    view = stage.play_scene.view
    assert any(effect.at == view.layout.fan.center for effect in view.effects.live)
    stage.play(WINNING[18:19], pace=0)
    assert not any(effect.at == view.layout.fan.center for effect in view.effects.live)
