"""Redo, wherever there is Undo."""

from datetime import date

import pygame
import pytest

from tests.helpers import LOSING, WINNING, by_keys, by_pad, keys
from tools.harness.stage import CHAIN_DEAL
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.mode import daily_deal
from tripeaks.modes.expedition.levels import level_numbered
from tripeaks.modes.free.mode import on_shape
from tripeaks.player.round import Mover
from tripeaks.rules.deals import Deal
from tripeaks.rules.shape import shape_named

CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT
HANDS = {
    "mouse": lambda stage, pad: stage.click("redo"),
    "Y": lambda stage, pad: keys(stage, "y"),
    "Ctrl+Y": lambda stage, pad: stage.key(pygame.K_y, CTRL),
    "Ctrl+Shift+Z": lambda stage, pad: stage.key(pygame.K_z, CTRL | SHIFT),
    "arrows": lambda stage, pad: by_keys(stage, "redo"),
    "trigger": lambda stage, pad: pad.press("L2"),
    "D-pad": lambda stage, pad: by_pad(stage, pad, "redo"),
}
DEALS = {
    "classic": Deal.numbered(CHAIN_DEAL),
    "daily": daily_deal(date(2026, 1, 1), on_time=False),
    "free": on_shape(Deal.numbered(8), shape_named("ridge")),
    "level": level_numbered(1).deal,
}


@pytest.mark.parametrize("hand", HANDS)
def test_redo_makes_again_what_undo_took_back(launch, plug, hand):
    stage = launch(CHAIN_DEAL)
    pad = plug(stage)
    stage.click(*WINNING[:3], "undo", "undo")
    for moves in (2, 3):
        HANDS[hand](stage, pad)
        assert stage.position.line == WINNING[:moves]


@pytest.mark.parametrize("deal", DEALS.values(), ids=DEALS)
def test_redo_outlasts_quitting_keeps_who_moved_and_ends_with_any_other_move(launch, deal):
    keys(launch(deal), *"adduuu")
    stage = launch(deal)
    keys(stage, "y")
    assert stage.play_scene.mode.round.movers == [Mover.AUTO]
    keys(stage, "d", "y")
    assert stage.position.moves == 2


def test_redo_goes_on_to_the_new_deal_that_undo_left_even_from_a_loss(launch):
    stage = launch(CHAIN_DEAL)
    stage.play(LOSING, pace=0)
    keys(stage, "n", "d")
    new = stage.position
    keys(stage, "u", "u")
    assert stage.scene == "Lose"
    keys(stage, "y", "y")
    assert stage.position == new
    assert (Classic(stage.profile).played, Classic(stage.profile).tally.lost) == (2, 1)


def test_a_pad_reaches_every_button_that_it_is_shown(launch, plug):
    stage = launch(CHAIN_DEAL)
    by_pad(stage, plug(stage), "new")
    assert Classic(stage.profile).last_round.deal.number != CHAIN_DEAL
