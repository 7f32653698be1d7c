"""One-chain puzzles: their data, their table, and the day's."""

import hashlib
import json
from collections import Counter
from datetime import date
from functools import partial
from itertools import accumulate
from statistics import median

import pygame
import pytest

from tests.helpers import buttons, by_keys, by_pad, focus, keys, run, saved_and_loaded, words
from tools.generate.puzzles import plain_chance
from tools.harness.climbing import play_place
from tools.harness.puppet import Puppet
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.daily.mode import Daily, daily_puzzle_deal
from tripeaks.modes.daily.sharing import BLOCKS
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.puzzles.mode import Puzzles
from tripeaks.modes.puzzles.puzzle import PUZZLE, puzzle_deal, puzzle_of, puzzles
from tripeaks.modes.upkeep import merge_into
from tripeaks.player.days import DAY, FIRST_DAY
from tripeaks.player.medals import Medal
from tripeaks.player.profile import Profile
from tripeaks.rules.position import Position, parse_move
from tripeaks.solver import solve
from tripeaks.storage.loading import load


def line_of(number):
    return tuple(map(parse_move, puzzles()[number - 1].line))


def a_trap(number):
    """Some moves of the solution, and then one that fits and loses."""
    chance, start = plain_chance(), puzzle_deal(number).start
    for position in accumulate(line_of(number), Position.play, initial=start):
        for card in position.fitting:
            if not chance(position.play(card)):
                return (*position.line, card)


def test_every_line_clears_its_table_in_one_chain():
    assert Counter(puzzle.grade for puzzle in puzzles()) == dict.fromkeys(range(1, 7), 20)
    for puzzle in puzzles():
        end = puzzle.deal.start.follow(puzzle.line)
        assert end.won
        assert end.chain == len(puzzle.cards) - 1
        assert not puzzle.deal.start.stock


def test_the_plain_players_chance_falls_with_each_grade():
    chances = [plain_chance()(puzzle.deal.start) for puzzle in puzzles()[::4]]
    medians = [median(chances[first : first + 5]) for first in range(0, 30, 5)]
    assert medians == sorted(medians, reverse=True)
    assert medians[0] > 0.2 > 0.005 > medians[-1]


def test_every_day_has_a_puzzle_that_can_be_solved_and_never_changes():
    days = [puzzle_of(FIRST_DAY + n * DAY) for n in range(750)]
    assert all(puzzle.deal.start.follow(puzzle.line).won for puzzle in days)
    assert [puzzle.grade for puzzle in days[4:11]] == [1, 2, 3, 3, 4, 5, 6]  # from a Monday
    laid = repr([(puzzle.cards, puzzle.deal.shape.slots) for puzzle in days])
    assert hashlib.sha256(laid.encode()).hexdigest()[:12] == "4f7f6fc972b3"


@pytest.mark.parametrize("hand", ["mouse", "keys", "pad"])
def test_from_the_menu_to_a_gold_medal_and_the_next_puzzle(launch, plug, hand):
    stage = launch(reduced_motion=True)
    hands = {"keys": partial(by_keys, stage), "pad": partial(by_pad, stage, plug(stage))}
    for press in ("more", "puzzles", 1, *line_of(1), "next"):
        stage.frame(0.4)
        hands.get(hand, stage.click)(press)
    assert stage.position == puzzle_deal(2).start
    assert Puzzles(launch().profile).saved.medals == {1: Medal.GOLD}


def test_a_step_back_costs_the_gold_even_across_a_restart_and_the_best_is_kept(launch):
    launch(puzzle_deal(3)).click(line_of(3)[0], "undo", line_of(3)[0])
    stage = launch()
    stage.click("continue-more")
    stage.play(line_of(3)[1:])
    assert Puzzles(stage.profile).saved.medals == {3: Medal.SILVER}
    stage.click("retry", "hint", "yes")
    stage.settle()
    stage.play(line_of(3))
    stage.settle()
    assert "Bronze" in words(stage)
    assert Puzzles(stage.profile).saved.medals == {3: Medal.SILVER}


@pytest.mark.parametrize(("first", "last_press"), [(1, "list"), (19, "list"), (1, "next")])
def test_back_at_the_list_the_next_puzzle_is_marked_and_has_the_focus(launch, first, last_press):
    stage = launch()
    stage.click("more", "puzzles", first, *line_of(first), "next", *line_of(first + 1), last_press)
    if last_press == "next":
        stage.click("menu", "list")
    marked = [control.id for control in stage.app.scene.controls() if control.primary]
    assert marked == [focus(stage)] == [first + 2]


def take_a_hint(stage):
    stage.click("hint", "yes")
    stage.settle()


def test_a_hint_says_its_price_first_and_only_once(launch):
    stage = launch(puzzle_deal(1))
    stage.click("hint")
    assert "only bronze for a week" in words(stage)
    stage.click("no")
    stage.settle()
    assert "Playing for Gold" in words(stage)
    take_a_hint(stage)
    stage.click("retry", "hint")
    assert "Playing for Bronze" in words(stage)


def test_a_hint_outlasts_a_solve_another_puzzle_and_a_restart(launch):
    take_a_hint(stage := launch(puzzle_deal(1)))
    stage.play(line_of(1))
    stage.click("retry")
    stage.play(line_of(1))
    stage.click("next")
    stage.play(line_of(2))
    stage = launch(puzzle_deal(1))
    stage.play(line_of(1))
    assert Puzzles(stage.profile).saved.medals == {1: Medal.BRONZE, 2: Medal.GOLD}


@pytest.mark.parametrize("deal", [puzzle_deal(1), daily_puzzle_deal(FIRST_DAY)])
def test_a_hint_reaches_another_device_and_lapses_after_a_week(deal, monkeypatch):
    monkeypatch.setattr("tripeaks.player.days.local_date", lambda: FIRST_DAY)
    here, there = Profile(), Profile()
    Puzzles(here).note_hint(deal)
    under_way = Dealer(there).begin(deal)
    Dealer(there).play(under_way, deal.start.fitting[0])
    merge_into(there, saved_and_loaded(here))
    assert under_way.helped
    for days, helped in ((6, True), (7, False)):
        monkeypatch.setattr(
            "tripeaks.player.days.local_date", lambda days=days: FIRST_DAY + days * DAY
        )
        assert Dealer(there).begin(deal).helped == helped


@pytest.mark.parametrize("presses", [["retry"], ["undo", "retry"], ["retry", "undo", "retry"]])
def test_retry_starts_a_try_that_can_earn_gold(launch, presses):
    stage = launch(puzzle_deal(1))
    stage.click(line_of(1)[0], *presses)
    stage.play(line_of(1))
    assert Puzzles(stage.profile).saved.medals == {1: Medal.GOLD}


def test_the_hint_first_names_the_move_that_lost_it_and_then_the_card(launch):
    stage, wrong = launch(puzzle_deal(30)), a_trap(30)
    stage.play(wrong)
    stage.click("hint", "yes")
    stage.settle()
    assert f"Move {len(wrong)} was a mistake" in words(stage)
    stage.click("hint")
    assert stage.position.line == wrong[:-1]
    assert plain_chance()(stage.position.play(stage.app.scene.focus)) > 0


def test_a_dead_end_is_named_at_once_and_the_focus_is_on_undo(launch):
    stage = launch(puzzle_deal(1))
    stage.play(a_trap(1))
    while stage.position.fitting:
        stage.play(stage.position.fitting[:1])
    assert "No card fits" in words(stage)
    keys(stage, "return")
    assert stage.position.fitting


def test_a_days_three_results_are_kept_and_copied_without_a_card(launch, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    stage = launch(reduced_motion=True)
    day = stage.profile.today()
    stage.click("daily")
    assert "copy" not in buttons(stage)
    stage.click("play")
    stage.play(solve(stage.position, "best-score"))
    score = stage.position.score
    stage.settle()
    stage.click("today", "puzzle")
    stage.play(map(parse_move, puzzle_of(day).line))
    stage.click("list", "climb")
    stage.click(stage.position.held[0])
    stage = launch()
    stage.click("daily", "copy")
    stage.settle()
    title, deal, chains, puzzle, climb = copied[0].splitlines()
    assert (title, deal) == (f"TriPeaks {day}", f"Deal 🥇 {score} of {score}")
    assert set(chains) <= set(BLOCKS)
    assert (puzzle, climb) == ("Puzzle 🥇", "Climb 0 of 12")


def test_the_daily_climb_leaves_the_players_own_alone_and_counts_one_try(launch):
    stage = launch(reduced_motion=True)
    stage.click("ascent")
    stage.click(stage.position.held[0], "menu", "home")
    own = Ascent(stage.profile).outing().climb
    stage.click("daily", "climb")
    stage.click(stage.position.held[0], "menu", "give-up", "yes", "climb")
    while stage.scene != "Camp":
        play_place(stage, Ascent(stage.profile).outing(date.today()))
    assert list(Daily(stage.profile).calendar.climbs.items()) == [(date.today(), 0)]
    assert Ascent(stage.profile).outing().climb == own


def test_the_command_line_lists_and_opens_puzzles(folder):
    listed = [json.loads(line) for line in run("puzzles", "--json")[1].splitlines()]
    assert " ".join(listed[119]) == "puzzle grade slots cards locks wilds line"
    assert json.loads(run("puzzles", "--day=2031-05-04", "--json")[1])["grade"] == 6
    with Puppet(folder, "--puzzle=7") as game:
        game.press("e", "return")
        game.quit()
    round = load(folder).profile.round_of(PUZZLE)
    assert (round.deal.puzzle, round.position.moves) == (7, 1)


@pytest.mark.parametrize(
    "flags", ["--puzzle 0", "--puzzle 121", "puzzles --day 2025-12-31", "puzzles --day 2026-02-30"]
)
def test_a_puzzle_that_does_not_exist_gets_one_line(flags):
    status, _, error = run(*flags.split())
    assert (status, error.count("\n"), flags.split()[-1] in error) == (2, 1, True)
