"""What a move earns the player in picture and sound: points, sparks, notes and the streak."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Surface

from tripeaks.cards import SUIT_NAMES
from tripeaks.rules import Position, chain_points
from tripeaks.ui import art, text, theme
from tripeaks.ui.audio import Audio
from tripeaks.ui.canvas import Canvas
from tripeaks.ui.effects import Effects
from tripeaks.ui.layout import TableLayout, rows
from tripeaks.ui.table import Table
from tripeaks.ui.tween import Clock, hump
from tripeaks.ui.widgets import Label, Look, Widget

LONG_CHAIN = 4  # from this length on, a chain shows its total when it ends
MILESTONE = 5
GLOWS = {theme.GOLD: 1.0, theme.EMBER: 1.2, theme.FIRE: 1.4}


def sparks(colour: str) -> list[tuple[str, str]]:
    return [("icons/spark", colour), ("icons/spark", theme.CREAM), ("icons/star", colour)]


def show_rewards(
    effects: Effects, layout: TableLayout, before: Position, after: Position, multiplier: int = 1
) -> None:
    if not after.chain:
        if before.chain >= LONG_CHAIN:
            points = chain_points(before.chain) * multiplier
            effects.popup(total(before.chain, points, layout.fan.size), layout.fan.center, 2)
        return
    slot, colour = layout.slots[after.slot(after.top)], theme.heat(after.chain)
    # The foot of the slot is the part that no other card reaches into.
    foot = slot.centerx, slot.bottom - layout.step // 2
    if after.chain >= 3:
        effects.burst(foot, slot.w * 1.1, min(after.chain + 2, 14), sparks(colour))
    if after.chain % MILESTONE == 0:
        effects.burst(layout.waste.center, layout.waste.h * 1.5, 22, sparks(colour), delay=0.15)
    if after.peaks_cleared > before.peaks_cleared:
        effects.burst(slot.center, slot.h * 1.5, 28, sparks(theme.GOLD), seconds=0.9)
    effects.popup(points_of(after.chain, multiplier, slot.w), foot)


def points_of(chain: int, multiplier: int, card_width: int) -> Surface:
    image = text.outlined(f"+{chain * multiplier}", round(card_width * 0.62), theme.heat(chain))
    return art.scaled(image, min(0.7 + 0.03 * chain, 1))


def rehearse_rewards(table: Table, multiplier: int) -> Iterator[None]:
    """Draw what each next move would earn, so that the images are at hand when one is made."""
    for move in table.position.legal_moves:
        unseen = Effects(table.clock)
        show_rewards(unseen, table.layout, table.position, table.position.play(move), multiplier)
        yield


def fireworks(table: Table) -> None:
    suits = [(f"cards/{s}", colour) for s, colour in zip(SUIT_NAMES, theme.PARTY, strict=True)]
    shapes, reach = suits + sparks(theme.GOLD), table.layout.peaks.w * 0.26
    for turn, slot in enumerate((13, 3, 8, 1)):
        at = table.layout.slots[slot].center
        table.effects.burst(at, reach, 24, shapes, delay=0.1 + 0.2 * turn, seconds=1.1)


def sound_rewards(audio: Audio, before: Position, after: Position) -> None:
    audio.play(f"note-{after.chain:02}" if after.chain else "draw")
    if set(after.open_cards) - set(before.open_cards):
        audio.play("flip")
    if after.peaks_cleared > before.peaks_cleared and not after.won:
        audio.play("peak")
    if before.chain >= LONG_CHAIN and not after.chain:
        audio.play("chain")


def total(length: int, points: int, room: tuple[int, int]) -> Surface:
    image, (width, height) = art.clear_surface(room), room
    title = text.block(f"Chain of {length}", height // 4, theme.CREAM, (width, height // 3))
    art.stamp(image, title, 0.5, 0.2)
    figure = text.block(f"+{points}", height * 5 // 9, theme.heat(length), (width, height))
    art.stamp(image, figure, 0.5, 0.64)
    return image


@dataclass
class Streak(Widget):
    chain: int
    clock: Clock
    played: float  # when the last move was, which the figure beats to
    moves = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        title, middle, foot = rows(self.rect, (4, 10, 2))
        colour = theme.heat(self.chain) if self.chain else theme.MIST
        if self.chain >= 3:
            side = round(min(self.rect.size) * GLOWS[colour])
            canvas.centre(art.picture("scene/glow", (side, side), colour), middle.center)
        Label(title, "Streak", theme.BODY, theme.MIST).draw(canvas, look)
        figure = text.line(str(self.chain), middle.h, colour)
        beat = 1 + 0.3 * hump(self.clock.progress(self.played, 0.22))
        canvas.centre(art.scaled(figure, min(0.6 + 0.04 * self.chain, 1) * beat), middle.center)
        # Five pips fill up to each milestone.
        pitch = min(foot.w // 6, foot.h * 2)
        lit = (self.chain - 1) % MILESTONE + 1 if self.chain else 0
        for pip in range(MILESTONE):
            fill = colour if pip < lit else theme.RAISED
            image = art.plate((pitch * 4 // 5, foot.h * (3 if pip < lit else 2) // 5), foot.h, fill)
            canvas.centre(image, (foot.centerx + (pip - 2) * pitch, foot.centery))
