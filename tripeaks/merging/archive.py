"""The ledger's older sittings, packed so that ten years of them stay small."""

from __future__ import annotations

import binascii
import re
import sys
import zlib
from collections import Counter
from functools import cached_property
from itertools import accumulate, chain, pairwise, zip_longest
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

ID_DIGITS = 9  # hexadecimal. Two sittings that have not met share an id once in 69 billion.
LARGEST_UNPACKED = 2**26

SittingId = Annotated[str, Meta(pattern=rf"^[0-9a-f]{{{ID_DIGITS}}}\Z")]
Result = Annotated[str, Meta(pattern=r"^(\d\d:[^\t\n]*)?\Z")]  # see `ledger.result`
Natural = Annotated[int, Meta(ge=0, le=10**15)]

# A result's first word, which has a tab before it, or a later word, or the end of a sitting.
WORD = re.compile(r"\t[^ \t\n]*| [^ \t\n]*|\n")


class Sitting(NamedTuple):
    """What is known of one launch of the game on one device."""

    stamps: Natural = 0  # how many changes it has made
    results: tuple[Result, ...] = ()  # one for each game that it began

    def joined(self, other: Sitting) -> Sitting:
        """Return all that either of two saves knows of the same sitting."""
        if self == other:
            return self
        pairs = zip_longest(self.results, other.results, fillvalue="")
        return Sitting(max(self.stamps, other.stamps), tuple(map(max, pairs)))


def sitting_id(number: int) -> str:
    return f"{number:0{ID_DIGITS}x}"


class Archive:
    """Sittings by their ids. It never changes, so it is packed only once."""

    def __init__(self, sittings: dict[str, Sitting] | None = None, text: str = "") -> None:
        self.sittings, self._text = sittings or {}, text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Archive) and self.sittings == other.sittings

    def plus(self, more: dict[str, Sitting]) -> Archive:
        """Return an archive that also has these sittings: this very one, if they add nothing."""
        old = self.sittings
        sittings = old | {id: it.joined(old.get(id, it)) for id, it in more.items()}
        return self if sittings == old else Archive(sittings)

    def joined(self, other: Archive) -> Archive:
        """Return an archive with all that either of two knows."""
        smaller, larger = sorted((self, other), key=lambda archive: len(archive.sittings))
        return larger.plus(smaller.sittings)

    @cached_property
    def results(self) -> Counter[str]:
        """How many games have ended with each result."""
        return Counter(chain.from_iterable(it.results for it in self.sittings.values()))

    @property
    def text(self) -> str:
        """The archive as it is saved."""
        if self.sittings and not self._text:
            self._text = pack(self.sittings)
        return self._text

    @classmethod
    def parse(cls, text: str) -> Archive:
        """Read an archive from its saved text. Raise a ValueError if it is damaged."""
        try:
            return cls(unpack(text) if text else {}, text)
        except zlib.error as error:
            raise ValueError(error) from None


def pack(sittings: dict[str, Sitting]) -> str:
    """Return sittings as a short text for the save.

    The ids are written as the gaps between them, and each word as one character. That is
    compressed, and put into Base64.
    """
    ids = sorted(sittings)
    gaps = [later - earlier for earlier, later in pairwise([0, *(int(id, 16) for id in ids)])]
    lines = ("\t".join(("", *sittings[id].results)) for id in ids)
    words = WORD.findall("\n".join(lines))
    legend = sorted(set(words))
    signs = {word: chr(number) for number, word in enumerate(legend)}
    head = msgspec.json.encode((legend, gaps, [sittings[id].stamps for id in ids]))
    body = "".join(map(signs.__getitem__, words)).encode()
    packer = zlib.compressobj(strategy=zlib.Z_HUFFMAN_ONLY)  # there are no long repeats to find
    packed = packer.compress(head + b"\n" + body) + packer.flush()
    return binascii.b2a_base64(packed, newline=False).decode()


def unpack(text: str) -> dict[str, Sitting]:
    """Return the sittings in a text that `pack` wrote."""
    unpacker = zlib.decompressobj()
    whole = unpacker.decompress(binascii.a2b_base64(text), LARGEST_UNPACKED)
    if not unpacker.eof:
        raise ValueError("it is cut short, or too large")
    head, _, body = whole.partition(b"\n")
    form = tuple[list[str], list[Natural], list[Natural]]
    legend, gaps, stamps = msgspec.json.decode(head, type=form)
    lines = body.decode().translate(legend).split("\n")
    return {
        sitting_id(id): Sitting(count, tuple(map(sys.intern, line.split("\t")[1:])))
        for id, count, line in zip(accumulate(gaps), stamps, lines, strict=True)
    }
