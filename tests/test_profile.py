"""How rounds are counted, and what sets a record."""

import random

import pytest
from helpers import LOSING, WINNING

from tools.stage import CHAIN_DEAL
from tripeaks import DRAW
from tripeaks.deals import Deal
from tripeaks.profile import Profile
from tripeaks.stats import clock_text
from tripeaks.storage.format import dumps

DEAL, OTHER = Deal.numbered(CHAIN_DEAL), Deal.numbered(1)


@pytest.fixture
def profile():
    return Profile()


def play(profile, line, *, auto=False):
    round = profile.begin(DEAL)
    for move in line:
        profile.play(round, move, auto=auto)
        round.tick(1)
    return round


def counts(profile):
    return profile.played, profile.tally.won, profile.tally.lost, profile.tally.abandoned


def test_a_round_counts_from_its_first_move_even_if_that_is_undone(profile):
    play(profile, [DRAW])
    profile.undo()
    assert counts(profile) == (1, 0, 0, 0)


def test_undo_takes_a_loss_back_and_the_same_round_goes_on(profile):
    round = play(profile, LOSING)
    assert counts(profile) == (1, 0, 1, 0)
    assert profile.undo() is round
    assert counts(profile) == (1, 0, 0, 0)


def test_a_stuck_round_that_is_replaced_stays_lost(profile):
    play(profile, LOSING)
    play(profile, [DRAW])
    assert counts(profile) == (2, 0, 1, 0)


def test_undo_brings_back_a_replaced_round_even_after_several_new_deals(profile):
    round = play(profile, WINNING[:5])
    profile.begin(OTHER)
    profile.begin(OTHER)
    assert counts(profile) == (1, 0, 0, 1)
    assert profile.undo() is round
    assert (counts(profile), round.position.moves, round.seconds) == ((1, 0, 0, 0), 5, 5)


def test_the_new_deals_first_move_puts_the_replaced_round_out_of_reach(profile):
    play(profile, WINNING[:5])
    play(profile, [DRAW])
    profile.undo()
    assert profile.undo() is None
    assert counts(profile) == (2, 0, 0, 1)


def test_a_win_is_final(profile):
    play(profile, WINNING)
    assert profile.undo() is None
    assert counts(profile) == (1, 1, 0, 0)


def test_time_and_moves_come_from_wins_but_score_and_chain_from_any_result(profile):
    play(profile, WINNING[:5])
    assert not profile.records
    play(profile, WINNING[:1])
    assert {n: r.value for n, r in profile.records.items()} == {
        "best_score": 15,
        "longest_chain": 5,
    }
    play(profile, WINNING)
    assert profile.records["fewest_moves"] == (len(WINNING), DEAL)
    assert profile.records["best_time"].value == len(WINNING) - 1


def test_a_record_stands_when_its_loss_is_taken_back(profile):
    score = play(profile, LOSING).position.score
    profile.undo()
    assert profile.records["best_score"].value == score


def test_a_win_made_mostly_by_auto_move_sets_no_best_time(profile):
    play(profile, WINNING, auto=True)
    assert set(profile.records) == {"fewest_moves", "best_score", "longest_chain"}


def test_a_revealed_deal_sets_no_record_and_extends_no_run_even_after_retry(profile):
    profile.reveal(play(profile, WINNING[:1]))
    play(profile, WINNING)
    assert (profile.tally.won, profile.tally.win_run, profile.records) == (1, 0, {})


@pytest.mark.parametrize("line", [LOSING, [DRAW]], ids=["lost", "abandoned"])
def test_a_run_of_wins_ends_with_any_other_result(profile, line):
    for each in (WINNING, WINNING, line, WINNING):
        play(profile, each)
    tally = profile.tally
    assert (tally.win_run, tally.best_win_run, tally.win_rate) == (1, 2, 0.75)


def test_a_reset_keeps_the_round_under_way(profile):
    play(profile, WINNING)
    play(profile, [DRAW])
    profile.reset_statistics()
    assert (counts(profile), profile.records) == ((1, 0, 0, 0), {})


def test_every_round_that_was_moved_in_is_counted_once(profile):
    rng, rounds = random.Random(1), [profile.begin(DEAL)]
    for _ in range(3000):
        round, roll = profile.round, rng.random()
        if not round or roll < (0.5 if round.position.lost else 0.01):
            rounds.append(profile.begin(Deal.numbered(rng.randint(1, 9))))
        elif roll < 0.2:
            profile.undo()
        elif moves := round.position.legal_moves:
            profile.play(round, moves[0])
        assert profile.played == sum(round.started for round in rounds)
        assert profile.tally.won == sum(round.position.won for round in rounds)
    assert all(counts(profile))


def test_the_save_is_no_larger_after_100_000_rounds_than_after_fifty(profile):
    round = play(profile, WINNING)
    sizes = []
    for rounds in (50, 100_000):
        for _ in range(rounds):
            profile.closed = profile.closed.counting(round)
        sizes.append(len(dumps(profile)))
    assert sizes[1] - sizes[0] <= 3 * 4  # three counts, each four digits longer


def test_the_clock_shows_hours_only_when_it_must():
    assert [clock_text(s) for s in (0, 59.9, 61, 3601)] == ["0:00", "0:59", "1:01", "1:00:01"]
