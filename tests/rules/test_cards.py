"""Cards, their names, and chance that never changes."""

import pytest

from tests.helpers import card, cards
from tripeaks import DRAW, Card, shuffled
from tripeaks.rules.cards import LAST_DEAL, PACK, WILD_RANK
from tripeaks.rules.dice import Dice
from tripeaks.rules.naming import a_rank, card_name, either, move_name, rank_name
from tripeaks.rules.position import WILD


def test_a_card_is_written_as_its_rank_and_its_suit():
    assert Card.parse("TH") == (9, 2)
    assert [str(Card(0, 0)), str(Card(12, 3)), str(Card(WILD_RANK, 5))] == ["AC", "KS", "wild"]


@pytest.mark.parametrize("text", ["", "T", "THH", "1H", "TX", "HT"])
def test_what_is_not_a_card_is_refused(text):
    with pytest.raises(ValueError, match="is not a card"):
        Card.parse(text)


def test_diamonds_and_hearts_are_red():
    assert [each.red for each in cards("2C 2D 2H 2S")] == [False, True, True, False]


def test_the_last_deal_is_2_147_483_647():
    assert LAST_DEAL == 2_147_483_647
    assert tuple(sorted(shuffled(2_147_483_647))) == PACK


def test_each_rank_has_its_name_and_its_article():
    assert " ".join(map(rank_name, range(13))) == "ace 2 3 4 5 6 7 8 9 10 jack queen king"
    assert [a_rank(rank) for rank in (0, 1, 6, 7, 8)] == ["an ace", "a 2", "a 7", "an 8", "a 9"]


def test_each_card_and_move_has_its_name():
    assert [card_name(each) for each in (*cards("AC TD JH 7S"), Card(WILD_RANK, 0))] == [
        "ace of clubs",
        "10 of diamonds",
        "jack of hearts",
        "7 of spades",
        "wild",
    ]
    moves = card("7C"), DRAW, WILD
    assert [move_name(move) for move in moves] == ["the 7 of clubs", "a draw", "a wild"]


def test_a_choice_has_or_before_its_last():
    assert [either(list(names)) for names in ("a", "ab", "abcd")] == [
        "a",
        "a or b",
        "a, b, c or d",
    ]


def test_the_dice_are_pinned():
    dice = Dice("storm", 7)
    assert [dice.below(1000) for _ in range(3)] == [406, 67, 964]
    assert dice.pick("abcdefgh") == "f"
    assert "".join(dice.shuffled("abcdefgh")) == "chedgfab"
