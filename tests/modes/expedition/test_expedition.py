"""The Expedition: its data, its stars, its map and its table."""

import json
import random
import statistics
from itertools import pairwise

import pytest

from tests.helpers import buttons, by_keys, by_pad, keys, notices, run, stats, words
from tools.generate.levels import bite, fizzles, hint_stars
from tools.generate.plan import CURVE
from tools.harness.players import plain, play_out, wins
from tools.harness.profiles import give_stars
from tools.harness.puppet import Puppet
from tripeaks import DRAW
from tripeaks.coach.hint import autoplay
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.expedition import levels as expedition
from tripeaks.modes.expedition.levels import (
    ahead,
    last_level,
    level_numbered,
    levels,
    levels_in,
    regions,
)
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.player.profile import Profile
from tripeaks.player.round import Mover
from tripeaks.rules.content import ContentError
from tripeaks.rules.position import WILD, parse_move
from tripeaks.ui.modes.expedition.goals import GoalLine
from tripeaks.ui.modes.expedition.rewards import rewards


def line_of(number):
    return tuple(map(parse_move, level_numbered(number).line))


def win(profile, number, line=None, mover=Mover.PLAYER):
    round = Dealer(profile).begin(level_numbered(number).deal)
    for move in line or line_of(number):
        Dealer(profile).play(round, move, mover)


def lesser_win(number):
    """A line that clears a level and meets neither goal."""
    level, rng = level_numbered(number), random.Random(1)
    ends = (play_out(plain, level.deal.start, rng) for _ in range(2000))
    return next(e.line for e in ends if e.won and not any(g.standing(e) for g in level.aims))


def test_every_stored_line_earns_three_stars():
    profile = Profile()
    for level in levels():
        assert len(level.aims) == 2
        assert not fizzles(level.line)
        win(profile, level.level)
    assert Expedition(profile).stars == dict.fromkeys(range(1, 73), 3)


def test_every_level_has_a_name_of_its_own_and_no_neighbours_share_a_shape():
    assert len({level.name for level in levels()}) == last_level()
    assert all(one.shape != other.shape for one, other in pairwise(levels()))


def test_each_region_brings_its_special_card_in_its_first_level():
    kinds = "supplies", "locks", "ice", "face_up"
    firsts = [next(level.level for level in levels() if getattr(level, kind)) for kind in kinds]
    assert firsts == [13, 25, 37, 49]


@pytest.mark.thorough(beyond=2)
@pytest.mark.parametrize(("region", "curve"), list(zip(regions(), CURVE, strict=True)), ids=str)
def test_the_plain_players_wins_follow_the_curve(region, curve):
    rng, starts = (
        random.Random("not the tool's seed"),
        [level_numbered(n).deal.start for n in levels_in(region)],
    )
    rate = statistics.mean(wins(plain, start, rng) for start in starts * 40)
    assert rate == pytest.approx(curve[0], abs=0.08)


@pytest.mark.thorough
def test_following_the_hint_earns_2_4_stars_a_level():
    assert statistics.mean(hint_stars(level.deal.start, level.aims) for level in levels()) >= 2.4


@pytest.mark.thorough
def test_locks_and_ice_stop_a_card_in_most_of_the_plain_players_games():
    rng = random.Random("not the tool's seed")
    for level in (level for level in levels() if level.locks or level.ice):
        assert bite([play_out(plain, level.deal.start, rng) for _ in range(60)]) > 0.5, level.name


def test_goals_add_up_over_tries_and_the_hint_plays_for_the_one_that_is_open(launch):
    level, rng = level_numbered(2), random.Random(1)
    ends = [end for _ in range(300) if (end := play_out(plain, level.deal.start, rng)).won]
    for stars, goal in enumerate(level.aims, start=2):
        end = next(e for e in ends if [g for g in level.aims if g.standing(e)] == [goal])
        stage = launch(level.deal)
        assert stage.play_scene.mode.goals == level.aims[stars - 2 :]
        stage.play(end.line, pace=0)
        assert Expedition(stage.profile).stars == {2: stars}
    stage.settle()
    assert f"{level.aims[0].words} (done before)" in words(stage)
    assert f"Cleared, with {end.score} points" in words(stage)


def test_a_version_2_round_on_a_level_that_was_dealt_anew_still_opens(launch, folder):
    old = next(it for it in json.loads(expedition.RETIRED_FILE.read_bytes()) if it["level"] == 26)
    round = {"deal": {"cards": " ".join(old["cards"]), "level": 26}, "started": True}
    seat = {"kind": "expedition", "round": round | {"moves": " ".join(old["line"][:-1])}}
    stars = [{"level": number, "stars": 2} for number in range(1, 27)]
    folder.mkdir()
    (folder / "save.json").write_text(json.dumps({"version": 2, "seats": [seat], "levels": stars}))
    stage = launch()
    assert not notices(stage)
    stage.click("continue-expedition", parse_move(old["line"][-1]))
    assert stage.position.deck != level_numbered(26).deal.deck
    assert stage.scene == "Cleared"
    assert Expedition(stage.profile).stars[26] >= 2


def test_a_region_ends_in_a_look_at_the_next_and_the_climber_walks_on(launch):
    stage = launch()
    give_stars(stage.profile, dict.fromkeys(range(1, 12), 1))
    stage.click("expedition", "play")
    stage.play(line_of(12), pace=0)
    stage.click("next")
    assert regions()[0].memory in words(stage)
    stage.wait(4)
    assert regions()[1].promise in words(stage)
    stage.click("map")
    stage.frame()
    assert (stage.app.scene.left, stage.app.scene.bound_for) == (12, 13)
    assert "New Ascent kit at 20 stars" in words(stage)


def test_something_new_opens_at_least_every_20_stars():
    steps = sorted(reward.stars for reward in rewards(Profile()))
    assert max(b - a for a, b in pairwise(steps)) <= 20
    assert steps[-1] == 3 * last_level()


def test_the_best_result_is_kept():
    profile = Profile()
    give_stars(profile, {1: 1, 2: 1, 3: 1})
    for line, stars in ((lesser_win(4), 1), (None, 3), (lesser_win(4), 3)):
        win(profile, 4, line)
        assert Expedition(profile).stars[4] == stars


@pytest.mark.parametrize("mover", [Mover.AUTO, Mover.SOLVER])
def test_a_win_that_the_game_played_opens_the_next_level_and_earns_no_star(mover):
    win(profile := Profile(), 1, mover=mover)
    assert Expedition(profile).stars == {1: 0}
    assert ahead(Expedition(profile).stars) == [2, 3]
    win(profile, 1)
    assert Expedition(profile).stars == {1: 3}


def test_two_levels_are_open_and_one_that_is_not_keeps_no_result():
    profile = Profile()
    for number in (3, 2, 3, 5):
        win(profile, number)
    assert list(Expedition(profile).stars) == [2, 3]
    assert ahead(Expedition(profile).stars) == [1, 4]


@pytest.mark.parametrize("hand", ["mouse", "touch", "keys", "pad"])
def test_from_the_menu_to_the_next_level_with_a_wild_on_the_way(launch, plug, hand):
    stage = launch()
    pad = plug(stage)
    use = {"keys": lambda n: by_keys(stage, n), "pad": lambda n: by_pad(stage, pad, n)}.get(
        hand, stage.click
    )
    wild = {
        "keys": lambda: keys(stage, "w"),
        "pad": lambda: pad.press("R2"),
        "touch": lambda: stage.drag(WILD, touch=True),
    }
    use("expedition")
    use(1)
    line = autoplay(stage.position).line
    assert WILD in line
    for move in line:
        stage.frame(0.4)
        wild[hand]() if move == WILD and hand in wild else use(move)
    assert stage.scene == "Cleared"
    stage.settle()
    use("next")
    assert stage.position == level_numbered(2).deal.start
    assert Expedition(launch().profile).stars[1] >= 1


def test_a_level_resumes_and_undo_takes_back_wilds_supplies_and_all(launch):
    deal, line = level_numbered(61).deal, line_of(61)[:-1]
    launch(deal).play(line)
    stage = launch(deal)
    assert stage.position == deal.start.follow(line)
    keys(stage, *"u" * len(line))
    assert stage.position == deal.start


def test_goals_light_up_as_they_are_met_and_are_crossed_out_when_they_cannot_be(launch):
    def goals():
        return [widget for widget in stage.app.scene.arrange() if isinstance(widget, GoalLine)]

    stage = launch(level_numbered(1).deal)
    assert [goal.met for goal in goals()] == [False, False]
    stage.play(line_of(1)[:-1])
    assert [goal.met for goal in goals()] == [True, False]
    while len(stage.position.stock) >= level_numbered(1).goals["stock"]:
        assert not goals()[1].missed
        stage.click(DRAW)
    assert goals()[1].missed


@pytest.mark.parametrize(
    ("number", "slots", "taught", "refusal"),
    [(25, "locks", "Play the key", "Locked"), (37, "ice", "To play an iced", "is iced")],
)
def test_a_special_card_is_taught_and_says_why_it_refuses(launch, number, slots, taught, refusal):
    level = level_numbered(number)
    stage = launch(level.deal)
    stage.profile.lessons.add("play")
    stage.click(DRAW)
    assert taught in words(stage)
    stage.click(next(c for c in stage.position.open_cards if c not in stage.position.playable))
    assert refusal in words(stage)
    keys(stage, "w")
    assert "A chain of 5 earns a wild" in words(stage)


def test_show_me_plays_the_three_star_line_from_the_start(launch):
    stage = launch(level_numbered(2).deal)
    stage.click(DRAW, "menu", "show", "yes")
    stage.wait(30, 0.5)
    assert stage.position.line == line_of(2)
    assert Expedition(stage.profile).stars == {2: 0}
    assert "by yourself" in words(stage)


def test_a_loss_says_how_near_it_was_and_its_review_costs_nothing(launch):
    stage = launch(level_numbered(2).deal)
    while moves := stage.position.legal_moves:
        stage.play(moves[-1:])
    assert f"{stage.position.cards_left} cards to go" in words(stage)
    assert buttons(stage)[:3] == ["undo", "retry", "review"]
    stage.click("review")
    stage.settle()
    stage.click("hindsight")
    stage.settle()
    stage.click("rewind")
    assert not stage.profile.revealed


def test_the_map_opens_on_the_next_level_and_refuses_one_that_is_not_open(launch):
    stage = launch()
    give_stars(stage.profile, dict.fromkeys(range(1, 12), 2))
    stage.click("expedition")
    assert level_numbered(12).name in words(stage)
    keys(stage, "right", "right", "return")
    assert stage.scene == "Map"
    assert "Pine forest" in words(stage)
    keys(stage, "down", "return")
    assert stage.position == level_numbered(13).deal.start


def test_the_last_level_leads_to_the_ending(launch):
    stage = launch(level_numbered(last_level()).deal)
    give_stars(stage.profile, dict.fromkeys(range(1, last_level()), 2))
    stage.play(line_of(last_level()))
    keys(stage, "x", "return")
    stage.wait(15, 0.5)
    assert "145 of 216 stars" in words(stage)


@pytest.mark.thorough
def test_the_command_line_lists_solves_and_resumes_levels(folder):
    listed = [json.loads(line) for line in run("levels", "--json")[1].splitlines()]
    assert [level["level"] for level in listed] == list(range(1, 73))
    solved = json.loads(run("solve", "--level", 72, "--json")[1])
    assert level_numbered(72).deal.start.follow(solved["line"]).won
    played = json.loads(run("autoplay", "--level", 1, "--json")[1])
    assert ("wild" in played["line"], played["stars"]) == (True, 3)
    assert sum(bool(level["feats"]) for level in listed) >= len(listed) / 3
    assert {goal for level in listed for goal in level["goals"]} == {"chain", "score", "stock"}
    for moves in (1, 2):
        with Puppet(folder, "--level=40") as game:
            game.press("d")
            game.quit()
        report = stats(folder)
        assert report["expedition"]["round"].items() >= {"level": 40, "moves": moves}.items()
        assert report["round"] is None


def test_an_untouched_level_that_was_replaced_does_not_hide_the_next_ones_lesson(launch):
    stage = launch(level_numbered(24).deal)
    stage.profile.lessons.add("play")
    assert "key" in words(launch(level_numbered(25).deal))


@pytest.fixture
def edit_levels(tmp_path, monkeypatch):
    def edit(change):
        entries = json.loads(expedition.LEVELS_FILE.read_bytes())
        change(entries)
        (path := tmp_path / "levels.json").write_text(json.dumps(entries))
        monkeypatch.setattr(expedition, "LEVELS_FILE", path)
        levels.cache_clear()

    yield edit
    levels.cache_clear()


def test_a_73rd_level_is_only_data(launch, edit_levels):
    edit_levels(lambda entries: entries.append(entries[0] | {"level": 73, "region": "Summit"}))
    stage = launch()
    give_stars(stage.profile, dict.fromkeys(range(1, 73), 1))
    stage.click("expedition", 73)
    stage.play(line_of(73), pace=0)
    assert Expedition(stage.profile).stars[73] == 3
    assert "ending" in buttons(stage)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"stok": 3}, r"no such field as `\$\[4\].stok`"),
        ({"stock": "few"}, r"Expected `int`, got `str` - at `\$\[4\].stock`"),
        ({"region": "Moon"}, "level 5 has a `region` that is not listed"),
        ({"ice": [90]}, "level 5: rainbow has no slot 90"),
    ],
)
def test_a_fault_in_a_level_names_the_file_and_the_field(edit_levels, fault, message):
    edit_levels(lambda entries: entries[4].update(fault))
    with pytest.raises(ContentError, match=f"levels.json: .*{message}"):
        level_numbered(5).deal.start.play(DRAW)


def test_a_saved_round_holds_all_that_its_replay_needs(launch, edit_levels):
    stage = launch(level_numbered(1).deal)
    stage.play(line_of(1)[:6], pace=0)
    position = stage.position
    stage.close()
    edit_levels(lambda entries: entries[0].update(entries[30], level=1, region="Foothills"))
    stage = launch()
    stage.click("expedition", "play")
    assert stage.position == position
