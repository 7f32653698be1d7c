"""Each mode's tab of the statistics, after real play."""

from contextlib import closing
from datetime import date

import pygame
import pytest

from tests.helpers import LOSING, START, WINNING
from tests.routes import END_RUN, winning_line
from tools.harness.climbing import play_place
from tools.harness.stage import CHAIN_DEAL
from tripeaks import DRAW
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.calendar import Days
from tripeaks.modes.listed import MODES
from tripeaks.modes.upkeep import merge_into
from tripeaks.player.days import DAY
from tripeaks.storage.household import Household


def said_on(stage, tab):
    stage.settle()
    stage.game.stack.home()
    stage.click("statistics", tab)
    return set(stage.app.scene.lines())


def test_every_mode_has_a_tab_with_an_average_and_its_time(launch):
    stage = launch()
    for mode in MODES:
        lines = said_on(stage, mode.id)
        assert "Time played: 0:00" in lines, mode
        assert any(line.startswith("Average") and line.endswith(": -") for line in lines), mode


def test_classic_has_averages_medals_and_time_which_are_kept_until_a_reset(launch):
    stage = launch(CHAIN_DEAL, reduced_motion=True, muted=True)
    stage.hasty = True
    for move in WINNING:
        stage.wait(1)
        stage.click(move)
    stage.hasty = False
    stage.click("retry", *LOSING)
    average = round((137 + START.follow(LOSING).score) / 2)
    expected = {f"Average score: {average}", "Average win time: 0:45", "Time played: 0:46"}
    stage = launch()
    assert said_on(stage, "classic") >= expected | {"Silver: 1", "Gold: 0", "Bronze: 0"}
    stage.click("reset", "yes")
    assert said_on(launch(), "classic") >= {"Average score: -", "Time played: 0:00", "Silver: 0"}


def test_time_does_not_count_in_a_menu_behind_a_window_or_long_after_the_last_press(launch):
    stage = launch(CHAIN_DEAL, reduced_motion=True, muted=True)
    stage.click(DRAW, "menu")
    stage.wait(30, 0.5)
    stage.click("resume")
    stage.post(pygame.WINDOWFOCUSLOST)
    stage.wait(30, 0.5)
    stage.post(pygame.WINDOWFOCUSGAINED)
    stage.click(DRAW)
    assert Classic(stage.profile).seconds_played <= 1
    stage.wait(200, 0.5)
    stage.click(DRAW)
    assert 120 <= Classic(stage.profile).seconds_played <= 122


@pytest.mark.parametrize(
    ("way", "tab", "expected"),
    [
        (
            ["more", "free", "ridge"],
            "free",
            ["Won: 1", "Shapes cleared: 1 / 28", "Average win score: {}"],
        ),
        (["more", "puzzles", 1], "puzzles", ["Solved: 1 / 120", "Highest grade: 1", "Gold: 1"]),
        (["daily", "play"], "daily", ["Days won: 1", "Best streak: 1"]),
        (["expedition", "play"], "expedition", ["Levels: 1 / 72"]),
    ],
)
def test_a_win_shows_on_its_own_modes_tab(launch, way, tab, expected):
    stage = launch(reduced_motion=True, muted=True)
    stage.click(*way)
    stage.play(winning_line(stage))
    score = stage.position.score
    lines = said_on(stage, tab)
    assert lines >= {line.format(score) for line in expected}
    assert "Time played: 0:00" not in lines
    assert "Time played: 0:00" in said_on(stage, "classic")
    medals = [line for line in lines if line in ("Gold: 1", "Silver: 1", "Bronze: 1")]
    assert len(medals) == (tab != "expedition")


@pytest.mark.parametrize("mode", ["arcade", "marathon"])
def test_runs_have_their_average(launch, mode):
    stage, scores = launch(reduced_motion=True, muted=True), []
    for moves in (4, 12):
        stage.game.stack.home()
        stage.click("more", mode, "start")
        stage.play(winning_line(stage)[:moves])
        scores.append(stage.play_scene.mode.run.score)
        stage.click(*END_RUN)
    expected = {"Runs: 2", f"Best score: {max(scores)}", f"Average score: {round(sum(scores) / 2)}"}
    assert said_on(launch(), mode) >= expected | {"Average tables: 1"}


def test_climbs_have_their_average(launch):
    stage = launch(reduced_motion=True, muted=True)
    stage.click("ascent")
    play_place(stage, outing := Ascent(stage.profile).outing())
    stage.click("menu", "give-up", "yes")
    expected = {"Climbs: 1", "Average tables: 1", f"Average score: {outing.climb.total}"}
    assert said_on(launch(), "ascent") >= expected


def test_the_best_day_streak_runs_on_from_one_year_into_the_next():
    days = Days()
    assert days.longest_run == 0
    for first, count in ((date(2027, 12, 29), 5), (date(2028, 12, 28), 7), (date(2031, 1, 1), 6)):
        for number in range(count):
            days.add(first + number * DAY)
    assert days.longest_run == 7


def test_the_time_and_the_averages_of_two_folders_add_up(tmp_path):
    profiles = []
    for name, score in (("desk", 100), ("handheld", 50)):
        with closing(Household(tmp_path / name)) as household:
            Classic(household.profile).count_time(60)
            Classic(household.profile).add("score", score)
            profiles.append(household.profile)
    merge_into(*profiles)
    assert (Classic(profiles[0]).seconds_played, Classic(profiles[0]).average("score")) == (120, 75)
