"""One table of a climb: a position, and the gear, tools and storm whose effects act on it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from tripeaks.modes.ascent.actions import EndTable, MoveGear, TableAction, UseTool
from tripeaks.modes.ascent.dealing import Pitch, Prize
from tripeaks.modes.ascent.deck import PLAIN_DECK, ClimbDeck
from tripeaks.modes.ascent.effects.base import ClimbEvent, Effect, Lengthened, Place, TableEnded
from tripeaks.modes.ascent.gear import MOST_GEAR, Gear, Kit, Storm, Thing, Tool
from tripeaks.modes.ascent.mountain import Route
from tripeaks.rules.cards import Card, shuffled
from tripeaks.rules.events import events
from tripeaks.rules.position import IllegalMove, Move, Position
from tripeaks.rules.rules import FULL_HAND, Rules
from tripeaks.rules.scoring import Bonus, Worth
from tripeaks.rules.shape import shape_named

CLEARING_DIVISOR = 4  # to clear a table adds a quarter to its score

T = TypeVar("T")


class Baggage(NamedTuple):
    """What bears on a table besides the gear and the tools, and stays the same all through it."""

    provisions: int = 0
    deck: ClimbDeck = PLAIN_DECK
    kit: Kit | None = None


NO_BAGGAGE = Baggage()


class Table(NamedTuple):
    """A table at one moment. Make one with `Table.deal`, and the next with `act`."""

    pitch: Pitch
    gear: tuple[Gear, ...]
    tools: tuple[Tool, ...]
    position: Position
    lasting: tuple[Tool, ...] = ()  # those that were used, and are still at work
    left: bool = False  # the player has ended it
    effects: tuple[Effect, ...] = ()  # all that are at work, in the order in which they act
    baggage: Baggage = NO_BAGGAGE
    scored: tuple[tuple[Card, Worth], ...] = ()  # each card that has been played from the table

    @classmethod
    def deal(
        cls,
        pitch: Pitch,
        gear: tuple[Gear, ...],
        tools: tuple[Tool, ...] = (),
        baggage: Baggage = NO_BAGGAGE,
    ) -> Table:
        """Deal a pitch, under the rules that the gear and the storm make."""
        rules = rules_for(pitch.route, gear, baggage)
        rules = replace(rules, ice=pitch.ice, supplies=pitch.supplies, locks=pitch.locks)
        rules.check(shape := shape_named(pitch.route.shape))
        position = Position.deal(shuffled(pitch.number), shape, rules)
        table = cls(pitch, gear, tools, position, baggage=baggage)
        if standing := pitch.standing:
            table = table._replace(position=standing.laid_on(position), lasting=standing.lasting)
        return table.with_effects()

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
        return self.pitch.carried + self.position.score + self.bonus

    @property
    def reached(self) -> bool:
        """Has the score reached the target?"""
        return self.score >= self.pitch.route.target

    @property
    def missed(self) -> bool:
        """Would the table cost a rope, if it ended now? A clear never does."""
        return not self.reached and not self.position.won

    @property
    def prizes_won(self) -> list[Prize]:
        return [it for it in self.pitch.prizes if not self.position.tableau >> it.slot & 1]

    @property
    def over(self) -> bool:
        """Is nothing left to do here? With no move left, a tool may still rescue the table."""
        if self.left or self.position.won:
            return True
        return not self.position.legal_moves and not any(tool.rescues for tool in self.tools)

    @property
    def between_chains(self) -> bool:
        """Has the chain either not begun, or come to where no card would take it further?"""
        position = self.position
        return len(position.trail) == 1 or not (position.fitting or position.bridges)

    def act(self, action: TableAction) -> Table:
        """Return the table after an action, or raise `IllegalMove`."""
        if self.over:
            raise IllegalMove("the table is over")
        match action:
            case UseTool(index, card):
                return self.use(index, card)
            case MoveGear():
                return self.move_gear(action)
            case EndTable():
                return self._replace(left=True)
        return self.play(action)

    def play(self, move: Move) -> Table:
        """Make a move, and let the effects answer it."""
        before = self.position
        played = position = before.play(move)
        for effect in self.effects:
            position = effect.after_move(position, before)
        after = self._replace(position=position)
        happened: list[ClimbEvent] = [*events(before, played)]
        if isinstance(move, Card) and move in before.fitting:
            after = after._replace(scored=(*self.scored, (move, before.worth(move))))
            happened.append(before.landing(move))
        if played.chain > before.chain:
            happened.append(Lengthened(before.chain, played.chain))
        for event in happened:
            after = after._on_event(event)
        lasting = tuple(tool for tool in self.lasting if tool.lasts_through(position, before))
        return after if lasting == self.lasting else after._replace(lasting=lasting).with_effects()

    def move_gear(self, move: MoveGear) -> Table:
        """Put the gear in another order. A frozen piece is stuck in its place."""
        after = self._replace(gear=reordered(self.gear, move))
        if not self.between_chains or after.frozen != self.frozen:
            raise IllegalMove("the gear cannot be moved like that now")
        return after.with_effects()

    def use(self, index: int, card: Card | None = None) -> Table:
        """Use up a tool. One that would change nothing is refused, and so not wasted."""
        if not 0 <= index < len(self.tools):
            raise IllegalMove("there is no such tool")
        tool, position = self.tools[index], self.position
        after = self._replace(tools=all_but(self.tools, index))
        if tool.aimed and card not in position.open_cards:
            raise IllegalMove(f"{tool.name} needs an open card")
        for effect in tool.effects:
            position = effect.use(position, card)
        scores = any(effect.has_hook("score") for effect in tool.effects)
        if position == self.position and not scores:
            raise IllegalMove(f"{tool.name} would change nothing")
        if position.chain > self.position.chain:
            after = after._on_event(Lengthened(self.position.chain, position.chain))
        lasting = (*self.lasting, tool) if tool.lasts else self.lasting
        return after._replace(position=position, lasting=lasting).with_effects()

    def gear_pays(self) -> int:
        """Return the provisions that the gear pays, if the table is passed as it stands."""
        provisions = sum(step.change.pays for _, worth in self.scored for step in worth.steps)
        for effect in self.effects:
            provisions = effect.pay(provisions, self.position, self.baggage.provisions)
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
        return self if gear == self.gear else self._replace(gear=gear).with_effects()

    def with_effects(self) -> Table:
        """Gather the effects that are at work, and hand them to the position for its scoring."""
        things = *at_work(self.gear, self.pitch.route, self.baggage.kit), *self.lasting
        bonuses = bonuses_of(things, self.gear, self.baggage)
        position = replace(self.position, rules=replace(self.position.rules, bonuses=bonuses))
        effects = tuple(effect for thing in things for effect in thing.effects)
        return self._replace(position=position, effects=effects)


def rules_for(route: Route, gear: Iterable[Gear], baggage: Baggage) -> Rules:
    """Fold the deck, some gear and a route's storm over the Ascent's plain rules."""
    rules = baggage.deck.with_faces(Rules(stock=route.stock, hand=FULL_HAND, next_row=True))
    for thing in at_work(gear, route, baggage.kit):
        for effect in thing.effects:
            rules = effect.rules(rules)
    return baggage.deck.with_marks(rules)


def bonuses_of(
    things: Sequence[Thing], gear: Sequence[Gear], baggage: Baggage
) -> tuple[Bonus, ...]:
    """List what acts on each card's score, given the things at work and all of the gear."""
    effects = tuple(piece.effects if piece in things else () for piece in gear)
    prices = tuple(piece.price for piece in gear)
    place = Place(0, effects, prices, MOST_GEAR - len(gear), baggage.provisions)
    places = {piece.name: place._replace(number=number) for number, piece in enumerate(gear)}
    found = baggage.deck.bonuses(multiplying=False)
    for thing in things:
        for effect in thing.effects:
            found += effect.bonuses(thing.name, places.get(thing.name, place))
    return *found, *baggage.deck.bonuses(multiplying=True)


def reordered(gear: tuple[Gear, ...], move: MoveGear) -> tuple[Gear, ...]:
    """Return a pack with one piece moved, or raise `IllegalMove`."""
    if move.index == move.to or not {move.index, move.to} <= set(range(len(gear))):
        raise IllegalMove("the pack has no such other place")
    others = all_but(gear, move.index)
    return *others[: move.to], gear[move.index], *others[move.to :]


def adders_first(gear: Iterable[Gear]) -> tuple[Gear, ...]:
    """Return gear in the order that scores most: what multiplies comes after what adds."""
    return tuple(sorted(gear, key=lambda piece: piece.multiplies))


def is_out_of_order(gear: Sequence[Gear]) -> bool:
    """Does a piece that adds to a score come after one that multiplies it?"""
    scoring = [it for it in gear if it.only_adds or it.multiplies]
    return adders_first(scoring) != tuple(scoring)


def at_work(gear: Iterable[Gear], route: Route, kit: Kit | None) -> list[Thing]:
    """List the pieces that are not frozen, the kit, and the storm, which has the last word."""
    things: list[Thing] = [piece for n, piece in enumerate(gear) if not is_frozen(n, route.storm)]
    return [*things, *filter(None, [kit, route.feature, route.storm])]


def is_frozen(index: int, storm: Storm | None) -> bool:
    """Does a storm stop the piece at an index of the pack from working?"""
    return storm is not None and any(effect.freezes(index) for effect in storm.effects)


def all_but(things: tuple[T, ...], index: int) -> tuple[T, ...]:
    """Return a tuple without the thing at one index."""
    return things[:index] + things[index + 1 :]
