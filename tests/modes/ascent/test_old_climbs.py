"""Climbs that format version 3 saved.

version-3-climbs.json was written by the release that had that format. It holds all of its gear,
storms and tools, and for each storm a climb in mid-table with what that release went on to score.
"""

import json
from copy import deepcopy
from functools import reduce
from pathlib import Path

import msgspec
import pytest

from tests.helpers import saved_and_loaded
from tripeaks.modes.ascent.actions import parse_action
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.gear import Gear, Storm, Tool, all_gear, all_tools, storms
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.storage import old_climbs
from tripeaks.storage.format import decode

OLD = json.loads((Path(__file__).parent / "version-3-climbs.json").read_text())
SAVE = json.loads((Path(__file__).parents[2] / "saves" / "version-3.json").read_text())
SAVED = OLD["climbs"][0]["saved"]


def opened(*outings):
    return decode(json.dumps(SAVE | {"outings": outings}).encode())


def test_every_piece_storm_and_tool_becomes_todays_with_todays_words():
    gear = [msgspec.convert(old_climbs.piece_or_storm(old), Gear) for old in OLD["gear"]]
    weather = [msgspec.convert(old_climbs.piece_or_storm(old), Storm) for old in OLD["storms"]]
    tools = [msgspec.convert(old_climbs.tool(old), Tool) for old in OLD["tools"]]
    assert (len(gear), len(weather), len(tools)) == (44, 10, 9)
    assert [piece for piece in gear if piece != all_gear()[piece.name]] == []
    assert [storm for storm in weather if storm not in storms()] == []
    assert [tool for tool in tools if tool != all_tools()[tool.name]] == []


@pytest.mark.parametrize("name", ["kettle", "snowball", "hourglass", "journal"])
def test_a_piece_that_has_grown_keeps_its_growth(name):
    old = next(entry for entry in OLD["gear"] if entry["name"] == name)
    piece = msgspec.convert(old_climbs.piece_or_storm(old | {"adds": old["adds"] + 7}), Gear)
    assert piece == all_gear()[name].expected_after(7)
    assert piece.sentence.startswith(f"Cards score +{old['adds'] + 7}. This grows by 1")


@pytest.mark.parametrize("old", OLD["climbs"], ids=[storm["name"] for storm in OLD["storms"]])
def test_a_climb_in_mid_table_resumes_and_goes_on_to_score_the_same(old):
    profile, _, faults = opened(old["saved"])
    outing = Ascent(profile).outing()
    assert (outing.climb.table.score, faults) == (old["score"], [])
    assert " ".join(map(str, outing.history.actions)) == old["saved"]["actions"]
    assert " ".join(map(str, outing.history.undone)) == old["saved"]["undone"]
    assert saved_and_loaded(profile) == profile
    end = reduce(Climb.act, map(parse_action, old["rest"].split()), outing.climb).table
    assert (end.over, end.score, end.gear_pays()) == (True, old["last_score"], old["gear_pays"])


def test_a_camp_keeps_its_offers_and_what_was_sold_stays_sold():
    camp = deepcopy(SAVE["outings"][2])
    camp["anchor"]["offers"]["gear"][1] = None
    offers = Ascent(opened(camp).profile).outing().climb.offers
    assert offers.gear == (all_gear()["tripod"], None, all_gear()["raven"])
    assert offers.tool == all_tools()["pick"]


def parts_of(value):
    """Yield each list or object in a document, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from parts_of(value[key])


@pytest.mark.parametrize("odd", [None, -1, "x", [1], {"x": 1}])
def test_damage_to_any_field_costs_no_other_climb(odd):
    damaged = deepcopy(SAVED) | {"place": "practice"}
    for holder, key in parts_of(damaged):
        sound, holder[key] = holder[key], odd
        outings = Ascent(opened(damaged, SAVE["outings"][2]).profile).outings
        assert 279 in [outing.climb.total for outing in outings]
        holder[key] = sound
