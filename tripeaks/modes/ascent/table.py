"""One table of a climb: a position, and the gear, tools and storm whose effects act on it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from tripeaks.modes.ascent.actions import TableAction, UseTool
from tripeaks.modes.ascent.effects.base import ClimbEvent, Effect, TableEnded
from tripeaks.modes.ascent.gear import Gear, Storm, Thing, Tool
from tripeaks.modes.ascent.mountain import Pitch
from tripeaks.rules.cards import Card, shuffled
from tripeaks.rules.events import events
from tripeaks.rules.position import DRAW, IllegalMove, Move, Position
from tripeaks.rules.rules import WILD_CHAIN, Rules
from tripeaks.rules.scoring import Bonus
from tripeaks.rules.shape import shape_named, slots_in

CLEARING_DIVISOR = 4  # to clear a table adds a quarter to its score

T = TypeVar("T")


class Table(NamedTuple):
    """A table at one moment. Make one with `Table.deal`, and the next with `act`."""

    pitch: Pitch
    gear: tuple[Gear, ...]
    tools: tuple[Tool, ...]
    position: Position
    lasting: tuple[Tool, ...] = ()  # those that were used, and act until the next draw
    left: bool = False  # the player has ended it
    effects: tuple[Effect, ...] = ()  # all that are at work, in the order in which they act

    @classmethod
    def deal(cls, pitch: Pitch, gear: tuple[Gear, ...], tools: tuple[Tool, ...] = ()) -> Table:
        """Deal a pitch, under the rules that the gear and the storm make."""
        rules = Rules(
            stock=pitch.route.stock,
            wild_chain=WILD_CHAIN,
            ice=pitch.ice,
            supplies=pitch.supplies,
            locks=pitch.locks,
        )
        for thing in at_work(gear, pitch.route.storm):
            for effect in thing.effects:
                rules = effect.rules(rules)
        rules.check(shape := shape_named(pitch.route.shape))
        position = Position.deal(shuffled(pitch.number), shape, rules)
        return cls(pitch, gear, tools, position)._with_effects()

    @property
    def frozen(self) -> Gear | None:
        """The piece that the storm has stopped from working, if any."""
        storm = self.pitch.route.storm
        return next((piece for n, piece in enumerate(self.gear) if is_frozen(n, storm)), None)

    @property
    def bonus(self) -> int:
        """The points for clearing the table."""
        return self.position.score // CLEARING_DIVISOR if self.position.won else 0

    @property
    def score(self) -> int:
        return self.position.score + self.bonus

    @property
    def reached(self) -> bool:
        """Has the score reached the target?"""
        return self.score >= self.pitch.route.target

    @property
    def ends_on_a_draw(self) -> bool:
        """Would a draw end the table? It does at the target, and when only a tool could act."""
        return self.reached or not self.position.legal_moves

    @property
    def over(self) -> bool:
        """Is nothing left to do here? With no move left, a tool may still rescue the table."""
        if self.left or self.position.won:
            return True
        if self.position.legal_moves:
            return False
        return self.reached or not any(tool.rescues for tool in self.tools)

    @property
    def in_sight(self) -> set[Card]:
        """The cards whose faces the player can see."""
        position, rules = self.position, self.position.rules
        slots = slots_in(position.tableau) if rules.face_up else []
        shown = *(position.deck[slot] for slot in slots), *position.stock[: rules.peek]
        return {*position.open_cards, *position.waste, *shown}

    def act(self, action: TableAction) -> Table:
        """Return the table after a move or a tool's use, or raise `IllegalMove`."""
        if self.over:
            raise IllegalMove("the table is over")
        if isinstance(action, UseTool):
            return self.use(action.index, action.card)
        return self.play(action)

    def play(self, move: Move) -> Table:
        """Make a move, and let the effects answer it."""
        if move == DRAW and self.ends_on_a_draw:
            return self._replace(left=True)
        played = position = self.position.play(move)
        for effect in self.effects:
            position = effect.after_move(position, self.position)
        after = self._replace(position=position)
        # Simulated players make millions of moves, so work out the events only if need be.
        if any(piece.listens for piece in self.gear):
            for event in events(self.position, played):
                after = after._on_event(event)
        if move == DRAW and self.lasting:
            after = after._replace(lasting=())._with_effects()
        return after

    def use(self, index: int, card: Card | None = None) -> Table:
        """Use up a tool. One that would change nothing is refused, and so not wasted."""
        if not 0 <= index < len(self.tools):
            raise IllegalMove("there is no such tool")
        tool, position = self.tools[index], self.position
        after = self._replace(tools=all_but(self.tools, index))
        if tool.lasts:
            return after._replace(lasting=(*self.lasting, tool))._with_effects()
        if tool.aimed and card not in position.open_cards:
            raise IllegalMove(f"{tool.name} needs an open card")
        for effect in tool.effects:
            position = effect.use(position, card)
        if position == self.position:
            raise IllegalMove(f"{tool.name} would change nothing")
        return after._replace(position=position)

    def gear_pays(self) -> int:
        """Return the provisions that the gear pays, if the table is passed as it stands."""
        provisions = 0
        for effect in self.effects:
            provisions = effect.pay(provisions, self.position)
        return provisions

    def gear_afterwards(self) -> tuple[Gear, ...]:
        """Return the gear as it leaves this table."""
        return self._on_event(TableEnded(passed=self.reached)).gear

    def _on_event(self, event: ClimbEvent) -> Table:
        """Tell an event to the gear that is working, which may grow by it."""
        storm = self.pitch.route.storm
        gear = tuple(
            piece.on_event(event) if piece.listens and not is_frozen(index, storm) else piece
            for index, piece in enumerate(self.gear)
        )
        return self if gear == self.gear else self._replace(gear=gear)._with_effects()

    def _with_effects(self) -> Table:
        """Gather the effects that are at work, and hand them to the position for its scoring."""
        things = *at_work(self.gear, self.pitch.route.storm), *self.lasting
        named = [(thing.name, effect) for thing in things for effect in thing.effects]
        bonuses = tuple(Bonus(name, effect) for name, effect in multipliers_last(named))
        position = replace(self.position, rules=replace(self.position.rules, bonuses=bonuses))
        return self._replace(position=position, effects=tuple(effect for _, effect in named))


def multipliers_last(named: list[tuple[str, Effect]]) -> list[tuple[str, Effect]]:
    """Put what adds before what multiplies, so that the order of the pack changes no score.

    Without this, gear would score strictly from left to right.
    """
    others = [(name, effect) for name, effect in named if not effect.multiplies]
    return others + [(name, effect) for name, effect in named if effect.multiplies]


def at_work(gear: Iterable[Gear], storm: Storm | None) -> list[Thing]:
    """List the pieces that are not frozen, and then the storm, which so has the last word."""
    things: list[Thing] = [piece for n, piece in enumerate(gear) if not is_frozen(n, storm)]
    return [*things, storm] if storm else things


def is_frozen(index: int, storm: Storm | None) -> bool:
    """Does a storm stop the piece at an index of the pack from working?"""
    return storm is not None and any(effect.freezes(index) for effect in storm.effects)


def all_but(things: tuple[T, ...], index: int) -> tuple[T, ...]:
    """Return a tuple without the thing at one index."""
    return things[:index] + things[index + 1 :]
