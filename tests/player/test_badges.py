"""Badges, and the card backs that they open."""

import shutil

import pytest

from tests.helpers import WINNING, buttons, notices
from tools import ROOT
from tools.harness.stage import CHAIN_DEAL
from tripeaks.modes.round import Mover
from tripeaks.player.badges import all_backs, all_badges
from tripeaks.player.profile import Profile
from tripeaks.rules.deals import Deal
from tripeaks.rules.paths import ASSETS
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
    round = (profile := Profile()).begin(Deal.numbered(CHAIN_DEAL))
    for move in WINNING:
        profile.play(round, move, mover)
    assert not profile.badges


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
