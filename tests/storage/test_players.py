"""Each player's own save: on the command line, in the folder, and between devices."""

import json
import shutil
from contextlib import closing, contextmanager

import pytest

from tests.helpers import WINNING, run, stats
from tests.storage.test_saves import VERSION_3, put
from tools.harness.puppet import Puppet
from tools.harness.stage import CHAIN_DEAL
from tripeaks.rules.deals import Deal
from tripeaks.storage.household import Household
from tripeaks.storage.players import load_players


@contextmanager
def sitting(folder, name=""):
    with closing(Household(folder, name)) as household:
        yield household
        household.save(exactly=True)


def win_as(folder, name="", times=1):
    with sitting(folder, name) as household:
        for _ in range(times):
            round = household.profile.begin(Deal.numbered(CHAIN_DEAL))
            for move in WINNING:
                household.profile.play(round, move)


def wins(folder):
    return {it.profile.player.name: it.profile.tally.won for it in load_players(folder)}


def folder_of(folder, name):
    return next(it.folder for it in load_players(folder) if it.profile.player.name == name)


def listed(folder):
    status, out, error = run("profiles", "--json", "--data-dir", folder)
    assert (status, error) == (0, "")
    return [json.loads(line)["name"] for line in out.splitlines()]


def stats_of(folder, name):
    return json.loads(run("stats", "--json", "--profile", name, "--data-dir", folder)[1])


def test_the_game_opens_as_whoever_played_last_and_stats_reads_the_first(folder):
    put(folder, VERSION_3)
    for flags in (["--profile", "Zoë", "--deal=2"], ["--deal=2"]):
        with Puppet(folder, *flags) as game:
            game.press("d")
            assert game.quit() == 0
    assert listed(folder) == ["Player 1", "Zoë"]
    assert (stats(folder)["won"], stats(folder)["round"]["deal"]) == (2, 1)
    assert (stats_of(folder, "ZOË")["won"], stats_of(folder, "Zoë")["round"]["moves"]) == (0, 2)
    assert run("profiles", "--data-dir", folder)[1] == "Player 1\nZoë\n"


def test_where_nobody_has_played_the_first_name_given_is_the_only_player(folder):
    assert listed(folder) == ["Player 1"]
    win_as(folder, "Zoë")
    win_as(folder, "Ann", 2)
    assert (wins(folder), stats(folder)["won"]) == ({"Zoë": 1, "Ann": 2}, 1)


def test_any_name_is_only_text(folder):
    names = ["../x", "CON", "Zoë %s", "{number}", "a/b\\c:*", ".", "日本語", "مريم", "$(id)", "x"]
    for name in names:
        win_as(folder, name)
    assert listed(folder) == names
    assert set(wins(folder).values()) == {1}
    assert stats_of(folder, "../x")["won"] == 1
    assert [path.name for path in folder.parent.iterdir()] == [folder.name]
    assert all(path.name.replace("-", "").isalnum() for path in (folder / "players").iterdir())


def test_a_name_is_the_same_however_it_is_typed(folder):
    for name in ("Zoë Li", "zoe\N{COMBINING DIAERESIS} li"):
        win_as(folder, name)
    assert stats_of(folder, "  ZOË   LI ")["won"] == 2


@pytest.mark.parametrize(
    "flags",
    [
        ["stats", "--profile", "Nobody"],
        ["--profile", "Nobody", "stats", "--json"],
        ["--profile", " "],
        ["--profile", "x" * 31],
        ["--profile", "bell\a"],
        ["--profile", "Zoë", "levels"],
    ],
    ids=" ".join,
)
def test_no_such_player_and_a_bad_name_get_one_line_and_status_2(folder, flags):
    status, out, error = run("--data-dir", folder, *flags)
    assert (status, out, error.count("\n"), folder.exists()) == (2, "", 1, False)


def test_each_has_their_own_settings_and_the_device_has_the_rest(folder):
    with sitting(folder) as household:
        household.choose(language="de", large_text=True, volume=2, swap_ab=True)
    with sitting(folder, "Zoë") as household:
        assert (household.profile.settings.language, household.profile.settings.scan) == ("", 0)
        assert not household.profile.settings.large_text
        assert (household.device.volume, household.device.swap_ab) == (2, True)


@pytest.mark.parametrize("copied", [True, False], ids=["a copied folder", "added on each"])
def test_another_players_saves_merge_between_devices(folder, tmp_path, copied):
    other = tmp_path / "other"
    win_as(folder, "Zoë", 2)
    if copied:
        shutil.copytree(folder, other)
        with sitting(other) as household:
            household.profile.change_player(name="Zo", picture="owl")
    win_as(folder, "Zoë")
    win_as(other, "Zo" if copied else "Zoë")
    (theirs,) = other.glob("players/*/save.json")
    shutil.copy(theirs, folder / theirs.relative_to(other).with_name("save (conflict).json"))
    assert list(wins(folder).values()) == [4]


@pytest.mark.parametrize("name", ["save.json", "save (1).json"])
@pytest.mark.parametrize(
    ("source", "target"), [("Zoë", "Player 1"), ("Player 1", "Zoë"), ("Ann", "Zoë")]
)
def test_no_players_save_is_merged_into_anothers(folder, source, target, name):
    for player, times in (("", 1), ("Zoë", 2), ("Ann", 3)):
        win_as(folder, player, times)
    stray = shutil.copy(folder_of(folder, source) / "save.json", folder_of(folder, target) / name)
    data = stray.read_bytes()
    with sitting(folder, target) as household:
        assert "another player's" in " ".join(map(str, household.notices))
    assert wins(folder) == {"Player 1": 1, "Zoë": 2, "Ann": 3}
    assert data in [path.read_bytes() for path in stray.parent.glob("save*")]


def test_two_first_players_merge_only_once_they_have_the_same_name(folder, tmp_path):
    for place, name in ((folder, "Dad"), (tmp_path / "handheld", "Ann")):
        win_as(place)
        with sitting(place) as household:
            household.profile.change_player(name=name)
    shutil.copy(tmp_path / "handheld" / "save.json", folder / "save (handheld).json")
    assert wins(folder) == {"Dad": 1}
    with sitting(folder) as household:
        household.profile.change_player(name="ann")
    assert list(wins(folder).values()) == [2]


def from_her_own_device(tmp_path, name):
    """A save with three wins, whose player is the first on a device of her own."""
    win_as(tmp_path / "hers", times=3)
    with sitting(tmp_path / "hers") as household:
        household.profile.change_player(name=name)
    return tmp_path / "hers" / "save.json"


@pytest.mark.parametrize("names", [["Copy of save.json"], ["save.json"]], ids=" ".join)
def test_an_unnamed_first_player_does_not_take_a_housemates_save(folder, tmp_path, names):
    win_as(folder)
    win_as(folder, "zoë", 2)
    for name in names:
        shutil.copy(from_her_own_device(tmp_path, "Zoë"), folder / name)
    assert wins(folder) == {"Player 1": 1, "zoë": 2}
    with sitting(folder, "Player 1") as household:
        assert household.profile.tally.won == 1


def test_an_old_save_in_a_new_folder_of_players_is_one_more_player(folder):
    win_as(folder)
    (folder / "players").mkdir()
    put(folder / "players" / "granny", VERSION_3)
    win_as(folder, "Player 2")
    assert wins(folder) == {"Player 1": 1, "Player 2": 3}


def test_a_removed_player_is_not_listed_and_comes_back_whole_by_name(folder):
    win_as(folder)
    win_as(folder, "Zoë", 2)
    with sitting(folder, "Player 1") as household:
        household.named("Zoë").change_player(removed=True)
    assert listed(folder) == ["Player 1"]
    assert run("stats", "--profile", "Zoë", "--data-dir", folder)[0] == 2
    win_as(folder, "Zoë")
    assert wins(folder) == {"Player 1": 1, "Zoë": 3}


def test_one_players_folder_that_cannot_be_written_stops_no_other(folder):
    win_as(folder)
    win_as(folder, "Zoë")
    (folder_of(folder, "Zoë") / "save.tmp").mkdir()
    with sitting(folder, "Zoë") as household:
        for profile in household.players:
            profile.change_player(picture="owl")
    assert "is kept in" in household.trouble
    assert [it.profile.player.picture for it in load_players(folder)] == ["owl", "owl"]
