"""A player's own shapes, themes and pictures."""

import json
import math
import os
import shutil
import struct

import pygame
import pytest

from tests.helpers import buttons, notices, run, stats
from tripeaks import DRAW, solve
from tripeaks.rules.paths import ASSETS
from tripeaks.ui.kit.theme import theme_named

pytestmark = pytest.mark.filmed

TENT = {
    "stock": 9,
    "slots": [{"x": 4.5, "y": 0, "covers": [1, 2]}, {"x": 4, "y": 1}, {"x": 5, "y": 1}],
}
RED, TEAL = (200, 0, 0), (0, 200, 200)


def put(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return path


def paint(path, size, colour):
    path.parent.mkdir(parents=True, exist_ok=True)
    (image := pygame.Surface(size)).fill(colour)
    pygame.image.save(image, path)
    return path


def reach(stage, id):
    stage.settle()
    while id not in buttons(stage):
        stage.click("later")
    stage.click(id)


def test_a_shape_is_played_and_removing_it_loses_no_record_and_no_round(launch, folder):
    file = put(folder / "shapes" / "My Tent.json", json.dumps(TENT).encode("utf-16"))
    stage = launch()
    stage.click("more", "free")
    reach(stage, "my-tent")
    stage.play(solve(stage.position), pace=0)
    stage.click("new", DRAW)
    position = stage.position
    assert run("solve", "--shape", "my tent", "--deal", 1, "--data-dir", folder)[0] == 0
    assert "my-tent" in run("shapes", "--data-dir", folder)[1]
    file.unlink()
    stage = launch()
    stage.click("continue")
    assert (stage.position, notices(stage)) == (position, "")
    assert stats(folder)["shapes"]["my-tent"]["won"] == 1


NO_WIN = json.loads((ASSETS / "shapes" / "high-range.json").read_bytes()) | {"stock": 1}
BAD = {
    "shapes/typo.json": (TENT | {"slots": [{"x": 1, "y": 1, "cover": []}]}, "slots[0].cover"),
    "shapes/word.json": (TENT | {"stock": "nine"}, "$.stock"),
    "shapes/broken.json": (b'{"stock": 5,\n,', "line 2"),
    "shapes/deep.json": (b"[" * 100_000, "recursion"),
    "shapes/large.json": (b" " * 300_000, "larger than 256 KiB"),
    "shapes/ridge.json": (TENT, "has that name"),
    "shapes/hopeless.json": (NO_WIN, "no win was found"),
    "themes/fake.png": (b"hello", "not a PNG or JPEG"),
    "themes/bomb.png": (b"\x89PNG" + bytes(12) + struct.pack(">II", 40_000, 40_000), "million"),
    "themes/pink/theme.json": ({"sky": ["pink", "#000000"]}, "$.sky[0]"),
    "themes/lines/back.svg": (b"\xff\xfe", "decode"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_costs_that_file_alone_and_is_named(launch, folder, name):
    data, cause = BAD[name]
    put(folder / name, data)
    put(folder / "shapes" / "tent.json", TENT)
    put(folder / "shapes" / ".DS_Store", b"")
    stage = launch()
    while stage.app.do_chore():
        pass
    assert len(stage.game.notices.queue) == 1
    assert name.removeprefix("themes/") in notices(stage)
    assert cause in notices(stage)
    assert list(stage.game.own.shapes) == ["tent"]


def test_a_shape_that_cannot_be_won_gets_one_line_on_the_command_line(folder):
    put(folder / "shapes" / "hopeless.json", NO_WIN)
    status, _, error = run("--shape", "hopeless", "--data-dir", folder)
    assert (status, error.count("\n"), "hopeless.json: no win" in error) == (2, 1, True)


def near(colour, other):
    return math.dist(colour[:3], other) < 90


def test_a_picture_dropped_on_the_window_is_a_background(launch, folder, tmp_path):
    stage = launch(313)
    stage.post(pygame.DROPFILE, file=str(paint(tmp_path / "sea.jpg", (90, 60), TEAL)))
    stage.click("menu", "settings", "theme")
    reach(stage, "own/sea.jpg")
    assert near(launch(313).picture().get_at((1, 100)), TEAL)
    (folder / "themes" / "sea.jpg").unlink()
    assert launch().game.theme.name == "dusk"


@pytest.mark.parametrize("name", ["cat.png", "cat/Back.PNG"])
def test_an_upright_picture_is_a_card_back(launch, folder, name):
    paint(folder / "themes" / name, (50, 70), RED)
    stage = launch(313)
    stage.click("menu", "settings", "theme", "backs")
    reach(stage, f"own/{name.split('/')[0]}")
    stage = launch(313)
    stage.settle()
    assert near(stage.picture().get_at(stage.rect(DRAW).move(0, -15).center), RED)


def test_a_dropped_file_overwrites_nothing_and_a_bad_one_is_not_copied(launch, folder, tmp_path):
    stage = launch()
    for data in (TENT, TENT, TENT | {"stock": 8}, b"{"):
        stage.post(pygame.DROPFILE, file=str(put(tmp_path / "tent.json", data)))
        stage.settle()
    assert sorted(path.name for path in (folder / "shapes").iterdir()) == [
        "tent-2.json",
        "tent.json",
    ]
    assert sorted(stage.game.own.shapes) == ["tent", "tent-2"]


def test_a_copy_of_one_of_the_games_themes_is_a_theme(launch, folder):
    stage = launch()
    stage.post(pygame.DROPFILE, file=str(ASSETS / "themes" / "canyon"))
    stage.click("settings", "theme")
    reach(stage, "own/canyon")
    shutil.rmtree(folder / "themes")
    stage.resize((640, 480))
    stage.settle()
    assert stage.game.theme.sky == theme_named("canyon").sky


@pytest.mark.unix
@pytest.mark.parametrize("fields", [TENT, TENT | {"title": "Tent"}], ids=["untitled", "titled"])
def test_a_shape_whose_file_name_is_not_utf_8_is_played_and_saved(launch, folder, fields):
    put(folder / "shapes" / os.fsdecode(b"caf\xe9.json"), fields)
    stage = launch()
    stage.click("more", "free")
    reach(stage, r"caf\xe9")
    stage.click(DRAW)
    position = stage.position
    stage = launch()
    stage.click("continue")
    assert (stage.position, notices(stage)) == (position, "")
