"""Every shape's file, and what follows from a shape."""

from dataclasses import replace

import pytest

from tools.generate.stocks import win_rates
from tripeaks import Position, shuffled
from tripeaks.rules.shape import (
    THREE_PEAKS,
    Shape,
    Slot,
    count_tableaus,
    shape_named,
    shape_names,
    slots_in,
)
from tripeaks.solver.graph import all_tableaus
from tripeaks.solver.steps import finish


@pytest.mark.parametrize("name", shape_names())
def test_a_shapes_file_is_sound(name):
    shape = shape_named(name)
    assert shape.name == name
    assert len(finish(all_tableaus(shape))) == count_tableaus(shape)


@pytest.mark.parametrize("name", shape_names())
def test_the_plain_player_wins_neither_too_often_nor_too_seldom(name):
    shape = shape_named(name)
    assert 0.24 < win_rates(shape, games=150)[shape.stock] < 0.6  # 150 games are only a sample


def test_there_are_two_dozen_shapes_and_no_two_alike():
    assert len({shape_named(name).slots for name in shape_names()}) == len(shape_names()) > 24


FAULTS = {
    "a cover that does not exist": (Slot(0, 0, (7,)),),
    "in a circle": (Slot(0, 0, (1,)), Slot(0, 1, (0,))),
    "must have from 1 to 44": THREE_PEAKS.slots * 2,
    "to fit a deck": (Slot(0, 0),) * 42,
    "the same cover twice": (Slot(0, 0, (1, 1)), Slot(0, 1)),
    "60,000 ways or more": tuple(Slot(x, y) for x in range(10) for y in (0, 3)),
    "can both be open": (Slot(0, 0), Slot(0.5, 1)),
    "does not touch": (Slot(0, 0, (1,)), Slot(3, 1)),
    "would hide the rank": (Slot(0, 1, (1,)), Slot(0, 0)),
    "is outside": (Slot(10, 0),),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_in_a_shape_is_named(message):
    with pytest.raises(ValueError, match=message):
        Shape("bad", "Bad", 10, FAULTS[message])


def test_a_deck_fills_the_slots_then_the_waste_then_the_stock():
    deck = shuffled(1)
    start = Position.deal(deck, replace(shape_named("ridge"), stock=4))
    assert start.open_cards == deck[5:15]
    assert start.top == deck[15]
    assert start.stock == deck[16:20]


@pytest.mark.parametrize(
    ("name", "sizes"), [("three-peaks", [1, 1, 1]), ("mesa", [1, 4, 1]), ("rainbow", [3, 3, 3])]
)
def test_summits_that_stand_together_are_one_peak_and_a_long_crest_is_three(name, sizes):
    assert [len(slots_in(peak)) for peak in shape_named(name).peaks] == sizes


def test_three_peaks_has_22_932_tableaus():
    assert len(finish(all_tableaus(THREE_PEAKS))) == 22_932
