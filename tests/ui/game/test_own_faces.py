"""A player's folder of 52 faces."""

import math

import pygame
import pytest

from tests.helpers import buttons, notices, run
from tests.ui.own import choose, drop, near, open_looks, paint, put, return_to
from tools.harness.stage import CHAIN_DEAL
from tripeaks import Card
from tripeaks.cli.arguments import parse
from tripeaks.rules.cards import PACK
from tripeaks.ui.table import faces

SUITS = ("clubs", "diamonds", "hearts", "spades")
SHORT = "A 2 3 4 5 6 7 8 9 10 J Q K"
LONG = "ace 2 3 4 5 6 7 8 9 10 jack queen king"
WORDS = "ace two three four five six seven eight nine ten jack queen king"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="70">'
NAMINGS = {
    "01c.gif": lambda rank, suit: f"{rank + 1:02}{suit[0]}.gif",
    "AS.png": lambda rank, suit: f"{SHORT.split()[rank]}{suit[0].upper()}.png",
    "TS.webp": lambda rank, suit: f"{'A23456789TJQK'[rank]}{suit[0].upper()}.webp",
    "10h.jpg": lambda rank, suit: f"{SHORT.split()[rank].lower()}{suit[0]}.jpg",
    "ace_of_spades.svg": lambda rank, suit: f"{LONG.split()[rank]}_of_{suit}.svg",
    "two of clubs.bmp": lambda rank, suit: f"{WORDS.split()[rank]} of {suit}.bmp",
}


def colour_of(card):
    """No two cards' colours are near."""
    number = PACK.index(card)
    return tuple(80 * (number // 4**place % 4) for place in range(3))


def make_deck(folder, naming="AS.png", case=str, more=""):
    paths = {}
    for card in PACK:
        paths[card] = path = folder / case(NAMINGS[naming](card.rank, SUITS[card.suit]))
        if path.suffix.lower() == ".svg":
            fill = "#{:02x}{:02x}{:02x}".format(*colour_of(card))
            shapes = f'<rect width="50" height="70" fill="{fill}"/>{more}'
            put(
                path,
                f"{SVG}{shapes}</svg>".encode(),
            )
        else:
            paint(path, (73, 97), colour_of(card))
    return paths


def drawn(stage, card, size=(100, 140)):
    return faces.face(card, size, stage.game.finish)


def shows_the_deck(stage):
    stage.settle()
    middles = {card: drawn(stage, card).get_at((50, 70))[:3] for card in PACK}
    return all(math.dist(it, colour_of(card)) < 9 for card, it in middles.items())


@pytest.mark.thorough(beyond=3)
@pytest.mark.parametrize("case", [str, str.upper, str.lower, str.title])
@pytest.mark.parametrize("naming", NAMINGS)
def test_each_way_of_naming_gives_each_card_its_picture(launch, folder, naming, case):
    make_deck(folder / "themes" / "My deck", naming, case)
    stage = launch(reduced_motion=True, muted=True)
    choose(stage, "own/My deck", "faces")
    assert notices(stage) == ""
    assert shows_the_deck(stage)


def test_the_chosen_deck_is_on_the_table_from_the_first_picture_of_the_next_launch(launch, folder):
    make_deck(folder / "themes" / "deck")
    choose(launch(reduced_motion=True), "own/deck", "faces")
    stage = launch(CHAIN_DEAL, filmed=True)
    for card in stage.position.open_cards:
        assert math.dist(stage.picture().get_at(stage.rect(card).center)[:3], colour_of(card)) < 9


def test_a_card_set_of_pysol_brings_its_back_and_its_other_files_do_no_harm(launch, folder):
    make_deck(deck := folder / "themes" / "cardset-old", "01c.gif")
    for name in ("back02", "bottom01", "l01", "shade", "shadow01", "14c"):
        paint(deck / f"{name}.gif", (73, 97), (255, 255, 255))
    paint(deck / "back01.gif", (73, 97), (200, 0, 0))
    for name in ("config.txt", "COPYRIGHT", "._01c.gif", "01c.txt", "Thumbs.db"):
        put(deck / name, b"PySolFC solitaire cardset")
    stage = launch(reduced_motion=True)
    open_looks(stage)
    assert "own/cardset-old" not in buttons(stage)  # it has no background
    stage.click("faces", "own/cardset-old", "backs", "own/cardset-old")
    assert shows_the_deck(stage)
    assert near(faces.back(stage.game.finish.back, (100, 140)).get_at((50, 70)), (200, 0, 0))
    assert notices(stage) == ""


@pytest.mark.parametrize(
    ("gone", "named"),
    [
        ("QH", "it has no queen of hearts."),
        ("2C TS", "it has no 2 of clubs, 10 of spades."),
        (
            "AC AD AH AS",
            "4 of its cards are missing: ace of clubs, ace of diamonds, ace of hearts…",
        ),
    ],
)
def test_a_notice_names_the_missing_card_and_the_deck_works_once_it_is_there(
    launch, folder, gone, named
):
    paths = make_deck(folder / "themes" / "deck")
    for name in gone.split():
        paths[Card.parse(name)].unlink()
    stage = launch(reduced_motion=True)
    stage.click("settings", "theme", "faces")
    stage.settle()
    assert notices(stage) == f"themes/deck cannot be used: {named}"
    assert "own/deck" not in buttons(stage)
    make_deck(folder / "themes" / "deck")
    return_to(stage)
    stage.click("own/deck")
    assert shows_the_deck(stage)


@pytest.mark.parametrize("naming", ["AS.png", "ace_of_spades.svg"])
@pytest.mark.parametrize("kept", [0, 0.6])
def test_a_damaged_card_is_named_and_the_games_own_faces_stand_in(launch, folder, naming, kept):
    path = make_deck(folder / "themes" / "deck", naming)[Card.parse("9D")]
    choose(launch(reduced_motion=True), "own/deck", "faces")
    data = path.read_bytes()
    path.write_bytes(data[: int(kept * len(data))] if path.suffix == ".png" else b"nine")
    stage = launch(CHAIN_DEAL)
    assert f"deck/{path.name} cannot be used" in notices(stage)
    assert stage.game.finish.faces == faces.BOLD


def test_a_dropped_deck_is_copied_in_whole(launch, folder, tmp_path):
    make_deck(tmp_path / "Dropped", "10h.jpg")
    stage = launch(reduced_motion=True)
    drop(stage, tmp_path / "Dropped")
    assert len(list((folder / "themes" / "Dropped").iterdir())) == 52
    choose(stage, "own/Dropped", "faces")
    assert shows_the_deck(stage)


def test_the_game_draws_the_rank_of_a_covered_card(launch, folder):
    make_deck(folder / "themes" / "deck")
    stage = launch(reduced_motion=True)
    choose(stage, "own/deck", "faces")
    assert shows_the_deck(stage)
    card, finish = Card.parse("7H"), stage.game.finish
    for image in (
        faces.peeking(card, (100, 140), finish, False),
        faces.fanned(card, (100, 140), finish),
    ):
        head = image.subsurface(0, 0, 100, 60)
        ink = pygame.mask.from_threshold(head, faces.suit_colour(card.suit, False), (9, 9, 9, 255))
        assert ink.count() > 100


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize(
    "index",
    [
        '<text x="4" y="22" font-size="24" font-family="No such face" fill="#ffffff">8</text>',
        '<symbol id="a" viewBox="0 0 1 1"><rect width="1" height="1" fill="#ffffff"/></symbol>'
        '<use href="#a" x="4" y="4" width="12" height="18"/>',
    ],
    ids=["text", "use"],
)
def test_an_svg_is_drawn_whole_as_real_decks_are_made(launch, folder, index):
    make_deck(folder / "themes" / "deck", "ace_of_spades.svg", more=index)
    stage = launch(reduced_motion=True)
    choose(stage, "own/deck", "faces")
    assert shows_the_deck(stage)
    corner = drawn(stage, Card.parse("8C")).subsurface(8, 8, 34, 44)
    assert pygame.mask.from_threshold(corner, "#ffffff", (20, 20, 20, 255)).count() > 100


@pytest.mark.parametrize(
    ("name", "setting"),
    [("Deck", "own/Deck"), ("dECK", "own/Deck"), ("Traditional", "traditional"), ("bold", "bold")],
)
def test_the_flag_takes_a_folders_name_or_one_of_the_games_sets(folder, name, setting):
    make_deck(folder / "themes" / "Deck")
    assert parse(["--faces", name, "--data-dir", str(folder)]).faces == setting


def test_the_flag_lasts_for_one_launch(launch, folder):
    make_deck(folder / "themes" / "deck")
    stage = launch()
    stage.game.overrides["faces"] = "own/deck"
    stage.game.read_own_looks()
    stage.click("classic")
    assert shows_the_deck(stage)
    assert not shows_the_deck(launch())


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("nothing", "'nothing' is not bold, traditional or a folder of cards"),
        ("", "'' is not"),
        ("../themes/short", "is not"),
        ("photo.png", "is not"),
        ("short", "it has no king of spades."),
    ],
)
def test_a_name_that_gives_no_deck_gets_one_line_and_status_2(folder, name, why):
    make_deck(folder / "themes" / "short")[Card.parse("KS")].unlink()
    paint(folder / "themes" / "photo.png", (9, 9), "red")
    status, out, err = run("--faces", name, "--data-dir", folder)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert why in err
