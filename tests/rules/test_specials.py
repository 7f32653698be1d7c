"""Wilds, supplies, locks and ice. The bottom row of three peaks is slots 18 to 27."""

from dataclasses import replace

import pytest

from tests.helpers import ONE_CHAIN, card, cards, table
from tripeaks import DRAW, IllegalMove, Position, solve
from tripeaks.rules.position import WILD
from tripeaks.rules.rules import Rules

FIVE = cards("2C 3C 4C 5C 6C")


def story(stock=23, wilds=False, **rules):
    start = table("2C 3C 4C 5C 6C KS 9D 7H QD 2H", waste="AS", stock="8S 3D")
    return replace(start, rules=Rules(stock=stock, wild_chain=5 if wilds else 0, **rules))


def test_the_fifth_card_of_a_chain_earns_a_wild_but_not_in_the_classic_round():
    assert story(wilds=True).follow(FIVE[:4]).wilds == 0
    assert story(wilds=True).follow(FIVE).wilds == 1
    assert WILD not in story().follow(FIVE).legal_moves


def test_a_wild_keeps_the_chain_scores_nothing_and_lets_any_card_fit():
    wild = story(wilds=True).follow([*FIVE, WILD])
    assert [wild.chain, wild.score, wild.wilds] == [5, 15, 0]
    assert wild.fitting == wild.open_cards
    assert wild.play(card("KS")).score == 21
    assert wild.line == (*FIVE, WILD)


def test_at_most_two_wilds_are_held_and_one_cannot_go_on_another():
    start = Position.deal(cards(ONE_CHAIN), rules=Rules(wild_chain=5))
    line = solve(replace(start, rules=Rules()), "best-score")
    assert [start.follow(line[:length]).wilds for length in (5, 10, 15)] == [1, 2, 2]
    with pytest.raises(IllegalMove):
        start.follow([*line[:10], WILD, WILD])


def test_a_round_is_not_lost_while_a_wild_could_be_used():
    stuck = replace(story(stock=0, wilds=True), waste=cards("AH"), wilds=1, tableau=1 << 24)
    assert stuck.legal_moves == (WILD,)
    frozen = replace(stuck, chain=0, rules=Rules(stock=0, ice=tuple(range(28))))
    assert frozen.wilds == 1
    assert frozen.lost


def test_a_supply_adds_the_next_two_spare_cards_to_the_bottom_of_the_stock():
    start = story(stock=3, supplies=(18,))
    assert start.play(card("2C")).stock == start.deck[29:34]
    assert start.play(card("2H")).stock == start.deck[29:32]


def test_a_locked_card_waits_for_its_key():
    start = story(locks=((27, 18),))
    assert start.fitting == cards("2C KS")
    assert card("2H") in start.follow(FIVE[:2]).fitting


def test_ice_needs_a_chain_of_two_before_it():
    assert card("3C") not in story(ice=(19,)).play(card("2C")).fitting
    assert story(ice=(20,)).follow(FIVE[:3]).chain == 3
    assert card("4C") not in story(ice=(20,)).follow([*FIVE[:2], DRAW, DRAW]).fitting


def test_each_wild_is_a_card_of_its_own_and_leaves_the_hand_for_the_waste():
    held = replace(story(wilds=True), wilds=2)
    first, second = held.wild_cards
    after = held.play(WILD)
    assert first != second
    assert (after.top, after.wild_cards) == (first, (second,))


def test_a_table_has_wilds_if_they_are_dealt_or_can_be_earned():
    assert Rules(wilds=1).has_wilds
    assert Rules(wild_chain=5).has_wilds
    assert not Rules().has_wilds
