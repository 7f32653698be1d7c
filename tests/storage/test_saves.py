"""The save files: whole, old, damaged, replaced, and on a disk that fails."""

import errno
import json
import os
import random
import re
import shutil
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import fields, is_dataclass
from datetime import date
from pathlib import Path
from threading import current_thread
from typing import Annotated, get_args, get_type_hints

import msgspec
import pytest

from tests.helpers import (
    ONE_CHAIN,
    WINNING,
    cards,
    closed_tally,
    keys,
    notices,
    saved_and_loaded,
    stats,
    wander,
    words,
)
from tools.harness.stage import CHAIN_DEAL
from tools.harness.waiting import until
from tools.measure.growth import after_years
from tripeaks import DRAW
from tripeaks.cli.report import stats_report, stats_table
from tripeaks.merging.rules import LARGER
from tripeaks.modes.arcade.mode import SLOW_BOARD, Arcade
from tripeaks.modes.ascent.actions import GoOn
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.mode import DAILY_DEAL, Daily
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.expedition.levels import OPEN_LEVEL, as_in_version_2
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.modes.free.mode import FREE_DEAL, FreePlay, on_shape
from tripeaks.modes.listed import MODES
from tripeaks.modes.marathon.mode import Marathon
from tripeaks.modes.puzzles.mode import Puzzles
from tripeaks.modes.puzzles.puzzle import PUZZLE, puzzle_deal
from tripeaks.player.medals import Medal
from tripeaks.player.profile import Profile
from tripeaks.player.round import Mover
from tripeaks.rules.deals import CLASSIC_DEAL, Deal, Difficulty
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import Shape, shape_named
from tripeaks.storage import saver as saver_module
from tripeaks.storage import writer
from tripeaks.storage.device_file import read_device
from tripeaks.storage.folder import with_retries
from tripeaks.storage.format import VERSION, decode, encode, snapshot
from tripeaks.storage.loading import SIZE_LIMIT, load
from tripeaks.storage.paths import default_folder
from tripeaks.storage.replays import SAVED_AS
from tripeaks.storage.sifting import bare

SAMPLES = Path(__file__).parents[1] / "saves"
VERSION_2 = (SAMPLES / "version-2.json").read_text()
OLD = (SAMPLES / "version-1.json").read_text()
VERSION_3 = (SAMPLES / "version-3.json").read_text()
SAMPLE = (SAMPLES / f"version-{VERSION}.json").read_text("utf-8")


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(writer, "LULL_SECONDS", 0.02)


def edited(*path, to, text=SAMPLE):
    document = holder = json.loads(text)
    for step in path:
        parent, key = holder, step(holder) if callable(step) else step
        holder = parent[key] if step is not path[-1] else None
    parent[key] = to
    return json.dumps(document)


def first(stamped):
    return next(iter(stamped))


def classic(seats):
    return next(at for at, seat in seats.items() if seat["round"]["deal"]["kind"] == "classic")


def put(folder, text, name="save.json"):
    folder.mkdir(exist_ok=True)
    (folder / "new").write_text(text, "utf-8")
    with_retries(lambda: (folder / "new").replace(folder / name))


def seats_of(profile):
    return {round.deal.kind: profile.seat_of(round) for round in profile.rounds_in_progress}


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
    assert [Classic(profile).played, Classic(profile).tally.won, Classic(profile).tally.lost] == [
        4,
        2,
        1,
    ]
    assert [it[1:3] for it in Classic(profile).tally.recent] == [
        (True, 137),
        (False, 18),
        (True, 137),
    ]
    assert [record.value for record in Classic(profile).records.values()] == [67.5, 46, 137, 15]
    assert Classic(profile).records["best_score"].deal.number == 313
    assert Classic(profile).last_round.position.line == (*cards("5C 4C"), DRAW)
    assert Classic(profile).last_round.seconds == 12.5
    assert Classic(profile).last_round.movers == [Mover.PLAYER, Mover.PLAYER, Mover.AUTO]
    assert Deal(cards(ONE_CHAIN)).is_among(profile.revealed)
    run = Arcade(profile).run
    assert [run.seconds_left, run.score, run.multiplier, run.table] == [41.5, 380, 2, 3]
    assert run.position.line == (DRAW,)
    (entry,) = Arcade(profile).high_scores()
    assert (entry.score, entry.initials, entry.day) == (640, "ZED", date(2026, 12, 24))
    assert date(2026, 12, 24) in Daily(profile).calendar.on_time
    assert [len(Daily(profile).calendar.won), len(Daily(profile).calendar.on_time)] == [2, 1]
    assert profile.last_date[1] == date(2026, 12, 25)
    assert contains(all_settings(folder), json.loads(OLD)["settings"])
    assert profile.lessons == {"play", "draw"}


def test_a_version_1_file_is_kept_once(launch, folder):
    put(folder, OLD)
    launch().click("classic", DRAW)
    launch()
    assert json.loads((folder / "save.json").read_text())["version"] == VERSION
    assert (folder / "save.version-1.json").read_text() == OLD
    assert not list(folder.glob("*kept*"))


def test_a_daily_round_of_version_1_moves_to_its_own_seat_and_frees_the_one_it_replaced(folder):
    daily = edited("round", "deal", "day", to="2026-12-24", text=OLD)
    profile = opened(folder, edited("replaced", to=json.loads(OLD)["round"], text=daily))
    assert Classic(profile).last_round is profile.round_of(DAILY_DEAL)
    assert Classic(profile).last_round.deal.day == date(2026, 12, 24)
    assert profile.round_of(CLASSIC_DEAL).position.moves == 3


def test_a_replaced_round_of_version_1_stays_behind_the_round_that_replaced_it(folder):
    earlier = json.loads(OLD)["round"] | {"moves": "5C", "auto": []}
    seat = seats_of(opened(folder, edited("replaced", to=earlier, text=OLD)))[CLASSIC_DEAL]
    assert (seat.round.position.moves, seat.replaced.position.moves) == (3, 1)


@pytest.mark.unix
def test_a_file_system_that_has_no_locks_still_takes_a_save(launch, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.lockf", refuse)
    launch(CHAIN_DEAL).click(DRAW)
    assert Classic(launch().profile).last_round.position.line == (DRAW,)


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
    written, sample = json.loads(encode(snapshot(opened(folder, SAMPLE)))), json.loads(SAMPLE)
    del sample["checksum"]
    assert contains(written, sample)
    assert all(sample.values())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_has_been_through_an_editor_opens_the_same(folder, encoding):
    clean = opened(folder, SAMPLE)
    (folder / "save.json").write_text(SAMPLE, encoding, newline="\r\n")
    assert (load(folder).profile, load(folder).notice) == (clean, "")


def test_a_missing_field_takes_its_default_and_an_unknown_one_is_passed_over(folder):
    profile = opened(folder, '{"version": 2, "closed": {"won": 5, "drawn": 1}, "hats": []}')
    assert Classic(profile).tally.won == 5
    assert profile.settings == Profile().settings
    assert not load(folder).notice


@pytest.mark.parametrize("seed", range(10))
def test_a_saved_round_replays_to_the_same_position(folder, seed):
    rng, profile, deal = random.Random(seed), Profile(), Deal.random(Difficulty.ANY)
    round = Dealer(profile).begin(deal if seed % 2 else Deal(deal.deck))
    *_, end = wander(round.position, rng)
    for move in end.line[: rng.randrange(end.moves)]:
        Dealer(profile).play(round, move, rng.choice([Mover.PLAYER, Mover.AUTO, Mover.SOLVER]))
        round.tick(rng.random())
    for _ in range(seed % 3):
        Dealer(profile).undo(round)
    assert saved_and_loaded(profile) == profile


def test_a_running_clock_is_saved_every_fifteen_seconds(launch, folder):
    stage = launch(CHAIN_DEAL)
    stage.click(DRAW)
    stage.wait(15.5)
    until(lambda: (round := Classic(load(folder).profile).last_round) and round.seconds >= 14.9)


UNREADABLE = {
    "damaged on line 1": "",
    "damaged on line 4": "\n".join(SAMPLE.splitlines()[:4]),
    "not a TriPeaks save": "[1, 2]",
    "not a TriPeaks save.": '{"version": 1}',
    "is damaged": "[" * 100_000,
    "is damaged.": '{"version": ' + "9" * 5000 + "}",
}
ROUND = "rounds", "seats", classic, "round"
FLAWED = {
    "settings.grade": edited("settings", "grade", to=0),
    "ledger.inherited[lost]": edited("ledger", "inherited", "lost", to="many"),
    "ledger.archive": edited("ledger", "archive", to="eAE="),
    ".round.seconds": edited(*ROUND, "seconds", to=float("nan")),
    "boards[main][0]": edited("modes", "arcade", "boards", "main", 0, to={}),
    "expedition.wins": edited("modes", "expedition", "wins", to="gone"),
    "KH cannot be played": edited(*ROUND, "moves", to="5C KH"),
    "no shape called 'moon'": edited(*ROUND, "deal", "shape", to="moon"),
    "of another kind": edited(*ROUND, "deal", "kind", to="daily"),
    "the Arcade table": edited("modes", "arcade", "runs", first, "moves", to="AS"),
    "newer version": edited("version", to=VERSION + 1),
}


@pytest.mark.thorough(beyond=5)
@pytest.mark.parametrize("cause", [*UNREADABLE, *FLAWED])
def test_with_a_bad_save_the_game_starts_keeps_it_and_names_the_cause(launch, folder, cause):
    put(folder, text := (UNREADABLE | FLAWED)[cause])
    stage = launch(CHAIN_DEAL)
    assert cause in notices(stage)
    stage.click(DRAW)
    stage = launch()
    assert (folder / "save.kept-1.json").read_text("utf-8") == text
    assert Classic(stage.profile).last_round.position.line == (DRAW,)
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
    assert closed_tally(profile).won == 3
    assert len(Classic(profile).records) == 4
    assert Arcade(profile).run.score == 380
    assert profile.settings.difficulty is Difficulty.HARD


def test_an_illegal_move_costs_only_the_moves_from_there_on(folder):
    assert Classic(opened(folder, FLAWED["KH cannot be played"])).last_round.position.line == cards(
        "5C"
    )


def test_a_bad_setting_of_version_1_costs_only_that_setting(folder):
    text = edited("settings", "volume", to=11, text=edited("settings", "muted", to=True, text=OLD))
    profile = opened(folder, edited("settings", "difficulty", to="mild", text=text))
    assert (profile.settings.difficulty, profile.settings.left_handed) == ("winnable", True)
    assert (read_device(folder).volume, read_device(folder).muted) == (6, True)


def test_the_devices_settings_outlast_the_upgrade_and_no_merge_changes_them(launch, folder):
    put(folder, VERSION_3)
    launch().close()
    put(folder, edited("settings", "volume", to=9, text=VERSION_3))
    assert (launch().game.device.volume, launch().game.device.music) == (3, 4)


def all_settings(folder):
    both = load(folder).profile.settings, read_device(folder)
    return {k: v for each in both for k, v in json.loads(msgspec.json.encode(each)).items()}


def test_a_second_damaged_save_does_not_overwrite_the_first(launch, folder):
    for text in ("first", "second"):
        launch().close()
        put(folder, text)
    launch().close()
    assert [path.read_text() for path in sorted(folder.glob("*kept*"))] == ["first", "second"]


def test_stats_reads_a_damaged_save_and_changes_nothing(folder):
    put(folder, FLAWED["ledger.inherited[lost]"])
    assert stats(folder)["won"] == 3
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


@pytest.mark.thorough
@pytest.mark.parametrize("sample", [OLD, VERSION_2, VERSION_3, SAMPLE], ids="1234")
def test_whatever_a_save_holds_it_loads_to_a_profile_that_saves_soundly(folder, sample):
    rng = random.Random(1)
    for _ in range(150):
        at = rng.randrange(len(sample))
        scratched = sample[:at] + rng.choice('"{}[],:09aK \n') + sample[at + rng.randrange(3) :]
        mutated = json.dumps(mutate(json.loads(sample), rng))
        profile = opened(folder, rng.choice([scratched, mutated, mutated]))
        assert stats_table(profile)
        json.dumps(stats_report(profile), allow_nan=False)
        assert opened(folder, encode(snapshot(profile)).decode()) == profile
        assert not load(folder).notice


@pytest.mark.thorough
@pytest.mark.parametrize("number", ["Infinity", "NaN", "1e999"])
def test_a_number_that_could_not_be_saved_again_is_a_fault_in_any_field(folder, number):
    decimals = list(re.finditer(r'(?<=":)\d+\.\d+(?=[,}])', SAMPLE))
    assert len(decimals) > 5
    for decimal in decimals:
        profile = opened(folder, SAMPLE[: decimal.start()] + number + SAMPLE[decimal.end() :])
        assert "has a fault in" in load(folder).notice
        assert decode(encode(snapshot(profile))).faults == []


def test_a_version_2_save_opens_whole(folder):
    profile = opened(folder, VERSION_2)
    assert not load(folder).notice
    assert profile.rounds.last_played[:4] == ["classic", "free", "expedition", "daily"]
    check_what_versions_2_and_3_share(folder, profile, json.loads(VERSION_2))


def test_a_version_3_save_opens_whole(folder):
    profile, sample = opened(folder, VERSION_3), json.loads(VERSION_3)
    assert not load(folder).notice
    check_what_versions_2_and_3_share(folder, profile, sample)
    assert profile.rounds.last_played == sample["last_played"]
    assert profile.round_of(CLASSIC_DEAL).history.undone == [(DRAW, Mover.PLAYER)]
    puzzle = profile.round_of(PUZZLE)
    assert puzzle.position == puzzle_deal(2).start.play("5D")
    assert Deal.numbered(313).is_among(profile.tried)
    calendar, day = Daily(profile).calendar, date(2026, 12, 24)
    assert (calendar.puzzles.get(day), calendar.climbs.get(day)) == (2, 5)
    assert [(it.deal.day, it.moves, it.score) for it in profile.unjudged] == [(day, 46, 137)]
    outing = Ascent(profile).outing()
    assert (outing.climb.phase, outing.climb.provisions, outing.climb.total) == ("camp", 31, 279)
    book = json.loads(encode(snapshot(profile)))["modes"]["ascent"]
    book |= {
        "climbs": Ascent(profile).climbs_begun,
        "summits": Ascent(profile).summits,
        "summits_with": {},
    }
    assert contains(book, sample["logbook"])
    Ascent(profile).act(outing, GoOn())
    assert Ascent(profile).climbs_begun == 2
    assert [(it.score, it.initials) for it in Arcade(profile).high_scores(SLOW_BOARD)] == [
        (410, "SLO")
    ]
    assert (Expedition(profile).saved.goals(1), Puzzles(profile).medals) == ({"chain"}, {1: 3})
    assert sorted(profile.badges) == sample["badges"]
    assert profile.ratings[1] == (Deal.numbered(77), 24, 22, 13, (("scarce", 4),), ())


def check_what_versions_2_and_3_share(folder, profile, sample):
    assert closed_tally(profile)[:5] == (2, 1, 0, 1, 1)
    assert [it[1:3] for it in closed_tally(profile).recent] == [
        (True, 137),
        (False, 18),
        (True, 137),
    ]
    records = [(it.name, it.value, it.cards) for it in Classic(profile).records.values()]
    assert records == [(it["name"], it["value"], 313) for it in sample["records"]]
    seats = seats_of(profile)
    assert (seats[CLASSIC_DEAL].round.seconds, seats[CLASSIC_DEAL].round.movers[-1]) == (
        12.5,
        Mover.AUTO,
    )
    free = on_shape(Deal.numbered(8), shape_named("crown"), face_up=True)
    assert (seats[FREE_DEAL].round.deal, seats[FREE_DEAL].round.position.line) == (free, (DRAW,))
    level = seats[OPEN_LEVEL].round
    assert (level.deal, level.position.line) == (as_in_version_2(2), cards("QC KC QD"))
    daily = seats[DAILY_DEAL]
    assert (daily.round.deal.day.day, daily.replaced.deal.day.day) == (23, 22)
    assert (daily.round.movers, Classic(profile).tally.abandoned) == ([Mover.SOLVER], 1)
    assert Deal(cards(ONE_CHAIN)).is_among(profile.revealed)
    assert Daily(profile).calendar.medal(date(2026, 12, 24)) is Medal.GOLD
    assert (
        Arcade(profile).run.score,
        Arcade(profile).run.longest_chain,
        Arcade(profile).run.seconds_left,
    ) == (
        380,
        9,
        41.5,
    )
    assert [(it.score, it.initials) for it in Arcade(profile).high_scores()] == [(640, "ZED")]
    best = {it["name"]: it["value"] for it in sample["shapes"][0]["best"]}
    assert (FreePlay(profile).shapes, Expedition(profile).stars) == ({"ridge": (1, best)}, {1: 3})
    assert profile.ratings[0][:4] == (Deal.numbered(313), 24, 21, 17.5)
    assert contains(all_settings(folder), sample["settings"])
    assert sorted(profile.lessons) == sample["lessons"]


@pytest.mark.parametrize(("wins_since", "run"), [(0, 0), (2, 2), (40, 40), (99, 50)])
def test_a_loss_that_version_3_left_open_ends_the_run_where_it_did(folder, wins_since, run):
    text = edited("closed", "win_run", to=50, text=VERSION_3)
    profile = opened(folder, edited("seats", 1, "replaced", "wins_since", to=wins_since, text=text))
    assert (closed_tally(profile).win_run, Classic(profile).tally.win_run) == (50, run)


def test_a_hint_that_version_3_kept_on_the_round_is_kept_for_its_puzzle(folder):
    def puzzle(seats):
        return next(n for n, seat in enumerate(seats) if seat["kind"] == "puzzle")

    profile = opened(folder, edited("seats", puzzle, "round", "helped", to=True, text=VERSION_3))
    assert Puzzles(profile).saved.hints["2"] == profile.last_date[1]


def dataclass_fields(form):
    return [field.name for field in fields(form)] if is_dataclass(form) else []


def field_paths(kind, path=""):
    """The dotted name of each field that a type can hold."""
    form = bare(kind)
    form = SAVED_AS.get(form, form)
    if hasattr(form, "__struct_fields__") or is_dataclass(form):
        hints = get_type_hints(form)
        for name in getattr(form, "__struct_fields__", None) or dataclass_fields(form):
            yield (here := f"{path}.{name}".lstrip("."))
            yield from field_paths(hints[name], here)
    for part in get_args(form):
        if isinstance(part, type) or get_args(part):
            yield from field_paths(part, path)


def test_no_saved_field_has_been_renamed_or_dropped():
    """That takes a migration. A field that is added needs no line in the list."""
    ours = {*field_paths(Profile), *field_paths(Rules, "rules"), *field_paths(Shape, "own_shapes")}
    ours |= {path for mode in MODES for path in field_paths(mode.section, f"modes.{mode.id}")}
    assert set((Path(__file__).parent / "fields.txt").read_text().split()) - ours == set()


def test_a_save_with_a_mode_from_a_later_release_is_kept_and_merges_there_again(
    launch, folder, monkeypatch
):
    put(folder, SAMPLE)
    with monkeypatch.context() as older:
        known = tuple(mode for mode in MODES if mode is not Marathon)
        for module in ("modes.listed", "storage.format", "storage.loading"):
            older.setattr(f"tripeaks.{module}.MODES", known)
        stage = launch(CHAIN_DEAL)
        assert "newer version" in notices(stage)
        stage.click(DRAW)
        stage.close()
    assert "marathon" not in (folder / "save.json").read_text("utf-8")
    profile = load(folder).profile
    assert (Marathon(profile).run.table, len(Marathon(profile).high_scores())) == (4, 1)
    assert profile.round_of(CLASSIC_DEAL).position.line == (DRAW,)


def test_a_new_field_in_a_modes_section_is_one_line(monkeypatch):
    class Later(Marathon.section):
        hats: Annotated[int, LARGER] = 0

    monkeypatch.setattr(Marathon, "section", Later)
    older, hatted = decode(SAMPLE.encode()), Profile()
    assert (Marathon(older.profile).saved.hats, older.faults) == (0, [])
    Marathon(hatted).saved.hats = 3
    assert Marathon(saved_and_loaded(hatted).merged(older.profile)).saved.hats == 3


def test_a_new_field_is_one_line(monkeypatch):
    class Later(Profile):
        hats: Annotated[int, LARGER] = 0

    monkeypatch.setattr("tripeaks.storage.format.Profile", Later)
    older = decode(SAMPLE.encode())
    assert (older.profile.hats, older.faults) == (0, [])
    assert saved_and_loaded(Later(hats=3)).merged(older.profile).hats == 3


@pytest.mark.thorough
def test_ten_years_of_daily_play_on_three_devices_stay_under_275_kb_and_open_whole():
    profile = after_years(10)
    assert Ascent(profile).climbs_begun > 4 * 3650
    assert len(data := encode(snapshot(profile))) < 275_000
    assert decode(data) == (profile, VERSION, [])


def test_a_file_over_the_limit_is_refused_unread_and_kept(launch, folder):
    put(folder, SAMPLE, "save.backup.json")
    with (folder / "save.json").open("wb") as file:
        file.truncate(SIZE_LIMIT + 1)
    assert "too large" in notices(launch())
    assert Classic(launch().profile).tally.won == 3
    assert (folder / "save.kept-1.json").stat().st_size > SIZE_LIMIT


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
    assert Classic(launch().profile).tally.won == 3


@pytest.mark.parametrize("step", ["replace", "read_bytes"])
def test_a_file_that_is_held_for_a_moment_raises_no_alarm(launch, folder, monkeypatch, step):
    stage, real, refusals = launch(CHAIN_DEAL), getattr(Path, step), [PermissionError] * 3

    def held(path, *more):
        if path.parent == folder and refusals and current_thread().name == "saver":
            raise refusals.pop()
        assert not stage.game.household.trouble
        return real(path, *more)

    until((folder / "save.json").exists)
    monkeypatch.setattr(Path, step, held)
    stage.click(DRAW)
    until(lambda: Classic(load(folder).profile).last_round.position.moves)
    assert (refusals, notices(stage), list(folder.glob("*kept*"))) == ([], "", [])


@pytest.mark.unix
def test_a_folder_deleted_during_a_pause_is_written_again(launch, folder, monkeypatch):
    stage = launch(CHAIN_DEAL)
    stage.click(DRAW, "menu")
    until((folder / "save.backup.json").exists)
    shutil.rmtree(folder.rename(folder.with_name("gone")))
    assert Classic(launch().profile).last_round.position.line == (DRAW,)


@pytest.mark.unix
def test_a_save_that_is_a_link_stays_one(launch, folder, tmp_path):
    put(tmp_path / "cloud", SAMPLE)
    folder.mkdir()
    (folder / "save.json").symlink_to(tmp_path / "cloud" / "save.json")
    launch(CHAIN_DEAL).close()
    assert (folder / "save.json").is_symlink()
    assert Classic(load(tmp_path / "cloud").profile).last_round.deal.number == CHAIN_DEAL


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
def test_play_goes_on_when_saving_fails_and_saving_resumes(launch, folder, fault, monkeypatch):
    writing, attempt = threading.Lock(), writer.Writer.attempt

    def whole_attempt(self, *, lull):
        with writing:
            attempt(self, lull=lull)

    @contextmanager
    def between_attempts(fault):
        """A change of user in the middle of one would also make the save unreadable."""
        with ExitStack() as stack:
            with writing:
                stack.enter_context(fault)
            yield

    monkeypatch.setattr(writer.Writer, "attempt", whole_attempt)
    stage = launch(CHAIN_DEAL, muted=True, reduced_motion=True)
    keys(stage, "escape", "escape", "d", "u")  # so that all their art is at hand
    until(lambda: (folder / "save.backup.json").exists() and load(folder).profile == stage.profile)
    with between_attempts(fault(folder)):
        for _ in range(3):
            Dealer(stage.profile).play(Classic(stage.profile).last_round, DRAW)
            stage.game.clock.change()
            stage.app.save_changes()
            until(lambda: stage.game.household.trouble)
            stage.app.save_changes()
    assert [notice.message[:11] for notice in stage.game.notices.queue] == ["Cannot save"]
    until(lambda: not stage.game.household.trouble)
    assert Classic(load(folder).profile).last_round.position.moves == 3


def test_while_saving_fails_a_round_can_be_won_and_nothing_is_called_saved(launch, folder):
    put(folder, SAMPLE)
    with blocked(folder):
        stage = launch(CHAIN_DEAL)
        until(lambda: stage.game.household.trouble)
        stage.click("menu")
        assert "cannot be saved" in words(stage)
        stage.click("resume", *WINNING)
        assert stage.scene == "Win"
        assert (folder / "save.json").read_text("utf-8") == SAMPLE
    assert Classic(launch().profile).tally.won == 4


@pytest.mark.parametrize("text", [OLD, VERSION_2, VERSION_3], ids=["1", "2", "3"])
def test_the_wins_of_an_older_release_count_towards_landscapes(folder, text):
    profile = opened(folder, text)
    assert profile.wins_earned == Classic(profile).tally.won > 0
