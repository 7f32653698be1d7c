"""The coach's reasons: each is checked against the position, by other means than made it."""

import random
import re
from collections import Counter
from dataclasses import replace
from itertools import accumulate, permutations
from operator import gt

import pytest

from tests.helpers import LOSING, wander, words
from tools.harness.outlook import chances
from tools.harness.players import casual, play_out
from tools.harness.stage import CHAIN_DEAL
from tools.harness.tour import losing_line
from tripeaks.coach.review import costly, review
from tripeaks.coach.sight import Sight
from tripeaks.coach.why import HABITS, why
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.expedition.levels import level_numbered
from tripeaks.modes.free.mode import FreePlay
from tripeaks.rules.cards import PACK, shuffled
from tripeaks.rules.naming import rank_name
from tripeaks.rules.position import DRAW, Position
from tripeaks.solver import solve
from tripeaks.solver.steps import finish


def rank_of(name):
    return next(rank for rank in range(13) if rank_name(rank) == name)


def chains(position, card):
    """Every line that starts with a card and keeps to those in sight."""
    seen = set(Sight.of(position).faces.values())

    def onward(here, line):
        yield line
        for other in seen.intersection(here.fitting):
            yield from onward(here.play(other), (*line, other))

    return list(onward(position.play(card), (card,)))


def uncovered(position, line):
    return len(set(position.follow(line).open_cards) - set(position.open_cards))


def to_come(position, ranks):
    return sum(card.rank in ranks and card not in position.waste for card in PACK)


def is_true(it, played, better, words):
    def length(card):
        return max(map(len, chains(it, card)))

    def beside(card):
        return it.rules.fits[card.rank]

    def left(card):
        return {other.rank for other in it.open_cards if other != card}

    def nearly(card):
        slots, after = it.shape.beneath[it.slot(card)], it.play(card)
        covers = [[n for n in it.shape.slots[s].covers if after.tableau >> n & 1] for s in slots]
        return sum(len(on) == 1 and it.deck[on[0]] in after.open_cards for on in covers)

    def widest(card, pick):
        return pick(uncovered(it, line) for line in chains(it, card) if len(line) == length(card))

    claims = {
        r"drew, but the \w+ began a chain of (\d+)": lambda n: length(better) == int(n),
        r"had a card to uncover": lambda: uncovered(it, [better]),
        r"must wait for another": lambda: better in it.fitting,
        r"for later: it lets you reach the (\w+)": lambda r: rank_of(r) in left(played),
        r"may need it to reach an? (\w+)": lambda r: to_come(it, {rank_of(r)} & {*beside(played)}),
        r"could still have played": lambda: any(played in line for line in chains(it, better)),
        r"chain of (\d+), and": lambda n: length(better) == int(n) > length(played),
        r"uncovered more than": lambda: uncovered(it, [better]) > uncovered(it, [played]),
        r"chain from the": lambda: widest(better, max) > widest(played, min),
        r"later: (\d+) cards? leads? to it, and (\d+)": lambda few, many: (
            [int(few), int(many)] == [to_come(it, beside(card)) for card in (better, played)]
        ),
        r"blocked more": lambda: gt(*(len(it.shape.buried[it.slot(c)]) for c in (better, played))),
        r"more ranks": lambda: better.rank in left(better),
        r"could wait: it lets you reach the (\w+)": lambda r: (
            rank_of(r) in left(better) & {*beside(played)}
        ),
        r"closer to turning": lambda: nearly(better) > nearly(played),
        r"More of the cards": lambda: gt(*(to_come(it, beside(c)) for c in (better, played))),
        r"were close": lambda: True,
    }
    (found,) = [(m, test) for claim, test in claims.items() if (m := re.search(claim, words))]
    return found[1](*found[0].groups())


def test_every_reason_is_true_of_its_position():
    rng, kinds = random.Random(1), Counter()
    for number in range(1, 61):
        for position in wander(Position.deal(shuffled(number)), rng):
            for played, better in permutations(position.legal_moves, 2):
                kind, words = why(Sight.of(position), played, better)
                assert is_true(position, played, better, words), (number, position.moves, words)
                kinds[kind] += 1
    assert kinds.total() > 3000
    assert kinds.keys() == {*HABITS, "close"} - {"wild"}


def test_four_in_five_of_the_casual_players_costly_choices_get_a_reason():
    rng, kinds = random.Random(1), []
    for number in range(1, 31):
        start = Position.deal(shuffled(number))
        history = list(accumulate(play_out(casual, start, rng).line, Position.play, initial=start))
        kinds += [step.reason.kind for step in costly(finish(review(history)))]
    assert kinds.count("close") < len(kinds) / 5


@pytest.mark.parametrize("number", [1, 13, 37, 60, 71])
def test_a_level_has_the_full_review_and_it_sees_no_hidden_card(launch, number):
    stage = launch(level_numbered(number).deal, reduced_motion=True)
    stage.play(losing_line(stage.position), pace=0)
    stage.click("review")
    stage.settle()
    stage.click("choices")
    moment = stage.app.scene.moment
    assert moment.story in words(stage)
    assert {mark.side for mark in stage.app.scene.marks()} == {-1, 1}
    position = moment.position
    assert position.follow(moment.better).moves > position.moves
    first = len(position.shape.slots) + position.drawn + 1
    other = replace(position, deck=position.deck[:first] + position.deck[: first - 1 : -1])
    assert chances(other) == chances(position)


def test_statistics_names_the_commonest_slip_and_sets_it_up_again(launch):
    stage = launch(CHAIN_DEAL)
    stage.play(LOSING, pace=0)
    stage.settle()
    stage = launch()
    stage.click("statistics", "choices")
    assert HABITS["drew"] in words(stage)
    stage.click("again")
    assert stage.position.fitting
    assert LOSING[: stage.position.moves + 1] == (*stage.position.line, DRAW)
    stage.play(solve(stage.position), pace=0)
    assert (Classic(stage.profile).tally.won, FreePlay(stage.profile).shapes) == (0, {})
