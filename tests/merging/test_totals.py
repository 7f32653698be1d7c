"""Sums that add up across devices."""

from copy import deepcopy

from tripeaks.merging.ledger import Ledger
from tripeaks.merging.rules import merge
from tripeaks.merging.totals import Totals


def merged(one, other):
    return merge(one, other, (Ledger(), Ledger()))


def test_what_two_devices_add_is_counted_once_however_often_they_meet():
    (here := Totals()).add("here", "score", 10)
    there = deepcopy(here)
    here.add("here", "score", 20)
    there.add("there", "score", 60)
    both = merged(merged(here, there), here)
    assert both == merged(there, here)
    assert (both.total("score"), both.count("score"), both.average("score")) == (90, 3, 30)
    assert (both.average("score", 70), both.average("time")) == (40, None)


def test_a_reset_erases_what_its_device_knew_of_and_nothing_else():
    (there := Totals()).add("there", "classic/time", 100)
    there.add("there", "free/time", 7)
    (here := deepcopy(there)).erase("classic/")
    there.add("there", "classic/time", 5)
    here.add("here", "classic/time", 1)
    both = merged(here, there)
    assert (both.total("classic/time"), both.total("free/time")) == (6, 7)
