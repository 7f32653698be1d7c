import random
import re
from dataclasses import replace

import pytest

from tests.helpers import HOLD_THE_FIVE, LOSING, START, WINNING, cards, table, wander
from tripeaks import DRAW, Position, hint, shuffled
from tripeaks.coach.hint import autoplay, hint_for
from tripeaks.coach.sight import Sight, whole_chains
from tripeaks.modes.expedition.levels import levels
from tripeaks.rules.naming import rank_name
from tripeaks.rules.position import WILD
from tripeaks.rules.rules import Rules


def some_positions():
    rng = random.Random(2)
    for number in range(1, 21):
        yield from (p for p in wander(Position.deal(shuffled(number)), rng) if p.legal_moves)


@pytest.mark.thorough
def test_shuffling_the_unseen_cards_never_changes_the_hint():
    rng = random.Random(3)
    for position in some_positions():
        seen = {*position.waste, *position.open_cards}
        unseen = [card for card in position.deck if card not in seen]
        rng.shuffle(unseen)
        deck = tuple(card if card in seen else unseen.pop() for card in position.deck)
        assert hint(replace(position, deck=deck)) == hint(position)


def test_the_hint_seldom_draws_while_a_card_fits_and_then_names_the_card_to_keep():
    choices = [(p, hint(p)) for p in some_positions() if p.fitting]
    held = [(position, advice.reason) for position, advice in choices if advice.move == DRAW]
    assert 0 < len(held) < len(choices) / 5
    for position, reason in held:
        kept = re.match(r"Draw. Keep the (\w+)", reason)[1]
        assert kept in [rank_name(card.rank) for card in position.open_cards]


def test_the_hint_holds_the_5_in_the_position_that_how_to_play_shows():
    assert (HOLD_THE_FIVE.top, *HOLD_THE_FIVE.open_cards) == cards("4H 5H TD")
    unseen = set(HOLD_THE_FIVE.deck) - {*HOLD_THE_FIVE.waste, *HOLD_THE_FIVE.open_cards}
    assert (sum(card.rank in (3, 5) for card in unseen), len(unseen)) == (3, 10)
    reason = "Draw. Keep the 5 for later: 3 of 10 unseen cards would fit on it."
    assert hint(HOLD_THE_FIVE) == (DRAW, (), reason)


def test_with_the_stock_gone_and_no_win_left_the_hint_still_plays_for_points():
    lost = replace(HOLD_THE_FIVE, drawn=23)
    assert hint(lost).chain == cards("5H")


def test_the_hints_chain_can_be_played_and_its_reason_is_true():
    claims = set()
    for position in some_positions():
        move, chain, reason = hint(position)
        assert move == (chain[0] if chain else DRAW)
        truths = {
            "a chain of": len(chain),
            "the chain of": max(map(len, whole_chains(Sight.of(position))), default=0),
            "uncovers": len(set(position.follow(chain).open_cards) - set(position.open_cards)),
            "best of the": len(position.fitting),
        }
        if chain:
            beside = position.rules.fits[move.rank]
            truths["most cards:"] = len(position.shape.buried[position.slot(move)])
            truths["lead to it:"] = sum(
                it.rank in beside for it in {*position.deck} - {*position.waste}
            )
        for claim, number in re.findall(rf"({'|'.join(truths)}) (\d+)", reason.lower()):
            assert int(number) == truths[claim]
            claims.add(claim)
        assert "only card" not in reason or len(position.fitting) == 1
    assert len(claims) >= 6


def test_there_is_no_hint_once_the_round_is_over():
    assert hint(START.follow(WINNING)) is None
    assert hint(START.follow(LOSING)) is None


@pytest.mark.thorough
def test_the_hint_wins_far_more_than_any_legal_card_does():
    assert sum(autoplay(Position.deal(shuffled(n))).won for n in range(1, 201)) > 115


@pytest.mark.thorough
def test_on_a_level_the_hint_is_legal_and_sees_neither_the_stock_nor_a_face_down_card():
    rng, moves = random.Random(4), set()
    for level in levels()[::3]:
        for position in wander(level.deal.start, rng):
            seen = {*position.waste, *position.open_cards}
            if level.face_up:
                seen |= set(position.deck[: len(position.shape.slots)])
            unseen = [card for card in position.deck if card not in seen]
            rng.shuffle(unseen)
            deck = tuple(card if card in seen else unseen.pop() for card in position.deck)
            advice = hint(position)
            assert hint(other := replace(position, deck=deck)) == advice
            assert hint_for(other, level.aims) == hint_for(position, level.aims)
            assert advice.move in position.legal_moves if advice else not position.legal_moves
            moves.add(advice and advice.move)
    assert {DRAW, WILD} < moves


def test_the_hint_keeps_a_wild_while_it_is_of_little_use_and_spends_it_in_the_end():
    start = table("9S KD KH 9C 9D 9H JS JD JH JC", waste="4S")
    start = replace(start, rules=Rules(wilds=1), wilds=1)
    assert hint(start).reason == "No card fits. Keep the wild for later."
    assert hint(replace(start, drawn=23)).reason == "The stock is empty, so spend a wild"


def test_on_a_face_up_table_the_hint_plans_through_covered_cards():
    start = table("6C 5D KC KD KH KS JS JD JH JC", waste="7S", third_row="4H")
    assert hint(start).chain == cards("6C 5D")
    assert hint(replace(start, rules=Rules(face_up=True))).chain[:3] == cards("6C 5D 4H")


def test_the_hint_names_the_special_card_that_its_chain_takes():
    start = table("6C KD 5D QH 4H 9S JS TD AH 2C", waste="7S")
    for rules, reason in (
        (Rules(ice=(22,)), "Breaks the ice"),
        (Rules(locks=((27, 20),)), "Plays the key"),
        (Rules(stock=21, supplies=(18,)), "Adds cards to the stock"),
        (Rules(ice=(27,), stock=21, supplies=(26,), locks=((25, 24),)), "A chain of 3"),
    ):
        assert hint(replace(start, rules=rules)).reason == reason


def test_the_hint_spends_a_wild_that_earns_another():
    start = table("9S KD KH 9C 9D 9H JS JD JH JC", waste="4S")
    start = replace(start, rules=Rules(wild_chain=5), chain=4, wilds=2)
    assert hint(start).reason == "A wild here earns you another"


def test_under_rules_that_the_network_has_not_learnt_the_hint_takes_the_longest_chain():
    start = table("6C KD 6D KH 5H 8S JS JD JH JC", waste="7S")
    assert len(hint(replace(start, rules=Rules(equal_fits=True))).chain) == 3
