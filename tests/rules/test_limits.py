"""The edges of what rules and shapes may be: the last value allowed, and the first refused."""

from dataclasses import replace

import pytest

from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import THREE_PEAKS, Shape, Slot

RANGES = {
    "draw_size": (1, 52),
    "wilds": (0, 2),
    "draw_keeps": (0, 1),
    "leaps": (0, 52),
    "stock": (0, 52),
    "chain_start": (0, 52),
    "wild_chain": (0, 52),
    "peek": (0, 52),
}


def shape(*slots, title="Edge", stock=1):
    return Shape("edge", title, stock, slots)


@pytest.mark.parametrize("field", RANGES)
def test_each_number_in_the_rules_has_its_range(field):
    least, most = RANGES[field]
    for value in (least, most):
        Rules(**{field: value}).check(THREE_PEAKS)
    for value in (least - 1, most + 1):
        with pytest.raises(ValueError, match="out of range"):
            Rules(**{field: value}).check(THREE_PEAKS)


@pytest.mark.parametrize(
    "rules", [Rules(ice=(27, 28)), Rules(supplies=(30, 28)), Rules(locks=((0, 28),))]
)
def test_a_special_card_must_be_in_a_slot_of_the_shape(rules):
    with pytest.raises(ValueError, match="three-peaks has no slot 28"):
        rules.check(THREE_PEAKS)


def test_a_shape_has_at_least_one_slot():
    assert shape(Slot(0, 0)).full == 1
    with pytest.raises(ValueError, match="`slots` has 0"):
        shape()


def test_a_shape_has_at_most_44_slots():
    with pytest.raises(ValueError, match="can both be open"):
        shape(*[Slot(0, 0)] * 44)
    with pytest.raises(ValueError, match="`slots` has 45"):
        shape(*[Slot(0, 0)] * 45)


@pytest.mark.parametrize("stock", [0, 24, 25])
def test_the_stock_has_a_card_and_leaves_one_for_the_waste(stock):
    with pytest.raises(ValueError, match="from 1 to 23,"):
        replace(THREE_PEAKS, stock=stock)


@pytest.mark.parametrize("title", ["", "a" * 25, "two\nlines"])
def test_a_title_is_one_line_of_up_to_24_characters(title):
    assert [len(shape(Slot(0, 0), title="a" * n).title) for n in (1, 24)] == [1, 24]
    with pytest.raises(ValueError, match="up to 24 characters"):
        shape(Slot(0, 0), title=title)


@pytest.mark.parametrize("place", [(-0.1, 0), (0, -0.1), (9.1, 0), (0, 3.1)])
def test_a_slot_lies_within_ten_cards_by_four_rows(place):
    corners = Slot(0, 0), Slot(9, 3)
    assert shape(*corners).summits == [0, 1]
    with pytest.raises(ValueError, match="slot 2 is outside 10 cards by 4 rows"):
        shape(*corners, Slot(*place))


@pytest.mark.parametrize(
    ("allowed", "refused"),
    [((0.99, 0), (0.98, 0)), ((0, 1 / 0.45), (0, 2.22))],
    ids=["across", "down"],
)
def test_two_open_cards_must_not_overlap_at_any_spacing_of_the_rows(allowed, refused):
    shape(Slot(0, 0), Slot(*allowed))
    with pytest.raises(ValueError, match="slots 0 and 1 overlap"):
        shape(Slot(0, 0), Slot(*refused))


@pytest.mark.parametrize(
    ("allowed", "refused", "why"),
    [
        ((0.98, 1), (0.99, 1), "slot 1 does not touch slot 0"),
        ((0, 1.38), (0, 1.39), "slot 1 does not touch slot 0"),
        ((0, 1.38), (0, 1 / 0.72), "slot 1 does not touch slot 0"),
        ((0.74, 0), (0.73, 0), "slot 1 would hide the rank in slot 0"),
        ((0, 0.94), (0, 0.93), "slot 1 would hide the rank in slot 0"),
    ],
)
def test_a_cover_touches_its_card_and_leaves_its_rank_in_sight(allowed, refused, why):
    shape(Slot(0, 0, (1,)), Slot(*allowed))
    with pytest.raises(ValueError, match=why):
        shape(Slot(0, 0, (1,)), Slot(*refused))


def test_an_overlap_is_found_among_slots_that_are_sound():
    with pytest.raises(ValueError, match="slots 1 and 2 overlap"):
        shape(Slot(0, 0), Slot(5, 0), Slot(5.5, 0))
