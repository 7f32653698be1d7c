"""What a frame in motion may do. These tests count calls, and time nothing."""

import random
from contextlib import closing
from threading import Event

import pygame
import pytest

from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE, Stage
from tools.harness.tour import SCENES, walk
from tripeaks import DRAW
from tripeaks.coach.network import estimate
from tripeaks.rules.deals import Deal
from tripeaks.ui.app import App
from tripeaks.ui.engine.loop import STEP
from tripeaks.ui.engine.reel import LENGTH
from tripeaks.ui.engine.worker import work_ahead
from tripeaks.ui.kit import art, text
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.table import faces, rewards


def spare_time(stage):
    while stage.app.prepare():
        pass


@pytest.fixture
def drawn_in_motion(monkeypatch):
    """Each SVG and line of text that was drawn for a frame in which only time had passed."""
    drawn, moving, compose, last = [], [], App.compose, {}

    def watched(app, canvas):
        changes = app.game.clock.changes
        moving[:] = [app.scene] if last.get("changes") == changes else []
        compose(app, canvas)
        moving.clear()
        last["changes"] = app.game.clock.changes

    def noting(draw):
        def noted(what, size, *more):
            drawn.extend((type(scene).__name__, what[:60], size) for scene in moving)
            return draw(what, size, *more)

        return noted

    monkeypatch.setattr(App, "compose", watched)
    monkeypatch.setattr(art, "draw_svg", noting(art.draw_svg))
    monkeypatch.setattr(text, "set_line", noting(text.set_line))
    return drawn


def walk_at(rate, folder):
    """Launch the game and walk through it at some frames a second. Return the scenes met."""

    class Filmed(Stage):
        def frame(self, seconds=STEP):
            while seconds > 1 / rate and self.game.clock.still_for < 0:
                super().frame(1 / rate)
                seconds -= 1 / rate
            super().frame(seconds)
            while self.app.scene.prepare():
                pass

    random.seed(1)
    with closing(Filmed(folder, (480, 320))) as stage:
        stage.game.choose(muted=True)
        return {stage.settle() or stage.scene for _ in walk(stage)}


@pytest.mark.usefixtures("empty_store")
def test_on_a_second_walk_no_frame_in_motion_draws_an_svg_or_sets_lettering(
    drawn_in_motion, tmp_path
):
    walk_at(7, tmp_path / "first")
    assert drawn_in_motion, "the first time ever, some things must be drawn"
    drawn_in_motion.clear()
    # At another rate, so that whatever depends on the very moment is not in the store.
    assert len(walk_at(9, tmp_path / "second")) == SCENES
    assert not drawn_in_motion, "\n".join(map(str, drawn_in_motion))


@pytest.mark.filmed
def test_a_table_is_arranged_once_for_each_event_and_never_while_cards_fly(launch, monkeypatch):
    stage, calls, arrange = launch(CHAIN_DEAL), [], Play.arrange
    stage.settle()
    monkeypatch.setattr(Play, "arrange", lambda scene: calls.append(scene) or arrange(scene))
    stage.click(CHAIN_LINE[0])
    assert len(calls) == 2  # as the button goes down, and as it comes up
    stage.wait(1, STEP)
    assert len(calls) == 2


@pytest.mark.filmed
@pytest.mark.parametrize("moves", [0, 2, 5, 14, 15])
def test_the_faces_and_the_popup_of_the_next_move_are_ready_before_it(launch, moves):
    stage = launch(CHAIN_DEAL)
    stage.settle()
    stage.play(CHAIN_LINE[:moves])
    stage.settle()
    spare_time(stage)
    caches = faces.face, faces.fanned, rewards.points_of, rewards.total, text.outlined
    made = [cache.cache_info().misses for cache in caches]
    stage.click(CHAIN_LINE[moves])
    stage.wait(0.5, 0.1)
    assert [cache.cache_info().misses for cache in caches] == made


def film(stage, *, ahead, frames_apart=1):
    """The pictures of a chain's moves, of which each cuts into the motion of the last."""
    random.seed(1)
    stage.settle()
    for move in (*CHAIN_LINE[:5], DRAW):
        stage.click(move)
        stage.frame()
        for _ in range(12 // frames_apart):
            if ahead:
                spare_time(stage)
            stage.frame(frames_apart * STEP)
            yield pygame.image.tobytes(stage.picture(), "RGB")


@pytest.mark.parametrize("frames_apart", [1, 2, LENGTH + 1])
def test_frames_that_are_made_ahead_are_those_that_would_have_been_made_on_time(
    tmp_path, frames_apart
):
    def pictures(ahead):
        with closing(Stage(tmp_path / str(ahead), (480, 320), Deal.numbered(CHAIN_DEAL))) as stage:
            return list(film(stage, ahead=ahead, frames_apart=frames_apart))

    on_time, ahead = pictures(ahead=False), pictures(ahead=True)
    assert len(set(on_time)) == len(on_time)
    assert [
        n for n, pair in enumerate(zip(on_time, ahead, strict=True)) if len(set(pair)) > 1
    ] == []


@pytest.mark.filmed
def test_no_frame_is_made_ahead_while_the_pointer_keeps_moving(launch):
    stage = launch(CHAIN_DEAL)
    stage.settle()
    stage.click(DRAW)
    for x in range(3):
        stage.point(pygame.MOUSEMOTION, (x, 100))
    spare_time(stage)
    assert not stage.app.reel.frames
    stage.frame()
    spare_time(stage)
    assert len(stage.app.reel.frames) == LENGTH


@pytest.mark.filmed
def test_undo_uncovers_a_whole_face_and_not_the_blank_of_the_fan(launch):
    stage = launch(CHAIN_DEAL)
    stage.play(CHAIN_LINE[:2])
    stage.settle()
    sprite = stage.play_scene.view.sprites[CHAIN_LINE[0]]
    in_the_fan = sprite.pose.rect
    stage.click("undo")
    face = art.resized(sprite.image(sprite.pose, stage.game.finish), in_the_fan.size)
    assert face in [image for image, _ in stage.app.reel.shown]


def test_once_a_hint_has_been_taken_the_next_is_worked_out_in_spare_time(launch):
    def asked_the_network(*presses):
        spare_time(stage)
        work_ahead((done := Event()).set)
        assert done.wait(20)
        misses = estimate.cache_info().misses
        stage.click(*presses)
        return estimate.cache_info().misses > misses

    stage = launch(CHAIN_DEAL)
    estimate.cache_clear()
    assert [asked_the_network("auto") for _ in range(6)] == [True] + [False] * 5
