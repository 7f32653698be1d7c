"""Wherever two saves meet, the player has the best of both."""

import errno
import os
import random
import shutil
from copy import deepcopy
from datetime import date
from functools import reduce
from itertools import count, permutations
from pathlib import Path

import pytest

from tests.helpers import WINNING, notices, stats
from tests.storage.test_saves import OLD, SAMPLE, VERSION_2, brisk, edited, put  # noqa: F401
from tools.harness.players import plain
from tools.harness.stage import CHAIN_DEAL
from tools.harness.waiting import until
from tripeaks.modes.arcade import Run
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.expedition import ahead, level_numbered
from tripeaks.modes.medals import Medal
from tripeaks.player.profile import Profile
from tripeaks.rules.deals import Deal, Kind
from tripeaks.rules.position import DRAW
from tripeaks.rules.shape import shape_named
from tripeaks.storage.folder import replace_file
from tripeaks.storage.format import Save
from tripeaks.storage.loading import load
from tripeaks.storage.merging import merge, stamped
from tripeaks.storage.packing import encode, pack
from tripeaks.storage.saver import Saver
from tripeaks.storage.unpacking import Unpacker


class Device:
    """A profile, and its save as the saver would keep it."""

    def __init__(self, rng):
        self.rng, self.profile, self.save = rng, Profile(), pack(Profile())

    def do(self, action):
        action(self.profile)
        self.save = stamped(pack(self.profile), self.save)

    def play(self, resets):
        rng = self.rng
        for _ in range(rng.randrange(5)):
            actions = [self.round] * 5 + [self.arcade, self.day, self.setting, self.feats]
            self.do(rng.choice(actions + [self.reset] * resets))
        return self

    def round(self, profile):
        rng, ridge = self.rng, shape_named("ridge")
        numbered, level = Deal.numbered(rng.randint(1, 30)), rng.choice(ahead(profile.stars))
        round = profile.begin(
            rng.choice([numbered, numbered.on(ridge), level_numbered(level).deal])
        )
        while round.position.legal_moves and rng.random() < 0.99:
            round.tick(rng.random())
            profile.play(round, plain(round.position, rng))

    def arcade(self, profile):
        for _ in range(4):
            place = profile.end_run(Run(Deal.numbered(1).start, score=self.rng.randint(1, 9)))
            if place is not None:
                profile.sign(place, self.rng.choice("ABC"))

    def day(self, profile):
        day = date(self.rng.choice((2026, 2027)), 3, self.rng.randint(1, 4))
        profile.calendar.mark(day, on_time=self.rng.random() < 0.5)
        profile.calendar.award(day, self.rng.choice(list(Medal)))

    def feats(self, profile):
        rng, day = self.rng, date(2026, 3, self.rng.randint(1, 4))
        for medals, name in ((profile.puzzles, rng.randint(1, 3)), (profile.calendar.puzzles, day)):
            medals[name] = max(medals.get(name, 0), rng.randint(1, 3))
        profile.award({"chain": rng.randrange(25)})
        outing = profile.set_out(Climb.daily(day))
        profile.climb(outing, DRAW)
        if rng.random() < 0.5:
            profile.end_outing(outing)

    def setting(self, profile):
        profile.choose(**{self.rng.choice(("volume", "music")): self.rng.randrange(11)})

    def reset(self, profile):
        profile.reset(self.rng.choice(("classic", "choices", "expedition")))


def three_devices(seed, resets=1):
    """They share a past, and have each played on from it."""
    rng = random.Random(seed)
    past = Device(rng).play(resets)
    return [deepcopy(past, {id(rng): rng}).play(resets) for _ in range(3)]


def earned(profile):
    """Each thing that a player can earn, as a figure that should only grow."""
    signs = {"best_time": -1, "fewest_moves": -1}
    days = [date(year, 3, day) for year in (2026, 2027) for day in range(1, 5)]
    tally = profile.closed
    return {
        **{n: getattr(tally, n) for n in ("won", "lost", "abandoned", "best_win_run")},
        **{name: signs.get(name, 1) * record.value for name, record in profile.records.items()},
        **{("stars", level): stars for level, stars in profile.stars.items()},
        **{("won", name): shape.won for name, shape in profile.shapes.items()},
        **{
            n + s: signs.get(n, 1) * v
            for s in profile.shapes
            for n, v in profile.shapes[s].best.items()
        },
        **{("medal", day): profile.calendar.medal(day) for day in days},
        **{("on time", day): day in profile.calendar.on_time for day in days},
        **dict.fromkeys(profile.lessons | profile.badges | profile.logbook.found, True),
        **{("puzzle", n): m for n, m in (profile.puzzles | profile.calendar.puzzles).items()},
        **{("climb", day): passed for day, passed in profile.calendar.climbs.items()},
        "climbs": profile.logbook.climbs,
    }


@pytest.mark.parametrize("seed", range(25))
def test_the_order_of_merging_does_not_matter_nor_does_merging_again(seed):
    saves = [device.save for device in three_devices(seed)]
    merged, *others = (reduce(merge, order) for order in permutations(saves))
    assert all(other == merged for other in others)
    assert all(merge(merged, save) == merged for save in saves)
    for save in saves:
        assert Unpacker().profile(merge(save, save)) == Unpacker().profile(save)


@pytest.mark.parametrize("seed", range(25))
def test_a_merge_has_the_better_of_all_that_was_earned_and_never_the_sum(seed):
    one, other, _ = three_devices(seed, resets=0)
    merged = Unpacker().profile(merge(one.save, other.save))
    both = earned(one.profile), earned(other.profile)
    names = {*both[0], *both[1]}
    better = {n: max(each[n] for each in both if n in each) for n in names}
    for level, goals in merged.goals.items():  # each may have met another of its goals
        better["stars", level] = max(better["stars", level], 1 + len(goals))
    assert earned(merged) == better
    for device in (one, other):
        scores = zip(merged.high_scores, device.profile.high_scores, strict=False)
        assert all(ours.score >= theirs.score for ours, theirs in scores)
        assert len(merged.high_scores) >= len(device.profile.high_scores)


@pytest.mark.parametrize("seed", range(25))
def test_a_save_gains_nothing_from_its_own_past_even_across_resets(seed):
    device = Device(random.Random(seed))
    *past, now = (device.play(resets=3).save for _ in range(4))
    assert Unpacker().profile(reduce(merge, past, now)) == device.profile


def test_a_section_must_say_how_it_merges():
    class Later(Save, frozen=True):
        hats: int = 0

    with pytest.raises(TypeError, match="hats does not say how it merges"):
        merge(Later(), Later())


def with_stars(text=VERSION_2):
    return edited("levels", to=[{"level": n, "stars": 3} for n in (1, 2, 3)], text=text)


@pytest.mark.parametrize("sample", [VERSION_2, SAMPLE], ids="23")
def test_what_an_older_release_has_set_aside_comes_back(launch, folder, sample):
    put(folder, with_stars(sample), "save.kept-1.json")
    put(folder, edited("closed", "won", to=9, text=OLD))
    stage = launch()
    profile = stage.profile
    assert (profile.total_stars, profile.closed.won, profile.shapes["ridge"].won) == (9, 9, 1)
    assert profile.calendar.medal(date(2026, 12, 24)) is Medal.GOLD
    assert profile.settings.theme == "foothills"
    assert profile.seats[Kind.FREE].round.position.moves == 1
    assert "best of both" in notices(stage)
    assert not notices(launch())


@pytest.mark.parametrize("name", ["save.json", "save.backup.json", "save (conflict).json"])
def test_an_older_save_put_in_place_takes_nothing_back(launch, folder, name):
    stage = launch(CHAIN_DEAL)
    stage.play(WINNING[:40], pace=0)
    stage.close()
    older = (folder / "save.json").read_text()
    stage = launch(CHAIN_DEAL, volume=2)
    stage.play(WINNING[40:], pace=0)
    stage.close()
    put(folder, older, name)
    profile = launch().profile
    assert (profile.played, profile.tally.won, profile.round) == (1, 1, None)
    assert profile.settings.volume == 2


def test_a_save_that_arrives_in_play_is_merged_and_the_round_goes_on(launch, folder):
    put(folder, with_stars())
    stage = launch(level_numbered(4).deal)
    stage.click(DRAW)
    until((folder / "save.backup.json").exists)
    put(folder, edited("closed", "won", to=2050, text=OLD))
    until(lambda: "best of both" in notices(stage) and stage.profile.tally.won == 2050)
    stage.click(DRAW)
    stage.close()
    report = stats(folder)
    assert (report["won"], report["expedition"]["stars"]) == (2050, 9)
    assert report["expedition"]["round"]["moves"] == 2


def test_a_later_go_at_the_round_on_the_table_takes_its_place(launch, folder, tmp_path):
    stage = launch(CHAIN_DEAL)
    until((folder / "save.backup.json").exists)
    elsewhere = load(folder)
    profile = elsewhere.profile
    profile.play(profile.round, DRAW)
    put(folder, encode(stamped(pack(profile), elsewhere.save)).decode())
    until(lambda: notices(stage) and stage.scene == "Menu")
    stage.click("continue")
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
    assert (profile.tally.won, len(profile.ratings), profile.total_stars) == left
    assert (profile.stars_earned, profile.shapes["ridge"].won) == (3, 1)


def test_a_bad_field_is_mended_from_the_backup(folder):
    put(folder, SAMPLE, "save.backup.json")
    whole = load(folder).profile
    put(folder, edited("settings", "volume", to=11, text=edited("levels", to="gone")))
    assert load(folder).profile == whole


def test_an_edit_to_the_save_outweighs_its_backup(folder):
    put(folder, SAMPLE, "save.backup.json")
    for volume in (0, 9):
        put(folder, edited("settings", "volume", to=volume))
        assert load(folder).profile.settings.volume == volume


@pytest.mark.parametrize("lasting", [False, True], ids=["once", "from then on"])
@pytest.mark.parametrize("backup", [None, "{", SAMPLE], ids=["none", "damaged", "sound"])
@pytest.mark.parametrize(
    "text", [SAMPLE, VERSION_2, edited("closed", "lost", to="many")], ids=["sound", "old", "flawed"]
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
        (saver := Saver(folder)).open()
        steps, before = count(), deepcopy(saver.profile)
        saver.profile.choose(volume=1)
        with monkeypatch.context() as patch:
            patch.setattr(
                Path,
                "open",
                lambda p, mode: (failing(path_open) if "w" in mode else path_open)(p, mode),
            )
            for owner, name in ((os, "fsync"), (Path, "replace"), (shutil, "move")):
                patch.setattr(owner, name, failing(getattr(owner, name)))
            saver.save()
            saver.close()
        assert load(folder).profile in (before, saver.profile)
        if next(steps) <= failure:
            break
    assert failure >= 3


@pytest.mark.unix
def test_the_folder_is_synced_after_the_rename(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda fd: synced.append((os.fstat(fd).st_ino, file.exists())))
    replace_file(file := tmp_path / "save.json", b"{}")
    assert synced == [(file.stat().st_ino, False), (tmp_path.stat().st_ino, True)]
