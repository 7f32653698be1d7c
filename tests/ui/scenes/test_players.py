"""Adding, choosing, renaming and removing players, by every device."""

import re
from functools import partial

import pygame
import pytest

from tests.helpers import START, WINNING, buttons, by_keys, by_pad, keys, notices, words
from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.arcade.run import ArcadeRun
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.mode import Daily
from tripeaks.modes.dealer import Dealer
from tripeaks.ui.scenes.players.naming import KEYS, alphabets


def names(stage):
    return [profile.player.name for profile in stage.game.household.players]


def with_players(stage, *others):
    for name in others:
        stage.game.household.add(name)
    stage.game.clock.change()
    stage.frame()
    return stage


def spelt(word):
    """The ids of the keys for a word in the first alphabet."""
    return [alphabets()[0].keys.index(letter) for letter in word.lower()]


@pytest.mark.parametrize("hand", ["mouse", "keys", "pad"])
def test_a_player_is_added_chosen_renamed_removed_and_brought_back(launch, plug, hand):
    stage = launch(CHAIN_DEAL)
    stage.click(DRAW, "menu", "home")
    press = {
        "mouse": stage.click,
        "keys": partial(by_keys, stage),
        "pad": lambda *ids, pad=plug(stage): by_pad(stage, pad, *ids),  # noqa: B008
    }[hand]
    press(
        "settings", "players", "add", *spelt("Ann"), "space", *spelt("Li"), "done", "panda", "done"
    )
    assert (names(stage), stage.profile.player.name) == (["Player 1", "Ann Li"], "Player 1")
    press(1)
    assert (stage.scene, stage.profile.player.picture, Classic(stage.profile).last_round) == (
        "Menu",
        "panda",
        None,
    )
    press("players", "edit-0", "rename", "alphabet", "alphabet", 32, "shift", 0, "done", "done")
    assert names(stage) == ["ЯА", "Ann Li"]
    press("edit-0", "remove", "no", "remove", "yes")
    assert names(stage) == ["Ann Li"]
    press("removed", 0, "back", "player-0")
    assert Classic(stage.profile).last_round.position.line == (DRAW,)
    assert (launch().profile.player.name, names(launch())) == ("ЯА", ["ЯА", "Ann Li"])


def test_with_one_player_the_menu_is_as_it_was_and_the_only_one_cannot_be_removed(launch):
    stage = launch()
    assert not [id for id in buttons(stage) if id.startswith("player")]
    assert not stage.game.layout.shared
    stage.click("settings", "players", "edit-0")
    assert "remove" not in buttons(stage)


def test_one_press_on_the_menu_changes_the_progress_the_language_and_the_look(launch):
    stage = with_players(launch(CHAIN_DEAL, language="de", theme="foothills", volume=2), "Ann")
    stage.play(WINNING, pace=0)
    stage.click("menu", "player-1")
    stage.settle()
    game = stage.game
    assert (Classic(game.profile).played, game.language, game.theme.name) == (0, "en", "dusk")
    assert (game.device.volume, stage.control("player-1").words) == (2, "Ann is playing")
    stage.click("player-0")
    assert (Classic(game.profile).played, game.language) == (1, "de")


def test_a_player_chosen_on_the_players_page_is_one_press_from_the_table(launch):
    stage = with_players(launch(), "Ann")
    by_keys(stage, "settings", "players", 1)
    keys(stage, "return")
    assert (stage.scene, stage.profile.player.name) == ("ClassicTable", "Ann")


def test_adding_a_removed_players_name_brings_them_back_and_says_so(launch):
    stage = with_players(launch(), "Ann")
    ann = stage.game.household.named("Ann")
    stage.click("players", "edit-1", "remove", "yes", "add", *spelt("Ann"), "done")
    assert stage.game.household.players[1] is ann
    assert notices(stage) == "Ann had been removed, and is back with all their progress."


def test_removing_whoever_is_playing_hands_the_game_on_even_from_a_paused_round(launch):
    stage = with_players(launch(CHAIN_DEAL), "Ann")
    stage.click(DRAW, "menu", "settings", "players", "edit-0", "remove", "yes")
    assert (stage.scene, names(stage), Classic(stage.profile).last_round) == ("Menu", ["Ann"], None)
    assert names(launch()) == ["Ann"]


@pytest.mark.parametrize("name", ["Zoë %s", "../x", "{name}", "Жанна Д", "مريم", "mute Quit"])
def test_a_name_can_be_typed_in_any_alphabet_and_no_letter_is_a_shortcut(launch, name):
    stage = launch()
    stage.click("settings", "players", "add")
    stage.type(f" {name}x")
    keys(stage, "backspace", "return")
    assert (stage.scene, stage.game.device.muted) == ("PlayerPage", False)
    assert names(launch()) == ["Player 1", name]


def test_an_input_method_shows_what_it_has_so_far_and_a_name_can_be_pasted(launch, monkeypatch):
    stage = launch()
    stage.click("settings", "players", "add")
    stage.post(pygame.TEXTEDITING, text="さく", start=0, length=0)
    assert "さく" in words(stage)
    stage.post(pygame.TEXTINPUT, text="桜")
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "\tIto\r\n")
    stage.key(pygame.K_v, pygame.KMOD_LCTRL)
    keys(stage, "return")
    assert names(stage) == ["Player 1", "桜 Ito"]


@pytest.mark.parametrize(("typed", "told"), [("  ", ""), ("aNN", "Another player has that name")])
def test_a_blank_or_taken_name_is_refused(launch, typed, told):
    stage = with_players(launch(), "Ann")
    stage.click("players", "add")
    stage.type(typed)
    stage.click("done")
    assert (stage.scene, len(names(stage))) == ("NameEntry", 2)
    assert told in words(stage)


def test_a_new_player_starts_in_the_language_of_whoever_added_them(launch):
    stage = launch(language="ru")
    stage.click("settings", "players", "add", 0, "done", "done", 1)
    assert (stage.profile.player.name, stage.game.language) == ("А", "ru")


def test_a_change_of_player_leaves_nobody_without_their_switch_or_speech(launch, heard):
    stage = with_players(launch(scan=600, speak=True), "Ann")

    def press_when_it_comes(id):
        for _ in range(900):
            if stage.app.scene.focus == id:
                return stage.key(pygame.K_RETURN)
            stage.frame(0.2)
        raise AssertionError(f"scanning never came to {id}")

    press_when_it_comes("player-1")
    assert "Ann is playing" in heard[-1]
    press_when_it_comes("player-0")
    assert stage.profile.player.name == "Player 1"
    press_when_it_comes("player-1")
    press_when_it_comes("classic")
    stage.frame()
    assert (stage.game.input.scanning, stage.game.narrator.on) == (True, True)
    stage.click(DRAW)
    stage.frame()
    assert (stage.game.input.scanning, stage.game.narrator.on) == (False, False)


def test_every_alphabet_fits_its_page():
    assert max(len(layer) for it in alphabets() for layer in (it.keys, it.shifted)) <= KEYS


def test_today_shows_how_each_player_has_done(launch):
    stage = with_players(launch(), "Ann", "Kid")
    ann, kid = Daily(stage.game.household.named("Ann")).calendar, stage.game.household.named("Kid")
    Dealer(kid).play(Dealer(kid).begin(Daily(kid).todays_deal()), DRAW)
    ann.mark(kid.today(), on_time=True)
    ann.keep(kid.today(), START.follow(WINNING))
    ann.climbs.raise_to(kid.today(), 7)
    stage.click("daily")
    said = [widget.words for widget in stage.app.scene.arrange()]
    assert {"Player 1: Not played", "Kid: 28 cards left"} <= set(said)
    assert "Ann: Deal Bronze, Score 137 points, Climb 7 of 12" in said


def test_arcades_table_has_everyones_scores_and_each_players_best(launch):
    stage = with_players(launch(), "Ann")
    for profile, scores in zip(stage.game.household.players, (range(20, 30), [5, 25]), strict=True):
        for score in scores:
            Arcade(profile).end(ArcadeRun(START, score=score * 10, id=profile.ledger.new_game()))
    kid = stage.game.household.add("Kid")
    Arcade(kid).end(ArcadeRun(START, score=7, id=kid.ledger.new_game()))
    stage.click("more", "arcade")
    lines = re.findall(r"(\d+) \| ([\w ]+) \| (\d+) \|", words(stage))
    assert [lines[n] for n in (0, 5, 9)] == [
        ("1", "Player 1", "290"),
        ("6", "Ann", "250"),
        ("13", "Kid", "7"),
    ]


def test_a_run_is_set_against_the_whole_households_scores(launch):
    stage = with_players(launch(), "Ann")
    ann = stage.game.household.named("Ann")
    Arcade(ann).end(ArcadeRun(START, score=530, id=ann.ledger.new_game()))
    Arcade(stage.profile).open().score = 7
    stage.click("more", "arcade", "start")
    assert re.search(r"to beat\W+530", words(stage))
    stage.click("menu", "end", "yes")
    stage.settle()
    assert "Your best run!" in words(stage)
    assert "High score no. 2" in words(stage)
