"""A month's trophy."""

from datetime import date
from functools import partial

import pytest

from tests.helpers import by_keys, by_pad, notices, words
from tests.routes import winning_line
from tools.harness.climbing import play_place
from tripeaks.modes.daily.calendar import Calendar
from tripeaks.modes.daily.mode import Daily
from tripeaks.modes.daily.trophies import Month, Trophy
from tripeaks.player.days import DAY
from tripeaks.player.medals import Medal

FEBRUARY = date(2026, 2, 1)


def do_games(calendar, count, first=FEBRUARY):
    for number in range(count):
        day = first + number // 3 * DAY
        deal = partial(calendar.mark, on_time=False)
        puzzle = partial(calendar.puzzles.raise_to, figure=Medal.BRONZE)
        (deal, puzzle, partial(calendar.climbs.raise_to, figure=1))[number % 3](day)
    return calendar


@pytest.mark.parametrize(
    ("first", "needed", "trophy"),
    [
        (FEBRUARY, 10, Trophy.BRONZE),
        (FEBRUARY, 25, Trophy.SILVER),
        (FEBRUARY, 50, Trophy.GOLD),
        (FEBRUARY, 84, Trophy.PERFECT),
        (date(2028, 2, 1), 87, Trophy.PERFECT),
        (date(2026, 12, 1), 93, Trophy.PERFECT),
    ],
)
def test_each_grade_needs_so_many_games_and_one_fewer_will_not_do(first, needed, trophy):
    months = [
        Month.of(do_games(Calendar(), n, first), first + 9 * DAY) for n in (needed - 1, needed)
    ]
    assert [month.trophy for month in months] == [trophy - 1, trophy]
    assert months[0].words.endswith(f"The next trophy needs {needed}.")


def test_other_months_and_a_climb_that_passed_no_table_do_not_count():
    calendar = do_games(Calendar(), 6, FEBRUARY - DAY)
    calendar.climbs.raise_to(FEBRUARY + 5 * DAY, 0)
    calendar.mark(date(2026, 3, 1), on_time=True)
    calendar.mark(date(2027, 2, 9), on_time=True)
    assert Month.of(calendar, FEBRUARY).done == 3


@pytest.mark.thorough(beyond=4)
@pytest.mark.parametrize("game", ["play", "puzzle", "climb"])
@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_past_months_game_earns_its_trophy_which_is_announced_and_shown(
    launch, plug, game, device
):
    stage = launch(reduced_motion=True, muted=True)
    do_games(Daily(stage.profile).calendar, 9)
    hands = {"mouse": stage.click, "keys": partial(by_keys, stage)}
    press = hands.get(device) or partial(by_pad, stage, plug(stage))
    press("daily", "trophies")
    while stage.app.scene.sheet:
        press("earlier")
    assert "No trophy yet" in stage.control(FEBRUARY).words
    press(FEBRUARY, date(2026, 2, 20), game)
    if game == "climb":
        play_place(stage, Daily(stage.profile).climbs.games()[0])
    else:
        stage.play(winning_line(stage), pace=0)
    assert notices(stage).count("Bronze trophy for February 2026!") == 1
    stage = launch()
    stage.click("daily", "trophies")
    stage.app.scene.turn_to(FEBRUARY)
    said = "February 2026: Bronze trophy. Daily games done: 10. The next trophy needs 25."
    assert said in words(stage)
    stage.click(FEBRUARY)
    assert (stage.control("trophies").label, stage.control("trophies").words) == ("10 / 25", said)
