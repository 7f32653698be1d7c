"""Each kind of effect and each hook, how effects combine, and what data is refused."""

import json
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from math import floor, prod

import pytest

from tests.helpers import card, table
from tests.modes.ascent.test_gear import LOW, after, lay
from tests.modes.ascent.test_gear import points as points_of
from tools import ROOT
from tripeaks.modes.ascent.effects import Effect, growth, kinds_of, money, points, rules, tools
from tripeaks.modes.ascent.effects.base import Lengthened, TableEnded, name_in_the_data
from tripeaks.modes.ascent.gear import Gear, Storm, Tool, all_gear, all_tools
from tripeaks.rules.cards import Card
from tripeaks.rules.content import ContentError, load
from tripeaks.rules.events import Drew, PeakCleared, Won
from tripeaks.rules.landing import ABOUT_SUITS, CONDITIONS, Landing
from tripeaks.rules.position import IllegalMove
from tripeaks.rules.rules import Rules
from tripeaks.rules.scoring import Bonus, Change, Step, Worth, worth_of

START = table("4C 3H 2D 7H JS QS 5D", waste="5C", stock="9D")
THIRD = Landing(card("7H"), 3, (card("5C"), card("6C")), uncovers=0, summit=False, stock=20)


# A card's score.


def fold(*effects, number=3):
    bonuses = [Bonus(name, effect) for name, effect in zip("abcd", effects, strict=False)]
    return worth_of(THIRD._replace(number=number), bonuses)


def test_the_fold_runs_from_left_to_right():
    add, double = points.Add(10), points.Multiply(2)
    assert [fold(add, double).points, fold(double, add).points] == [26, 16]
    assert fold(double, add, double, add).points == 42


def test_the_trace_has_each_step_that_acted_and_only_the_end_is_rounded_down():
    half = points.Multiply(1.5)
    worth = fold(points.Add(4, "hearts"), points.Add(9, "clubs"), half, half)
    assert worth.steps == (
        Step("a", Change(adds=4), 7),
        Step("c", Change(times=1.5), 10.5),
        Step("d", Change(times=1.5), 15.75),
    )
    assert (worth.number, worth.points) == (3, 15)
    assert fold(points.Multiply(2, "black")) == Worth(3)


def test_an_effect_is_given_the_running_score():
    class Square:
        def score(self, value, landing):
            return Change(times=value)

    assert fold(points.Add(1), points.Multiply(2), Square()).points == 64


def test_a_score_is_rounded_down_exactly_in_any_order_of_the_multipliers():
    for factors in permutations(("3.5", "1.8", "3", "0.5", "2.5"), 3):
        for number in range(1, 101):
            worth = fold(*(points.Multiply(float(it)) for it in factors), number=number)
            assert worth.points == floor(number * prod(map(Fraction, factors)))


@pytest.mark.parametrize(
    ("gear", "values"), [("clover tripod raven", [15, 33]), ("raven tripod clover", [2.2, 16.2])]
)
def test_at_a_table_the_gear_acts_from_left_to_right_and_then_the_storm_and_a_tool(gear, values):
    worth = lay(LOW, "5C", gear, "chalk", "thin-air").use(0).position.worth(card("4C"))
    first, _, last = gear.split()
    assert [step.source for step in worth.steps] == [first, last, "thin-air", "chalk"]
    assert [it.value for it in worth.steps] == pytest.approx([*values, 0, 0])


def test_gear_is_moved_only_between_chains_and_never_in_or_out_of_the_ice():
    def moves(line, move="move-0:2", storm=""):
        table = after(lay(LOW, "5C", "raven mule clover", storm=storm), line)
        with suppress(IllegalMove):
            return " ".join(piece.name for piece in after(table, move).gear)

    assert [moves(""), moves("4C"), moves("4C TD")] == ["mule clover raven", None, moves("")]
    assert moves(LOW) == moves("")
    frozen = [moves("", f"move-{it}", "deep-freeze") for it in ("0:1", "2:0", "2:1")]
    assert frozen == [None, None, "raven clover mule"]
    assert points_of(lay(LOW, "5C", "raven clover"), "move-1:0 4C") == [0, 33]


@pytest.mark.parametrize(
    ("when", "ranks"),
    [("ace", "A"), ("low", "A234"), ("middle", "56789T"), ("court", "JQK")],
)
def test_the_conditions_on_a_rank(when, ranks):
    landings = {rank: THIRD._replace(card=card(f"{rank}H")) for rank in "A23456789TJQK"}
    assert "".join(rank for rank, it in landings.items() if CONDITIONS[when](it)) == ranks


@pytest.mark.parametrize(("when", "ranks"), [("up", "234567"), ("down", "89TJQK")])
def test_up_and_down_go_the_short_way_round(when, ranks):
    on_an_ace = THIRD._replace(trail=(card("AC"),))
    landings = {rank: on_an_ace._replace(card=card(f"{rank}H")) for rank in "A23456789TJQK"}
    assert "".join(rank for rank, it in landings.items() if CONDITIONS[when](it)) == ranks


def test_a_chains_suits_count_its_first_card_but_not_the_one_that_was_drawn():
    trail = card("4S"), card("5D"), card("6C")
    assert THIRD._replace(trail=trail).suits == 3


def test_a_wild_has_no_suit_colour_or_direction():
    on_a_wild = THIRD._replace(card=card("AH"), trail=(card("5C"), Card(13, 2)))
    holds = {when for when, condition in CONDITIONS.items() if condition(on_a_wild)}
    assert holds & {*ABOUT_SUITS, "up", "down", "on-a-link"} == {"hearts", "red", "on-a-link"}


# Events.

EVENTS = {
    "peak": PeakCleared(0),
    "won": Won(),
    "fifth": Lengthened(4, 5),
    "sixth": Lengthened(5, 6),
    "seventh": Lengthened(6, 7),
    "passed": TableEnded(passed=True),
    "missed": TableEnded(passed=False),
    "held back": Drew(card("7H"), held_back=True),
    "drew": Drew(card("7H"), held_back=False),
}


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        (growth.Grow(2, "peak"), "peak"),
        (growth.Grow(2, "clear"), "won"),
        (growth.Grow(2, "chain"), "sixth"),
        (growth.Grow(2, "table"), "passed"),
        (growth.Patience(2), "held back"),
    ],
)
def test_what_grows_does_so_by_one_and_only_for_its_own_cause(effect, cause):
    scores = {name: fold(effect.on_event(event)).points for name, event in EVENTS.items()}
    assert scores == dict.fromkeys(EVENTS, 5) | {cause: 6}


@pytest.mark.parametrize("end", ["passed", "missed"])
def test_patience_grows_once_at_each_table(end):
    once = growth.Patience(2).on_event(EVENTS["held back"])
    assert once.on_event(EVENTS["held back"]).adds == 3
    assert once.on_event(EVENTS[end]).on_event(EVENTS["held back"]).adds == 4


def test_a_frozen_piece_neither_grows_nor_pays_nor_changes_the_rules():
    def frozen(gear):
        return after(lay(LOW, "5C", gear, storm="deep-freeze"), LOW)

    assert [piece.effects[0].adds for piece in frozen("snowball snowball").gear] == [2, 3]
    assert frozen("berry-basket gold-pan").gear_pays() == 6
    assert len(frozen("rucksack").position.stock) == 19
    assert frozen("mule skis").frozen.name == "mule"
    assert (frozen("").frozen, lay(LOW, "5C", "mule", storm="fog").frozen) == (None, None)


# The rules.

PLAIN = Rules(stock=19, hand=3, next_row=True)
RULES = [
    ([rules.EqualFits()], {"equal_fits": True}),
    ([rules.NoWrap()], {"wraps": False}),
    ([rules.FaceUp()], {"face_up": True}),
    ([rules.Leap(1), rules.Leap(2)], {"leaps": 3}),
    ([rules.Stock(4), rules.LessStock(5)], {"stock": 18}),
    ([rules.LessStock(30)], {"stock": 1}),
    ([rules.DrawMore(1), rules.DrawMore(2)], {"draw_size": 4}),
    ([rules.HeadStart(2), rules.HeadStart(3)], {"chain_start": 5}),
    ([rules.DrawKeeps(0.25)], {"draw_keeps": 0.25}),
    ([rules.DrawKeeps(0.5)] * 2, {"draw_keeps": 0.75}),
    ([rules.Peek(1), rules.Peek(2)], {"peek": 3}),
    ([rules.StartWithWilds(1)], {"wilds": 1}),
    ([rules.StartWithWilds(1)] * 2, {"wilds": 2}),
    ([rules.StartWithWilds(2)] * 2, {"wilds": 2}),
    ([rules.EarnWilds(4), rules.EarnWilds(6)], {"wild_chain": 4}),
    ([rules.SmallerHand(1)], {"hand": 2}),
    ([rules.SmallerHand(2)] * 2, {"hand": 1}),
    ([rules.HideNextRow()], {"next_row": False}),
    ([rules.Leap(52)] * 2, {"leaps": 52}),
    ([rules.Stock(52)], {"stock": 52}),
    ([rules.DrawMore(52)], {"draw_size": 52}),
    ([rules.HeadStart(52)] * 2, {"chain_start": 52}),
    ([rules.Peek(52)] * 2, {"peek": 52}),
    ([points.Add(1), money.Discount(1), rules.FreezeFirst()], {}),
]


@pytest.mark.parametrize(("effects", "changes"), RULES)
def test_effects_on_the_rules_add_up_within_what_can_be_dealt(effects, changes):
    made = PLAIN
    for effect in effects:
        made = effect.rules(made)
    assert made == replace(PLAIN, **changes)
    made.check(START.shape)


# Pay and prices.


@pytest.mark.parametrize(("each", "total"), [("table", 13), ("bridge", 16), ("chain", 31)])
def test_earnings_add_to_the_running_pay(each, total):
    assert money.Earn(3, each).pay(10, replace(START, bridged=2, longest_chain=7), 0) == total


def test_a_discount_comes_off_the_running_price():
    assert (money.Discount(3).price(10), points.Add(3).price(10)) == (7, 10)


# Tools.


@pytest.mark.parametrize(
    ("name", "face"), [("7H", "6H"), ("3H", "4H"), ("5D", "6D"), ("JS", "TS"), ("QS", "KS")]
)
def test_a_shift_goes_the_short_way_round(name, face):
    assert tools.Shift().use(START, card(name)).face(card(name)) == card(face)


def test_a_shift_goes_round_the_corner():
    assert tools.Shift().use(table("KS", waste="2C"), card("KS")).face(card("KS")) == card("AS")


def test_a_card_keeps_both_its_shift_and_its_paint_and_others_keep_theirs():
    position = tools.Shift().use(tools.Paint().use(START, card("3H")), card("7H"))
    position = tools.Paint().use(position, card("7H"))
    assert (position.face(card("7H")), position.face(card("3H"))) == (card("6C"), card("3C"))


@pytest.mark.parametrize(
    ("tool", "line"),
    [
        ("piton", "wild tool-0:4C"),
        ("paint", "wild tool-0:3H"),
        ("pick", "tool-0"),
        ("pick", "tool-0:5C"),
        ("pick", "tool-1:4C"),
        ("whistle whistle", "tool-0 tool-0"),
        ("spyglass spyglass", "tool-0 tool-0"),
        ("knot knot", "tool-0 tool-0"),
        ("flare flare", "tool-0 tool-0"),
    ],
)
def test_a_tool_that_cannot_act_is_refused(tool, line):
    *first, last = line.split()
    before = after(lay(LOW, "5C", "lucky-charm", tool), " ".join(first))
    with pytest.raises(IllegalMove):
        after(before, last)


def test_what_each_tool_needs_and_when_a_simulated_player_wants_it():
    fits, stuck = START, replace(START, waste=(card("9H"),), tableau=1 << 18)

    def helpful(before, after):
        tools = all_tools().values()
        return {tool.name for tool in tools if tool.effects[0].helps(before, after)}

    assert {name for name, it in all_tools().items() if it.aimed} == {"pick", "piton", "paint"}
    assert {name for name, it in all_tools().items() if it.rescues} == {"pick", "piton", "whistle"}
    assert helpful(fits, fits) == {"hot-tea", "chalk"}
    assert helpful(stuck, stuck) == {"pick", "whistle"}
    assert helpful(replace(stuck, chain=1), fits) == {"pick", "knot", "whistle", "piton"}


# The data.

ENTRY = {"name": "hat", "title": "Hat", "text": "It is a hat."}
EXTRAS = {Gear: {"kind": "rule", "price": 5}, Storm: {"ease": 90}, Tool: {"price": 5}}
ADD = {"effect": "add", "adds": 3}
BAD = [
    (Gear, {"effects": [{"effect": "start-with-wilds", "wilds": 3}]}, "$[0].effects[0].wilds"),
    (Gear, {"effects": [{"effect": "fly"}]}, "$[0].effects[0].effect"),
    (Gear, {"effects": [{"adds": 3}]}, "`effect`"),
    (Gear, {"effects": [{"effect": "add"}]}, "`adds`"),
    (Gear, {"effects": [ADD, ADD | {"adds": 0}]}, "$[0].effects[1].adds"),
    (Gear, {"effects": [ADD | {"adds": "3"}]}, "$[0].effects[0].adds"),
    (Gear, {"effects": [ADD | {"times": 2}]}, "$[0].effects[0].times"),
    (Gear, {"effects": [ADD | {"when": "tuesday"}]}, "`when` is 'tuesday'"),
    (Gear, {"effects": [{"effect": "multiply", "times": 2, "when": "x"}]}, "`when` is 'x'"),
    (Gear, {"effects": [{"effect": "multiply", "times": -1}]}, "$[0].effects[0].times"),
    (Gear, {"effects": [{"effect": "draw-keeps", "share": 1.5}]}, "$[0].effects[0].share"),
    (Gear, {"effects": [{"effect": "draw-keeps", "share": 0}]}, "$[0].effects[0].share"),
    (Gear, {"effects": [{"effect": "start-with-wilds", "wilds": 0}]}, "$[0].effects[0].wilds"),
    (Gear, {"effects": [{"effect": "discount", "discount": 0}]}, "$[0].effects[0].discount"),
    (Gear, {"effects": [{"effect": "discount", "discount": 101}]}, "$[0].effects[0].discount"),
    (Gear, {"effects": [{"effect": "peek", "cards": 53}]}, "$[0].effects[0].cards"),
    (Gear, {"effects": []}, "$[0].effects"),
    (Gear, {"effects": [ADD], "price": 0}, "$[0].price"),
    (Gear, {"effects": [ADD], "text": "Scores {times}."}, "`text` names 'times'"),
    (Gear, {"effects": [ADD], "text": "Scores {adds."}, "`text` has a stray brace"),
    (Gear, {"effects": [{"effect": "give-wild"}]}, "`effects` has 'give-wild'"),
    (Gear, {"effects": [{"effect": "freeze-first"}]}, "`effects` has 'freeze-first'"),
    (Storm, {"effects": [{"effect": "discount", "discount": 1}]}, "`effects` has 'discount'"),
    (Storm, {"effects": [ADD], "ease": 0}, "$[0].ease"),
    (Tool, {"effects": [ADD]}, "`effects` has 'add'"),
    (Tool, {"effects": [{"effect": "remove"}], "lasts": True}, "`effects` has 'remove'"),
]


@pytest.mark.parametrize(("kind", "fields", "named"), BAD)
def test_bad_data_is_refused_with_its_file_and_field(tmp_path, kind, fields, named):
    (path := tmp_path / "things.json").write_text(json.dumps([ENTRY | EXTRAS[kind] | fields]))
    with pytest.raises(ContentError) as error:
        load(path, list[kind])
    assert error.value.path == path
    assert named in error.value.why


def test_a_sentence_shows_its_effects_parameters():
    assert [all_gear()[name].sentence for name in ("compass", "raven", "rucksack", "mule")] == [
        "Turning back, as in 7 8 7, scores ×4.",
        "Black cards score ×2.2.",
        "The stock has 5 more cards.",
        "Offers in camp cost 3 less.",
    ]


def test_the_docs_list_every_kind_of_effect_and_every_condition():
    page = (ROOT / "docs" / "effects.md").read_text("utf-8")
    names = [name_in_the_data(kind.__name__) for kind in kinds_of(Effect)]
    assert [name for name in (*names, *CONDITIONS) if f"`{name}`" not in page] == []
