"""The pointer's hold on the cards: it tells a click from a drag, and from a double click."""

import math
from collections.abc import Hashable

from tripeaks.rules.cards import Card
from tripeaks.ui.engine.canvas import Point
from tripeaks.ui.table.view import TableView

DOUBLE_CLICK_SECONDS = 0.35


class Grip:
    """Follows one press at a time."""

    def __init__(self, view: TableView) -> None:
        self.view = view
        self.dragged: Card | None = None
        self.strayed = False  # it has been carried off its place, so this is no mere click
        # The last press: where, when, and which cards were open.
        self._at, self._time, self._seen = (0, 0), -math.inf, view.position.open_cards

    def press(self, at: Point, slop: int) -> set[Card]:
        """Returns the cards to ignore: those that the first of a double click has uncovered."""
        now, open_cards = self.view.room.clock.now, self.view.position.open_cards
        double = now - self._time < DOUBLE_CLICK_SECONDS and math.dist(at, self._at) <= slop
        unseen = set(open_cards) - set(self._seen) if double else set()
        self._at, self._time, self._seen = at, now, open_cards
        return unseen

    def drag(self, held: Hashable, to: Point, slop: int) -> None:
        """Carry an open card, or the top of a pile, once the pointer has gone far enough."""
        card = self.view.held_by(held)
        if card and (self.dragged or math.dist(to, self._at) > slop):
            self.dragged, home = card, self.view.home_of(held)
            self.strayed |= not home.inflate(slop, slop).collidepoint(to)
            self.view.carry(card, home.move(to[0] - self._at[0], to[1] - self._at[1]).center)

    def over_waste(self, at: Point) -> bool:
        """Near enough is enough: nobody carries a card there for any other reason."""
        waste = self.view.layout.waste
        held = self.view.sprites[self.dragged].pose.rect if self.dragged else None
        near = bool(held and held.colliderect(waste.scale_by(1.5, 0.8)))
        return self.strayed and (near or waste.scale_by(2.4, 1.3).collidepoint(at))

    def let_go(self) -> None:
        if self.dragged:
            self.dragged, self.strayed = None, False
            self.view.show(self.view.position)
