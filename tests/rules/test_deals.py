"""Choosing a deal, and telling one from another."""

import random
from dataclasses import replace
from datetime import date

import pytest

from tripeaks import shuffled
from tripeaks.rules.deals import Deal, Difficulty, Kind, graded
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import shape_named

ONE, OWN = Deal.numbered(1), Deal(shuffled(1))
DAY = date(2026, 3, 14)
ON_RIDGE = replace(ONE, shape=shape_named("ridge"))
FACE_UP = Rules(face_up=True)
STAGE = Kind("stage", "Stage {number}", "classic")


def test_a_deal_without_its_date_is_the_ordinary_deal_of_its_number():
    assert replace(ONE, day=DAY, on_time=True, kind=STAGE).undated == ONE
    assert not ONE.on_time
    assert replace(ONE, kind=STAGE).undated.kind == STAGE


def test_a_kind_is_neither_tallied_nor_fixed_unless_it_says_so_and_may_name_its_level():
    assert (STAGE.tallied, STAGE.fixed, ONE.kind.tallied) == (False, False, True)
    assert replace(ONE, kind=STAGE, level=7).kind_title == "Stage 7"


def test_the_first_deals_of_each_difficulty_are_pinned():
    assert list(graded(Difficulty.WINNABLE)[:3]) == [1, 2, 3]
    assert list(graded(Difficulty.EASY)[:3]) == [20, 56, 86]
    assert list(graded(Difficulty.HARD)[:3]) == [13, 17, 22]


@pytest.mark.parametrize("difficulty", [Difficulty.WINNABLE, Difficulty.EASY, Difficulty.HARD])
def test_a_random_deal_is_of_the_difficulty_asked_for(difficulty):
    assert {Deal.random(difficulty).number for _ in range(20)} <= set(graded(difficulty))


@pytest.mark.parametrize(("end", "number"), [(min, 1), (max, 2_147_483_647)])
def test_any_deal_is_any_from_the_first_to_the_last(monkeypatch, end, number):
    monkeypatch.setattr(random, "randint", end)
    assert Deal.random(Difficulty.ANY).number == number


def test_deals_are_the_same_when_their_tables_and_days_are():
    assert ONE.same_as(OWN)
    for other in (Deal.numbered(2), ON_RIDGE, replace(ONE, day=DAY)):
        assert not ONE.same_as(other)


def test_a_fingerprint_is_pinned_and_names_the_shape_unless_the_deal_is_face_up():
    assert ONE.fingerprint == OWN.fingerprint == "306d0f2f/a9b57de4"
    assert replace(ON_RIDGE, rules=FACE_UP).fingerprint == "306d0f2f"


def test_a_deal_is_known_from_its_own_table_or_from_any_that_was_face_up():
    seen = ONE, replace(ON_RIDGE, rules=FACE_UP), ON_RIDGE, Deal.numbered(2)
    for deal in (ONE, replace(ONE, rules=FACE_UP)):
        assert [deal.is_among([it.fingerprint]) for it in seen] == [True, True, False, False]


def test_a_deal_is_saved_and_titled_by_its_number_or_else_by_its_cards():
    assert (ONE.cards, ONE.title) == (1, "Deal 1")
    assert (OWN.cards[:8], OWN.title) == ("JD 2D 9H", "Own deck")
    assert [Deal.of_cards(deal.cards) for deal in (ONE, OWN)] == [ONE, OWN]
