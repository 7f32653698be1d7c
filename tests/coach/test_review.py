"""The fair review, on paper and on screen."""

import random
from collections import Counter
from dataclasses import replace
from itertools import accumulate, count

import pytest

from tests.helpers import (
    HOLD_THE_FIVE,
    LOSING,
    START,
    WINNING,
    buttons,
    by_keys,
    by_pad,
    cards,
    deal_of,
    keys,
    table,
    words,
)
from tools.harness.inspection import drawn_by
from tools.harness.outlook import chances
from tools.harness.stage import CHAIN_DEAL
from tools.harness.tour import drawn_out
from tripeaks import DRAW, Position, shuffled, solve
from tripeaks.coach.hint import HOLDING_COST, autoplay
from tripeaks.coach.network import NETWORKS
from tripeaks.coach.review import costly, review, verdict
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.dealer import Dealer
from tripeaks.player.profile import Profile
from tripeaks.player.ratings import Rating
from tripeaks.rules.deals import Deal
from tripeaks.solver.steps import finish
from tripeaks.ui.scenes.round.comparison import Comparison


def steps_of(start, line):
    return finish(review(list(accumulate(line, Position.play, initial=start))))


def hinted(number):
    start = Position.deal(shuffled(number))
    return start, autoplay(start).line


@pytest.mark.parametrize(("line", "result"), [(WINNING, 1), (LOSING, 0)])
def test_choices_and_luck_add_up_to_the_result(line, result):
    steps = steps_of(START, line)
    assert steps[0].best + sum(step.luck - step.cost for step in steps) == pytest.approx(result)
    assert min(step.cost for step in steps) == 0


@pytest.mark.thorough
def test_no_move_of_the_hint_is_blamed():
    assert max(step.cost for n in range(1, 11) for step in steps_of(*hinted(n))) <= HOLDING_COST


@pytest.mark.thorough
def test_the_estimate_is_higher_in_the_rounds_that_go_on_to_be_won():
    halfway = {True: [], False: []}
    for start, line in map(hinted, range(1, 61)):
        outlook = chances(start.follow(line[:-12]))
        halfway[start.follow(line).won].append(max(outlook.values()))
    won, lost = (sum(halfway[result]) / len(halfway[result]) for result in (True, False))
    assert won > lost + 0.1


def test_the_chances_depend_on_no_hidden_card():
    position = START.follow(LOSING[:12])
    seen = {*position.waste, *position.open_cards}
    unseen = [card for card in position.deck if card not in seen]
    random.shuffle(unseen)
    deck = tuple(card if card in seen else unseen.pop() for card in position.deck)
    assert chances(replace(position, deck=deck)) == chances(position)


def test_holding_back_is_credited_where_playing_would_strand_a_card():
    outlook = chances(HOLD_THE_FIVE)
    assert outlook.pop(DRAW) > max(outlook.values()) + 0.2


def test_the_weights_are_200_kb_or_less():
    assert 0 < sum(path.stat().st_size for path in NETWORKS.iterdir()) <= 200_000


@pytest.mark.thorough
@pytest.mark.parametrize("hand", ["mouse", "keys", "pad"])
def test_a_costly_choice_is_shown_on_the_table_and_rewinding_costs_no_record(launch, plug, hand):
    stage = launch(CHAIN_DEAL)
    pad = plug(stage)
    use = {"mouse": stage.click, "keys": lambda *n: by_keys(stage, *n)}.get(
        hand, lambda *n: by_pad(stage, pad, *n)
    )
    stage.play(LOSING, pace=0)
    use("review")
    stage.settle()
    use("worst")
    worst = max(steps_of(START, LOSING), key=lambda step: step.cost)
    assert worst.reason.words in words(stage)
    assert stage.app.scene.moment.chances == (worst.chosen, worst.best)
    assert stage.play_scene.view.position == worst.position
    use("rewind")
    assert (stage.scene, stage.position) == ("ClassicTable", worst.position)
    assert not Classic(stage.profile).last_round.helped


@pytest.mark.thorough
@pytest.mark.parametrize("hand", ["mouse", "keys", "pad"])
def test_next_and_previous_lead_through_every_costly_choice(launch, plug, hand):
    stage = launch(CHAIN_DEAL)
    pad = plug(stage)
    on, back = {
        "mouse": (lambda: stage.click("next-choice"), lambda: stage.click("previous-choice")),
        "keys": (lambda: keys(stage, "return"), lambda: keys(stage, "q")),
        "pad": (lambda: pad.press("R1"), lambda: pad.press("L1")),
    }[hand]
    stage.play(LOSING, pace=0)
    stage.click("review")
    stage.settle()
    stage.click("choices")
    steps, view = costly(steps_of(START, LOSING)), stage.play_scene.view
    assert len(steps) > 3
    for number, step in enumerate(steps, start=1):
        stage.settle()
        assert view.position == step.position
        assert f"{number} of {len(steps)} | Move {step.position.moves + 1}" in words(stage)
        assert step.moment.story in words(stage)
        on()
    assert view.position == steps[0].position
    back()
    assert view.position == steps[-1].position
    stage.click("back", "back")
    assert view.position.lost


def test_a_loss_with_no_costly_choice_is_put_down_to_the_cards(launch):
    number = next(n for n in count(1) if autoplay(Position.deal(shuffled(n))).lost)
    stage = launch(number)
    stage.play(hinted(number)[1], pace=0)
    stage.click("review")
    stage.settle()
    assert "You played well. The cards were against you." in words(stage)
    assert buttons(stage) == ["hindsight", "back"]


def test_rewinding_a_win_keeps_the_win_and_starts_a_round_with_its_clock(launch):
    stage, line = launch(CHAIN_DEAL), (DRAW, DRAW, DRAW, *solve(START.follow([DRAW] * 3)))
    stage.play(line, pace=0.25)
    best_time = Classic(stage.profile).records["best_time"].value
    stage.click("review")
    stage.settle()
    stage.click("choices", "rewind")
    moves = stage.position.moves
    stage = launch(CHAIN_DEAL)
    assert (stage.position.line, Classic(stage.profile).tally.won) == (line[:moves], 1)
    stage.play(line[moves:], pace=0.25)
    assert Classic(stage.profile).records["best_time"].value == best_time
    assert (
        Classic(stage.profile).played,
        Classic(stage.profile).tally.won,
        Classic(stage.profile).tally.win_run,
    ) == (1, 1, 1)


@pytest.mark.thorough
def test_statistics_rates_the_first_go_at_a_deal_and_only_the_players_own_moves(launch):
    stage = launch(CHAIN_DEAL)
    stage.play(LOSING, pace=0)
    stage.click("undo")  # before the rating is worked out
    stage.settle()
    (rating,) = stage.profile.ratings
    blamed = costly(steps := steps_of(START, LOSING))
    assert rating.cost == round(100 * sum(step.cost for step in blamed)) > 40
    assert f"{len(blamed)} choices hurt your chances" in verdict(steps, won=False)
    stage.click("menu", "retry")
    stage.play(WINNING, pace=0)
    stage.click("new")
    keys(stage, *"a" * autoplay(stage.position).moves)
    stage.settle()
    stage = launch()
    assert stage.profile.ratings == [rating]
    stage.click("statistics", "choices")
    assert f"Good choices {rating.sound / rating.choices:.0%}" in words(stage)


def test_only_the_last_30_rounds_are_rated():
    profile = Profile()
    for number in range(1, 33):
        Dealer(profile).rate(Rating(Deal.numbered(number), 9, 9, 0))
    assert [rating.deal.number for rating in profile.ratings] == list(range(3, 33))


def test_the_hint_marks_the_card_to_hold(launch):
    stage = launch(8)
    stage.play(HOLD_THE_FIVE.line, pace=0)
    stage.click("hint")
    assert [str(mark.on) for mark in stage.play_scene.marks() if mark.sign == "pause"] == ["5H"]
    assert "Keep the 5" in words(stage)


def test_a_move_works_out_no_hint(launch, monkeypatch):
    stage = launch(CHAIN_DEAL)
    monkeypatch.setattr("tripeaks.coach.hint.advise", None)
    monkeypatch.setattr("tripeaks.coach.network.describe", None)
    stage.play(WINNING, pace=0.1)
    assert stage.scene == "Win"


@pytest.mark.thorough
@pytest.mark.parametrize("size", [(480, 320), (640, 480), (480, 800), (1920, 1080)])
def test_a_long_line_is_shown_whole_in_the_box_and_on_the_table(launch, size):
    start = table("5C 6C 7C 8C 9C TC JC QC KC AC", waste="4S", stock="9D")
    stage = launch(deal_of(start))
    stage.resize(size)
    stage.play(drawn_out(start), pace=0)
    stage.click("review")
    stage.settle()
    stage.click("choices")
    scene = stage.app.scene
    assert scene.moment.better == start.open_cards
    assert [mark.sign for mark in scene.marks() if mark.side > 0] == list(range(1, 11))
    (box,) = [widget for widget in scene.arrange() if isinstance(widget, Comparison)]
    parts = drawn_by(box, stage.app)
    assert max(Counter(part.size for part in parts).values()) >= 10  # a plate for each card
    assert parts[0].unionall(parts) == parts[0]


def test_the_hint_numbers_a_whole_chain_and_thinks_again_when_a_card_turns_up(launch):
    stage = launch(deal_of(table("6C 5C KD 4C QS 2H QD TH JH 9C", waste="7S", third_row="3H")))
    stage.click("hint")
    guide = stage.play_scene.mode.guide
    assert guide.hint.chain == cards("6C 5C 4C")
    stage.play(cards("6C 5C"))
    assert tuple(mark.on for mark in guide.marks()) == cards("4C 3H 2H")
