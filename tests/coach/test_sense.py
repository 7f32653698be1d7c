"""What the coach never says, whatever its network thinks.

Each property is checked through `Position`, and also with a network that answers at random.
"""

import random
from dataclasses import replace
from itertools import accumulate
from zlib import crc32

import pytest

from tests.helpers import table
from tools.harness.players import plain, play_out
from tripeaks import DRAW, Card, Position, hint, shuffled
from tripeaks.coach.chances import options
from tripeaks.coach.hint import autoplay, hint_for
from tripeaks.coach.review import costly, review
from tripeaks.coach.sight import Sight
from tripeaks.modes.expedition.levels import levels
from tripeaks.rules.goals import Goal, specials
from tripeaks.rules.position import WILD
from tripeaks.rules.rules import Rules
from tripeaks.solver.steps import finish

EIGHTS = (
    "7C draw TS JD QH KH QD draw TC draw TD draw 2H 3H 4H draw AS 2C draw draw draw 4C draw 6S "
    "draw draw draw draw 8D draw QS draw 2S draw 8S 9D 8H draw 2D draw draw draw 4S 5S 6H draw "
    "draw draw KD AD"
)


@pytest.fixture(params=["trained", "random"])
def network(request, monkeypatch):
    def anything(stop):
        return crc32(repr(stop).encode()) / 2**32 if stop.state.tableau else 1.0

    if request.param == "random":
        for module in ("hint", "judge"):
            monkeypatch.setattr(f"tripeaks.coach.{module}.estimate", anything)


def careless_rounds():
    """Yield the positions of some rounds, each with the goals of its level."""
    rng = random.Random(1)
    tables = [(Position.deal(shuffled(number)), ()) for number in range(1, 21)]
    for start, goals in tables + [(level.deal.start, level.aims) for level in levels()[4::12]]:
        line = play_out(plain, start, rng).line
        yield list(accumulate(line, Position.play, initial=start)), goals


def turned_up(position, card):
    return len(set(position.play(card).open_cards) - set(position.open_cards))


def twins_in(position, line):
    """Check that a line takes, of equal cards, one that turns up most. Count the real choices."""
    known, count = set(position.open_cards), 0
    for move in line:
        if isinstance(move, Card) and position.slot(move) not in specials(position.rules):
            twins = [it for it in position.fitting if it.rank == move.rank and it in known]
            turned = {turned_up(position, it) for it in twins}
            assert turned_up(position, move) >= max(turned, default=0)
            count += len(turned) > 1
        position = position.play(move)
    return count


def assert_no_waste(position, line):
    """Check that a line keeps no card that leads nowhere, and spends no wild on one that fits."""
    if line[0] == WILD:
        assert line[1] not in position.fitting
    if line[0] == DRAW:
        may_be_there = [card for card in position.deck if card not in position.waste]
        if len(position.open_cards) == position.cards_left:
            may_be_there = position.open_cards
        for kept in position.fitting:
            assert any(card.rank in position.rules.fits[kept.rank] for card in may_be_there)


@pytest.mark.thorough(beyond=1)
def test_the_hint_never_prefers_a_move_that_is_plainly_no_better(network):
    choices = 0
    for history, goals in careless_rounds():
        for position in history[:-1]:
            move, chain, _ = hint_for(position, goals)
            line = chain if isinstance(move, Card) else (move, *chain)
            choices += twins_in(position, line)
            assert_no_waste(position, line)
    assert choices > 15


@pytest.mark.thorough
def test_the_review_blames_no_change_of_order_and_prefers_nothing_plainly_no_better(network):
    blamed = choices = 0
    for history, _ in careless_rounds():
        for step in costly(finish(review(history))):
            played, better = step.lines
            assert set(better) != set(played[: len(better)])
            choices += twins_in(step.position, better)
            assert_no_waste(step.position, better)
            blamed += 1
    assert blamed > 50
    assert choices > 2


def test_of_two_eights_the_one_that_turns_up_a_card_goes_first():
    history = list(
        accumulate(EIGHTS.split(), Position.play, initial=Position.deal(shuffled(16662)))
    )
    assert finish(review(history))[34].cost == 0
    assert str(hint(history[34]).move) == "8S"


def test_of_two_orders_that_end_alike_the_hint_takes_the_one_that_turns_up_sooner():
    position = table("6C 7D KC 6H KD KH KS JS JD JH", waste="7S")
    assert [str(card) for card in hint(position).chain[:2]] == ["6C", "7D"]


def test_the_hint_spends_a_wild_to_meet_a_goal_that_is_one_card_away():
    start = table("9S 2D KH 7C 9D 7H JS 2H KD JC", waste="4S")
    position = replace(start, rules=Rules(wild_chain=5), wilds=1, chain=5, longest_chain=5)
    assert hint(position).move == DRAW
    advice = hint_for(position, [Goal("chain", 6)])
    assert (advice.move, advice.reason) == (WILD, "Helps this goal: Chain of 6")


@pytest.mark.thorough
def test_the_review_blames_no_move_of_the_hint_even_one_that_takes_a_risk_for_a_goal():
    risks = 0
    for level in levels()[33::6]:
        line = autoplay(level.deal.start, level.aims).line
        history = list(accumulate(line, Position.play, initial=level.deal.start))
        assert costly(finish(review(history, level.aims))) == []
        risks += len(costly(finish(review(history))))
    assert risks


@pytest.mark.parametrize("bottom", ["6C 5D KC 5H 4S", "5H KC 6C 5D 4S"])
def test_a_chain_through_both_of_two_equal_cards_is_not_lost_whichever_lies_first(bottom):
    start = table(f"{bottom} JS JD JH JC 9C", waste="7S", third_row="QC QD QH QS 9D 9H 9S KD KH")
    sight = Sight.of(replace(start, rules=Rules(face_up=True)))
    sensible = [option for option in options(sight) if option.sensible]
    assert max(len(option.chain) for option in sensible) == 4
