"""Wherever two saves meet, the player has the best of both."""

import errno
import os
import shutil
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from tests.helpers import WINNING, closed_tally, notices, saved_and_loaded, stats
from tests.storage.test_saves import (  # noqa: F401
    FLAWED,
    OLD,
    SAMPLE,
    VERSION_2,
    VERSION_3,
    brisk,
    edited,
    opened,
    put,
)
from tools.harness.devices import Device
from tools.harness.stage import CHAIN_DEAL
from tools.harness.waiting import until
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.mode import Daily
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.expedition.levels import level_numbered
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.modes.free.mode import FREE_DEAL, FreePlay
from tripeaks.player.medals import Medal
from tripeaks.rules.position import DRAW
from tripeaks.storage.folder import replace_file
from tripeaks.storage.format import encode, snapshot
from tripeaks.storage.household import Household
from tripeaks.storage.loading import differ, load


def with_stars(text=VERSION_2):
    return edited("levels", to=[{"level": n, "stars": 3} for n in (1, 2, 3)], text=text)


@pytest.mark.parametrize("sample", [VERSION_2, VERSION_3], ids="23")
def test_what_an_older_release_has_set_aside_comes_back(launch, folder, sample):
    put(folder, with_stars(sample), "save.kept-1.json")
    put(folder, edited("closed", "won", to=9, text=OLD))
    stage = launch()
    profile = stage.profile
    assert (
        Expedition(profile).total_stars,
        closed_tally(profile).won,
        FreePlay(profile).shapes["ridge"].won,
    ) == (9, 9, 1)
    assert Daily(profile).calendar.medal(date(2026, 12, 24)) is Medal.GOLD
    assert profile.settings.theme == "foothills"
    assert profile.round_of(FREE_DEAL).position.moves == 1
    assert "best of both" in notices(stage)
    assert not notices(launch())


@pytest.mark.parametrize("name", ["save.json", "save.backup.json", "save (conflict).json"])
def test_an_older_save_put_in_place_takes_nothing_back(launch, folder, name):
    stage = launch(CHAIN_DEAL)
    stage.play(WINNING[:40], pace=0)
    stage.close()
    older = (folder / "save.json").read_text()
    stage = launch(CHAIN_DEAL, grade=2)
    stage.play(WINNING[40:], pace=0)
    stage.close()
    put(folder, older, name)
    profile = launch().profile
    assert (Classic(profile).played, Classic(profile).tally.won, Classic(profile).last_round) == (
        1,
        1,
        None,
    )
    assert profile.settings.grade == 2


def test_a_save_that_arrives_in_play_is_merged_and_the_round_goes_on(launch, folder):
    put(folder, with_stars())
    stage = launch(level_numbered(4).deal)
    stage.click(DRAW)
    until((folder / "save.backup.json").exists)
    put(folder, edited("closed", "won", to=2050, text=OLD))
    until(lambda: "best of both" in notices(stage) and Classic(stage.profile).tally.won == 2050)
    stage.click(DRAW)
    stage.close()
    report = stats(folder)
    assert (report["won"], report["expedition"]["stars"]) == (2050, 9)
    assert report["expedition"]["round"]["moves"] == 2


def test_a_later_go_at_the_round_on_the_table_takes_its_place(launch, folder, tmp_path):
    stage = launch(CHAIN_DEAL)
    until((folder / "save.backup.json").exists)
    profile = load(folder).profile
    Dealer(profile).play(Classic(profile).last_round, DRAW)
    put(folder, encode(snapshot(profile)).decode())
    until(lambda: "played further on another device" in notices(stage) and stage.scene == "Menu")
    stage.click("classic")
    assert stage.position.line == (DRAW,)


@pytest.mark.parametrize(
    ("tab", "left"),
    [("classic", (0, 1, 3)), ("choices", (2, 0, 3)), ("expedition", (2, 1, 0))],
)
def test_each_tab_resets_its_own_and_no_older_save_undoes_that(launch, folder, tab, left):
    put(folder, VERSION_2)
    launch().click("statistics", tab, "reset", "yes")
    launch().close()
    put(folder, VERSION_2)
    profile = launch().profile
    assert (
        Classic(profile).tally.won,
        len(profile.ratings),
        Expedition(profile).total_stars,
    ) == left
    assert (profile.stars_earned, FreePlay(profile).shapes["ridge"].won) == (3, 1)


SILENT_DAMAGE = {
    "emptied": edited("modes", "expedition", "wins", to={}),
    "misspelt": SAMPLE.replace('"outings"', '"outinks"'),
}


@pytest.mark.parametrize("cause", FLAWED | SILENT_DAMAGE)
def test_a_bad_field_is_mended_from_the_backup(folder, cause):
    put(folder, SAMPLE, "save.backup.json")
    whole = load(folder).profile
    put(folder, (FLAWED | SILENT_DAMAGE)[cause])
    assert load(folder).profile == whole


@pytest.mark.parametrize("cause", FLAWED | SILENT_DAMAGE)
def test_with_no_backup_a_bad_field_takes_nothing_from_another_device(folder, cause):
    whole = opened(folder, SAMPLE)
    put(folder, (FLAWED | SILENT_DAMAGE)[cause])
    with Device(folder).launch():
        pass
    put(folder, SAMPLE, "save (other).json")
    assert not differ(load(folder).profile, whole)


def test_a_flawed_file_that_was_kept_does_not_undo_a_later_reset(launch, folder):
    put(folder, FLAWED["boards[main][0]"])
    launch().click("statistics", "expedition", "reset", "yes")
    assert Expedition(launch().profile).stars == {}
    assert (folder / "save.kept-1.json").exists()


def test_an_edit_to_the_save_outweighs_its_backup(folder):
    put(folder, SAMPLE, "save.backup.json")
    for theme in ("aurora", "tarn"):
        put(folder, edited("settings", "theme", to=theme))
        assert load(folder).profile.settings.theme == theme


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("lasting", [False, True], ids=["once", "from then on"])
@pytest.mark.parametrize("backup", [None, "{", SAMPLE], ids=["none", "damaged", "sound"])
@pytest.mark.parametrize(
    "text", [SAMPLE, VERSION_2, FLAWED["expedition.wins"]], ids=["sound", "old", "flawed"]
)
def test_whichever_step_of_saving_fails_the_next_start_has_all(
    tmp_path, monkeypatch, text, backup, lasting
):
    def failing(real):
        def step(*args, **options):
            if (number := next(steps)) == failure or (lasting and number > failure):
                if real is path_open:
                    real(*args, **options).close()  # a full disk leaves an empty file
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*args, **options)

        return step

    path_open = Path.open
    for failure in count():
        put(folder := tmp_path / str(failure), text)
        if backup:
            put(folder, backup, "save.backup.json")
        household = Household(folder)
        steps, before = count(), saved_and_loaded(household.profile)
        household.profile.choose(grade=2)
        with monkeypatch.context() as patch:
            patch.setattr(
                Path,
                "open",
                lambda p, mode: (failing(path_open) if "w" in mode else path_open)(p, mode),
            )
            for owner, name in ((os, "fsync"), (Path, "replace"), (shutil, "move")):
                patch.setattr(owner, name, failing(getattr(owner, name)))
            household.save()
            household.close()
        assert not all(differ(load(folder).profile, it) for it in (before, household.profile))
        if next(steps) <= failure:
            break
    assert failure >= 3


@pytest.mark.unix
def test_the_folder_is_synced_after_the_rename(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda fd: synced.append((os.fstat(fd).st_ino, file.exists())))
    replace_file(file := tmp_path / "save.json", b"{}")
    assert synced == [(file.stat().st_ino, False), (tmp_path.stat().st_ino, True)]
