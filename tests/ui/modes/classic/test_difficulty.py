"""Choosing a new deal's difficulty at the table."""

import random
from functools import partial

import pytest

from tests.helpers import WINNING, buttons, by_keys, by_pad, words
from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.dealer import Dealer
from tripeaks.player.profile import Profile
from tripeaks.rules.deals import Difficulty, graded


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_new_deal_offers_another_difficulty_which_shows_and_is_kept(launch, plug, device):
    stage = launch(reduced_motion=True)
    hands = {"mouse": stage.click, "keys": partial(by_keys, stage)}
    press = hands.get(device) or partial(by_pad, stage, plug(stage))
    press("classic")
    assert "Winnable deal" in words(stage)
    press("difficulty", Difficulty.HARD)
    number = stage.play_scene.mode.round.deal.number
    assert number in graded(Difficulty.HARD)
    press(DRAW)
    assert "difficulty" not in buttons(stage)
    stage = launch(difficulty=Difficulty.EASY)
    stage.click("classic")
    assert f"Hard deal {number}" in words(stage)
    stage.click("new")
    assert "Easy deal" in words(stage)


def test_undo_still_leads_back_to_the_last_round_and_no_other_is_counted(launch):
    stage = launch(CHAIN_DEAL, reduced_motion=True)
    assert "difficulty" not in buttons(stage)  # this deal was asked for by its number
    stage.click(*WINNING[:5], "new", "difficulty", Difficulty.ANY, "difficulty", Difficulty.EASY)
    stage.click("undo")
    assert stage.position.line == WINNING[:5]
    assert Classic(stage.profile).played == 1


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_card_fits_in_a_first_deal_and_later_ones_are_left_to_chance(difficulty):
    random.seed(3)
    (profile := Profile()).choose(difficulty=difficulty)
    assert all(Dealer(profile).random_deal().start.fitting for _ in range(100))
    profile.learn("play")
    assert not all(Dealer(profile).random_deal().start.fitting for _ in range(100))
