"""The Expedition's stars and its trail, with no screen."""

import msgspec
import pytest

from tools.harness.profiles import give_stars
from tripeaks import DRAW
from tripeaks.merging.ledger import Ledger
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.expedition.journey import Journey, LevelWin
from tripeaks.modes.expedition.levels import (
    ahead,
    as_in_version_2,
    level_after,
    level_numbered,
    levels_in,
    region_of,
    stars_for,
)
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.player.profile import Profile
from tripeaks.rules.deals import Deal
from tripeaks.rules.goals import Goal


def win(level, stars, goals=""):
    return LevelWin(level, stars, frozenset(goals.split()))


def journey_of(*wins):
    journey, ledger = Journey(), Ledger()
    for each in wins:
        journey.add(ledger, each)
    return journey


def test_a_win_takes_the_place_only_of_those_on_its_level_that_it_matches_or_outdoes():
    kept = win(1, 1), win(3, 1), win(2, 3), win(2, 2, "stock")
    new = win(2, 2, "chain")
    assert list(journey_of(*kept, win(2, 1), new, new).wins) == [*kept, new]
    assert list(journey_of(new, win(2, 3, "chain stock")).wins) == [win(2, 3, "chain stock")]


def test_goals_from_different_wins_add_up_on_their_own_level():
    wins = win(1, 0), win(2, 2, "chain"), win(2, 2, "stock"), win(3, 2, "score"), win(3, 1)
    journey = journey_of(*wins, win(4, 3), win(4, 1))
    assert journey.stars == {1: 0, 2: 3, 3: 2, 4: 3}
    assert [journey.goals(level) for level in (1, 2, 3)] == [set(), {"chain", "stock"}, {"score"}]
    assert [stars_for("abc"[:met]) for met in range(4)] == [0, 2, 3, 3]


def test_three_stars_stand_for_both_goals():
    mode = Expedition(Profile(modes={"expedition": journey_of(win(1, 3), win(2, 2, "stock"))}))
    assert [mode.has_met(level, Goal("chain")) for level in (1, 2, 3)] == [True, False, False]
    assert mode.has_met(2, Goal("stock"))


def test_a_saved_win_has_from_none_to_three_stars():
    for stars in (0, 3):
        assert msgspec.convert({"level": 1, "stars": stars}, LevelWin) == win(1, stars)
    for stars in (-1, 4):
        with pytest.raises(msgspec.ValidationError):
            msgspec.convert({"level": 1, "stars": stars}, LevelWin)


def test_levels_regions_and_wins_cannot_be_changed():
    for value in (level_numbered(1), region_of(1), win(1, 1)):
        with pytest.raises(AttributeError, match="immutable"):
            setattr(value, value.__struct_fields__[0], None)


def test_levels_run_from_1_to_72_in_regions_of_twelve():
    assert [level_numbered(number).level for number in (1, 72)] == [1, 72]
    for number in (0, 73):
        with pytest.raises(ValueError, match="from 1 to 72"):
            level_numbered(number)
    with pytest.raises(ValueError, match="from 1 to 72"):
        Expedition.check(Deal.numbered(1))
    for first in range(1, 73, 12):
        assert levels_in(region_of(first)) == list(range(first, first + 12))


def test_every_level_of_version_2_is_the_level_of_that_number():
    numbers = list(range(1, 73, 5))
    assert [as_in_version_2(number).level for number in numbers] == numbers


def test_the_first_two_levels_that_are_not_cleared_are_open():
    all_but_one = dict.fromkeys(range(1, 72), 1)
    assert [ahead(it) for it in ({}, {1: 0, 3: 2}, all_but_one)] == [[1, 2], [2, 4], [72]]
    assert [level_after(level, {2: 1, 3: 1, 4: 1}) for level in (2, 3, 4, 5)] == [3, 4, 5, 1]
    assert level_after(72, all_but_one | {72: 1}) is None


def test_only_a_level_that_is_under_way_keeps_its_own_deal():
    mode, dealer = Expedition(profile := Profile()), Dealer(profile)
    give_stars(profile, {1: 1})
    round = dealer.begin(level_numbered(2).deal)
    assert mode.deal_of_level(2) is not round.deal
    dealer.play(round, DRAW)
    assert [mode.deal_of_level(number) is round.deal for number in (1, 2, 3)] == [0, 1, 0]


def test_the_report_has_the_stars_by_level_and_the_open_level_before_a_locked_one():
    mode, dealer = Expedition(profile := Profile()), Dealer(profile)
    assert mode.report() == {"expedition": {"stars": 0, "levels": {}, "round": None}}
    give_stars(profile, {2: 3, 1: 0, 3: 2})
    for level, reported in ((9, 9), (4, 4), (8, 4)):
        dealer.play(dealer.begin(level_numbered(level).deal), DRAW)
        round = {"deal": None, "moves": 1, "score": 0, "chain": 0, "seconds": 0, "level": reported}
        levels = {1: 0, 2: 3, 3: 2}
        assert mode.report() == {"expedition": {"stars": 5, "levels": levels, "round": round}}
    assert list(mode.statistics()) == [("Levels cleared", 3), ("Stars", 5)]
    assert mode.feats() == {"last-level": 0, "whole-region": False}
