"""Works out how format version 3 left a table of a climb, which it saved as its moves.

The moves are made again on a table with draws and no hand, as any level has. From then on the save
holds how the table lay, and play goes on from there by today's rules.
"""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct

from tripeaks.modes.ascent.actions import EndTable, UseTool, parse_action
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.standing import Standing
from tripeaks.modes.ascent.table import Table, adders_first, all_but
from tripeaks.rules.position import DRAW, parse_move
from tripeaks.rules.rules import MOST_WILDS


class OldTable(Struct, frozen=True):
    """The moves that version 3 saved, and the rules about wilds under which they were made."""

    moves: str
    wilds: Annotated[int, Meta(ge=0, le=MOST_WILDS)]
    wild_chain: Annotated[int, Meta(ge=0)]


def as_it_stood(climb: Climb, old: OldTable) -> Climb:
    """Return a climb that is at a deal, as it stood after some old moves."""
    table, ended = without_a_hand(climb.table, old), False
    for word in old.moves.split():
        if word == DRAW and (table.reached or not table.position.legal_moves):
            ended = True
        elif isinstance(action := parse_action(word), UseTool):
            table = after_a_tool(table, action)
        else:
            table = after_a_move(table, word)
    standing = Standing.of(replace(table.position, knotted=has_a_knot(table)), table.lasting)
    grown = {piece.name: piece for piece in table.gear}
    gear = tuple(grown[piece.name] for piece in climb.gear)
    pitch = replace(table.pitch, standing=standing)
    climb = replace(climb, gear=gear, tools=table.tools, pitch=pitch)
    return climb.act(EndTable()) if ended and not climb.table.over else climb


def without_a_hand(table: Table, old: OldTable) -> Table:
    """Return a new deal as version 3 had it. There, what adds came first in any pack."""
    rules = replace(table.position.rules, hand=0, wild_chain=old.wild_chain)
    position = replace(table.position, rules=rules, hand=(), wilds=old.wilds)
    stuck = 1 if table.frozen else 0
    gear = table.gear[:stuck] + adders_first(table.gear[stuck:])
    return table._replace(position=position, gear=gear).with_effects()


def after_a_tool(table: Table, use: UseTool) -> Table:
    """Use a tool. One that lasts only waited for the next draw, and Hot tea earned nothing."""
    used = table.tools[use.index : use.index + 1]
    if used and used[0].lasts:
        tools = all_but(table.tools, use.index)
        return table._replace(tools=tools, lasting=table.lasting + used).with_effects()
    after = table.use(use.index, use.card)
    if after.position.chain == table.position.chain:
        return after
    position = replace(after.position, wilds=table.position.wilds)
    return after._replace(position=position, gear=table.gear).with_effects()


def after_a_move(table: Table, word: str) -> Table:
    """Make a move. A draw ended every tool's work, and a Knot's was to keep the chain's length."""
    after = table.play(parse_move(word))
    if word != DRAW:
        return after._replace(lasting=table.lasting)
    chain = (table if has_a_knot(table) else after).position.chain
    return after._replace(position=replace(after.position, chain=chain), lasting=()).with_effects()


def has_a_knot(table: Table) -> bool:
    return any(tool.name == "knot" for tool in table.lasting)
