import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from tests.helpers import HOPELESS, LOSING, ONE_CHAIN, START, cards, wander
from tools.harness.players import casual, wins
from tripeaks import Position, shuffled, solve
from tripeaks.coach.hindsight import turning_point
from tripeaks.modes.ascent.effects.points import Add, Multiply
from tripeaks.modes.expedition.levels import levels
from tripeaks.rules.cards import PACK
from tripeaks.rules.deals import Deal, Difficulty, graded
from tripeaks.rules.landing import CONDITIONS
from tripeaks.rules.rules import Rules
from tripeaks.rules.scoring import Bonus
from tripeaks.rules.shape import Shape, Slot, shape_named, shape_names
from tripeaks.solver import is_quick
from tripeaks.solver.general import every_line
from tripeaks.solver.steps import finish
from tripeaks.solver.sweep import next_fits


@cache
def naive(start):
    """The fewest moves and the best score of any win, by trying every line through the rules."""
    known = {}

    def best(position):
        if position.won:
            return 0, 0
        key = position.tableau, position.drawn, position.top.rank, position.chain, position.wilds
        if key not in known:
            ends = [
                (rest[0] + 1, rest[1] + after.score - position.score)
                for after in map(position.play, position.legal_moves)
                if (rest := best(after))
            ]
            known[key] = ends and (min(e[0] for e in ends), max(e[1] for e in ends))
        return known[key] or None

    return best(start)


@cache
def late_positions():
    rng = random.Random(5)
    rounds = [wander(Position.deal(shuffled(number)), rng) for number in range(1, 41)]
    late = (next((p for p in r if p.cards_left <= 12 and p.stock), None) for r in rounds)
    return [position for position in late if position]


@pytest.mark.thorough
def test_the_solver_agrees_with_a_naive_search():
    answers = [naive(position) for position in late_positions()]
    assert answers.count(None) > 3 < len(answers) - answers.count(None)
    for position, answer in zip(late_positions(), answers, strict=True):
        lines = [solve(position, goal) for goal in ("win", "fewest-moves", "best-score")]
        if answer is None:
            assert lines == [None] * 3
        else:
            ends = [position.follow(line) for line in lines]
            assert all(end.won for end in ends)
            assert (len(lines[1]), ends[2].score - position.score) == answer


@pytest.mark.parametrize("goal", ["win", "fewest-moves", "best-score"])
def test_a_deck_that_cannot_be_won(goal):
    assert solve(Position.deal(cards(HOPELESS)), goal) is None


@pytest.mark.parametrize("goal", ["fewest-moves", "best-score"])
def test_a_deck_that_is_one_chain_of_28(goal):
    start = Position.deal(cards(ONE_CHAIN))
    end = start.follow(solve(start, goal))
    assert end.won
    assert end.moves == 28
    assert end.score == 406


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("name", shape_names())
def test_the_solver_agrees_with_a_naive_search_on_every_shape(name):
    rng = random.Random(name)
    for number in range(1, 7):
        round = wander(Position.deal(shuffled(number), shape_named(name)), rng)
        late = next(p for p in round if p.cards_left <= 9 or len(p.stock) <= 4)
        shortest, richest = solve(late, "fewest-moves"), solve(late, "best-score")
        found = shortest and (len(shortest), late.follow(richest).score - late.score)
        assert found == naive(late)
        assert (solve(late) is None) == (richest is None) == (found is None)


def random_level(rng):
    shape = replace(shape_named(rng.choice(shape_names())), stock=rng.randint(3, 12))
    a, b, c, d, *rest = rng.sample(range(len(shape.slots)), 9)
    locks = ((a, b), (c, d))[: rng.randrange(3)]
    rules = Rules(wild_chain=5, ice=tuple(rest[:3]), supplies=tuple(rest[3:]), locks=locks)
    return Position.deal(shuffled(rng.randint(1, 10**6)), shape, rules)


@pytest.mark.thorough
def test_with_special_cards_the_solver_agrees_with_a_naive_search():
    rng, answers = random.Random(1), []
    while len(answers) < 200:
        round = wander(random_level(rng), rng)
        if late := next((p for p in round if 0 < p.cards_left <= 9 and not p.stock[7:]), None):
            late = replace(late, wilds=rng.randrange(3))
            answers.append(line := solve(late))
            assert (line is None) == (naive(late) is None)
            assert line is None or late.follow(line).won
    assert 40 < answers.count(None) < 160


def test_the_review_of_a_level_is_exact():
    rng, turns = random.Random(2), 0
    for level in levels()[36::3]:
        history = list(wander(level.deal.start, rng))
        if history[-1].lost:
            turn, turns = finish(turning_point(history)), turns + 1
            assert solve(turn.position.play(turn.played[0])) is None
            assert (
                turn.position.play(turn.better[0])
                .follow(solve(turn.position.play(turn.better[0])))
                .won
            )
    assert turns > 5


def test_an_unknown_goal_is_refused():
    with pytest.raises(ValueError, match="not a goal"):
        solve(START, "quickly")


def random_rules(rng, shape):
    a, b, *rest = rng.sample(range(len(shape.slots)), 6)
    choices = {
        "wraps": False,
        "equal_fits": True,
        "stock": rng.randint(3, 14),
        "wilds": rng.randint(1, 2),
        "wild_chain": rng.randint(1, 5),
        "ice": tuple(rest[:3]),
        "supplies": (rest[3],),
        "locks": ((a, b),),
        "leaps": 1,
        "draw_size": 2,
        "chain_start": 2,
        "draw_keeps": 0.5,
        "bonuses": (
            Bonus("lamp", Add(3, when := rng.choice(list(CONDITIONS)))),
            Bonus("boots", Multiply(2, when)),
        ),
    }
    names = list(choices)[: rng.choice((3, 3, 8, len(choices)))]
    return Rules(**{name: choices[name] for name in rng.sample(names, rng.randint(1, 3))})


@pytest.mark.thorough
def test_on_random_rules_the_quick_solvers_agree_with_the_general_one():
    rng, seen = random.Random(3), Counter()
    while seen.total() < 250:
        shape = shape_named(shape_names()[seen.total() // 9])  # in turn: each needs its own graph
        start = Position.deal(shuffled(rng.randint(1, 10**6)), shape, random_rules(rng, shape))
        small = (p for p in wander(start, rng) if p.cards_left <= 7 and len(p.stock) <= 6)
        late = next((p for p in small if not p.won), None)
        if not late:
            continue
        late = replace(late, wilds=late.rules.wilds) if rng.random() < 0.5 else late
        for goal, figure in (("win", "won"), ("fewest-moves", "moves"), ("best-score", "score")):
            lines = solve(late, goal), finish(every_line(late, goal))
            quick, general = (line and getattr(late.follow(line), figure) for line in lines)
            assert quick == general, (late.rules, goal)
        seen[is_quick(late), bool(general)] += 1
    assert len(seen) == 4
    assert min(seen.values()) > 10


@pytest.mark.thorough
def test_the_general_solver_agrees_with_a_naive_search():
    for position in late_positions():
        shortest, richest = (
            finish(every_line(position, g)) for g in ("fewest-moves", "best-score")
        )
        found = shortest and (len(shortest), position.follow(richest).score - position.score)
        assert found == naive(position)


def ending(open_cards, waste, stock):
    """A deal of which only these cards are left."""
    dealt = cards(f"{open_cards} {waste} {stock}")
    slots = tuple(Slot(x, 0) for x, _ in enumerate(open_cards.split()))
    shape = Shape("row", "Row", len(stock.split()), slots)
    return Position.deal([*dealt, *(card for card in PACK if card not in dealt)], shape)


def test_the_examples_in_the_solvers_modules_hold():
    five = ending("5C", "JC", "9C 4C KC")
    assert [bool(solve(five.follow(["draw"] * n))) for n in range(4)] == [True, True, True, False]
    assert next_fits(five.talon, (3, 5)) == [2, 2, 4, 4]
    three = ending("5C 6C 7C", "JC", "4C 8C")
    assert three.follow(solve(three, "best-score")).score == 6


def test_the_review_finds_the_last_position_that_could_be_won():
    history = [START.follow(LOSING[:moves]) for moves in range(len(LOSING) + 1)]
    turn = finish(turning_point(history))
    assert turn.played[0] == LOSING[turn.position.moves]
    assert solve(turn.position.play(turn.played[0])) is None
    assert solve(turn.position.play(turn.better[0])) is not None


def test_the_review_blames_no_move_of_a_hopeless_deal():
    assert (
        finish(turning_point(list(wander(Position.deal(cards(HOPELESS)), random.Random(1)))))
        is None
    )


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize(
    ("difficulty", "least", "most"),
    [(Difficulty.EASY, 0.7, 1), (Difficulty.WINNABLE, 0.2, 0.7), (Difficulty.HARD, 0, 0.2)],
)
def test_graded_deals_can_be_won_and_are_as_hard_as_they_say(difficulty, least, most):
    rng = random.Random(1)
    tables = [Position.deal(Deal.random(difficulty).deck) for _ in range(100)]
    assert all(solve(start) for start in tables[:15])
    assert least <= sum(wins(casual, start, rng) for start in tables) / 100 <= most


def test_the_deals_left_out_of_winnable_cannot_be_won():
    left_out = sorted(set(range(1, 200)) - set(graded(Difficulty.WINNABLE)))
    assert {solve(Position.deal(shuffled(number))) for number in left_out} == {None}


def test_the_chart_betters_what_the_sweeps_find():
    assert len(solve(Position.deal(shuffled(9)), "fewest-moves")) == 35
