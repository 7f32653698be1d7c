"""The game as a guest on the desktop."""

import os

import pygame
import pytest

from tests.harness.stage import CHAIN_DEAL
from tripeaks import DRAW


def test_the_classic_clock_waits_while_another_window_is_in_front(launch):
    stage = launch(CHAIN_DEAL)
    stage.click(DRAW)
    for event in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
        stage.post(event)
        stage.wait(2)
    assert stage.profile.round.seconds == pytest.approx(2, abs=0.05)


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, None])
def test_arcade_pauses_behind_another_window_and_after_a_suspend(launch, event):
    stage = launch()
    stage.click("Arcade", "Start a run")
    stage.post(event) if event else stage.frame(3600)
    stage.wait(2)
    assert stage.scene == "Pause"
    assert stage.profile.run.seconds_left == 100


def test_the_screen_saver_is_held_off_only_while_a_pad_is_in_use(launch, plug):
    stage = launch(CHAIN_DEAL, hide_clock=True)
    assert pygame.display.get_allow_screensaver()
    plug(stage).press("X")
    assert not pygame.display.get_allow_screensaver()
    stage.wait(121, 0.5)
    assert pygame.display.get_allow_screensaver()


def test_the_game_gives_the_sound_mixer_its_name(launch):
    launch()
    assert os.environ["SDL_AUDIO_DEVICE_APP_NAME"] == "TriPeaks"


def test_the_window_comes_back_at_its_size_unless_one_is_given(launch):
    launch().resize((900, 600))
    assert launch(size=None).game.window.surface.size == (900, 600)
    assert launch(size=(640, 480)).game.window.surface.size == (640, 480)


def test_a_window_on_a_screen_that_is_gone_opens_afresh(launch, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1024, 768), (800, 600)])
        launch().resize((700, 500))
    assert launch(size=None).game.window.surface.size != (700, 500)
