"""What a level asks for. A goal is met (True), missed (False) or still open (None)."""

from dataclasses import replace

import pytest

from tests.helpers import cards, table
from tripeaks import DRAW
from tripeaks.rules.goals import Goal, first_peak
from tripeaks.rules.position import WILD
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import THREE_PEAKS

START = table("2C 3C 4C 5C 6C KS", waste="AS", stock="3D")
THREE = START.follow(cards("2C 3C 4C"))
WON = replace(THREE, tableau=0)


def standings(position, kind, *values):
    return [Goal(kind, value).standing(position) for value in values]


@pytest.mark.parametrize(("kind", "figure"), [("chain", 3), ("score", 6)])
def test_a_chain_or_a_score_is_met_at_once(kind, figure):
    assert standings(THREE.play(DRAW), kind, figure - 1, figure, figure + 1) == [True, True, None]
    assert standings(WON, kind, figure, figure + 1) == [True, False]


def test_a_goal_is_missed_as_soon_as_the_cards_that_are_left_cannot_meet_it():
    assert (
        standings(THREE, "chain", 28, 29) == standings(THREE, "last-chain", 28, 29) == [None, False]
    )
    assert standings(THREE.play(DRAW), "chain", 25, 26) == [None, False]
    assert standings(THREE, "score", 406, 407) == [None, False]
    twos = [replace(THREE, waste=cards("2C 2D 2H 2S")[:count]) for count in (3, 4)]
    assert [Goal("end-on", 1).standing(it) for it in twos] == [None, False]
    one_gone = replace(THREE, rules=Rules(supplies=(18, 27)))
    assert [Goal("together").standing(it) for it in (one_gone, one_gone.play(DRAW))] == [
        None,
        False,
    ]


def test_the_stock_is_missed_at_once_and_met_only_at_the_end():
    assert standings(THREE, "stock", 22, 23, 24) == [None, None, False]
    assert standings(WON, "stock", 22, 23, 24) == [True, True, False]


def test_supplies_still_on_the_table_count_towards_the_stock():
    position = replace(THREE, rules=Rules(stock=5, supplies=(0, 18, 27)))
    assert standings(position, "stock", 11, 12) == [None, False]


def test_using_a_wild_misses_the_goal_of_using_none():
    positions = THREE, WON, replace(THREE, wilds=1).play(WILD)
    assert [Goal("no-wild").standing(it) for it in positions] == [None, True, False]


def test_the_last_card_and_the_last_chain_are_judged_at_the_end():
    assert standings(THREE, "end-on", 3) == standings(THREE, "last-chain", 3) == [None]
    assert standings(WON, "end-on", 2, 3, 4) == [False, True, False]
    assert standings(WON, "last-chain", 2, 3, 4) == [True, True, False]


def test_two_special_cards_must_be_in_one_chain():
    start = replace(START, wilds=1, rules=Rules(supplies=(18,), locks=((0, 20),), ice=(21,)))
    lines = "2C 3C", "2C 3C 4C", "2C 3C 4C 5C", "2C wild 4C", "2C draw 4C"
    ends = [start.follow(line.split()) for line in lines]
    assert [Goal("together").standing(it) for it in ends] == [None, True, True, True, None]
    assert Goal("together").standing(replace(ends[0], tableau=0)) is False


@pytest.mark.parametrize(
    ("slot", "left", "right"),
    [(3, None, None), (0, True, False), (1, False, False), (2, False, True)],
)
def test_the_first_peak_to_go_settles_both_goals_of_order(slot, left, right):
    position = replace(START, line=(DRAW, START.deck[slot]))
    assert Goal("left-first").standing(position) is left
    assert Goal("right-first").standing(position) is right


def test_the_first_peak_is_the_first_whose_summit_is_played():
    assert first_peak(THREE_PEAKS, [5, 2, 0], THREE_PEAKS.full) == 2


def test_a_goal_is_put_in_words():
    goals = Goal("score", 130), Goal("end-on"), Goal("end-on", 12), Goal("no-wild")
    assert [goal.words for goal in goals] == [
        "Score 130 points",
        "End on an ace",
        "End on a king",
        "Use no wild",
    ]
