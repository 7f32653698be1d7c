"""How a simulated player plays a table. It never looks at a card that is face down."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tripeaks.modes.ascent.actions import EndTable, TableAction, UseTool
from tripeaks.modes.ascent.table import Table
from tripeaks.rules.cards import Card
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import WILD, IllegalMove, Move, Position
from tripeaks.rules.rules import FULL_HAND

# What a planner makes of a move. One unit is the score that each card needs for the target.
A_CARD, AN_UNCOVERING = 0.7, 0.25
A_HAND_CARD, A_WILD = 1.3, 3.0
A_GUESS = 0.5  # for a hand card that lies face down
A_NEIGHBOUR = 0.1  # for keeping a hand card, for each card in sight that would fit on it

LOW_STOCK = 4  # from here on, tools are not worth keeping
CARDS_WORTH_PUSHING_FOR = 2  # it goes for a clear with up to this many for each of the stock
MOST_POSITIONS = 120  # that it thinks through for one move


class TooWide(Exception):
    """So many cards fit that a planner has to look less far ahead."""


def leads_on(position: Position) -> list[Card]:
    """List the hand cards after which a card on the table would fit."""
    return [card for card in position.held_in_sight if position.play(card).fitting]


def has_a_choice(position: Position) -> bool:
    """Do two cards fit or bridge? Or, if none does, do two hand cards lead on?"""
    going_on = position.fitting + position.bridges
    return len(going_on or leads_on(position)) >= 2


def as_seen(position: Position) -> Position:
    """Return a position with its hidden cards in a fixed order, so that they give nothing away."""
    seen = position.in_sight
    hidden = [card for card in position.deck if card not in seen]
    others = dict(zip(hidden, sorted(hidden, key=lambda card: card[::-1]), strict=True))
    deck = tuple(others.get(card, card) for card in position.deck)
    return replace(
        position, deck=deck, hand=tuple(it and others.get(it, it) for it in position.hand)
    )


def best_move(start: Position, point: float, foresight: int) -> Move:
    """Return the move that begins the best chain in sight, looking so many moves ahead.

    `point` is what each point of the score is worth.
    """
    seen = start.in_sight
    known: dict[object, float] = {}

    def worth(position: Position, move: Move, ahead: int) -> float:
        after = position.play(move)
        if move == WILD:
            gain = -A_WILD
        elif after.tableau == position.tableau:
            gain = -A_HAND_CARD
        else:
            uncovered = len(after.open_cards) - len(position.open_cards) + 1
            gain = A_CARD + AN_UNCOVERING * uncovered + point * (after.score - position.score)
        return gain + best(after, ahead - 1) if ahead else gain

    def best(position: Position, ahead: int) -> float:
        key = position.tableau, position.waste[-2:], position.hand, position.wilds, position.leapt
        if key not in known:
            if len(known) > MOST_POSITIONS:
                raise TooWide
            moves: list[Move] = [it for it in position.fitting + position.bridges if it in seen]
            if position.wilds and not position.fitting and WILD in position.legal_moves:
                moves.append(WILD)
            known[key] = max([0, *(worth(position, move, ahead) for move in moves)])
        return known[key]

    def merit(move: Move) -> float:
        if move not in start.held:
            return worth(start, move, foresight)
        assert isinstance(move, Card)
        if move not in seen:
            return A_GUESS - A_HAND_CARD
        ranks, on_the_table = start.rules.fitting_on(move), start.open_cards + start.showing
        neighbours = sum(start.rules.is_among(card, ranks) for card in on_the_table)
        return worth(start, move, foresight) - A_NEIGHBOUR * neighbours

    moves = start.fitting + start.bridges if start.fitting else start.legal_moves
    try:
        return max(moves, key=merit) if moves[1:] else moves[0]
    except TooWide:
        return best_move(start, point, foresight // 2)


@dataclass
class Tactician:
    """Chooses each action at a table. With no foresight, it does not plan."""

    foresight: int  # how many moves it looks ahead
    dice: Dice

    def play(self, table: Table) -> Iterator[tuple[TableAction, Table]]:
        """Play a table to its end. Yield each action, with the table that it leads to."""
        while not table.over:
            table = table.act(action := self.action(table))
            yield action, table

    def action(self, table: Table) -> TableAction:
        """Choose the next action at a table."""
        position = table.position
        if table.reached and not position.fitting and not self.pushes_on(table):
            return EndTable()
        if tool := self.tool(table):
            return tool
        worn_out = (
            table.pitch.carried and table.pitch.route.stock <= FULL_HAND and not table.reached
        )
        if worn_out or not position.legal_moves:  # a deck that always clears could go on for ages
            return EndTable()
        if not self.foresight:
            return self.dice.pick(position.fitting or leads_on(position) or position.legal_moves)
        point = 0 if table.reached else len(position.shape.slots) / table.pitch.route.target
        seen = as_seen(position)
        if not point:  # so there is no need to work scores out
            seen = replace(seen, rules=replace(seen.rules, bonuses=()))
        move = best_move(seen, point, self.foresight)
        return position.held[seen.held.index(move)] if move in seen.held else move

    def pushes_on(self, table: Table) -> bool:
        """Decide, with the target reached, whether to spend the stock on prizes and a clear."""
        position = table.position
        within_reach = position.cards_left <= CARDS_WORTH_PUSHING_FOR * len(position.stock)
        return bool(self.foresight and table.pitch.prizes and within_reach)

    def tool(self, table: Table) -> UseTool | None:
        """Find a use of a tool that helps. Tools are kept for a table that is nearly lost."""
        before = table.position
        if not table.tools or len(before.stock) > LOW_STOCK or table.reached:
            return None
        for index, tool in enumerate(table.tools):
            for card in before.open_cards if tool.aimed else (None,):
                try:
                    after = table.use(index, card).position
                except IllegalMove:
                    continue
                if any(effect.helps(before, after) for effect in tool.effects):
                    return UseTool(index, card)
        return None
