"""What each move reports that it did."""

from dataclasses import replace
from typing import get_args

import pytest

from tests.helpers import card, cards, table
from tripeaks import DRAW
from tripeaks.rules import events as did
from tripeaks.rules.events import events
from tripeaks.rules.position import WILD
from tripeaks.rules.rules import Rules

START = table("2C 3C KS QS AD", waste="AS", stock="8S 3D")


def of(start, line):
    *earlier, move = line.split()
    before = start.follow(earlier)
    return events(before, before.play(move))


def test_only_a_step_between_king_and_ace_wraps():
    lines = "KS", "KS AD", "KS QS", "2C", "2C AD", "wild KS", "wild AD"
    wrapped = [line for line in lines if of(replace(START, wilds=1), line)[0].wrapped]
    assert wrapped == ["KS", "KS AD"]


def test_a_draw_ends_a_chain_even_of_one_card():
    assert of(START, "2C draw") == [did.Drew(card("8S"), held_back=True), did.ChainEnded(1, 1)]


def test_a_draw_ends_no_chain_if_no_card_was_played_or_if_the_chain_is_kept():
    halved = replace(START, chain=4, rules=Rules(draw_keeps=0.5))
    kept = replace(START, rules=Rules(draw_keeps=1))
    assert of(halved, DRAW)[1:] == of(kept, "2C draw")[1:] == []


def test_a_wild_that_is_only_held_is_not_earned_again():
    holding = replace(START, wilds=1)
    assert of(holding, "2C")[1:] == []
    assert of(holding, WILD) == [did.WildPlayed()]


def test_a_key_opens_only_its_own_lock():
    start = replace(START, rules=Rules(locks=((25, 0), (26, 18), (27, 19))))
    assert of(start, "2C")[1:] == [did.LockOpened(1, 26)]


def test_each_peak_is_cleared_once_and_the_last_wins():
    deck = (*cards("3C 4C 2C"), *(it for it in START.deck if it not in cards("2C 3C 4C")))
    start = replace(START, deck=deck, tableau=0b111)
    assert of(start, "2C")[1:] == [did.PeakCleared(2)]
    assert of(start, "2C 3C")[1:] == [did.PeakCleared(0)]
    assert of(start, "2C 3C 4C")[1:] == [did.PeakCleared(1), did.Won()]


@pytest.mark.parametrize("kind", get_args(did.Event))
def test_no_reader_can_change_an_event_for_the_next(kind):
    event = kind(*[None] * len(kind.__match_args__))
    with pytest.raises(AttributeError, match="immutable"):
        event.card = card("2C")
