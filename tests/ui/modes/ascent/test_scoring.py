"""The scoring moment: a score builds piece by piece, and never holds up the next move."""

from itertools import groupby

import pytest

from tests.modes.ascent.test_gear import LOW
from tripeaks.rules.cards import Card
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import text
from tripeaks.ui.kit.effects import Popup

GEAR = "pebbles sledge raven"
LINE = [Card.parse(name) for name in LOW.split()]
SCORES = [79, 38, 40, 95, 26, 20]  # the 4 of clubs: (1 + 14) × 2.4 × 2.2


def watch(stage, monkeypatch, seconds):
    """List each new pair of the tally's figure and the bar's, as they are drawn."""
    seen, drawn, outlined = [], [], text.outlined
    monkeypatch.setattr(text, "outlined", lambda *args: drawn.append(args[0]) or outlined(*args))
    for _ in range(round(seconds * 30)):
        stage.frame(1 / 30)
        stage.play_scene.mode.scoring.tally().draw(Canvas(), stage.app.scene.look)
        seen.append((drawn[-1], stage.play_scene.score.target))
    return [pair for pair, _ in groupby(seen)]


def test_each_piece_acts_in_turn_with_a_rising_note_and_only_then_the_bar_moves(table, monkeypatch):
    stage, sounds = table(GEAR)
    stage.click(LINE[0])
    assert stage.position.score == 79
    seen = watch(stage, monkeypatch, 2)
    assert seen == [("1", 0), ("15", 0), ("36", 0), ("79", 0), ("+79", 0), ("+79", 79)]
    assert [name for name in sounds if "gear" in name] == ["gear-1", "gear-2", "gear-3"]


@pytest.mark.parametrize("pace", [0, 0.4])
def test_a_quick_player_is_never_held_up_and_sees_the_count_hurry(table, pace):
    stage, _ = table(GEAR)
    stage.look()
    stage.hasty = True
    for played, card in enumerate(LINE):
        stage.click(card)
        assert stage.position.score == sum(SCORES[: played + 1])
        assert stage.play_scene.score.target == sum(SCORES[:played])
        stage.wait(pace, 0.1)
    stage.wait(0.5 - pace, 0.05)
    assert stage.play_scene.score.target == sum(SCORES)


def test_with_reduced_motion_the_total_shows_at_once(table, monkeypatch):
    stage, _ = table(GEAR, reduced_motion=True)
    stage.click(LINE[0])
    assert watch(stage, monkeypatch, 0.2) == [("+79", 79)]


def test_undo_in_the_middle_of_a_count_leaves_nothing_of_it(table):
    stage, sounds = table(GEAR)
    stage.click(LINE[0], "undo")
    stage.settle()
    assert (stage.play_scene.score.value, stage.play_scene.mode.scoring.tally().words) == (0, "")
    assert "gear-3" not in sounds


@pytest.mark.parametrize(
    ("gear", "booms"),
    [
        ("sledge", []),
        ("clover sledge ice-axe", ["boom-1"]),
        ("clover ice-axe sledge raven mittens", ["boom-2"]),
    ],
)
def test_a_higher_score_lands_louder(table, gear, booms):
    stage, sounds = table(gear)
    stage.click(LINE[0])
    stage.settle()
    assert [name for name in sounds if "boom" in name] == booms


@pytest.mark.parametrize(("target", "huge"), [(298, True), (299, False)])
def test_a_chain_ends_with_its_total_and_one_worth_the_whole_target_is_huge(
    table, heard, target, huge
):
    stage, sounds = table(GEAR, target=target, speak=True)
    stage.play([*LINE, Card.parse("TD")])
    assert stage.play_scene.mode.scoring.tally().words == "Chain of 6: 298 points."
    assert "Chain of 6: 298 points." in heard[-1]
    assert ("huge" in sounds, "target" in sounds) == (huge, huge)

    def signs():
        return [it for it in stage.play_scene.mode.scoring.signs.live if isinstance(it, Popup)]

    assert len(signs()) == huge
    stage.play([Card.parse("TH")], pace=0.1)
    assert (signs(), stage.position.moves) == ([], 8)
