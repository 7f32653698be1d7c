"""Any five pieces work together in any order, with any marks, tools and storm."""

import random
from contextlib import suppress
from fractions import Fraction

import pytest

from tools.harness.climbing import packed
from tripeaks.modes.ascent.actions import MoveGear, UseTool
from tripeaks.modes.ascent.dealing import Pitch
from tripeaks.modes.ascent.deck import PLAIN_DECK
from tripeaks.modes.ascent.gear import all_gear, all_tools, deck_changes, storms
from tripeaks.modes.ascent.table import Baggage, Table
from tripeaks.rules.cards import PACK
from tripeaks.rules.position import IllegalMove
from tripeaks.rules.scoring import Worth
from tripeaks.rules.shape import slots_in

MOST_STEPS = 40  # five pieces of two effects, each repeated by four others, could not make more


def any_deck(rng):
    deck = PLAIN_DECK
    for change in rng.choices([*deck_changes().values()], k=rng.randrange(25)):
        deck = deck.after(change, rng.sample(PACK, change.cards))
    return deck


def any_table(rng, first):
    others = [piece for piece in all_gear().values() if piece is not first]
    gear = [piece.expected_after(rng.randrange(9)) for piece in (first, *rng.sample(others, 4))]
    gear = [it.upgraded() if it.upgrade and rng.random() < 0.3 else it for it in gear]
    climb = packed(rng.randrange(1, 99), rng.choice([2, 3, 11]), storms=(rng.choice(storms()),) * 3)
    pitch = Pitch(
        rng.choice(climb.routes), rng.randrange(1, 999), ice=(rng.randrange(15),), supplies=(0,)
    )
    tools, baggage = (
        rng.sample([*all_tools().values()], 2),
        Baggage(rng.randrange(99), any_deck(rng)),
    )
    return Table.deal(pitch, tuple(rng.sample(gear, 5)), tuple(tools), baggage)


def exactly(worth):
    """Work a score out again from its steps, in exact fractions."""
    value = Fraction(worth.number)
    for step in worth.steps:
        value = (value + step.change.adds) * Fraction(str(step.change.times))
    return int(value)


def check_the_cards(position):
    on_the_table = [position.deck[slot] for slot in slots_in(position.tableau)]
    cards = [*on_the_table, *position.stock, *(it for it in position.waste if not it.wild)]
    assert len(cards) == len(set(cards))
    assert sorted(position.deck) == list(PACK)
    for slot in slots_in(position.tableau):
        assert all(position.tableau >> under & 1 for under in position.shape.beneath[slot])


@pytest.mark.thorough(beyond=4)
@pytest.mark.parametrize("name", all_gear())
def test_each_card_scores_what_it_showed_no_card_is_doubled_and_the_table_ends(name):
    rng = random.Random(name)
    for _ in range(3):
        table = any_table(rng, all_gear()[name])
        while (position := table.position).legal_moves:
            move = rng.choice(position.fitting + position.bridges or position.legal_moves)
            worth = position.worth(move) if move in position.fitting else Worth(0)
            table = table.act(move)
            assert table.position.score - position.score == worth.points == exactly(worth)
            assert len(worth.steps) <= MOST_STEPS
            assert table.position.moves < 2 * len(PACK)
            check_the_cards(table.position)
            with suppress(IllegalMove):
                if rng.random() < 0.1:
                    table = table.act(UseTool(0, rng.choice(position.open_cards)))
                table = table.act(MoveGear(*rng.sample(range(5), 2)))
