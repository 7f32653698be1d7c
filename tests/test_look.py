"""What is drawn: where it lies, how large it is and how well it reads."""

from itertools import combinations

import pygame
import pytest
from pygame import Color, Rect

from tools.stage import CHAIN_DEAL
from tools.tour import SIZES, tour
from tripeaks.cards import PACK, Card
from tripeaks.ui import art, faces, text, theme
from tripeaks.ui.canvas import Canvas
from tripeaks.ui.scenes.scene import hit
from tripeaks.ui.scenes.table_scene import TableScene
from tripeaks.ui.widgets import Button, Label, Look, Panel


def ink(item, opacity=128):
    image, at = item
    return image.get_bounding_rect(opacity).move(at)


def drawn_by(widget, app):
    widget.draw(canvas := Canvas(), Look(app.layout.px, app.input.device))
    return [rect for rect in map(ink, canvas.items) if rect]


def check_widgets(app):
    areas = []
    for widget in app.scene.arrange():
        if parts := drawn_by(widget, app):
            area = parts[0].unionall(parts)
            assert app.window.surface.get_rect().contains(area), widget
            assert not isinstance(widget, Button | Label) or widget.rect.contains(area), widget
            if not isinstance(widget, Panel):
                areas.append((area, widget))
    for (one, widget), (other, neighbour) in combinations(areas, 2):
        assert not one.colliderect(other), (widget, neighbour)
    return [area for area, _ in areas]


def check_cards(app, taken):
    for sprite in app.scene.table.sprites.values():
        assert app.window.surface.get_rect().contains(sprite.place.rect)
        assert sprite.place.rect.collidelist(taken) == -1


def check_hits(app):
    controls = app.scene.controls()
    for control in controls:
        inner = control.rect.inflate(-2, -2)
        for spot in (inner.center, inner.topleft, inner.bottomright):
            assert hit(controls, spot) is control
        if isinstance(control.name, Card):
            face = faces.face(control.name, control.rect.size, app.settings.four_colours)
            assert (face, control.rect.topleft) in app.canvas.shown
            x, y = face.width // 2, face.height // 3
            assert app.window.surface.get_at(control.rect.move(x, y).topleft) == face.get_at((x, y))


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_in_every_scene_all_is_on_screen_nothing_overlaps_and_clicks_hit_what_is_drawn(
    launch, size
):
    stage, scenes = launch(size=size, reduced_motion=True), set()
    for _ in tour(stage):
        app = stage.app
        stage.post(pygame.WINDOWLEAVE)
        assert stage.repaints_the_same()
        taken = check_widgets(app)
        if isinstance(app.scene, TableScene):
            check_cards(app, taken)
        check_hits(app)
        scenes.add(stage.scene)
    assert len(scenes) == 17


def height_of(colour, image):
    """The height of the topmost shape that is drawn in a colour."""
    mask = pygame.mask.from_threshold(image, colour, (90, 90, 90, 255))
    return min(mask.get_bounding_rects(), key=lambda rect: (rect.h < 6, rect.top)).h


@pytest.mark.parametrize(("size", "least"), [((640, 480), 28), ((480, 320), 18)])
def test_ranks_can_be_read_at_arms_length(launch, size, least):
    slot = launch(CHAIN_DEAL, size).app.layout.table.slots[0]
    for card in PACK:
        face = faces.face(card, slot.size, False).subsurface(
            Rect((0, 0), slot.size).inflate(-4, -4)
        )
        assert height_of(theme.suit_colour(card.suit, False), face) >= least, card


@pytest.mark.parametrize(("size", "least"), [((480, 320), 9), ((1280, 800), 12)])
def test_no_lettering_is_too_small(launch, monkeypatch, size, least):
    sizes, line = set(), text.line
    stage = launch(size=size, reduced_motion=True)
    for _ in tour(stage):
        text.block.cache_clear()
        with monkeypatch.context() as patch:
            patch.setattr(text, "line", lambda *args: sizes.add(args[1]) or line(*args))
            for widget in stage.app.scene.arrange():
                drawn_by(widget, stage.app)
    assert line("H", min(sizes), theme.CREAM).get_bounding_rect(128).h >= least


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(luminance(Color(colour)) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


LIGHTS = theme.CREAM, theme.MIST, theme.GOLD


@pytest.mark.parametrize(
    ("ground", "inks"),
    [
        *[
            (dark, (*LIGHTS, theme.EMBER, theme.FIRE))
            for dark in (theme.NIGHT, theme.SHEET, theme.WELL)
        ],
        (theme.RAISED, LIGHTS),
        (theme.HOVER, LIGHTS),
        *[(light, [theme.INK]) for light in (theme.CREAM, theme.GOLD, theme.PALE_GOLD, theme.FIRE)],
    ],
)
def test_text_has_a_contrast_of_4_5_or_more(ground, inks):
    assert min(contrast(ground, colour) for colour in inks) >= 4.5


def test_each_suit_stands_out_from_the_darkest_part_of_a_card(launch):
    launch()
    paper = art.picture("cards/blank", (100, 140)).get_at((50, 125))
    assert min(contrast(paper, theme.suit_colour(suit, True)) for suit in range(4)) >= 4.5


def test_the_52_faces_all_differ_even_on_the_smallest_screen(launch):
    size = launch().app.layout.table.slots[0].size
    assert len({faces.face(card, size, False).get_buffer().raw for card in PACK}) == 52


def test_the_game_runs_without_its_typeface(launch, monkeypatch):
    monkeypatch.setattr(text, "find_spec", lambda name: None)
    stage = launch(CHAIN_DEAL)
    assert text.typeface() is None
    assert check_widgets(stage.app)
