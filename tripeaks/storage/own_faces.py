"""Which files in a player's folder are the faces of cards, by the names that decks come with."""

from functools import cache
from pathlib import Path

from tripeaks.rules.cards import PACK, RANKS, SUIT_NAMES, Card
from tripeaks.rules.naming import card_name
from tripeaks.storage.own_files import THEMES, listed_in
from tripeaks.words import listed, tr

OUR_FACES = ("bold", "traditional")
# Of two pictures of a card, the one whose suffix comes first here is used.
SUFFIXES = (".png", ".webp", ".avif", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".gif", ".svg")
RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
MOST_NAMED = 3  # of the missing cards, in a notice


@cache
def cards_by_stem() -> dict[str, Card]:
    """Return the card that each name stands for, such as `01s`, `as` and `ace_of_spades`."""
    cards = {}
    for card in PACK:
        number, suit = card.rank + 1, SUIT_NAMES[card.suit]
        for rank in (f"{number:02}", str(number), RANKS[card.rank].lower(), RANK_WORDS[card.rank]):
            cards[f"{rank}{suit[0]}"] = cards[f"{rank}_of_{suit}"] = card
    return cards


def faces_in(folder: Path) -> dict[Card, Path]:
    """Return the file of each card that has one."""
    pictures = (path for path in listed_in(folder) if path.suffix.lower() in SUFFIXES)
    faces: dict[Card, Path] = {}
    for path in sorted(pictures, key=lambda path: SUFFIXES.index(path.suffix.lower())):
        stem = "_".join(path.stem.lower().replace("-", " ").split())
        if card := cards_by_stem().get(stem):
            faces.setdefault(card, path)
    return faces


def check_whole(faces: dict[Card, Path]) -> None:
    """Raise a ValueError that names the missing cards, if there are any."""
    missing = [card_name(card) for card in PACK if card not in faces]
    named = listed(missing[:MOST_NAMED])
    if len(missing) > MOST_NAMED:
        why = tr("{count} of its cards are missing: {cards}…", count=len(missing), cards=named)
        raise ValueError(why)
    if missing:
        raise ValueError(tr("it has no {cards}.", cards=named))


def folder_of_faces(name: str, data_folder: Path) -> Path | None:
    """Return the folder in `themes/` that has this name, in any letter case, and holds faces."""
    folders = listed_in(data_folder / THEMES)
    exact = [folder for folder in folders if folder.name == name]
    alike = [folder for folder in folders if folder.name.casefold() == name.casefold()]
    return next((folder for folder in exact + alike if faces_in(folder)), None)
