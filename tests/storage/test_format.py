"""A save as bytes: what is written, what is refused, and what a fault costs."""

import json
from dataclasses import replace
from datetime import date

import msgspec
import pytest
from msgspec import Struct, structs

from tests.helpers import LOSING, WINNING, saved_and_loaded
from tripeaks import DRAW
from tripeaks.modes.daily.mode import daily_deal
from tripeaks.modes.dealer import Dealer
from tripeaks.player.profile import Profile
from tripeaks.player.ratings import Rating
from tripeaks.player.round import Mover, Round
from tripeaks.player.seat import Seat
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import spell
from tripeaks.storage.format import Unreadable, decode, encode, snapshot
from tripeaks.storage.loading import read
from tripeaks.storage.replays import SavedDeal, SavedRating, SavedRound, SavedSeat, SaveLoader
from tripeaks.storage.sifting import Sifter

DEAL, SAVED_DEAL = Deal.numbered(313), SavedDeal("classic", 313)
ID = Profile().ledger.new_game()
PLAIN_DEAL = {"kind": "classic", "cards": 313}


def as_bytes(**document):
    return json.dumps(document).encode()


class Leaf(Struct):
    """A field that must be given, and one that need not."""

    name: str
    size: int = 0


class Tree(Struct):
    """One of each kind of container."""

    leaf: Leaf | None = None
    leaves: list[Leaf] = []
    marks: set[int] = set()
    by_year: dict[int, str] = {}
    pair: tuple[int, int] = (0, 0)


def test_sifting_keeps_what_is_sound_and_names_the_rest():
    sifter, given = Sifter(), {"leaf": {"name": "a", "size": "big"}, "marks": [1, "x", 3]}
    given |= {"leaves": [{"size": 1}, {"name": "b"}], "pair": [1, "x"]}
    given |= {"by_year": {"2027": "c", "soon": "d", "2028": 5}}
    assert sifter.read(given, Tree) == Tree(Leaf("a"), [Leaf("b")], {1, 3}, {2027: "c"})
    assert sifter.faults == [
        "leaf.size",
        "leaves[0]",
        "marks[1]",
        "by_year[soon]",
        "by_year[2028]",
        "pair",
    ]


@pytest.mark.parametrize("given", [{"leaf": [1]}, {"leaves": {"a": 1}}, {"by_year": ["a"]}])
def test_a_container_of_the_wrong_kind_is_one_fault(given):
    assert ((sifter := Sifter()).read(given, Tree), sifter.faults) == (Tree(), list(given))


def test_what_is_saved_leaves_out_its_defaults_and_cannot_be_changed():
    round, rating = (
        SavedSeat.of(Seat(Round(DEAL, id=ID)), 0),
        SavedRating.of(Rating(DEAL, 1, 0, 0), 0),
    )
    assert msgspec.to_builtins(round.round.deal) == PLAIN_DEAL
    assert round == SavedSeat(SavedRound(ID, SAVED_DEAL))
    assert rating == SavedRating(SAVED_DEAL, 1)
    assert msgspec.to_builtins(SavedSeat(SavedRound(ID, SAVED_DEAL))) == {
        "round": {"id": ID, "deal": PLAIN_DEAL}
    }
    assert msgspec.to_builtins(SavedRating(SAVED_DEAL, 1)) == {"deal": PLAIN_DEAL, "choices": 1}
    for saved in (round, round.round, round.round.deal, rating):
        with pytest.raises(AttributeError, match="immutable"):
            setattr(saved, saved.__struct_fields__[0], None)


def test_a_round_is_saved_with_who_made_each_move_and_each_that_was_undone():
    round = Round(DEAL, 14.5, id=ID)
    for move, mover in zip(WINNING, [Mover.PLAYER, Mover.AUTO, Mover.SOLVER] * 2, strict=False):
        round.play(move, mover)
    round.rewind(3)
    saved = SavedRound(ID, SAVED_DEAL, "4D 5H 4S", "5C 6H 7D", (2, 5), (3, 6), 14.5, True)
    assert SavedRound.of(round, 0) == saved
    assert SavedRound.of(round, 5).seconds == 10
    assert saved.restore(SaveLoader()) == round


@pytest.mark.parametrize(("made", "kept", "faults"), [(45, 45, 0), (46, 45, 1), (47, 45, 1)])
def test_a_winning_move_may_wait_to_be_redone_but_is_never_saved_as_made(made, kept, faults):
    line, loader = (*WINNING, DRAW)[: max(made, 46)], SaveLoader()
    round = SavedRound(ID, SAVED_DEAL, spell(line[:made]), spell(line[made:])).restore(loader)
    assert (round.position.moves, len(loader.faults)) == (kept, faults)


@pytest.mark.parametrize(
    ("deal", "why"),
    [
        (SavedDeal("bowls", 1), "does not have"),
        (SavedDeal("daily", 1), "another kind"),
        (SavedDeal("classic", 1, level=1), "another kind"),
        (SavedDeal("puzzle", 1, level=1, puzzle=1), "another kind"),
        (SavedDeal("puzzle", 1, puzzle=999), "puzzles run"),
        (SavedDeal("expedition", 1, level=999), "levels run"),
        (SavedDeal("classic", 1, rules={"ice": [28]}), "no slot 28"),
    ],
)
def test_a_saved_deal_must_be_one_that_this_release_can_deal(deal, why):
    with pytest.raises(ValueError, match=why):
        deal.restore({})


def test_a_seat_whose_round_is_lost_goes_to_the_one_that_it_replaced():
    sound, bad = SavedRound(ID, SAVED_DEAL, "4D"), SavedRound(ID, SavedDeal("bowls", 1))
    seat = SavedSeat(bad, sound, sound).restore(SaveLoader())
    assert (seat.round.position.moves, seat.replaced, seat.undone) == (1, None, None)
    with pytest.raises(ValueError, match="no round"):
        SavedSeat(bad, None, sound).restore(SaveLoader())
    daily = SavedRound(ID, SavedDeal.of(daily_deal(date(2027, 1, 1), on_time=True)))
    with pytest.raises(ValueError, match="different kinds"):
        SavedSeat(sound, daily).restore(SaveLoader())


def test_a_stuck_round_that_does_not_say_when_it_ended_comes_before_all_that_follows():
    assert (
        SavedSeat(SavedRound(ID, SAVED_DEAL, spell(LOSING))).restore(SaveLoader()).round.ended == 0
    )


def test_a_rated_round_keeps_the_players_own_shape():
    deal = replace(DEAL, shape=replace(DEAL.shape, name="mine"))
    Dealer(profile := Profile()).rate(Rating(deal, 5, 4, 3))
    assert saved_and_loaded(profile).ratings == [Rating(deal, 5, 4, 3)]


def test_a_snapshot_has_the_exact_clock_unless_it_is_given_a_step():
    Dealer(profile := Profile()).begin(DEAL).seconds = 14.5
    seats = (it["rounds"]["seats"] for it in (snapshot(profile), snapshot(profile, 5)))
    assert [seat["round"]["seconds"] for it in seats for seat in it.values()] == [14.5, 10]


def test_a_save_has_a_section_to_a_line_and_may_be_just_as_large_as_the_limit(monkeypatch):
    data = b'{\n"version": 4,\n"badges": ["a"],\n"checksum": 2674196824\n}\n'
    monkeypatch.setattr("tripeaks.storage.format.SIZE_LIMIT", len(data))
    assert encode({"version": 4, "badges": ["a"]}) == data
    with pytest.raises(ValueError, match="too large"):
        encode({"version": 4, "badges": ["a" * 12]})


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b'{\n"version": 4,\n]', ("Your save is damaged on line {detail}.", "3")),
        (b'{"version": 4, "a": "\\ud800"}', ("Your save is damaged.",)),
        (b"[" * 100_000, ("Your save is damaged.",)),
        (b'{"version": 4}', ("Your save is not a TriPeaks save.",)),
        (b'{"version": 0, "badges": []}', ("Your save is not a TriPeaks save.",)),
        (b'{"version": -1, "badges": []}', ("Your save is not a TriPeaks save.",)),
    ],
    ids=["syntax", "half a sign", "too deep", "empty", "version 0", "version -1"],
)
def test_a_file_that_is_no_save_says_why(data, why):
    with pytest.raises(Unreadable) as raised:
        decode(data)
    assert raised.value.args == why


@pytest.mark.parametrize(("version", "read_as"), [(4, 5), (5, 5), (9, 9)])
def test_a_save_with_a_mode_that_this_release_lacks_is_of_a_newer_version(version, read_as):
    assert decode(as_bytes(version=version, modes={"bowls": {}})).version == read_as


@pytest.mark.parametrize(
    ("fields", "trouble"),
    [
        ({}, ""),
        ({"version": 5}, "Your save comes from a newer version."),
        ({"badges": 1}, "Your save has a fault in badges."),
        ({"badges": 1, "lessons": 1}, "Your save has a fault in badges, …."),
    ],
)
def test_the_first_fault_of_a_save_is_named(fields, trouble):
    assert str(read(as_bytes(**{"version": 4, "badges": []} | fields)).trouble) == trouble


@pytest.mark.parametrize("change", [{"checksum": 0}, {"checksum": 2**32}, {"version": 5}, None])
def test_a_save_that_was_edited_vouches_only_for_what_it_holds_and_mends_its_clock(change):
    profile = Profile()
    removed = profile.ledger.stamp()
    profile.tried = profile.tried.plus(held := profile.ledger.stamp(), "cards")
    profile.ledger = structs.replace(profile.ledger, clock=1)
    if change and "version" in change:
        data = encode(snapshot(profile) | change)
    else:
        data = as_bytes(**json.loads(encode(snapshot(profile))) | (change or {}))
    ledger = decode(data).profile.ledger
    assert ledger.has_seen(held)
    assert (ledger.has_seen(removed), ledger.clock) == ((False, 2) if change else (True, 1))
