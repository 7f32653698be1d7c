"""What a table pays, and what a camp asks."""

from collections import Counter
from dataclasses import replace
from functools import partial, reduce
from itertools import product
from statistics import fmean

import msgspec
import pytest

from tests.modes.ascent.test_gear import cleared
from tools.harness.climbing import packed
from tripeaks import DRAW
from tripeaks.modes.ascent.actions import (
    Buy,
    EndTable,
    GoOn,
    MoveGear,
    Sell,
    SellTool,
    TakeRoute,
    parse_action,
)
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.dealing import Prize
from tripeaks.modes.ascent.gear import Gear, all_gear, all_tools
from tripeaks.modes.ascent.mountain import Way
from tripeaks.modes.ascent.offers import Offers, gear_on
from tripeaks.modes.ascent.offers import offers as offers_of
from tripeaks.modes.ascent.pay import Pay
from tripeaks.modes.ascent.trading import resale
from tripeaks.rules.position import IllegalMove

FULL = "skis raven anvil stove kettle"


def camp(gear="", tools="", provisions=30, **changes):
    """Return a camp that offers a Lantern for 7, Boots for 13, Cheese for 4 and Chalk for 6."""
    pieces = tuple(all_gear()[name] for name in ("lantern", "boots", "cheese"))
    offers = Offers(pieces, all_tools()["chalk"])
    return packed(3, 2, gear, tools, phase="camp", offers=offers, provisions=provisions, **changes)


def after(climb, words):
    return reduce(Climb.act, map(parse_action, words.split()), climb)


def names(things):
    return " ".join(thing.name if thing else "-" for thing in things)


def passed_by(way, gear="", **changes):
    """Return a climb whose table needed no points, and was left at once with 10 cards of stock."""
    climb = packed(3, 2, gear, provisions=5, **changes).act(TakeRoute(0))
    route = replace(climb.pitch.route, way=way, target=0, stock=10, stop="")
    return replace(climb, pitch=replace(climb.pitch, route=route)).act(EndTable())


def test_clearing_a_table_adds_a_quarter_rounded_down():
    table = cleared("mule")
    assert (table.bonus, table.score) == (table.position.score // 4, table.position.score * 5 // 4)
    assert table.position.score % 4


@pytest.mark.parametrize(("extra", "paid"), [(7, 9), (-1, 1), (-12, 0)])
def test_the_stock_the_route_and_the_gear_pay(extra, paid):
    climb = passed_by(Way("Test", provisions=extra), "berry-basket")
    assert climb.pay == Pay(passing=paid, stock=8, gear=6)
    assert climb.act(GoOn()).provisions == 19 + paid


@pytest.mark.parametrize(
    ("reward", "before", "ropes"), [("rope", 1, 2), ("rope", 2, 3), ("rope", 3, 3), ("", 1, 1)]
)
def test_a_route_gives_a_rope_back_but_never_a_fourth(reward, before, ropes):
    assert passed_by(Way("Test", reward=reward), ropes=before).act(GoOn()).ropes == ropes


@pytest.mark.parametrize("reward", ["", "rope", "pick"])
def test_only_a_route_that_says_so_gives_a_free_pick(reward):
    assert passed_by(Way("Test", reward=reward)).act(GoOn()).free_picks == (reward == "pick")


def test_a_purchase_moves_an_offer_into_the_pack_for_its_price():
    climb = after(camp("skis", "knot"), "buy-1 buy-tool")
    assert (names(climb.gear), names(climb.tools)) == ("skis boots", "knot chalk")
    assert (names(climb.offers.gear), climb.offers.tool) == ("lantern - cheese", None)
    assert climb.provisions == 11


def test_a_free_pick_is_one_piece_of_gear_in_this_camp():
    free = camp(free_picks=1)
    lines = "buy-1", "buy-1 buy-0", "buy-tool", "buy-tool buy-1"
    assert [after(free, line).provisions for line in lines] == [30, 23, 24, 24]
    assert not free.act(GoOn()).free_picks
    assert after(camp(free_picks=2), "buy-0 buy-1 buy-2").provisions == 26


@pytest.mark.parametrize(
    ("gear", "grade", "prices"),
    [("", 2, [7, 2]), ("", 3, [8, 3]), ("mule", 1, [4, 1]), ("mule", 3, [5, 1])],
)
def test_prices_follow_the_grade_and_the_gear_but_stay_above_nothing(gear, grade, prices):
    things = all_gear()["lantern"], all_tools()["paint"]
    assert list(map(camp(gear, grade=grade).price, things)) == prices


def test_a_thing_sells_for_a_third_and_at_least_one():
    things = *(all_gear()[name] for name in ("ice-axe", "boots", "stove")), all_tools()["paint"]
    assert list(map(resale, things)) == [5, 4, 2, 1]
    climb = after(camp("stove boots skis", "paint chalk"), "sell-1 sell-tool-1")
    assert (names(climb.gear), names(climb.tools), climb.provisions) == ("stove skis", "paint", 36)


def test_a_piece_can_be_moved_to_any_place_in_a_camp_or_at_a_fork():
    climb = after(camp("stove boots skis"), "move-0:2")
    assert names(climb.gear) == "boots skis stove"
    assert names(after(climb, "on move-2:1").gear) == "boots stove skis"


def test_each_rope_that_is_mended_in_a_climb_costs_more():
    climb = after(camp(ropes=1, provisions=35), "mend")
    assert (climb.ropes, climb.provisions, climb.act(GoOn()).mending_price) == (2, 25, 25)
    assert after(climb, "mend").provisions == 0


def test_a_rope_that_is_not_needed_is_paid_out():
    pays = [passed_by(Way("Test", reward="rope"), ropes=ropes).pay for ropes in (2, 3)]
    assert [(pay.ropes, pay.passing) for pay in pays] == [(1, 2), (0, 10)]


@pytest.mark.parametrize("seed", range(1, 31))
def test_nothing_is_offered_that_could_neither_be_upgraded_nor_be_of_use(seed):
    carried = tuple(all_gear()[name] for name in ("skis", "boots", "stove", "anchor", "marmot"))
    for step, renewals in product(range(12), range(2)):
        offers = offers_of(seed, step, seed % 2, renewals, carried)
        assert len(set(offers.gear)) == 3
        assert not {"anchor", "marmot"} & {piece.name for piece in offers.gear}
        assert not {"paint", "brush", "vat", "rainbow"} & {it.name for it in offers.unsold.values()}
        assert step < 9 or all(piece.kind != "pays" for piece in offers.gear)
    assert all_tools()["paint"].is_of_use([all_gear()["ice-axe"]], 1)
    last = packed(seed, 11)
    assert [(it.way.reward, it.way.provisions) for it in last.routes] == [("", 0)]


def test_each_renewal_in_a_camp_costs_three_more_and_fills_every_place():
    assert [after(camp(), "renew " * n).provisions for n in (1, 2, 3)] == [27, 21, 12]
    assert after(camp(), "renew on").renewal_price == 3
    new = offers_of(3, 2, 0, 1, ())
    assert after(camp(), "renew").offers == new
    left = after(camp(), "buy-0 buy-tool renew").offers
    assert len(left.unsold) == 4


@pytest.mark.parametrize("seed", range(1, 9))
def test_new_offers_do_not_bring_back_what_was_turned_down(seed):
    seen = [piece for n in range(4) for piece in offers_of(seed, 4, 0, n, ()).gear]
    assert len(set(seen)) == 12


@pytest.mark.parametrize(
    ("climb", "line"),
    [
        (camp(provisions=6), "buy-0"),
        (camp(), "buy-0 buy-0"),
        (camp(), "buy-3"),
        (camp(FULL), "buy-0"),
        (camp(), "buy-tool buy-tool"),
        (camp(tools="knot pick"), "buy-tool"),
        (camp("skis"), "sell-1"),
        (camp(tools="knot"), "sell-tool-1"),
        (camp("skis raven"), "move-1:1"),
        (camp("skis raven"), "move-2:0"),
        (camp("skis raven"), "move-0:2"),
        (camp(), "mend"),
        (camp(ropes=2, provisions=9), "mend"),
        (camp(provisions=2), "renew"),
        (camp(), "draw"),
        (camp(), "route-0"),
        (camp(), "on route-2"),
        (camp(), "on on"),
        (camp(), "on route-0 on"),
        (camp(), "on route-0 buy-0"),
    ],
)
def test_what_cannot_be_done_is_refused(climb, line):
    first, _, last = line.rpartition(" ")
    before = after(climb, first)
    assert not before.allows(parse_action(last))
    with pytest.raises(IllegalMove):
        after(before, last)


@pytest.mark.parametrize("action", [Buy, Sell, SellTool, partial(MoveGear, 1), TakeRoute])
def test_an_index_does_not_count_from_the_end(action):
    climb = after(camp("skis raven", "knot"), "on" if action is TakeRoute else "")
    assert [climb.allows(action(index)) for index in (0, -1)] == [True, False]


def test_a_camp_knows_whether_anything_could_still_be_had():
    assert [camp(provisions=n).can_spend for n in (3, 4)] == [False, True]
    assert replace(camp(provisions=10, ropes=2), offers=Offers((None,) * 3, None)).can_spend


@pytest.mark.parametrize(
    "damage",
    [
        {"gear": tuple(all_gear().values())[:6]},
        {"tools": tuple(all_tools().values())[:3]},
        {"storms": ()},
        {"passed": -1},
        {"passed": 10**9},
        {"next_stock": -40},
        {"phase": "event", "offers": None},
        {"ropes": 0},
        {"ropes": 4},
        {"grade": 0},
        {"grade": 9},
        {"provisions": -1},
        {"actions": (DRAW,)},
        {"offers": None},
        {"phase": "fork"},
        {"phase": "table", "offers": None},
        {"phase": "summit", "offers": None},
    ],
    ids=lambda damage: " ".join(damage),
)
def test_a_saved_climb_whose_figures_do_not_go_together_is_refused(damage):
    sound = replace(camp(FULL, "knot pick", provisions=0, ropes=1, grade=8), passed=11)
    sound.check()
    with pytest.raises(ValueError, match="figures"):
        replace(sound, **damage).check()


@pytest.mark.parametrize(
    "damage", [{"prizes": (Prize(99, 3),)}, {"prizes": (Prize(0, -9),)}, {"carried": -1}], ids=str
)
def test_a_saved_table_with_a_prize_or_a_score_that_cannot_be_is_refused(damage):
    (sound := Climb.start(1)).check()
    with pytest.raises(ValueError, match="figures"):
        replace(sound, pitch=replace(sound.pitch, **damage)).check()


def test_a_carried_piece_is_offered_as_its_upgrade_twice_even_to_a_full_pack():
    climb = after(camp("skis lantern anvil stove kettle"), "buy-0")
    assert (names(climb.gear), climb.provisions) == ("skis lantern anvil stove kettle", 30 - 12)
    assert (climb.gear[1].shown_title, climb.gear[1].sentence) == (
        "Lantern +1",
        "Hearts score +28.",
    )
    twice = replace(climb, offers=camp().offers).act(Buy(0))
    assert not replace(twice, offers=camp().offers, provisions=99).allows(Buy(0))
    assert after(camp("lantern"), "sell-0 buy-0").gear == (all_gear()["lantern"],)


def test_every_upgrade_shows_in_its_sentence_keeps_any_growth_and_can_be_saved():
    for piece in (it.expected_after(10**7) for it in all_gear().values() if it.upgrade):
        best = piece.upgraded().upgraded()
        assert len({piece.sentence, piece.upgraded().sentence, best.sentence}) == 3
        assert best.parameters.keys() == piece.parameters.keys()
        assert msgspec.convert(msgspec.to_builtins(best), Gear) == best


def test_a_climb_offers_at_most_a_third_of_the_gear_and_every_piece_is_on_some_mountain():
    def seen(seed):
        camps = (offers_of(seed, step, 0, n, (), rare=True) for step in (1, 5) for n in range(12))
        return {piece.name for offers in camps for piece in offers.gear}

    assert all(len(seen(seed)) <= len(all_gear()) / 3 for seed in range(1, 9))
    assert {it.name for seed in range(1, 40) for it in gear_on(seed)} == all_gear().keys()


def test_a_rarer_piece_is_offered_less_often_but_always_after_a_clear():
    seen = Counter(it.name for seed in range(200) for it in offers_of(seed, 3, 0, 0, ()).gear)
    often = [
        fmean(seen[it.name] for it in all_gear().values() if it.rarity == rarity)
        for rarity in ("common", "uncommon", "rare")
    ]
    assert often == sorted(often, reverse=True)
