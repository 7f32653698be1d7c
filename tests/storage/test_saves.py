"""The save files: whole, old, damaged, replaced, and on a disk that fails."""

import errno
import json
import os
import random
import shutil
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from threading import current_thread

import pytest

from tests.helpers import WINNING, cards, keys, notices, stats, wander, words
from tools.harness.stage import CHAIN_DEAL
from tools.harness.waiting import until
from tripeaks import DRAW
from tripeaks.cli.report import stats_report, stats_table
from tripeaks.modes.round import Mover
from tripeaks.player.profile import Profile
from tripeaks.player.stats import RECORD_TITLES
from tripeaks.rules.deals import Deal, Difficulty, Kind
from tripeaks.storage import saver as saver_module
from tripeaks.storage.folder import patiently
from tripeaks.storage.format import VERSION
from tripeaks.storage.glance import default_folder
from tripeaks.storage.loading import SIZE_LIMIT, load
from tripeaks.storage.packing import encode, pack

SAMPLES = Path(__file__).parents[1] / "saves"
VERSION_2 = (SAMPLES / "version-2.json").read_text()
OLD = (SAMPLES / "version-1.json").read_text()
SAMPLE = (SAMPLES / f"version-{VERSION}.json").read_text()


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(saver_module, "LULL_SECONDS", 0.02)


def edited(*path, to, text=SAMPLE):
    document = holder = json.loads(text)
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = to
    return json.dumps(document)


def put(folder, text, name="save.json"):
    folder.mkdir(exist_ok=True)
    (folder / "new").write_text(text, "utf-8")
    patiently(lambda: (folder / "new").replace(folder / name))


def opened(folder, text):
    put(folder, text)
    return load(folder).profile


def test_there_is_a_sample_of_every_format_version():
    assert {path.name for path in SAMPLES.iterdir()} == {
        f"version-{version}.json" for version in range(1, VERSION + 1)
    }


def test_the_data_folder_is_in_the_systems_own_place(tmp_path):
    assert default_folder() == tmp_path / "xdg" / "tripeaks"


@pytest.mark.unix
def test_the_data_folder_is_where_it_has_always_been(monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", "relative")
    assert default_folder() == Path.home() / ".local/share/tripeaks"
    monkeypatch.setattr("sys.platform", "darwin")
    assert default_folder() == Path.home() / "Library/Application Support/TriPeaks"


def test_a_version_1_save_opens_whole(folder):
    profile = opened(folder, OLD)
    assert not load(folder).notice
    assert [profile.played, profile.tally.won, profile.tally.lost] == [4, 2, 1]
    assert profile.tally.recent == ((137, True), (18, False), (137, True))
    assert [record.value for record in profile.records.values()] == [67.5, 46, 137, 15]
    assert profile.records["best_score"].deal.number == 313
    assert profile.round.position.line == (*cards("5C 4C"), DRAW)
    assert profile.round.seconds == 12.5
    assert profile.round.movers == [Mover.PLAYER, Mover.PLAYER, Mover.AUTO]
    assert profile.revealed[0].deck[:2] == cards("AC 2C")
    run = profile.run
    assert [run.seconds_left, run.score, run.multiplier, run.table] == [41.5, 380, 2, 3]
    assert run.position.line == (DRAW,)
    assert profile.high_scores == [(640, "ZED", date(2026, 12, 24))]
    assert date(2026, 12, 24) in profile.calendar.on_time
    assert [len(profile.calendar.won), len(profile.calendar.on_time)] == [2, 1]
    assert profile.calendar.last_seen == date(2026, 12, 25)
    assert all(getattr(profile.settings, n) == v for n, v in json.loads(OLD)["settings"].items())
    assert profile.lessons == {"play", "draw"}


def test_a_version_1_file_is_kept_once(launch, folder):
    put(folder, OLD)
    launch().click("continue", DRAW)
    launch()
    assert json.loads((folder / "save.json").read_text())["version"] == VERSION
    assert (folder / "save.version-1.json").read_text() == OLD
    assert not list(folder.glob("*kept*"))


def test_a_daily_round_of_version_1_moves_to_its_own_seat_and_frees_the_one_it_replaced(folder):
    daily = edited("round", "deal", "day", to="2026-12-24", text=OLD)
    profile = opened(folder, edited("replaced", to=json.loads(OLD)["round"], text=daily))
    assert profile.round is profile.seats[Kind.DAILY].round
    assert profile.round.deal.day == date(2026, 12, 24)
    assert profile.seats[Kind.CLASSIC].round.position.moves == 3


def test_a_replaced_round_of_version_1_stays_behind_the_round_that_replaced_it(folder):
    earlier = json.loads(OLD)["round"] | {"moves": "5C", "auto": []}
    seat = opened(folder, edited("replaced", to=earlier, text=OLD)).seats[Kind.CLASSIC]
    assert (seat.round.position.moves, seat.replaced.position.moves) == (3, 1)


@pytest.mark.unix
def test_a_file_system_that_has_no_locks_still_takes_a_save(launch, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.lockf", refuse)
    launch(CHAIN_DEAL).click(DRAW)
    assert launch().profile.round.position.line == (DRAW,)


def test_records_read_as_times_and_counts(folder):
    table = stats_table(opened(folder, OLD))
    assert "Best time        1:07 " in table
    assert "Fewest moves     46 " in table


def test_a_save_is_not_written_again_while_nothing_changes(launch, folder, monkeypatch):
    launch()
    until((folder / "save.backup.json").exists)
    looks, look = [], saver_module.look
    monkeypatch.setattr(saver_module, "look", lambda path: looks.append(path) or look(path))
    written = (folder / "save.json").stat().st_mtime_ns
    until(lambda: len(looks) > 10)
    assert (folder / "save.json").stat().st_mtime_ns == written


def test_the_sample_of_this_version_opens_whole_and_is_written_back_the_same(folder):
    written = json.loads(encode(pack(opened(folder, SAMPLE))))
    sample = json.loads(SAMPLE)
    assert written["settings"].items() >= sample.pop("settings").items()
    del sample["changed"]
    assert written.items() >= sample.items()
    assert all(sample.values())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_has_been_through_an_editor_opens_the_same(folder, encoding):
    clean = opened(folder, SAMPLE)
    (folder / "save.json").write_text(SAMPLE, encoding, newline="\r\n")
    assert (load(folder).profile, load(folder).notice) == (clean, "")


def test_a_missing_field_takes_its_default_and_an_unknown_one_is_passed_over(folder):
    profile = opened(folder, '{"version": 2, "closed": {"won": 5, "drawn": 1}, "hats": []}')
    assert profile.tally.won == 5
    assert profile.settings == Profile().settings
    assert not load(folder).notice


@pytest.mark.parametrize("seed", range(10))
def test_a_saved_round_replays_to_the_same_position(folder, seed):
    rng, profile, deal = random.Random(seed), Profile(), Deal.random(Difficulty.ANY)
    round = profile.begin(deal if seed % 2 else Deal(deal.deck))
    *_, end = wander(round.position, rng)
    for move in end.line[: rng.randrange(end.moves)]:
        profile.play(round, move, rng.choice([Mover.PLAYER, Mover.AUTO, Mover.SOLVER]))
        round.tick(rng.random())
    for _ in range(seed % 3):
        profile.undo(round)
    assert opened(folder, encode(pack(profile)).decode()) == profile


def test_a_running_clock_is_saved_every_five_seconds(launch, folder):
    stage = launch(CHAIN_DEAL)
    stage.click(DRAW)
    stage.wait(5.5)
    until(lambda: (round := load(folder).profile.round) and round.seconds >= 4.9)


UNREADABLE = {
    "damaged on line 1": "",
    "damaged on line 4": "\n".join(SAMPLE.splitlines()[:4]),
    "not a TriPeaks save": "[1, 2]",
    "not a TriPeaks save.": '{"version": 1}',
    "is damaged": "[" * 100_000,
    "too large": SAMPLE + " " * SIZE_LIMIT,
    "is damaged.": '{"version": ' + "9" * 5000 + "}",
}
FLAWED = {
    "settings.volume": edited("settings", "volume", to=11),
    "closed.lost": edited("closed", "lost", to="many"),
    "seats[0].round.seconds": edited("seats", 0, "round", "seconds", to=float("nan")),
    "high_scores[0]": edited("high_scores", 0, to={}),
    "KH cannot be played": edited("seats", 0, "round", "moves", to="5C KH"),
    "no shape called 'moon'": edited("seats", 0, "round", "deal", "shape", to="moon"),
    "the Arcade table": edited("run", "moves", to="AS"),
    "newer version": edited("version", to=VERSION + 1),
}


@pytest.mark.parametrize("cause", [*UNREADABLE, *FLAWED])
def test_with_a_bad_save_the_game_starts_keeps_it_and_names_the_cause(launch, folder, cause):
    put(folder, text := (UNREADABLE | FLAWED)[cause])
    stage = launch(CHAIN_DEAL)
    assert cause in notices(stage)
    stage.click(DRAW)
    stage = launch()
    assert (folder / "save.kept-1.json").read_text() == text
    assert stage.profile.round.position.line == (DRAW,)
    assert not notices(stage)


@pytest.mark.parametrize("cause", UNREADABLE)
def test_the_last_good_copy_stands_in_for_a_file_that_is_no_save(folder, cause):
    good = opened(folder, SAMPLE)
    put(folder, SAMPLE, "save.backup.json")
    assert opened(folder, UNREADABLE[cause]) == good
    assert "last good copy" in load(folder).notice


def test_a_damaged_backup_is_kept_too_when_there_is_nothing_else(launch, folder):
    put(folder, "{", "save.backup.json")
    assert "missing" in notices(launch())
    launch()
    assert (folder / "save.backup.kept-1.json").read_text() == "{"


@pytest.mark.parametrize("cause", FLAWED)
def test_a_fault_in_one_field_costs_no_other(folder, cause):
    profile = opened(folder, FLAWED[cause])
    assert profile.closed.won == 2
    assert len(profile.records) == 4
    assert profile.run.score == 380
    assert profile.settings.difficulty is Difficulty.HARD


def test_an_illegal_move_costs_only_the_moves_from_there_on(folder):
    assert opened(folder, FLAWED["KH cannot be played"]).round.position.line == cards("5C")


def test_a_bad_setting_of_version_1_costs_only_that_setting(folder):
    profile = opened(folder, edited("settings", "volume", to=11, text=OLD))
    assert profile.settings.volume == 6
    assert profile.settings.left_handed


def test_a_second_damaged_save_does_not_overwrite_the_first(launch, folder):
    for text in ("first", "second"):
        launch().close()
        put(folder, text)
    launch().close()
    assert [path.read_text() for path in sorted(folder.glob("*kept*"))] == ["first", "second"]


def test_stats_reads_a_damaged_save_and_changes_nothing(folder):
    put(folder, FLAWED["closed.lost"])
    assert stats(folder)["won"] == 2
    assert [path.name for path in folder.iterdir()] == ["save.json"]


ODD_VALUES = [None, True, -1, 0, 1.5, 10**30, float("inf"), "", "AS", "9999-12-31", [], [{}], {}]
ODD_VALUES += ["\ud800", "`$.version`"]


def mutate(value, rng):
    if not value or not isinstance(value, dict | list) or rng.random() < 0.1:
        return rng.choice(ODD_VALUES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.1:
        del value[key]
    else:
        value[key] = mutate(value[key], rng)
    return value


@pytest.mark.parametrize("sample", [OLD, VERSION_2, SAMPLE], ids="123")
def test_whatever_a_save_holds_it_loads_to_a_profile_that_saves_soundly(folder, sample):
    rng = random.Random(1)
    for _ in range(150):
        at = rng.randrange(len(sample))
        scratched = sample[:at] + rng.choice('"{}[],:09aK \n') + sample[at + rng.randrange(3) :]
        mutated = json.dumps(mutate(json.loads(sample), rng))
        profile = opened(folder, rng.choice([scratched, mutated, mutated]))
        assert stats_table(profile)
        json.dumps(stats_report(profile), allow_nan=False)
        assert opened(folder, encode(pack(profile)).decode()) == profile
        assert not load(folder).notice


def test_a_version_2_save_opens_whole(folder):
    written, sample = json.loads(encode(pack(opened(folder, VERSION_2)))), json.loads(VERSION_2)
    assert written["last_played"][:4] == [seat["kind"] for seat in sample["seats"]]
    seats = {seat["kind"]: seat for seat in written["seats"]}
    written["seats"] = [seats[seat["kind"]] for seat in sample["seats"]]
    sample["shapes"][0]["best"].sort(key=lambda best: list(RECORD_TITLES).index(best["name"]))
    assert contains(written, sample | {"version": VERSION})
    assert not load(folder).notice


def contains(whole, part):
    if isinstance(part, dict):
        return all(contains(whole[name], value) for name, value in part.items())
    if isinstance(part, list):
        return all(contains(*pair) for pair in zip(whole, part, strict=True))
    return whole == part


@pytest.mark.unix
def test_a_save_on_a_drive_that_appears_after_the_start_is_taken_up(launch, folder, tmp_path):
    folder.symlink_to(tmp_path / "drive" / "saves")
    stage = launch()
    until(lambda: "Cannot save" in notices(stage))
    (tmp_path / "unmounted").mkdir()
    put(tmp_path / "unmounted" / "saves", SAMPLE)
    (tmp_path / "unmounted").rename(tmp_path / "drive")
    until(lambda: "best of both" in notices(stage))
    assert launch().profile.tally.won == 2


@pytest.mark.parametrize("step", ["replace", "read_bytes"])
def test_a_file_that_is_held_for_a_moment_raises_no_alarm(launch, folder, monkeypatch, step):
    stage, real, refusals = launch(CHAIN_DEAL), getattr(Path, step), [PermissionError] * 3

    def held(path, *more):
        if path.parent == folder and refusals and current_thread().name == "saver":
            raise refusals.pop()
        assert not stage.game.saver.trouble
        return real(path, *more)

    until((folder / "save.json").exists)
    monkeypatch.setattr(Path, step, held)
    stage.click(DRAW)
    until(lambda: load(folder).profile.round.position.moves)
    assert (refusals, notices(stage), list(folder.glob("*kept*"))) == ([], "", [])


@pytest.mark.unix
def test_a_folder_deleted_during_a_pause_is_written_again(launch, folder, monkeypatch):
    stage = launch(CHAIN_DEAL)
    stage.click(DRAW, "menu")
    until((folder / "save.backup.json").exists)
    shutil.rmtree(folder.rename(folder.with_name("gone")))
    assert launch().profile.round.position.line == (DRAW,)


@pytest.mark.unix
def test_a_save_that_is_a_link_stays_one(launch, folder, tmp_path):
    put(tmp_path / "cloud", SAMPLE)
    folder.mkdir()
    (folder / "save.json").symlink_to(tmp_path / "cloud" / "save.json")
    launch(CHAIN_DEAL).close()
    assert (folder / "save.json").is_symlink()
    assert load(tmp_path / "cloud").profile.round.deal.number == CHAIN_DEAL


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


@contextmanager
def blocked(folder):
    (folder / "save.tmp").mkdir()
    yield
    (folder / "save.tmp").rmdir()


@pytest.mark.parametrize(
    "fault", [blocked, *(pytest.param(f, marks=pytest.mark.unix) for f in (full_disk, read_only))]
)
def test_play_goes_on_when_saving_fails_and_saving_resumes(launch, folder, fault):
    stage = launch(CHAIN_DEAL, muted=True, reduced_motion=True)
    keys(stage, "escape", "escape", "d", "u")  # so that all their art is at hand
    until(lambda: (folder / "save.backup.json").exists() and load(folder).profile == stage.profile)
    with fault(folder):
        for _ in range(3):
            stage.profile.play(stage.profile.round, DRAW)
            stage.app.save_changes()
            until(lambda: stage.game.saver.trouble)
            stage.app.save_changes()
    assert [notice.message[:11] for notice in stage.game.notices.queue] == ["Cannot save"]
    until(lambda: not stage.game.saver.trouble)
    assert load(folder).profile.round.position.moves == 3


def test_while_saving_fails_a_round_can_be_won_and_nothing_is_called_saved(launch, folder):
    put(folder, SAMPLE)
    with blocked(folder):
        stage = launch(CHAIN_DEAL)
        until(lambda: stage.game.saver.trouble)
        stage.click("menu")
        assert "cannot be saved" in words(stage)
        stage.click("resume", *WINNING)
        assert stage.scene == "Win"
        assert (folder / "save.json").read_text() == SAMPLE
    assert launch().profile.tally.won == 3
