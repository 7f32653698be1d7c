"""The ledger, its archive, and the lists that it vouches for."""

import random
from copy import deepcopy
from typing import Annotated

import pytest
from msgspec import Struct

from tripeaks.merging.archive import Archive, Sitting, sitting_id
from tripeaks.merging.ledger import MOST_UNPACKED, Ledger, result
from tripeaks.merging.rules import LARGER, merge
from tripeaks.merging.stamped import Stamped
from tripeaks.modes.classic.mode import Classic

WON, LOST = result(3, "won"), result(2, "lost")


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
    assert +Classic(merged(one, other).ledger).counts() == {"won": 3}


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
    assert +Classic(merged(one, other).ledger).counts() == {"won": 1, "lost": 1}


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
