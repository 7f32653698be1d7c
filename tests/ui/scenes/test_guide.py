"""The solver's help at the table: the review, "Can I still win?" and "Show me"."""

import random

import pygame
import pytest

from tests.helpers import (
    HOPELESS,
    LOSING,
    START,
    WINNING,
    buttons,
    cards,
    keys,
    wander,
    words,
)
from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW, Position, solve
from tripeaks.modes.classic.mode import Classic
from tripeaks.rules.deals import Deal


@pytest.fixture
def stage(launch):
    return launch(CHAIN_DEAL)


def open_review(stage, line):
    stage.play(line, pace=0)
    stage.wait(0.5)
    stage.click("review")
    stage.settle()
    stage.click("hindsight", "yes")
    stage.settle()


@pytest.mark.thorough
def test_the_review_shows_the_turning_point_and_rewinds_to_it(stage):
    open_review(stage, LOSING)
    assert "at move 19 (a draw). You could still have won with the 6 of hearts." in words(stage)
    assert stage.play_scene.view.position.line == LOSING[:18]
    stage.click("rewind")
    assert stage.scene == "ClassicTable"
    assert stage.position.line == LOSING[:18]
    assert solve(stage.position)
    assert Classic(stage.profile).last_round.helped
    assert Classic(stage.profile).tally.lost == 0


@pytest.mark.thorough
def test_leaving_the_review_shows_the_lost_table_again(stage):
    open_review(stage, LOSING)
    keys(stage, "escape", "escape")
    assert stage.scene == "Lose"
    assert stage.play_scene.view.position.line == LOSING


def test_the_review_of_a_hopeless_deal_says_so(launch):
    *_, end = wander(Position.deal(cards(HOPELESS)), random.Random(1))
    open_review(stage := launch(Deal(end.deck)), end.line)
    assert "could not be won" in words(stage)
    assert "rewind" not in buttons(stage)


def test_help_states_its_price_first_and_can_be_declined(stage):
    stage.click("menu", "ask")
    assert "no record" in words(stage)
    stage.click("no")
    stage.settle()
    assert not Classic(stage.profile).last_round.helped


@pytest.mark.parametrize(
    ("line", "answer"), [([], "Yes, you can"), ([DRAW] * 22, "no win from here")]
)
def test_can_i_still_win(stage, line, answer):
    stage.click(*line, "menu", "ask", "yes")
    stage.settle()
    assert answer in words(stage)


def test_show_me_plays_out_a_win_that_sets_no_record(stage):
    stage.click("menu", "show", "yes")
    stage.settle()
    stage.wait(30, 0.5)
    assert stage.scene == "Win"
    assert Classic(stage.profile).records == {}
    assert "counts as lost" in words(stage)


def test_any_input_stops_show_me_and_does_nothing_else(stage):
    stage.click("menu", "show", "yes")
    stage.settle()
    stage.look()
    position = stage.position
    stage.key(pygame.K_n)
    stage.wait(3)
    assert stage.position == position != START


def test_a_search_stops_with_its_scene_and_its_answer_is_never_shown(stage):
    stage.click("menu", "show", "yes")
    assert stage.app.scene.chore
    stage.click("resume", WINNING[0])
    stage.settle()
    assert stage.position.line == WINNING[:1]
    assert not Classic(stage.profile).last_round.helped


def test_the_game_can_be_quit_while_it_searches(stage):
    stage.play(WINNING, pace=0)
    stage.post(pygame.QUIT)
    stage.loop.run()
    assert stage.app.chore
