"""The hand, its bridges, and the next row in sight."""

import random
from dataclasses import replace

import pytest

from tests.helpers import card, cards, table
from tripeaks import DRAW, IllegalMove, Position, shuffled, solve
from tripeaks.rules.events import Bridged, CameIntoSight, ChainEnded, Drew, HandFilled, events
from tripeaks.rules.following import followers
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import shape_named, shape_names, slots_in


def with_a_hand(stock="3D 9D 6S KD QD", **rules):
    deck = table("4C 2H TH 8S", waste="5C", stock=stock).deck
    return Position.deal(deck, rules=Rules(**{"hand": 3, "stock": len(cards(stock))} | rules))


def test_the_top_three_of_the_stock_are_the_hand_and_there_is_no_draw():
    start = with_a_hand()
    assert (start.hand, len(start.stock)) == (tuple(cards("3D 9D 6S")), 5)
    assert start.legal_moves[-3:] == start.hand
    for move in (DRAW, "KD"):
        with pytest.raises(IllegalMove):
            start.play(move)


def test_the_next_card_takes_the_place_of_the_one_played_until_there_is_none():
    start = with_a_hand()
    assert start.play("9D").hand == tuple(cards("3D KD 6S"))
    assert start.follow(["9D", "6S", "3D"]).hand == (None, card("KD"), card("QD"))
    assert not start.follow(["9D", "6S", "3D", "QD", "KD"]).stock


def test_a_bridge_scores_nothing_and_the_chain_goes_on():
    before = with_a_hand().play("4C")
    after = before.play("3D")
    assert (before.bridges, after.score, after.chain) == ((card("3D"),), 1, 1)
    assert (after.play("2H").score, after.play("2H").chain) == (3, 2)
    assert events(before, after) == [Bridged(card("3D")), HandFilled((card("KD"),))]


def test_any_other_hand_card_starts_a_new_chain():
    before = with_a_hand().play("4C")
    after = before.play("9D")
    assert (after.chain, after.trail, after.play("TH").score) == (0, (card("9D"),), 2)
    assert events(before, after)[:2] == [Drew(card("9D"), bool(before.fitting)), ChainEnded(1, 1)]


@pytest.mark.parametrize("rules", [{}, {"chain_start": 2}])
def test_a_card_that_fits_is_no_bridge_before_a_chain_is_under_way(rules):
    start = with_a_hand(**rules)
    assert (start.bridges, start.play("6S").trail) == ((), (card("6S"),))


def test_a_bridge_may_leap_and_that_uses_the_leap_up():
    before = with_a_hand(leaps=1).play("4C")
    assert before.bridges == tuple(cards("3D 6S"))
    assert card("8S") not in before.play("6S").fitting


def test_a_knot_is_spent_only_by_a_bridge_that_does_not_fit():
    before = replace(with_a_hand().play("4C"), knotted=True)
    assert [before.play(name).knotted for name in ("3D", "9D")] == [True, False]
    assert before.play("9D").trail == tuple(cards("5C 4C 9D"))


def test_a_larger_draw_loses_face_down_cards_but_a_bridge_does_not():
    before = with_a_hand(draw_size=2).play("4C")
    assert before.play("9D").waste[-2:] == tuple(cards("KD 9D"))
    assert [len(before.play(name).stock) for name in ("9D", "3D")] == [3, 4]


def test_a_supply_fills_an_empty_hand():
    start = with_a_hand("3D", supplies=(18,))
    assert [len(each.held) for each in (start, start.play("4C"))] == [1, 3]


@pytest.mark.parametrize("name", shape_names())
def test_a_covered_card_shows_once_every_card_on_it_is_open_and_no_card_is_lost(name):
    rng, shape = random.Random(name), shape_named(name)
    rules = Rules(hand=3, next_row=True, draw_size=rng.choice((1, 2)), supplies=(0,))
    position = Position.deal(shuffled(rng.randrange(1, 999)), shape, rules)
    while position.legal_moves:
        before, position = position, position.play(rng.choice(position.fitting or position.held))
        left, open_slots = slots_in(position.tableau), shape.open_slots(position.tableau)
        on = {slot: set(shape.slots[slot].covers) & set(left) for slot in left}
        showing = {position.deck[n] for n in left if on[n] and on[n] <= set(open_slots)}
        assert set(position.showing) == showing
        told = [it.cards for it in events(before, position) if isinstance(it, CameIntoSight)]
        assert set(sum(told, ())) == showing - set(before.showing)
        everywhere = [*(position.deck[n] for n in left), *position.waste, *position.stock]
        assert sorted(everywhere) == sorted(position.deck[: len(shape.slots)] + position.talon)


def test_the_solver_plays_with_a_hand():
    start = Position.deal(shuffled(3), shape_named("cairns"), Rules(hand=3, stock=9))
    assert start.follow(solve(start)).won


def test_what_could_follow_a_card_is_in_sight_and_fits_or_bridges():
    deck = table("4C 3H TH 8S", waste="5C", stock="3D 9D 6S 4D", third_row="2S").deck
    start = Position.deal(deck, rules=Rules(hand=3, next_row=True))

    def after(name, position=start):
        named = cards("4C 3H TH 8S 2S 3D 9D 6S 4D")
        return " ".join(str(it) for it in followers(position, card(name)) if it in named)

    assert [after("4C"), after("9D"), after("3D"), after("TH")] == ["3H 3D", "TH 8S", "4C", "9D"]
    assert [after("2S"), after("3H", start.play("4C"))] == ["3D", "2S"]
    in_the_dark = replace(start, rules=Rules(hand=3))
    assert after("3H", in_the_dark.play("4C")) == ""
