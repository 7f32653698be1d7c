"""What each open card and each pile is called. It tells nothing that the table does not show."""

from collections.abc import Iterable

from tripeaks.rules.cards import Card
from tripeaks.rules.following import followers
from tripeaks.rules.naming import card_name
from tripeaks.rules.position import Position
from tripeaks.ui.table.tags import Tag, tags_of
from tripeaks.ui.table.view import STOCK, WASTE, WILDS
from tripeaks.words import N_, listed, tr, trn

TAGGED = {
    "snow": N_("{card}, iced"),
    "supply": N_("{card}, a supply"),
    "lock": N_("{card}, lock {pair}"),
    "key": N_("{card}, key {pair}"),
}


def with_tag(name: str, tag: Tag | None) -> str:
    """Add to a card's name what is special about it, such as ice or a lock."""
    return tr(TAGGED[tag.sign], card=name, pair=tag.pair + 1) if tag else name


def name_of(position: Position, card: Card) -> str:
    """Name a card by the face that it has at a table, and by its mark."""
    if card in position.held and card not in position.held_in_sight:
        return tr("a face-down card")
    mark = position.rules.mark_of.get(card)
    return with_mark(position.face(card), mark.title if mark else "")


def names_of(position: Position, cards: Iterable[Card]) -> str:
    return listed(name_of(position, card) for card in cards)


def with_mark(face: Card, title: str) -> str:
    return tr("{card} ({mark})", card=card_name(face), mark=tr(title)) if title else card_name(face)


def cards_left(position: Position) -> str:
    return trn("{n} card left", "{n} cards left", position.cards_left)


def names_on(position: Position, *, priced: bool = False) -> dict[Card | str, str]:
    """Name the piles and the cards within reach, by their controls' ids. `priced` adds scores."""
    names: dict[Card | str, str] = {
        STOCK: trn("Stock: {n} card", "Stock: {n} cards", len(position.face_down)),
        WASTE: tr("Waste: {card}", card=name_of(position, position.top)),
        WILDS: tr("Wilds: {count}", count=position.wilds),
    }
    tags = tags_of(position)
    for card in position.open_cards:
        names[card] = with_tag(name_of(position, card), tags.get(position.slot(card)))
        if card in position.fitting:
            points = position.worth(card).points
            words = N_("{card}, fits, scores {points}") if priced else N_("{card}, fits")
            names[card] = tr(words, card=names[card], points=points)
    for card in position.held:
        words = N_("{card}, a bridge") if card in position.bridges else N_("{card}, a new chain")
        name = name_of(position, card)
        names[card] = tr(words, card=name) if card in position.held_in_sight else name
    return names


def with_followers(name: str, position: Position, card: Card) -> str:
    """Add to a card's name what could follow it. Only a table with a hand shows that."""
    if not position.hand or not (following := followers(position, card)):
        return name
    cards = names_of(position, following)
    return tr("{card}, leads to {cards}", card=name, cards=cards)
