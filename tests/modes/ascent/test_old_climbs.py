"""Climbs that format version 3 saved.

version-3-climbs.json was written by the release that had that format. It holds all of its gear,
storms and tools, and for each storm a climb in mid-table, with how its table lay and what that
release went on to score.
"""

import json
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

from tests.helpers import saved_and_loaded
from tripeaks.modes.ascent.actions import MoveGear
from tripeaks.modes.ascent.gear import Gear, Storm, Tool, all_gear, all_tools, storms
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.players import Climber
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import spell
from tripeaks.storage import old_climbs
from tripeaks.storage.format import decode, encode, snapshot

OLD = json.loads((Path(__file__).parent / "version-3-climbs.json").read_text())
SAVE = json.loads((Path(__file__).parents[2] / "saves" / "version-3.json").read_text())
SAVED = OLD["climbs"][0]["saved"]


def opened(*outings):
    return decode(json.dumps(SAVE | {"outings": outings}).encode())


def test_every_piece_storm_and_tool_becomes_todays_kind_with_todays_words():
    gear = [msgspec.convert(old_climbs.piece_or_storm(old), Gear) for old in OLD["gear"]]
    weather = [msgspec.convert(old_climbs.piece_or_storm(old), Storm) for old in OLD["storms"]]
    tools = [msgspec.convert(old_climbs.tool(old), Tool) for old in OLD["tools"]]
    assert (len(gear), len(weather), len(tools)) == (44, 10, 9)
    today = all_gear() | all_tools() | {storm.name: storm for storm in storms()}

    def kind_of(thing):
        return thing.text, [(type(effect), effect.condition) for effect in thing.effects]

    changed = [it.name for it in gear + weather + tools if kind_of(it) != kind_of(today[it.name])]
    assert changed == [
        "snowshoes",
        "vaulting-pole",
        "kettle",
        "avalanche",
        "lightning",
    ]  # which still do as they did


@pytest.mark.parametrize("name", ["kettle", "snowball", "hourglass", "journal"])
def test_a_piece_that_has_grown_keeps_its_growth(name):
    old = next(entry for entry in OLD["gear"] if entry["name"] == name)
    piece = msgspec.convert(old_climbs.piece_or_storm(old | {"adds": old["adds"] + 7}), Gear)
    assert piece.effects[0].adds == old["adds"] + 7
    assert piece.sentence.startswith(f"Cards score +{old['adds'] + 7}. ")


@pytest.mark.parametrize("old", OLD["climbs"], ids=[storm["name"] for storm in OLD["storms"]])
def test_a_table_opens_as_that_release_had_it_and_goes_on_with_a_hand(old):
    profile, _, faults = opened(old["saved"])
    outing, anchor = Ascent(profile).outing(), old["saved"]["anchor"]
    climb, table = outing.climb, outing.climb.table
    assert (table.score, faults) == (old["score"], [])
    assert as_seen(table) == old["table"]
    assert (climb.passed, climb.ropes) == (anchor["passed"], anchor["ropes"])
    assert len(table.position.held) == (2 if "bare-hands" in str(old["table"]) else 3)
    assert saved_and_loaded(profile) == profile
    for action, _ in Climber(False, True, Dice(1)).tactician.play(table):
        Ascent(profile).act(outing, action)
    assert outing.climb.table.position.moves > table.position.moves
    assert saved_and_loaded(profile) == profile


def as_seen(table):
    position = table.position
    return {
        "open": spell(map(position.face, position.open_cards)),
        "waste": spell(position.waste),
        "stock": spell(position.stock),
        "figures": [position.cards_left, position.chain, position.wilds, position.moves],
        "gear": [[it.name, getattr(it.effects[0], "adds", 0)] for it in table.gear],
        "tools": [tool.name for tool in table.tools],
    }


@pytest.mark.parametrize("old", OLD["climbs"], ids=[storm["name"] for storm in OLD["storms"]])
def test_a_table_that_was_played_out_has_the_score_that_release_gave_it(old):
    saved = old["saved"] | {"actions": f"{old['saved']['actions']} {old['rest']}", "undone": ""}
    table = Ascent(opened(saved).profile).outing().climb.table
    assert (table.over, table.score) == (True, old["last_score"])


def test_a_table_that_was_finished_at_its_target_stays_finished():
    saved = deepcopy(SAVED) | {"actions": "KS draw", "undone": ""}
    saved["anchor"]["pitch"]["route"]["target"] = OLD["climbs"][0]["score"]
    table = Ascent(opened(saved).profile).outing().climb.table
    assert (table.over, table.reached, str(table.position.top)) == (True, True, "KS")


def test_what_was_done_in_a_camp_is_done_and_can_be_undone():
    camp = deepcopy(SAVE["outings"][2]) | {"actions": "buy-0 last-0 mend mend", "undone": "last-1"}
    camp["anchor"] |= {"ropes": 1, "provisions": 32}
    outing = Ascent(opened(camp).profile).outing()
    names = [piece.name for piece in outing.climb.gear]
    assert (names, outing.climb.ropes) == (["last-biscuit", "tripod", "cheese"], 3)
    assert (outing.climb.provisions, outing.history.undone) == (0, [MoveGear(1, 2)])


@pytest.mark.parametrize("odd", [-1, 10**12, [], [[99, 9]]])
def test_a_table_that_could_not_have_stood_so_is_refused_or_else_plays(odd):
    document = json.loads(encode(snapshot(opened(SAVED).profile)))
    (outing,) = document["modes"]["ascent"]["outings"].values()
    standing = outing["anchor"]["pitch"]["standing"]
    for name, sound in standing.items():
        standing[name] = odd
        profile, _, faults = decode(json.dumps(document).encode())
        standing[name] = sound
        if not faults:
            table = Ascent(profile).outing().climb.table
            assert all(table.act(move).score >= 0 for move in table.position.legal_moves)


def test_a_camp_keeps_its_offers_and_what_was_sold_stays_sold():
    camp = deepcopy(SAVE["outings"][2])
    camp["anchor"]["offers"]["gear"][1] = None
    offers = Ascent(opened(camp).profile).outing().climb.offers
    assert [piece and piece.name for piece in offers.gear] == ["tripod", None, "raven"]
    assert offers.tool == all_tools()["pick"]


def parts_of(value):
    """Yield each list or object in a document, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from parts_of(value[key])


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("odd", [None, -1, "x", [1], {"x": 1}])
def test_damage_to_any_field_costs_no_other_climb(odd):
    damaged = deepcopy(SAVED) | {"place": "practice"}
    for holder, key in parts_of(damaged):
        sound, holder[key] = holder[key], odd
        outings = Ascent(opened(damaged, SAVE["outings"][2]).profile).outings
        assert 279 in [outing.climb.total for outing in outings]
        holder[key] = sound


@pytest.mark.parametrize("passed", [0, 4, 8, 10])
def test_an_old_climb_goes_on_to_targets_that_its_plain_deck_can_meet(passed):
    camp = deepcopy(SAVE["outings"][2]) | {"actions": "", "undone": ""}
    camp["anchor"]["passed"] = passed
    climb = Ascent(opened(camp).profile).outing().climb
    as_today = replace(climb, target_share=100).routes[0].target
    assert climb.routes[0].target < 5000
    assert (climb.routes[0].target == as_today) == (passed == 0)
