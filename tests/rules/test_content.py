"""Reading a data file, and saying what is wrong with it."""

import json

import pytest
from msgspec import Struct

from tripeaks.rules.content import ContentError, load, opened, reading, title_for, version_of


class Peg(Struct):
    x: int = 0


class Rack(Struct):
    name: str = ""
    first: Peg | None = None
    pegs: list[Peg] = []


@pytest.fixture
def file(tmp_path):
    return tmp_path / "rack.json"


def fault_in(path):
    with pytest.raises(ContentError) as caught:
        load(path, Rack)
    assert str(caught.value) == f"{path}: {caught.value.why}"
    return caught.value.why


def test_a_sound_file_is_read_as_its_type(file):
    file.write_text('{"name": "hall", "first": {"x": 2}, "pegs": []}')
    assert load(file, Rack) == Rack("hall", Peg(2))


@pytest.mark.parametrize(
    ("fields", "place"),
    [
        ({"nmae": ""}, "$.nmae"),
        ({"first": {"y": 1}}, "$.first.y"),
        ({"pegs": [{"y": 1}]}, "$.pegs[0].y"),
        ({"pegs": [{"x": 1}, {"x": 1, "z": 1}]}, "$.pegs[1].z"),
    ],
)
def test_a_field_that_the_type_lacks_is_named(file, fields, place):
    file.write_text(json.dumps(fields))
    assert fault_in(file) == f"there is no such field as `{place}`."


def test_a_missing_file_a_folder_and_endless_brackets_each_have_their_reason(file):
    assert "rack.json" not in fault_in(file)
    assert fault_in(file.parent) == "it is not an ordinary file."
    file.write_text("[" * 100_000)
    assert fault_in(file) == "its brackets are nested too deeply."


def test_a_data_file_may_be_up_to_256_kib(file):
    file.write_text("{}".ljust(262_144))
    assert load(file, Rack) == Rack()
    file.write_text("{}".ljust(262_145))
    assert fault_in(file) == "it is larger than 256 KiB."


@pytest.mark.parametrize(
    ("limit", "size"),
    [(1_047_552, "1023 KiB"), (1_048_576, "1 MiB"), (5_242_880, "5 MiB")],
)
def test_a_limit_is_given_in_its_largest_whole_unit(file, limit, size):
    file.write_bytes(bytes(limit + 1))
    with pytest.raises(ValueError, match=f"larger than {size}"):
        opened(file, limit)


def test_a_reason_names_its_entry_and_is_cut_to_160_characters(file):
    with pytest.raises(ContentError) as caught, reading(file, "peg 3"):
        raise ValueError("x" * 500)
    assert caught.value.why == "peg 3: " + "x" * 153


def test_a_fault_in_a_file_that_another_names_is_blamed_on_the_one_that_has_it(file):
    with pytest.raises(ContentError) as caught, reading(file.parent), reading(file):
        raise OSError("it is on fire")
    assert (caught.value.path, caught.value.why) == (file, "it is on fire")


def test_the_version_of_a_file_and_of_its_folder_changes_with_the_file(file):
    assert version_of(file) == version_of(file.parent) == ()
    file.write_text("a")
    before = version_of(file)
    file.write_text("ab")
    assert before != version_of(file) == version_of(file.parent)


@pytest.mark.parametrize(
    ("name", "title"),
    [
        (" old \t mcDonald\x07", "Old mcDonald"),
        ("e\u0301te\u0301", "\xc9t\xe9"),
        ("a" * 30, "A" + "a" * 23),
        ("", ""),
    ],
)
def test_a_title_is_one_short_line_that_starts_with_a_capital(name, title):
    assert title_for(name) == title
