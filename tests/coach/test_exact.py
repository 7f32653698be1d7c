"""The exact chance, against brute force over real positions and every order of the cards."""

import random
from collections import defaultdict
from dataclasses import replace
from itertools import accumulate, permutations

import pytest

from tests.helpers import LOSING, START
from tools.harness.players import play_out
from tripeaks import Position, shuffled
from tripeaks.coach.chances import options
from tripeaks.coach.exact import Endgame
from tripeaks.coach.judge import chance_of, counted
from tripeaks.coach.review import review
from tripeaks.coach.sight import Sight
from tripeaks.rules.rules import CLASSIC, Rules
from tripeaks.solver.steps import finish


def unseen_places(position):
    seen = {*position.waste, *position.open_cards}
    if position.rules.face_up:
        seen.update(position.deck[: len(position.shape.slots)])
    return [place for place, card in enumerate(position.deck) if card not in seen]


def worlds(position):
    """Yield the position with its unseen cards in every order."""
    places, deck = unseen_places(position), list(position.deck)
    for order in permutations(position.deck[place] for place in places):
        for place, card in zip(places, order, strict=True):
            deck[place] = card
        yield replace(position, deck=tuple(deck))


def wins_after(move, alike):
    """In how many of some worlds, which look alike, the best play wins after a move."""
    by_look = defaultdict(list)
    for world in alike:
        after = world.play(move)
        by_look[after.top, after.open_cards].append(after)
    return sum(
        len(group)
        if group[0].won
        else max((wins_after(it, group) for it in group[0].legal_moves), default=0)
        for group in by_look.values()
    )


def brute_force(position):
    alike = list(worlds(position))
    return {move: wins_after(move, alike) / len(alike) for move in position.legal_moves}


def thrifty(position, rng):
    """Play any card that fits, or else draw, and so keep the wilds to the end."""
    return rng.choice(position.fitting or position.legal_moves[-1:])


def endings(rules):
    """Yield rounds of careless play, each with a late position that has a choice."""
    rng = random.Random(1)
    for number in range(1, 400):
        start = Position.deal(shuffled(number), rules=rules)
        history = list(accumulate(play_out(thrifty, start, rng).line, Position.play, initial=start))
        late = (it for it in history if it.cards_left <= 6 and len(unseen_places(it)) <= 4)
        if position := next((it for it in late if len(it.legal_moves) > 1), None):
            yield history, position


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize(
    "rules",
    [
        CLASSIC,
        Rules(face_up=True),
        Rules(stock=21, wild_chain=5, wilds=1, ice=(0, 2), locks=((1, 4),), supplies=(5,)),
    ],
    ids=["classic", "face-up", "special"],
)
def test_the_exact_chance_is_that_of_brute_force(rules):
    in_doubt = 0
    for history, position in endings(rules):
        truth = brute_force(position)
        found = finish(counted(options(Sight.of(position)), Endgame(10**6)))
        assert {move: chance_of(move, found) for move in truth} == pytest.approx(truth)
        step = finish(review(history[position.moves :]))[0]
        assert step.chosen == pytest.approx(truth[step.lines[0][0]])
        assert step.best == pytest.approx(truth[step.lines[1][0]])
        if (in_doubt := in_doubt + any(0 < chance < 1 for chance in truth.values())) == 12:
            return
    pytest.fail("too few endings were in doubt")


def test_a_count_that_would_take_too_long_stops_at_its_budget():
    endgame = Endgame(50)
    assert finish(counted(options(Sight.of(START.follow(LOSING[:5]))), endgame)) is None
    assert len(endgame.known) <= 50
