"""A move and a table in words, for a player who listens. It tells nothing that the screen hides."""

from collections.abc import Sequence

from tripeaks.rules.events import (
    Drew,
    Event,
    IceBroken,
    LockOpened,
    PeakCleared,
    Played,
    Supplied,
    TurnedUp,
    WildEarned,
    WildPlayed,
)
from tripeaks.rules.naming import card_name, listed, rank_name
from tripeaks.rules.position import Position
from tripeaks.ui.table.names import TAGGED, names_on
from tripeaks.ui.table.tags import tags_of
from tripeaks.ui.table.view import STOCK, WASTE, WILDS
from tripeaks.words import N_, tr, trn


def of_an_event(event: Event) -> str:
    match event:
        case Played(card=card, worth=worth) if worth.bonuses:
            figures = {"length": worth.number, "points": worth.points}
            return tr("{card}, chain {length}, plus {points}.", card=card_name(card), **figures)
        case Played(card=card, worth=worth):
            return tr("{card}, chain {length}.", card=card_name(card), length=worth.number)
        case Drew(card=card):
            return tr("Drew {card}.", card=card_name(card))
        case TurnedUp(cards):
            return tr("Turns up {cards}.", cards=listed(map(card_name, cards)))
    return tr(PLAIN.get(type(event), ""))


PLAIN: dict[type, str] = {
    WildPlayed: N_("Wild played."),
    PeakCleared: N_("Peak cleared."),
    WildEarned: N_("You earn a wild."),
    IceBroken: N_("The ice breaks."),
    LockOpened: N_("A lock opens."),
    Supplied: N_("Two more cards in the stock."),
}


def of_a_move(events: Sequence[Event], after: Position) -> list[str]:
    return [*map(of_an_event, events), how_many_fit(after)]


def how_many_fit(position: Position) -> str:
    if count := len(position.fitting):
        return trn("{n} card fits.", "{n} cards fit.", count)
    return tr("No card fits") if position.legal_moves else ""


def of_the_piles(position: Position) -> list[str]:
    names, rules = names_on(position), position.rules
    found = [names[WASTE], *([names[STOCK]] if rules.stock != 0 else [])]
    if peeked := position.stock[: rules.peek]:
        found.append(tr("Next in the stock: {cards}", cards=listed(map(card_name, peeked))))
    return found + ([names[WILDS]] if position.wilds else [])


def of_covered_cards(position: Position) -> list[str]:
    """From the top layer down: the ranks of a face-up table, and the tags that any table shows."""
    shape, depths, tags = position.shape, position.shape.depths(position.tableau), tags_of(position)

    def name(slot: int) -> str:
        seen = position.rules.face_up or not depths[slot]
        words = rank_name(position.face(position.deck[slot]).rank) if seen else tr("a hidden card")
        tag = tags.get(slot)
        return tr(TAGGED[tag.sign], card=words, pair=tag.pair + 1) if tag else words

    def under(slot: int) -> str:
        covers = listed(name(cover) for cover in shape.slots[slot].covers if cover in depths)
        return tr("{card} under {covers}.", card=name(slot), covers=covers)

    covered = sorted((n for n in depths if depths[n]), key=lambda n: (depths[n], shape.slots[n].x))
    count = trn("{n} card is covered.", "{n} cards are covered.", len(covered))
    return [count, *(under(slot) for slot in covered if position.rules.face_up or slot in tags)]
