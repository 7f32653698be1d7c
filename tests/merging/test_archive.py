"""Sittings, and the archive that packs them."""

import base64
import zlib

import pytest
from msgspec import ValidationError, convert

from tripeaks.merging.archive import Archive, Natural, Sitting, SittingId, sitting_id

A, B = "00000000a", "00000001f"
TWO = {A: Sitting(2, ("03:won", "")), B: Sitting(0, ("03:won", "02:lost summit"))}


def test_a_sittings_id_is_nine_hexadecimal_digits():
    assert convert(sitting_id(31), SittingId) == "00000001f"
    for wrong in ("0000001f", "000000001f", "00000001g"):
        with pytest.raises(ValidationError):
            convert(wrong, SittingId)


def test_a_new_sitting_has_no_changes_and_no_games():
    assert Sitting() == (0, ())


def test_two_views_of_a_sitting_join_into_the_most_that_either_knows():
    one, other = Sitting(5, ("02:lost", "03:won")), Sitting(3, ("03:won", "", "01:left"))
    assert one.joined(other) == other.joined(one) == (5, ("03:won", "03:won", "01:left"))


def test_archives_are_equal_when_their_sittings_are():
    assert Archive(TWO) == Archive(dict(TWO))
    assert Archive(TWO) != Archive({A: TWO[A]})
    assert Archive(TWO) != TWO


def test_an_archive_that_learns_nothing_is_the_same_one_and_so_is_not_packed_again():
    whole, part = Archive(TWO), Archive({A: Sitting(1)})
    assert whole.plus(part.sittings) is whole
    assert whole.joined(part) is part.joined(whole) is whole


def test_joined_archives_hold_the_sittings_of_both():
    joined = Archive(TWO).joined(Archive({A: Sitting(7), "000000003": Sitting(1)}))
    assert joined.sittings == {A: (7, ("03:won", "")), B: TWO[B], "000000003": (1, ())}
    assert joined.results == {"03:won": 2, "": 1, "02:lost summit": 1}


def test_an_empty_archive_is_saved_as_no_text():
    assert Archive().text == ""
    assert Archive.parse("") == Archive()


def test_an_archive_is_saved_as_one_line_and_one_that_was_read_keeps_its_text():
    text = Archive(TWO).text
    assert text.isprintable()
    assert Archive.parse(text + "\n").text == text + "\n"


def test_an_archive_that_unpacks_to_more_than_64_mib_is_refused():
    text = base64.b64encode(zlib.compress(bytes(64 * 1024 * 1024 + 1), 1)).decode()
    with pytest.raises(ValueError, match="too large"):
        Archive.parse(text)


def test_an_archive_with_more_lines_than_sittings_is_refused():
    with pytest.raises(ValueError):
        Archive.parse(Archive({A: Sitting(1, ("03:won\n",))}).text)


def test_a_sitting_has_made_from_none_to_a_quadrillion_changes():
    assert [convert(n, Natural) for n in (0, 10**15)] == [0, 10**15]
    for wrong in (-1, 10**15 + 1):
        with pytest.raises(ValidationError):
            convert(wrong, Natural)
