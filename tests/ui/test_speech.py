"""Play by ear."""

import re
import subprocess
import sys

import pygame
import pytest

from tools import ROOT
from tools.harness.climbing import open_climb, packed, play_place
from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW
from tripeaks.languages import codes
from tripeaks.rules.cards import PACK
from tripeaks.rules.naming import card_name


def answer(stage, heard, key):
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
    assert stage.profile.tally.won == 1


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
    said = " ".join(answer(stage, heard, ord(key)) for key in "tfos")
    named = {card for card in PACK if re.search(rf"(?<!\d){card_name(card)}(?!\d)", said)}
    assert named == {*stage.position.open_cards, stage.position.top}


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
    outing = open_climb(stage, packed(3, 1, "", provisions=88))
    stage.click("route-0")
    play_place(stage, outing)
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
