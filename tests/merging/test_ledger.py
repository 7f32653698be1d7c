"""The ledger, its archive, and the lists that it vouches for."""

import random
from copy import deepcopy
from typing import Annotated

import pytest
from msgspec import Struct

from tripeaks.merging.archive import Archive, Sitting, sitting_id
from tripeaks.merging.ledger import (
    MOST_UNPACKED,
    Ledger,
    agreed_sitting,
    new_sitting_id,
    result,
    words_in,
)
from tripeaks.merging.rules import LARGER, merge
from tripeaks.merging.stamped import Stamped

WON, LOST = result(3, "won"), result(2, "lost")
A, B = "00000000a", "00000000b"


class Save(Struct):
    ledger: Ledger
    hats: Stamped[str] = Stamped()
    tallest: Annotated[int, LARGER] = 0

    def add(self, hat):
        self.hats = self.hats.plus(self.ledger.stamp(), hat)
        return self


def merged(one, other):
    return merge(one, other, (one.ledger, other.ledger))


def copied(save):
    """As at a new launch, which has a sitting of its own."""
    return merged(deepcopy(save), Save(Ledger()))


def test_a_game_that_two_copies_finish_counts_once_with_its_better_result():
    shared = (one := Save(Ledger())).ledger.new_game()
    other = copied(one)
    one.ledger.record(shared, LOST)
    other.ledger.record(shared, WON)
    for save in (one, other):
        save.ledger.record(save.ledger.new_game(), WON)
    assert +merged(one, other).ledger.counts() == {"won": 3}


def test_what_was_removed_stays_removed_and_what_the_remover_never_saw_stays():
    one = Save(Ledger()).add("cap")
    other = copied(one).add("beret")
    one.hats = Stamped()
    assert list(merged(one, other).hats) == list(merged(other, one).hats) == ["beret"]


def test_a_save_that_vouches_only_for_what_it_holds_takes_nothing_else_away():
    whole = Save(Ledger()).add("cap").add("beret")
    damaged = copied(whole)
    damaged.hats = damaged.hats.without(lambda hat: hat == "cap")
    damaged.ledger.vouch_only_for(damaged.hats.entries)
    assert list(merged(damaged, whole).hats) == ["cap", "beret"]
    damaged.hats = Stamped()
    assert list(merged(damaged, whole).hats) == ["cap"]


def test_erasing_takes_the_counts_that_were_known_and_no_others():
    one = Save(Ledger(inherited={"won": 10}))
    for outcome in (WON, LOST):
        one.ledger.record(one.ledger.new_game(), outcome)
    other = copied(one)
    other.ledger.record(other.ledger.new_game(), WON)
    one.ledger.erase(["won"])
    assert +one.ledger.counts() == {"lost": 1}
    assert +merged(one, other).ledger.counts() == {"won": 1, "lost": 1}


def test_an_archived_game_can_still_get_its_result():
    first = (save := Save(Ledger())).ledger.new_game()
    for _ in range(MOST_UNPACKED):
        (save := copied(save)).ledger.record(save.ledger.new_game(), LOST)
    save.ledger.tidy()
    assert save.ledger.sittings == {}
    save.ledger.record(first, WON)
    assert +copied(save).ledger.counts() == {"lost": MOST_UNPACKED, "won": 1}


@pytest.mark.parametrize("seed", range(5))
def test_an_archive_unpacks_as_it_was_packed(seed):
    rng = random.Random(seed)
    results = ["", result(1), *(result(3, "summit", f"gear/猫\t{n}") for n in range(300))]
    sittings = {
        sitting_id(rng.getrandbits(36)): Sitting(n, tuple(rng.sample(results, rng.randrange(5))))
        for n in range(200)
    }
    assert Archive.parse(Archive(sittings).text).sittings == sittings


@pytest.mark.parametrize("damage", [slice(40), slice(4, None), slice(None, None, -1)])
def test_a_damaged_archive_is_refused(damage):
    text = Archive({sitting_id(n**5): Sitting(n, (WON,)) for n in range(50)}).text
    with pytest.raises(ValueError):
        Archive.parse(text[damage])


def test_a_field_must_say_how_it_merges():
    class Later(Save):
        scarves: int = 0

    with pytest.raises(TypeError, match="must say how it merges"):
        merged(Later(Ledger()), Later(Ledger()))


@pytest.fixture
def ids(monkeypatch):
    """New sittings are given A, and then B."""
    monkeypatch.setattr("tripeaks.merging.ledger.new_sitting_id", iter((A, B)).__next__)


def test_a_result_is_a_rank_of_two_digits_and_the_words_that_it_counts():
    assert result(3, "won", "ice axe") == "03:won ice-axe"
    assert words_in("03:won ice-axe") == ["won", "ice-axe"]
    assert words_in("03:~") == words_in("") == []


def test_a_new_sittings_id_uses_all_of_its_nine_digits(monkeypatch):
    monkeypatch.setattr("tripeaks.merging.ledger.chance.getrandbits", lambda bits: 2**bits - 1)
    assert new_sitting_id() == "fffffffff"


def test_an_agreed_sittings_id_is_pinned():
    assert agreed_sitting("123456789") == "0cbf43926"  # the check value of CRC-32


def test_a_stamp_holds_the_clock_the_sitting_and_the_number_of_the_change(ids):
    ledger = Ledger()
    assert [ledger.stamp(), ledger.tick(), ledger.stamp()] == [f"1.{A}.1", 2, f"3.{A}.2"]
    assert [ledger.has_seen(f"9.{A}.{n}") for n in (1, 2, 3)] == [True, True, False]
    assert not ledger.has_seen(f"1.{B}.1")


@pytest.mark.parametrize("taken", [Sitting(1), Sitting(0, ("",))], ids=["changes", "games"])
def test_a_new_sitting_passes_over_an_id_that_is_taken(ids, taken):
    assert Ledger(archive=Archive({A: taken})).new_game() == f"{B}.0"


def test_a_game_has_no_result_until_it_ends_and_then_keeps_its_highest(ids):
    ledger = Ledger()
    games = [ledger.new_game() for _ in range(3)]
    assert games == [f"{A}.0", f"{A}.1", f"{A}.2"]
    for game, outcome in ((1, LOST), (1, WON), (1, LOST), (2, LOST)):
        ledger.record(games[game], outcome)
    assert [ledger.result_of(game) for game in (*games, f"{A}.3")] == ["", WON, LOST, ""]
    assert [ledger.count("won"), ledger.count("lost")] == [1, 1]
    assert ledger.sittings == {A: (0, ("", WON, LOST))}


def test_a_pending_result_shows_in_the_counts_and_changes_nothing():
    ledger = Ledger(sittings={A: Sitting(0, (LOST, WON, WON))}, inherited={"won": 4})
    assert +ledger.counts({f"{A}.0": WON, f"{A}.1": LOST}) == {"won": 7}
    assert ledger.counts() == {"won": 6, "lost": 1}


def test_a_ledger_that_vouches_for_one_stamp_forgets_the_others_but_no_result():
    ledger = Ledger(sittings={A: Sitting(3, (WON,))}, archive=Archive({B: Sitting(2)}))
    ledger.vouch_only_for([f"5.{A}.2"])
    assert ledger == Ledger(sittings={A: Sitting(0, (WON,))}, singles={f"5.{A}.2"})


def test_tidying_drops_only_what_is_known_twice_over():
    ledger = Ledger(
        sittings={A: Sitting(1), B: Sitting(3)},
        archive=Archive({A: Sitting(2), B: Sitting(2)}),
        singles={f"1.{A}.2", f"1.{A}.3"},
    )
    ledger.tidy()
    assert ledger.sittings == {B: (3, ())}
    assert ledger.singles == {f"1.{A}.3"}


@pytest.mark.parametrize(("count", "archived"), [(59, 0), (60, 0), (61, 61), (62, 62)])
def test_more_than_sixty_sittings_join_the_archive(count, archived):
    ledger = Ledger(sittings={sitting_id(n): Sitting(1) for n in range(count)})
    ledger.tidy()
    assert [len(ledger.sittings), len(ledger.archive.sittings)] == [count - archived, archived]


def test_an_erased_result_keeps_its_rank_and_an_inherited_count_is_erased_again_as_it_grows():
    ledger = Ledger(
        sittings={A: Sitting(2, (WON, LOST))}, inherited={"won": 5, "lost": 1}, erased={"won": 3}
    )
    assert ledger.counts() == {"won": 3, "lost": 2}
    ledger.erase(["won", "left"])
    assert ledger.sittings == {A: (2, ("03:~", LOST))}
    assert ledger.erased == {"won": 5}
