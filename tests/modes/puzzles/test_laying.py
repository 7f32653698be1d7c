"""How puzzles are laid and numbered, and what is kept of them."""

from datetime import date

import msgspec
import pytest

from tripeaks.modes.daily.mode import daily_puzzle_deal
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.puzzles.mode import PuzzleBook, Puzzles
from tripeaks.modes.puzzles.puzzle import (
    Puzzle,
    last_chance,
    lay,
    puzzle_deal,
    puzzle_of,
    puzzle_shape,
)
from tripeaks.player.days import DAY
from tripeaks.player.profile import Profile
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import parse_move
from tripeaks.rules.rules import Rules
from tripeaks.solver.steps import finish

FIRST_LINE = ("JS", "TD", "9H", "TH", "9C", "TC", "JD", "QC")


def test_a_card_of_a_small_shape_lies_on_those_that_it_touches_in_the_row_above():
    shape = puzzle_shape("knoll")
    covers = [(2, 3), (3, 4), (5, 6), (6, 7), (7, 8), (), (), (), ()]
    assert [slot.covers for slot in shape.slots] == covers
    assert (shape.name, shape.stock) == ("puzzle-knoll", 1)


@pytest.mark.parametrize(
    ("shape", "seed", "extras", "cards", "line", "locks"),
    [
        ("knoll", 1, {}, "9D TC 8C TS JH 9C QD JC TD JD", "QD JC TS 9C 8C 9D TD JH TC", ()),
        (
            "tents",
            1,
            {"locks": 2},
            "4C 7S 5H 5S 9D 8C 6C 8S 6H 7C 8H 9C 8D",
            "7C 8S 9C 8H 9D 8C 7S 6C 5H 6H 5S 4C",
            ((8, 5), (4, 7)),
        ),
        (
            "dome",
            1,
            {"wilds": 1},
            "6D 6S 7C 4C 5C 3H 4H AS 3D 2H 2S 4D 3S 5H 6C",
            "5H 4D 3S 2S 3D 4H wild AS 2H 3H 4C 5C 6S 7C 6D",
            (),
        ),
        (
            "saddle",
            1,
            {"locks": 3, "wilds": 1},
            "KS 3S AH 5D 4H 5C 2H 4D 6S 2D 4C 3C KH QD QS 5H 3D JH",
            "QD KH QS wild 5H 4D 3D 2D 3C 4C 5C 6S 5D 4H 3S 2H AH KS",
            ((3, 16), (9, 14), (0, 11)),
        ),
    ],
)
def test_a_seed_lays_the_same_puzzle_for_good(shape, seed, extras, cards, line, locks):
    laid = tuple(cards.split()), tuple(line.split()), locks, extras.get("wilds", 0)
    assert lay(shape, seed, 4, **extras) == Puzzle(4, shape, *laid)


def test_every_laid_puzzle_is_solved_by_its_line_and_a_long_walk_may_run_out_of_cards():
    laid = [lay("saddle", seed, 5, locks=3, wilds=1) for seed in range(60)]
    assert all(puzzle.deal.start.follow(puzzle.line).won for puzzle in laid if puzzle)
    assert [puzzle.line.index("wild") if puzzle else None for puzzle in laid[:20]] == [
        None,
        3,
        11,
        2,
        None,
        11,
        11,
        None,
        3,
        None,
        None,
        11,
        2,
        7,
        11,
        None,
        None,
        None,
        14,
        None,
    ]


def test_a_weeks_puzzles_rise_from_mondays_grade_1_to_sundays_grade_6():
    week = (puzzle_of(date(2027, 3, day)) for day in range(8, 15))
    assert [(it.grade, it.shape, " ".join(it.line[:4])) for it in week] == [
        (1, "tents", "8C 7H 6H 7S"),
        (2, "tents", "4S 5H 6H 7D"),
        (3, "dome", "QD KH AH 2H"),
        (3, "dome", "TC 9H 8D 9D"),
        (4, "horns", "AH 2S 3D 4D"),
        (5, "massif", "JD TD 9S 8S"),
        (6, "mesa", "6C 5H 4C 3C"),
    ]


def test_a_puzzle_is_face_up_with_no_stock_and_by_default_no_wild():
    assert puzzle_deal(1).rules == Rules(stock=0, face_up=True)
    assert Puzzle(1, "pair", (), ()).wilds == 0
    with pytest.raises(AttributeError, match="immutable"):
        Puzzle(1, "pair", (), ()).grade = 2


def test_puzzles_run_from_1_to_120():
    assert [puzzle_deal(number).puzzle for number in (1, 120)] == [1, 120]
    for number in (0, 121):
        with pytest.raises(ValueError, match="from 1 to 120"):
            puzzle_deal(number)
    with pytest.raises(ValueError, match="from 1 to 120"):
        Puzzles.check(Deal.numbered(1))


def test_the_last_chance_is_the_latest_position_that_can_be_solved():
    start = puzzle_deal(1).start
    history = [start.follow(FIRST_LINE[:moves]) for moves in range(8)]
    assert finish(last_chance(history)) == (7, (parse_move("QC"),))
    assert finish(last_chance([])) == (0, ())


@pytest.mark.parametrize(("days", "helped"), [(0, True), (6, True), (7, False), (8, False)])
def test_a_hint_is_held_against_its_own_puzzle_for_a_week(monkeypatch, days, helped):
    mode, day = Puzzles(Profile()), date(2027, 3, 10)
    monkeypatch.setattr("tripeaks.player.days.local_date", lambda: day)
    mode.note_hint(puzzle_deal(2))
    mode.note_hint(daily_puzzle_deal(day))
    assert mode.saved.hints == {"2": day, "2027-03-10": day}
    day += days * DAY
    assert [mode.had_help_with(puzzle_deal(number)) for number in (1, 2)] == [False, helped]


def test_a_hinted_solution_is_bronze_and_the_report_names_each_medal_in_order():
    mode = Puzzles(profile := Profile(modes={"puzzles": PuzzleBook({9: 3, 4: 2})}))
    mode.note_hint(puzzle_deal(1))
    round = Dealer(profile).begin(puzzle_deal(1))
    for move in FIRST_LINE:
        Dealer(profile).play(round, parse_move(move))
    assert list(mode.report()["puzzles"].items()) == [(1, "bronze"), (4, "silver"), (9, "gold")]
    assert list(mode.statistics()) == [("Puzzles solved", 3)]


def test_the_hardest_gold_is_a_feat():
    book = PuzzleBook({20: 3, 41: 3, 61: 2})
    assert Puzzles(Profile(modes={"puzzles": book})).feats() == {"gold-puzzle": 3}


def test_a_saved_medal_is_bronze_silver_or_gold():
    assert msgspec.convert({"medals": {1: 1, 2: 3}}, PuzzleBook).medals == {1: 1, 2: 3}
    for medal in (0, 4):
        with pytest.raises(msgspec.ValidationError):
            msgspec.convert({"medals": {1: medal}}, PuzzleBook)
