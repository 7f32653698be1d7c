"""What each open card and each pile is called. It tells nothing that the table does not show."""

from collections.abc import Hashable, Iterable
from dataclasses import KW_ONLY

from tripeaks.rules.cards import Card
from tripeaks.rules.following import followers
from tripeaks.rules.naming import card_name
from tripeaks.rules.position import Position
from tripeaks.ui.kit.widgets import Control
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


def name_on(position: Position, id: Hashable, *, priced: bool = False) -> str:
    """Name a pile or a card within reach, by its control's id. `priced` adds a card's score."""
    if not isinstance(id, Card):
        piles: dict[Hashable, str] = {
            STOCK: trn("Stock: {n} card", "Stock: {n} cards", len(position.face_down)),
            WASTE: tr("Waste: {card}", card=name_of(position, position.top)),
            WILDS: tr("Wilds: {count}", count=position.wilds),
        }
        return piles[id]
    name = name_of(position, id)
    if id in position.held:
        words = N_("{card}, a bridge") if id in position.bridges else N_("{card}, a new chain")
        return tr(words, card=name) if id in position.held_in_sight else name
    name = with_tag(name, tags_of(position).get(position.slot(id)))
    if id not in position.fitting:
        return name
    words = N_("{card}, fits, scores {points}") if priced else N_("{card}, fits")
    return tr(words, card=name, points=position.worth(id).points)


class TableControl(Control):
    """A card or a pile. Its name takes some work, so it is made only when it is spoken."""

    _: KW_ONLY
    position: Position
    priced: bool

    @property
    def words(self) -> str:
        name = name_on(self.position, self.id, priced=self.priced)
        return with_followers(name, self.position, self.id) if isinstance(self.id, Card) else name


def with_followers(name: str, position: Position, card: Card) -> str:
    """Add to a card's name what could follow it. Only a table with a hand shows that."""
    if not position.hand or not (following := followers(position, card)):
        return name
    cards = names_of(position, following)
    return tr("{card}, leads to {cards}", card=name, cards=cards)
