"""The hand and the next row on screen, by every device, and how a first climb teaches them."""

from dataclasses import replace

import pygame
import pytest
from pygame import Surface

from tests.helpers import card, cards, focus, keys, words
from tests.ui.scenes.test_access import SCAN, switch
from tools.harness.climbing import open_climb, packed, play_moves, presses
from tripeaks.modes.ascent.actions import TakeRoute
from tripeaks.modes.ascent.dealing import Pitch
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.players import Climber
from tripeaks.rules.dice import Dice
from tripeaks.rules.naming import card_name
from tripeaks.ui.kit import text
from tripeaks.ui.menus.entering import resume
from tripeaks.ui.modes.ascent.gauges import StockList
from tripeaks.ui.table.sprites import Side

# On the 5 of clubs. The 2 of spades lies under the first two cards.
TABLE = {"row": "4C 3H JH 8S", "stock": "3D 9D KS 9H", "third_row": "2S"}


@pytest.fixture
def stage_at(table):
    return lambda **settings: table("", laid=TABLE, **settings)[0]


def lit(stage):
    return {str(mark.on) for mark in stage.play_scene.marks() if mark.lit}


@pytest.mark.parametrize("way", ["click", "drag", "number", "keys", "pad", "switch", "select"])
def test_a_hand_card_is_played_by_every_device(stage_at, plug, way):
    stage = stage_at(scan=SCAN if way == "switch" else 0, select_then_place=way == "select")
    ways = {
        "click": lambda: stage.click(card("9D")),
        "drag": lambda: stage.drag(card("9D")),
        "number": lambda: keys(stage, "2"),
        "keys": lambda: keys(stage, "d", "right", "return"),
        "pad": lambda: plug(stage).press("X", "X", "A"),
        "switch": lambda: switch(stage, card("9D")),
        "select": lambda: stage.click(card("9D"), "waste"),
    }
    ways[way]()
    assert (stage.position.line, stage.position.hand) == (cards("9D"), cards("3D 9H KS"))


def test_the_draw_key_only_goes_round_the_hand_and_a_click_on_the_stock_says_what_to_do(stage_at):
    stage, stops = stage_at(), []
    for _ in range(4):
        stage.key(pygame.K_d, hold=1)
        stops.append(str(focus(stage)))
    stage.click("stock")
    assert (stops, stage.position.moves) == (["3D", "9D", "KS", "3D"], 0)
    assert stage.play_scene.refusal == "Play a card from your hand"


def test_a_double_click_does_not_play_the_card_that_comes_into_its_place(stage_at):
    stage = stage_at()
    at = stage.rect(card("9D")).center
    for _ in range(2):
        stage.stroke(at, at)
        stage.frame(0.1)
    assert stage.position.line == cards("9D")


def test_a_bridge_is_marked_and_the_key_for_what_fits_goes_to_it(stage_at):
    stage = stage_at()

    def bridges():
        return [str(mark.on) for mark in stage.play_scene.marks() if mark.sign == "bridge"]

    assert bridges() == []
    stage.click(card("4C"))
    stops = set()
    for _ in range(6):
        keys(stage, "e")
        stops.add(focus(stage))
    assert (bridges(), stops) == (["3D"], {*stage.position.fitting, card("3D")})


def test_pointing_at_any_card_lights_up_what_could_follow_it(stage_at):
    view = (stage := stage_at()).play_scene.view
    for name, followers in {"4C": {"3H", "3D"}, "9D": {"8S"}, "2S": {"3D"}}.items():
        rect = view.rect_for(card(name))
        stage.post(pygame.MOUSEMOTION, pos=(rect.centerx, rect.top + 5), touch=False)
        assert lit(stage) & {"4C", "3H", "JH", "8S", "3D", "9D", "KS", "2S"} == followers
    keys(stage, "d", "d")
    assert "8S" in lit(stage)


def test_the_hand_its_bridges_and_the_next_row_are_spoken(stage_at, heard):
    stage = stage_at(speak=True)
    assert "Your hand: 3 of diamonds, 9 of diamonds, king of spades." in " ".join(heard)
    keys(stage, "o")
    assert "Covered, but in sight: 2 of spades" in heard[-1]
    stage.click(card("4C"))
    assert "1 hand card is a bridge." in heard[-1]
    keys(stage, "d", "d")
    assert heard[-2:] == [
        "3 of diamonds, a bridge.",
        "9 of diamonds, a new chain, leads to 8 of spades.",
    ]
    keys(stage, "1")
    assert "The chain goes on. New in your hand: 9 of hearts." in heard[-1]


@pytest.mark.parametrize("seed", [3, 4])
def test_nothing_hidden_is_shown_or_spoken_in_play_or_after_a_restart(launch, heard, seed):
    def check(stage):
        position, scene = stage.position, stage.play_scene
        hidden = set(position.deck) - position.in_sight
        shown = {it for it, sprite in scene.view.sprites.items() if sprite.pose.side != Side.BACK}
        assert shown == position.in_sight
        said = " ".join([*heard, *scene.lines(), *(it.words for it in scene.controls())])
        assert [it for it in hidden if f" {card_name(it)}" in f" {said}"] == []

    stage = launch(speak=True, reduced_motion=True)
    outing = open_climb(stage, packed(seed, 6, "binoculars"))
    stage.click("route-1")
    for _ in range(12):
        play_moves(stage, outing, 1)
        check(stage)
    (stage := launch()).click("ascent", "start")
    assert stage.position == outing.climb.table.position
    check(stage)


def test_a_first_climb_teaches_one_thing_at_a_time_and_a_second_does_not(launch):
    def notes_of_a_table(stage, seed):
        outing, notes = Ascent(stage.profile).outing_on(seed), []
        resume(stage.game, outing)
        for press in list(presses(outing, Climber(False, True, Dice(1))))[:-1]:
            stage.wait(1.5, 0.5)  # for a chain's total to go
            notes.append(stage.play_scene.mode.advice().words)
            assert notes[-1] in words(stage)
            stage.frame(0.4)
            stage.click(press)
        return list(dict.fromkeys(" ".join(note.split()[:3]) for note in notes if note))

    stage = launch(reduced_motion=True)
    assert sorted(notes_of_a_table(stage, 3)) == [
        "Dim cards are",
        "Make camp, and",
        "Nothing fits. Start",
        "Play a card",
        "Reach 50 points.",
        "This hand card",
    ]
    stage.profile.learn("ropes")
    assert notes_of_a_table(stage, 5) == ["Make camp, or"]


def test_ropes_special_cards_and_the_order_of_gear_each_get_a_word(launch):
    stage = launch(reduced_motion=True)
    stage.profile.lessons |= {"play", "hand"}

    def note(gear="", passed=4, **special):
        climb = packed(3, passed, gear).act(TakeRoute(0))
        open_climb(stage, replace(climb, pitch=Pitch(climb.pitch.route, 1, **special)))
        return words(stage)

    assert "lose one of your ropes" in note(passed=1)
    assert "iced card" in note(ice=(0,))
    assert "open the lock" in note(locks=((0, 20),))
    assert "A supply" in note(supplies=(0,))
    assert ["Put + before" in note(it) for it in ("boots stove", "stove boots mule")] == [
        True,
        False,
    ]


def test_how_to_play_opens_on_the_ascent_from_a_climb(launch):
    (stage := launch()).click("ascent", "menu", "help")
    assert "is a bridge" in words(stage)
    keys(stage, "q", "q", "q")
    assert ("C | Make camp" in words(stage), "Hint" in words(stage)) == (True, False)


def test_a_bridge_is_taught_even_while_a_card_on_the_table_fits(stage_at):
    (stage := stage_at()).profile.lessons.discard("bridge")
    stage.click(card("4C"))
    assert stage.position.fitting
    assert "It is a bridge" in words(stage)


def test_a_spyglass_shows_the_stock_whatever_else_there_is_to_say(launch):
    open_climb(stage := launch(), packed(3, 1, "lucky-charm", "spyglass"))
    stage.click("route-0", "tool-0", "tool-0")
    (shown,) = (it for it in stage.app.scene.arrange() if isinstance(it, StockList))
    assert shown.cards == stage.position.face_down


def test_pointing_explains_the_ropes_and_a_prize_and_undo_says_why_it_stops(launch, monkeypatch):
    (stage := launch()).click("ascent")
    mode, said = stage.play_scene.mode, []
    monkeypatch.setattr(text, "block", lambda words, *_: said.append(words) or Surface((9, 9)))
    for at in (mode.frame.ropes.center, mode.prizes().tag(mode.table.pitch.prizes[0])[1]):
        stage.post(pygame.MOUSEMOTION, pos=at, touch=False)
        list(mode.verdict())
    assert {"Missing the", "Play this c"} <= {words[:11] for words in said}
    keys(stage, "1", "u")
    assert "cannot be undone" in stage.play_scene.refusal
