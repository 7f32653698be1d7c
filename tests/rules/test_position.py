import random

import pytest

from tests.helpers import LOSING, START, WINNING, card, cards, table, wander
from tripeaks import DRAW, IllegalMove, Position, shuffled
from tripeaks.player.round import Round
from tripeaks.rules.cards import LAST_DEAL, PACK
from tripeaks.rules.deals import Deal
from tripeaks.rules.shape import THREE_PEAKS, slots_in


def test_deal_1_is_pinned():
    assert shuffled(1) == cards(
        "JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C 5C TS QH "
        "4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H"
    )


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_there_is_no_deal_outside_the_range(number):
    with pytest.raises(ValueError, match="deal numbers"):
        shuffled(number)


@pytest.mark.parametrize("deck", [PACK[1:], (PACK[1], *PACK[1:]), PACK * 2, [*map(tuple, PACK)]])
def test_a_deck_holds_each_card_once(deck):
    with pytest.raises(ValueError, match="52 cards"):
        Position.deal(deck)


def test_a_deal_has_ten_open_cards_one_on_the_waste_and_23_in_the_stock():
    start = Position.deal(shuffled(1))
    assert start.open_cards == cards("9D QD JS AS AH 3C 4C 5C TS QH")
    assert start.waste == cards("4H")
    assert len(start.stock) == 23


def test_each_card_lies_between_its_two_covers_in_the_row_below():
    for slot in THREE_PEAKS.slots[:18]:
        covers = [THREE_PEAKS.slots[cover] for cover in slot.covers]
        assert [(cover.x - slot.x, cover.y - slot.y) for cover in covers] == [(-0.5, 1), (0.5, 1)]


def test_a_move_can_be_given_by_its_name():
    start = Position.deal(shuffled(1))
    assert start.follow(["5C", "draw"]) == start.follow([card("5C"), DRAW])


@pytest.mark.parametrize("move", [(4, 0), [4, 0], None, 0, "5c", "", b"5C"], ids=repr)
def test_what_is_not_a_move_is_refused(move):
    with pytest.raises(IllegalMove, match="is not a"):
        Position.deal(shuffled(1)).play(move)


def test_a_card_fits_one_rank_above_or_below_whatever_its_suit():
    assert table("6C 8D 7H 9S 5C KC KD KH KS QS", waste="7S").fitting == cards("6C 8D")


def test_king_and_ace_are_neighbours():
    assert table("KC AD KH QS", waste="AS").follow(cards("KC AD KH QS")).chain == 4


def test_a_card_turns_up_when_both_its_covers_are_gone():
    one_gone = table("6C 5D", waste="7S", third_row="4H").play(card("6C"))
    assert card("4H") not in one_gone.open_cards
    assert card("4H") in one_gone.play(card("5D")).fitting


@pytest.mark.parametrize(
    "name", ["9S", "8H", "6D", "7S"], ids=["misfit", "covered", "stock", "waste"]
)
def test_only_an_open_card_that_fits_can_be_played(name):
    with pytest.raises(IllegalMove):
        table("9S", waste="7S", stock="6D", third_row="8H").play(card(name))


def test_the_nth_card_of_a_chain_scores_n_and_a_draw_starts_again():
    five = table("2C 3C 4C 5C 6C 9D TD", waste="AS", stock="8S").follow(cards("2C 3C 4C 5C 6C"))
    assert five.score == 15
    assert five.chain == 5
    later = five.play(DRAW).follow(cards("9D TD"))
    assert later.score == 18
    assert later.chain == 2
    assert later.longest_chain == 5
    assert later.moves == 8


def test_a_draw_is_legal_while_a_card_fits_but_there_is_no_redeal():
    assert START.fitting
    drawn_out = START.follow([DRAW] * 23)
    assert drawn_out.waste[1:] == START.stock
    with pytest.raises(IllegalMove):
        drawn_out.play(DRAW)


def test_clearing_the_peaks_wins_whatever_is_left_in_the_stock():
    end = START.follow(WINNING)
    assert end.stock
    assert end.won
    assert not end.lost
    assert end.legal_moves == ()
    assert end.cards_left == 0


def test_an_empty_stock_loses_only_when_no_card_fits():
    assert START.follow(LOSING).lost
    last_chance = table("9S", waste="2C", stock=" ".join(map(str, PACK[8:31])))
    assert not last_chance.follow([DRAW] * 23).lost


@pytest.mark.parametrize("seed", range(3))
def test_all_52_cards_are_always_somewhere(seed):
    rng = random.Random(seed)
    for _ in range(20):
        start = Position.deal(shuffled(rng.randint(1, LAST_DEAL)))
        for position in wander(start, rng):
            peaks = [position.deck[slot] for slot in slots_in(position.tableau)]
            assert sorted([*peaks, *position.waste, *position.stock]) == list(PACK)
        assert start.follow(position.line) == position


@pytest.mark.parametrize("seed", range(3))
def test_undo_restores_each_position_exactly(seed):
    round = Round(Deal.numbered(seed + 1))
    positions = list(wander(round.position, random.Random(seed)))
    for move in positions[-1].line:
        round.play(move)
    for position in reversed(positions[:-1]):
        round.rewind(round.position.moves - 1)
        assert round.position == position


def test_the_trail_starts_again_from_the_card_last_drawn():
    played = table("2C 3C 9D", waste="AS", stock="8S").follow(["2C", "3C"])
    assert played.trail == cards("AS 2C 3C")
    drawn = played.play(DRAW)
    assert (drawn.trail, drawn.chain_score) == (cards("8S"), 0)
    assert drawn.play("9D").trail == cards("8S 9D")
