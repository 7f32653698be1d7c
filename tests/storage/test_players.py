"""Each player's own save: on the command line, in the folder, and between devices."""

import json
import shutil
from contextlib import closing, contextmanager

import pytest

from tests.helpers import WINNING, run, stats
from tests.storage.test_saves import VERSION_3, put
from tools.harness.puppet import Puppet
from tools.harness.stage import CHAIN_DEAL
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.dealer import Dealer
from tripeaks.rules.deals import Deal
from tripeaks.storage.household import Household
from tripeaks.storage.loading import MERGED
from tripeaks.storage.players import load_players


@contextmanager
def sitting(folder, name=""):
    with closing(Household(folder, name)) as household:
        yield household
        household.save(exactly=True)


def win_as(folder, name="", times=1):
    with sitting(folder, name) as household:
        for _ in range(times):
            round = Dealer(household.profile).begin(Deal.numbered(CHAIN_DEAL))
            for move in WINNING:
                Dealer(household.profile).play(round, move)


def wins(folder):
    return {it.profile.player.name: Classic(it.profile).tally.won for it in load_players(folder)}


def told(folder):
    """What the game has to say in a sitting in which nothing is played."""
    with sitting(folder) as household:
        pass
    return " ".join(map(str, household.notices))


def folder_of(folder, name):
    return next(it.folder for it in load_players(folder) if it.profile.player.name == name)


def listed(folder):
    status, out, error = run("profiles", "--json", "--data-dir", folder)
    assert (status, error) == (0, "")
    return [json.loads(line)["name"] for line in out.splitlines()]


def stats_of(folder, name):
    return json.loads(run("stats", "--json", "--profile", name, "--data-dir", folder)[1])


@pytest.mark.thorough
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


@pytest.mark.thorough(beyond=2)
@pytest.mark.parametrize("name", ["save.json", "save (1).json"])
@pytest.mark.parametrize(
    ("source", "target"), [("Zoë", "Player 1"), ("Player 1", "Zoë"), ("Ann", "Zoë")]
)
def test_a_save_in_another_players_folder_goes_to_its_own_player(folder, source, target, name):
    for player, times in (("", 1), ("Zoë", 2), ("Ann", 3)):
        win_as(folder, player, times)
    elsewhere = shutil.copytree(folder, folder.with_name("elsewhere"))
    win_as(elsewhere, source, 10)
    shutil.copy(folder_of(elsewhere, source) / "save.json", folder_of(folder, target) / name)
    expected = {"Player 1": 1, "Zoë": 2, "Ann": 3}
    assert wins(folder) == expected
    assert f"belongs to {source} was found" in told(folder) + told(folder)
    assert wins(folder) == expected | {source: expected[source] + 10}
    assert told(folder) in ("", str(MERGED))


@pytest.mark.parametrize(
    ("name", "after"), [("Zoë", [("Zoë", 4)]), ("Kid", [("Kid", 3), ("Zoë", 3)])]
)
def test_a_copy_of_a_players_folder_joins_it_unless_renamed(folder, tmp_path, name, after):
    win_as(folder, "Zoë", 2)
    other = shutil.copytree(folder, tmp_path / "other")
    win_as(folder, "Zoë")
    with sitting(other) as household:
        household.profile.change_player(name=name)
    win_as(other, name)
    shutil.copytree(folder_of(other, name), f"{folder_of(folder, 'Zoë')} (conflicted copy)")
    told(folder)
    assert [
        (it.profile.player.name, Classic(it.profile).tally.won) for it in load_players(folder)
    ] == after


def from_her_own_device(tmp_path, name):
    """A save with three wins, whose player is the first on a device of her own."""
    win_as(hers := tmp_path / "hers", times=3)
    with sitting(hers) as household:
        household.profile.change_player(name=name)
    return hers / "save.json"


@pytest.mark.parametrize(
    ("first", "after"), [("Dad", {"Dad": 1, "Ann": 3}), ("ANN", {"Ann": 4}), ("", {"Ann": 4})]
)
def test_two_first_players_are_two_people_if_their_names_differ(folder, tmp_path, first, after):
    win_as(folder)
    with sitting(folder) as household:
        household.profile.change_player(name=first)
    shutil.copy(from_her_own_device(tmp_path, "Ann"), folder / "save (handheld).json")
    told(folder)
    assert wins(folder) == after


@pytest.mark.parametrize("name", ["Copy of save.json", "save.json"])
def test_an_unnamed_first_player_does_not_take_a_housemates_save(folder, tmp_path, name):
    win_as(folder)
    win_as(folder, "Zoë", 2)
    shutil.copy(from_her_own_device(tmp_path, "Zoë"), folder / name)
    assert wins(folder) == {"Player 1": 1, "Zoë": 2}
    assert "belongs to Zoë" in told(folder) + told(folder)
    assert wins(folder) == {"Player 1": 1, "Zoë": 5}


def test_a_first_player_whose_save_and_backup_are_both_replaced_is_not_lost(folder, tmp_path):
    win_as(folder)
    win_as(folder, "Zoë", 2)
    (folder / "save.json").rename(folder / "save (conflicted copy).json")
    hers = from_her_own_device(tmp_path, "Zoë")
    for name in ("save.json", "save.backup.json"):
        shutil.copy(hers, folder / name)
    told(folder)
    assert wins(folder)["Player 2"] == 1


def test_a_save_that_does_not_say_whose_it_is_stays_out_of_a_later_players(folder):
    win_as(folder)
    win_as(folder, "Zoë", 2)
    put(hers := folder_of(folder, "Zoë"), VERSION_3, "old save.json")
    assert "old save.json may be another player's save" in told(folder)
    assert wins(folder) == {"Player 1": 1, "Zoë": 2}
    assert (hers / "old save.json").read_text() == VERSION_3


def test_an_old_save_in_a_new_folder_of_players_is_one_more_player(folder):
    win_as(folder)
    (folder / "players").mkdir()
    put(folder / "players" / "granny", VERSION_3)
    put(folder / "players" / "grandpa", VERSION_3)
    win_as(folder, "Player 2")
    assert wins(folder) == {"Player 1": 1, "Player 2": 3, "Player 3": 2}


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
