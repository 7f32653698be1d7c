"""One table of a climb: a position, and the gear, tools and storm that make its rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from tripeaks.modes.ascent.actions import (
    TableAction,
    UseTool,
)
from tripeaks.modes.ascent.gear import Effect, Gear, Tool
from tripeaks.modes.ascent.mountain import Pitch
from tripeaks.rules.cards import Card, shuffled
from tripeaks.rules.events import Drew, Event, PeakCleared, Played, events
from tripeaks.rules.position import DRAW, IllegalMove, Move, Position
from tripeaks.rules.rules import MOST_WILDS, WILD_CHAIN, Rules
from tripeaks.rules.scoring import Bonus
from tripeaks.rules.shape import shape_named, slots_in, without

T = TypeVar("T")
GROWING_CHAIN = 6
TEA = 5  # what it adds to the chain
AIMED = ("remove", "shift", "paint")  # these tools need a card


def altered(position: Position, card: Card, face: Card) -> Position:
    faces = dict(position.rules.altered) | {card: face}
    return (
        ruled(position, altered=tuple(faces.items())) if face != position.face(card) else position
    )


def ruled(position: Position, **changes: Any) -> Position:
    return replace(position, rules=replace(position.rules, **changes))


def shift(position: Position, card: Card) -> Position:
    """The short way round. A card of the waste's own rank goes up."""
    face = position.face(card)
    way = -1 if 0 < (face.rank - position.face(position.top).rank) % 13 <= 6 else 1
    return altered(position, card, face._replace(rank=(face.rank + way) % 13))


def paint(position: Position, card: Card) -> Position:
    suit = position.face(position.top).suit
    return altered(position, card, position.face(card)._replace(suit=suit))


# What each tool does at once. "hold" and "double" act through the rules, until the next draw.
USES: dict[str, Callable[[Position, Card], Position]] = {
    "face-up": lambda it, _: ruled(it, face_up=True),
    "peek": lambda it, _: ruled(it, peek=52),
    "remove": lambda it, card: replace(it, tableau=without(it.tableau, it.slot(card))),
    "wild": lambda it, _: replace(it, wilds=min(it.wilds + 1, MOST_WILDS)),
    "lengthen": lambda it, _: replace(it, chain=it.chain + TEA),
    "shift": shift,
    "paint": paint,
}


def all_but(things: tuple[T, ...], index: int) -> tuple[T, ...]:
    """Return a tuple without the thing at one index."""
    return things[:index] + things[index + 1 :]


class Table(NamedTuple):
    """Make one with `Table.deal`."""

    pitch: Pitch
    gear: tuple[Gear, ...]
    tools: tuple[Tool, ...]
    position: Position
    lasting: tuple[Tool, ...] = ()  # those that were used, and act until the next draw
    waited: bool = False  # a draw has been made while a card fitted
    left: bool = False  # the player has ended it

    @classmethod
    def deal(cls, pitch: Pitch, gear: tuple[Gear, ...], tools: tuple[Tool, ...] = ()) -> Table:
        route, effects = pitch.route, effects_of(pitch, gear)
        rules = Rules(wild_chain=WILD_CHAIN, ice=pitch.ice, supplies=pitch.supplies)
        stock = max(1, route.stock + sum(effect.stock for effect in effects))
        rules = replace(rules, locks=pitch.locks, stock=stock)
        # What takes a thing away comes last, so that it holds whatever else is carried.
        for effect in sorted(effects, key=lambda effect: not all(effect.rules.values())):
            rules = replace(rules, **effect.rules)
        rules.check(shape := shape_named(route.shape))
        position = Position.deal(shuffled(pitch.number), shape, rules)
        return cls(pitch, gear, tools, position)._scored_afresh()

    @property
    def frozen(self) -> Gear | None:
        storm = self.pitch.route.storm
        return self.gear[0] if self.gear and storm and storm.freezes else None

    @property
    def bonus(self) -> int:
        return self.position.score // 4 if self.position.won else 0

    @property
    def score(self) -> int:
        return self.position.score + self.bonus

    @property
    def reached(self) -> bool:
        return self.score >= self.pitch.route.target

    @property
    def ends_on_a_draw(self) -> bool:
        """Because the target is reached, or because only a tool could still do anything."""
        return self.reached or not self.position.legal_moves

    @property
    def over(self) -> bool:
        if self.left or self.position.won:
            return True
        return not self.position.legal_moves and (self.reached or not self._can_be_rescued())

    def _can_be_rescued(self) -> bool:
        return any(tool.does in ("remove", "shift", "wild") for tool in self.tools)

    @property
    def in_sight(self) -> set[Card]:
        position, rules = self.position, self.position.rules
        slots = slots_in(position.tableau) if rules.face_up else []
        shown = *(position.deck[slot] for slot in slots), *position.stock[: rules.peek]
        return {*position.open_cards, *position.waste, *shown}

    def act(self, action: TableAction) -> Table:
        if self.over:
            raise IllegalMove("the table is over")
        if isinstance(action, UseTool):
            return self.use(action.index, action.card)
        return self.play(action)

    def play(self, move: Move) -> Table:
        if move == DRAW and self.ends_on_a_draw:
            return self._replace(left=True)
        after = self._replace(position=self.position.play(move))
        if any(piece.grows not in ("", "table") for piece in self.gear):
            for event in events(self.position, after.position):
                after = after._after(event)
        if move == DRAW and self.lasting:
            held = any(tool.does == "hold" for tool in self.lasting)
            position = (
                replace(after.position, chain=self.position.chain) if held else after.position
            )
            after = after._replace(position=position, lasting=())._scored_afresh()
        return after

    def use(self, place: int, card: Card | None = None) -> Table:
        """A tool that would change nothing is refused, and so not wasted."""
        if not 0 <= place < len(self.tools):
            raise IllegalMove("there is no such tool")
        tool, position = self.tools[place], self.position
        after = self._replace(tools=self.tools[:place] + self.tools[place + 1 :])
        if tool.does not in USES:
            return after._replace(lasting=(*self.lasting, tool))._scored_afresh()
        on_a_wild = position.top.wild and tool.does in ("shift", "paint")
        if on_a_wild or (tool.does in AIMED and card not in position.open_cards):
            raise IllegalMove(f"{tool.name} needs an open card, and one on the waste")
        if (changed := USES[tool.does](position, card or position.top)) == position:
            raise IllegalMove(f"{tool.name} would change nothing")
        return after._replace(position=changed)

    def grown(self, cause: str) -> Table:
        def grow(piece: Gear) -> Gear:
            grows = piece.grows == cause and piece is not self.frozen
            return replace(piece, adds=piece.adds + 1) if grows else piece

        gear = tuple(map(grow, self.gear))
        return self._replace(gear=gear)._scored_afresh() if gear != self.gear else self

    def _after(self, event: Event) -> Table:
        match event:
            case PeakCleared():
                return self.grown("peak")
            case Played(worth=worth) if worth.number == GROWING_CHAIN:
                return self.grown("chain")
            case Drew(held_back=True) if not self.waited:
                return self._replace(waited=True).grown("patience")
        return self

    def _scored_afresh(self) -> Table:
        bonuses = [
            bonus for effect in effects_of(self.pitch, self.gear) for bonus in effect.bonuses
        ]
        bonuses += [Bonus(tool.name, times=2) for tool in self.lasting if tool.does == "double"]
        bonuses.sort(key=lambda bonus: not bonus.adds)  # as the sum is shown: first what adds
        return self._replace(position=ruled(self.position, bonuses=tuple(bonuses)))

    def gear_pays(self) -> int:
        position = self.position
        counts = {"table": 1, "wild": position.wilds, "chain": position.longest_chain}
        return sum(p.pays * counts[p.pays_for] for p in self.gear if p is not self.frozen)


def effects_of(pitch: Pitch, gear: tuple[Gear, ...]) -> tuple[Effect, ...]:
    if not (storm := pitch.route.storm):
        return gear
    return *(gear[1:] if storm.freezes else gear), storm
