import io
import random

import pytest

from tripeaks import shuffled
from tripeaks.cli.deckfile import DeckError, read_decks

DECK = shuffled(1)
NAMES = [str(card) for card in DECK]
LINE = " ".join(NAMES)
PEAKS = "\n".join(
    "   ".join(NAMES[start:end]).center(60)
    for start, end in ((0, 3), (3, 9), (9, 18), (18, 28), (28, 29), (29, 52))
)
SYMBOLS = LINE.translate(str.maketrans("CDHS", "♣♦♥♠"))


def read(data, notes=None):
    data = data.encode() if isinstance(data, str) else data
    stream = io.BufferedReader(io.BytesIO(data))
    return list(read_decks(stream, ([] if notes is None else notes).append))


SPELLINGS = {
    "plain": LINE,
    "lower case": LINE.lower(),
    "ten": LINE.replace("T", "10"),
    "suit symbols": SYMBOLS,
    "emoji suits": SYMBOLS.replace(" ", "\ufe0f "),
    "tabs": "\t".join(NAMES),
    "commas": ", ".join(NAMES) + ",",
    "semicolons": ";".join(NAMES),
    "dashes": "-".join(NAMES),
    "bars": " | ".join(NAMES),
    "a Python list": str(NAMES),
    "a label": f"Stuck on this one: {LINE}",
    "a label with no colon": f"Deal 1 - {LINE}",
    "labelled parts": f"Peaks: {LINE[:83]}\nWaste: {NAMES[28]}\nStock:\n{LINE[87:]}",
    "quoted": ",".join(f'"{name}"' for name in NAMES),
    "no-break spaces": "\xa0".join(NAMES),
    "peaks": PEAKS,
    "a card a line": "\n".join(NAMES),
    "comments": f"# AS 2S\n\n{PEAKS}  # the stock\n\n",
    "a Latin-1 comment": f"# café\n{LINE}".encode("latin-1"),
    "CRLF": PEAKS.replace("\n", "\r\n"),
    "CR": PEAKS.replace("\n", "\r"),
    "byte-order mark": SYMBOLS.encode("utf-8-sig"),
    "UTF-16": SYMBOLS.encode("utf-16"),
    "UTF-16 big end first": ("\ufeff" + SYMBOLS).encode("utf-16-be"),
    "UTF-16 with no mark": LINE.encode("utf-16-le"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_deck_reads_the_same_however_it_was_typed_and_saved(spelling):
    notes = []
    assert read(SPELLINGS[spelling], notes) == [DECK]
    assert not notes


@pytest.mark.parametrize("title", ["My deck", "Deal 1", "As dealt on Monday", "TriPeaks"])
def test_a_title_is_skipped_with_a_note(title):
    notes = []
    assert read(f"{title}\n{PEAKS}\n\n{title}\n{LINE}", notes) == [DECK, DECK]
    assert notes[0] == f"line 1 was skipped as a title: {title!r}"


FAULTS = {
    "line 2: 'JX' is not a card": PEAKS.replace("JC", "JX"),
    "line 1: '1D' is not a card": PEAKS.replace("JD", "1D"),
    "line 3: JD is repeated from line 1": PEAKS.replace("KC", "JD"),
    "line 1 is missing KC": PEAKS.replace("KC", ""),
    "line 2 is missing 6H": f"{LINE}\n{LINE[:-3]}\n{LINE}",
    "line 2: 'Жгли' is not a card": PEAKS.replace("JC", "Жгли"),
    r"line 2: 'JC\\x00' is not a card": PEAKS.replace("JC", "JC\0"),
    r"line 2: '\\x1b' is not a card": PEAKS.replace("JC", "\x1b[32mJC"),
    "line 1: 'Remarks' is not a card": ",".join([*NAMES, "Remarks"]),
    "line 2: 7H is one card too many": f"{LINE}\n7H",
    "line 1: 7H is one card too many": f"{LINE} 7H",
    "line 2: 7H 8H are 2 cards too many": f"{LINE}\n7H 8H\n{LINE}",
    "line 2: 'JD2D9H": f"{LINE}\n{''.join(NAMES)}\n{LINE}",
    "line 2: 'DJ' is not a card": f"{LINE}\n{' '.join(name[::-1] for name in NAMES)}\n{LINE}",
    "line 102: there is no card within": "started the server\n" * 200,
    "line 10001: there is no card within": "#\n" * 20_000,
    "no deck": "# nothing\n",
    "line 2 is longer than 64 kB": "\n" + "x" * 70_000,
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named_with_its_line(message):
    with pytest.raises(DeckError, match=message):
        read(FAULTS[message])


def test_decks_are_read_as_a_stream():
    data = io.BytesIO(f"{LINE}\n".encode() * 10_000)
    decks = read_decks(io.BufferedReader(data), print)
    assert next(decks) == DECK
    assert data.tell() < 200_000


def test_any_bytes_give_decks_or_a_clear_error():
    rng, outcomes = random.Random(1), set()
    for _ in range(2000):
        sample = rng.choice(list(SPELLINGS.values()))
        data = bytearray(sample.encode() if isinstance(sample, str) else sample)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 3)] = rng.randbytes(rng.randint(0, 3))
        try:
            assert all(sorted(deck) == sorted(DECK) for deck in read(bytes(data)))
            outcomes.add("read")
        except DeckError as error:
            assert len(str(error).splitlines()) == 1
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
