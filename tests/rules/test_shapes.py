"""Every shape's file, and what follows from a shape."""

import pickle
from dataclasses import replace

import pytest

from tools.generate.stocks import win_rates
from tripeaks import Position, shuffled
from tripeaks.rules.shape import (
    THREE_PEAKS,
    Shape,
    Slot,
    count_tableaus,
    name_for,
    read_shape,
    shape_named,
    shape_names,
    slots_in,
    tableau_of,
    without,
)
from tripeaks.solver.graph import all_tableaus
from tripeaks.solver.steps import finish


@pytest.mark.parametrize("name", shape_names())
def test_a_shapes_file_is_sound(name):
    shape = shape_named(name)
    assert shape.name == name
    assert len(finish(all_tableaus(shape))) == count_tableaus(shape)


@pytest.mark.thorough(beyond=3)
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


def test_a_tableau_has_a_bit_for_each_slot():
    assert tableau_of([0, 3]) == 0b1001
    assert slots_in(0b1001) == [0, 3]
    assert [without(0b1001, slot) for slot in (0, 1, 3)] == [0b1000, 0b1001, 0b0001]


def test_a_slot_is_next_to_those_within_one_card_and_one_row():
    places = (4, 2), (2, 0), (3, 1), (4.5, 1), (1.5, 1), (3, 2.5)
    assert [it for it in places if Slot(3, 1).next_to(Slot(*it))] == [(4, 2), (2, 0), (3, 1)]


def test_a_slot_knows_what_lies_beneath_it():
    assert THREE_PEAKS.beneath[21] == [11, 12]
    assert THREE_PEAKS.buried[21] == {11, 12, 4, 5, 0, 1}
    assert [THREE_PEAKS.layers[slot] for slot in (0, 3, 9, 18)] == [0, 1, 2, 3]


def test_a_cards_depth_is_the_layers_that_are_still_on_it():
    assert THREE_PEAKS.depths(tableau_of([0, 1, 3, 4, 9])) == {0: 2, 1: 0, 3: 1, 4: 0, 9: 0}


@pytest.mark.parametrize(("length", "sizes"), [(5, [5]), (6, [2, 2, 2]), (8, [2, 4, 2])])
def test_a_crest_counts_as_three_peaks_from_six_cards_on(length, sizes):
    crest = Shape("crest", "Crest", 10, tuple(Slot(x, 0) for x in range(length)))
    assert [peak.bit_count() for peak in crest.peaks] == sizes
    assert sum(crest.peaks) == crest.full


def test_a_shapes_fingerprint_is_pinned_and_depends_only_on_its_slots():
    assert replace(THREE_PEAKS, name="mine", title="Mine", stock=5).fingerprint == "a9b57de4"


def test_a_shape_that_has_been_played_on_can_go_to_another_process():
    assert THREE_PEAKS.open_slots(0b11001) == (3, 4)
    assert pickle.loads(pickle.dumps(THREE_PEAKS)) == THREE_PEAKS


@pytest.mark.parametrize(
    ("fields", "title"), [("", "Big hill"), ('"name": "x", "title": "Ben",', "Ben")]
)
def test_a_shape_is_named_after_its_file_and_titled_so_unless_it_has_a_title(
    tmp_path, fields, title
):
    path = tmp_path / "BIG-Hill.json"
    path.write_text("{" + fields + '"stock": 3, "slots": [{"x": 0, "y": 0}]}')
    assert read_shape(path) == Shape("big-hill", title, 3, (Slot(0, 0),))
    assert name_for(" Big Hill ") == "big-hill"


def test_an_unknown_shape_is_refused_by_the_start_of_its_name():
    with pytest.raises(ValueError, match=r"no shape called 'x{40}'"):
        shape_named("x" * 100)
