"""The pack in the dock: its order, and what it shows."""

from functools import partial

import pygame
import pytest

from tests.helpers import buttons, by_keys, by_pad, notices, words
from tools.harness.climbing import open_climb, packed
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.offers import offers
from tripeaks.rules.naming import suit_name

GEAR = "boots raven canteen"


def order(outing):
    return " ".join(piece.name for piece in outing.climb.pack.gear)


def open_at(stage, place, gear=GEAR, tools=""):
    camp = {"phase": "camp", "offers": offers(3, 5, 0, 0, ())} if place == "camp" else {}
    outing = open_climb(stage, packed(3, 5, gear, tools, **camp))
    if place == "table":
        stage.click("route-0")
    return outing


def start_a_chain(stage):
    """Play on until a chain has a card, and could go on."""
    while not (stage.position.trail[1:] and stage.position.fitting):
        stage.frame(0.4)
        stage.click(stage.position.legal_moves[0])


@pytest.mark.parametrize("place", ["camp", "fork", "table"])
@pytest.mark.parametrize("touch", [False, True])
def test_a_piece_is_dragged_into_its_place_and_the_order_is_saved(launch, place, touch):
    outing = open_at(stage := launch(), place)
    scene = stage.scene
    stage.stroke(stage.rect("gear-2").center, stage.rect("gear-0").center, touch=touch)
    assert (order(outing), stage.scene) == ("canteen boots raven", scene)
    stage.stroke(stage.rect("gear-1").center, stage.rect("gear-1").move(3, -90).center)
    assert (order(outing), stage.scene) == ("canteen boots raven", scene)
    assert order(Ascent(launch().profile).outing()) == "canteen boots raven"


@pytest.mark.parametrize("place", ["camp", "fork", "table"])
@pytest.mark.parametrize("hand", ["mouse", "keys", "pad"])
def test_a_piece_is_moved_from_its_page_and_its_new_place_is_spoken(
    launch, plug, heard, place, hand
):
    stage = launch(speak=True)
    outing, pad = open_at(stage, place), plug(stage)
    hands = {"mouse": stage.click, "keys": partial(by_keys, stage)}
    use = hands.get(hand, partial(by_pad, stage, pad))
    use("gear-2", "left", "left")
    assert "Your gear, in order: Canteen, Boots, Raven." in heard[-1]
    assert ("left" in buttons(stage), "sell" in buttons(stage)) == (False, place == "camp")
    use("right", "back")
    assert order(outing) == "boots canteen raven"


def test_the_scores_that_cards_show_follow_the_order_which_can_be_undone(launch):
    open_at(stage := launch(), "table", "light-pack snowball")
    while not stage.position.fitting:
        stage.frame(0.4)
        stage.click(stage.position.held[0])

    def shown():
        return {mark.points for mark in stage.play_scene.mode.marks()}

    stage.stroke(stage.rect("gear-1").center, stage.rect("gear-0").center)
    assert shown() == {5}  # (1 + 2) × 1.7
    stage.click("undo")
    assert shown() == {3}
    stage.click("redo")
    assert shown() == {5}


def test_in_the_middle_of_a_chain_gear_stays_and_the_game_says_why(launch):
    outing = open_at(stage := launch(), "table")
    start_a_chain(stage)
    stage.stroke(stage.rect("gear-2").center, stage.rect("gear-0").center)
    assert (order(outing), notices(stage)) == (GEAR, "Gear can be moved only between chains.")
    stage.click("gear-1")
    assert (buttons(stage), "only between chains" in words(stage)) == (["back"], True)


def test_a_drag_that_the_window_loses_moves_nothing(launch):
    outing = open_at(stage := launch(), "camp")
    stage.look()
    stage.point(pygame.MOUSEBUTTONDOWN, stage.rect("gear-2").center)
    stage.point(pygame.MOUSEMOTION, at := stage.rect("gear-0").center)
    stage.post(pygame.WINDOWFOCUSLOST)
    stage.point(pygame.MOUSEBUTTONUP, at)
    assert order(outing) == GEAR


@pytest.mark.parametrize("tool", ["chalk", "knot"])
def test_a_tool_that_lasts_stays_on_its_hook_until_its_work_is_done(launch, tool):
    open_at(stage := launch(), "table", tools=tool)
    start_a_chain(stage)
    stage.click("tool-0", "tool-0", "tool-0", "tool-0")
    assert stage.control("tool-0").words.startswith("At work now.")
    position = stage.position
    stage.click(next(it for it in position.held if it.rank not in position.ranks_that_fit))
    assert "tool-0" not in buttons(stage)


def test_prayer_flags_tell_the_suits_so_far(launch):
    open_at(stage := launch(), "table", "prayer-flags")
    assert "So far" not in stage.control("gear-0").words
    start_a_chain(stage)
    assert suit_name(stage.position.top.suit) in stage.control("gear-0").words.split("So far")[1]


def test_a_route_tells_its_stock_with_the_gear_that_is_carried(launch):
    outing = open_at(stage := launch(), "fork", "rucksack")
    stock = outing.climb.routes[0].stock + 5
    assert f"Stock: {stock} cards" in stage.control("route-0").words
    stage.click("route-0")
    assert len(stage.position.stock) == stock
