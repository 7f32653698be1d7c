"""What is drawn: where it lies, how large it is and how well it reads."""

from itertools import product

import pygame
import pytest
from pygame import Color

from tests.helpers import WINNING
from tools.harness.inspection import drawn_by, faults_on
from tools.harness.stage import CHAIN_DEAL
from tools.harness.tour import SIZES
from tripeaks import DRAW, hint
from tripeaks.rules.cards import PACK
from tripeaks.ui.engine.actions import Device
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style, text, typefaces
from tripeaks.ui.kit.theme import theme_named, theme_names
from tripeaks.ui.table import faces
from tripeaks.ui.table.bars import BarButton

pytestmark = pytest.mark.filmed


def height_of(colour, image):
    """The height of the topmost shape that is drawn in a colour."""
    mask = pygame.mask.from_threshold(image, colour, (90, 90, 90, 255))
    return min(
        mask.get_bounding_rects(),
        key=lambda rect: (rect.h < 6, rect.left > image.width / 2, rect.top),
    ).h


each_set = pytest.mark.parametrize("name", ["bold", "traditional"])


@each_set
@pytest.mark.parametrize(
    ("size", "least"), [((640, 480), 28), ((480, 320), 18), ((1280, 800), 50)], ids=str
)
def test_ranks_can_be_read_at_arms_length(launch, size, least, name):
    stage = launch(CHAIN_DEAL, size, faces=name)
    slot = stage.play_scene.view.layout.slots[0]
    for card in PACK:
        face = faces.face(card, slot.size, stage.game.wanted_finish)
        face = face.subsurface(face.get_rect().inflate(-4, -4))
        assert height_of(faces.suit_colour(card.suit, False), face) >= least, card


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted(luminance(Color(colour)) for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


LIGHTS = style.CREAM, style.MIST, style.GOLD


@pytest.mark.parametrize(
    ("ground", "inks"),
    [
        *[
            (dark, (*LIGHTS, style.EMBER, style.FIRE))
            for dark in (style.NIGHT, style.SHEET, style.WELL)
        ],
        (style.RAISED, LIGHTS),
        (style.HOVER, LIGHTS),
        *[(light, [style.INK]) for light in (style.CREAM, style.GOLD, style.PALE_GOLD, style.FIRE)],
    ],
)
@pytest.mark.parametrize("name", theme_names())
def test_text_has_a_contrast_of_4_5_or_more(name, ground, inks):
    colour = theme_named(name).colour
    assert min(contrast(colour(ground), colour(ink)) for ink in inks) >= 4.5


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("size", [(640, 480), (1280, 800)])
@pytest.mark.parametrize("name", theme_names())
def test_lettering_stands_out_from_the_very_pixels_behind_it(launch, monkeypatch, name, size):
    inks, block = {}, text.block

    def noting(words, size, colour, *more):
        inks[image := block(words, size, colour, *more)] = colour
        return image

    def check():
        stage.settle()
        ground, checked = pygame.Surface(size), 0
        for image, (x, y) in stage.app.reel.shown:
            if image in inks:
                spots = product(range(0, image.width, 9), range(2, image.height, 7))
                behind = {tuple(ground.get_at((x + dx, y + dy))) for dx, dy in spots}
                assert min(contrast(inks[image], pixel) for pixel in behind) >= 4.5, stage.scene
                checked += 1
            ground.blit(image, (x, y))
        assert checked > 4

    monkeypatch.setattr(text, "block", noting)
    stage = launch(size=size, theme=name, reduced_motion=True)
    check()
    stage.click("number", *str(CHAIN_DEAL), "done", "hint")
    check()
    stage.play(WINNING, pace=0)
    check()


@pytest.mark.parametrize("name", theme_names())
def test_the_focus_mark_stands_out_from_the_card_and_the_landscape(launch, name):
    stage = launch(CHAIN_DEAL, (640, 480), reduced_motion=True, theme=name)
    stage.key(pygame.K_RIGHT)
    rect, lift = stage.rect(stage.app.scene.focus), stage.game.layout.px(4)
    face = faces.face(stage.app.scene.focus, rect.size, stage.game.finish, False)
    assert (face, (rect.x, rect.y - lift)) in stage.app.reel.shown
    edge, paper = (stage.picture().get_at((rect.x + x, rect.centery)) for x in (1, 7))
    assert contrast(edge, paper) >= 3
    *tones, ground = (stage.picture().get_at((rect.centerx, rect.bottom + y)) for y in range(-6, 6))
    assert max(contrast(tone, ground) for tone in tones[3:]) >= 3


def test_at_a_desk_the_controls_recede_unless_the_interface_is_to_be_large(launch):
    stage = launch(CHAIN_DEAL, (1920, 1080))
    assert stage.rect("hint").h == 56
    assert stage.game.layout.hud.h == 64
    stage.click("menu", "settings", "display", "large_interface", "back", "resume")
    assert stage.rect("hint").h > 80


def test_the_hints_marks_are_drawn_and_stay_while_its_chain_is_followed(launch):
    def numbers_shown():
        gold = pygame.mask.from_threshold(stage.picture(), style.GOLD, (2, 2, 2, 255))
        spot = pygame.Mask((16, 8), fill=True)
        feet = {card: stage.rect(card).move(-8, 4).midbottom for card in stage.position.open_cards}
        return {card for card, at in feet.items() if gold.overlap(spot, at)}

    stage = launch(CHAIN_DEAL, (640, 480), reduced_motion=True)
    chain = hint(stage.position).chain
    assert len(chain) > 2
    assert not numbers_shown()
    stage.click("hint")
    assert numbers_shown() == set(chain)
    stage.click(chain[0])
    assert numbers_shown() == set(chain[1:])
    stage.click(DRAW)
    assert not numbers_shown()


def test_each_suit_stands_out_from_the_darkest_part_of_a_card(launch):
    launch()
    paper = art.picture("cards/blank", (100, 140)).get_at((50, 125))
    assert min(contrast(paper, faces.suit_colour(suit, True)) for suit in range(4)) >= 4.5


@each_set
def test_the_52_faces_all_differ_even_on_the_smallest_screen(launch, name):
    stage = launch(CHAIN_DEAL, faces=name)
    size, finish = stage.play_scene.view.layout.slots[0].size, stage.game.wanted_finish
    assert len({faces.face(card, size, finish).get_buffer().raw for card in PACK}) == 52


def test_the_game_runs_without_its_typeface(launch, monkeypatch):
    monkeypatch.setattr(typefaces, "find_spec", lambda name: None)
    stage = launch(CHAIN_DEAL)
    assert typefaces.typeface() is None
    assert drawn_by(stage.control("hint"), stage.app)
    assert list(faults_on(stage.app)) == []


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("size", [(480, 320), (480, 800), (1920, 1080), (3840, 2160)])
def test_the_table_fills_any_screen(launch, size):
    stage = launch(CHAIN_DEAL)
    stage.resize(size)
    assert stage.play_scene.view.layout.peaks.w > 0.85 * size[0]


@pytest.mark.parametrize("size", [(480, 320), (480, 800), (1920, 1080)])
def test_a_badge_covers_none_of_the_words_that_announce_it(launch, size):
    game, canvas = launch(size=size).game, Canvas()
    game.notices.tell("New badge and card back: Sure foot", picture="icon")
    game.notices.draw(canvas, game.layout, 1)
    _, words, badge = (image.get_rect(topleft=at) for image, at in canvas.items)
    assert not words.colliderect(badge)


@pytest.mark.parametrize("device", [Device.MOUSE, Device.KEYBOARD, Device.PAD])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_tables_buttons_are_even_and_show_their_labels(launch, monkeypatch, size, device):
    stage, lettered, block = launch(CHAIN_DEAL, size, filmed=False), {}, text.block

    def noting(words, size, *more):
        lettered[words] = size
        return block(words, size, *more)

    monkeypatch.setattr(text, "block", noting)
    stage.game.input.use(device)
    bar = [it for it in stage.app.scene.arrange() if isinstance(it, BarButton)]
    for button in bar:
        drawn_by(button, stage.app)
    assert {"Undo", "Redo", "Draw", "Hint", "Auto", "New", "Menu"} <= lettered.keys()
    assert len(set(lettered.values())) == len({button.rect.size for button in bar}) == 1
    assert list(faults_on(stage.app)) == []
