"""A player's folder as it is loaded and written, and the folders of several players."""

from collections import deque
from contextlib import closing

import pytest

from tripeaks import DRAW
from tripeaks.modes.dealer import Dealer
from tripeaks.player.identity import Identity
from tripeaks.player.profile import Profile
from tripeaks.rules.deals import Deal
from tripeaks.storage.format import encode, snapshot
from tripeaks.storage.household import Household
from tripeaks.storage.loading import MERGED, differ, load, look
from tripeaks.storage.players import load_players, move_save, new_folder
from tripeaks.storage.roster import Roster
from tripeaks.storage.saver import Saver

SAVE, BACKUP = "save.json", "save.backup.json"
FAULTY = b'{"version": 4, "badges": ["faulty"], "lessons": 1}'


def save_of(name="", marks="a", badge="", *, first=True, number=0, removed=False):
    player = Identity((1, name), (0, ""), (1, removed), number, first, set(marks))
    return encode(snapshot(Profile(player, badges={badge} - {""})))


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*.json")}


def names_of(profiles):
    return [profile.player.name for profile in profiles]


# Loading.


def test_any_name_with_save_and_json_is_a_copy_unless_hidden_half_written_or_an_old_version(folder):
    copies = {"My SAVE (2).JSON", "save.json.bak"}
    others = {".save.json", "~save.json", "save.json.part", "save.version-3.json", "device.json"}
    put(folder, dict.fromkeys(copies | others, b""))
    assert look(folder).keys() == copies


def test_a_save_may_be_just_as_large_as_the_limit(folder, monkeypatch):
    monkeypatch.setattr("tripeaks.storage.loading.SIZE_LIMIT", 300)
    put(folder, {SAVE: b" " * 300, BACKUP: b" " * 301, "save 2.json/inside": b""})
    assert look(folder) == {
        SAVE: b" " * 300,
        BACKUP: "Your save is too large.",
        "save 2.json": "Your save is not a file.",
    }


@pytest.mark.parametrize(
    ("files", "notice", "to_keep", "merged"),
    [
        ({}, "", set(), set()),
        ({SAVE: save_of(), BACKUP: save_of(marks="ab")}, "", set(), set()),
        ({SAVE: save_of(), "save 2.json": save_of(badge="b")}, str(MERGED), set(), {"save 2.json"}),
        ({SAVE: save_of(), BACKUP: b"[]"}, "", {BACKUP}, set()),
        ({SAVE: save_of(), "save.kept-1.json": b"[]"}, "", set(), set()),
        (
            {SAVE: save_of(), "save 2.json": b"[]", "save 3.json": b"{"},
            "Not all of save 2.json could be merged, so it has been left where it is.",
            set(),
            set(),
        ),
        (
            {SAVE: save_of("Ann"), "save 2.json": save_of("Bo", ""), "save 3.json": b"[]"},
            "save 2.json may be another player's save, so it has not been merged.",
            set(),
            set(),
        ),
        (
            {BACKUP: save_of()},
            "Your save was missing. The last good copy has been loaded.",
            set(),
            set(),
        ),
        (
            {SAVE: b"[]"},
            "Your save is not a TriPeaks save. The old file has been kept. "
            "You start with a new save.",
            {SAVE},
            set(),
        ),
        (
            {SAVE: FAULTY},
            "Your save has a fault in lessons. The old file has been kept. "
            "The rest of it has been loaded.",
            {SAVE},
            set(),
        ),
    ],
)
def test_loading_says_what_it_found_and_what_must_be_kept(folder, files, notice, to_keep, merged):
    loaded = load(folder, files)
    assert (loaded.notice, loaded.to_keep, loaded.merged) == (notice, to_keep, merged)
    assert loaded.profile.player.first


def test_another_players_copy_is_a_stray_and_is_not_merged(folder):
    loaded = load(folder, {SAVE: save_of("Ann"), "save 2.json": save_of("Bo", "b", "theirs")})
    assert (loaded.notice, loaded.profile.badges) == ("", set())
    assert {name: it.name for name, it in loaded.strays.items()} == {"save 2.json": "Bo"}


def test_a_later_players_folder_with_only_copies_belongs_to_the_first_that_has_a_mark(folder):
    files = {"a save.json": save_of("Ann", ""), "b save.json": save_of("Bo", "b")}
    assert load(folder, files, first=False).profile.player.name == "Bo"
    files["b save.json"] = save_of("Bo", "")
    assert load(folder, files, first=False).profile.player.name == "Ann"


def test_two_profiles_differ_only_in_what_the_player_would_notice():
    (other := Profile()).change_player(name="Ann")
    other.remember_the_date()
    other.ledger.inherited = {"won": 0}
    assert not differ(Profile(), other)
    other.ledger.record(other.ledger.new_game(), "03:won")
    assert differ(Profile(), other)


# Writing.


def test_nothing_is_written_until_it_is_noted_and_the_backup_only_when_asked(folder):
    folder.mkdir()
    saver = Saver(folder, deque())
    saver.write(backup=True)
    assert (saver.has_no_snapshot, saver.has_no_file, names_in(folder)) == (True, True, set())
    assert saver.profile.player.first
    assert [saver.note_changes(), saver.note_changes()] == [True, False]
    assert saver.note_changes(exactly=True)
    saver.write(backup=False)
    assert (saver.has_no_snapshot, saver.has_no_file, names_in(folder)) == (False, False, {SAVE})
    assert saver.keep_as_last_resort() is None
    saver.write(backup=True)
    assert names_in(folder) == {SAVE, BACKUP}


def test_a_clock_is_a_change_every_fifteen_seconds_and_is_then_written_exactly(folder):
    saver = Saver(folder, deque(), first=False)
    round, changes = Dealer(saver.profile).begin(Deal.numbered(1)), []
    for round.seconds in (0, 14.9, 15, 29.9, 30.5):
        changes.append(saver.note_changes())
    assert changes == [True, False, True, False, True]
    saver.write(backup=False)
    assert load(folder).profile.round_to_continue.seconds == 30.5


def test_a_copy_that_turns_up_is_merged_before_anything_is_written_and_is_then_put_away(folder):
    put(folder, {SAVE: (own := save_of())})
    saver = Saver(folder, notices := deque())
    assert not saver.take_news()
    put(folder, {"save 2.json": save_of(badge="news")})
    saver.profile.learn("draw")
    saver.note_changes()
    for _ in range(2):
        saver.write(backup=True)
    assert (folder / SAVE).read_bytes() == own
    assert [saver.take_news(), saver.take_news(), *notices] == [True, False, MERGED]
    saver.write(backup=False)
    assert names_in(folder) == {SAVE, "save 2.json"}
    saver.write(backup=True)
    assert names_in(folder) == {SAVE, BACKUP, "merged/1-save 2.json"}
    assert (load(folder).profile.badges, load(folder).profile.lessons) == ({"news"}, {"draw"})


@pytest.mark.parametrize(
    ("files", "told"),
    [({"save 2.json": save_of()}, 0), ({"save 2.json": FAULTY}, 2), ({SAVE: b"[]"}, 1)],
    ids=["nothing new", "a faulty copy", "a damaged save"],
)
def test_what_turns_up_is_told_only_if_it_is_news_or_has_a_fault(folder, files, told):
    put(folder, {SAVE: save_of(), BACKUP: save_of()})
    saver = Saver(folder, notices := deque())
    saver.note_changes()
    put(folder, files)
    saver.write(backup=True)
    assert saver.take_news()
    assert len(notices) == told


def test_as_a_last_resort_the_game_is_kept_beside_the_save(folder):
    folder.mkdir()
    saver = Saver(folder, deque())
    assert saver.keep_as_last_resort() is None
    saver.profile.learn("draw")
    saver.note_changes()
    assert saver.keep_as_last_resort() == folder / "save.kept-1.json"
    assert load(folder).profile.lessons == {"draw"}


# Players.


def test_a_players_folder_follows_from_their_name_unless_that_is_taken(folder):
    names = "Ann", "ANN", "Bartholomew the 3rd", "山"
    found = [new_folder(folder, name, []) for name in names]
    assert [path.name for path in found] == [
        "ann-489ddbf4",
        "ann-489ddbf4",
        "bartholomewt-77d1d170",
        "player-f4191664",
    ]
    second = new_folder(folder, "Ann", found)
    put(found[0], {SAVE: b""})
    assert new_folder(folder, "Ann", []) == second == folder / "players" / "ann-3f9aeb62"


def test_a_moved_save_overwrites_nothing(folder):
    put(folder, {"one": b"1", "two": b"2"})
    for name in ("one", "two"):
        move_save(folder / name, folder / "players" / "ann")
    assert look(folder / "players" / "ann") == {SAVE: b"1", "save.moved-1.json": b"2"}


def test_players_are_listed_as_they_were_added_and_if_all_are_removed_the_first_stands(folder):
    def everyone(removed):
        put(folder, {SAVE: save_of("Zed", "z", removed="Zed" in removed)})
        for place, name, number in (("a", "Cy", 1), ("b", "Bo", 1), ("c", "Di", 0)):
            save = save_of(name, place, first=False, number=number, removed=name in removed)
            put(folder / "players" / place, {SAVE: save})
        return names_of(loaded.profile for loaded in load_players(folder))

    assert everyone("") == ["Zed", "Di", "Bo", "Cy"]
    assert everyone("Zed Bo") == ["Di", "Cy"]
    assert everyone("Zed Bo Cy Di") == ["Zed"]


def test_players_with_no_name_each_go_by_another_number(folder):
    for place in "abcd":
        put(folder / "players" / place, {SAVE: save_of("", place, first=False)})
    put(folder, {SAVE: save_of("", "z")})
    roster = Roster(folder, deque())
    assert [roster.add(name).profile.player.number for name in ("Bo", "Ann")] == [4, 5]
    numbered = [f"Player {number}" for number in range(1, 6)]
    assert names_of(saver.profile for saver in roster.savers) == [*numbered, "Bo", "Ann"]


def test_a_household_lists_whoever_is_playing_even_if_they_have_been_removed(folder):
    with closing(Household(folder)) as household:
        assert household.is_new_device
        first, ann, bo = household.profile, household.add("Ann"), household.add("Bo")
        for profile in (first, ann):
            profile.change_player(removed=True)
        assert names_of(household.players) == ["Player 1", "Bo"]
        assert names_of(household.removed) == ["Ann"]
        household.switch_to(bo)
        assert (household.add("ANN"), ann.player.removed) == (ann, False)
        assert names_of(household.removed) == ["Player 1"]
        assert not household.take_news()
    assert names_in(folder) == set()


def test_a_household_that_has_saved_writes_everyone_exactly_as_it_closes(folder):
    with closing(Household(folder)) as household:
        ann = household.add("Ann")
        Dealer(ann).play(round := Dealer(ann).begin(Deal.numbered(1)), DRAW)
        household.save()
        round.tick(1.5)
        household.choose(volume=2, speak=True)
    assert household.trouble == ""
    assert len([name for name in names_in(folder) if name.endswith(BACKUP)]) == 2
    with closing(Household(folder)) as household:
        assert (household.is_new_device, household.device.volume) == (False, 2)
        assert [profile.settings.speak for profile in household.players] == [True, False]
        assert household.named("Ann").round_to_continue.seconds == 1.5


@pytest.mark.parametrize(
    ("last", "opened"), [("players/b", "Bo"), ("players/c", "Cy"), (".", "Ann"), ("gone", "Ann")]
)
def test_a_household_opens_as_whoever_played_last_or_else_the_first_who_is_left(
    folder, last, opened
):
    put(folder, {SAVE: save_of("Zed", "z", removed=True)})
    put(folder, {"device.json": b'{"player": "%s"}' % last.encode()})
    for place, name in zip("abc", ("Ann", "Bo", "Cy"), strict=True):
        put(folder / "players" / place, {SAVE: save_of(name, place, first=False)})
    with closing(Household(folder)) as household:
        assert household.profile.player.name == opened


def test_a_stray_save_is_sent_home_and_only_its_owner_is_named(folder):
    for place, name in zip("abc", ("Ann", "Bo", "Cy"), strict=True):
        put(folder / "players" / place, {SAVE: save_of(name, place, first=False)})
    put(folder, {SAVE: save_of("Zed", "z"), "save 2.json": save_of("Bo", "b", first=False)})
    Roster(folder, notices := deque())
    assert [notice.detail for notice in notices] == ["Bo"]
    assert "players/b/save.moved-1.json" in names_in(folder)
    assert "save 2.json" not in names_in(folder)


def test_a_copy_of_a_later_players_folder_joins_the_original(folder):
    for place in ("a", "a copy"):
        put(folder / "players" / place, {SAVE: save_of("Ann", first=False)})
    put(folder, {SAVE: save_of("Ann")})
    roster = Roster(folder, deque())
    assert [saver.folder for saver in roster.savers] == [folder, folder / "players" / "a"]
    assert names_in(folder) == {SAVE, "players/a/save.json", "players/a/save.moved-1.json"}


def test_a_household_that_cannot_write_its_save_says_where_the_game_is_kept(folder):
    (folder / "save.tmp").mkdir(parents=True)
    with closing(Household(folder)) as household:
        household.profile.learn("draw")
        household.save()
    assert household.trouble.endswith(f". This game is kept in {folder / 'save.kept-1.json'}")
    assert load(folder).profile.lessons == {"draw"}


def test_a_copy_that_turns_up_as_the_game_closes_is_in_the_save_and_its_backup(folder, monkeypatch):
    monkeypatch.setattr("tripeaks.storage.writer.Writer._work", lambda writer: None)
    put(folder, {SAVE: save_of()})
    with closing(Household(folder)) as household:
        household.save()
        put(folder, {"save 2.json": save_of(badge="news")})
    assert names_in(folder) == {SAVE, BACKUP, "device.json", "merged/1-save 2.json"}
    assert load(folder).profile.badges == {"news"}
