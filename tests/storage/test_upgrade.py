"""Small saves of the older formats, each of which shows one step of the upgrade."""

import hashlib
import json
from datetime import date

import pytest

from tests.helpers import LOSING
from tools import ROOT
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.climbs import first_try
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.modes.free.mode import FreePlay
from tripeaks.modes.puzzles.mode import Puzzles
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import spell
from tripeaks.storage.format import decode
from tripeaks.storage.sifting import Sifter
from tripeaks.storage.upgrade import upgrade


def decoded(version=3, **sections):
    return decode(json.dumps({"version": version, **sections}).encode())


def opened(version=3, **sections):
    profile, _, faults = decoded(version, **sections)
    assert faults == []
    return profile


def upgraded(version=3, **sections):
    return upgrade({"version": version, **sections}, Sifter())


def sample(version):
    return json.loads((ROOT / "tests" / "saves" / f"version-{version}.json").read_text("utf-8"))


def stuck(**more):
    return {"deal": {"cards": 313}, "moves": spell(LOSING), "started": True, **more}


def moments(stamped):
    return [int(stamp.partition(".")[0]) for stamp in stamped]


@pytest.mark.parametrize(
    ("version", "digest"), [(1, "1a44a3230818"), (2, "b6c4892bef84"), (3, "05f8ace293e9")]
)
def test_an_old_save_is_given_the_same_ids_and_stamps_by_every_release(version, digest):
    """Or two devices that upgraded it under different releases would count its games twice."""
    document = upgrade(sample(version), Sifter())
    seats = document["rounds"]["seats"]
    ids = [round["id"] for seat in seats.values() for round in seat.values()]
    ids += [it["id"] for board in document["modes"]["arcade"]["boards"].values() for it in board]
    marks = [sorted(seats), ids, document["ledger"]["sittings"], document["rounds"]["opened"]]
    assert hashlib.sha256(json.dumps(marks, sort_keys=True).encode()).hexdigest()[:12] == digest


def test_what_an_old_save_leaves_out_is_nothing():
    profile = opened(closed={"recent": [{}]}, levels=[{"level": 1}], shapes=[{"name": "ridge"}])
    tally = Classic(profile).tally
    assert (tally[:5], tally.recent[0][:3]) == ((0, 0, 0, 0, 0), (-10, False, 0))
    assert (Expedition(profile).stars, profile.stars_earned) == ({1: 0}, 0)
    assert FreePlay(profile).shapes == {"ridge": (0, {})}
    assert (Ascent(profile).climbs_begun, Ascent(profile).summits) == (0, 0)
    assert Puzzles(opened(puzzles=[{"puzzle": 4}])).medals == {4: 1}


def test_old_counts_are_inherited():
    book = {"climbs": 7, "summits": 3, "summits_with": {"mule": 2}}
    profile = opened(logbook=book, shapes=[{"name": "my hill", "won": 5}], closed={"lost": 4})
    counts = {"climb": 7, "summit": 3, "summit/mule": 2, "shape/my-hill": 5, "lost": 4}
    assert profile.ledger.counts() == counts


@pytest.mark.parametrize(
    ("won", "lost", "run", "number"),
    [(0, 0, 0, 1), (5, 2, 3, 700_004), (10**6, 0, 10**6, 10**11 + 10**5)],
)
def test_old_results_are_stamped_by_how_many_they_are_and_then_by_the_run(won, lost, run, number):
    document = upgraded(closed={"won": won, "lost": lost, "win_run": run})
    assert (number, []) in document["ledger"]["sittings"].values()


def test_of_two_old_saves_the_one_with_more_results_gives_the_run_and_the_recent_scores():
    earlier = opened(closed={"won": 4, "win_run": 4, "recent": [{"score": 1}]})
    later = opened(
        closed={"won": 4, "lost": 1, "win_run": 0, "recent": [{"score": 2}, {"score": 3}]}
    )
    for both in (earlier.merged(later), later.merged(earlier)):
        tally = Classic(both).tally
        assert (tally.win_run, [it[:3:2] for it in tally.recent]) == (0, [(-20, 2), (-10, 3)])


@pytest.mark.parametrize(
    ("since", "wins"),
    [
        (0, {-50: 5}),
        (1, {-10: 1, -50: 4}),
        (3, {-30: 3, -50: 2}),
        (5, {-50: 5}),
        (7, {-50: 5}),
        (-2, {-50: 5}),
    ],
)
def test_an_old_run_of_wins_is_cut_where_an_open_loss_would_end_it(since, wins):
    seat = {"kind": "classic", "round": stuck(wins_since=since)}
    run = upgraded(closed={"won": 9, "win_run": 5}, seats=[seat])["modes"]["classic"]["wins"]
    assert dict(zip(moments(run), (count for _, count in run.values()), strict=True)) == wins


@pytest.mark.parametrize(
    ("kind", "since", "ended"),
    [
        ("classic", {}, [-3, -4]),
        ("daily", {}, [-1, -2]),
        ("classic", {"wins_since": 3}, [-33, -34]),
    ],
)
def test_open_results_come_before_the_wins_since_and_classic_before_daily(kind, since, ended):
    seat = {"kind": kind, "round": stuck(**since), "replaced": stuck(**since)}
    (new,) = upgraded(seats=[seat])["rounds"]["seats"].values()
    assert [round["ended"] for round in new.values()] == ended
    assert new["round"]["id"] != new["replaced"]["id"]


def test_the_kinds_keep_their_order_of_play_and_one_that_was_not_listed_comes_last():
    seats = [{"kind": "classic", "round": stuck()}]
    opened_at = upgraded(seats=seats, last_played=["free", "daily", "free"])["rounds"]["opened"]
    assert {kind: at for kind, (at, _) in opened_at.items()} == {
        "free": -1,
        "daily": -2,
        "classic": -100,
    }


@pytest.mark.parametrize(
    ("kind", "helped", "seen", "hints"),
    [
        ("daily-puzzle", True, "2027-01-09", {"2027-01-05": "2027-01-09"}),
        ("daily-puzzle", False, "2027-01-09", {}),
        ("daily-puzzle", True, None, {}),
        ("daily", True, "2027-01-09", {}),
    ],
)
def test_only_a_puzzle_that_had_help_is_given_a_hint(kind, helped, seen, hints):
    seat = {"kind": kind, "round": {"deal": {"cards": 1, "day": "2027-01-05"}, "helped": helped}}
    document = upgraded(seats=[seat], calendar={"last_seen": seen})
    assert document["modes"]["puzzles"]["hints"] == hints


def test_the_last_day_seen_comes_before_any_that_is_noted_later():
    assert opened(calendar={"last_seen": "2027-01-09"}).last_date == (0, date(2027, 1, 9))


def test_old_high_scores_are_ordered_by_day_and_tie_and_initials_beat_none():
    scores = [{"score": 5}, {"score": 5, "day": "2027-01-09", "initials": "YOU"}]
    scores += [{"score": 5, "day": "2027-01-09", "tie": 3, "initials": it} for it in ("ANN", "ZED")]
    board = upgraded(high_scores=scores)["modes"]["arcade"]["boards"]["main"]
    assert [(it["ended"], it["signed"]) for it in board] == [
        (-100_000_000, -1),
        (-92_600_100, -1),
        (-92_600_097, 0),
        (-92_600_097, 0),
    ]
    assert board[1]["id"] != board[2]["id"] == board[3]["id"]


def test_equal_high_scores_of_version_2_each_keep_their_place_up_to_the_tenth():
    scores = [{"score": 5, "initials": letter} for letter in "ZBYCXDWEVFU"]
    board = Arcade(profile := opened(2, high_scores=scores)).high_scores()
    assert "".join(it.initials for it in board) == "ZBYCXDWEVF"
    assert Arcade(profile.merged(profile)).high_scores() == board


def test_old_climbs_keep_their_order_and_a_days_is_its_first_try():
    anchor = {"seed": 3, "grade": 1, "storms": [], "day": "2027-01-09"}
    outings = [{"place": place, "anchor": anchor} for place in ("aside", "daily", "practice")]
    outings.append({"place": "own", "anchor": anchor, "counted": True})
    new = upgraded(outings=outings)["modes"]["ascent"]["outings"]
    assert moments(new) == [-2, -1, -1, -1]
    assert [it["started"] for it in new.values()] == [False, False, False, True]
    aside, daily, practice, own = (it["id"] for it in new.values())
    assert daily == first_try(date(2027, 1, 9))
    assert aside == own != practice


def test_old_lists_of_deals_keep_their_order():
    deals = [{"cards": number} for number in (5, 3, 4)]
    profile = opened(tried=deals, ratings=[{"deal": deal, "choices": 1} for deal in deals])
    assert list(profile.tried) == [Deal.numbered(number).fingerprint for number in (5, 3, 4)]
    assert [rating.deal.number for rating in profile.ratings] == [5, 3, 4]
    assert moments(profile.tried.entries) == moments(profile.choices.entries) == [-3, -2, -1]


@pytest.mark.parametrize(
    ("old", "kind", "rules"),
    [
        ({}, "classic", None),
        ({"day": "2027-01-09"}, "daily", None),
        ({"shape": "ridge", "face_up": True}, "free", {"face_up": True}),
        ({"shape": "ridge", "day": "2027-01-09"}, "daily-puzzle", None),
        ({"shape": "ridge", "puzzle": 2, "rules": {"stock": 0}}, "puzzle", {"stock": 0}),
        ({"shape": "ridge", "level": 2}, "expedition", None),
    ],
)
def test_an_old_deal_is_given_the_kind_that_its_fields_show(old, kind, rules):
    (rating,) = upgraded(ratings=[{"deal": {"cards": 1, **old}}])["choices"].values()
    assert (rating["deal"]["kind"], rating["deal"].get("rules")) == (kind, rules)


@pytest.mark.parametrize("bad", [5, {}, {"name": "best_score", "value": 5, "deal": 5}])
def test_a_bad_old_record_costs_no_other(bad):
    sound = {"name": "best_time", "value": 5, "deal": {"cards": 1}}
    profile, _, faults = decoded(records=[bad, sound])
    assert (list(Classic(profile).records), faults) == (["best_time"], ["records"])


def test_a_bad_old_score_of_the_wrong_type_costs_no_other():
    profile, _, faults = decoded(high_scores=[5, {"score": 7}])
    assert ([it.score for it in Arcade(profile).high_scores()], faults) == ([7], ["high_scores"])


@pytest.mark.parametrize(("version", "badges"), [(2, {"chain-10"}), (3, set())])
def test_only_a_save_from_before_badges_is_given_those_that_its_records_prove(version, badges):
    record = {"name": "longest_chain", "value": 10, "deal": {"cards": 1}}
    assert opened(version, records=[record]).badges == badges
