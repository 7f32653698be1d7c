"""A player's name and picture, and when two saves are one player's."""

import pytest

from tripeaks.player.identity import Identity, tidy_name
from tripeaks.player.profile import Profile


def player(name="", marks="", *, first=True):
    return Identity(named=(1, name), marks=set(marks), first=first)


def test_a_new_player_is_the_first_and_has_been_given_nothing():
    assert Identity() == Identity((0, ""), (0, ""), (0, False), 0, True, set())
    with pytest.raises(AttributeError, match="immutable"):
        Identity().number = 1


def test_a_player_with_no_name_goes_by_their_number():
    assert Identity(number=5).name == "Player 1"
    names = [Identity(number=number, first=False).name for number in (0, 1, 3, 6)]
    assert names == ["Player 2", "Player 3", "Player 5", "Player 8"]


def test_a_change_leaves_the_rest_of_a_player_as_it_was():
    (profile := Profile()).change_player(name="Ann")
    profile.change_player(picture="owl")
    profile.change_player(removed=True)
    assert profile.player == Identity((1, "Ann"), (2, "owl"), (3, True))
    profile.change_player(name="Bo")
    assert (profile.player.name, profile.player.picture) == ("Bo", "owl")
    assert profile.player.removed is True
    profile.change_player(removed=False)
    assert profile.player.removed is False


def test_a_merge_takes_the_later_of_each_and_keeps_its_own_place():
    one = Profile(Identity((1, "Zed"), (4, "fox"), (2, True), 1, False, {"a"}))
    other = Profile(Identity((2, "Ann"), (3, "owl"), (5, False), 2, True, {"b"}))
    both = Identity((2, "Ann"), (4, "fox"), (5, False), 2, False, {"a", "b"})
    assert one.merged(other).player == both


@pytest.mark.parametrize(
    ("one", "other", "surely", "same"),
    [
        (player("Ann"), player("ANN", first=False), True, True),
        (player("Ann", "ab"), player("Bo", "bc"), True, True),
        (player("Ann", "a"), player("Bo", "b"), False, False),
        (player("Ann", "a"), player("", "b"), False, True),
        (player("Player 1"), player(), False, True),
        (player(), player(), False, True),
        (player(), player(first=False), False, False),
        (player(first=False), player(first=False), False, False),
    ],
)
def test_two_saves_are_one_players_by_name_by_mark_or_as_unnamed_firsts(one, other, surely, same):
    assert one.is_surely(other) == other.is_surely(one) == surely
    assert one.is_same_player(other, []) == other.is_same_player(one, []) == same


def test_an_unnamed_first_player_is_not_taken_for_a_housemate():
    unnamed, ann, housemates = player(), player("Ann"), [player("Ann", first=False)]
    assert not unnamed.is_same_player(ann, housemates)
    assert not ann.is_same_player(unnamed, housemates)
    assert unnamed.is_same_player(player("Bo"), housemates)


@pytest.mark.parametrize(
    ("typed", "kept"), [(" Ann \t Lee ", "Ann Lee"), ("Zoe\u0308", "Zoë"), ("x" * 30, "x" * 30)]
)
def test_a_name_is_tidied(typed, kept):
    assert tidy_name(typed) == kept


@pytest.mark.parametrize("typed", ["", " ", "\u200b", "x" * 31, "a\x07", "a\ud800"], ids=ascii)
def test_a_name_needs_from_1_to_30_signs_that_can_be_seen(typed):
    with pytest.raises(ValueError, match="a name must"):
        tidy_name(typed)
