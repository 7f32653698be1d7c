"""What a move earns the player in picture and sound: points, sparks and notes."""

from pygame import Rect, Surface

from tripeaks.rules.cards import SUIT_NAMES
from tripeaks.rules.position import Position, chain_points
from tripeaks.ui.engine.audio import Audio
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.effects import Flight
from tripeaks.ui.table.streak import heat
from tripeaks.ui.table.tags import Tag, badge, tags_of
from tripeaks.ui.table.view import SLOW_SECONDS, TableView

LONG_CHAIN = 4  # from this length on, a chain shows its total when it ends
MILESTONE = 5
NOTES = 28  # a longer chain stays on the top one
WILD_PINK = "#ff9ad5"
PARTY = (style.FOCUS, style.GOLD, style.FIRE, style.CREAM)
FIREWORKS = ((0.5, 0.6), (0.15, 0.4), (0.85, 0.4), (0.5, 0.2))  # as shares of the table


def sparks(colour: str) -> list[tuple[str, str]]:
    return [("icons/spark", colour), ("icons/spark", style.CREAM), ("icons/star", colour)]


def show_rewards(view: TableView, before: Position, multiplier: int = 1) -> None:
    effects, layout, after = view.effects, view.layout, view.position
    if not before.chain and after.drawn == before.drawn:
        effects.clear()  # the last chain's total lies where this one's fan is about to
    if after.top.wild:
        effects.burst(layout.waste.center, layout.waste.h * 1.2, 18, sparks(WILD_PINK), delay=0.15)
        return
    if not after.chain:
        if before.chain >= LONG_CHAIN:
            points = chain_points(before.chain) * multiplier
            effects.popup(total(before.chain, points, layout.fan.size), layout.fan.center, 2)
        return
    slot, colour = layout.slots[after.slot(after.top)], heat(after.chain)
    # The foot of the slot is the part that no other card reaches into.
    foot = slot.centerx, slot.bottom - layout.step // 2
    if after.chain >= 3:
        effects.burst(foot, slot.w * 1.1, min(after.chain + 2, 14), sparks(colour))
    if after.chain % MILESTONE == 0:
        effects.burst(layout.waste.center, layout.waste.h * 1.5, 22, sparks(colour), delay=0.15)
    if after.peaks_cleared > before.peaks_cleared:
        effects.burst(slot.center, slot.h * 1.5, 28, sparks(style.GOLD), seconds=0.9)
    effects.popup(points_of(after.chain, multiplier, slot.w), foot)
    if tag := tags_of(before).get(after.slot(after.top)):
        show_special(view, tag, slot)


def show_special(view: TableView, tag: Tag, slot: Rect) -> None:
    """Ice flies apart, a key goes to its lock, and supplies say what they bring."""
    overlay, layout, sign = view.overlay, view.layout, badge(tag, round(slot.w * 0.54))
    if tag.sign == "snow":
        shards = [("cards/shard", colour) for colour in ("#ffffff", "#bfefff", "#6cc8f5")]
        overlay.burst(slot.center, slot.h * 1.1, 16, shards)
    elif tag.sign == "key":
        lock = layout.slots[view.position.specials.locks[tag.pair][0]]
        at = lock.centerx, lock.y + lock.h // 3
        overlay.add(Flight(sign, slot.center, at, view.room.clock.start(SLOW_SECONDS)))
        overlay.burst(at, lock.h * 0.8, 10, sparks(style.GOLD), delay=SLOW_SECONDS, seconds=0.4)
    else:
        overlay.popup(sign, layout.stock.move(0, layout.stock.h // 4).midtop, seconds=1.2)


def points_of(chain: int, multiplier: int, card_width: int) -> Surface:
    image = text.outlined(f"+{chain * multiplier}", round(card_width * 0.62), heat(chain))
    return art.scaled(image, min(0.7 + 0.03 * chain, 1))


def fireworks(view: TableView) -> None:
    suits = [(f"cards/{suit}", colour) for suit, colour in zip(SUIT_NAMES, PARTY, strict=True)]
    shapes, area = suits + sparks(style.GOLD), view.layout.peaks
    for turn, (x, y) in enumerate(FIREWORKS):
        at = area.x + round(x * area.w), area.y + round(y * area.h)
        view.effects.burst(at, area.w * 0.26, 24, shapes, delay=0.1 + 0.2 * turn, seconds=1.1)


def sound_rewards(audio: Audio, before: Position, after: Position) -> None:
    if after.top.wild:
        audio.play("wild")
        return
    if tag := tags_of(before).get(after.slot(after.top)):
        audio.play(tag.sign)
    if after.wilds > before.wilds:
        audio.play("earn")
    audio.play(f"note-{min(after.chain, NOTES):02}" if after.chain else "draw")
    if set(after.open_cards) - set(before.open_cards):
        audio.play("flip")
    if after.peaks_cleared > before.peaks_cleared and not after.won:
        audio.play("peak")
    if before.chain >= LONG_CHAIN and not after.chain:
        audio.play("chain")


def total(length: int, points: int, room: tuple[int, int]) -> Surface:
    width, height = min(room[0], room[1] * 2), room[1]
    image = art.veil((width, height), height // 8, style.NIGHT).copy()
    title = text.block(f"Chain of {length}", height // 4, style.CREAM, (width, height // 3))
    art.stamp(image, title, 0.5, 0.2)
    figure = text.block(f"+{points}", height * 5 // 9, heat(length), (width, height))
    art.stamp(image, figure, 0.5, 0.64)
    return image
