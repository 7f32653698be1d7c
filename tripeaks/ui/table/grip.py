"""Dragging cards. It tells a drag from a click, and from the second half of a double click."""

import math
from collections.abc import Callable, Hashable

from tripeaks.rules.cards import Card
from tripeaks.rules.position import DRAW, WILD, Move
from tripeaks.ui.engine.actions import Pointer
from tripeaks.ui.engine.canvas import Point
from tripeaks.ui.kit import style
from tripeaks.ui.table.view import WILDS, TableView

DOUBLE_CLICK_SECONDS = 0.35


class Grip:
    """Follows one press of the pointer at a time. `drop` makes the move that a drag ends in."""

    def __init__(self, view: TableView, drop: Callable[[Move], object]) -> None:
        self.view, self.drop = view, drop
        self.held: Hashable = None  # the id of the control that was pressed
        self.dragged: Card | None = None
        self.strayed = False  # it has been carried off its slot, so this is no mere click
        # The last press: where, when, and which cards were open.
        self._at, self._time, self._seen = (0, 0), -math.inf, self._within_reach

    @property
    def _within_reach(self) -> tuple[Card, ...]:
        return self.view.position.open_cards + self.view.position.held

    @property
    def _slop(self) -> int:
        """How far the pointer may move, and still be clicking."""
        return self.view.room.layout.px(style.TAP_SLOP)

    def press(self, id: Hashable, at: Point) -> bool:
        """Take hold of a control, and return whether the press counts.

        One does not if it lands on a card that the first half of a double click has brought there.
        """
        now, open_cards = self.view.room.clock.now, self._within_reach
        double = now - self._time < DOUBLE_CLICK_SECONDS and math.dist(at, self._at) <= self._slop
        unseen = double and id in open_cards and id not in self._seen
        self._at, self._time, self._seen = at, now, open_cards
        self.held = None if unseen else id
        return not unseen

    def follow(self, pointer: Pointer) -> bool:
        """Follow the pointer as it moves or is released. Return whether that ends a click."""
        self._carry(pointer.at)
        if pointer.phase != "up":
            return False
        held, clicked, dropped = self.held, not self.strayed, self._is_over_waste(pointer.at)
        self.let_go()
        if dropped:
            self.drop(held if isinstance(held, Card) else WILD if held == WILDS else DRAW)
        return clicked

    def let_go(self) -> None:
        """Send any card that is being dragged back to where it belongs."""
        self.held = None
        if self.dragged:
            self.dragged, self.strayed = None, False
            self.view.show(self.view.position)

    def _carry(self, to: Point) -> None:
        """Carry an open card, or the top of a pile, once the pointer has gone far enough."""
        card, slop = self.view.held_by(self.held), self._slop
        if card and (self.dragged or math.dist(to, self._at) > slop):
            self.dragged, home = card, self.view.rect_for(self.held)
            self.strayed |= not home.inflate(slop, slop).collidepoint(to)
            self.view.carry(card, home.move(to[0] - self._at[0], to[1] - self._at[1]).center)

    def _is_over_waste(self, at: Point) -> bool:
        """Is the card near the waste? Nobody carries one there for any other reason."""
        waste = self.view.layout.waste
        held = self.view.sprites[self.dragged].pose.rect if self.dragged else None
        near = bool(held and held.colliderect(waste.scale_by(1.5, 0.8)))
        return self.strayed and (near or waste.scale_by(2.4, 1.3).collidepoint(at))
