"""The two sets of faces, and which a screen gets."""

import pygame
import pytest

from tests.helpers import by_pad
from tools.harness.stage import CHAIN_DEAL
from tripeaks.rules.cards import PACK
from tripeaks.ui.table import faces
from tripeaks.ui.table.faces import BOLD, LARGE_TRADITIONAL, TRADITIONAL, Finish

DESK = (1920, 1080)


def inked(image, card):
    return pygame.mask.from_threshold(image, faces.suit_colour(card.suit, False), (40, 40, 40, 255))


@pytest.mark.thorough(beyond=3)
@pytest.mark.parametrize(
    ("size", "settings", "expected"),
    [
        (DESK, {}, TRADITIONAL),
        (DESK, {"faces": "bold"}, BOLD),
        (DESK, {"faces": "own/gone"}, TRADITIONAL),
        (DESK, {"large_text": True}, BOLD),
        (DESK, {"large_interface": True}, BOLD),
        ((1280, 800), {}, BOLD),
        ((640, 480), {}, BOLD),
        ((640, 480), {"faces": "traditional"}, LARGE_TRADITIONAL),
    ],
)
def test_a_desk_gets_the_traditional_faces_and_a_handheld_large_ranks(
    launch, size, settings, expected
):
    stage = launch(CHAIN_DEAL, size, reduced_motion=True, **settings)
    stage.settle()
    card = stage.position.open_cards[1]
    rect = stage.rect(card)
    middle = rect.inflate(-rect.w // 4, -rect.h // 4)
    face = expected.face(card, rect.size, faces.suit_colour(card.suit, False))
    shown = stage.picture().subsurface(middle)
    drawn = face.subsurface(middle.move(-rect.x, -rect.y))
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(drawn, "RGB")


def test_a_set_is_chosen_under_looks_and_kept(launch, plug):
    stage = launch()
    by_pad(stage, plug(stage), "more", "theme", "faces", "traditional")
    assert launch().game.finish.faces == LARGE_TRADITIONAL


def test_a_traditional_card_has_as_many_pips_as_its_rank(launch):
    launch()
    for card in (card for card in PACK if 0 < card.rank < 10):
        face = faces.face(card, (330, 462), Finish("", TRADITIONAL))
        between_the_corners = face.subsurface(76, 10, 178, 430)
        assert len(inked(between_the_corners, card).connected_components(200)) == card.rank + 1


def test_each_court_is_its_own_and_is_the_same_either_way_up(launch):
    launch()
    seen = set()
    for card in (card for card in PACK if card.rank >= 10):
        face = faces.face(card, (200, 280), Finish("", TRADITIONAL))
        figure = face.subsurface(face.get_rect(size=(60, 100), center=(100, 135)))
        upright, turned = (
            pygame.mask.from_threshold(image, "#000000", (110, 110, 160, 255))
            for image in (figure, pygame.transform.flip(figure, True, True))
        )
        assert upright.overlap_area(turned, (0, 0)) > 0.9 * upright.count() > 100, card
        seen.add(pygame.image.tobytes(figure, "RGB"))
    assert len(seen) == 12


@pytest.mark.parametrize("name", ["bold", "traditional"])
@pytest.mark.parametrize("size", [(480, 320), (640, 480), DESK], ids=str)
def test_a_covered_card_that_is_face_up_shows_its_whole_rank(launch, size, name):
    stage = launch(size=size, faces=name, reduced_motion=True)
    stage.click("more", "free", "face_up", "three-peaks")
    layout, finish = stage.play_scene.view.layout, stage.game.wanted_finish
    width, height = layout.slots[0].size
    for card in PACK:
        face = faces.peeking(card, (width, height), finish, False)
        first, *others = inked(
            face.subsurface(3, 3, width - 6, height // 2), card
        ).get_bounding_rects()
        rank = first.unionall(others).move(3, 3)
        assert rank.bottom <= layout.step, card
        assert rank.h >= 0.37 * width, card
