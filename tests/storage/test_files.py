"""Files by themselves: writing one safely, naming a copy, and the player's own shapes."""

import errno
import json
import os
import threading
import time
from unittest.mock import Mock

import pytest

from tripeaks.player.device import DeviceSettings
from tripeaks.rules.content import ContentError
from tripeaks.rules.paths import ASSETS
from tripeaks.solver.steps import finish
from tripeaks.storage.device_file import encode_device, read_device
from tripeaks.storage.folder import (
    AlreadyOpen,
    Lock,
    kept_name,
    move_to_merged,
    replace_file,
    sync_folder,
    with_retries,
)
from tripeaks.storage.own_files import (
    MOST_FILES,
    copy_in,
    find_shape,
    listed_in,
    names_for,
    own_shape,
)
from tripeaks.storage.paths import SIZE_LIMIT
from tripeaks.storage.writer import Writer, run_all


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def held_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def test_a_refused_file_is_tried_ten_times_a_twentieth_of_a_second_apart(monkeypatch):
    monkeypatch.setattr(time, "sleep", (pauses := []).append)
    assert with_retries(Mock(side_effect=[*[PermissionError] * 9, "done"])) == "done"
    assert pauses == [0.05] * 9
    with pytest.raises(PermissionError):
        with_retries(Mock(side_effect=[*[PermissionError] * 10, "done"]))
    with pytest.raises(FileNotFoundError):
        with_retries(Mock(side_effect=[FileNotFoundError, "done"]))


def test_an_old_file_is_kept_only_if_asked_and_under_the_first_free_number(tmp_path):
    path = tmp_path / "save.json"
    replace_file(path, b"a", keep_old=True)
    replace_file(path, b"b")
    replace_file(path, b"c", keep_old=True)
    assert held_in(tmp_path) == {"save.json": "c", "save.kept-1.json": "b"}
    assert kept_name(path).name == "save.kept-2.json"
    assert kept_name(path, "moved").name == "save.moved-1.json"


def test_the_last_ten_merged_copies_are_kept_in_order_and_other_files_are_left(tmp_path):
    write(tmp_path / "merged" / "notes.txt")
    for number in range(1, 14):
        move_to_merged(write(tmp_path / "Save.json", str(number)))
        kept = {f"merged/{n}-Save.json": str(n) for n in range(1, number + 1)[-10:]}
        assert held_in(tmp_path) == kept | {"merged/notes.txt": ""}


@pytest.mark.unix
def test_a_copy_that_is_a_link_is_not_put_away(tmp_path):
    (link := tmp_path / "save 2.json").symlink_to(write(tmp_path / "elsewhere"))
    move_to_merged(link)
    assert link.is_symlink()


@pytest.mark.unix
def test_a_folder_that_cannot_be_synced_is_no_failure_but_any_other_error_is(tmp_path, monkeypatch):
    errors = (OSError(code, "") for code in (errno.EINVAL, errno.EIO, errno.ENOSPC))
    monkeypatch.setattr(os, "fsync", Mock(side_effect=errors))
    sync_folder(tmp_path)
    for _ in range(2):
        with pytest.raises(OSError):
            sync_folder(tmp_path)


@pytest.mark.parametrize(
    ("system", "outcome", "refused"),
    [
        ("linux", False, True),
        ("linux", threading.ThreadError, False),
        ("win32", threading.ThreadError, True),
    ],
)
def test_a_lock_that_fails_means_held_only_on_windows(
    tmp_path, monkeypatch, system, outcome, refused
):
    held = Mock(lockfile=None, acquire=Mock(side_effect=[outcome]))
    monkeypatch.setattr("tripeaks.storage.folder.InterProcessLock", lambda path: held)
    monkeypatch.setattr("tripeaks.storage.folder.sys", Mock(platform=system))
    if refused:
        with pytest.raises(AlreadyOpen, match=r"\[Errno 0\] another copy of the game"):
            Lock(tmp_path).claim()
    else:
        Lock(tmp_path).claim()
    held.acquire.assert_called_once_with(blocking=False)


def test_a_save_may_be_64_mib_and_a_player_may_have_100_shapes():
    assert (SIZE_LIMIT, MOST_FILES) == (67_108_864, 100)


# The writer.


def test_every_step_is_run_and_the_first_failure_is_raised():
    steps = [Mock(side_effect=KeyError), Mock(side_effect=OSError), Mock()]
    with pytest.raises(KeyError):
        run_all(steps)
    assert all(step.called for step in steps)


def test_the_writers_trouble_is_its_last_failure_in_lower_case():
    failures = [OSError(28, "No space"), OSError("Gone"), ValueError("Too Large"), KeyError(), None]
    writer, troubles = Writer(Mock(side_effect=failures)), []
    for _ in failures:
        writer.attempt(lull=False)
        troubles.append(writer.trouble)
    assert troubles == ["no space", "gone", "too large", "keyerror", ""]


def test_the_writer_writes_when_woken_and_then_at_each_lull(monkeypatch):
    monkeypatch.setattr("tripeaks.storage.writer.LULL_SECONDS", 0.001)
    lulls, enough = [], threading.Event()

    def note(lull):
        lulls.append((lull, threading.current_thread().daemon))
        if len(lulls) == 3:
            enough.set()

    writer = Writer(note)
    assert not writer.started
    writer.wake()
    enough.wait(10)
    writer.stop()
    assert lulls[:3] == [(False, True), (True, True), (True, True)]


# The device's file.


def test_a_bad_field_of_the_devices_file_costs_only_that_setting(tmp_path):
    assert read_device(tmp_path) is None
    write(tmp_path / "save.json", '{"version": 3, "settings": {"volume": 1}}')
    (tmp_path / "device.json").write_bytes(encode_device(DeviceSettings(volume=2)))
    assert read_device(tmp_path) == DeviceSettings(volume=2)
    write(tmp_path / "device.json", '{"volume": 11, "music": 3}')
    assert read_device(tmp_path) == DeviceSettings(music=3)


@pytest.mark.parametrize("damage", ["{", "[" * 100_000], ids=["cut short", "too deep"])
@pytest.mark.parametrize("version", [1, 2, 3])
def test_with_no_sound_file_the_newest_old_save_gives_the_devices_settings(
    tmp_path, damage, version
):
    def save(name, version, volume):
        write(tmp_path / name, json.dumps({"version": version, "settings": {"volume": volume}}))

    write(tmp_path / "device.json", damage)
    write(tmp_path / "save.backup.json", damage)
    save("save.json", 4, 1)
    assert read_device(tmp_path) is None
    save("save.version-1.json", 1, 2)
    save("save.version-3.json", version, 3)
    assert read_device(tmp_path).volume == 3


# The player's own files.


def test_clutter_is_not_listed_and_a_missing_folder_is_empty(tmp_path):
    for name in ("b.json", "a.json", ".DS_Store", "a.json~", "Thumbs.db", "desktop.ini"):
        write(tmp_path / name)
    assert [path.name for path in listed_in(tmp_path)] == ["a.json", "b.json"]
    assert listed_in(tmp_path / "none") == []


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("hill.json", "hill.json", "hill-2.json"),
        (".hill.json~", "hill.json", "hill-2.json"),
        ("~", "own", "own-2"),
        ("thumbs.db", "thumbs-2.db", "thumbs-3.db"),
        ("x" * 60 + ".png", "x" * 60 + ".png", "x" * 50 + "-2.png"),
    ],
)
def test_a_copy_has_its_own_name_and_then_a_number(tmp_path, name, first, second):
    names = names_for(tmp_path / name)
    assert (next(names), next(names)) == (first, second)


def test_a_file_is_copied_in_once_and_overwrites_nothing(tmp_path):
    folder, names = tmp_path / "data" / "shapes", []
    for place, text in (("a", "one"), ("z", "one"), ("b", "two"), ("y", "two")):
        os.utime(source := write(tmp_path / place / "hill.json", text), (0, 0))
        os.utime(copy := copy_in(source, [], folder), (0, 0))
        names.append(copy.name)
    assert names == ["hill.json", "hill.json", "hill-2.json", "hill-2.json"]
    assert copy_in(inside := write(folder / ".dot", "dot"), [], folder) == inside
    assert held_in(folder) == {"hill.json": "one", "hill-2.json": "two", ".dot": "dot"}


def test_of_a_folder_only_the_given_parts_are_copied_in(tmp_path):
    source, folder = tmp_path / "moss", tmp_path / "themes"
    *parts, _ = (write(source / name, name) for name in "abc")
    assert copy_in(source, parts, folder) == copy_in(source, parts, folder) == folder / "moss"
    write(source / "b", "new")
    copy_in(source, parts, folder)
    assert held_in(folder) == {"moss/a": "a", "moss/b": "b", "moss-2/a": "a", "moss-2/b": "new"}


def test_a_shape_is_found_by_its_name_and_the_games_own_comes_first(tmp_path):
    ridge = json.loads((ASSETS / "shapes" / "ridge.json").read_text("utf-8"))
    for name in ("a.json", "hill.css", "hill.txt", "ridge.json", "zed.json"):
        write(tmp_path / "shapes" / name, "not a shape")
    write(tmp_path / "shapes" / "mound.JSON", json.dumps(ridge | {"name": "mound"}))
    assert [find_shape(name, tmp_path).name for name in ("ridge", "Mound")] == ["ridge", "mound"]
    with pytest.raises(ValueError, match="hill") as raised:
        find_shape("hill", tmp_path)
    assert ".json" not in str(raised.value)
    with pytest.raises(ContentError, match="zed"):
        find_shape("zed", tmp_path)


@pytest.mark.parametrize(
    ("name", "why"),
    [("hill.css", "must end in"), ("hill.txt", "must end in"), ("ridge.json", "has that name")],
)
def test_a_players_shape_must_be_json_and_have_a_name_of_its_own(tmp_path, name, why):
    ridge = (ASSETS / "shapes" / "ridge.json").read_text("utf-8")
    with pytest.raises(ContentError, match=why):
        finish(own_shape(write(tmp_path / name, ridge)))
