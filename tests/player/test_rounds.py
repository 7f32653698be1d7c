"""The seats of the rounds in progress, as a merge may leave them."""

import pytest

from tests.helpers import LOSING, WINNING
from tripeaks import DRAW
from tripeaks.merging.stamped import Stamped
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.free.mode import FREE_DEAL, on_shape
from tripeaks.modes.puzzles.puzzle import PUZZLE, puzzle_deal, puzzles
from tripeaks.player.profile import Profile
from tripeaks.player.round import Round
from tripeaks.player.seat import Seat
from tripeaks.rules.deals import CLASSIC_DEAL, Deal
from tripeaks.rules.position import parse_move

DEAL = Deal.numbered(313)
FREE = on_shape(DEAL, DEAL.shape)


@pytest.fixture
def profile():
    return Profile()


def new_round(profile, line=(DRAW,), deal=DEAL, *, id="", result=""):
    """A round that has no seat yet. Another device may have given it a `result`."""
    round = Round(deal, id=id or profile.ledger.new_game())
    for move in line:
        round.play(move)
    if result:
        profile.ledger.record(round.id, result)
    return round


def seat(profile, *seats):
    profile.rounds.seats = Stamped({profile.ledger.stamp(): each for each in seats})


def test_the_round_to_continue_is_of_the_kind_that_was_opened_last(profile):
    dealer = Dealer(profile)
    classic, puzzle, free = map(dealer.begin, (DEAL, puzzle_deal(1), FREE))
    assert profile.rounds.last_played == ["free", "puzzle", "classic"]
    for round in (puzzle, classic, free):
        dealer.resume(round)
        assert profile.round_to_continue is round is profile.round_of(round.deal.kind)
    for move in WINNING:
        dealer.play(free, move)
    assert (profile.round_to_continue, profile.round_of(FREE_DEAL)) == (None, None)


def test_started_rounds_come_first_and_of_those_the_one_last_opened_and_then_the_latest(profile):
    opened, older, newer = (new_round(profile) for _ in range(3))
    untouched = new_round(profile, ())
    seat(profile, *map(Seat, (opened, older, newer, untouched)))
    profile.rounds.open(profile.ledger, opened)
    assert profile.rounds_in_progress == [opened, newer, older, untouched]
    assert profile.rounds.last_opened(profile.ledger, CLASSIC_DEAL).round is opened
    assert profile.rounds.last_opened(profile.ledger, PUZZLE) is None


def test_of_two_versions_of_a_round_only_the_further_has_a_seat(profile):
    further = new_round(profile, [DRAW, DRAW])
    behind = new_round(profile, id=further.id)
    seat(profile, Seat(further), Seat(behind))
    assert profile.rounds_in_progress == [further]
    assert profile.seat_of(behind) == profile.seat_of(further.copy()) == Seat()
    Dealer(profile).play(further, DRAW)
    assert list(profile.rounds.seats) == [Seat(further)]


@pytest.mark.parametrize(
    ("result", "over"), [("", False), ("02:lost", False), ("03:", True), ("03:won", True)]
)
def test_only_a_win_on_another_device_ends_a_round_here(profile, result, over):
    theirs, ours = new_round(profile, result=result), new_round(profile)
    assert profile.rounds.continued_elsewhere(profile.ledger, theirs) == over
    seat(profile, Seat(theirs), Seat(ours))
    assert profile.rounds_in_progress == ([ours] if over else [ours, theirs])
    Dealer(profile).play(ours, DRAW)
    assert len(profile.rounds.seats) == (1 if over else 2)


def test_a_replaced_round_is_an_open_result_unless_another_device_has_gone_on_with_it(profile):
    first, resumed, last = (new_round(profile) for _ in range(3))
    stuck, theirs = new_round(profile, LOSING), new_round(profile, id=resumed.id.encode().decode())
    behind = [Seat(new_round(profile), round) for round in (resumed, last)]
    seat(profile, Seat(stuck, first), *behind, Seat(theirs))
    assert profile.rounds.open_results(profile.ledger) == [stuck, first, last]


def test_a_move_clears_away_untouched_seats_of_its_kind_and_lets_go_of_what_they_replaced(profile):
    ours, free = Seat(new_round(profile), new_round(profile)), Seat(new_round(profile, (), FREE))
    started = Seat(new_round(profile), new_round(profile))
    gone, won = new_round(profile), new_round(profile, result="03:won")
    untouched = [Seat(new_round(profile, ()), it) for it in (gone, won, ours.replaced.copy())]
    seat(profile, ours, free, started, *untouched)
    assert profile.rounds.keep(profile.ledger, ours, ours.round) == [gone]
    assert list(profile.rounds.seats) == [free, started, ours]


def test_a_seat_is_stamped_once_and_an_equal_one_is_another_seat(profile):
    one, other = Seat(new_round(profile)), Seat(new_round(profile))
    seat(profile, one, other)
    profile.rounds.forget_results(profile.ledger, [one.round])
    assert list(profile.rounds.seats) == [other, one]
    assert (one.started, other.started) == (False, True)


def test_clearing_a_kind_leaves_the_others(profile):
    classic, free, puzzle = (
        Seat(new_round(profile, (), it)) for it in (DEAL, FREE, puzzle_deal(1))
    )
    seat(profile, classic, free, puzzle)
    profile.rounds.clear(FREE_DEAL._replace())
    assert list(profile.rounds.seats) == [classic, puzzle]


def test_undo_and_redo_do_not_lead_to_a_round_that_another_device_has_won(profile):
    round, dealer = new_round(profile, ()), Dealer(profile)
    seat(profile, Seat(round, new_round(profile, result="03:won")))
    assert dealer.undo(round) is round
    seat(profile, Seat(round, None, new_round(profile, result="03:won")))
    assert dealer.redo_deal(round) is round


def test_every_kind_of_round_is_finished_by_a_win_and_by_nothing_less(profile):
    dealer, results = Dealer(profile), []
    solution = list(map(parse_move, puzzles()[0].line))
    for deal, line in ((puzzle_deal(1), solution), (FREE, WINNING), (DEAL, WINNING)):
        for moves in (line[:1], line):
            round = dealer.begin(deal)
            for move in moves:
                dealer.play(round, move)
            results.append(round.id)
    assert list(map(profile.ledger.result_of, results)) == [
        *("", "03:"),
        *("", "03:shape/three-peaks"),
        *("01:abandoned", "03:won"),
    ]
