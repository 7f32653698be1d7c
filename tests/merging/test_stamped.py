"""The list whose entries can be removed for good."""

from types import SimpleNamespace

from tripeaks.merging.ledger import Ledger
from tripeaks.merging.stamped import Stamped, clock_of

HATS = Stamped({"10.a.2": "fez", "9.b.1": "beret", "-1.c.1": "cap", "10.9.1": "boater"})


def test_entries_are_in_the_order_of_the_clock_and_then_of_their_sittings():
    assert list(HATS) == ["cap", "beret", "boater", "fez"]
    assert clock_of("12.a.3") == 12


def test_each_change_makes_another_list():
    assert list(HATS.plus("0.a.1", "hood")) == ["cap", "hood", "beret", "boater", "fez"]
    assert list(HATS.without(lambda hat: "b" in hat)) == ["cap", "fez"]
    assert list(HATS.last(3)) == ["beret", "boater", "fez"]
    assert len(HATS) == 4


def test_an_entry_under_a_stamp_that_is_there_takes_its_place():
    assert list(HATS.plus("9.b.1", "hood")) == ["cap", "hood", "boater", "fez"]


def test_lists_are_equal_when_their_stamps_and_entries_are():
    assert Stamped(HATS.entries) == HATS
    assert Stamped({"1.a.1": "cap"}) != Stamped({"1.b.1": "cap"})
    assert HATS.entries != HATS


def test_of_two_versions_under_one_stamp_the_further_is_kept():
    early, late = (Stamped({"1.a.1": SimpleNamespace(progress=(n,))}) for n in (3, 8))
    seen = Ledger(singles={"1.a.1"})
    assert early.merged(late, seen, seen) == late.merged(early, seen, seen) == late
