"""The loop and the clock: what runs, and what is drawn, while the player does nothing."""

import pygame
import pytest

from tests.helpers import (
    WINNING,
    keys,
)
from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW
from tripeaks.modes.classic.mode import Classic
from tripeaks.ui.engine.loop import HIDDEN_FRAME, IDLE_FRAME, STEP
from tripeaks.ui.engine.rest import rest

pytestmark = pytest.mark.filmed


@pytest.fixture
def stage(launch):
    return launch(CHAIN_DEAL)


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
    assert Classic(stage.profile).last_round.seconds == pytest.approx(2, abs=2 * STEP)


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


def test_the_loop_dozes_only_if_input_can_wake_it_and_nothing_is_due(stage, plug, monkeypatch):
    monkeypatch.setattr("tripeaks.ui.engine.rest.WAKING_DRIVERS", ["dummy"])
    stage.click(DRAW)
    while stage.app.do_chore():
        pass
    stage.wait(1.5)
    assert stage.loop.pace() == IDLE_FRAME
    stage.settle()
    stage.wait(1 - Classic(stage.profile).last_round.seconds % 1 + 0.25, STEP)
    assert stage.loop.pace() == pytest.approx(0.75, abs=STEP)  # until the clock's next digit
    stage.post(pygame.WINDOWFOCUSLOST)
    assert stage.loop.pace() == IDLE_FRAME  # or the music would stop with no fade
    stage.post(pygame.WINDOWFOCUSGAINED)
    stage.settle()
    stage.game.choose(scan=3000)
    stage.wait(2.5)
    assert stage.loop.pace() == IDLE_FRAME
    stage.game.choose(scan=0)
    plug(stage)
    stage.settle()
    assert stage.loop.pace() == IDLE_FRAME


def test_a_rest_ends_on_input_and_leaves_it_for_the_frame(stage, monkeypatch):
    monkeypatch.setattr("tripeaks.ui.engine.rest.WAKING_DRIVERS", ["dummy"])
    pygame.event.post(pygame.Event(pygame.QUIT))
    rest(3600)
    stage.frame()
    assert not stage.app.running


def test_the_menu_stops_playing_itself_after_a_minute(stage, frames_drawn):
    stage.click("menu", "home")
    stage.wait(5, 0.5)
    assert stage.app.scene.demo.view.position.moves > 3
    stage.wait(58, 0.5)
    frames_drawn.clear()
    stage.wait(10, 0.5)
    assert not frames_drawn
