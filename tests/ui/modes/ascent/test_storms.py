"""Storms that act on the table are seen and heard, and one that hides gives nothing away."""

import pytest

from tests.modes.ascent.test_gear import storm_named
from tools.harness.climbing import open_climb, packed
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.rules.naming import card_name
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.table.sprites import Side
from tripeaks.ui.table.view import poses


def in_a_storm(stage, name):
    open_climb(stage, packed(3, 3, storms=(storm_named(name),) * 3))
    stage.click("route-0")


@pytest.mark.parametrize(
    ("name", "words"), [("frost", "ices"), ("avalanche", "drops"), ("lightning", "changes")]
)
def test_what_a_storm_does_is_told_and_drawn_and_resumed(launch, heard, name, words):
    in_a_storm(stage := launch(speak=True), name)
    while f"The storm {words} a card" not in heard[-1]:
        stage.frame(0.4)
        stage.click(stage.position.legal_moves[0])
    position, view = stage.position, stage.play_scene.view
    assert {it: sprite.pose for it, sprite in view.sprites.items()} == poses(position, view.layout)
    assert Ascent(launch().profile).outing().climb.table.position == position


def test_a_whiteout_neither_shows_nor_tells_the_hidden_cards(launch, heard):
    in_a_storm(stage := launch(speak=True), "whiteout")
    for _ in range(8):
        hidden, scene = stage.position.held[1:], stage.play_scene
        said = " ".join([heard[-1], *scene.lines(), *scene.answer(Action.SAY_FITS)])
        assert [card for card in hidden if card_name(card) in said] == []
        assert {scene.view.sprites[card].pose.side for card in hidden} == {Side.BACK}
        scene.point_at(hidden[0])
        assert not {mark.on for mark in scene.marks() if mark.lit or mark.sign} & set(hidden)
        stage.frame(0.4)
        stage.click((stage.position.fitting or hidden)[0])
