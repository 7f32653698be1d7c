"""Marathon: its score, its end, and a run on two devices."""

import json
from copy import deepcopy

import pytest

from tests.helpers import WINNING, saved_and_loaded
from tools.harness.stage import CHAIN_DEAL
from tools.harness.tour import drawn_out
from tripeaks import DRAW, solve
from tripeaks.modes.marathon.mode import Marathon
from tripeaks.modes.marathon.run import MarathonRun
from tripeaks.modes.upkeep import merge_into
from tripeaks.player.profile import Profile
from tripeaks.rules.deals import Difficulty, graded
from tripeaks.rules.events import PeakCleared
from tripeaks.storage.format import decode, encode, snapshot


def on_the_chain_deal(profile):
    run = Marathon(profile).open()
    run.deal = CHAIN_DEAL
    return run


def play(profile, run, line):
    for move in line:
        Marathon(profile).play(run, move)


def test_each_peak_earns_15_and_each_card_left_after_a_clear_10():
    run = on_the_chain_deal(profile := Profile())
    play(profile, run, WINNING[:-1])
    assert (run.position.score, run.peak_bonus, run.stock_bonus, run.score) == (136, 30, 0, 166)
    play(profile, run, WINNING[-1:])
    assert (run.peak_bonus, run.stock_bonus, run.score) == (45, 50, 137 + 45 + 50)


def test_a_peak_is_news_only_on_the_move_that_clears_it():
    run, peaks = on_the_chain_deal(profile := Profile()), 0
    for move in WINNING:
        before = run.peak_bonus
        play(profile, run, [move])
        news = any(isinstance(event, PeakCleared) for event in run.last_events)
        assert news == (run.peak_bonus > before)
        peaks += news
    assert peaks == 3


def test_the_figures_run_on_from_table_to_table():
    run = on_the_chain_deal(profile := Profile())
    assert (run.table, run.score, run.cleared, run.stuck, run.started) == (1, 0, 0, 0, False)
    play(profile, run, WINNING)
    assert (run.cleared, run.stuck) == (1, 0)
    Marathon(profile).deal_next(run)
    assert (run.table, run.score, run.cleared, run.longest_chain) == (2, 232, 1, 15)
    assert (run.position.moves, run.started) == (0, True)


def test_the_third_stuck_table_ends_it_and_a_clear_between_does_not():
    run, seen = Marathon(profile := Profile()).open(), []
    for ending in (drawn_out, drawn_out, solve, drawn_out):
        if run.started:
            Marathon(profile).deal_next(run)
        play(profile, run, ending(run.position))
        seen.append((run.stuck, run.over))
    assert seen == [(1, False), (2, False), (2, False), (3, True)]
    assert (run.table, run.cleared) == (4, 1)


def test_every_deal_can_be_won_and_the_next_does_not_depend_on_the_play():
    won, stuck = (on_the_chain_deal(Profile()) for _ in range(2))
    for run, line in ((won, WINNING), (stuck, drawn_out(stuck.position))):
        for move in line:
            run.play(move)
        run.deal_next()
    assert won.deal == stuck.deal != CHAIN_DEAL
    deals = set()
    for _ in range(200):
        won.deal_next()
        deals.add(won.deal)
    assert len(deals) > 190
    assert deals <= set(graded(Difficulty.WINNABLE))


def test_undo_takes_back_only_what_showed_nothing_new():
    run = on_the_chain_deal(profile := Profile())
    assert not run.can_undo
    for move in WINNING:
        before = deepcopy(run)
        play(profile, run, [move])
        turned_up = set(run.position.open_cards) - set(before.position.open_cards)
        assert run.can_undo == (move != DRAW and not turned_up and not run.position.won)
        if run.can_undo:
            Marathon(profile).undo(run)
            assert run == before
            play(profile, run, [move])


def test_it_leaves_the_other_modes_sections_and_counts_alone():
    run = on_the_chain_deal(profile := Profile())
    play(profile, run, WINNING)
    Marathon(profile).end(run)
    played, new = (snapshot(it)["modes"] for it in (profile, Profile()))
    assert [id for id in played if played[id] != new[id]] == ["marathon"]
    assert not +profile.ledger.counts()


def test_the_best_ten_are_kept_and_one_with_no_score_is_not():
    marathon = Marathon(profile := Profile())
    runs = [MarathonRun(profile.ledger.new_game(), 1, earlier_score=n) for n in range(12)]
    assert list(map(marathon.end, runs)) == [False] + [True] * 11
    scores = Marathon(saved_and_loaded(profile)).high_scores()
    assert [entry.score for entry in scores] == list(range(11, 1, -1))


@pytest.mark.parametrize("further", ["here", "there"])
def test_of_two_devices_versions_the_further_is_resumed(further):
    run = on_the_chain_deal(here := Profile())
    play(here, run, WINNING[:2])
    there = saved_and_loaded(here)
    for name, profile in (("here", here), ("there", there)):
        play(profile, Marathon(profile).run, WINNING[2 : 9 if name == further else 4])
    merge_into(here, there)
    assert [run.position.line for run in Marathon(here).games()] == [WINNING[:9]]


def test_a_run_that_one_device_ended_is_over_on_both_and_counts_once():
    run = on_the_chain_deal(here := Profile())
    play(here, run, WINNING[:4])
    there = saved_and_loaded(here)
    Marathon(here).end(run)
    merge_into(there, saved_and_loaded(here))
    merge_into(there, saved_and_loaded(here))
    assert (Marathon(there).run, [it.score for it in Marathon(there).high_scores()]) == (None, [10])


@pytest.mark.parametrize("damage", [{"moves": "KH"}, {"deal": 0}])
def test_a_damaged_run_is_a_fault_that_costs_no_high_score(damage):
    run = on_the_chain_deal(profile := Profile())
    play(profile, run, WINNING[:4])
    Marathon(profile).end(run)
    play(profile, on_the_chain_deal(profile), WINNING[:2])
    document = json.loads(encode(snapshot(profile)))
    (saved,) = document["modes"]["marathon"]["runs"].values()
    saved |= damage
    loaded, _, faults = decode(json.dumps(document).encode())
    assert [fault for fault in faults if "marathon.runs" in fault]
    assert (Marathon(loaded).run, len(Marathon(loaded).high_scores())) == (None, 1)
