"""What a move did, as values. Popups, sounds, Arcade's time, gear, badges and speech read these."""

from typing import Literal

from msgspec import Struct

from tripeaks.rules.cards import RANKS, Card
from tripeaks.rules.position import WILD, Position
from tripeaks.rules.scoring import Worth

ACE_AND_KING = {RANKS.index("A"), RANKS.index("K")}


class Played(Struct, frozen=True):
    """A card has gone from the table to the waste."""

    card: Card
    slot: int
    worth: Worth
    wrapped: bool  # between king and ace


class Drew(Struct, frozen=True):
    """The stock or the hand has given a new top card, which starts a chain."""

    card: Card
    held_back: bool  # the player drew although a card fitted


class Bridged(Struct, frozen=True):
    """A hand card has gone onto the waste, and the chain goes on over it."""

    card: Card


class WildPlayed(Struct, frozen=True):
    """A wild has gone onto the waste, so any card now fits."""


class ChainEnded(Struct, frozen=True):
    """A draw has ended a chain."""

    length: int
    points: int


class TurnedUp(Struct, frozen=True):
    """Cards have been uncovered."""

    cards: tuple[Card, ...]


class CameIntoSight(Struct, frozen=True):
    """Covered cards have turned their faces up."""

    cards: tuple[Card, ...]


class HandFilled(Struct, frozen=True):
    """Cards have come from the stock into the hand."""

    cards: tuple[Card, ...]


class PeakCleared(Struct, frozen=True):
    """The last card of a peak has gone."""

    peak: int


class WildEarned(Struct, frozen=True):
    """A long chain has earned a wild."""


class IceBroken(Struct, frozen=True):
    """The card that was played was iced."""


class LockOpened(Struct, frozen=True):
    """The card that was played was a key."""

    pair: int
    slot: int  # the lock's


class Supplied(Struct, frozen=True):
    """The card that was played has added to the stock."""


class Weathered(Struct, frozen=True):
    """Something that is not the player has iced a card, dropped it, or changed its face."""

    card: Card
    how: Literal["iced", "dropped", "changed"]


class Stuck(Struct, frozen=True):
    """No move is left."""


class Won(Struct, frozen=True):
    """No card is left."""


Special = IceBroken | LockOpened | Supplied
Moved = Played | Drew | Bridged | WildPlayed
Revealed = TurnedUp | CameIntoSight | HandFilled
Event = Moved | Revealed | Special | ChainEnded | PeakCleared | WildEarned | Weathered | Stuck | Won


def events(before: Position, after: Position) -> list[Event]:
    """List what the move between two positions did. The move itself comes first."""
    move, found = after.line[-1], list[Event]()
    if move == WILD:
        found.append(WildPlayed())
    elif after.bridged > before.bridged:
        found.append(Bridged(after.top))
    elif isinstance(move, Card) and move not in before.hand:
        wrapped = {before.face(move).rank, before.face(before.top).rank} == ACE_AND_KING
        found.append(Played(before.face(move), before.slot(move), before.worth(move), wrapped))
        found += events_of_leaving(before, after, before.slot(move))
    else:
        found.append(Drew(after.top, held_back=bool(before.fitting)))
        if before.trail[1:] and after.chain < before.chain:
            found.append(ChainEnded(before.chain, before.chain_score))
        found += events_of_the_weather(before, after)
    if after.wilds > before.wilds:
        found.append(WildEarned())
    if new := tuple(card for card in after.held_in_sight if card not in before.held_in_sight):
        found.append(HandFilled(new))
    if not after.legal_moves:
        found.append(Won() if after.won else Stuck())
    return found


def events_of_the_weather(before: Position, after: Position) -> list[Event]:
    """List what has happened to the table's cards, although none of them was played."""
    found = list[Event]()
    for card in after.open_cards if after.rules is not before.rules or after.fallen else ():
        slot = after.slot(card)
        if not before.tableau >> slot & 1:
            found.append(Weathered(card, "dropped"))
        elif slot in after.rules.ice and slot not in before.rules.ice:
            found.append(Weathered(card, "iced"))
        elif after.face(card) != before.face(card):
            found.append(Weathered(card, "changed"))
    return found


def events_of_leaving(before: Position, after: Position, slot: int) -> list[Event]:
    """List what comes of a card's leaving its slot."""
    rules, shape, found = before.rules, before.shape, list[Event]()
    if slot in rules.ice:
        found.append(IceBroken())
    if slot in rules.supplies:
        found.append(Supplied())
    found += [LockOpened(n, lock) for n, (lock, key) in enumerate(rules.locks) if key == slot]
    if uncovered := shape.uncovered(slot, after.tableau):
        found.append(TurnedUp(tuple(after.deck[other] for other in uncovered)))
    if new := set(after.showing) - set(before.showing):
        found.append(CameIntoSight(tuple(sorted(new, key=after.slot))))
    for number, peak in enumerate(shape.peaks):
        if before.tableau & peak and not after.tableau & peak:
            found.append(PeakCleared(number))
    return found
