"""Classic's tally and records, and how they are reported."""

import pytest

from tests.helpers import LOSING, START, WINNING, closed_tally, saved_and_loaded
from tripeaks import DRAW
from tripeaks.merging.ledger import Ledger
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.classic.scorebook import Record, Scorebook, Tally, Win
from tripeaks.modes.dealer import Dealer
from tripeaks.player.profile import Profile
from tripeaks.player.results import has_any_result
from tripeaks.player.round import Round
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import spell

DEAL = Deal.numbered(313)
LINES = {"W": WINNING, "L": LOSING, "A": WINNING[:4]}


def after(endings, seconds=67.456):
    """Classic after rounds that were Won, Lost or Abandoned. The last stays on the table."""
    dealer = Dealer(profile := Profile())
    for ending in endings:
        round = dealer.begin(DEAL)
        round.seconds = seconds
        for move in LINES[ending]:
            dealer.play(round, move)
    return Classic(profile)


def test_a_new_player_has_noughts_and_no_records():
    assert after("").report() == {
        **dict.fromkeys(["played", "won", "lost", "abandoned", "win_run", "best_win_run"], 0),
        **dict.fromkeys(["best_time", "fewest_moves", "best_score", "longest_chain"]),
        **{"record_deals": {}, "win_rate": None, "recent_scores": [], "round": None},
    }
    assert [figure for _, figure in after("").statistics()] == list("0000-00-----")


def test_the_report_has_the_counts_the_records_and_the_round_in_progress():
    lost = START.follow(LOSING).score
    assert after("WWWLALWWA").report() == {
        "played": 9,
        "won": 5,
        "lost": 2,
        "abandoned": 1,
        "best_time": 67.46,
        "fewest_moves": 46,
        "best_score": 137,
        "longest_chain": 15,
        "record_deals": dict.fromkeys(
            ["best_time", "fewest_moves", "best_score", "longest_chain"], 313
        ),
        "win_rate": 0.625,
        "win_run": 2,
        "best_win_run": 3,
        "recent_scores": [137, 137, 137, lost, 10, lost, 137, 137],
        "round": {"deal": 313, "moves": 4, "score": 10, "chain": 4, "seconds": 67.46},
    }


def test_the_statistics_put_the_same_in_words():
    assert list(after("WWAWA").statistics()) == [
        ("Played", "5"),
        ("Won", "3"),
        ("Lost", "0"),
        ("Abandoned", "1"),
        ("Win rate", "75%"),
        ("Win streak", "1"),
        ("Best streak", "2"),
        ("Best time", "1:07 (Deal 313)"),
        ("Fewest moves", "46 (Deal 313)"),
        ("Best score", "137 (Deal 313)"),
        ("Longest chain", "15 (Deal 313)"),
        ("Recent scores", "137 137 10 137"),
        ("Saved round", "Deal 313: moves 4, score 10, 1:07"),
    ]


def test_a_stuck_round_is_in_the_tally_but_is_not_yet_closed():
    classic = after("WL")
    assert (classic.tally[:5], closed_tally(classic.profile)[:5]) == (
        (1, 1, 0, 0, 1),
        (1, 0, 0, 1, 1),
    )
    assert not has_any_result(after("L").ledger)
    assert has_any_result(classic.ledger)


def test_the_win_rate_is_of_all_three_endings():
    tally = Tally(3, 5, 7, 0, 0, ())
    assert (tally.results, tally.win_rate) == (15, 0.2)


def test_the_last_thirty_scores_are_kept_and_an_open_result_pushes_one_out():
    ledger, book = Ledger(), Scorebook()
    rounds = [Round(DEAL, id=ledger.new_game(), started=True) for _ in range(32)]
    for round in rounds[:31]:
        book.close(ledger, round, [])
    assert [it.id for it in book.recent] == [round.id for round in rounds[1:31]]
    rounds[31].ended = ledger.tick()
    recent = book.tally(ledger, rounds[31:]).recent
    assert [it.id for it in recent] == [round.id for round in rounds[2:]]


def test_a_streak_takes_the_place_of_those_that_are_no_longer():
    ledger, book = Ledger(), Scorebook()
    for run in (9, 2, 4, 4, 3):
        book.note_run(ledger, run)
    assert list(book.runs) == [9, 4, 3]
    assert Win("id").wins == 1


def test_a_figure_takes_the_place_of_those_that_it_beats_and_in_a_tie_the_first_stands():
    ledger, book = Ledger(), Scorebook()
    book.note_record(ledger, Record("longest_chain", 5, 9))
    book.note_record(ledger, Record("best_time", 5, 9))
    for deal, score in enumerate(("300", "500", "500", "500", "200", "400", "350"), start=1):
        book.note_record(ledger, Record("best_score", int(score), deal))
    assert [(it.value, it.cards) for it in book.figures] == [
        (5, 9),
        (5, 9),
        (500, 2),
        (500, 4),
        (400, 6),
        (350, 7),
    ]
    assert book.records["best_score"].deal.number == 2
    assert list(book.records) == ["best_time", "best_score", "longest_chain"]


def test_a_record_must_be_on_a_real_deck_and_cannot_be_changed():
    with pytest.raises(ValueError):
        Record("best_score", 5, "AC 2C")
    with pytest.raises(AttributeError, match="immutable"):
        Record("best_score", 5, 1).value = 6


def test_the_records_of_an_old_save_prove_feats_only_on_the_games_own_deals():
    feats = {"chain": 15, "score": 137, "win": True, "stock-left": 5}
    assert after("W").feats_of_old_records() == feats
    classic = after("")
    classic.saved.note_record(classic.ledger, Record("best_score", 406, spell(DEAL.deck)))
    assert classic.feats_of_old_records() == {"chain": 0, "score": 0}


def test_play_that_goes_on_from_a_win_is_not_another_round():
    classic = after("W")
    dealer = Dealer(classic.profile)
    dealer.try_again(DEAL, WINNING[:2])
    dealer.play(classic.last_round, DRAW)
    assert (classic.played, classic.tally.results) == (1, 1)


def test_a_record_that_was_loaded_gives_way_like_any_other():
    classic = Classic(saved_and_loaded(after("W").profile))
    classic.saved.note_record(classic.ledger, Record("best_score", 156, 313))
    assert [it.value for it in classic.saved.figures if it.name == "best_score"] == [156]


def test_each_ending_has_its_rank_in_the_ledger():
    classic = after("ALWW")
    results = [
        classic.ledger.result_of(recent.id) for recent in closed_tally(classic.profile).recent
    ]
    assert results == ["01:abandoned", "02:lost", "03:won", "03:won"]


def test_the_same_win_again_and_again_keeps_only_its_first_and_last_figures():
    assert len(after("WWWW").saved.figures) == 8
