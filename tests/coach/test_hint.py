import random
import re
from dataclasses import replace

from tests.harness.helpers import LOSING, START, WINNING, wander
from tripeaks import DRAW, Position, hint, shuffled
from tripeaks.coach.hint import autoplay


def some_positions():
    rng = random.Random(2)
    for number in range(1, 21):
        yield from (p for p in wander(Position.deal(shuffled(number)), rng) if p.legal_moves)


def test_shuffling_the_unseen_cards_never_changes_the_hint():
    rng = random.Random(3)
    for position in some_positions():
        seen = {*position.waste, *position.open_cards}
        unseen = [card for card in position.deck if card not in seen]
        rng.shuffle(unseen)
        deck = tuple(card if card in seen else unseen.pop() for card in position.deck)
        assert hint(replace(position, deck=deck)) == hint(position)


def test_the_hint_draws_only_when_no_card_fits():
    for position in some_positions():
        assert (hint(position).move == DRAW) == (not position.fitting)


def test_the_hints_chain_can_be_played_and_its_reason_is_true():
    claims = set()
    for position in some_positions():
        move, chain, reason = hint(position)
        assert move == (chain[0] if chain else DRAW)
        truths = {
            "chain of": len(chain),
            "uncovers": len(set(position.follow(chain).open_cards) - set(position.open_cards)),
            "of the": len(position.fitting),
        }
        for claim, number in re.findall(r"(chain of|uncovers|of the) (\d+)", reason.lower()):
            assert int(number) == truths[claim]
            claims.add(claim)
        assert "only card" not in reason or len(position.fitting) == 1
    assert len(claims) == 3


def test_there_is_no_hint_once_the_round_is_over():
    assert hint(START.follow(WINNING)) is None
    assert hint(START.follow(LOSING)) is None


def test_the_hint_wins_far_more_than_any_legal_card_does():
    assert sum(autoplay(Position.deal(shuffled(n))).won for n in range(1, 201)) > 105
