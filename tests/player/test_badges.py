"""Badges, and the card backs that they open."""

import shutil
from dataclasses import replace

import pytest

from tests.helpers import (
    ONE_CHAIN,
    WINNING,
    buttons,
    cards,
    notices,
    play_a_hand_card,
    saved_and_loaded,
)
from tools import ROOT
from tools.harness.stage import CHAIN_DEAL
from tripeaks import solve
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.arcade.run import ArcadeRun
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.mode import Daily, daily_deal, daily_puzzle_deal
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.free.mode import FreePlay, new_deal, on_shape
from tripeaks.modes.upkeep import catch_up
from tripeaks.player.badges import all_backs, all_badges
from tripeaks.player.days import DAY, FIRST_DAY
from tripeaks.player.profile import Profile
from tripeaks.player.round import Mover
from tripeaks.rules.deals import Deal, Difficulty
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.shape import THREE_PEAKS, Shape, Slot, shape_named, shape_names
from tripeaks.storage.loading import load


def test_each_badge_and_back_has_a_picture_of_its_own():
    names = [*(f"badges/{n}" for n in all_badges()), *(f"backs/{n}" for n in all_backs())]
    assert len({(ASSETS / f"{name}.svg").read_bytes() for name in names}) == len(names)
    assert len(all_badges()) >= 30
    assert len({back.badge for back in all_backs().values()} & all_badges().keys()) >= 12


def test_a_badge_is_announced_while_play_goes_on_and_is_kept(launch):
    stage = launch(CHAIN_DEAL)
    stage.play(WINNING[:12])
    assert "New badge" in notices(stage)
    assert stage.position.moves == 12
    earned = stage.profile.badges
    stage = launch()
    assert (stage.profile.badges, notices(stage)) == (earned, "")


@pytest.mark.parametrize("mover", [Mover.AUTO, Mover.SOLVER])
def test_what_the_game_plays_earns_none(mover):
    round = Dealer(profile := Profile()).begin(Deal.numbered(CHAIN_DEAL))
    for move in WINNING:
        Dealer(profile).play(round, move, mover)
    assert not profile.badges


def play(profile, deal, line=None, auto=0):
    """Win a deal, with Auto move making the first moves."""
    round = Dealer(profile).begin(deal)
    for number, move in enumerate(line or solve(deal.start)):
        Dealer(profile).play(round, move, Mover.AUTO if number < auto else Mover.PLAYER)


@pytest.mark.parametrize(("auto", "chains"), [(0, {"chain-10", "chain-15"}), (1, set())])
def test_a_chain_must_be_all_the_players_and_a_win_mostly(auto, chains):
    play(profile := Profile(), Deal.numbered(CHAIN_DEAL), WINNING, auto)
    catch_up(profile := saved_and_loaded(profile))
    assert Classic(profile).records["longest_chain"].value == 15
    assert profile.badges & {"chain-10", "chain-15", "first-win"} == {"first-win", *chains}


def test_a_chain_in_arcade_counts():
    profile = Profile()
    run = ArcadeRun(Deal.numbered(CHAIN_DEAL).start, id=profile.ledger.new_game())
    for move in WINNING[:10]:
        Arcade(profile).play(run, move)
    assert "chain-10" in profile.badges


@pytest.mark.parametrize(("auto", "earned"), [(0, True), (99, False)])
def test_a_full_day_needs_a_deal_that_the_player_won(auto, earned):
    play(profile := Profile(), daily_deal(FIRST_DAY, on_time=False), auto=auto)
    play(profile, daily_puzzle_deal(FIRST_DAY))
    play_a_hand_card(Daily(profile).climbs, Daily(profile).climbs.open(FIRST_DAY))
    assert ("whole-day" in profile.badges) == earned


def test_gold_on_a_sundays_puzzle_is_gold_at_grade_6():
    play(profile := Profile(), daily_puzzle_deal(FIRST_DAY + 3 * DAY))
    assert profile.badges == {"gold-puzzle", "hard-puzzle", "sunday"}


def test_a_deck_or_a_shape_that_the_player_made_earns_none():
    play(
        profile := Profile(), stacked := Deal(cards(ONE_CHAIN)), solve(stacked.start, "best-score")
    )
    play(profile, on_shape(Deal.numbered(CHAIN_DEAL), replace(THREE_PEAKS, name="mine")), WINNING)
    for number in range(10):
        one_card = Shape(f"copy-{number}", "Copy", 40, (Slot(0, 0, ()),))
        play(profile, on_shape(Deal.numbered(1), one_card))
    assert len(FreePlay(profile).shapes) == 11
    assert not profile.badges


def test_the_tenth_of_the_games_shapes_is_well_travelled():
    profile = Profile()
    for name in shape_names()[:10]:
        assert "shapes" not in profile.badges
        play(profile, new_deal(shape_named(name), Difficulty.WINNABLE))
    assert "shapes" in profile.badges


def test_an_older_save_is_given_what_it_proves(folder):
    folder.mkdir()
    shutil.copy(ROOT / "tests" / "saves" / "version-2.json", folder / "save.json")
    proven = {all_badges()[name].feat for name in load(folder).profile.badges}
    assert {"win", "gold-day"} <= proven
    assert "summit" not in proven


def test_a_back_is_shut_until_its_badge_is_earned(launch):
    back = next(back for back in all_backs().values() if back.badge)
    stage = launch()
    stage.click("more", "theme", "backs")
    while back.name not in buttons(stage):
        stage.click("later")
    stage.click(back.name)
    assert not stage.game.settings.back
    stage.profile.badges.add(back.badge)
    stage.click(back.name)
    assert launch().game.finish.back == f"backs/{back.name}"
