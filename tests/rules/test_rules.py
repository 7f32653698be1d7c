"""Rules other than the classic ones, through the position, the hint, the table and a save."""

import random
from itertools import pairwise

import pytest

from tests.helpers import card, cards, table, wander, words
from tripeaks import DRAW, Position, hint, shuffled, solve
from tripeaks.coach.chances import can_estimate
from tripeaks.modes.ascent.effects.points import Add, Multiply
from tripeaks.modes.classic.mode import Classic
from tripeaks.rules import events as did
from tripeaks.rules.deals import Deal
from tripeaks.rules.events import events
from tripeaks.rules.position import WILD
from tripeaks.rules.rules import Rules
from tripeaks.rules.scoring import Bonus, Worth

START = table("2C 3C 4C 5C 6C KS AD 7H QD 3H", waste="AS", stock="8S 3D 9D", third_row="9C")
VARIANTS = {
    "equal ranks fit": (Rules(equal_fits=True), "2C KS AD"),
    "no wrap": (Rules(wraps=False), "2C"),
    "wilds in hand": (Rules(wilds=2), "2C KS"),
    "a leap": (Rules(leaps=1), "2C 3C KS QD 3H"),
}
variants = pytest.mark.parametrize(("rules", "fitting"), VARIANTS.values(), ids=VARIANTS)


def under(**rules):
    return Position.deal(START.deck, rules=Rules(**rules))


@variants
def test_the_table_marks_what_fits_and_a_saved_round_keeps_its_rules(launch, rules, fitting):
    stage = launch(Deal(START.deck, rules=rules), mark_fitting=True)
    assert {mark.on for mark in stage.app.scene.marks() if mark.sign} == set(cards(fitting))
    stage.click(*stage.position.legal_moves[-2:])
    position = stage.position
    assert Classic(launch().profile).last_round.position == position


@pytest.mark.thorough(beyond=1)
@variants
def test_the_hint_and_the_solver_play_by_the_rules(rules, fitting):
    for number in range(1, 6):
        position = Position.deal(shuffled(number), rules=rules)
        if line := solve(position):
            assert position.follow(line).won
        while advice := hint(position):
            assert advice.move != DRAW or not position.fitting or can_estimate(rules)
            position = position.play(advice.move)
        assert not position.legal_moves


def test_a_refusal_names_the_ranks_that_the_rules_allow(launch):
    stage = launch(Deal(START.deck, rules=Rules(wraps=False, equal_fits=True)))
    stage.click(card("KS"))
    assert "You need an ace or a 2" in words(stage)


def test_a_leap_is_spent_until_the_next_draw():
    leapt = under(leaps=1).play("3C")
    assert leapt.fitting == cards("2C 4C")
    assert card("6C") in leapt.play(DRAW).fitting


def test_a_draw_may_turn_two_cards_or_keep_half_the_chain():
    assert under(draw_size=2).play(DRAW).waste == cards("AS 8S 3D")
    assert under(draw_keeps=0.5).follow([*cards("2C 3C 4C 5C 6C"), DRAW, "7H"]).score == 18
    assert under(chain_start=2).follow(["2C", DRAW, "7H"]).score == 6


def test_a_bonus_adds_before_another_multiplies():
    bonuses = Bonus("lamp", Add(12, "clubs")), Bonus("axe", Multiply(2.5, "up"))
    assert [under(bonuses=bonuses).play(name).score for name in ("2C", "KS")] == [32, 1]


def test_the_events_of_a_move():
    start = under(wild_chain=2, supplies=(18,), locks=((27, 19),), ice=(20,), stock=1)

    def of(*line):
        return events(start.follow(line[:-1]), start.follow(line))

    assert of("KS") == [did.Played(card("KS"), 23, Worth(1), wrapped=True)]
    assert of("2C")[1:] == [did.Supplied()]
    assert of("2C", "3C")[1:] == [
        did.LockOpened(0, 27),
        did.TurnedUp(cards("9C")),
        did.WildEarned(),
    ]
    assert of("2C", "3C", "4C")[1] == did.IceBroken()
    assert of("2C", "3C", WILD) == [did.WildPlayed()]
    assert of("2C", "3C", DRAW) == [did.Drew(card("8S"), held_back=True), did.ChainEnded(2, 3)]


def test_the_events_of_a_round_add_up_to_its_end():
    rng, wins = random.Random(1), 0
    for number in range(1, 60):
        history = list(wander(Position.deal(shuffled(number), rules=Rules(equal_fits=True)), rng))
        happened, end = [e for pair in pairwise(history) for e in events(*pair)], history[-1]
        assert sum(e.worth.points for e in happened if isinstance(e, did.Played)) == end.score
        assert happened[-1] == (did.Won() if end.won else did.Stuck())
        peaks = [event for event in happened if isinstance(event, did.PeakCleared)]
        assert len(peaks) == 3 - (end.tableau & 0b111).bit_count()
        wins += end.won
    assert 5 < wins < 55
