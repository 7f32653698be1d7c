"""Every screen at every size and in every language: does it fit, read, and answer to the hand?"""

import gettext
import re
from itertools import groupby

import pygame
import pytest

from tests.helpers import hold, route
from tools.harness.inspection import drawn_by, faults_on
from tools.harness.tour import SCENES, SIZES, tour, walk
from tripeaks import Card, words
from tripeaks.languages import codes, language
from tripeaks.ui.kit import style, text
from tripeaks.ui.kit.layout import Layout
from tripeaks.ui.kit.scene import hit
from tripeaks.ui.kit.text import SQUEEZES
from tripeaks.ui.kit.widgets import Layer

ARROWS = (pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT, pygame.K_UP, pygame.K_TAB)
LEAST_CAPITALS = {(480, 320): 9, (1280, 800): 12}


@pytest.fixture(autouse=True)
def hardly_squeezed(monkeypatch):
    """The game's own words should look designed for their places."""
    monkeypatch.setattr(text, "SQUEEZES", SQUEEZES[:1])


def check_hits(app):
    controls, view = app.scene.controls(), getattr(app.scene, "view", None)
    for control in controls:
        assert control.words, control
        inner = control.rect.inflate(-2, -2)
        for spot in (inner.center, inner.topleft, inner.bottomright):
            assert hit(controls, spot) is control or control.id == "demo"  # its button lies on it
        if view and isinstance(control.id, Card) and control.id not in app.scene.lifts():
            face = view.sprites[control.id].image(view.sprites[control.id].pose, app.game.finish)
            assert (face, control.rect.topleft) in app.reel.shown
            spot = face.width // 2, face.height // 3
            assert app.game.window.surface.get_at(control.rect.move(spot).topleft) == face.get_at(
                spot
            )


def least_capital(app, monkeypatch):
    sizes, line = {99}, text.line
    for cached in (text.block, text.figures, text.digits):
        cached.cache_clear()
    with monkeypatch.context() as patch:
        patch.setattr(text, "stored", lambda _, draw: draw())
        patch.setattr(text, "line", lambda *args: sizes.add(args[1]) or line(*args))
        for widget in app.scene.arrange():
            if not isinstance(widget, Layer):
                drawn_by(widget, app)
    return line("H", min(sizes), style.CREAM).get_bounding_rect(128).h


def check_arrows(stage):
    """Every control is in reach, and a held direction never swings back."""
    scene = stage.app.scene
    for control in scene.controls():
        if control.focusable:
            assert len(route(stage, control.id)) <= 11, control
        else:  # a slider has two buttons, and the map's Play is what its focus does
            unfocused = ("volume", "music", "play", "stock", "waste", "demo")
            assert control.action or control.id in unfocused or scene.listening
    before = dict(vars(scene))
    for key in (
        ARROWS if stage.scene not in ("ArcadeTable", "Ending", "Finale", "Listening") else ()
    ):
        stops = [place for place, _ in groupby(hold(stage, key, 2))]
        assert len(stops) == len(set(stops)), (key, stops)
    scene.__dict__ = before
    stage.game.clock.change()


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_all_is_on_screen_and_in_reach_nothing_overlaps_and_clicks_hit_what_is_drawn(
    launch, monkeypatch, size
):
    stage, scenes = launch(size=size, reduced_motion=True, muted=True), set()
    for name in tour(stage):
        stage.post(pygame.WINDOWLEAVE)
        assert stage.repaints_the_same(), name
        assert list(faults_on(stage.app)) == [], name
        check_hits(stage.app)
        scenes.add(stage.scene)
        if size in LEAST_CAPITALS:
            assert least_capital(stage.app, monkeypatch) >= LEAST_CAPITALS[size], name
        if size in ((640, 480), (480, 800)):
            check_arrows(stage)
    assert len(scenes) == SCENES


def stops(stage):
    """The tour, with no painting."""
    for name in walk(stage):
        stage.settle(paint=False)
        yield name


def faults_at_three_sizes(stage):
    game, found = stage.game, []
    for size in ((640, 480), (1920, 1080), (480, 320)):  # the last is the window's own
        game.layout = Layout(size, game.layout.left_handed, shared=game.is_shared)
        for scene in game.stack.scenes:
            scene.fit()
        found += [(size, fault) for fault in faults_on(stage.app)]
    return found


@pytest.mark.thorough
@pytest.mark.parametrize("code", codes()[1:])
def test_every_screen_fits_and_every_control_has_words_in_every_language(launch, heard, code):
    stage, faults = launch(language=code, reduced_motion=True, muted=True), []
    for name in stops(stage):
        faults += [(name, *fault) for fault in faults_at_three_sizes(stage)]
        assert all(control.words for control in stage.app.scene.controls()), name
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.thorough
def test_every_screen_fits_with_larger_text_and_speaks_of_each_control(launch, heard):
    access = {"large_text": True, "plain_background": True, "animation": 200, "speak": True}
    stage, faults = launch(reduced_motion=True, muted=True, **access), []
    for name in stops(stage):
        faults += [(name, *fault) for fault in faults_at_three_sizes(stage)]
        if stage.scene != "Listening" and not stage.app.scene.typing:
            heard.clear()
            stage.key(pygame.K_o)
            controls = stage.app.scene.controls()
            asked = [it for it in controls if isinstance(it.id, Card)] or controls
            assert [it.id for it in asked if it.words not in " ".join(heard)] == [], name
    assert not faults, "\n".join(map(str, faults))


class Pseudo(gettext.NullTranslations):
    """English made 35% longer. Each vowel has an accent, so a plain one has bypassed it."""

    def gettext(self, message):
        def accented(part):
            longer = re.sub(
                r"[A-Za-z]+", lambda word: word[0] + "x" * round(0.35 * len(word[0])), part
            )
            return longer.translate(str.maketrans("aeiouyAEIOUY", "àéîöüÿÀÉÎÖÜÝ"))

        return "".join(it if it[:1] == "{" else accented(it) for it in re.split("({.*?})", message))

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.mark.thorough
@pytest.mark.usefixtures("lettering_afresh")
def test_no_english_bypasses_the_catalogue_and_longer_words_fit(launch, monkeypatch):
    stage, faults, seen, line = launch(reduced_motion=True, muted=True), [], set(), text.line
    monkeypatch.setattr(text, "line", lambda *args: seen.add(args[0]) or line(*args))
    monkeypatch.setattr(text, "SQUEEZES", SQUEEZES)
    words.use(Pseudo())
    for name in stops(stage):
        faults += [(name, *fault) for fault in faults_at_three_sizes(stage)]
        seen |= {widget.words for widget in stage.app.scene.arrange()}
    english = {word for said in seen for word in re.findall(r"\w*[aeiouy]\w*", said)}
    names = " ".join(language(code).name for code in codes())
    english = {word for word in english if word not in str(stage.game.own.folder / "themes")}
    printed_on_keys = {"Tab", "Shift", "Enter", "Start", "Select"}
    assert english - printed_on_keys <= {"TriPeaks", *re.findall(r"\w+", names)}
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.thorough
def test_all_lettering_is_of_the_five_sizes(launch):
    stage = launch(reduced_motion=True, muted=True)
    sizes = {
        widget.size
        for _ in stops(stage)
        for widget in stage.app.scene.arrange()
        if hasattr(widget, "size")
    }
    assert sizes == {style.SMALL, style.BODY, style.LARGE, style.TITLE, style.BANNER}
