"""Badges, and the card backs that they and the Expedition's stars open. Both are data.

A badge names a feat, and a figure that it must reach. The feats of a chain are measured here, and
each mode measures its own.
"""

from __future__ import annotations

from functools import cache
from itertools import takewhile

import msgspec

from tripeaks.player.round import Mover, Round
from tripeaks.rules.cards import Card
from tripeaks.rules.content import load
from tripeaks.rules.deals import Deal
from tripeaks.rules.events import PeakCleared, Played, events
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.position import Position
from tripeaks.rules.shape import Shape, shape_names, slots_in

Feats = dict[str, float]  # figures, by the names in badges.json. True counts as 1.


class Badge(msgspec.Struct, frozen=True):
    """An entry of badges.json. Its picture is assets/badges/NAME.svg."""

    name: str
    title: str
    text: str
    feat: str
    least: int = 1


class Back(msgspec.Struct, frozen=True):
    """An entry of backs.json. Its picture is assets/backs/NAME.svg."""

    name: str
    title: str
    badge: str = ""
    stars: int = 0


@cache
def all_badges() -> dict[str, Badge]:
    return {badge.name: badge for badge in load(ASSETS / "badges.json", list[Badge])}


@cache
def all_backs() -> dict[str, Back]:
    return {back.name: back for back in load(ASSETS / "backs.json", list[Back])}


def earned_by(feats: Feats) -> list[str]:
    """Return the names of the badges that some feats reach."""
    return [name for name, it in all_badges().items() if feats.get(it.feat, 0) >= it.least]


def is_the_games_own(deal: Deal) -> bool:
    """Did the game supply both the cards and the shape? A player's own could make any feat easy."""
    return bool(deal.number or deal.level) and deal.shape.name in shape_names()


def feats_of_a_move(round: Round) -> Feats:
    """Return the feats of the chain that a round's last move made, if it is the player's own."""
    before, after = round.positions[-2:]
    if round.helped or round.deal.rules.face_up or not is_the_games_own(round.deal):
        return {}
    length = len(after.trail) - 1
    if length and set(round.movers[-length:]) == {Mover.PLAYER}:
        return feats_of_a_chain(before, after)
    return {}


def feats_of_a_chain(before: Position, after: Position) -> Feats:
    """Return the feats of the chain that a move has lengthened."""
    played = after.trail[1:]
    cards = [card for card in played if not card.wild]
    slots = set(map(after.slot, cards))
    feats = Feats()
    for event in events(before, after):
        match event:
            case Played(card=card):
                feats["chain"] = after.chain
                feats["ranks"] = len({other.rank for other in cards})
                feats["one-rank"] = sum(other.rank == card.rank for other in cards)
                feats["one-colour"] = last_of_one_colour(cards)
                feats["wilds"] = len(played) - len(cards)
                feats["ice"] = len(slots.intersection(after.rules.ice))
            case PeakCleared(peak):
                top = top_three_rows(after.shape, peak)
                feats["whole-peak"] = len(top) if top <= slots else 0
                feats["peaks"] = sum(slots >= set(slots_in(each)) for each in after.shape.peaks)
    return feats


def last_of_one_colour(cards: list[Card]) -> int:
    """Count the cards at the end of a chain that have the last one's colour."""
    return len(list(takewhile(lambda card: card.red == cards[-1].red, reversed(cards))))


def top_three_rows(shape: Shape, peak: int) -> set[int]:
    """Return the slots of a peak's summit, and of the two rows that lie on it."""
    first = set(slots_in(shape.peaks[peak]))
    second = {cover for slot in first for cover in shape.slots[slot].covers}
    third = {cover for slot in second for cover in shape.slots[slot].covers}
    return first | second | third
