"""Looking through the waste."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from tests.helpers import LOSING, START, WINNING, by_pad, keys, wander
from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW
from tripeaks.rules.naming import card_name
from tripeaks.rules.rules import Rules
from tripeaks.ui.kit.widgets import Picture
from tripeaks.ui.scenes.waste import RankCount, unseen
from tripeaks.ui.table.view import WASTE

WAYS = {
    "the waste": lambda stage, pad: stage.click(WASTE),
    "the fan": lambda stage, pad: stage.click("fan"),
    "the button": lambda stage, pad: stage.click("see-waste"),
    "the pause menu": lambda stage, pad: stage.click("menu", "see-waste"),
    "a key": lambda stage, pad: keys(stage, "v"),
    "the pad": lambda stage, pad: by_pad(stage, pad, WASTE),
}


@pytest.mark.thorough(beyond=4)
@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("way", WAYS)
def test_each_way_shows_every_card_of_the_waste_and_what_is_unseen(launch, plug, way, left_handed):
    stage = launch(CHAIN_DEAL, (1280, 800), reduced_motion=True, left_handed=left_handed)
    stage.play(WINNING[:19], pace=0)
    position = stage.position
    WAYS[way](stage, plug(stage))
    widgets = list(stage.app.scene.arrange())
    hidden = {*START.deck} - {*position.waste, *position.open_cards}
    counts = {it.rank: it.count for it in widgets if isinstance(it, RankCount) and it.count}
    assert counts == Counter(card.rank for card in hidden)
    assert sum(isinstance(it, Picture) for it in widgets) == 20 + len(position.open_cards)
    keys(stage, "v")
    assert (stage.scene, stage.position) == (
        "Pause" if "pause" in way else "ClassicTable",
        position,
    )


def test_the_counts_are_those_of_the_cards_that_lie_face_down():
    rng = random.Random(5)
    for rules in (Rules(), Rules(face_up=True), Rules(peek=True)):
        for position in wander(replace(START, rules=rules), rng):
            depths = position.shape.depths(position.tableau)
            down = [position.deck[n] for n, depth in depths.items() if depth and not rules.face_up]
            down += position.stock[rules.peek :]
            assert unseen(position) == Counter(card.rank for card in down)


def test_it_is_spoken_newest_first(launch, heard):
    stage = launch(CHAIN_DEAL, speak=True)
    stage.play(WINNING[:2])
    keys(stage, "v")
    stage.frame()
    names = ", ".join(card_name(card) for card in reversed(stage.position.waste))
    assert f"3 cards in the waste, the newest first: {names}" in " ".join(heard)
    assert "ace: 4" in " ".join(heard)


def test_it_opens_after_a_loss_and_the_clock_waits_for_it(launch):
    stage = launch(CHAIN_DEAL, (1280, 800), reduced_motion=True)
    stage.play(LOSING[:3])
    keys(stage, "v")
    seconds = stage.play_scene.mode.round.seconds
    stage.wait(3)
    assert stage.play_scene.mode.round.seconds == seconds
    stage.click("back", *LOSING[3:], "see-waste")
    assert stage.scene == "WastePage"


def test_a_press_on_the_waste_opens_nothing_in_a_race_or_for_a_player_who_places_cards(launch):
    stage = launch(CHAIN_DEAL, select_then_place=True)
    stage.click(WINNING[0], WASTE, WASTE)
    assert (stage.scene, stage.position.moves) == ("ClassicTable", 1)
    stage = launch(select_then_place=False)
    stage.click("more", "arcade", "start", DRAW, WASTE)
    keys(stage, "v")
    assert stage.scene == "ArcadeTable"


def test_a_click_anywhere_closes_it_and_makes_no_move(launch):
    stage = launch(CHAIN_DEAL, reduced_motion=True)
    stock = stage.rect(DRAW).center
    stage.click(WASTE)
    stage.stroke(stock, stock)
    assert (stage.scene, stage.position) == ("ClassicTable", START)
