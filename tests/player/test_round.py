"""One round, the seat that holds it, and the lessons and records that it gives."""

from dataclasses import replace

import pytest

from tests.helpers import LOSING, START, WINNING, card, table
from tripeaks import DRAW
from tripeaks.modes.puzzles.puzzle import puzzle_shape
from tripeaks.player.lessons import lessons_at_hand, lessons_in
from tripeaks.player.medals import Medal, Perfect, medal_by_figures, medal_for, perfect
from tripeaks.player.records import better_figures, clock_text, figures_of, records_broken
from tripeaks.player.results import ending
from tripeaks.player.round import Mover, Round
from tripeaks.player.seat import Seat
from tripeaks.rules.deals import Deal
from tripeaks.rules.rules import Rules
from tripeaks.solver.steps import finish

DEAL = Deal.numbered(313)
FACE_UP = replace(DEAL, rules=Rules(face_up=True))
MOVERS = {"p": Mover.PLAYER, "a": Mover.AUTO, "s": Mover.SOLVER}


def played(line, movers="", deal=DEAL, **fields):
    """A round in which the letters of `movers` made the first moves, and the player the rest."""
    round = Round(deal, **fields)
    for move, mover in zip(line, movers.ljust(len(line), "p"), strict=True):
        round.play(move, MOVERS[mover])
    return round


def test_a_new_round_is_a_first_go_with_nothing_against_it():
    round = Round(DEAL)
    assert (round.seconds, round.first_go, round.unaided, round.ended) == (0, True, True, None)
    assert not (round.started or round.helped or round.counted or round.stepped_back)


def test_the_clock_runs_from_the_first_move_to_the_last():
    (round := Round(DEAL)).tick(1)
    for move in WINNING:
        round.play(move)
        round.tick(2)
    assert round.seconds == 90


def test_a_rewind_starts_a_round():
    (round := Round(DEAL)).rewind(0)
    assert round.under_way


@pytest.mark.parametrize(
    ("movers", "mostly"),
    [("a", True), ("pa", False), ("paa", True), ("ppa", False), ("pppaaa", False), ("ppsss", True)],
)
def test_a_round_is_mostly_the_games_once_it_has_made_over_half_the_moves(movers, mostly):
    assert played([DRAW] * len(movers), movers).mostly_auto == mostly


def test_the_players_draws_do_not_make_up_for_cards_that_the_game_played():
    assert played([WINNING[0], DRAW, DRAW, DRAW], "a").mostly_auto


@pytest.mark.parametrize(("shown", "won"), [(23, True), (24, False)])
def test_a_win_of_46_moves_counts_if_show_me_made_no_more_than_23(shown, won):
    round = played(WINNING, "s" * shown)
    assert (round.won, ending(round)) == (won, "won" if won else "lost")


def test_redo_gives_a_move_back_to_whoever_made_it():
    (round := played(WINNING[:2], "as")).rewind(0)
    round.play(WINNING[0], Mover.REDO)
    assert (round.movers, round.history.undone) == ([Mover.AUTO], [(WINNING[1], Mover.SOLVER)])


# Seats.


def test_an_empty_seat_has_nothing_to_undo_or_redo():
    seat = Seat()
    assert (seat.id, seat.started, seat.progress, seat.rounds) == ("", False, (), [])
    assert (seat.can_undo, seat.can_redo, seat.open_results) == (False, False, [])


def test_undo_goes_back_through_the_moves_and_then_to_the_replaced_round():
    seat, old, new = Seat(), played(WINNING[:2]), played(WINNING[:3], id="new", seconds=7)
    assert (seat.begin(old), seat.begin(new)) == (None, None)
    assert (seat.id, seat.progress) == ("new", (True, 3, 7))
    assert (seat.can_undo, seat.can_redo) == (True, False)
    for moves in (2, 1, 0):
        seat.undo()
        assert (seat.round.position.moves, seat.can_undo, seat.can_redo) == (moves, True, True)
    seat.undo()
    assert (seat, seat.can_undo, seat.can_redo) == (Seat(old, None, new), True, True)
    seat.redo_deal()
    assert seat == Seat(new, old, None)


def test_a_round_at_its_start_with_none_behind_it_cannot_be_undone():
    (seat := Seat(Round(DEAL))).undo()
    assert (seat, seat.can_undo, seat.can_redo) == (Seat(Round(DEAL)), False, False)


def test_a_new_deal_pushes_out_the_replaced_round_unless_the_last_was_untouched():
    first, second = played([DRAW], id="first"), played([DRAW], id="second")
    seat = Seat(second, first)
    assert seat.begin(Round(DEAL)) is first
    assert seat.begin(Round(DEAL)) is None
    assert seat.replaced is second


@pytest.mark.parametrize(("moves", "kept"), [(2, True), (3, True), (4, False), (5, False)])
def test_the_replaced_round_is_let_go_at_the_fourth_move(moves, kept):
    seat = Seat(played(WINNING[:moves]), old := played([DRAW]))
    assert (seat.settle(), seat.replaced) == (([], old) if kept else ([old], None))


def test_an_open_result_keeps_the_moment_of_its_ending_until_it_is_taken_back():
    seat = Seat(stuck := played(LOSING), old := played([DRAW], ended=3))
    seat.note_endings(8)
    assert (seat.open_results, old.ended, stuck.ended) == ([old, stuck], 3, 8)
    seat.undo()
    seat.note_endings(9)
    assert (old.ended, stuck.ended) == (3, None)


# Records and medals.


def test_a_win_has_four_figures_and_any_other_round_two():
    two = {"best_score": 137, "longest_chain": 15}
    assert figures_of(played(WINNING, seconds=9)) == two | {"fewest_moves": 46, "best_time": 9}
    assert figures_of(played(WINNING[:3])) == {"best_score": 6, "longest_chain": 3}


def test_a_round_with_no_score_or_with_help_has_no_figures():
    rounds = played([DRAW]), played(WINNING, helped=True), played(WINNING, deal=FACE_UP)
    assert [figures_of(round) for round in rounds] == [{}, {}, {}]


def test_less_time_and_fewer_moves_are_better_and_so_are_more_points_and_a_longer_chain():
    one = {"best_time": 9, "fewest_moves": 40, "best_score": 90, "longest_chain": 9}
    other = {"best_time": 8, "fewest_moves": 41, "best_score": 91, "longest_chain": 8}
    best = {"best_time": 8, "fewest_moves": 40, "best_score": 91, "longest_chain": 9}
    assert better_figures(one, other) == better_figures(other, one) == best


def test_only_the_figures_that_are_better_are_announced():
    best = {"best_time": 9.5, "fewest_moves": 47, "best_score": 136, "longest_chain": 16}
    broken = records_broken(best, played(WINNING, seconds=float("9.5")))
    assert broken == {"fewest_moves": 46, "best_score": 137}


def test_a_time_is_rounded_down_and_padded():
    texts = [clock_text(seconds) for seconds in (0, 59.9, 60, 3599, 3600, 36_247)]
    assert texts == ["0:00", "0:59", "1:00", "59:59", "1:00:00", "10:04:07"]


@pytest.mark.parametrize(
    ("moves", "score", "medal"),
    [(40, 10, 3), (50, 400, 3), (41, 399, 2), (41, 300, 2), (41, 299, 1)],
)
def test_gold_is_for_either_best_and_silver_for_three_quarters_of_the_score(moves, score, medal):
    assert medal_by_figures(moves, int(str(score)), Perfect(40, 400)) == medal


def test_a_loss_has_no_medal_and_a_helped_win_has_bronze():
    rounds = played(LOSING), played(WINNING, helped=True), played(WINNING)
    assert [medal_for(round, Perfect(46, 156)) for round in rounds] == [0, 1, 3]
    assert medal_by_figures(0, 0, Perfect(0, 0)) is Medal.BRONZE


def test_the_best_wins_of_a_deal_that_cannot_be_won_are_nothing():
    assert finish(perfect(replace(DEAL, shape=puzzle_shape("knoll")).start)) == (0, 0)


# Lessons.


@pytest.mark.parametrize(
    ("deal", "move", "lessons"),
    [
        (DEAL, 0, {"play"}),
        (DEAL, 1, {"play", "chain"}),
        (DEAL, 3, {"play", "chain"}),
        (DEAL, 15, {"draw"}),
        (FACE_UP, 2, {"play", "chain"}),
        (FACE_UP, 3, {"play", "chain", "face-up"}),
        (FACE_UP, 4, {"play", "chain", "face-up"}),
    ],
)
def test_a_chain_is_learnt_at_its_second_card_and_a_face_up_table_at_its_fourth(
    deal, move, lessons
):
    assert lessons_in(deal.start.follow(WINNING[:move]), WINNING[move]) == lessons


def test_an_ace_on_a_king_teaches_the_wrap():
    assert lessons_in(table("AH", "KC"), card("AH")) == {"play", "wrap"}


def test_drawing_is_taught_only_when_no_card_fits():
    assert lessons_at_hand(START) == {"play"}
    assert lessons_at_hand(table("2C 2D 2H 2S 3C 3D 3H 3S 4C 4D", "9C")) == {"draw"}
