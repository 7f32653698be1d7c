"""Read decks as people type and save them."""

import errno
import io
import json
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import islice

from tripeaks.cli.terminal import say
from tripeaks.rules.cards import PACK, RANKS, SUITS, Card, Deck

LONGEST_LINE = 64 * 1024
MOST_TITLES, LONGEST_GAP = 100, 10_000  # lines before a deck: of titles, and of any kind
MOST_NAMED = 6  # missing cards that a message lists
A_FEW = 3  # cards too many or too few, which look like a slip
SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f\ufeff\u200b\x1a")
WORD = re.compile(r"""[^\s,;"'“”‘’|/\[\]()\-–—:]+:?""")
CARD = re.compile(f"[{RANKS}][{SUITS}]|[{SUITS}][{RANKS}]")  # either way round


class DeckError(ValueError):
    """What is wrong with a deck file, in one line."""


def plain(text: str) -> str:
    """Return text with ordinary letters and digits, and with suits as letters."""
    return unicodedata.normalize("NFKC", text).translate(SYMBOLS)


def lines_of_words(stream: io.BufferedReader) -> Iterator[tuple[int, list[str]]]:
    """Yield each line's number and its words, without comments, and with suits as letters."""
    # A title or comment may be in any encoding: bytes that do not decode matter only in a card.
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), start=1):
        if len(line.rstrip("\n")) > LONGEST_LINE:
            raise DeckError(f"line {number} is longer than 64 kB")
        yield number, WORD.findall(plain(line).partition("#")[0])


def spelling(word: str) -> str:
    return word.upper().replace("10", "T")


def moves_in(text: str) -> list[str]:
    """Split typed moves into words, with each card spelt as the game spells it."""
    words = WORD.findall(plain(text))
    return [spelling(word) if is_card(word) else word.lower() for word in words]


def is_card(word: str) -> bool:
    word = spelling(word)
    return len(word) == 2 and word[0] in RANKS and word[1] in SUITS


def is_title(words: list[str]) -> bool:
    """Return whether a line is a title, and not a row of cards.

    Most of a row of cards looks like cards, even where they are mistyped or run together.
    """
    near = [w for w in map(spelling, words) if len(w) == 2 and (w[0] in RANKS or w[1] in SUITS)]
    hidden = set(CARD.findall(spelling(" ".join(words))))
    return 2 * len(near) <= len(words) and len(hidden) < len(PACK) // 2


def unlabelled(words: list[str]) -> list[str]:
    """Return a line's words without a label: what ends in a colon, or stands before a deck."""
    colons = [count for count, word in enumerate(words, start=1) if word.endswith(":")]
    label = words[: max(*colons, len(words) - len(PACK), 0)]
    return words if any(is_card(word.rstrip(":")) for word in label) else words[len(label) :]


def lacking(cards: dict[Card, int]) -> str:
    """Return a message that names the cards which a deck is missing."""
    missing = [str(card) for card in PACK if card not in cards]
    names = ", ".join(missing[:MOST_NAMED])
    if len(missing) > MOST_NAMED:
        names += f" and {len(missing) - MOST_NAMED} more"
    return f"the deck that starts on line {min(cards.values())} is missing {names}"


def add(cards: dict[Card, int], word: str, number: int) -> None:
    """Add the card that a word on line `number` names, or raise a `DeckError` that says why not."""
    if not is_card(word):
        raise DeckError(f"line {number}: {word[:20]!r} is not a card")
    card = Card.parse(spelling(word))
    if len(cards) == len(PACK):
        raise DeckError(f"line {number}: {card} is one card too many")
    if card in cards:
        # Near the end of a deck, a repeat may be the next deck starting after a short one.
        hint = f", and {lacking(cards)}" if len(PACK) - len(cards) <= A_FEW else ""
        raise DeckError(f"line {number}: {card} is repeated from line {cards[card]}{hint}")
    cards[card] = number


def read_decks(stream: io.BufferedReader, note: Callable[[str], None]) -> Iterator[Deck]:
    """Yield each deck in a stream, as soon as its last line is read."""
    cards: dict[Card, int] = {}  # with the line that each is on
    titles: list[str] = []  # noted with their deck, so that a file of anything else gets one line
    last_card, found = 0, False
    for number, line in lines_of_words(stream):
        if len(titles) > MOST_TITLES or number - last_card > LONGEST_GAP:
            limit = f"{MOST_TITLES} lines of text or {LONGEST_GAP:,} lines in all"
            raise DeckError(f"line {number}: there is no card within {limit}")
        words = unlabelled(line)
        if line and not cards and is_title(words):
            titles.append(f"line {number} was skipped as a title: {' '.join(line)[:40]!r}")
            continue
        if cards and len(words) >= len(PACK):
            raise DeckError(unfinished(cards, found))
        for word in words:
            add(cards, word, number)
            last_card = number
        if len(cards) == len(PACK):
            while titles:
                note(titles.pop(0))
            yield tuple(cards)
            cards, found = {}, True
    if cards:
        raise DeckError(unfinished(cards, found))
    if not found:
        raise DeckError("there is no deck in it")
    for title in titles:
        note(title)


def unfinished(cards: dict[Card, int], after_a_deck: bool) -> str:
    """Return the message for a deck that stops short.

    A few cards after a whole deck are more likely strays than the start of another.
    """
    if not after_a_deck or len(cards) > A_FEW:
        return lacking(cards)
    excess = "is one card too many" if len(cards) == 1 else f"are {len(cards)} cards too many"
    return f"line {min(cards.values())}: {' '.join(map(str, cards))} {excess}"


def decks_in(name: str) -> Iterator[Deck]:
    """Yield the decks in a file, or in standard input if the name is "-"."""
    label = "standard input" if name == "-" else name
    try:
        if os.path.isdir(name):  # Windows would say "Permission denied"
            raise DeckError(os.strerror(errno.EISDIR))
        with open(0 if name == "-" else name, "rb") as stream:
            yield from read_decks(stream, lambda note: say(f"{label}: {note}"))
    except OSError as error:
        raise DeckError(f"{label}: {error.strerror}") from None
    except DeckError as error:
        raise DeckError(f"{label}: {error}") from None


def only_deck(name: str) -> Deck:
    """Return the one deck in a file. More than one is an error."""
    first, *more = islice(decks_in(name), 2)
    if more:
        raise DeckError(f"{name}: there is more than one deck in it, and --deck plays one")
    return first
