"""A player's own shapes and themes. `test_pictures.py` has the formats of pictures."""

import ctypes
import json
import os
import shutil
import struct
import sys

import pygame
import pytest

from tests.helpers import notices, run, stats, words
from tests.ui.own import (
    RED,
    TEAL,
    back_colour,
    choose,
    drop,
    near,
    open_looks,
    paint,
    put,
    reach,
    return_to,
)
from tools.harness.waiting import until
from tripeaks import DRAW, solve
from tripeaks.rules.paths import ASSETS
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit.theme import theme_named
from tripeaks.ui.kit.typefaces import lettering
from tripeaks.ui.table.view import Ledge

pytestmark = pytest.mark.filmed

TENT = {
    "stock": 9,
    "slots": [{"x": 4.5, "y": 0, "covers": [1, 2]}, {"x": 4, "y": 1}, {"x": 5, "y": 1}],
}
ENDLESS_DASHES = '<path d="M0 0L1e9 1e9" stroke="#000000" stroke-dasharray="1"/>'
SQUARE = '<rect width="50" height="70" fill="#c80000"/>'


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
    stage.click("continue-more")
    assert (stage.position, notices(stage)) == (position, "")
    assert stats(folder)["shapes"]["my-tent"]["won"] == 1


NO_WIN = json.loads((ASSETS / "shapes" / "high-range.json").read_bytes()) | {"stock": 1}
BAD = {
    "shapes/typo.json": (TENT | {"slots": [{"x": 1, "y": 1, "cover": []}]}, "slots[0].cover"),
    "shapes/word.json": (TENT | {"stock": "nine"}, "$.stock"),
    "shapes/broken.json": (b'{"stock": 5,\n,', "line 2"),
    "shapes/deep.json": (b"[" * 100_000, "nested too deeply"),
    "shapes/large.json": (b" " * 300_000, "larger than 256 KiB"),
    "shapes/null.json": (TENT | {"a\0b": 1}, "no such field as `$.a b`"),
    "shapes/half.json": (TENT | {"title": "\ud800"}, "surrogate"),
    "shapes/vast.json": (TENT | {"slots": [{"x": 10**400, "y": 0}]}, "out of range"),
    "shapes/ridge.json": (TENT, "has that name"),
    "shapes/hopeless.json": (NO_WIN, "no win was found"),
    "themes/empty.png": (b"", "not a JPEG, PNG, WebP"),
    "themes/pink/theme.json": ({"sky": ["pink", "#000000"]}, "$.sky[0]"),
    "themes/deep/theme.json": (b'{"a":' * 50_000, "nested too deeply"),
    "themes/far/theme.json": ({"motes": ["../assets/logo", "#ffffff"]}, "$.motes[0]"),
    "themes/lines/back.svg": (b"\xff\xfe", "not an SVG drawing"),
    "themes/mute/music.ogg": (b"ID3", "not Ogg music"),
}


@pytest.mark.thorough(beyond=6)
@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_costs_that_file_alone_and_is_named(launch, folder, name):
    data, cause = BAD[name]
    put(folder / name, data)
    put(folder / "shapes" / "tent.json", TENT)
    put(folder / "shapes" / ".DS_Store", b"")
    open_looks(stage := launch())
    assert len(stage.game.notices.queue) == 1
    assert name.removeprefix("themes/") in notices(stage)
    assert cause in notices(stage)
    assert (list(stage.game.own.shapes), stage.game.own.themes) == (["tent"], {})


@pytest.mark.unix
@pytest.mark.parametrize("name", ["shapes/odd.json", "themes/odd.png", "themes/odd/back.png"])
@pytest.mark.parametrize(
    "make",
    [
        lambda path: os.mkfifo(path),
        lambda path: path.symlink_to("gone"),
        lambda path: path.symlink_to(path.name),
        lambda path: path.mkdir(),
    ],
    ids=["pipe", "broken link", "loop", "folder"],
)
def test_what_is_no_ordinary_file_gets_a_notice_even_if_it_is_in_use(launch, folder, name, make):
    launch(theme="own/odd.png", back="own/odd")
    (folder / name).parent.mkdir(parents=True)
    make(folder / name)
    (stage := launch(313)).settle()
    assert notices(stage).startswith(f"{name.replace('themes/odd/', 'odd/')} cannot be used")
    assert stage.game.theme.name == "dusk"


def test_a_bad_file_in_a_folder_leaves_the_rest_of_its_theme(launch, folder):
    paint(folder / "themes" / "cat" / "back.png", (50, 70), RED)
    put(folder / "themes" / "cat" / "back.xcf", b"an editor's own file")
    put(folder / "themes" / "cat" / "theme.json", b"{")
    launch(back="own/cat")
    stage = launch(313)
    assert near(back_colour(stage), RED)
    assert [notice.message[:14] for notice in stage.game.notices.queue] == ["cat/theme.json"]


def test_a_heap_of_bad_files_takes_only_four_notices(launch, folder):
    for number in range(20):
        put(folder / "themes" / f"{number}.heic", b"")
    open_looks(stage := launch())
    assert [it.message for it in stage.game.notices.queue][3:] == [
        "There are more files that cannot be used."
    ]


@pytest.mark.parametrize(
    "svg",
    [
        f'<svg viewBox="0 0 50 70">{SQUARE}</svg>',
        f"\ufeff<svg width = '30000' height='30000'\nviewBox='0 0 50 70'>{SQUARE}</svg>",
        f'<!-- <svg> {"x" * 5000} --><svg width="50px" height="70px">{SQUARE}</svg>',
        f'<svg viewBox="0 0 50 70"><svg width="30000" height="30000">{SQUARE}</svg></svg>',
        f'<svg viewBox="0 0 50 70">{ENDLESS_DASHES}{SQUARE}</svg>',
    ],
    ids=["plain", "quotes", "no viewBox", "nested", "dashes"],
)
def test_a_drawing_is_a_back_however_its_name_and_its_size_are_written(launch, folder, svg):
    put(folder / "themes" / "red" / "BACK.SVG", svg.encode())
    launch(back="own/red")
    assert near(back_colour(launch(313)), RED)


def test_a_shape_that_cannot_be_won_gets_one_line_on_the_command_line(folder):
    put(folder / "shapes" / "hopeless.json", NO_WIN)
    status, _, error = run("--shape", "hopeless", "--data-dir", folder)
    assert (status, error.count("\n"), "hopeless.json: no win" in error) == (2, 1, True)


def test_a_picture_dropped_on_the_window_is_a_background(launch, folder, tmp_path):
    drop(stage := launch(), paint(tmp_path / "sea.jpg", (90, 60), TEAL))
    choose(stage, "own/sea.jpg")
    assert near(launch(313).picture().get_at((1, 100)), TEAL)
    (folder / "themes" / "sea.jpg").unlink()
    assert launch().game.theme.name == "dusk"


@pytest.mark.parametrize("name", ["cat.png", "cat/Back.PNG", "cat/back.webp"])
def test_an_upright_picture_is_a_card_back(launch, folder, name):
    paint(folder / "themes" / name, (50, 70), RED)
    choose(launch(), f"own/{name.split('/')[0]}", "backs")
    assert near(back_colour(launch(313)), RED)


@pytest.mark.parametrize(
    ("settings", "ledges"),
    [({}, 1), ({"theme": "own/sea.jpg"}, 0), ({"plain_background": True}, 0)],
)
def test_the_ledge_of_rock_stands_only_in_a_landscape(launch, folder, settings, ledges):
    paint(folder / "themes" / "sea.jpg", (90, 60), TEAL)
    launch(**settings)
    (stage := launch(313)).settle()
    assert sum(isinstance(it, Ledge) for it in stage.app.scene.arrange()) == ledges


NAMES = {
    "cat.jfif": "Cat",
    "cat": "Cat",
    "CAT.PNG": "CAT",
    "cat.svg": "Cat",
    ".cat.jpg": "Cat",
    "Кошка.png": "Кошка",
    "Łódź.png": "Łódź",
    "cafe\u0301.jpg": "Café",
    "ねこ.jpg": "ねこ",
    "cat 🐈\u200d⬛❤\ufe0f.jpg": "Cat",
    "🐈.jpg": "My picture",
    " .jpg": "My picture",
}
UNIX_NAMES = {
    "a" * 251 + ".jpg": "A" + "a" * 23,
    "two\nlines.jpg": "Two lines",
    "caf\udce9.jpg": "My picture",
}


@pytest.mark.thorough(beyond=3)
@pytest.mark.parametrize(
    ("name", "title"),
    [*NAMES.items(), *(pytest.param(*it, marks=pytest.mark.unix) for it in UNIX_NAMES.items())],
    ids=lambda text: ascii(text[:20]),
)
def test_a_picture_of_any_name_is_titled_spoken_and_kept(launch, tmp_path, name, title):
    drop(stage := launch(), paint(tmp_path / "new.jpg", (50, 70), RED).rename(tmp_path / name))
    (id,) = stage.game.own.themes
    choose(stage, id, "backs")
    assert stage.control(id).words == f"{title}, In use"
    assert lettering(title, 20)[1] == title
    stage = launch(313)
    assert near(back_colour(stage), RED)
    assert notices(stage) == ""


def test_a_long_title_keeps_to_its_tile(launch, folder):
    paint(folder / "themes" / f"{'W' * 30}.png", (70, 50), RED)
    open_looks(stage := launch())
    tile = stage.control(f"own/{'W' * 30}.png")
    tile.draw(canvas := Canvas(), stage.app.scene.look)
    assert max(image.width for image, _ in canvas.items) <= tile.rect.w


def test_a_title_that_no_typeface_can_write_gives_way_to_a_plain_one(launch, folder, monkeypatch):
    monkeypatch.setattr("tripeaks.ui.kit.typefaces.system_typefaces", list)
    paint(folder / "themes" / "고양이 1.png", (70, 50), RED)
    put(folder / "shapes" / "🏕.json", TENT)
    choose(stage := launch(), "own/고양이 1.png")
    assert stage.control("own/고양이 1.png").label == "My picture"
    assert stage.game.own.shapes["🏕"].title == "My shape"


def drop_as_sdl_does(name):
    """Put a name's own bytes on SDL's queue. An event that pygame posts is never decoded."""
    sdl = ctypes.CDLL(sys.modules["pygame.base"].__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(struct.pack("IIP40x", pygame.DROPFILE, 0, sdl.SDL_strdup(name)))


@pytest.mark.unix
def test_dropped_files_whose_names_are_not_utf_8_are_taken_and_cost_no_event(launch, tmp_path):
    stage = launch()
    for name in (b"\xe9.png", b"b.png", b"\xe8.png"):
        drop_as_sdl_does(bytes(paint(tmp_path / os.fsdecode(name), (70, 50), RED)))
    stage.settle()
    stage.settle()
    assert list(stage.game.own.themes) == [r"own/\xe9.png", "own/b.png", r"own/\xe8.png"]


def test_an_edited_picture_shows_anew_and_a_deleted_one_goes(launch, folder):
    back = paint(folder / "themes" / "cat.png", (50, 70), RED)
    background = paint(folder / "themes" / "sea" / "background.png", (70, 50), TEAL)
    launch(back="own/cat.png", theme="own/sea")
    stage = launch(313)
    assert near(back_colour(stage), RED)
    paint(back, (50, 70), TEAL)
    paint(background, (70, 50), RED)
    return_to(stage)
    assert near(back_colour(stage), TEAL)
    assert near(stage.picture().get_at((1, 100)), RED)
    shutil.rmtree(folder / "themes")
    return_to(stage)
    assert (stage.game.own.themes, stage.game.theme.name) == ({}, "dusk")
    paint(back, (50, 70), RED)
    return_to(stage)
    assert near(back_colour(stage), RED)


def test_an_edited_drawing_shows_anew(launch, folder):
    svg = f'<svg viewBox="0 0 50 70">{SQUARE}</svg>'
    file = put(folder / "themes" / "red" / "back.svg", svg.encode())
    launch(back="own/red")
    stage = launch(313)
    assert near(back_colour(stage), RED)
    file.write_text(svg.replace("#c80000", "#00c8c8"))
    return_to(stage)
    assert near(back_colour(stage), TEAL)


def test_a_folder_dropped_three_times_is_one_theme(launch, folder, tmp_path):
    stage = launch()
    put(tmp_path / "sea.side" / "notes.txt", b"")
    for colour in (TEAL, TEAL, TEAL, RED):
        drop(stage, paint(tmp_path / "sea.side" / "background.png", (70, 50), colour).parent)
    assert list(stage.game.own.themes) == ["own/sea.side", "own/sea-2.side"]
    assert len(os.listdir(folder / "themes")) == 2


def test_a_dropped_file_overwrites_nothing_and_a_bad_one_is_not_copied(launch, folder, tmp_path):
    stage = launch()
    for data in (TENT, TENT, TENT | {"stock": 8}, b"{"):
        drop(stage, put(tmp_path / "tent.json", data))
    assert sorted(path.name for path in (folder / "shapes").iterdir()) == [
        "tent-2.json",
        "tent.json",
    ]
    assert sorted(stage.game.own.shapes) == ["tent", "tent-2"]


def test_a_copy_of_one_of_the_games_themes_is_a_theme(launch, folder):
    stage = launch()
    drop(stage, ASSETS / "themes" / "canyon")
    choose(stage, "own/canyon")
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
    stage.click("continue-more")
    assert (stage.position, notices(stage)) == (position, "")


@pytest.mark.unix
def test_looks_says_where_own_files_go_and_opens_that_folder(launch, folder, tmp_path, monkeypatch):
    opened = tmp_path / "opened"
    for name in ("xdg-open", "open"):
        put(tmp_path / "bin" / name, f'#!/bin/sh\nprintf %s "$1" > "{opened}"'.encode()).chmod(
            0o755
        )
    stage = launch()
    stage.click("settings", "theme", "add")
    assert str(folder / "themes") in words(stage)
    monkeypatch.setenv("PATH", str(tmp_path / "empty"))
    stage.click("open")
    assert notices(stage) == "The folder could not be opened."
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    stage.click("open")
    until(lambda: opened.exists() and opened.read_text())
    assert opened.read_text() == str(folder / "themes")
    assert (folder / "themes").is_dir()
