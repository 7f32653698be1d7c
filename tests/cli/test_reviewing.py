"""The `review` subcommand."""

import json
import random

import pytest

from tests.helpers import AUTO_DEAL, AUTO_WIN, LOSING, START, WINNING, run
from tools.harness.players import plain, play_out
from tools.harness.stage import CHAIN_DEAL
from tools.harness.tour import losing_line
from tripeaks import Position, shuffled
from tripeaks.modes.expedition.levels import level_numbered
from tripeaks.rules.position import spell
from tripeaks.rules.shape import shape_named


def blamed(*args, **more):
    status, out, errors = run("review", *args, "--json", **more)
    assert (status, errors) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.thorough
def test_review_prints_the_choices_that_the_game_shows(launch):
    found = blamed("--deal", CHAIN_DEAL, "--moves", spell(LOSING))
    stage = launch(CHAIN_DEAL)
    stage.play(LOSING, pace=0)
    stage.click("review")
    stage.settle()
    stage.click("choices")
    assert len(found) > 3
    for choice, moment in zip(found, stage.app.scene.moments, strict=True):
        assert choice == {
            "move": moment.position.moves + 1,
            "played": spell(moment.played).split(),
            "better": spell(moment.better).split(),
            "chances": pytest.approx(moment.chances, abs=1e-4),
            "reason": moment.story,
        }
        assert choice["played"][0] == str(LOSING[choice["move"] - 1])
        assert 0 <= choice["chances"][0] < choice["chances"][1] <= 1


@pytest.mark.thorough
def test_moves_may_be_typed_as_cards_in_a_deck_file_are(tmp_path):
    (deck := tmp_path / "deck.txt").write_text(spell(START.deck))
    clean = blamed("--deal", CHAIN_DEAL, "--moves", spell(LOSING))
    untidy = ",\r\n".join(map(str, LOSING)).swapcase().replace("t", "10").replace("h", "♥")
    assert blamed(deck, "--moves", untidy) == clean
    as_json = json.dumps(spell(LOSING).split())
    assert blamed("-", "--moves", as_json, stdin=deck.read_bytes()) == clean


def test_a_round_with_no_costly_choice_gets_a_verdict_or_no_json():
    args = "--deal", AUTO_DEAL, "--moves", spell(AUTO_WIN.line)
    assert blamed(*args) == []
    assert run("review", *args)[1].startswith("No choice of yours put the win at risk.")


def test_review_takes_another_shape():
    line = losing_line(Position.deal(shuffled(3), shape_named("ridge")))
    status, out, _ = run("review", "--deal", 3, "--shape", "ridge", "--moves", spell(line))
    assert (status, out.startswith("Move "), "hurt your chances" in out) == (0, True, True)


def test_review_takes_a_level_with_its_wilds():
    line = play_out(plain, level_numbered(46).deal.start, random.Random(1)).line
    found = blamed("--level", 46, "--moves", spell(line).upper())
    assert "wild" in line
    assert found
    assert all(choice["played"][0] == str(line[choice["move"] - 1]) for choice in found)


@pytest.mark.thorough(beyond=2)
@pytest.mark.parametrize(
    ("moves", "complaint"),
    [
        ("", "the round goes on after move 0"),
        (spell(WINNING[:-1]), f"goes on after move {len(WINNING) - 1}: "),
        (f"{spell(WINNING)} draw", f"move {len(WINNING) + 1}: draw cannot be played: the round is"),
        ("draw KD", "move 2: KD cannot be played: "),
        ("wild", "move 1: wild cannot be played"),
        ("draw drwa", "move 2: 'drwa' is neither a card nor `draw`"),
    ],
)
def test_moves_that_are_illegal_or_stop_short_get_one_line(moves, complaint):
    status, out, errors = run("review", "--deal", CHAIN_DEAL, "--moves", moves, "--json")
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert complaint in errors


def test_review_needs_moves_and_one_deck():
    two_decks = f"{spell(START.deck)}\n".encode() * 2
    for args, complaint in (("--deal 1", "--moves"), ("- --moves draw", "more than one deck")):
        status, out, errors = run("review", *args.split(), stdin=two_decks)
        assert (status, out, errors.count("\n"), complaint in errors) == (2, "", 1, True)
