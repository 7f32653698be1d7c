"""What a move earns the player in picture and sound: points, sparks and notes."""

from collections.abc import Iterator, Sequence

from pygame import Rect, Surface

from tripeaks.rules.cards import SUIT_NAMES
from tripeaks.rules.events import (
    Bridged,
    ChainEnded,
    Drew,
    Event,
    IceBroken,
    LockOpened,
    PeakCleared,
    Played,
    Special,
    Supplied,
    TurnedUp,
    Weathered,
    WildEarned,
    WildPlayed,
    Won,
)
from tripeaks.rules.scoring import Worth
from tripeaks.ui.engine.audio import Audio
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.effects import Effects, Flight
from tripeaks.ui.table.hand import LINKED
from tripeaks.ui.table.streak import chain_colour
from tripeaks.ui.table.tags import Tag, badge
from tripeaks.ui.table.view import SLOW_SECONDS, TableView
from tripeaks.words import tr

LONG_CHAIN = 4  # from this length on, a chain shows its total when it ends
SPARKLING_CHAIN = 3  # from this length on, each card throws sparks
MILESTONE = 5  # the waste throws sparks too, at each multiple of this length
NOTES = 28  # a longer chain stays on the top one
WILD_PINK = "#ff9ad5"
PARTY = (style.FOCUS, style.GOLD, style.FIRE, style.CREAM)
FIREWORKS = ((0.5, 0.6), (0.15, 0.4), (0.85, 0.4), (0.5, 0.2))  # as shares of the table

SOUNDS: dict[type, str] = {
    Drew: "draw",
    Bridged: "bridge",
    WildPlayed: "wild",
    TurnedUp: "flip",
    WildEarned: "earn",
    IceBroken: "snow",
    Weathered: "snow",
    LockOpened: "key",
    Supplied: "supply",
}


def sparks(colour: str) -> list[tuple[str, str]]:
    """Return the pictures and colours of a burst."""
    return [("icons/spark", colour), ("icons/spark", style.CREAM), ("icons/star", colour)]


def show_rewards(view: TableView, events: Sequence[Event], multiplier: int = 1) -> None:
    """Start the popups and bursts for a move's events."""
    effects, layout = view.effects, view.layout
    slot = layout.waste  # until a card is played: the move's own event comes first
    for event in events:
        match event:
            case Played():
                slot = layout.slots[event.slot]
                show_points(view, slot, event.worth, multiplier)
            case Bridged():
                effects.burst(layout.waste.center, layout.waste.h, 12, sparks(LINKED), delay=0.15)
            case WildPlayed():
                reach = layout.waste.h * 1.2
                effects.burst(layout.waste.center, reach, 18, sparks(WILD_PINK), delay=0.15)
            case ChainEnded(length, points) if length >= LONG_CHAIN and not view.position.hand:
                image = total(length, points * multiplier, layout.fan.size)
                effects.popup(image, layout.fan.center, 2)
            case Weathered(card):
                hit = view.rect_for(card)
                view.overlay.burst(hit.center, hit.h, 18, sparks(style.FOCUS), delay=0.15)
            case PeakCleared():
                effects.burst(slot.center, slot.h * 1.5, 28, sparks(style.GOLD), seconds=0.9)
            case IceBroken() | LockOpened() | Supplied():
                show_special(view, event, slot)


def coming_rewards(view: TableView, audio: Audio, multiplier: int) -> Iterator[object]:
    """Yield the popups and sounds that the next move may need, so that they are ready."""
    position, layout = view.position, view.layout
    for card in position.fitting[:1]:
        worth = position.worth(card)
        yield audio.load(note_for(worth))
        if not worth.steps:
            yield points_of(worth.points * multiplier, worth.number, layout.slots[0].w)
    if not position.fitting and position.chain >= LONG_CHAIN and not position.hand:
        yield total(position.chain, position.chain_score * multiplier, layout.fan.size)


def note_for(worth: Worth) -> str:
    return f"note-{min(worth.number, NOTES):02}"


def show_points(view: TableView, slot: Rect, worth: Worth, multiplier: int) -> None:
    """Show a card's score over the slot that it left, with sparks in a long chain."""
    effects, layout, chain = view.effects, view.layout, worth.number
    if len(view.position.trail) == 2:
        effects.clear()  # the last chain's total lies where this one's fan is about to
    # The foot of the slot is the part that no other card reaches into.
    foot, shapes = (slot.centerx, slot.bottom - layout.step // 2), sparks(chain_colour(chain))
    if chain >= SPARKLING_CHAIN:
        effects.burst(foot, slot.w * 1.1, min(chain + 2, 14), shapes)
    if chain % MILESTONE == 0:
        effects.burst(layout.waste.center, layout.waste.h * 1.5, 22, shapes, delay=0.15)
    if not worth.steps:  # a score with steps is for its mode to count out
        effects.popup(points_of(worth.points * multiplier, chain, slot.w), foot)


def show_special(view: TableView, event: Special, slot: Rect) -> None:
    """Show what a special card did: ice flies apart, a key goes to its lock, a supply pops up."""
    overlay, layout, side = view.overlay, view.layout, round(slot.w * 0.54)
    match event:
        case IceBroken():
            shards = [("cards/shard", colour) for colour in ("#ffffff", "#bfefff", "#6cc8f5")]
            overlay.burst(slot.center, slot.h * 1.1, 16, shards)
        case LockOpened():
            lock, key = layout.slots[event.slot], badge(Tag("key", event.pair), side)
            at = lock.centerx, lock.y + lock.h // 3
            overlay.add(Flight(key, slot.center, at, view.room.clock.start(SLOW_SECONDS)))
            overlay.burst(at, lock.h * 0.8, 10, sparks(style.GOLD), delay=SLOW_SECONDS, seconds=0.4)
        case Supplied():
            at = layout.stock.move(0, layout.stock.h // 4).midtop
            overlay.popup(badge(Tag("supply"), side), at, seconds=1.2)


@art.cached(8)
def points_of(points: int, chain: int, card_width: int) -> Surface:
    """Draw a score, larger and hotter for a longer chain."""
    image = text.outlined(f"+{points}", round(card_width * 0.62), chain_colour(chain))
    return art.scaled(image, min(0.7 + 0.03 * chain, 1))


def fireworks(view: TableView, layer: Effects | None = None, delay: float = 0) -> None:
    """Set off bursts across a table. Unless given another layer, they lie behind its cards."""
    suits = [(f"cards/{suit}", colour) for suit, colour in zip(SUIT_NAMES, PARTY, strict=True)]
    shapes, area = suits + sparks(style.GOLD), view.layout.peaks
    for turn, (x, y) in enumerate(FIREWORKS):
        at = area.x + round(x * area.w), area.y + round(y * area.h)
        (layer or view.effects).burst(
            at, area.w * 0.26, 24, shapes, delay=delay + 0.1 + 0.2 * turn, seconds=1.1
        )


def sound_rewards(audio: Audio, events: Sequence[Event]) -> None:
    """Play the sounds for a move's events."""
    for event in events:
        match event:
            case Played(worth=worth):
                audio.play(note_for(worth))
            case PeakCleared() if Won() not in events:
                audio.play("peak")
            case ChainEnded(length) if length >= LONG_CHAIN:
                audio.play("chain")
            case _ if type(event) in SOUNDS:
                audio.play(SOUNDS[type(event)])


@art.cached(1)
def total(length: int, points: int, room: tuple[int, int]) -> Surface:
    """Draw the sign with a chain's length and its points."""
    width, height = min(room[0], room[1] * 2), room[1]
    image = art.veil((width, height), height // 8, style.NIGHT).copy()
    title = text.block(
        tr("Chain of {length}", length=length), height // 4, style.CREAM, (width, height // 3)
    )
    art.stamp(image, title, 0.5, 0.2)
    figure = text.block(f"+{points}", height * 5 // 9, chain_colour(length), (width, height))
    art.stamp(image, figure, 0.5, 0.64)
    return image
