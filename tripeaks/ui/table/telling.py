"""A move and a table in words, for a player who listens. It tells nothing that the screen hides."""

from collections.abc import Sequence

from tripeaks.rules.events import (
    Bridged,
    CameIntoSight,
    Drew,
    Event,
    HandFilled,
    IceBroken,
    LockOpened,
    PeakCleared,
    Played,
    Supplied,
    TurnedUp,
    Weathered,
    WildEarned,
    WildPlayed,
)
from tripeaks.rules.naming import card_name
from tripeaks.rules.position import Position
from tripeaks.ui.table.names import name_of, name_on, names_of, with_tag
from tripeaks.ui.table.tags import tags_of
from tripeaks.ui.table.view import STOCK, WASTE, WILDS
from tripeaks.words import N_, listed, tr, trn


def of_an_event(event: Event, after: Position) -> str:
    """Tell one event, or return an empty string for one that is not told."""
    match event:
        case Played(card=card, worth=worth) if worth.steps:
            figures = {"length": worth.number, "points": worth.points}
            return tr("{card}, chain {length}, scores {points}.", card=card_name(card), **figures)
        case Played(card=card, worth=worth):
            return tr("{card}, chain {length}.", card=card_name(card), length=worth.number)
        case Drew(card=card):
            return tr("Drew {card}.", card=name_of(after, card))
        case Bridged(card):
            return tr("{card}, a bridge. The chain goes on.", card=name_of(after, card))
        case CameIntoSight(cards):
            return tr("Now in sight: {cards}.", cards=names_of(after, cards))
        case HandFilled(cards):
            return tr("New in your hand: {cards}.", cards=names_of(after, cards))
        case Weathered(card, how):
            return tr(WEATHER[how], card=name_of(after, card))
        case TurnedUp(cards):
            return tr("Turns up {cards}.", cards=names_of(after, cards))
    return tr(PLAIN.get(type(event), ""))


WEATHER = {
    "iced": N_("The storm ices a card: {card}."),
    "dropped": N_("The storm drops a card onto the table: {card}."),
    "changed": N_("The storm changes a card, which is now: {card}."),
}
PLAIN: dict[type, str] = {
    WildPlayed: N_("Wild played."),
    PeakCleared: N_("Peak cleared."),
    WildEarned: N_("You earn a wild."),
    IceBroken: N_("The ice breaks."),
    LockOpened: N_("A lock opens."),
    Supplied: N_("Two more cards in the stock."),
}


def of_a_move(events: Sequence[Event], after: Position) -> list[str]:
    """Tell what a move did, and then how many cards fit."""
    told = (event for event in events if not (after.won and isinstance(event, PeakCleared)))
    sentences = [
        *(of_an_event(it, after) for it in told),
        how_many_fit(after),
        how_many_bridge(after),
    ]
    if isinstance(first := events[0], Drew) and after.hand:
        sentences[0] = tr("{card}, a new chain", card=name_of(after, first.card))
    return sentences


def how_many_bridge(position: Position) -> str:
    count = len(position.bridges)
    return trn("{n} hand card is a bridge.", "{n} hand cards are bridges.", count) if count else ""


def of_the_hand(position: Position) -> list[str]:
    """Tell the hand's cards from left to right, if there are any."""
    cards = names_of(position, position.held)
    return [tr("Your hand: {cards}", cards=cards)] if cards else []


def how_many_fit(position: Position) -> str:
    if count := len(position.fitting):
        return trn("{n} card fits.", "{n} cards fit.", count)
    return tr("No card fits") if position.legal_moves else ""


def of_the_piles(position: Position) -> list[str]:
    """Tell the waste, the stock with those of its cards that show, and the wilds."""
    rules = position.rules
    found = [name_on(position, WASTE), *of_the_hand(position)]
    if rules.stock != 0:
        found.append(name_on(position, STOCK))
    if peeked := position.face_down[: rules.peek]:
        found.append(tr("Next in the stock: {cards}", cards=names_of(position, peeked)))
    if position.wilds:
        found.append(name_on(position, WILDS))
    return found


def of_the_next_row(position: Position) -> list[str]:
    """Tell the covered cards that are in sight, unless all of them are."""
    if position.rules.face_up or not position.showing:
        return []
    left_to_right = sorted(
        position.showing, key=lambda it: position.shape.slots[position.slot(it)].x
    )
    return [tr("Covered, but in sight: {cards}", cards=names_of(position, left_to_right))]


def how_many_covered(position: Position) -> str:
    count = position.cards_left - len(position.open_cards)
    return trn("{n} card is covered.", "{n} cards are covered.", count)


def of_the_table(position: Position, *, priced: bool = False) -> list[str]:
    """Tell all the cards that can be seen, one line for each card on the table."""
    lines = of_the_piles(position)
    if fanned := position.waste[position.chain_foot : -1]:
        cards = names_of(position, reversed(fanned))
        lines.append(tr("Earlier in this chain: {cards}", cards=cards))
    return lines + of_each_card(position, priced=priced)


def of_each_card(position: Position, *, priced: bool) -> list[str]:
    """Give each card its place and what lies on it, row by row from the bottom left."""
    slots, depths = position.shape.slots, position.depths
    tags = tags_of(position)
    heights = sorted({slot.y for slot in slots}, reverse=True)

    seen = {*position.open_cards, *position.showing}

    def is_seen(number: int) -> bool:
        return position.deck[number] in seen

    def name(number: int) -> str:
        if is_seen(number):
            return name_of(position, position.deck[number])
        return tr("a face-down card")

    def line(number: int) -> str:
        slot = slots[number]
        row = sorted(other.x for other in slots if other.y == slot.y)
        where = {"row": heights.index(slot.y) + 1, "place": row.index(slot.x) + 1}
        if not depths[number]:
            card = name_on(position, position.deck[number], priced=priced)
        else:
            card = with_tag(name(number), tags.get(number))
        if not any(map(is_seen, slot.covers)):
            return tr("Row {row}, place {place}: {card}.", card=card, **where)
        covers = listed(name(cover) for cover in slot.covers if cover in depths)
        words = N_("Row {row}, place {place}: {card}, under {covers}.")
        return tr(words, card=card, covers=covers, **where)

    return [line(number) for number in sorted(depths, key=lambda n: (-slots[n].y, slots[n].x))]
