"""The rules that a field can merge by, and the ranges of saved numbers."""

from typing import Annotated, NamedTuple

import pytest
from msgspec import Struct, ValidationError, convert

from tripeaks.merging.rules import LARGER, Amount, Count, Moment, Ordinal, each, merge, top


class Game(NamedTuple):
    id: str
    progress: tuple[int, ...]


class Section(Struct):
    best: Annotated[Count, LARGER]
    seen: set[str]


def test_a_section_merges_each_field_by_its_rule_and_a_set_as_a_union():
    one, other = Section(3, {"a", "b"}), Section(5, {"b", "c"})
    assert merge(one, other, (None, None)) == Section(5, {"a", "b", "c"})


def test_a_dict_keeps_every_key_and_merges_those_that_both_have():
    one, other = {"a": 1, "b": 7, "c": 2}, {"b": 3, "c": 4, "d": 5}
    assert each(LARGER).combine(one, other) == {"a": 1, "b": 7, "c": 4, "d": 5}


def test_a_board_keeps_the_best_games_and_each_of_them_once():
    one, other = [Game("a", (5,)), Game("b", (4,))], [Game("a", (9,)), Game("c", (1,))]
    assert top(2).combine(one, other) == [("a", (9,)), ("b", (4,))]


@pytest.mark.parametrize(
    ("kind", "least"),
    [(Count, 0), (Ordinal, 1), (Amount, 0), (Moment, -(10**15))],
    ids=["count", "ordinal", "amount", "moment"],
)
def test_a_saved_number_runs_from_its_least_to_a_quadrillion(kind, least):
    assert [convert(n, kind) for n in (least, 10**15)] == [least, 10**15]
    for wrong in (least - 1, 10**15 + 1):
        with pytest.raises(ValidationError):
            convert(wrong, kind)
