"""What lasts from climb to climb: the kits that are open, and the climbs that have ended."""

from dataclasses import replace

import pytest

from tests.helpers import saved_and_loaded
from tests.modes.ascent.test_climb import cleared
from tools.harness.climbing import deck_with, packed
from tripeaks.modes.ascent.actions import GoOn, MoveGear, TakeRoute
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.deck import PLAIN_DECK, ClimbDeck
from tripeaks.modes.ascent.gear import kits
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.upkeep import merge_into
from tripeaks.player.profile import Profile


def open_kits(stars=0, **reached):
    ascent = Ascent(Profile(stars_earned=stars))
    ascent.saved.note(replace(Climb.start(1), **reached))
    return {kit.name for kit in ascent.open_kits}


def test_a_new_player_has_one_kit_one_grade_and_no_bests():
    saved = Ascent(Profile()).saved
    assert (open_kits(), saved.open_grades(kits()[0]), saved.passed, saved.chain) == (
        {"empty"},
        1,
        0,
        0,
    )


@pytest.mark.parametrize(
    ("kit", "figure", "least"),
    [
        ("rambler", "stars", 20),
        ("scout", "stars", 95),
        ("guide", "stars", 185),
        ("trader", "passed", 6),
        ("soloist", "passed", 12),
        ("hermit", "passed", 14),
        ("runner", "best_chain", 15),
    ],
)
def test_a_kit_opens_at_its_figure_and_stays_open(kit, figure, least):
    short, just, more = (open_kits(**{figure: least + step}) for step in (-1, 0, 1))
    assert just - short == {kit}
    assert more == just


def played_at(profile, passed, id=""):
    outing = Ascent(profile).begin(packed(3, passed), id)
    Ascent(profile).act(outing, TakeRoute(0))
    return outing


@pytest.mark.parametrize(("given_up_at", "resumable"), [(1, True), (2, True), (3, False)])
def test_a_climb_stays_ended_only_if_the_device_that_gave_it_up_had_passed_more(
    given_up_at, resumable
):
    outing = played_at(here := Profile(), 2)
    there = Profile()
    Ascent(there).end(played_at(there, given_up_at, outing.id))
    merge_into(here, saved_and_loaded(there))
    assert bool(Ascent(here).outings) == resumable
    assert Ascent(here).climbs_begun == 1


def test_a_climb_that_is_given_up_on_its_first_table_has_ended():
    outing = played_at(profile := Profile(), 0)
    assert not Ascent(profile).has_ended(outing)
    Ascent(profile).end(outing)
    assert Ascent(profile).has_ended(outing)


def test_the_best_ten_climbs_are_kept():
    ascent = Ascent(profile := Profile())
    for passed in (3, 1, 11, 2, 4, 5, 6, 7, 8, 9, 10):
        ascent.end(played_at(profile, passed))
    assert [climb.passed for climb in ascent.saved.best] == list(range(11, 1, -1))


def test_the_report_of_a_climb_between_tables_has_no_moves_and_no_score():
    ascent = Ascent(Profile())
    ascent.begin(packed(3, 2, "skis", provisions=7))
    assert ascent.report()["ascent"]["climb"] == {
        "seed": 3,
        "grade": 1,
        "table": 3,
        "ropes": 3,
        "provisions": 7,
        "gear": ["skis"],
        "moves": 0,
        "score": 0,
    }


def test_the_logbook_keeps_a_climbs_gear_deck_best_card_and_what_each_piece_earned():
    deck, profile = deck_with(echo="7H 8H", brush="7H 2C"), Profile()
    climb = cleared(
        packed(3, 0, "journal berry-basket mule", deck=deck).act(TakeRoute(0)).act(MoveGear(0, 1))
    )
    table = climb.table
    Ascent(profile).end(played(profile, climb))
    (entry,) = Ascent(saved_and_loaded(profile)).saved.latest
    basket, journal, _ = (piece.earnings for piece in entry.gear)
    assert (journal.points, basket.provisions) == (
        2 * len(table.scored) + 2,
        6,
    )  # one Echo was played
    assert entry.best_card.points == max(worth.points for _, worth in table.scored)
    assert ClimbDeck.parse(entry.deck) == climb.act(GoOn()).deck != PLAIN_DECK


def played(profile, climb):
    outing = Ascent(profile).begin(replace(climb, actions=()))
    for action in climb.actions:
        Ascent(profile).act(outing, action)
    return outing


def test_the_latest_ten_climbs_are_kept_whichever_way_two_devices_merge():
    here, there = Profile(), Profile()
    for passed in range(11, 0, -1):
        Ascent(here).end(played_at(here, passed))
    Ascent(there).end(played_at(there, 9, Ascent(here).saved.latest[0].id))
    lists = [
        Ascent(one.merged(other)).saved.latest for one, other in ((here, there), (there, here))
    ]
    assert lists[0] == lists[1]
    assert [climb.passed for climb in lists[0]] == list(range(1, 11))
