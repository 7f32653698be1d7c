"""The store of drawn pictures saves time, and whatever happens to it costs nothing else."""

import random
import shutil

import pytest

from tools.harness.stage import CHAIN_DEAL
from tripeaks.ui.engine import store
from tripeaks.ui.kit import art, text


@pytest.fixture
def relaunch(launch, empty_store, monkeypatch):
    """Start the game afresh. Return its picture, and how many things had to be drawn for that."""
    drawn = []
    for module, name in ((art, "draw_svg"), (text, "set_line")):
        draw = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *args, f=draw: drawn.append(args) or f(*args))

    def relaunch():
        store.open_store.cache_clear()
        drawn.clear()
        stage = launch(CHAIN_DEAL)
        stage.settle()
        return stage.picture().get_buffer().raw, len(drawn)

    return relaunch


def test_a_second_launch_draws_nothing_and_looks_the_same(relaunch):
    picture, drawn = relaunch()
    assert drawn > 50
    assert relaunch() == (picture, 0)


def scrambled(data):
    data, rng = bytearray(data), random.Random(1)
    for _ in range(60):
        data[rng.randrange(len(data))] ^= 0x55
    return data


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2 | 1],
    "zeroed": lambda data: bytes(len(data)),
    "scrambled": scrambled,
}


@pytest.mark.parametrize("name", ["index.bin", "pixels.bin"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_changes_no_pixel_and_mends_itself(relaunch, empty_store, name, damage):
    picture, _ = relaunch()
    file = empty_store / name
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    again, drawn = relaunch()
    assert again == picture
    assert drawn
    assert relaunch() == (picture, 0)


@pytest.mark.unix
@pytest.mark.parametrize("trouble", ["no folder can be made", "the disk is full"])
def test_a_store_that_cannot_be_written_changes_no_pixel(relaunch, empty_store, trouble):
    picture, _ = relaunch()
    shutil.rmtree(empty_store)
    if trouble == "the disk is full":
        empty_store.mkdir()
        (empty_store / "pixels.bin").symlink_to("/dev/full")
    else:
        empty_store.write_text("a file in its way")
    for again, drawn in (relaunch(), relaunch()):
        assert again == picture
        assert drawn > 50


@pytest.mark.parametrize(("limit", "most"), [("MOST_BYTES", 10**6), ("MOST_PICTURES", 30)])
def test_a_full_store_stops_growing_and_starts_afresh(
    relaunch, empty_store, monkeypatch, limit, most
):
    picture, drawn = relaunch()
    whole = (empty_store / "pixels.bin").stat().st_size
    monkeypatch.setattr(store, limit, most)
    again, drawn_again = relaunch()
    assert again == picture
    assert drawn_again >= drawn
    assert 0 < (empty_store / "pixels.bin").stat().st_size < whole


def test_two_copies_of_the_game_can_share_it(launch, tmp_path):
    launch()
    one, other = store.Store(tmp_path), store.Store(tmp_path)
    pictures = {bytes([n] * 8): text.line(str(n) * n, 20, "#ffffff") for n in range(1, 7)}
    for (key, picture), shared in zip(pictures.items(), [one, other] * 3, strict=True):
        shared.put(key, picture)
    later = store.Store(tmp_path)
    for key, picture in pictures.items():
        assert later.get(key).get_buffer().raw == picture.get_buffer().raw


def test_lettering_is_set_again_once_the_code_that_sets_it_has_changed(relaunch, monkeypatch):
    relaunch()
    monkeypatch.setattr(text, "edition_of", lambda *modules: store.edition_of(modules[0]))
    assert relaunch()[1] > 20
