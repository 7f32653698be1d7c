"""What used to be lost where two devices meet, or at a limit, and is not."""

import json
import os
import time
from datetime import date

import pytest

from tests.helpers import WINNING, notices, stats, words
from tests.storage.test_saves import VERSION_3, brisk, edited, put  # noqa: F401
from tools.harness.devices import Device, climb_on, lose, win
from tools.harness.puppet import Puppet
from tools.harness.stage import CHAIN_DEAL
from tools.harness.waiting import until
from tripeaks import DRAW
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.ascent.actions import Buy
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.mode import Daily
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.expedition.levels import level_numbered
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.modes.free.mode import FREE_DEAL, on_shape
from tripeaks.player.ratings import Rating
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import parse_move
from tripeaks.rules.shape import Shape, Slot, shape_named
from tripeaks.storage import format, saver
from tripeaks.storage.folder import MOST_MERGED
from tripeaks.storage.loading import load
from tripeaks.ui.menus.unfinished import played_games

pytestmark = pytest.mark.usefixtures("low_mountain")

DEAL, DAY = Deal.numbered(CHAIN_DEAL), date(2026, 5, 5)


@pytest.fixture
def a(tmp_path):
    return Device(tmp_path / "a")


@pytest.fixture
def b(folder):
    """The device that `launch` opens."""
    return Device(folder)


def meet(one, other):
    """Each gets the other's save, twice over. Returns the profile that they then agree on."""
    for _ in range(2):
        one.receive(other)
        other.receive(one)
        for device in (one, other):
            with device.launch():
                pass
    assert one.profile == other.profile
    return one.profile


def play(profile, line, deal=DEAL):
    round = Dealer(profile).open(deal)
    for move in line:
        Dealer(profile).play(round, move)


def climb_to(profile, outing, passed):
    while outing.climb.passed < passed:
        climb_on(profile, outing)
    if outing.climb.won:
        Ascent(profile).end(outing)


def play_levels(profile, levels):
    for level in map(level_numbered, levels):
        play(profile, map(parse_move, level.line), level.deal)


def resume(stage, number):
    """Open a game in progress from the main menu, and return what is then being played."""
    stage.game.stack.home()
    stage.click("more", "unfinished")
    stage.app.scene.turn_to(number)
    stage.click(number)
    scene = getattr(stage.app.scene, "mode", stage.app.scene)
    return (
        scene.party.outing
        if hasattr(scene, "party")
        else getattr(scene, "run", None) or scene.round
    )


@pytest.mark.thorough
def test_wins_losses_shapes_climbs_and_summits_add_up(a, b):
    def play_of_each(device, times):
        with device.launch() as profile:
            for _ in range(times):
                lose(profile, Dealer(profile).begin(DEAL))
                win(profile, Dealer(profile).begin(DEAL))
                win(profile, Dealer(profile).begin(on_shape(DEAL, shape_named("ridge"))))
                climb_to(profile, Ascent(profile).begin(Climb.start(1)), 12)

    play_of_each(a, 10)
    a.copied_to(b.folder)
    play_of_each(a, 5)
    play_of_each(b, 3)
    meet(a, b)
    report = stats(a.folder)
    assert (report["played"], report["won"], report["lost"]) == (36, 18, 18)
    assert report["shapes"]["ridge"]["won"] == 18
    assert report["ascent"] == {"climbs": 18, "summits": 18, "climb": None}


def test_a_folder_that_is_put_back_in_its_own_place_is_another_device_too(a, tmp_path):
    def win_once():
        with a.launch() as profile:
            play(profile, WINNING)

    win_once()
    yesterday = a.copied_to(tmp_path / "yesterday")
    win_once()
    today = a.copied_to(tmp_path / "today")
    yesterday.copied_to(a.folder)
    win_once()
    assert Classic(meet(a, today)).tally[:5] == (3, 0, 0, 3, 3)


def test_of_counts_from_before_format_4_the_larger_is_taken_once(a, b):
    for device, won in ((a, 15), (b, 13)):
        put(device.folder, edited("closed", "won", to=won, text=VERSION_3))
        with device.launch() as profile:
            play(profile, WINNING)
    assert Classic(meet(a, b)).tally.won == 15 + 2


@pytest.mark.parametrize("tile", ["ascent", "classic"])
def test_what_was_only_opened_never_beats_what_was_played(a, b, launch, tile):
    with a.launch() as profile:
        climb_to(profile, Ascent(profile).begin(Climb.start(5)), 7)
        play(profile, WINNING[:9])
    stage = launch()
    stage.click(tile)
    stage.profile.ledger.clock += 10**6  # as if it were by far the later
    stage.close()
    meet(a, b)
    report = stats(b.folder)
    assert (report["ascent"]["climb"]["table"], report["round"]["moves"]) == (8, 9)


@pytest.mark.parametrize(("then", "moves"), [("play", 20), ("undo", 2)])
def test_a_clocks_tick_is_not_play(a, b, launch, then, moves):
    with a.launch() as profile:
        play(profile, WINNING[:3])
    a.copied_to(b.folder)
    with a.launch() as profile:
        play(profile, WINNING[3:20]) if then == "play" else Dealer(profile).undo(
            Classic(profile).last_round
        )
    stage = launch()
    stage.click("classic")
    stage.wait(2)
    stage.close()
    assert Classic(meet(a, b)).last_round.position.moves == moves


@pytest.mark.parametrize("clocks", [(2e9, 2e9), (2e9, 0), (0, 4e9)], ids=["right", "1970", "ahead"])
def test_of_the_same_climb_the_further_is_kept_whatever_the_clocks_say(a, b, monkeypatch, clocks):
    def set_clock(seconds):
        monkeypatch.setattr(time, "time", lambda: seconds)
        monkeypatch.setattr(time, "time_ns", lambda: int(seconds * 1e9))
        monkeypatch.setattr(
            "tripeaks.player.days.local_date",
            lambda: date.fromtimestamp(seconds) if seconds else None,
        )

    with a.launch() as profile:
        climb_to(profile, Ascent(profile).begin(Climb.start(5)), 1)
    a.copied_to(b.folder)
    set_clock(clocks[0])
    with a.launch() as profile:
        climb_to(profile, Ascent(profile).outing(), 7)
    set_clock(clocks[1])
    with b.launch() as profile:
        for _ in range(300):
            Daily(profile).climbs.act(Ascent(profile).outing(), Buy(0))
            Ascent(profile).undo(Ascent(profile).outing())
        Daily(profile).climbs.act(Ascent(profile).outing(), Buy(0))
    for device, seconds in zip((a, b), clocks, strict=True):
        os.utime(device.folder / "save.json", (seconds, seconds))
    profile = meet(a, b)
    assert ([it.climb.passed for it in Ascent(profile).outings], Ascent(profile).climbs_begun) == (
        [7],
        1,
    )


def test_another_round_climb_and_run_on_each_can_all_be_resumed(a, b, launch):
    for device, number in ((a, 1), (b, 2)):
        with device.launch() as profile:
            play(profile, [DRAW] * number, Deal.numbered(number))
            climb_to(profile, Ascent(profile).begin(Climb.start(number)), number)
            Arcade(profile).play(Arcade(profile).open(), DRAW)
    profile = meet(a, b)
    assert (
        Classic(profile).played,
        Ascent(profile).climbs_begun,
        len(Arcade(profile).saved.runs),
    ) == (
        2,
        2,
        2,
    )
    for number in (1, 2):
        assert Dealer(profile).open(Deal.numbered(number)).position.moves == number
        assert Ascent(profile).outing_on(number).climb.passed == number
    stage = launch()
    assert stage.control("more").words == "More, Other ways to play, In progress"
    ids = {game.id for _, game in played_games(stage.game)}
    assert (len(ids), {resume(stage, number).id for number in range(6)}) == (6, ids)


def test_a_new_deal_after_a_win_leaves_the_other_devices_round_alone(a, b, launch):
    with a.launch() as profile:
        play(profile, [DRAW], Deal.numbered(1))
    b.receive(a)
    with b.launch() as profile:
        profile.rounds.opened.clear()
    stage = launch(CHAIN_DEAL)
    stage.play(WINNING, pace=0)
    stage.click("new", *[DRAW] * 5)
    assert (Classic(stage.profile).played, Classic(stage.profile).tally.abandoned) == (3, 0)
    assert Dealer(stage.profile).saved(Deal.numbered(1)).position.moves == 1


@pytest.mark.parametrize("on_b", [0, 5, None], ids=["left open", "played on", "finished too"])
def test_a_round_and_a_climb_that_one_device_finishes_count_once(a, b, on_b):
    with a.launch() as profile:
        play(profile, WINNING[:3])
        climb_to(profile, Ascent(profile).begin(Climb.start(5)), 2)
    a.copied_to(b.folder)
    for device, moves in ((a, None), (b, on_b)):
        with device.launch() as profile:
            play(profile, WINNING[3:][:moves])
            climb_to(profile, Ascent(profile).outing(), 12 if moves is None else moves)
    profile = meet(a, b)
    assert (
        Classic(profile).played,
        Classic(profile).tally.won,
        len(Classic(profile).tally.recent),
    ) == (1, 1, 1)
    assert (
        Ascent(profile).climbs_begun,
        Ascent(profile).summits,
        len(Ascent(profile).saved.best),
    ) == (1, 1, 1)
    assert (
        Classic(profile).tally.win_run,
        Classic(profile).last_round,
        Ascent(profile).outings,
    ) == (1, None, [])


@pytest.mark.parametrize("moves", [0, 5], ids=["within Undo's reach", "out of it"])
def test_a_round_that_one_gives_up_and_the_other_plays_on_can_be_won_and_counts_once(a, b, moves):
    with a.launch() as profile:
        play(profile, WINNING[:3])
    a.copied_to(b.folder)
    with a.launch() as profile:
        play(profile, [DRAW] * moves, Deal.numbered(1))
    with b.launch() as profile:
        play(profile, WINNING[3:20])
    profile = meet(a, b)
    assert Classic(profile).played == 1 + bool(moves)
    play(profile, WINNING[20:])
    assert (
        Classic(profile).played,
        Classic(profile).tally.won,
        Classic(profile).tally.abandoned,
    ) == (1 + bool(moves), 1, 0)


@pytest.mark.parametrize("shared", [True, False], ids=["shared", "begun on each"])
def test_the_days_climb_has_one_first_try(a, b, shared):
    with a.launch() as profile:
        climb_to(profile, Daily(profile).climbs.open(DAY), 1)
    if shared:
        a.copied_to(b.folder)
    with a.launch() as profile:
        Daily(profile).climbs.end(Ascent(profile).outing(DAY))
    with b.launch() as profile:
        climb_to(profile, Daily(profile).climbs.open(DAY), 2)
    profile = meet(a, b)
    climb_to(profile, Ascent(profile).outing(DAY), 4)
    assert (Daily(profile).calendar.climbs.get(DAY), Ascent(profile).climbs_begun) == (2, 1)


def test_a_reset_erases_only_what_was_earned_before_it(a, b):
    with a.launch() as profile:
        play_levels(profile, range(1, 4))
    a.copied_to(b.folder)
    with a.launch() as profile:
        Expedition(profile).reset()
    with b.launch() as profile:
        play_levels(profile, [1, *range(4, 23)])
    profile = meet(a, b)
    assert (Expedition(profile).total_stars, profile.stars_earned) == (60, 66)
    assert Expedition(profile).stars == dict.fromkeys([1, *range(4, 23)], 3)


def test_after_another_devices_reset_the_best_since_then_is_the_record(a, b):
    with a.launch() as profile:
        play(profile, WINNING)
        Dealer(profile).rate(Rating(DEAL, 5, 5, 0))
    a.copied_to(b.folder)
    with a.launch() as profile:
        Classic(profile).reset()
        profile.reset_ratings()
    with b.launch() as profile:
        win(profile, round := Dealer(profile).begin(Deal.numbered(1)))
        Dealer(profile).rate(Rating(round.deal, 5, 5, 0))
        assert Classic(profile).records["best_score"].value == 137
    profile = meet(a, b)
    assert (
        Classic(profile).played,
        Classic(profile).tally.win_run,
        len(Classic(profile).tally.recent),
    ) == (1, 1, 1)
    assert Classic(profile).tally.best_win_run == 1
    assert Classic(profile).records["best_score"].value == round.position.score
    assert [rating.deal.number for rating in profile.ratings] == [1]


def test_a_deal_that_either_device_has_revealed_stays_revealed(a, b):
    with b.launch() as profile:
        play(profile, [DRAW], on_shape(Deal.numbered(1), shape_named("three-peaks")))
    for device, number in ((a, 1), (b, 2)):
        with device.launch() as profile:
            Dealer(profile).reveal(Dealer(profile).begin(Deal.numbered(number)))
    profile = meet(a, b)
    assert profile.round_of(FREE_DEAL).helped
    assert [Dealer(profile).begin(Deal.numbered(n)).helped for n in (1, 2, 3)] == [
        True,
        True,
        False,
    ]


@pytest.mark.thorough
def test_a_third_seed_on_the_command_line_ends_no_climb_and_the_menu_reaches_each(launch, folder):
    for seed in (1, 2, 3):
        with Puppet(folder, f"--ascent={seed}") as game:
            game.press("1")
            game.quit()
    stage = launch()
    climbs = [resume(stage, number).climb for number in range(3)]
    assert [(it.seed, len(it.actions)) for it in climbs] == [(seed, 1) for seed in (3, 2, 1)]


def test_a_players_shape_is_stored_once_however_often_it_is_dealt(a):
    def slot(number):
        column, row = divmod(number, 3)
        return Slot(column * 0.9999999999999, row * 1.0000000000001, (number + 1,) * (row < 2))

    wall = Shape("wall", "Wall", 20, tuple(map(slot, range(21))))
    with a.launch() as profile:
        for number in range(1, 131):
            play(profile, [DRAW], deal := on_shape(Deal.numbered(number), wall, face_up=True))
            Dealer(profile).rate(Rating(deal, 5, 5, 0))
    text, loaded = (a.folder / "save.json").read_text(), load(a.folder)
    assert (text.count('"Wall"'), loaded.notice, loaded.profile) == (1, "", profile)
    assert len(text) < 25_000


def test_a_save_that_would_be_refused_is_never_written(launch, folder, monkeypatch):
    stage = launch(CHAIN_DEAL)
    until((folder / "save.backup.json").exists)
    monkeypatch.setattr(format, "SIZE_LIMIT", (folder / "save.json").stat().st_size)
    stage.click(DRAW)
    until(lambda: "would be too large" in notices(stage))
    assert not load(folder).notice


@pytest.mark.parametrize("step", ["snapshot", "encode", "look", "replace_file"])
def test_any_failure_to_save_is_shown_and_tried_again(launch, folder, monkeypatch, step):
    def fail(*_, **__):
        raise RecursionError

    stage = launch(CHAIN_DEAL)
    with monkeypatch.context() as patch:
        patch.setattr(saver, step, fail)
        stage.click(DRAW, "menu")
        until(lambda: "Cannot save" in notices(stage))
        assert "cannot be saved" in words(stage)
    stage.wait(1)
    until(lambda: "Your game is saved" in words(stage))
    assert Classic(load(folder).profile).last_round.position.moves == 1


@pytest.mark.parametrize(
    "name",
    [
        "save.json.conflict1",
        "Copy of save.json",
        "SAVE (1).JSON",
        "save.sync-conflict-20261229-101500-ABCDEFG.json",
        "save.json.bak",
    ],
)
def test_a_copy_under_any_name_is_merged_and_put_away(a, b, launch, name):
    with a.launch() as profile:
        play(profile, WINNING)
    launch().close()
    b.receive(a, name)
    assert "best of both" in notices(launch())
    assert Classic(launch().profile).tally.won == 1
    assert [path.name for path in (b.folder / "merged").iterdir()] == [f"1-{name}"]


@pytest.mark.thorough
def test_sixty_copies_are_all_merged_and_do_not_pile_up(b, launch, tmp_path):
    for number in range(60):
        with (other := Device(tmp_path / str(number))).launch() as profile:
            play(profile, [DRAW], Deal.numbered(1))
            Dealer(profile).begin(DEAL)
            play(profile, WINNING)
        b.receive(other, f"save 2026-10-{number}.json")
    launch().close()
    assert stats(b.folder)["won"] == stats(b.folder)["abandoned"] == 60
    assert sorted(path.name for path in b.folder.glob("*save*")) == [
        "save.backup.json",
        "save.json",
    ]
    assert len(list((b.folder / "merged").iterdir())) == MOST_MERGED


def test_a_copy_that_cannot_be_merged_is_named_and_left_alone(launch, folder):
    launch().close()
    put(folder, half := json.dumps(json.loads(VERSION_3))[:900], "Copy of save.json")
    assert "Not all of Copy of save.json" in notices(launch())
    launch().close()
    assert (folder / "Copy of save.json").read_text() == half
