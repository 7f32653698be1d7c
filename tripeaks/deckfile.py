"""Read decks as people type and save them."""

import codecs
import io
import re
import unicodedata
from collections.abc import Callable, Iterator

from tripeaks.cards import PACK, RANKS, SUITS, Card, Deck

LONGEST_LINE = 64 * 1024
SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f\ufeff\u200b\x1a")
WORD = re.compile(r"""[^\s,;"'“”‘’]+""")


class DeckError(ValueError):
    """What is wrong with a deck file, in one line."""


def encoding_of(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith(codecs.BOM_UTF16_LE) or start[1:2] == b"\0":
        return "utf-16-le"
    if start.startswith(codecs.BOM_UTF16_BE) or start[:1] == b"\0":
        return "utf-16-be"
    return "utf-8"


def lines_of_words(stream: io.BufferedReader) -> Iterator[tuple[int, list[str]]]:
    # A title or comment may be in any encoding: bytes that do not decode matter only in a card.
    text = io.TextIOWrapper(stream, encoding_of(stream.peek(4)), errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), start=1):
        if len(line.rstrip("\n")) > LONGEST_LINE:
            raise DeckError(f"line {number} is longer than 64 kB")
        plain = unicodedata.normalize("NFKC", line).translate(SYMBOLS)
        if words := WORD.findall(plain.partition("#")[0]):
            yield number, words


def spelling(word: str) -> str:
    return word.upper().replace("10", "T")


def is_title(words: list[str]) -> bool:
    """Most of a row of cards looks like cards, even where they are mistyped."""
    near = [w for w in map(spelling, words) if len(w) == 2 and (w[0] in RANKS or w[1] in SUITS)]
    return 2 * len(near) <= len(words)


def lacking(cards: dict[Card, int]) -> str:
    missing = [str(card) for card in PACK if card not in cards]
    names = ", ".join(missing[:6]) + (f" and {len(missing) - 6} more" if missing[6:] else "")
    return f"the deck that starts on line {min(cards.values())} is missing {names}"


def read_decks(stream: io.BufferedReader, note: Callable[[str], None]) -> Iterator[Deck]:
    """Each deck in a stream, as soon as its last line is read."""
    cards: dict[Card, int] = {}  # with the line that each is on
    found = False
    for number, words in lines_of_words(stream):
        if not cards and is_title(words):
            note(f"line {number} was skipped as a title: {' '.join(words)[:40]!r}")
            continue
        if cards and len(words) >= len(PACK):
            raise DeckError(lacking(cards))
        for word in words:
            try:
                card = Card.parse(spelling(word))
            except ValueError:
                raise DeckError(f"line {number}: {word[:20]!r} is not a card") from None
            if card in cards:
                # Near the end of a deck, a repeat may be the next deck starting after a short one.
                hint = f", and {lacking(cards)}" if 0 < len(PACK) - len(cards) < 4 else ""
                raise DeckError(f"line {number}: {card} is repeated from line {cards[card]}{hint}")
            cards[card] = number
        if len(cards) == len(PACK):
            yield tuple(cards)
            cards, found = {}, True
    if cards:
        raise DeckError(lacking(cards))
    if not found:
        raise DeckError("there is no deck in it")
