"""Each of the Ascent's badges is earned by what it says, and not by just less."""

from dataclasses import replace
from functools import partial

import pytest

from tests.modes.ascent.test_climb import cleared
from tools.harness.climbing import packed
from tripeaks.modes.ascent.actions import GoOn, TakeRoute
from tripeaks.modes.ascent.effects.points import Add
from tripeaks.modes.ascent.gear import all_gear, storms
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.players import Climber
from tripeaks.player.profile import Profile
from tripeaks.rules.dice import Dice


def adding(points):
    """Return a piece that adds to every card."""
    return replace(all_gear()["lantern"], effects=(Add(points),))


def play_a_table(profile, passed=11, also="", **changes):
    """Pass a table with gear that cannot miss. Unless told otherwise, it is the last."""
    climb = packed(3, passed, also, **changes)
    ascent = Ascent(profile)
    outing = ascent.begin(replace(climb, gear=(*climb.gear, adding(900_000))))
    ascent.act(outing, TakeRoute(0))
    for action, _ in Climber(False, True, Dice(1)).tactician.play(outing.climb.table):
        ascent.act(outing, action)
    ascent.act(outing, GoOn())
    assert outing.climb.passed == passed + 1


def summit(profile, earn):
    play_a_table(profile, passed=11 if earn else 10)


def summit_at(grade, profile, earn):
    play_a_table(profile, grade=grade if earn else grade - 1)


def no_fall(profile, earn):
    play_a_table(profile, falls=() if earn else (4,))


def last_rope(profile, earn):
    play_a_table(profile, ropes=1 if earn else 2)


def no_multiplier(profile, earn):
    play_a_table(profile, also="anvil" if earn else "light-pack")


def big_card(profile, earn):
    ascent = Ascent(profile)
    outing = ascent.begin(replace(packed(3, 9), gear=(adding(999 if earn else 998),)))
    ascent.act(outing, TakeRoute(0))
    while not outing.climb.table.score:
        ascent.act(outing, outing.climb.table.position.legal_moves[0])
    assert outing.climb.table.score == (1000 if earn else 999)


def storm_cleared(profile, earn, passed=11):
    red_sky = next(storm for storm in storms() if storm.name == "red-sky")
    ascent = Ascent(profile)
    outing = ascent.begin(packed(3, passed, storms=(red_sky,) * 3))
    ascent.act(outing, TakeRoute(0))
    line = cleared(outing.climb).actions
    for move in line if earn else line[:-1]:
        ascent.act(outing, move)
    assert outing.climb.table.position.cards_left == (0 if earn else 1)


CASES = {
    "summit": summit,
    "grade-4": partial(summit_at, 4),
    "grade-8": partial(summit_at, 8),
    "no-fall": no_fall,
    "last-rope": last_rope,
    "no-multiplier": no_multiplier,
    "big-card": big_card,
    "storm-cleared": storm_cleared,
}


@pytest.mark.parametrize("earn", [True, False], ids=["earned", "just missed"])
@pytest.mark.parametrize("badge", CASES)
def test_a_badge_is_earned_by_what_it_says(badge, earn):
    CASES[badge](profile := Profile(), earn)
    assert (badge in profile.badges) == earn


def test_to_clear_a_calm_table_is_not_to_clear_a_storm():
    storm_cleared(profile := Profile(), True, passed=10)
    assert "storm-cleared" not in profile.badges


def test_the_badges_of_a_summit_wait_for_the_summit():
    play_a_table(profile := Profile(), passed=10, ropes=1)
    assert not {"no-fall", "last-rope", "no-multiplier"} & set(profile.badges)
