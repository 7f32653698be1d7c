"""A climb's rules, its seed, its Undo, its save and its command line."""

import json
import random
import time
from argparse import Namespace
from dataclasses import replace
from datetime import date
from itertools import islice, product

import pytest

from tests.helpers import run, saved_and_loaded, stats
from tools.harness.climbing import open_climb, packed
from tools.harness.puppet import Puppet
from tools.harness.waiting import until
from tripeaks import DRAW, solve
from tripeaks.modes.ascent import dealing, mountain
from tripeaks.modes.ascent.actions import (
    Buy,
    BuyTool,
    EndTable,
    GoOn,
    Mend,
    MoveGear,
    Renew,
    Sell,
    TakeRoute,
)
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.codes import Code
from tripeaks.modes.ascent.dealing import Prize
from tripeaks.modes.ascent.gear import all_gear, all_tools, storms
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.offers import offers as offers_of
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.ascent.players import Climber, simulate
from tripeaks.player.profile import Profile
from tripeaks.rules.cards import Card
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import Position
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import shape_named
from tripeaks.storage.loading import load


def to_camp(outing):
    for action, _ in Climber(False, True, Dice(1)).tactician.play(outing.climb.table):
        outing.act(action)
    outing.act(GoOn())
    return outing


def until_the_target(climb):
    for action, table in Climber(False, True, Dice(1)).tactician.play(climb.table):
        climb = climb.act(action)
        if table.reached:
            return climb
    raise AssertionError("the target was not reached")


def cleared(climb):
    """Play a win that was found with every card in view."""
    start = climb.table.position
    plain = replace(start.rules, hand=0, next_row=False, bonuses=(), altered=(), marks=())
    for move in solve(Position.deal(start.deck, start.shape, plain)):
        position = climb.table.position
        climb = climb.act(position.talon[position.drawn + 1] if move == DRAW else move)
    return climb


def test_the_target_does_not_end_a_table_and_making_camp_pays_for_the_cards_left():
    climb = until_the_target(Climb.start(3))
    spare = len(climb.table.position.stock)
    assert not climb.table.over
    assert spare > 3
    pushed_on, paid = climb, []
    for _ in range(spare):
        pushed_on = pushed_on.act(pushed_on.table.position.held[0])
        paid.append(pushed_on.pay.stock)
    assert paid[-6:] == [8, 8, 6, 4, 2, 0]
    camp = climb.act(EndTable()).act(GoOn())
    assert (camp.phase, camp.passed, camp.provisions) == ("camp", 1, climb.pay.provisions)


def with_prizes(climb):
    prizes = Prize(0, 3), Prize(1, 4), Prize(2, tool=all_tools()["chalk"])
    return replace(climb, pitch=replace(climb.pitch, prizes=prizes))


@pytest.mark.parametrize(("tools", "prizes", "kept"), [("", 7, 1), ("flare spyglass", 13, 2)])
def test_a_clear_wins_every_prize_and_free_gear_and_a_tool_with_no_room_is_paid_out(
    tools, prizes, kept
):
    start = with_prizes(packed(3, 0, tools=tools).act(TakeRoute(0)))
    assert until_the_target(start).pay.picks == 0
    climb = cleared(start)
    camp = climb.act(GoOn())
    assert (climb.pay.prizes, len(camp.tools), camp.free_picks) == (prizes, kept, 1)


@pytest.mark.parametrize("step", range(12))
def test_every_table_but_the_last_has_three_prizes_on_cards_that_lie_on_no_other(step):
    pitch = packed(step + 1, step).act(TakeRoute(0)).pitch
    slots = {prize.slot for prize in pitch.prizes}
    assert slots <= set(shape_named(pitch.route.shape).summits)
    assert len(slots) == (0 if step == 11 else 3)


def test_a_clear_that_falls_short_costs_no_rope_and_its_score_stands_on_a_new_deal():
    short = cleared(with_prizes(packed(3, 9, ropes=1).act(TakeRoute(0))))
    again = short.act(GoOn())
    assert not short.table.reached
    assert (again.phase, again.ropes, again.passed, again.falls) == ("table", 1, 9, ())
    assert again.table.score == short.table.score
    assert again.pitch.route == replace(short.pitch.route, stock=short.pitch.route.stock - 2)
    assert again.table.position.deck != short.table.position.deck
    assert Outing(again).progress > Outing(short).progress
    twice = cleared(replace(again, pitch=replace(again.pitch, route=short.pitch.route))).act(GoOn())
    assert twice.table.score > again.table.score
    assert (again.provisions, again.free_picks) == (twice.provisions, twice.free_picks) == (7, 1)


def test_a_miss_costs_a_rope_and_leads_to_a_camp_and_a_new_deal_and_the_third_ends_the_climb():
    climb, decks, offers = packed(2, 9), set(), set()
    for ropes in (2, 1):
        climb = climb.act(TakeRoute(0))
        decks.add(climb.table.position.deck)
        camp = climb.act(EndTable()).act(GoOn())
        assert (camp.phase, camp.ropes, camp.passed, camp.provisions) == ("camp", ropes, 9, 0)
        assert replace(camp, provisions=10).act(Mend()).ropes == ropes + 1
        offers.add(camp.offers)
        climb = camp.act(GoOn())
    climb = climb.act(TakeRoute(0))
    while not climb.table.over:
        climb = climb.act(climb.table.position.legal_moves[-1])
    assert (climb.act(GoOn()).phase, len(decks), len(offers)) == ("fall", 2, 2)


@pytest.mark.thorough
def test_routes_use_twelve_shapes_or_more_and_ask_less_of_a_smaller_one():
    routes = [route for seed in range(1, 150) for route in packed(seed, 9).routes]
    plain = {route.shape: route.target for route in routes if route.way.target == 100}
    assert len(plain) >= 12
    assert plain["mesa"] < plain["three-peaks"] < plain["aqueduct"]


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("grade", [1, 8])
def test_every_deal_can_be_cleared_with_no_gear(grade):
    for step, choice in product(range(1, 12), (0, 1)):
        fork = replace(packed(5, step), grade=grade)
        climb = fork.act(TakeRoute(choice % len(fork.routes)))
        pitch = replace(climb.pitch, route=replace(climb.pitch.route, storm=None))
        assert cleared(replace(climb, pitch=pitch)).table.position.won


def test_what_the_seed_decides_never_changes():
    """On any platform. A change of the data in assets/ascent may rightly change these."""
    climb = packed(7, 5).act(TakeRoute(1))
    assert [storm.name for storm in climb.storms] == ["black-night", "crevasse", "thin-air"]
    assert (climb.pitch.number, [p.name for p in offers_of(7, 1, 0, 0, ()).gear]) == (
        334761955,
        ["journal", "prayer-flags", "skis"],
    )


@pytest.mark.parametrize(("grade", "share"), [(1, 1), (8, (1.15 + 7 * 0.25) * 1.3)])
def test_a_target_is_scaled_by_the_grade_the_storm_the_way_and_the_shape(grade, share):
    storm, data = mountain.storms_of(7)[0], mountain.mountain()
    route = mountain.route(9, grade, 7, 0, storm)
    percentages = storm.ease * route.way.target * data.shapes[route.shape].target
    assert route.target % 5 == 0
    assert 0 <= data.targets[7] * share * percentages / 100**3 - route.target < 8


def test_the_days_climb_is_at_the_first_grade_under_one_storm():
    climb = Climb.daily(date(2026, 5, 5))
    assert (climb.grade, len(climb.storms), len(set(climb.storms))) == (1, 3, 1)


def test_how_the_player_is_doing_changes_no_route_deal_or_offer():
    poor, rich = packed(4, 2, ropes=1), packed(4, 2, "skis boots", provisions=99, total=9999)
    assert poor.routes == rich.routes
    assert poor.act(TakeRoute(1)).pitch == rich.act(TakeRoute(1)).pitch


def test_a_simulated_player_sees_no_hidden_card():
    rng = random.Random(1)
    for storm, moves in product(storms(), (0, 4, 9)):
        climb = packed(moves + 1, 3, "fan magnet", storms=(storm,) * 3).act(TakeRoute(0))
        *_, (_, table) = islice(
            Climber(False, True, Dice(1)).tactician.play(climb.table), moves + 1
        )
        deck = list(table.position.deck)
        hidden = [n for n, card in enumerate(deck) if card not in table.position.in_sight]
        for n, card in zip(hidden, rng.sample([deck[n] for n in hidden], len(hidden)), strict=True):
            deck[n] = card
        hand = tuple(it and deck[table.position.slot(it)] for it in table.position.hand)
        other = table._replace(position=replace(table.position, deck=tuple(deck), hand=hand))
        tactician = Climber(True, True, Dice(1)).tactician
        assert len({it.position.slot(tactician.action(it)) for it in (table, other)}) == 1


def test_undo_takes_back_only_what_showed_nothing_new():
    outing, undone = Outing(Climb.start(3)), 0
    for action, _ in Climber(False, True, Dice(1)).tactician.play(outing.climb.table):
        before = outing.climb
        outing.act(action)
        seen = outing.climb.table.position.in_sight - before.table.position.in_sight
        if seen or outing.climb.table.over:
            assert not outing.history.actions
        else:
            outing.undo()
            assert outing.climb == before
            outing.act(outing.history.undone[0])
            undone += 1
    assert undone > 1


def test_new_offers_stand_for_good_with_all_that_came_before_them():
    outing = to_camp(Outing(replace(Climb.start(3), provisions=20)))
    for action in (Buy(1), Renew()):
        outing.act(action)
    renewed = outing.climb
    outing.act(Buy(0))
    for _ in range(3):
        outing.undo()
    assert outing.climb == renewed


@pytest.mark.thorough
def test_the_save_resumes_exactly_after_any_action():
    profile, rng = Profile(), random.Random(1)
    outing, phases = Ascent(profile).begin(packed(3, 1, "kettle skis", "piton knot")), set()
    camp = [Buy(0), Buy(1), BuyTool(), Renew(), Sell(0), MoveGear(0, 1), GoOn()]
    while len(phases) < 9 and not (climb := outing.climb).over:
        if climb.phase == "table" and not climb.table.over:
            action = Climber(False, True, Dice(1)).tactician.action(climb.table)
        else:
            action = rng.choice([a for a in [*camp, TakeRoute(0)] if climb.allows(a)])
        Ascent(profile).act(outing, action)
        phases.add((climb.phase, climb.passed))
        assert saved_and_loaded(profile) == profile


def test_a_saved_climb_outlasts_its_gear(launch, monkeypatch, request):
    open_climb(stage := launch(), packed(3, 1, "skis"))
    stage.click("route-0")
    stage.click(stage.position.held[0])
    position = stage.position
    stage.close()
    request.addfinalizer(all_gear.cache_clear)  # putting the piece back would change the order
    del all_gear()["skis"]
    monkeypatch.setattr(dealing, "dealt", None)
    (stage := launch()).click("ascent", "start")
    assert stage.position == position


@pytest.mark.thorough
def test_a_seed_on_the_command_line_resumes_and_loses_no_other_climb(folder):
    for seed, moves in ((5, 1), (5, 2), (6, 1), (5, 3)):
        with Puppet(folder, f"--ascent={seed}") as game:
            game.press("1")
            until(lambda: moves in saved_moves(folder, seed))  # noqa: B023
            game.kill()
    assert stats(folder)["ascent"]["climbs"] == 2
    assert list(stats(folder)["ascent"]["climb"]) == KEYS_OF_A_CLIMB


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("seconds", [0, 0.01, 0.04])
def test_a_kill_among_quick_moves_resumes_at_one_of_them_and_deals_the_same_cards_next(
    folder, seconds
):
    states = [Climb.start(5)]
    for place in (0, 1, 2) * 3:
        states.append(states[-1].act(states[-1].table.position.hand[place]))
    with Puppet(folder, "--ascent=5") as game:
        game.press("1")
        until(lambda: 1 in saved_moves(folder, 5))
        for key in "23123123":
            game.press(key)
        time.sleep(seconds)
        game.kill()
    assert Ascent(load(folder).profile).outing().climb in states[1:]


KEYS_OF_A_CLIMB = ["seed", "grade", "table", "ropes", "provisions", "gear", "moves", "score"]


def saved_moves(folder, seed):
    climbs = (outing.climb for outing in Ascent(load(folder).profile).outings)
    return [len(climb.actions) for climb in climbs if climb.seed == seed]


def test_the_command_line_lists_gear_and_plays_climbs():
    gear = [json.loads(line) for line in run("gear", "--json")[1].splitlines()]
    assert len(gear) >= 40
    assert list(gear[0]) == ["name", "title", "text", "kind", "price", "rarity"]
    out = run("autoplay", "--ascent", 8, "--count", 2, "--player", "random", "--json")[1]
    first, second = map(json.loads, out.splitlines())
    assert (first["seed"], second["seed"]) == (8, 9)
    table = first["tables"][0]
    rules = Rules(stock=table["stock"], hand=3)
    start = Position.deal(map(Card.parse, table["cards"]), shape_named(table["shape"]), rules)
    end = start.follow(table["line"])
    assert (end.score, end.won, 1) == (table["score"], table["cleared"], table["step"])
    steps = [it["step"] for it in first["tables"] if it["passed"]]
    assert steps == list(range(1, first["passed"] + 1))
    assert set(first["gear"]) <= set(first["seen"])
    assert first["provisions"] == simulate(Code(8), "random")[-1].provisions


def test_the_command_line_says_how_a_climb_ended():
    out = run("autoplay", "--ascent", 2, "--player", "planner")[1]
    assert (
        out
        == "Seed 2 (BDV-XK): fell at table 6 with zip, carabiner, cuckoo-clock, ladder, hourglass\n"
    )


def test_the_flag_with_no_seed_resumes_the_last_climb_or_starts_one():
    ascent, bare = Ascent(Profile()), Namespace(ascent=Ascent.flag.bare)
    first = ascent.opening(bare)
    assert first.climb.seed >= 1
    assert ascent.opening(bare) is first
    assert ascent.opening(Namespace(ascent=None)) is None


@pytest.mark.thorough(beyond=3)
@pytest.mark.parametrize(
    "flags",
    [
        "--ascent 0",
        "--ascent x",
        "autoplay --ascent",
        "autoplay --ascent 0",
        "autoplay --ascent 1 --grade 9",
        "autoplay --ascent 1 --player ace",
        "autoplay --ascent 1 --count 0",
        "autoplay --ascent 2147483647 --count 2",
        "autoplay --deal 1 --grade 2",
        "--ascent 1 stats",
    ],
)
def test_a_bad_seed_grade_or_player_gets_one_line(flags):
    status, out, error = run(*flags.split())
    assert (status, out, error.count("\n")) == (2, "", 1)


def test_redo_follows_what_was_undone_and_any_other_action_forgets_it():
    outing = to_camp(Outing(replace(Climb.start(3), provisions=50)))
    for action in (Buy(0), Buy(1)):
        outing.act(action)
    outing.undo()
    outing.undo()
    outing.act(Buy(0))
    assert (outing.history.actions, outing.history.undone) == ([Buy(0)], [Buy(1)])
    outing.act(Buy(2))
    assert (outing.history.actions, outing.history.undone) == ([Buy(0), Buy(2)], [])


def test_a_table_with_no_move_left_waits_for_a_tool_that_could_rescue_it():
    def drawn_out(tools):
        table = packed(3, 9, tools=tools).act(TakeRoute(0)).table
        while moves := table.position.legal_moves:
            table = table.act(moves[-1])
        return table

    assert [drawn_out(tools).over for tools in ("", "chalk", "chalk pick")] == [True, True, False]
    assert drawn_out("pick").act(EndTable()).over
