"""Cards that count as something else, and the other rules that a changed deck brings."""

import pytest

from tests.helpers import card, cards
from tests.rules.test_hand import with_a_hand
from tripeaks.rules.cards import PACK, RANKS
from tripeaks.rules.events import Bridged, HandFilled, events
from tripeaks.rules.landing import CONDITIONS, COUNTS
from tripeaks.rules.rules import Rules


def test_a_hand_card_bridges_by_its_new_face():
    altered = (card("9D"), card("5S")), (card("3D"), card("JD"))
    assert with_a_hand(altered=altered).play("4C").bridges == cards("9D")


def test_a_card_of_two_ranks_fits_as_either_and_is_fitted_on_as_either():
    start = with_a_hand(stock="QD 9D 6S", two_ranks=frozenset(cards("TH")))
    assert [card("TH") in start.play(top).fitting for top in ("QD", "9D", "6S")] == [1, 1, 0]
    assert {RANKS[rank] for rank in start.follow(["QD", "TH"]).ranks_that_fit} == set("9TJQ")


def test_a_link_bridges_from_any_rank_but_only_in_a_chain_and_uses_no_leap_or_knot():
    start = with_a_hand(links=frozenset(cards("9D")), leaps=1)
    after = start.follow(["4C", "9D"])
    assert (start.bridges, after.chain, after.leapt) == ((), 1, 0)


@pytest.mark.parametrize(("reach", "bridges"), [(0, ""), (1, "3D"), (2, "3D 6S")])
def test_how_far_a_bridge_reaches(reach, bridges):
    assert with_a_hand(bridge_reach=reach).play("4C").bridges == cards(bridges)


@pytest.mark.parametrize(
    ("rules", "on_a_ten"),
    [({}, "9J"), ({"skips_gaps": True}, "9A"), ({"skips_gaps": True, "wraps": False}, "9")],
)
def test_a_gap_in_the_ranks_is_skipped_only_by_the_rule(rules, on_a_ten):
    no_courts = tuple((it, it._replace(rank=0)) for it in PACK if it.rank > 9)
    ranks = Rules(altered=no_courts, **rules).fitting_on(card("TH"))
    assert "".join(RANKS[rank] for rank in ranks) == on_a_ten


def test_a_deck_of_one_rank_can_still_be_played():
    sevens = tuple((it, it._replace(rank=6)) for it in PACK)
    assert len(with_a_hand(altered=sevens, skips_gaps=True, leaps=1).fitting) == 10


def test_a_hidden_hand_card_shows_no_bridge_but_is_one():
    before = with_a_hand("9D 3D 6S KD", hand_hidden=True).play("4C")
    assert (before.bridges, before.in_sight & set(before.held)) == ((), {card("9D")})
    assert events(before, before.play("3D")) == [Bridged(card("3D"))]
    assert HandFilled(cards("KD")) in events(before, before.play("9D"))


def test_a_card_of_every_suit_meets_each_condition_on_suits_and_so_does_the_next():
    start = with_a_hand(every_suit=frozenset(cards("4C")))
    first, second = start.landing(card("4C")), start.follow(["4C", "3D"]).landing(card("2H"))
    names = "clubs diamonds hearts spades red black same-suit same-colour other-colour four-suits"
    assert all(CONDITIONS[name](first) for name in names.split())
    assert (second.suits, COUNTS["suit-in-the-deck"](second)) == (4, 4)
