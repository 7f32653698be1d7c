"""Free play, through the gallery and on the table."""

import json
import shutil

import pytest

from tests.helpers import by_keys, by_pad, focus, keys, route, run, words
from tripeaks import DRAW, shuffled, solve
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.mode import DAILY_DEAL
from tripeaks.modes.expedition.levels import OPEN_LEVEL
from tripeaks.modes.free.mode import FREE_DEAL, FreePlay, new_deal, on_shape
from tripeaks.rules import shape as shapes
from tripeaks.rules.deals import CLASSIC_DEAL, Deal, Difficulty, graded
from tripeaks.rules.shape import shape_named, shape_names
from tripeaks.ui.modes.free import gallery
from tripeaks.ui.table.sprites import Side

HILL = {
    "name": "hill",
    "title": "Hill",
    "stock": 12,
    "slots": [{"x": 4.5, "y": 1, "covers": [1, 2]}, {"x": 4, "y": 2}, {"x": 5, "y": 2}],
}


@pytest.fixture
def one_more_file(tmp_path, monkeypatch):
    folder = shutil.copytree(shapes.SHAPES, tmp_path / "shapes")
    (folder / "hill.json").write_text(json.dumps(HILL))
    monkeypatch.setattr(shapes, "SHAPES", folder)
    caches = shape_names, shape_named, gallery.built_in
    for cached in caches:
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


def test_a_new_shape_is_one_file_and_can_then_be_played_hinted_resumed_and_solved(
    one_more_file, launch
):
    stage = launch()
    stage.click("more", "free", "hill", "hint", DRAW)
    stage = launch()
    stage.click("continue-more", "undo")
    start = stage.position
    stage.play(line := solve(start, "fewest-moves"))
    stage.settle()
    assert stage.scene == "Win"
    assert stage.app.scene.best.fewest_moves == len(line)
    assert FreePlay(stage.profile).shapes["hill"].won == 1


@pytest.mark.thorough(beyond=6)
@pytest.mark.parametrize("name", shape_names())
def test_new_deals_can_be_won_and_the_arrows_reach_every_open_card(launch, name):
    deal = new_deal(shape_named(name), Difficulty.WINNABLE)
    stage = launch(deal, reduced_motion=True)
    for move in solve(deal.start):
        if move != DRAW and stage.position.cards_left % 4 == 0:
            assert max(len(route(stage, card)) for card in stage.position.open_cards) <= 6
        stage.frame(0.4)
        stage.click(move)
    assert stage.scene == "Win"


@pytest.mark.parametrize("hand", ["mouse", "keys", "pad"])
def test_a_numbered_deal_on_a_shape_keeps_its_own_wins_and_records(launch, plug, hand):
    stage = launch()
    pad = plug(stage)
    use = {
        "mouse": stage.click,
        "keys": lambda *n: by_keys(stage, *n),
        "pad": lambda *n: by_pad(stage, pad, *n),
    }[hand]
    use("more", "free", "number", "8", "done", "ridge")
    assert stage.position.deck == shuffled(8)
    for move in solve(stage.position):
        stage.frame(0.4)
        use(move)
    score = stage.position.score
    use("gallery")
    assert stage.control("ridge").standing == f"Won 1, best {score}"
    profile = launch().profile
    assert FreePlay(profile).shapes["ridge"].best["best_score"] == score
    assert Classic(profile).played == 0
    assert Classic(profile).records == {}


def test_a_face_up_round_shows_every_card_and_sets_no_record(launch):
    stage = launch()
    stage.click("more", "free", "face_up", "three-peaks")
    stage = launch()
    stage.click("more", "free", "three-peaks")
    sprites = stage.play_scene.view.sprites
    assert Side.BACK not in {sprites[card].pose.side for card in stage.position.deck[:28]}
    stage.play(solve(stage.position))
    stage.settle()
    assert "sets no record" in words(stage)
    assert FreePlay(stage.profile).shapes["three-peaks"] == (1, {})


@pytest.mark.thorough
def test_new_and_review_keep_to_the_shape(launch):
    stage = launch(on_shape(Deal.numbered(3), shape_named("crown")))
    keys(stage, "n")
    assert stage.position.shape.name == "crown"
    stage.click(*[DRAW] * len(stage.position.stock))
    while stage.position.fitting:
        stage.play(stage.position.fitting[:1])
    stage.click("review")
    stage.settle()
    stage.click("hindsight", "yes")
    stage.settle()
    stage.click("rewind")
    assert solve(stage.position)


def test_going_off_the_edge_of_the_gallery_turns_its_sheet(launch):
    stage = launch()
    stage.click("more", "free")
    keys(stage, *["right"] * 4)
    assert focus(stage) == stage.app.scene.sheets[1][0]
    keys(stage, "left")
    assert focus(stage) == stage.app.scene.sheets[0][3]


def test_each_kind_of_round_stays_while_the_others_are_played(launch):
    stage = launch()
    for way in (
        ["classic"],
        ["daily", "play"],
        ["more", "free", "ridge"],
        ["expedition", "play"],
    ):
        stage.click(*way, DRAW, "menu", "home")
    profile = launch().profile
    assert [
        profile.round_of(kind).position.moves
        for kind in (CLASSIC_DEAL, DAILY_DEAL, FREE_DEAL, OPEN_LEVEL)
    ] == [1] * 4
    assert Classic(profile).played == 2


def test_the_command_line_lists_solves_and_autoplays_shapes():
    listed = [json.loads(line) for line in run("shapes", "--json")[1].splitlines()]
    assert [shape["name"] for shape in listed] == shape_names()
    assert list(listed[0]) == ["name", "title", "stock", "slots"]
    assert list(listed[0]["slots"][0]) == ["x", "y", "covers"]
    start = on_shape(Deal.numbered(8), shape_named("ridge")).start
    solved = json.loads(run("solve", "--shape", "ridge", "--deal", 8, "--json")[1])
    assert start.follow(solved["line"]).won
    deck = " ".join(map(str, start.deck)).encode()
    played = json.loads(run("--shape", "ridge", "autoplay", "--json", stdin=deck)[1])
    assert not start.follow(played["line"]).legal_moves


def test_three_peaks_keeps_its_grades_and_any_may_be_a_deal_with_no_win():
    for _ in range(5):
        assert new_deal(shapes.THREE_PEAKS, Difficulty.HARD).number in graded(Difficulty.HARD)
    deals = (new_deal(shape_named("ridge"), Difficulty.ANY) for _ in range(200))
    assert any(solve(deal.start) is None for deal in deals)
