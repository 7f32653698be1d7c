"""Play by ear."""

import re
import subprocess
import sys
from collections import Counter

import pygame
import pytest

from tests.helpers import START
from tools import ROOT
from tools.harness.climbing import in_camp, open_climb, packed
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE
from tools.harness.tour import walk
from tripeaks import DRAW
from tripeaks.languages import codes
from tripeaks.modes.ascent.gear import storms
from tripeaks.modes.ascent.trading import resale
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.puzzles.puzzle import puzzle_deal
from tripeaks.player.badges import all_badges
from tripeaks.rules.cards import PACK
from tripeaks.rules.events import events
from tripeaks.rules.naming import card_name
from tripeaks.ui.engine.actions import DIRECTIONS, QUESTIONS, Action
from tripeaks.ui.engine.bindings import BINDINGS
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.input import Signal
from tripeaks.ui.kit import art, text
from tripeaks.ui.kit.widgets import Layer
from tripeaks.ui.scenes.round.graph import Graph
from tripeaks.ui.table.telling import of_a_move, of_the_table

HARMLESS = {
    *DIRECTIONS,
    *QUESTIONS,
    Action.NEXT,
    Action.JUMP_ON,
    Action.HINT,
    Action.UNDO,
    Action.WILD,
}


def answer(stage, heard, key):
    stage.frame(0)
    heard.clear()
    stage.key(key)
    return " ".join(heard)


def test_a_round_is_won_from_the_spoken_words_alone(launch, heard):
    stage = launch(speak=True, reduced_motion=True, difficulty="easy")
    stage.frame()
    assert "Classic" in heard[-1]
    words = answer(stage, heard, pygame.K_RETURN)
    assert "Waste: " in words
    for _ in range(200):
        fits = re.findall(r"\w+ of \w+, fits", answer(stage, heard, pygame.K_f))
        if fits:
            while fits[0] not in answer(stage, heard, pygame.K_RIGHT) and heard:
                pass
        if "You win" in (words := answer(stage, heard, pygame.K_RETURN if fits else pygame.K_d)):
            break
        if "No moves left" in words:
            stage.key(pygame.K_n)
    assert Classic(stage.profile).tally.won == 1


def test_a_move_is_told_with_what_matters_first(launch, heard):
    stage = launch(CHAIN_DEAL, speak=True)
    heard.clear()
    stage.click(next(card for card in stage.position.fitting if str(card) == "4D"))
    assert re.match(r"4 of diamonds, chain 1\. .*\d cards? fits?\.", heard[-1])
    said = heard[-1]
    assert answer(stage, heard, pygame.K_l) == said


@pytest.mark.parametrize("code", codes())
def test_no_question_tells_a_hidden_card_in_any_language(launch, heard, code):
    stage = launch(CHAIN_DEAL, speak=True, language=code)
    stage.click(DRAW)
    said = " ".join(answer(stage, heard, ord(key)) for key in "tfos" + "j" * 45)
    named = {card for card in PACK if re.search(rf"(?<!\d){card_name(card)}(?!\d)", said)}
    assert named == {*stage.position.open_cards, stage.position.top}


def cards_named(parts):
    said = " ".join(parts)
    return {card for card in PACK if card_name(card) in said}


def test_no_face_down_card_is_named_at_any_point_of_a_round():
    position = START
    for move in CHAIN_LINE:
        before, position = position, position.play(move)
        seen = {*position.open_cards, *position.trail}
        assert cards_named(of_the_table(position)) == seen
        assert cards_named(of_a_move(events(before, position), position)) <= seen


def test_a_covered_card_is_told_as_face_down_with_the_open_cards_that_lie_on_it():
    lines = of_the_table(START)
    left, right = map(card_name, START.open_cards[:2])
    assert f"Row 2, place 1: a face-down card, under {left}, {right}." in lines
    assert lines[-1] == "Row 4, place 3: a face-down card."


@pytest.fixture
def speeches(launch, heard):
    """A table that speaks, and each of its speeches from now on, with whether it cut in."""
    stage, said = launch(CHAIN_DEAL, speak=True), []
    stage.settle()
    stage.game.narrator.voice.say = lambda words, *, interrupt: said.append((words, interrupt))
    return stage, said


@pytest.mark.parametrize("key", [pygame.K_d, pygame.K_RIGHT, pygame.K_t, pygame.K_ESCAPE])
def test_a_move_an_arrow_a_question_and_a_new_screen_each_cut_the_speech_short(speeches, key):
    stage, said = speeches
    assert stage.game.narrator.speaking
    stage.key(key)
    words, cut_in = said[0]
    assert words and cut_in


def test_a_notice_waits_for_the_speech_to_end_and_cuts_nothing_short(speeches):
    stage, said = speeches
    stage.key(pygame.K_t)
    said.clear()
    stage.game.notices.tell("Some news.")
    stage.frame(0)
    assert said == []
    stage.wait(5, 0.5)
    assert said == [("Some news.", False)]


def test_speech_stops_when_the_window_is_left_and_when_it_is_switched_off(speeches):
    stage, said = speeches
    stage.game.narrator.follow(stage.app.scene, watched=False)
    stage.game.narrator.switch(None)
    assert said == [("", True), ("Speech off", True)]


def test_a_pad_asks_the_same_questions(launch, heard, plug):
    stage = launch(CHAIN_DEAL, speak=True)
    stage.frame()
    by_key, pad = answer(stage, heard, pygame.K_t), plug(stage)
    pad.set("Select", True)
    pad.press("Down")
    pad.set("Select", False)
    assert heard[-1] == by_key
    assert stage.position.moves == 0


def test_a_camp_tells_each_piece_with_its_sentence_and_price(launch, heard):
    stage = launch(speak=True, reduced_motion=True)
    open_climb(stage, in_camp(packed(3, 2, "", provisions=88)))
    stage.settle()
    said = answer(stage, heard, pygame.K_o)
    offers = [it for it in stage.app.scene.controls() if str(it.id).startswith("buy-")]
    assert offers
    assert all(offer.words in said and re.search(r"\d", offer.words) for offer in offers)


def test_with_speech_off_nothing_of_it_is_loaded():
    script = """
import sys, threading
from tools.harness.stage import fresh_stage
with fresh_stage((480, 320)) as stage:
    stage.click("classic", "hint")
    assert "prism" not in sys.modules and "voice" not in str(threading.enumerate())
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


def line_by_line(stage, heard):
    stage.app.dispatch(Signal(Action.SAY_STATUS, "S"))  # after which J starts at the top
    stage.frame(0)
    heard.clear()
    while "That is all." not in heard:
        assert len(heard) < 200 and stage.game.narrator.on
        stage.app.dispatch(Signal(Action.SAY_NEXT, "J"))  # on a keypad, J would type
        stage.frame(0)
    return heard[:-1]


def figures_in(words):
    return re.findall(r"\d+", words)


def figures_drawn(stage, monkeypatch):
    """The figures that each widget has in its lettering, with the table's as one widget's."""
    written, line, digits = set(), text.line, text.figures
    with monkeypatch.context() as patch:
        patch.setattr(text, "line", lambda *args: written.add(args[0]) or line(*args))
        patch.setattr(text, "digits", lambda *args: {n: line(n, *args) for n in "0123456789"})
        patch.setattr(text, "figures", lambda *args: written.add(args[0]) or digits(*args))
        for widget in stage.app.scene.arrange():
            written.clear()
            art.forget()
            widget.draw(Canvas(), stage.app.scene.look)
            yield widget, {figure for words in written for figure in figures_in(words)}


@pytest.mark.thorough
@pytest.mark.usefixtures("lettering_afresh")
def test_every_figure_on_every_screen_is_in_what_is_spoken(launch, heard, monkeypatch):
    stage, unheard, total = launch(reduced_motion=True, muted=True, speak=True), [], 0
    for name in walk(stage):
        stage.settle(paint=False)
        spoken = Counter(figures_in(" ".join(line_by_line(stage, heard))))
        left = spoken.copy()
        for widget, figures in figures_drawn(stage, monkeypatch):
            if isinstance(widget, Layer | Graph):  # these repeat what others show
                missing = figures - spoken.keys() if stage.scene != "Menu" else ()  # a mere picture
            elif stage.scene == "Review" and not widget.words:  # the graph's scale
                missing = figures - {"0", "50", "100"}
            else:
                missing = [figure for figure in figures if left[figure] < 1]
                left.subtract(figures)
            total += len(figures)
            unheard += [(name, type(widget).__name__, widget.words, it) for it in missing]
    assert not unheard, "\n".join(map(str, unheard))
    assert total > 600


@pytest.mark.thorough
def test_every_key_is_answered_on_every_screen(launch, heard):
    stage, silent = launch(reduced_motion=True, muted=True, speak=True), []
    for name in walk(stage):
        stage.settle(paint=False)
        scene, before = stage.app.scene, dict(vars(stage.app.scene))
        asked = [it for it in BINDINGS if not scene.target(it) and it in HARMLESS]
        for action in () if scene.listening else asked:
            heard.clear()
            stage.app.dispatch(Signal(action, action.name))
            stage.frame(0)
            silent += [] if heard else [(name, action)]
        scene.__dict__ = before
        stage.game.clock.change()
    assert not silent


def test_equal_figures_are_each_spoken(launch, heard):
    stage = launch(CHAIN_DEAL, speak=True)
    stage.play(CHAIN_LINE)
    stage.click("menu", "statistics")
    assert "Played: 1. Won: 1. Lost: 0." in heard[-1]


@pytest.mark.parametrize("number", [1, 120])
def test_a_puzzle_is_heard_card_by_card_with_suits_and_places(launch, heard, number):
    stage = launch(puzzle_deal(number), speak=True)
    position = stage.position
    covered = position.cards_left - len(position.open_cards)
    assert answer(stage, heard, pygame.K_o).endswith(
        f"{covered} cards are covered. To hear the table card by card, press J."
    )
    assert answer(stage, heard, pygame.K_j).startswith("Waste: ")
    if position.wilds:
        assert answer(stage, heard, pygame.K_j) == "Wilds: 1."
    lines = [answer(stage, heard, pygame.K_j) for _ in range(position.cards_left)]
    found = [re.match(r"Row (\d+), place (\d+): (\w+ of \w+)", line).groups() for line in lines]
    assert len({(row, place) for row, place, _ in found}) == position.cards_left
    on_the_table = [position.deck[slot] for slot in position.shape.depths(position.tableau)]
    assert sorted(card for *_, card in found) == sorted(map(card_name, on_the_table))
    assert sum(", under " in line for line in lines) == covered
    assert max(len(line.split()) for line in lines) < 25
    assert answer(stage, heard, pygame.K_k) == lines[-2]


def test_the_chain_a_refusal_and_a_disabled_button_are_spoken(launch, heard):
    stage = launch(CHAIN_DEAL, speak=True)
    assert answer(stage, heard, pygame.K_u) == "Undo, not available."
    stage.click(*CHAIN_LINE[:3])
    assert "Chain: 3." in answer(stage, heard, pygame.K_s)
    stage.click(*[DRAW] * 23)
    assert answer(stage, heard, pygame.K_d) == "The stock is empty."
    stage.click("menu", "home", "expedition", 9, 9)
    assert heard[-1].startswith("This level is locked.")


def test_a_badge_says_whether_it_is_held(launch, heard):
    stage = launch(speak=True)
    stage.profile.badges.add("whole-peak")
    stage.click("more", "badges")
    said = answer(stage, heard, pygame.K_o)
    assert (said.count("You have it."), said.count("Not yet earned.")) == (1, len(all_badges()) - 1)


def in_a_camp(launch, gear):
    stage = launch(speak=True, reduced_motion=True)
    return stage, open_climb(stage, in_camp(packed(3, 2, gear, provisions=88)))


def test_a_purchase_and_new_offers_are_spoken(launch, heard):
    stage, outing = in_a_camp(launch, "")
    stage.click("buy-0")
    assert heard[-1].startswith(f"Into your pack: {outing.climb.gear[0].title}.")
    assert f"Provisions: {outing.climb.provisions}." in heard[-1]
    stage.click("renew")
    assert all(piece.title in heard[-1] for piece in outing.climb.offers.gear if piece)


def test_a_sale_is_spoken_with_its_price_and_the_provisions(launch, heard):
    stage, outing = in_a_camp(launch, "hourglass ice-axe stove odd-socks binoculars")
    stage.click("buy-0")
    assert f"You have {outing.climb.provisions}." in heard[-1]
    said = answer(stage, heard, pygame.K_o)
    assert re.findall(r"Sells for (\d+)", said) == [str(resale(it)) for it in outing.climb.gear]


def test_frozen_gear_is_spoken(launch, heard):
    stage = launch(speak=True, reduced_motion=True)
    freeze = next(storm for storm in storms() if storm.name == "deep-freeze")
    open_climb(stage, packed(3, 3, "stove mule", storms=(freeze,) * 3))
    stage.click("route-0")
    title = stage.play_scene.mode.table.frozen.title
    assert f"The storm has frozen this gear: {title}" in heard[-1]
    assert f"not working. {title}" in " ".join(line_by_line(stage, heard))


def test_a_puzzles_hint_is_spoken_at_once_with_what_it_cost(launch, heard):
    stage = launch(puzzle_deal(1), speak=True)
    stage.click("hint", "yes")
    while stage.app.do_chore():
        pass
    stage.frame(0)
    assert heard[-1] == "It can still be solved. Press Hint again to see how. Playing for: Bronze."


def test_coming_back_to_a_screen_does_not_read_it_all_again(launch, heard):
    stage = launch(speak=True)
    stage.frame()
    assert "J: Say the next card" in heard[-1]
    stage.click("settings", "back")
    assert heard[-1] == "TriPeaks. Settings."


def test_a_lesson_that_comes_back_after_a_refusal_is_not_said_again(launch, heard):
    stage = launch(CHAIN_DEAL, speak=True)
    assert answer(stage, heard, pygame.K_RETURN) == "You need a 2 or a 4."
    stage.wait(10)
    assert heard == ["You need a 2 or a 4."]
    assert answer(stage, heard, pygame.K_w) == "That does nothing here."


def test_a_win_says_its_title_once_and_what_each_note_is_about(launch, heard):
    stage = launch(CHAIN_DEAL, speak=True)
    stage.click(*CHAIN_LINE[:-1])
    heard.clear()
    stage.click(CHAIN_LINE[-1])
    stage.settle()
    stage.wait(40)
    said = " ".join(heard)
    assert (said.count("cleared"), said.count("…")) == (1, 0)
    assert "Score, Perfect: 156." in said and "Medal: Silver." in said
