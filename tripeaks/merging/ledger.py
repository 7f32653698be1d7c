"""The ledger: which changes a save has seen, and how each game ended.

Each launch of the game that changes anything is a *sitting*, with a random id. No id is kept from
one launch to the next, so a copied folder, or a copied disk, cannot share one. A game's id is its
sitting's and a number. Counts are worked out from the games' results. So those of two devices add
up, and a game that both have finished counts once.
"""

from __future__ import annotations

import random
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct, field

from tripeaks.merging.archive import ID_DIGITS, Archive, Sitting, SittingId, sitting_id
from tripeaks.merging.rules import LARGER, Count, Rule, each
from tripeaks.merging.stamped import Stamp

MOST_UNPACKED = 60  # sittings. When there are more, they join the archive.
RANK_LENGTH = len("03:")  # of the rank that starts a result
ERASED = "~"  # it sorts after any other word

GameId = Annotated[str, Meta(pattern=rf"^[0-9a-f]{{{ID_DIGITS}}}\.\d{{1,6}}\Z")]

chance = random.SystemRandom()  # which no seed can make two devices agree on


def result(rank: int, *words: str) -> str:
    """Return the text for how a game ended, such as "03:won". Each word is a count to add one to.

    If two devices end the same game differently, the result with the higher rank stands.
    """
    return f"{rank:02}:" + " ".join(map(one_word, words))


def one_word(text: str) -> str:
    return "-".join(text.split())


def words_in(result: str) -> list[str]:
    """Return the words of a result, without its rank. An erased result has none."""
    return result[RANK_LENGTH:].removeprefix(ERASED).split()


def new_sitting_id() -> str:
    return sitting_id(chance.getrandbits(4 * ID_DIGITS))


def agreed_sitting(name: str) -> str:
    """Return an id that every device works out alike, for what belongs to no one launch."""
    return sitting_id(zlib.crc32(name.encode()))


class Ledger(Struct, dict=True):
    """All that a save knows of the sittings on every device."""

    clock: Annotated[Count, LARGER] = 0  # goes up by one at each change, to put changes in order
    sittings: Annotated[dict[SittingId, Sitting], each(Rule(Sitting.joined))] = {}
    archive: Annotated[Archive, Rule(Archive.joined)] = field(default_factory=Archive)
    singles: set[Stamp] = set()  # seen, though the earlier stamps of their sittings were not
    # The counts from before format 4, which have no ids, and how much of them resets have erased.
    inherited: Annotated[dict[str, Count], each(LARGER)] = {}
    erased: Annotated[dict[str, Count], each(LARGER)] = {}

    # Changes.

    @cached_property
    def _own(self) -> str:
        """This sitting's id."""
        id = new_sitting_id()
        while self._sitting(id) != Sitting():  # it is taken
            id = new_sitting_id()
        return id

    def _sitting(self, id: str) -> Sitting:
        archived = self.archive.sittings.get(id, Sitting())
        return self.sittings[id].joined(archived) if id in self.sittings else archived

    def tick(self) -> int:
        """Move the clock on, and return its reading."""
        self.clock += 1
        return self.clock

    def stamp(self) -> Stamp:
        """Note a change, and return its stamp."""
        stamps, results = self._sitting(self._own)
        self.sittings[self._own] = Sitting(stamps + 1, results)
        return f"{self.tick()}.{self._own}.{stamps + 1}"

    def has_seen(self, stamp: Stamp) -> bool:
        """Return whether this save has ever known of the change that a stamp names."""
        return stamp in self.singles or self._covers(stamp)

    def _covers(self, stamp: Stamp) -> bool:
        _, id, number = stamp.split(".")
        return int(number) <= self._sitting(id).stamps

    def vouch_only_for(self, stamps: Iterable[Stamp]) -> None:
        """Forget having seen any stamp but these.

        A damaged save must not pass off the entries that it has lost as removals.
        """

        def unstamped(sittings: dict[str, Sitting]) -> dict[str, Sitting]:
            return {id: Sitting(0, it.results) for id, it in sittings.items() if it.results}

        self.sittings, self.singles = unstamped(self.sittings), set(stamps)
        self.archive = Archive(unstamped(self.archive.sittings))

    def tidy(self) -> None:
        """Drop what is known twice over, and pack the sittings if there are many."""
        self.singles = {stamp for stamp in self.singles if not self._covers(stamp)}
        archived = self.archive.sittings
        self.sittings = {
            id: it for id, it in self.sittings.items() if self._sitting(id) != archived.get(id)
        }
        if len(self.sittings) > MOST_UNPACKED:
            self.archive, self.sittings = self.archive.plus(self.sittings), {}

    # Games.

    def new_game(self) -> GameId:
        """Begin a game in this sitting, and return its id."""
        stamps, results = self._sitting(self._own)
        self.sittings[self._own] = Sitting(stamps, (*results, ""))
        return f"{self._own}.{len(results)}"

    def result_of(self, game: GameId) -> str:
        """Return how a game ended, or "" if it has not."""
        id, number = game.split(".")
        results, index = self._sitting(id).results, int(number)
        return results[index] if index < len(results) else ""

    def record(self, game: GameId, result: str) -> None:
        """Give a game its result, unless it has a higher one."""
        id, number = game.split(".")
        self._counts = self.counts({game: result})
        self.sittings[id] = self._sitting(id).joined(Sitting(0, ("",) * int(number) + (result,)))

    def counts(self, pending: Mapping[GameId, str] | None = None) -> Counter[str]:
        """Return how often each word has been counted, taking in any `pending` results too."""
        counts = self._counts.copy()
        for game, new in (pending or {}).items():
            old = self.result_of(game)
            counts.subtract(words_in(old))
            counts.update(words_in(max(old, new)))
        return counts

    def count(self, word: str) -> int:
        """Return how often one word has been counted."""
        return self._counts[one_word(word)]

    @cached_property
    def _counts(self) -> Counter[str]:
        return self._count_afresh()

    def _count_afresh(self) -> Counter[str]:
        results = self.archive.results.copy()
        for id in self.sittings:
            results.subtract(self.archive.sittings.get(id, Sitting()).results)
            results.update(self._sitting(id).results)
        counts = Counter(self.inherited) - Counter(self.erased)
        for result, times in results.items():
            for word in words_in(result):
                counts[word] += times
        return counts

    def erase(self, words: Collection[str]) -> None:
        """Erase every result that has any of these words. One that arrives later still counts."""

        def cleared(result: str) -> str:
            has_one = any(word in words for word in words_in(result))
            return result[:RANK_LENGTH] + ERASED if has_one else result

        self.sittings = {
            id: Sitting(stamps, tuple(map(cleared, results)))
            for id, (stamps, results) in self.archive.plus(self.sittings).sittings.items()
        }
        self.erased |= {word: self.inherited[word] for word in words if word in self.inherited}
        self._counts = self._count_afresh()
        self.tidy()
