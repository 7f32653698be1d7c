"""Faults that players have met in other solitaire games."""

import pygame
import pytest
from helpers import AUTO_DEAL, AUTO_WIN, LOSING, START, WINNING, by_keys, by_pad, keys, stats

from tools.puppet import Puppet
from tools.stage import CHAIN_DEAL
from tripeaks import DRAW, solve
from tripeaks.ui.loop import HIDDEN_FRAME, IDLE_FRAME, STEP


@pytest.fixture
def stage(launch):
    return launch(CHAIN_DEAL)


def counts(stage):
    profile = stage.app.profile
    return profile.played, profile.tally.won, profile.tally.lost, profile.tally.abandoned


def test_results_survive_an_unclean_exit(folder):
    with Puppet(folder, f"--deal={AUTO_DEAL}") as game:
        game.press(*"a" * AUTO_WIN.moves)
        while not stats(folder)["won"]:
            assert game.poll() is None
        game.kill()
    assert (stats(folder)["won"], stats(folder)["fewest_moves"]) == (1, AUTO_WIN.moves)


def test_quitting_in_mid_round_counts_no_result_and_the_round_resumes(launch, stage):
    stage.play(WINNING[:4], pace=0.5)
    seconds = stage.app.profile.round.seconds
    stage = launch(CHAIN_DEAL)
    assert (counts(stage), stage.position.line) == ((1, 0, 0, 0), WINNING[:4])
    assert stage.app.profile.round.seconds == seconds > 1


def test_closing_during_the_deal_resumes_that_deal(launch, stage):
    stage.frame(0.1)
    stage = launch()
    keys(stage, "return")
    assert stage.position == START


def test_closing_during_the_last_cards_flight_keeps_the_win(launch, stage):
    stage.play(WINNING)
    assert counts(launch()) == (1, 1, 0, 0)


def test_undo_retry_and_restarts_never_count_a_round_twice(launch, stage):
    stage.play(LOSING, pace=0)
    for _ in range(2):
        stage = launch(CHAIN_DEAL)
        keys(stage, "r", "u", "u")
        stage.play(LOSING[-1:])
    assert counts(stage) == (1, 0, 1, 0)


def test_deals_never_touched_count_for_nothing(stage):
    keys(stage, "h", "n", "n", "n")
    stage.wait(2)
    assert (counts(stage), stage.app.profile.round.seconds) == ((0, 0, 0, 0), 0)


def test_no_move_can_be_made_while_paused(stage):
    spot = stage.rect(DRAW).bottomright
    keys(stage, "escape", "d", "a", "u")
    stage.stroke(spot, spot)
    assert (stage.scene, stage.position) == ("ClassicPause", START)


@pytest.mark.parametrize("away", ["paused", "minimised", "suspended"])
def test_the_clock_stops_while_the_table_cannot_be_played(stage, away):
    stage.click(DRAW)
    stage.wait(1)
    if away == "suspended":
        stage.frame(3 * 24 * 3600)
    else:
        keys(stage, "escape") if away == "paused" else stage.post(pygame.WINDOWMINIMIZED)
        stage.wait(5)
        keys(stage, "escape") if away == "paused" else stage.post(pygame.WINDOWRESTORED)
    stage.wait(1)
    assert stage.app.profile.round.seconds == pytest.approx(2, abs=2 * STEP)


def test_every_fast_click_counts_in_order_even_within_one_frame_of_the_deal(stage):
    for move in WINNING[:12]:
        at = stage.play_scene.rect_of(move).center
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT))
    stage.frame()
    assert stage.position.line == WINNING[:12]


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
    assert (stage.position.chain, stage.position.score) == (5, 15)


def test_shortcuts_work_under_a_russian_layout(stage):
    stage.key(0x432, scancode=pygame.KSCAN_D)
    stage.key(0x432, scancode=pygame.KSCAN_D)
    stage.key(0x433, scancode=pygame.KSCAN_U)
    assert stage.position.line == (DRAW,)


def test_the_stock_cannot_be_drawn_past_its_end(stage):
    keys(stage, *"d" * 30)
    assert (stage.position.moves, stage.position.stock) == (23, ())


def test_the_lose_screen_can_restart_the_deal(stage):
    stage.play(LOSING, pace=0)
    stage.wait(0.5)
    stage.click("Retry")
    assert (stage.scene, stage.position) == ("Classic", START)


@pytest.mark.parametrize("size", [(480, 320), (480, 800), (1920, 1080), (3840, 2160)])
def test_the_table_fills_any_screen(stage, size):
    stage.resize(size)
    assert stage.app.layout.table.peaks.w > 0.85 * size[0]


def test_one_touch_is_one_action(stage):
    at = stage.rect(DRAW).center
    finger = {"x": at[0] / 480, "y": at[1] / 320, "finger_id": 1, "touch_id": 1}
    stage.post(pygame.FINGERDOWN, **finger)
    stage.stroke(at, at, touch=True)
    stage.post(pygame.FINGERUP, **finger)
    assert stage.position.line == (DRAW,)


def test_new_deals_can_be_won(stage):
    for _ in range(10):
        keys(stage, "n")
        assert solve(stage.position)


@pytest.fixture
def frames_drawn(stage, monkeypatch):
    drawn = []
    monkeypatch.setattr(pygame.display, "update", drawn.append)
    return drawn


def test_while_the_player_thinks_only_the_clocks_tick_is_drawn(stage, frames_drawn):
    stage.click(WINNING[0])
    stage.settle()
    frames_drawn.clear()
    stage.wait(5, STEP)
    assert len(frames_drawn) == 5
    stage.wait(0.25)
    assert stage.loop.pace() == IDLE_FRAME
    stage.post(pygame.WINDOWMINIMIZED)
    assert stage.loop.pace() == HIDDEN_FRAME


def test_the_menu_stops_playing_itself_after_a_minute(stage, frames_drawn):
    stage.click("Menu", "Main menu")
    stage.wait(5, 0.5)
    assert stage.app.scene.table.position.moves > 3
    stage.wait(58, 0.5)
    frames_drawn.clear()
    stage.wait(10, 0.5)
    assert not frames_drawn
