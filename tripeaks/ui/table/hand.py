"""The hand on screen: its controls, its bridges, and what could follow a card."""

from collections.abc import Hashable, Iterator

from tripeaks.rules.cards import Card
from tripeaks.rules.following import followers
from tripeaks.rules.position import Position
from tripeaks.ui.engine.actions import HAND_KEYS, Device
from tripeaks.ui.engine.canvas import Canvas, Point
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import glyph
from tripeaks.ui.kit.widgets import Look
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.view import TableView

LINKED = "#5fe88b"  # the colour of a bridge, and of a card that could follow another


def draw_hand_keys(view: TableView, look: Look, canvas: Canvas) -> None:
    """Draw the key that plays each hand card, for a player at a keyboard."""
    for card, rect, key in zip(view.position.hand, view.layout.hand, HAND_KEYS, strict=False):
        if card and look.device is Device.KEYBOARD:
            cap = glyph(look.prompt(key), look.px(style.SMALL), look.device, style.GOLD, slim=True)
            canvas.centre(cap, (rect.x + rect.w // 9, rect.bottom))


def next_in_the_hand(position: Position, here: Hashable) -> Card:
    """Return the hand card after the one that has the focus, or else the first."""
    held = position.held
    return held[(held.index(here) + 1) % len(held)] if here in held else held[0]


def card_under(view: TableView, at: Point | None) -> Card | None:
    """Return the face-up card of the table or the hand that a point is on, if any."""
    position = view.position
    cards = *position.open_cards, *position.held, *position.showing  # from the top down
    return next((card for card in cards if at and view.rect_for(card).collidepoint(at)), None)


def hand_marks(position: Position, pointed: Hashable) -> Iterator[Mark]:
    """Yield a sign for each bridge, and a light for what could follow the card pointed at."""
    if position.won:
        return
    yield from (Mark(card, "bridge", LINKED) for card in position.bridges)
    if isinstance(pointed, Card) and pointed not in position.waste:
        if pointed in position.showing:  # it cannot rise, as other cards do
            yield Mark(pointed, colour=style.CREAM, ringed=True)
        yield from (Mark(card, colour=LINKED, lit=True) for card in followers(position, pointed))
