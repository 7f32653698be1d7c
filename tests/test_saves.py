"""The save files: whole, damaged, and on a disk that fails."""

import json
import os
import random
import time
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

import pytest
from helpers import WINNING, cards, stats, wander

from tools.stage import CHAIN_DEAL
from tripeaks import DRAW
from tripeaks.commands import stats_report, stats_table
from tripeaks.deals import Deal, Difficulty
from tripeaks.storage import saver as saver_module
from tripeaks.storage.format import VERSION, dumps
from tripeaks.storage.loading import SIZE_LIMIT, load
from tripeaks.storage.saver import Saver

SAMPLES = Path(__file__).with_name("saves")
SAMPLE = (SAMPLES / "version-1.json").read_text()


def edited(**sections):
    return json.dumps(json.loads(SAMPLE) | sections)


def edited_round(**fields):
    return edited(round=json.loads(SAMPLE)["round"] | fields)


def put(folder, text, name="save.json"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text)


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def test_there_is_a_sample_of_every_format_version():
    assert {path.name for path in SAMPLES.iterdir()} == {
        f"version-{version}.json" for version in range(1, VERSION + 1)
    }


def test_a_version_1_save_opens_whole(folder):
    put(folder, SAMPLE)
    profile, unreadable, notice = load(folder)
    assert (unreadable, notice) == ([], "")
    assert (profile.played, profile.tally.won, profile.tally.lost) == (4, 2, 1)
    assert profile.records["best_score"].deal.number == 313
    assert (profile.round.position.line, profile.round.seconds) == ((*cards("5C 4C"), DRAW), 12.5)
    assert (profile.run.table, profile.run.position.moves) == (3, 1)
    assert profile.high_scores == [(640, "ZED", date(2026, 12, 24))]
    assert date(2026, 12, 24) in profile.calendar.on_time
    assert (profile.settings.difficulty, profile.settings.volume) == (Difficulty.HARD, 3)
    assert dumps(profile) == SAMPLE


@pytest.mark.parametrize("seed", range(10))
def test_a_saved_round_replays_to_the_same_position(folder, seed):
    rng = random.Random(seed)
    deal = Deal.random(Difficulty.ANY)
    with closing(Saver(folder)) as saver:
        round = saver.profile.begin(deal if seed % 2 else Deal(deal.deck))
        *_, end = wander(round.position, rng)
        for move in end.line[: rng.randrange(end.moves)]:
            saver.profile.play(round, move, auto=rng.random() < 0.3)
            round.tick(rng.random())
    assert load(folder).profile == saver.profile


DAMAGE = {
    "empty": "",
    "cut short": SAMPLE[: len(SAMPLE) // 2],
    "not JSON": "\0\x89PNG",
    "a list": "[1, 2]",
    "no sections": '{"version": 1}',
    "wrong types": edited(closed="many", settings=[], round=7),
    "an illegal move": edited_round(moves="5C KH"),
    "a clock that is no number": edited_round(seconds=float("nan")),
    "deeply nested": "[" * 100_000,
    "huge": SAMPLE + " " * SIZE_LIMIT,
    "a huge number": '{"version": ' + "9" * 5000 + "}",
    "newer": edited(version=VERSION + 1, trophies=[]),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_with_an_unreadable_save_the_game_starts_keeps_it_and_says_so(launch, folder, kind):
    put(folder, DAMAGE[kind])
    stage = launch(CHAIN_DEAL)
    assert "The file is kept" in stage.app.notices.queue[0].message
    stage.click(DRAW)
    stage = launch()
    assert (folder / "save.kept-1.json").read_text() == DAMAGE[kind]
    assert stage.app.profile.round.position.line == (DRAW,)
    assert not stage.app.notices.queue


@pytest.mark.parametrize("kind", DAMAGE)
def test_the_last_good_copy_stands_in(folder, kind):
    put(folder, DAMAGE[kind])
    put(folder, SAMPLE, "save.backup.json")
    profile, _, notice = load(folder)
    assert dumps(profile) == SAMPLE
    assert "last good copy" in notice


@pytest.mark.parametrize(
    "text",
    [DAMAGE["cut short"], DAMAGE["newer"], edited(round={}), edited(settings=None)],
    ids=["cut short", "newer", "round", "settings"],
)
def test_damage_elsewhere_does_not_cost_the_statistics(folder, text):
    put(folder, text)
    profile = load(folder).profile
    assert (profile.closed.won, len(profile.records)) == (2, 4)


def test_an_illegal_move_costs_only_the_moves_from_there_on(folder):
    put(folder, DAMAGE["an illegal move"])
    assert load(folder).profile.round.position.line == cards("5C")


def test_one_bad_setting_costs_only_that_setting(folder):
    put(folder, edited(settings=json.loads(SAMPLE)["settings"] | {"volume": 11}))
    settings = load(folder).profile.settings
    assert (settings.volume, settings.difficulty) == (6, Difficulty.HARD)


def test_a_second_damaged_save_does_not_overwrite_the_first(folder):
    for text in ("first", "second"):
        put(folder, text)
        Saver(folder).close()
    assert [path.read_text() for path in sorted(folder.glob("*kept*"))] == ["first", "second"]


def test_stats_reads_a_damaged_save_and_changes_nothing(folder):
    put(folder, DAMAGE["cut short"])
    assert stats(folder)["won"] == 2
    assert [path.name for path in folder.iterdir()] == ["save.json"]


ODD_VALUES = [None, True, -1, 0, 1.5, 10**30, float("inf"), "", "AS", "9999-12-31", [], [{}], {}]


def mutate(value, rng):
    if not value or not isinstance(value, dict | list) or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del value[key]
    else:
        value[key] = mutate(value[key], rng)
    return value


def test_whatever_a_save_holds_it_loads_to_a_profile_that_saves_soundly(folder):
    rng = random.Random(1)
    for _ in range(500):
        at = rng.randrange(len(SAMPLE))
        scratched = SAMPLE[:at] + rng.choice('"{}[],:09aK \n') + SAMPLE[at + rng.randrange(3) :]
        put(folder, rng.choice([scratched, json.dumps(mutate(json.loads(SAMPLE), rng))]))
        profile = load(folder).profile
        assert stats_table(profile)
        json.dumps(stats_report(profile), allow_nan=False)
        put(folder, dumps(profile))
        assert load(folder) == (profile, [], "")


@contextmanager
def full_disk(folder):
    (folder / "save.tmp").symlink_to("/dev/full")
    yield
    (folder / "save.tmp").unlink()


@contextmanager
def read_only(folder):
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or 65534)  # permissions do not stop root
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@pytest.mark.parametrize("fault", [full_disk, read_only])
def test_play_goes_on_when_saving_fails_and_saving_resumes(launch, folder, monkeypatch, fault):
    monkeypatch.setattr(saver_module, "LULL_SECONDS", 0.02)
    stage = launch(CHAIN_DEAL)
    saver = stage.app.saver
    until((folder / "save.backup.json").exists)
    with fault(folder):
        for _ in range(3):
            saver.profile.play(saver.profile.round, DRAW)
            saver.save()
            until(lambda: saver.trouble)
            stage.app.notices.update()
    notice, *more = stage.app.notices.queue
    assert (notice.message.startswith("Cannot save"), more) == (True, [])
    until(lambda: not saver.trouble)
    assert load(folder).profile.round.position.moves == 3


def test_a_round_is_played_to_its_win_on_a_full_disk_and_the_old_save_survives(launch, folder):
    put(folder, SAMPLE)
    with full_disk(folder):
        stage = launch(CHAIN_DEAL)
        stage.play(WINNING)
        assert stage.scene == "Win"
        assert (folder / "save.json").read_text() == SAMPLE
    assert launch().app.profile.tally.won == 3
