"""The game as a guest on the desktop."""

import os
import sys

import pygame
import pytest

from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW
from tripeaks.cli import windowed
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.classic.mode import Classic
from tripeaks.ui.engine import window
from tripeaks.ui.engine.loop import STEP
from tripeaks.ui.kit import art


def test_the_classic_clock_waits_while_another_window_is_in_front(launch):
    stage = launch(CHAIN_DEAL)
    stage.click(DRAW)
    for event in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
        stage.post(event)
        stage.wait(2)
    assert Classic(stage.profile).last_round.seconds == pytest.approx(2, abs=0.05)


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, None])
def test_arcade_pauses_behind_another_window_and_after_a_suspend(launch, event):
    stage = launch()
    stage.click("more", "arcade", "start")
    stage.post(event) if event else stage.frame(3600)
    stage.wait(2)
    assert stage.scene == "Pause"
    assert Arcade(stage.profile).run.seconds_left == 100


def test_the_screen_saver_is_held_off_only_while_a_pad_is_in_use(launch, plug, monkeypatch):
    stage = launch(CHAIN_DEAL, hide_clock=True)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setitem(sys.modules, "ctypes", None)  # as in the handheld port
    monkeypatch.delitem(sys.modules, "tripeaks.ui.engine.native", raising=False)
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


def test_on_one_screen_a_full_game_opens_full_with_no_switch(launch, monkeypatch):
    stage = launch(size=(900, 600))
    stage.key(pygame.K_F11)
    with monkeypatch.context() as patch:
        patch.delattr(window.Window, "toggle_fullscreen")  # which SDL 2.0.14 does not survive
        stage = launch(size=None)
    assert stage.game.window.fullscreen
    assert stage.game.window.placement.size == (900, 600)


def test_a_window_on_a_screen_that_is_gone_opens_afresh(launch, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1024, 768), (800, 600)])
        launch().resize((700, 500))
    assert launch(size=None).game.window.surface.size != (700, 500)


@pytest.mark.parametrize(("rate", "pace"), [(144, 144), (50, 50), (0, 60)])
def test_motion_keeps_the_screens_pace_and_time_keeps_its_own(launch, monkeypatch, rate, pace):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [rate])
    stage = launch(CHAIN_DEAL)
    stage.click(DRAW)
    assert stage.loop.pace() == 1 / pace
    stage.wait(1, 1 / pace)
    assert Classic(stage.profile).last_round.seconds == pytest.approx(1, abs=1.1 * STEP)


def test_on_a_dense_screen_the_game_is_drawn_and_clicked_in_pixels(launch, monkeypatch):
    class Dense(pygame.Window):
        size = (480, 320)  # in points, of two pixels each

        def __init__(self, title, size, **options):
            assert options["allow_high_dpi"]
            super().__init__(title, (960, 640), **options)

    monkeypatch.setattr(window, "DENSE_DRIVERS", ["dummy"])
    monkeypatch.setattr(pygame, "Window", Dense)
    stage = launch(CHAIN_DEAL)
    assert stage.game.layout.size == (960, 640)
    at = tuple(pixels // 2 for pixels in stage.rect(DRAW).center)
    stage.stroke(at, at)
    assert stage.position.line == (DRAW,)
    stage.app.close()
    with pytest.raises(pygame.error):  # the window does not wait for the collector
        assert not stage.game.window.surface


def test_sound_comes_back_after_its_device_has_gone(launch, monkeypatch):
    stage = launch(CHAIN_DEAL)
    stage.wait(1)
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "none")
        stage.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
        stage.wait(1)
        stage.click(DRAW)
        assert not pygame.mixer.get_init()
    stage.settle()
    stage.click(DRAW)
    assert pygame.mixer.get_busy()
    assert pygame.mixer.music.get_busy()


@pytest.mark.parametrize(
    ("flag", "status", "message"), [("--deal=0", 2, "not a number"), ("--deal=1", 1, "SVG")]
)
def test_with_no_terminal_an_error_is_shown_in_a_box(monkeypatch, flag, status, message):
    def no_svg(*_):
        raise pygame.error("Unsupported image format")

    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **__: shown.append(text))
    monkeypatch.setattr(pygame.image, "load", no_svg)
    monkeypatch.setattr(art, "load", art.draw_svg)
    monkeypatch.setattr("sys.argv", ["tripeaks-game", flag])
    assert windowed.main() == status
    assert message in shown[0]


def test_the_game_leaves_the_screen_saver_and_the_compositor_alone(launch):
    launch()
    assert os.environ["SDL_VIDEO_ALLOW_SCREENSAVER"] == "1"
    assert os.environ["SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR"] == "0"


def test_a_clipboard_that_is_not_utf_8_pastes_nothing(launch, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", b"caf\xe9".decode)
    stage = launch()
    stage.click("number", "9")
    stage.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert stage.app.scene.text == "9"


def test_a_full_screen_under_a_notch_is_still_full(launch, monkeypatch):
    stage = launch()
    stage.key(pygame.K_F11)
    width, height = stage.game.window.surface.size
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(width, height + 37)])
    stage.post(pygame.WINDOWSIZECHANGED, x=width, y=height)
    assert stage.game.window.fullscreen
    assert stage.game.window.placement.size == (480, 320)
