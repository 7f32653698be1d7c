"""The shows that follow a win."""

import pygame
import pytest

from tests.helpers import START, WINNING, keys, words
from tools.harness.stage import CHAIN_DEAL
from tripeaks import solve
from tripeaks.player.round import Mover
from tripeaks.ui.table.shows import SHOWS, cascade

BOARD = "Longest chain"


def win(stage, line=WINNING, mover=Mover.PLAYER):
    for move in line:
        stage.play_scene.move(move, mover)
    while stage.app.do_chore():
        pass
    stage.frame(0)
    return stage.app.scene


@pytest.mark.thorough
def test_wins_take_the_shows_in_turn_from_the_cascade_on_and_across_launches(launch):
    stage, given = launch(CHAIN_DEAL, muted=True), []
    for number in range(len(SHOWS) + 1):
        given.append(win(stage).performance.show)
        stage.click("retry")
        if number == 1:
            stage = launch(CHAIN_DEAL)
    assert given == [*SHOWS, SHOWS[0]]
    assert given[0].path is cascade


def test_a_better_medal_has_more_cards_and_a_longer_show(launch):
    stage, shows = launch(CHAIN_DEAL, muted=True), []
    for how in ((WINNING, Mover.AUTO), (WINNING,), (solve(START, "best-score"),)):
        scene, start = win(stage, *how), stage.game.clock.now
        while BOARD not in words(stage):
            stage.frame(0.1)
        shows.append((scene.performance.cards, round(stage.game.clock.now - start)))
        stage.click("retry")
    assert shows == [(18, 3), (34, 4), (52, 5)]


@pytest.mark.thorough(beyond=2)
@pytest.mark.parametrize("press", ["return", "escape", "x", "click", "A", "B"])
def test_any_press_skips_to_the_result_and_no_further(launch, plug, press):
    stage = launch(CHAIN_DEAL, muted=True)
    pad, scene = plug(stage), win(stage)
    stage.wait(1)
    assert BOARD not in words(stage)
    if press == "click":
        stage.stroke((20, 20), (20, 20))
    else:
        pad.press(press) if press.isupper() else keys(stage, press)
    assert (stage.app.scene, scene.performance) == (scene, None)
    assert "Score 137" in words(stage)
    assert "Silver, for" in words(stage)


def test_new_deal_does_not_wait_for_the_show(launch):
    stage = launch(CHAIN_DEAL, muted=True)
    win(stage)
    stage.key(pygame.K_n)
    assert (stage.scene, stage.position.moves) == ("ClassicTable", 0)


@pytest.mark.parametrize("setting", ["reduced_motion", "speak"])
def test_there_is_no_show_with_reduced_motion_or_speech(launch, heard, setting):
    stage = launch(CHAIN_DEAL, muted=True, **{setting: True})
    assert win(stage).performance is None
    assert BOARD in words(stage)


@pytest.mark.parametrize("show", SHOWS, ids=lambda show: show.path.__name__)
def test_every_card_crosses_the_screen_and_leaves_it(show):
    def is_in_sight(spot):
        return -0.08 < spot.x < 1.08 and -0.1 < spot.y < 1.1

    for number in range(52):
        spots = [show.path(number, step / 100) for step in range(101)]
        assert sum(map(is_in_sight, spots)) > 50, number
        assert not is_in_sight(spots[-1]), number


@pytest.mark.filmed
def test_the_cascade_is_painted_whole_through_a_resize_and_leaves_nothing_behind(launch):
    stage = launch(CHAIN_DEAL, muted=True)
    scene = win(stage)
    for seconds in (1.0, 0.3, 0.02):
        stage.frame(seconds / 2)
        stage.frame(seconds / 2)
        assert stage.repaints_the_same()
    stage.resize((640, 480))
    stage.settle()
    after = stage.picture().get_buffer().raw
    scene.performance = None
    stage.game.clock.change()
    stage.frame()
    assert stage.picture().get_buffer().raw == after
