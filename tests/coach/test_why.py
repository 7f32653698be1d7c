"""The coach's reasons: each is checked against the position, by other means than made it."""

import random
import re
from collections import Counter
from dataclasses import replace
from itertools import accumulate, permutations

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
from tripeaks.modes.expedition.levels import level_numbered, levels
from tripeaks.modes.free.mode import FreePlay
from tripeaks.rules.cards import PACK, shuffled
from tripeaks.rules.naming import rank_name
from tripeaks.rules.position import DRAW, WILD, Position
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
    """Check a sentence about two lines. Each number in it must be the one that is found here."""
    ours, theirs = (next((m for m in line if m != WILD), None) for line in (played, better))
    known = set(Sight.of(it).faces.values())
    unseen = [card for card in PACK if card not in known and card not in it.waste]

    def ways_to(rank):
        return to_come(it, it.rules.fits[rank])

    def fitting_on(rank):
        return sum(card.rank in it.rules.fits[rank] for card in unseen)

    def starting(line):
        ends = line[0], line[-1 if set(line) <= set(it.open_cards) else 0]
        return sum(any(end.rank in it.rules.fits[card.rank] for end in ends) for card in unseen)

    def ranks_left(card):
        return len({other.rank for other in it.play(card).open_cards if other in known})

    def blocked(card):
        return len(it.shape.buried[it.slot(card)])

    def nearly(card):
        slots, after = it.shape.beneath[it.slot(card)], it.play(card)
        covers = [[n for n in it.shape.slots[s].covers if after.tableau >> n & 1] for s in slots]
        return sum(len(on) == 1 and it.deck[on[0]] in after.open_cards for on in covers)

    def ahead(count):
        return lambda more, fewer: count(theirs) == int(more) > int(fewer) == count(ours)

    def best_ahead(count):
        return lambda more, fewer: (
            count(better) == int(more) > int(fewer) == max(map(count, chains(it, ours)))
        )

    def needs(kept, other, ways=1):
        rank, waiting = rank_of(other), {card.rank for card in known - set(played)}
        played_ranks = {card.rank for card in played}
        is_a_step = rank_of(kept) in played_ranks and rank in it.rules.fits[rank_of(kept)]
        return is_a_step and rank in waiting and ways_to(rank) == int(ways)

    def only_better_takes(slots):
        reached = {card for line in chains(it, ours) for card in line}
        return any(it.slot(card) in slots for card in set(better) - reached)

    def earns():
        return any((it.chain + n) % 5 == 0 for n in range(1, len(better)))

    pair, keys = r".*: (\d+) against (\d+)", [key for _, key in it.rules.locks]
    claims = {
        r"drew, but the \w+ began a chain of (\d+)": lambda n: len(better) == int(n),
        r"fitted, and would have uncovered (\d+)": lambda n: uncovered(it, better) == int(n),
        r"fitted, and no other card leads": lambda: ways_to(theirs.rank) == 0,
        r"must now wait for .* (\d+) card": lambda n: ways_to(theirs.rank) == int(n),
        r"Keep the (\w+): it is the last way to the (\w+)": needs,
        r"Keep the (\w+): it is one of (\d+) ways to the (\w+)": lambda kept, ways, other: needs(
            kept, other, ways
        ),
        r"Keep the (\w+) for later: (\d+) of (\d+)": lambda kept, n, total: (
            (fitting_on(rank_of(kept)), len(unseen)) == (int(n), int(total))
        ),
        r"a longer chain: (\d+) cards against (\d+)": best_ahead(len),
        r"uncovered more cards at once" + pair: lambda *counts: (
            ahead(lambda card: uncovered(it, [card]))(*counts)
            and uncovered(it, better) >= uncovered(it, played)
        ),
        r"chain could wait.* (\d+) against (\d+)": lambda more, fewer: (
            starting(played) == int(more) > int(fewer) == fitting_on(theirs.rank)
        ),
        r"last chance": lambda: ways_to(theirs.rank) == 0,
        r"drew, .* breaking the ice": lambda: any(it.slot(c) in it.rules.ice for c in better),
        r"The chain from the" + pair: best_ahead(lambda line: uncovered(it, line)),
        r"later: (\d+) cards? leads? to it, and (\d+)": lambda few, many: (
            ways_to(theirs.rank) == int(few) < int(many) == ways_to(ours.rank)
        ),
        r"blocked more" + pair: ahead(blocked),
        r"more ranks" + pair: ahead(ranks_left),
        r"one move from" + pair: ahead(nearly),
        r"More unseen" + pair: ahead(lambda card: fitting_on(card.rank)),
        r"ice, and the": lambda: only_better_takes(it.rules.ice),
        r"led to the key": lambda: only_better_takes(keys),
        r"led to 2 more cards": lambda: only_better_takes(it.rules.supplies),
        r"earned you another": earns,
        r"would have led to breaking": lambda: any(it.slot(c) in it.rules.ice for c in better[1:]),
        r"opened a chain of (\d+)": lambda n: len(better) - 1 == int(n),
        r"that it blocks: (\d+)": lambda n: blocked(theirs) == int(n) > 0,
        r"Other cards that lead to it: (\d+)": lambda n: ways_to(theirs.rank) == int(n),
        r"fitted by itself": lambda: theirs in it.fitting,
        r"still had (\d+)": lambda n: len(it.stock) == int(n),
    }
    ((claim, match),) = [(claim, m) for claim in claims if (m := re.search(claim, words))]
    return claims[claim](*match.groups()) and claim


def lines_from(position, rng):
    """Yield a line of known cards for each move."""
    for move in position.legal_moves:
        if move == WILD:
            card = rng.choice(position.play(WILD).fitting or [None])
            yield from [(WILD, *rng.choice(chains(position.play(WILD), card)))] if card else []
        else:
            yield (DRAW,) if move == DRAW else rng.choice(chains(position, move))


@pytest.mark.thorough
def test_every_reason_is_true_of_its_position_and_so_is_every_number_in_it():
    rng, kinds, claims = random.Random(1), Counter(), set()
    starts = [Position.deal(shuffled(number)) for number in range(1, 41)]
    for start in starts + [level.deal.start for level in levels()[12:48] * 2]:
        for position in wander(start, rng):
            for played, better in permutations(lines_from(position, rng), 2):
                kind, words = why(Sight.of(position), played, better)
                if kind:
                    claims.add(claim := is_true(position, played, better, words))
                    assert claim, (position.line, played, better, words)
                    kinds[kind] += 1
    assert kinds.total() > 3000
    assert kinds.keys() == HABITS.keys()
    assert len(claims) == 28


@pytest.mark.thorough
def test_every_choice_that_is_blamed_has_a_reason_that_is_true_of_the_lines_shown():
    rng, steps = random.Random(1), []
    for number in range(1, 13):
        start = Position.deal(shuffled(number))
        history = list(accumulate(play_out(casual, start, rng).line, Position.play, initial=start))
        steps += costly(finish(review(history)))
    assert len(steps) > 20
    for step in steps:
        assert is_true(step.position, *step.lines, step.reason.words)


@pytest.mark.thorough(beyond=1)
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
