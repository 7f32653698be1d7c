"""The sky above the summit, and its very large scores."""

from dataclasses import replace
from itertools import pairwise

import pytest

from tests.helpers import saved_and_loaded
from tools.harness.climbing import packed
from tripeaks.modes.ascent.actions import EndTable, GoOn, TakeRoute
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.mountain import target_at
from tripeaks.modes.upkeep import merge_into
from tripeaks.player.profile import Profile
from tripeaks.words import short_score


def at_the_summit(profile):
    climb = packed(3, 11, "lantern").act(TakeRoute(0))
    pitch = replace(climb.pitch, route=replace(climb.pitch.route, target=0))
    outing = Ascent(profile).begin(replace(climb, pitch=pitch))
    for action in (EndTable(), GoOn()):
        Ascent(profile).act(outing, action)
    return outing


def test_the_summit_counts_at_once_and_waits_for_the_choice_of_the_sky():
    outing = at_the_summit(profile := Profile())
    ascent = Ascent(saved_and_loaded(profile))
    assert (ascent.summits, ascent.saved.grade, ascent.outing().climb) == (1, 1, outing.climb)
    ascent.act(resumed := ascent.outing(), GoOn())
    assert (resumed.climb.phase, resumed.climb.offers.gear[0].rarity) == ("camp", "rare")
    assert resumed.progress > outing.progress


def test_targets_rise_ever_faster_and_each_stage_has_its_storm():
    rises = [b / a for a, b in pairwise(map(target_at, range(12, 60)))]
    assert target_at(12) > 1.2 * max(map(target_at, range(12)))
    assert 1.2 < rises[0] < rises[-1] and rises == sorted(rises)
    assert [bool(packed(3, step).routes[0].storm) for step in range(12, 20)] == [0, 0, 0, 1] * 2


def test_a_fall_in_the_sky_is_one_summit_and_its_huge_score_is_saved_and_merged():
    outing = at_the_summit(profile := Profile())
    other, huge = saved_and_loaded(profile), 7 * 10**40 + 1
    outing = Ascent(profile).begin(packed(3, 40, total=huge, ropes=1), outing.id)
    Ascent(profile).act(outing, TakeRoute(0))
    assert saved_and_loaded(profile) == profile
    for action in (EndTable(), GoOn()):
        Ascent(profile).act(outing, action)
    merge_into(other, saved_and_loaded(profile))
    ascent = Ascent(saved_and_loaded(other))
    assert [(it.passed, it.total) for it in ascent.saved.best] == [(40, huge)]
    assert (ascent.summits, ascent.outings, ascent.average("tables")) == (1, [], 12)


@pytest.mark.parametrize(
    ("points", "text"),
    [
        (99_999, "99999"),
        (100_000, "100k"),
        (999_999, "999k"),
        (1_239_000, "1.23M"),
        (45_600_000_000, "45.6G"),
        (129 * 10**19, "1.2e21"),
    ],
)
def test_a_large_score_is_short_and_never_rounded_up(points, text):
    assert short_score(points) == text
