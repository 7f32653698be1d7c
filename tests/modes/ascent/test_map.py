"""A stage's map, the stops on it, and the last table."""

import re
from dataclasses import replace

import pytest

from tests.helpers import cards, saved_and_loaded
from tests.modes.ascent.test_climb import cleared
from tools.harness.climbing import packed
from tripeaks.modes.ascent import mountain
from tripeaks.modes.ascent.actions import Choose, EndTable, GoOn, TakeRoute
from tripeaks.modes.ascent.encounters import encounter_at, encounters
from tripeaks.modes.ascent.gear import Tool
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.ascent.trails import STAGE, lanes_to, stage_map
from tripeaks.player.profile import Profile


def passed_at_once(fork, index):
    climb = fork.act(TakeRoute(index))
    pitch = replace(climb.pitch, route=replace(climb.pitch.route, target=0))
    return replace(climb, pitch=pitch).act(EndTable()).act(GoOn())


def at_a_stop(stop, gear="lantern skis", **changes):
    """Return a climb that has just come to a stop of some kind."""
    forks = (packed(seed, 5, gear, **changes) for seed in range(1, 99))
    return passed_at_once(next(fork for fork in forks if fork.routes[0].stop == stop), 0)


def meeting(name, gear="lantern skis", **changes):
    changes = {"provisions": 10, "ropes": 2} | changes
    return packed(3, 5, gear, phase="event", encounter=encounters()[name], **changes)


@pytest.mark.parametrize("seed", range(1, 6))
@pytest.mark.parametrize("stage", range(3))
def test_a_stage_has_a_trader_a_rest_and_events_and_every_table_can_be_reached(seed, stage):
    rows, lanes = stage_map(seed, stage), {0}
    assert {node.stop for row in rows for node in row} == {"trader", "rest", "event", ""}
    for number, row in enumerate(rows):
        forks = [lanes_to(stage * STAGE + number, lane) for lane in lanes]
        assert all(sum(row[lane].hard for lane in fork) == len(fork) - 1 for fork in forks)
        lanes = set().union(*forks)
        assert lanes == set(range(len(row)))


def test_the_route_that_is_passed_decides_the_next_fork_and_a_miss_does_not():
    fork = packed(3, 4)
    for index in (0, 1):
        climb = passed_at_once(fork, index)
        while climb.phase != "fork":
            climb = climb.act(GoOn())
        assert [route.lane for route in climb.routes] == [index, index + 1]
    again = climb.act(TakeRoute(1)).act(EndTable()).act(GoOn()).act(GoOn())
    assert again.routes == climb.routes


def test_a_trader_sells_for_the_deck_and_a_camp_follows_with_the_free_pick_kept():
    trader = replace(at_a_stop("trader"), free_picks=1)
    piece, faces, mark, tool = trader.shelf.values()
    assert (piece.rarity != "common", faces.is_mark, mark.is_mark, type(tool)) == (1, 0, 1, Tool)
    camp = trader.act(GoOn())
    assert (camp.phase, camp.at_a_trader, camp.free_picks, len(camp.offers.gear)) == (
        "camp",
        0,
        1,
        3,
    )
    assert Outing(camp).progress > Outing(trader).progress


def test_there_are_twelve_events_or_more_and_none_comes_twice_on_a_mountain():
    route = at_a_stop("event").routes[0]
    met = {encounter_at(7, step, replace(route, stop="event")).name for step in range(1, 13)}
    assert (len(met), "rest" in met, at_a_stop("rest").encounter.name) == (12, False, "rest")


def what_it_says(sentence):
    """Read an option's sentence as a player would, and return the changes that it promises."""

    def number(pattern):
        return int(found[1]) if (found := re.search(pattern, sentence)) else 0

    doubled = 10 if "Double" in sentence else 0
    return {
        "provisions": number(r"(?:Take|for) (\d+) prov") - number(r"(?:Pay|Bet) (\d+)") + doubled,
        "ropes": ("mend a rope" in sentence.lower()) - ("Lose a rope" in sentence),
        "next_target": number(r"(\d+)% higher") - number(r"(\d+)% lower"),
        "next_stock": number(r"(\d) more cards") - number(r"(\d) cards fewer"),
        "free_picks": "one piece is free" in sentence,
        "upgrades": "upgrade" in sentence.lower(),
        "pieces": -bool(re.search("(Sell|Give him) a piece", sentence)),
        "deck": bool(re.search("mark|repaint|merge|copy", sentence)),
    }


@pytest.mark.parametrize("name", encounters())
def test_each_option_does_what_it_says_and_leads_to_a_camp(name):
    before = meeting(name)
    Ascent(profile := Profile()).begin(before)
    assert Ascent(saved_and_loaded(profile)).outing().climb == before
    assert len(before.options) >= 2
    for index, option in enumerate(before.options):
        chosen = cards("7H KS")[: option.change.cards] if option.change else ()
        after = before.act(Choose(index, 1, chosen))
        names = "provisions", "ropes", "next_target", "next_stock", "free_picks"
        changes = {it: getattr(after, it) - getattr(before, it) for it in names}
        changes |= {"upgrades": after.gear[-1].upgrades, "pieces": len(after.gear) - 2}
        if "chance" in option.text and changes["provisions"] > 0:
            changes["provisions"] -= option.parameters["prize"]
        assert changes | {"deck": after.deck != before.deck} == what_it_says(option.sentence)
        assert all(f"the {mark.title} mark" in option.text for mark in after.deck.marks)
        assert (after.phase, option.is_open_to(before)) == ("camp", True)


def test_a_bet_is_won_about_half_of_the_time():
    won = [replace(meeting("dice"), seed=seed).act(Choose(0)).provisions > 10 for seed in range(80)]
    assert 28 < sum(won) < 52


@pytest.mark.parametrize(
    "climb",
    [
        meeting("rest", ropes=3),
        meeting("tent", ropes=1),
        meeting("dice", provisions=7),
        meeting("smith", ""),
        meeting("smith", "anchor"),
        meeting("porter", provisions=0),
    ],
    ids=lambda climb: climb.encounter.name,
)
def test_an_option_that_cannot_be_met_is_shut_and_the_party_can_walk_on(climb):
    assert not (climb.options[0].is_open_to(climb) or climb.allows(Choose(0, 0)))
    assert climb.act(GoOn()).phase == "camp"


def test_what_an_event_does_to_the_next_table_lasts_until_that_is_passed():
    plain, harder = (meeting("ledge").act(it).act(GoOn()) for it in (GoOn(), Choose(0)))
    assert harder.routes[0].target == pytest.approx(plain.routes[0].target * 1.25, abs=5)
    missed = harder.act(TakeRoute(0)).act(EndTable()).act(GoOn())
    assert (missed.next_target, passed_at_once(harder, 0).next_target) == (25, 0)


def test_at_the_last_table_each_row_scores_more_than_the_one_below():
    (route,) = (fork := packed(3, 11)).routes
    climb = fork.act(TakeRoute(0))
    table = cleared(
        replace(climb, pitch=replace(climb.pitch, route=replace(route, storm=None)))
    ).table
    slots = table.position.shape.slots
    times = {
        (slots[table.position.slot(it)].y, worth.points / worth.number)
        for it, worth in table.scored
    }
    assert times == {(3, 0), (2, 2), (1, 4), (0, 8)}
    assert route.shape not in mountain.mountain().shapes
