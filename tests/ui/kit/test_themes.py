"""Landscapes and their music."""

import shutil

import pygame
import pytest

from tests.helpers import WINNING, by_pad, keys, notices, words
from tests.routes import first_level
from tools.harness.profiles import give_stars
from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW
from tripeaks.rules.paths import ASSETS
from tripeaks.ui.game.scenery import mountain_themes
from tripeaks.ui.kit import theme
from tripeaks.ui.modes.expedition.rewards import next_reward

pytestmark = pytest.mark.filmed


def playing(stage):
    """The folder of the piece that can be heard, once any fade is over."""
    stage.wait(2)
    music = pygame.mixer.music
    heard = pygame.mixer.get_init() and music.get_busy() and music.get_volume()
    return stage.game.music.piece.parent.name if heard else None


def test_stars_unlock_a_landscape_which_can_then_be_chosen_and_is_kept(launch, plug):
    stage = launch()
    stage.click("settings", "theme", "foothills")
    assert stage.game.theme.name == "dusk"
    stage.click("back", "back")
    give_stars(stage.profile, {2: 3, 3: 3, 4: 3})
    first_level(stage)
    stage.settle()
    assert "New landscape: Foothills!" in words(stage)
    keys(stage, "escape", "escape")
    by_pad(stage, plug(stage), "more", "theme", "foothills")
    assert launch(CHAIN_DEAL).game.backdrop.landscape.theme.name == "foothills"


def test_classic_wins_unlock_a_landscape_too_and_a_reset_does_not_lock_it(launch):
    stage = launch(CHAIN_DEAL, filmed=False, reduced_motion=True)
    for wins in (1, 2, 3):
        stage.play(WINNING, pace=0)
        assert ("New landscape: Foothills!" in notices(stage)) == (wins == 3)
        stage.click("retry")
    stage.click("menu", "home", "statistics", "reset", "yes")
    stage = launch(filmed=False)
    stage.click("settings", "theme", "foothills", "forest")
    assert stage.game.settings.theme == "foothills"
    assert "reach 10 wins in Classic, or 30 stars" in notices(stage)
    give_stars(stage.profile, {1: 3, 2: 3})
    assert "at 10 stars" not in next_reward(stage.profile)


@pytest.mark.parametrize(("name", "hue"), [("red-felt", 0), ("green-felt", 1), ("blue-felt", 2)])
def test_felt_is_there_from_the_start_with_music_and_no_scenery(launch, name, hue):
    stage = launch(CHAIN_DEAL)
    stage.click("menu", "settings", "theme", name, "back", "back", "resume")
    stage.settle()
    cloth = stage.picture().subsurface(
        stage.play_scene.view.layout.fan.move(0, 10).inflate(-30, -30)
    )
    colour = pygame.transform.average_color(cloth)[:3]
    assert colour[hue] == max(colour) > 60
    assert (playing(stage), stage.game.backdrop.has_scenery) == ("dusk", False)
    assert name not in mountain_themes()


def test_a_new_theme_is_one_folder(launch, monkeypatch, tmp_path):
    shutil.copytree(ASSETS, assets := tmp_path / "assets", ignore=shutil.ignore_patterns("*.ogg"))
    shutil.copytree(ASSETS / "themes" / "dusk", assets / "themes" / "midnight")
    monkeypatch.setattr(theme, "THEMES", assets / "themes")
    monkeypatch.setattr("tripeaks.ui.kit.art.ASSETS", assets)
    monkeypatch.setattr(theme, "theme_names", theme.theme_names.__wrapped__)
    stage = launch()
    stage.click("settings", "theme", "midnight")
    assert stage.game.backdrop.landscape.theme.name == playing(stage) == "midnight"


def test_a_move_counts_while_the_next_landscape_is_being_painted(launch):
    stage = launch(CHAIN_DEAL)
    stage.game.choose(theme="glacier")
    stage.loop.frame(0)
    assert stage.game.backdrop.chore
    stage.click(DRAW)
    assert stage.position.moves == 1


def test_each_place_has_its_music(launch):
    stage = launch()
    assert playing(stage) == "dusk"
    stage.click("expedition")
    assert playing(stage) == "foothills"
    stage.click("back", "more", "arcade", "start")
    assert playing(stage) == "sounds"


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED),
        (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED),
    ],
)
def test_the_music_waits_while_the_player_is_away(launch, monkeypatch, away, back):
    for can_freeze in ("pause", "unpause"):
        monkeypatch.delattr(pygame.mixer.music, can_freeze)
    starts, play = [], pygame.mixer.music.play
    monkeypatch.setattr(
        pygame.mixer.music, "play", lambda **k: starts.append(k["start"]) or play(**k)
    )
    stage = launch()
    stage.wait(20)
    assert playing(stage)
    stage.post(away)
    assert not playing(stage)
    stage.post(back)
    assert playing(stage)
    assert starts[0] == 0
    assert 20 < starts[1] < 30


def test_mute_stops_the_music_and_so_does_its_own_volume(launch):
    stage = launch(music=1)
    keys(stage, "m")
    assert not playing(stage)
    keys(stage, "m")
    assert playing(stage)
    stage.click("settings", "sound", "music-less")
    assert not playing(stage)
    assert stage.game.audio.volume


@pytest.mark.parametrize("lacking", ["device", "decoder"])
def test_the_game_plays_on_without_a_word_where_there_can_be_no_music(
    launch, monkeypatch, capfd, lacking
):
    if lacking == "device":
        monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    else:
        monkeypatch.setattr(theme.Theme, "music", property(lambda _: ASSETS / "icon.svg"))
    stage = launch(CHAIN_DEAL)
    stage.wait(2)
    stage.click(DRAW)
    assert stage.position.moves == 1
    assert not stage.game.music.playing
    assert capfd.readouterr() == ("", "")


def test_each_theme_arcade_the_ascent_and_its_storms_have_a_piece_and_all_are_under_8_mb():
    pieces = list(ASSETS.rglob("*.ogg"))
    assert len(pieces) == sum(not it.felt for it in theme.all_themes()) + 3
    assert sum(piece.stat().st_size for piece in pieces) < 8_000_000
