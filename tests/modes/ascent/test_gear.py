"""Each piece, tool, storm, grade and kit does what its sentence says."""

from dataclasses import replace
from functools import reduce
from itertools import accumulate, pairwise

import pytest

from tests.helpers import card, cards, table
from tools.harness.climbing import packed
from tools.harness.stage import CHAIN_DEAL, CHAIN_MOVES
from tripeaks import DRAW
from tripeaks.modes.ascent.actions import (
    GoOn,
    TakeRoute,
    parse_action,
)
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.dealing import Pitch
from tripeaks.modes.ascent.gear import all_gear, all_tools, storms
from tripeaks.modes.ascent.mountain import Route, Way
from tripeaks.modes.ascent.players import Climber
from tripeaks.modes.ascent.table import Baggage, Table
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import IllegalMove, Position


def storm_named(name):
    return next((storm for storm in storms() if storm.name == name), None)


def lay(
    row, waste, gear="", tools="", storm="", stock="TD TH TS", target=9999, third_row="", **baggage
):
    """A table whose bottom row starts with these cards."""
    route = Route(Way("Test"), "three-peaks", 19, target, 0, storm_named(storm))
    carried = tuple(all_gear()[name] for name in gear.split())
    dealt = Table.deal(
        Pitch(route, 1), carried, tuple(all_tools()[n] for n in tools.split()), Baggage(**baggage)
    )
    deck = table(row, waste, stock, third_row).deck
    return dealt._replace(position=Position.deal(deck, rules=dealt.position.rules))


def points(table, line):
    """What each move of a line scores."""
    scores = [
        each.position.score
        for each in accumulate(map(parse_action, line.split()), Table.act, initial=table)
    ]
    return [after - before for before, after in pairwise(scores)]


# Played on the 5 of clubs. With no gear they score 1, 2, 3, 4, 5 and 6.
LOW, HIGH = "4C 3H 2D AS KS AH", "6D 7D 8S 7H 8C 9C"
# For a piece that adds: which cards of the line it acts on.
SCORES = {
    "lantern": (LOW, "010001"),
    "shovel": (LOW, "000110"),
    "quartz": (LOW, "001000"),
    "clover": (LOW, "100000"),
    "pennant": (LOW, "000010"),
    "pebbles": (LOW, "111101"),
    "canteen": ("4C 5H 6D", "011"),
    "matches": (LOW, "100000"),
    "stove": (LOW, "000011"),
    "headlamp": (LOW, "011111"),
    "edelweiss": (LOW, "000101"),
    "kettle": (LOW, "111111"),
    "anvil": ("4C 3H", "11"),
}
# Likewise for a multiplier.
MULTIPLIED = {
    "ice-axe": (LOW, "100010"),
    "mittens": (LOW, "101010"),
    "odd-socks": (LOW, "010101"),
    "boots": (HIGH, "111011"),
    "sledge": (HIGH, "000100"),
    "compass": (HIGH, "000110"),
    "skis": (HIGH, "011001"),
    "tripod": (HIGH, "001001"),
    "prayer-flags": (HIGH, "000011"),
    "red-scarf": (HIGH, "110100"),
    "raven": (HIGH, "001011"),
    "light-pack": (HIGH, "111111"),
    "bare-hands": (HIGH, "111111"),
}
STORMS = {
    "red-sky": (LOW, [1, 0, 0, 4, 5, 0]),
    "black-night": (LOW, [0, 2, 3, 0, 0, 6]),
    "hail": (LOW, [1, 2, 3, 4, 0, 6]),
    "thin-air": (LOW, [0, 0, 3, 4, 5, 6]),
}


@pytest.mark.parametrize("name", SCORES)
def test_gear_that_adds(name):
    (line, acts), adds = SCORES[name], all_gear()[name].effects[0].adds
    scores = [n + adds if act == "1" else n for n, act in enumerate(acts, start=1)]
    assert points(lay(line, "5C", name), line) == scores
    assert f"+{adds}" in all_gear()[name].sentence


@pytest.mark.parametrize("name", MULTIPLIED)
def test_gear_that_multiplies(name):
    (line, acts), factor = MULTIPLIED[name], times(name)
    scores = [int(n * factor) if act == "1" else n for n, act in enumerate(acts, start=1)]
    assert points(lay(line, "5C", name), line) == scores
    assert f"×{factor:g}" in all_gear()[name].sentence


@pytest.mark.parametrize("name", STORMS)
def test_storms_that_take_points(name):
    line, scores = STORMS[name]
    assert points(lay(line, "5C", storm=name), line) == scores


def after(table, line):
    return reduce(Table.act, map(parse_action, line.split()), table)


def fits(table, name):
    return card(name) in table.position.fitting


def cleared(gear):
    """Deal 313, won by its usual line."""
    pitch = Pitch(Route(Way("Test"), "three-peaks", 23, 10**6, 0), CHAIN_DEAL)
    table = Table.deal(pitch, tuple(all_gear()[name] for name in gear.split()))
    for word in CHAIN_MOVES.split():
        next_in_the_stock = table.position.talon[table.position.drawn + 1]
        table = table.play(next_in_the_stock if word == DRAW else card(word))
    return table


def spent(table, count):
    """Play so many cards from the hand."""
    for _ in range(count):
        table = table.play(table.position.held[0])
    return table


def in_camp(gear):
    climb = packed(3, 0, gear).act(TakeRoute(0))
    actions = (action for action, _ in Climber(False, True, Dice(1)).tactician.play(climb.table))
    return reduce(Climb.act, [*actions, GoOn()], climb)


def times(name):
    return all_gear()[name].effects[0].times


CLAIMS = {
    "cable-car": lambda it: points(lay(LOW, "5C", it), LOW) == [3, 4, 5, 6, 7, 8],
    "summit-cross": lambda it: (
        cleared(it).position.score > cleared("mule").position.score
        and points(lay(LOW, "5C", it), LOW) == [1, 2, 3, 4, 5, 6]
    ),
    "feather": lambda it: (
        points(lay(LOW, "5C", f"{it} lucky-charm", stock="3D"), "4C 3D 2D AS wild AH")
        == [1, 0, 2 * times(it), 3, 0, 4 * times(it)]
    ),
    "last-biscuit": lambda it: (
        [spent(lay("4C", "5C", it), n).position.worth(card("4C")).points for n in (10, 11)]
        == [1, 2]
    ),
    "snowshoes": lambda it: (
        points(lay("5H 6H", "5C", it), "5H 6H") == [times(it), 2]
        and not fits(lay("5H", "5C"), "5H")
    ),
    "vaulting-pole": lambda it: not fits(after(lay("7H 9H JH KH", "5C", it), "7H 9H JH"), "KH"),
    "marmot": lambda it: (
        [after(lay(LOW, "5C", it), LOW[:n]).position.wilds for n in (8, 11)] == [0, 1]
    ),
    "rucksack": lambda it: len(packed(3, 0, it).act(TakeRoute(0)).table.position.stock) == 13 + 5,
    "light-pack": lambda it: len(lay(LOW, "5C", it).position.stock) == 17,
    "bare-hands": lambda it: lay(LOW, "5C", it).position.hand == cards("TD TH"),
    "anvil": lambda it: not fits(lay("KS", "AC", it), "KS"),
    "anchor": lambda it: after(lay(LOW, "5C", it), f"{LOW} TD").position.chain == 3,
    "binoculars": lambda it: (
        lay(LOW, "5C", it, stock="TD TH TS 9D 9H").position.in_sight & set(cards("9D 9H"))
        == {card("9D")}
    ),
    "lucky-charm": lambda it: lay(LOW, "5C", it).position.wilds == 1,
    "kettle": lambda it: cleared(it).gear[0].effects[0].adds == 3 + 3,
    "snowball": lambda it: (
        [after(lay(LOW, "5C", it), LOW[:n]).gear[0].effects[0].adds for n in (14, 17)] == [2, 3]
    ),
    "hourglass": lambda it: (
        after(lay(LOW, "5C", it, stock="5D 5H"), "5D 5H").gear[0].effects[0].adds == 5 + 1
    ),
    "journal": lambda it: in_camp(it).gear[0].effects[0].adds == 3,
    "cheese": lambda it: (
        after(lay(LOW, "5C", it, stock="3D 2S TD"), "4C 3D 2S TD").gear_pays() == 2
    ),
    "berry-basket": lambda it: in_camp(it).provisions == in_camp("mule").provisions + 6,
    "gold-pan": lambda it: after(lay(LOW, "5C", it), LOW).gear_pays() == 6,
    "mule": lambda it: in_camp(it).price(all_gear()["lantern"]) == all_gear()["lantern"].price - 3,
    # Storms.
    "crevasse": lambda it: not fits(lay("KS", "AC", storm=it), "KS"),
    "deep-freeze": lambda it: (
        points(lay(LOW, "5C", "clover lantern", storm=it), "4C 3H") == [1, 16]
    ),
    "gale": lambda it: len(after(lay(LOW, "5C", storm=it), "TD").position.stock) == 17,
    "fog": lambda it: [len(lay(LOW, "5C", storm=s).position.showing) for s in ("", it)] == [9, 0],
    "frost": lambda it: (
        [
            len(after(lay(LOW, "5C", storm=it, stock="3D TH TS"), line).position.playable)
            for line in ("TH", "TH TS", "4C 3D")
        ]
        == [9, 8, 9]
    ),
    "avalanche": lambda it: (
        [
            after(lay(LOW, "5C", storm=it), line).position.cards_left
            for line in ("TD", "4C", "4C TD")
        ]
        == [28, 27, 28]
    ),
    "lightning": lambda it: (
        [len(after(lay(LOW, "5C", storm=it), line).position.rules.altered) for line in ("4C", "TD")]
        == [0, 1]
    ),
    "whiteout": lambda it: (
        lay(LOW, "5C", storm=it).position.in_sight & set(cards("TD TH TS")) == {card("TD")}
    ),
    # Tools.
    "flare": lambda it: lay(LOW, "5C", tools=it).use(0).position.rules.face_up,
    "pick": lambda it: (
        points(lay(LOW, "5C", tools=it), "4C tool-0:KS 3H") == [1, 0, 2]
        and lay(LOW, "5C", tools=it).use(0, card("KS")).position.cards_left == 27
    ),
    "knot": lambda it: (
        [
            after(lay(LOW, "5C", tools=it), f"4C 3H tool-0 {n}").position.chain
            for n in ("TD", "TD TH")
        ]
        == [2, 0]
    ),
    "piton": lambda it: (
        points(lay("7H 3S", "5C", tools=it), "tool-0:7H 7H") == [0, 1]
        and fits(lay("7H 3S", "5C", tools=it).use(0, card("3S")), "3S")
    ),
    "spyglass": lambda it: (p := lay(LOW, "5C", tools=it).use(0).position).in_sight > set(p.stock),
    "whistle": lambda it: lay(LOW, "5C", tools=it).use(0).position.wilds == 1,
    "hot-tea": lambda it: points(lay(LOW, "5C", tools=it), "4C tool-0 3H") == [1, 0, 7],
    "chalk": lambda it: (
        points(lay(LOW, "5C", tools=it, stock="4D"), "tool-0 4C 4D 3H") == [0, 2, 0, 1]
    ),
    "paint": lambda it: points(lay("4H", "5C", "clover", it), "tool-0:4H 4H") == [0, 15],
}


@pytest.mark.parametrize("name", CLAIMS)
def test_it_does_what_its_sentence_says(name):
    assert CLAIMS[name](name)


def test_a_tool_that_would_change_nothing_is_kept():
    with pytest.raises(IllegalMove, match="nothing"):
        lay(LOW, "5C", tools="paint").use(0, card("4C"))


def test_each_grade_adds_its_handicap():
    def figures(grade):
        climb = replace(Climb.start(1, grade), passed=11, free_picks=0)
        calm, stormy = replace(climb, passed=10).routes[0], climb.routes[0]
        price = climb.price(all_gear()["lantern"])
        return calm.target, stormy.target, price, calm.stock, climb.ropes, calm.ice

    steps = pairwise(map(figures, range(1, 9)))
    changes = ["".join("=+-"[(b > a) - (b < a)] for a, b in zip(*s, strict=True)) for s in steps]
    assert changes == ["++====", "==+===", "===-==", "====-=", "=====+", "=+====", "++===="]


def test_a_knot_keeps_the_chains_suits_and_is_at_work_until_it_is_needed():
    tied = after(lay("4C 3H 9S", "5C", "prayer-flags", "knot", stock="2S TD"), "tool-0 4C 3H 2S")
    assert ([tool.name for tool in tied.lasting], after(tied, "TD").lasting) == (["knot"], ())
    assert points(tied, "TD 9S") == [0, 3 * times("prayer-flags")]


def test_chalk_waits_for_a_chain_and_lasts_over_a_bridge():
    chalked = lay(LOW, "5C", tools="chalk", stock="5D 3D")
    assert points(chalked, "tool-0 5D 4C 3D 2D") == [0, 0, 2, 0, 4]


def test_hot_tea_earns_whatever_the_cards_that_it_jumps_past_would():
    table = after(lay(LOW, "5C", "snowball marmot", "hot-tea"), "4C 3H 2D tool-0 AS")
    assert (table.position.wilds, table.gear[0].effects[0].adds) == (2, 3)


def test_no_chain_earns_a_wild_without_gear():
    assert "wild" not in cleared("mule").position.line
    assert not cleared("mule").position.wilds


@pytest.mark.parametrize("storm", ["frost", "avalanche", "lightning"])
def test_a_storm_spares_the_cards_that_a_new_chain_was_started_for(storm):
    for seed in range(1, 9):
        table = packed(seed, 3, storms=(storm_named(storm),) * 3).act(TakeRoute(0)).table
        while moves := table.position.legal_moves:
            wanted, table = table.position.play(moves[0]).fitting, table.play(moves[0])
            assert set(wanted) <= set(table.position.fitting)
