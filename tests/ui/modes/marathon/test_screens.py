"""Marathon through its screens, by each device and by ear."""

import re
from functools import partial

import pytest

from tests.helpers import WINNING, buttons, by_keys, by_pad, stats, words
from tools.harness.stage import CHAIN_DEAL
from tools.harness.tour import drawn_out
from tripeaks.modes.marathon.mode import Marathon


def start(stage):
    """Start a run whose first deal is a known one."""
    Marathon(stage.profile).open().deal = CHAIN_DEAL
    stage.click("more", "marathon", "start")
    return stage


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_whole_run_to_the_high_scores(launch, plug, folder, device):
    stage = launch(reduced_motion=True, muted=True)
    Marathon(stage.profile).open().deal = CHAIN_DEAL
    hands = {"mouse": stage.click, "keys": partial(by_keys, stage)}
    press = hands.get(device) or partial(by_pad, stage, plug(stage))
    press("more", "marathon", "start", *WINNING)
    assert stage.scene == "Summary"
    for _ in range(3):
        press("next")
        press(*drawn_out(stage.position))
        assert stage.scene == "Lose"
    score = stage.play_scene.mode.points
    press("next", "onward", "A", "done")
    assert stage.scene == "MarathonPage"
    stage.close()
    report = stats(folder)
    assert [(it["score"], it["initials"]) for it in report["marathon"]["high_scores"]] == [
        (score, "A")
    ]
    assert (report["marathon"]["run"], report["played"], report["high_scores"]) == (None, 0, [])


def test_a_cleared_table_shows_where_its_points_came_from(launch):
    stage = start(launch(reduced_motion=True))
    Marathon(stage.profile).run.earlier_score = 1000
    stage.click(*WINNING)
    stage.settle()
    assert "This table 232 | Chains 137 | Peak bonus 45 | Stock bonus 50" in words(stage)
    assert "Total for the run: 1232" in words(stage)


def test_the_note_gives_the_bonuses_at_the_deal_and_then_each_peaks_own(launch):
    stage = start(launch(reduced_motion=True))
    assert "A peak scores 15, and a spare stock card 10" in words(stage)
    notes = []
    for move in WINNING[:-1]:
        stage.click(move)
        notes += re.findall(r"[Pp]eak [^|]*\d", words(stage))
    assert notes == ["Peak bonus: +15"] * 2


def test_the_last_table_that_may_be_stuck_comes_with_a_warning(launch):
    stage, warned = start(launch(reduced_motion=True)), []
    for _ in range(2):
        stage.click(*drawn_out(stage.position), "next")
        warned.append("One more stuck table ends the run" in words(stage))
    assert warned == [False, True]


def test_it_resumes_in_a_table_and_between_two(launch, folder):
    start(launch()).click(*WINNING[:5])
    stage = launch()
    assert stats(folder)["marathon"]["run"] == {"table": 1, "score": 15}
    stage.click("more")
    assert stage.control("marathon").way.standing == "Table 1"
    stage.click("marathon", "start", *WINNING[5:])
    stage = launch()
    stage.click("more", "marathon", "start", "next")
    assert "Table 2 | Score 232 | Stuck tables 0 / 3" in words(stage)


def test_quitting_at_the_third_stuck_table_keeps_the_score(launch):
    stage = start(launch())
    Marathon(stage.profile).run.earlier_stuck = 2
    stage.click(*WINNING[:3])
    stage.click(*drawn_out(stage.position)[3:])
    assert "The run is over" in words(stage)
    assert "Score to beat –" in words(stage)
    marathon = Marathon(launch().profile)
    assert (marathon.run, len(marathon.high_scores())) == (None, 1)


def test_undo_is_offered_until_a_card_is_turned_up(launch):
    stage = start(launch())
    stage.click(WINNING[0], "undo")
    assert (stage.position.moves, "undo" in buttons(stage)) == (0, False)
    stage.click(WINNING[0], "draw")
    assert "undo" not in buttons(stage)


def test_the_bonuses_and_the_stuck_tables_are_spoken(launch, heard):
    stage = start(launch(speak=True, reduced_motion=True))
    stage.click(*WINNING[:-1])
    assert any("Peak cleared." in said and "Peak bonus: +15" in said for said in heard)
    stage.click(WINNING[-1])
    assert "Stock bonus" in heard[-1] and "232" in heard[-1]
    stage.click("next")
    stage.click(*drawn_out(stage.position))
    assert "No moves left" in heard[-1] and "Stuck tables" in heard[-1] and "1 / 3" in heard[-1]
