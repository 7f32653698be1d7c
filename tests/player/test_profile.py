"""How rounds are counted, and what sets a record."""

import random
from datetime import date

import pytest

from tests.helpers import LOSING, WINNING
from tools.harness.stage import CHAIN_DEAL
from tools.harness.tour import losing_line
from tripeaks import DRAW, solve
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.mode import Daily
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.expedition.levels import level_numbered
from tripeaks.modes.free.mode import on_shape
from tripeaks.modes.upkeep import note_the_date
from tripeaks.player.profile import Profile
from tripeaks.player.records import clock_text
from tripeaks.player.round import Mover
from tripeaks.rules.deals import Deal
from tripeaks.rules.shape import shape_named

DEAL, OTHER = Deal.numbered(CHAIN_DEAL), Deal.numbered(1)


@pytest.fixture
def profile():
    return Profile()


def play(profile, line, mover=Mover.PLAYER, deal=DEAL):
    round = Dealer(profile).begin(deal)
    for move in line:
        Dealer(profile).play(round, move, mover)
        round.tick(1)
    return round


def counts(profile):
    return (
        Classic(profile).played,
        Classic(profile).tally.won,
        Classic(profile).tally.lost,
        Classic(profile).tally.abandoned,
    )


def test_a_round_counts_from_its_first_move_even_if_that_is_undone(profile):
    play(profile, [DRAW])
    Dealer(profile).undo(Classic(profile).last_round)
    assert counts(profile) == (1, 0, 0, 0)


def test_undo_takes_a_loss_back_and_the_same_round_goes_on(profile):
    round = play(profile, LOSING)
    assert counts(profile) == (1, 0, 1, 0)
    assert Dealer(profile).undo(Classic(profile).last_round) is round
    assert counts(profile) == (1, 0, 0, 0)


def test_a_stuck_round_that_is_replaced_stays_lost(profile):
    play(profile, LOSING)
    play(profile, [DRAW])
    assert counts(profile) == (2, 0, 1, 0)


def test_undo_brings_back_a_replaced_round_even_after_several_new_deals(profile):
    round = play(profile, WINNING[:5])
    Dealer(profile).begin(OTHER)
    Dealer(profile).begin(OTHER)
    assert counts(profile) == (1, 0, 0, 1)
    assert Dealer(profile).undo(Classic(profile).last_round) is round
    assert counts(profile) == (1, 0, 0, 0)
    assert round.position.moves == 5
    assert round.seconds == 5


@pytest.mark.parametrize(("moves", "brought_back"), [(1, True), (3, True), (4, False)])
def test_undo_reaches_the_replaced_round_until_the_new_one_has_had_four_moves(
    profile, moves, brought_back
):
    old = play(profile, WINNING[:5])
    play(profile, [DRAW] * moves)
    for _ in range(moves + 1):
        Dealer(profile).undo(Classic(profile).last_round)
    assert (Classic(profile).last_round is old) == brought_back
    assert counts(profile) == ((1, 0, 0, 0) if brought_back else (2, 0, 0, 1))


def test_a_win_is_final(profile):
    won = play(profile, WINNING)
    assert Dealer(profile).undo(won).position.won
    assert counts(profile) == (1, 1, 0, 0)


def test_a_record_falls_only_to_a_better_figure(profile):
    def figures():
        return [
            Classic(profile).records[name].value
            for name in ("fewest_moves", "best_score", "best_time")
        ]

    play(profile, WINNING)
    assert figures() == [46, 137, 45]
    play(profile, solve(DEAL.start, "fewest-moves"))
    play(profile, solve(DEAL.start, "best-score"))
    assert figures() == [39, 156, 38]
    play(profile, WINNING)
    assert figures() == [39, 156, 38]


def test_a_tie_is_no_new_record(profile):
    play(profile, WINNING)
    again = play(profile, WINNING[:-1])
    assert Dealer(profile).play(again, WINNING[-1]) == {}


def test_only_the_last_hundred_revealed_deals_are_remembered(profile):
    for number in range(1, 102):
        Dealer(profile).reveal(Dealer(profile).begin(Deal.numbered(number)))
    assert [Dealer(profile).begin(Deal.numbered(number)).helped for number in (1, 2)] == [
        False,
        True,
    ]


def test_a_round_that_show_me_mostly_played_is_lost_and_earns_no_mark(profile):
    daily = Daily(profile).todays_deal()
    play(profile, solve(daily.start), Mover.SOLVER, daily)
    assert counts(profile) == (1, 0, 1, 0)
    assert not Daily(profile).calendar.won


def test_a_win_of_which_show_me_played_only_the_end_counts(profile):
    round = play(profile, WINNING[:23])
    for move in WINNING[23:]:
        Dealer(profile).play(round, move, Mover.SOLVER)
    assert counts(profile) == (1, 1, 0, 0)


def test_the_daily_deal_and_the_classic_round_leave_each_other_alone(profile):
    play(profile, WINNING)
    classic = play(profile, WINNING[:5])
    daily = play(profile, [DRAW], deal=Daily(profile).todays_deal())
    assert Classic(profile).last_round is daily
    assert Dealer(profile).open(DEAL) is Classic(profile).last_round is classic
    assert counts(profile) == (3, 1, 0, 0)
    assert Classic(profile).tally.win_run == 1


def test_a_stuck_classic_round_does_not_end_a_later_run_of_daily_wins(profile):
    play(profile, LOSING)
    daily = Daily(profile).todays_deal()
    play(profile, solve(daily.start), deal=daily)
    assert Classic(profile).tally.win_run == 1
    assert counts(profile) == (2, 1, 1, 0)


def test_time_and_moves_come_from_wins_but_score_and_chain_from_any_result(profile):
    play(profile, WINNING[:5])
    assert not Classic(profile).records
    play(profile, WINNING[:1])
    assert {n: r.value for n, r in Classic(profile).records.items()} == {
        "best_score": 15,
        "longest_chain": 5,
    }
    play(profile, WINNING)
    record = Classic(profile).records["fewest_moves"]
    assert (record.value, record.deal) == (len(WINNING), DEAL)
    assert Classic(profile).records["best_time"].value == len(WINNING) - 1


def test_a_record_stands_when_its_loss_is_taken_back(profile):
    score = play(profile, LOSING).position.score
    Dealer(profile).undo(Classic(profile).last_round)
    assert Classic(profile).records["best_score"].value == score


def test_a_round_in_which_auto_move_played_most_cards_sets_no_record(profile):
    play(profile, WINNING, Mover.AUTO)
    round = play(profile, WINNING[:15], Mover.AUTO)
    while moves := round.position.legal_moves:
        Dealer(profile).play(round, moves[-1])
    assert Classic(profile).records == {}


def test_a_loss_announces_a_record_only_once_there_has_been_a_win(profile):
    assert Dealer(profile).play(play(profile, LOSING[:-1]), LOSING[-1]) == {}
    play(profile, solve(OTHER.start), deal=OTHER)
    round = play(profile, WINNING[:15])
    while moves := round.position.legal_moves:
        news = Dealer(profile).play(round, moves[-1])
    assert news["longest_chain"] == 15


def test_undo_takes_a_loss_back_after_a_win_elsewhere_and_joins_the_run_again(profile):
    play(profile, WINNING)
    daily = play(
        profile, losing_line(Daily(profile).todays_deal().start), deal=Daily(profile).todays_deal()
    )
    play(profile, WINNING)
    assert (counts(profile), Classic(profile).tally.best_win_run) == ((3, 2, 1, 0), 1)
    Dealer(profile).undo(daily)
    assert (counts(profile), Classic(profile).tally.best_win_run) == ((3, 2, 0, 0), 2)


def test_the_solver_on_another_shape_leaves_the_classic_round_of_that_number_alone(profile):
    classic = play(profile, [DRAW])
    Dealer(profile).reveal(free := Dealer(profile).begin(on_shape(DEAL, shape_named("ridge"))))
    assert (free.helped, classic.helped, Dealer(profile).begin(DEAL).helped) == (True, False, False)


@pytest.mark.parametrize("shape", ["three-peaks", "high-range"])
def test_a_daily_deal_that_was_studied_face_up_is_revealed(profile, shape):
    daily = Daily(profile).todays_deal()
    Dealer(profile).begin(on_shape(daily, shape_named(shape), face_up=True))
    assert play(profile, solve(daily.start, "best-score"), deal=daily).helped
    assert not profile.unjudged


def test_a_retry_is_no_first_go_though_the_first_was_given_up(profile):
    assert [play(profile, [DRAW]).first_go for _ in range(2)] == [True, False]


def test_a_level_that_is_not_open_leaves_the_one_in_progress_alone(profile):
    level = play(profile, [DRAW], deal=level_numbered(1).deal)
    play(profile, [DRAW] * 5, deal=level_numbered(50).deal)
    assert Dealer(profile).open(level_numbered(1).deal) is level
    assert Dealer(profile).open(level_numbered(50).deal).position.moves == 5


def test_a_revealed_deal_sets_no_record_and_extends_no_run_even_after_retry(profile):
    Dealer(profile).reveal(play(profile, WINNING[:1]))
    play(profile, WINNING)
    assert Classic(profile).tally.won == 1
    assert Classic(profile).tally.win_run == 0
    assert Classic(profile).records == {}


@pytest.mark.parametrize("line", [LOSING, [DRAW]], ids=["lost", "abandoned"])
def test_a_run_of_wins_ends_with_any_other_result(profile, line):
    for each in (WINNING, WINNING, line, WINNING):
        play(profile, each)
    tally = Classic(profile).tally
    assert tally.win_run == 1
    assert tally.best_win_run == 2
    assert tally.win_rate == 0.75


def test_a_reset_keeps_the_round_under_way(profile):
    play(profile, WINNING)
    play(profile, [DRAW])
    Classic(profile).reset()
    assert counts(profile) == (1, 0, 0, 0)
    assert Classic(profile).records == {}


def test_every_round_that_was_moved_in_is_counted_once(profile):
    rng, rounds = random.Random(1), [Dealer(profile).begin(DEAL)]
    for _ in range(3000):
        round, roll = Classic(profile).last_round, rng.random()
        if not round or roll < (0.5 if round.position.lost else 0.01):
            rounds.append(Dealer(profile).begin(Deal.numbered(rng.randint(1, 9))))
        elif roll < 0.2:
            if Dealer(profile).undo(round) is not round:
                rounds.remove(round)  # a slip, which counts for nothing
        elif moves := round.position.legal_moves:
            Dealer(profile).play(round, moves[0])
        assert Classic(profile).played == sum(round.started for round in rounds)
        assert Classic(profile).tally.won == sum(round.position.won for round in rounds)
    assert all(counts(profile))


def test_the_clock_shows_hours_only_when_it_must():
    assert [clock_text(s) for s in (0, 59.9, 61, 3601)] == ["0:00", "0:59", "1:01", "1:00:01"]


def test_a_new_day_is_noted_once():
    profile = Profile()
    assert [note_the_date(profile), note_the_date(profile)] == [True, False]
    assert profile.last_date[1] == date.today()
