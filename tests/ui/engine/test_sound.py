"""Sound follows its device, and music goes on from where it was."""

import pygame
import pytest

from tests.helpers import keys
from tools.harness.stage import CHAIN_DEAL
from tripeaks.rules.position import DRAW
from tripeaks.ui.engine.music import length_of


@pytest.fixture
def starts(monkeypatch):
    """How far into its piece the music was, each time that it started."""
    starts, play = [], pygame.mixer.music.play
    monkeypatch.setattr(
        pygame.mixer.music, "play", lambda **k: starts.append(k["start"]) or play(**k)
    )
    return starts


def test_a_device_that_is_plugged_in_after_the_start_is_used(launch, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "none")
        stage = launch(CHAIN_DEAL)
        stage.wait(5)
        assert not pygame.mixer.get_init()
    stage.settle()
    assert pygame.mixer.music.get_busy()


def test_unplugging_an_output_that_is_not_in_use_changes_nothing(launch, starts):
    stage = launch(CHAIN_DEAL)
    stage.wait(2)
    stage.post(pygame.AUDIODEVICEREMOVED, which=0, iscapture=0)
    stage.wait(2)
    assert starts == [0]


BREAKS = {
    "mute": lambda stage: keys(stage, "m") or stage.wait(1) or keys(stage, "m"),
    "device": lambda stage: stage.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0),
    "focus": lambda stage: (
        stage.post(pygame.WINDOWFOCUSLOST) or stage.wait(1) or stage.post(pygame.WINDOWFOCUSGAINED)
    ),
}


@pytest.mark.parametrize("cause", BREAKS)
def test_music_goes_on_from_where_it_was_even_late_in_its_piece(launch, starts, cause):
    stage = launch(CHAIN_DEAL)
    stage.wait(95, 0.5)
    BREAKS[cause](stage)
    stage.wait(1)
    assert starts == pytest.approx([0, 95], abs=2)


def test_a_pieces_length_is_what_the_mixer_decodes(launch):
    piece = launch().game.tune
    assert length_of(piece) == pytest.approx(pygame.mixer.Sound(piece).get_length(), abs=0.01)


def test_a_setting_keeps_the_music_playing_behind_other_windows(launch):
    stage = launch(CHAIN_DEAL, music_behind=True)
    stage.wait(1)
    for event in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
        stage.post(event)
        stage.wait(1)
        assert pygame.mixer.music.get_busy()


def test_a_missing_sound_or_piece_costs_only_itself(launch, tmp_path):
    stage = launch(CHAIN_DEAL)
    stage.game.audio.folder, stage.play_scene.music = tmp_path, tmp_path / "music.ogg"
    stage.click(DRAW)
    stage.wait(1)
    assert (stage.position.moves, stage.game.music.playing) == (1, False)
    stage.click("menu", "home")
    stage.wait(1)
    assert stage.game.music.playing
