"""Quitting and coming back: each round resumes, and is counted once."""

import pygame
import pytest

from tests.helpers import (
    LOSING,
    START,
    WINNING,
    keys,
)
from tools.harness.stage import CHAIN_DEAL
from tripeaks import solve
from tripeaks.modes.classic.mode import Classic


@pytest.fixture
def stage(launch):
    return launch(CHAIN_DEAL)


def counts(stage):
    profile = stage.profile
    return (
        Classic(profile).played,
        Classic(profile).tally.won,
        Classic(profile).tally.lost,
        Classic(profile).tally.abandoned,
    )


def test_quitting_in_mid_round_counts_no_result_and_the_round_resumes(launch, stage):
    stage.play(WINNING[:4], pace=0.5)
    seconds = Classic(stage.profile).last_round.seconds
    stage = launch(CHAIN_DEAL)
    assert counts(stage) == (1, 0, 0, 0)
    assert stage.position.line == WINNING[:4]
    assert Classic(stage.profile).last_round.seconds == seconds > 1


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
    assert counts(stage) == (0, 0, 0, 0)
    assert Classic(stage.profile).last_round.seconds == 0


def test_every_fast_click_counts_in_order_even_within_one_frame_of_the_deal(stage):
    for move in WINNING[:12]:
        at = stage.play_scene.view.rect_for(move).center
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT))
    stage.frame()
    assert stage.position.line == WINNING[:12]


def test_the_lose_screen_can_restart_the_deal(stage):
    stage.play(LOSING, pace=0)
    stage.wait(0.5)
    stage.click("retry")
    assert stage.scene == "ClassicTable"
    assert stage.position == START


def test_new_deals_can_be_won(stage):
    for _ in range(10):
        keys(stage, "n")
        assert solve(stage.position)
