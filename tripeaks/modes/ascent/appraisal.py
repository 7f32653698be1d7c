"""What a simulated player makes of all that it carries, as one number that choices can raise."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import log2
from statistics import fmean
from typing import NamedTuple

from tripeaks.modes.ascent.deck import ClimbDeck
from tripeaks.modes.ascent.gear import Gear, Kit
from tripeaks.modes.ascent.mountain import Route, Way
from tripeaks.modes.ascent.practice import Practice, practice_for
from tripeaks.modes.ascent.table import Baggage, adders_first, at_work, bonuses_of, rules_for
from tripeaks.rules.cards import PACK, Card
from tripeaks.rules.landing import ABOUT_BRIDGES
from tripeaks.rules.rules import CLASSIC, FULL_HAND, Rules
from tripeaks.rules.scoring import Bonus

ANY_ROUTE = Route(Way(""), "three-peaks", stock=12, target=0, ice=0)

# What changes of the rules multiply a score by. Each was fitted to 100 deals of a planner.
A_STOCK_CARD, A_HAND_CARD, A_WILD, A_BROKEN_RING = 1.05, 1.04, 1.17, 0.82
A_LEAP, KEEPING_A_CHAIN, EARNING_WILDS, FITTING = 0.37, 0.3, 4.5, 0.7
A_TRICK = 1.12  # for an effect that acts after a move, which cannot be read from the rules


class Forecast(NamedTuple):
    """What is expected of a table."""

    score: float
    pay: float


class Ground(NamedTuple):
    """What a deck and the gear that changes rules come to. Many packs have this in common."""

    rules: Rules
    practice: Practice
    gain: float


@lru_cache(64)
def ground_for(
    plans: bool, keen: bool, gear: tuple[Gear, ...], deck: ClimbDeck, kit: Kit | None
) -> Ground:
    rules = rules_for(ANY_ROUTE, gear, Baggage(deck=deck, kit=kit))
    return Ground(
        rules, practice_for(plans, keen or bool(rules.bridge_length), rules), gain_from(rules)
    )


def set_up(plans: bool, gear: tuple[Gear, ...], baggage: Baggage) -> tuple[Ground, Sequence[Bonus]]:
    """Return what practice needs, to score with a pack."""
    ruling = tuple(piece for piece in gear if any(it.has_hook("rules") for it in piece.effects))
    bonuses = bonuses_of(at_work(gear, ANY_ROUTE, baggage.kit), gear, baggage)
    keen = any(it.condition in ABOUT_BRIDGES for piece in gear for it in piece.effects)
    return ground_for(plans, keen, ruling, baggage.deck, baggage.kit), bonuses


def chance_to_fit(rules: Rules) -> float:
    """Return how likely one card of a deck is to fit on another."""
    ranks = list(rules.census.ranks)
    for card in rules.two_ranks:
        ranks[(rules.face(card).rank + 1) % len(ranks)] += 1
    pairs = (count * ranks[other] for top, count in enumerate(ranks) for other in rules.fits[top])
    return sum(pairs) / len(PACK) ** 2


def breaks_in_the_ring(rules: Rules) -> float:
    """Count the places where a chain cannot go on from a rank to the next."""
    ranks = rules.census.ranks
    neighbours = (
        [it for it in rules.fits[top] if it != top and ranks[it]] for top in range(len(ranks))
    )
    return (
        sum(max(0, 2 - len(near)) for near, count in zip(neighbours, ranks, strict=True) if count)
        / 2
    )


def gain_from(rules: Rules) -> float:
    """Estimate what the rules multiply a score by, apart from all that practice shows."""
    gain: float = (chance_to_fit(rules) / chance_to_fit(CLASSIC)) ** FITTING
    gain *= A_BROKEN_RING ** breaks_in_the_ring(rules)
    gain *= A_STOCK_CARD ** ((rules.stock or 0) - ANY_ROUTE.stock) * A_HAND_CARD ** (
        rules.hand - FULL_HAND
    )
    gain *= A_WILD**rules.wilds * (
        1 + EARNING_WILDS / rules.wild_chain**2 if rules.wild_chain else 1
    )
    gain *= (1 + A_LEAP * log2(1 + rules.leaps)) * (1 + KEEPING_A_CHAIN * rules.draw_keeps)
    return float(gain)


@lru_cache(512)
def forecast(plans: bool, gear: tuple[Gear, ...], baggage: Baggage) -> Forecast:
    """Estimate what a table scores and what the gear pays, with the gear in that order."""
    (rules, practice, gain), bonuses = set_up(plans, gear, baggage)
    score, pay = practice.typical_score(rules, bonuses) * gain, practice.typical_pay(bonuses)
    for effect in (effect for piece in gear for effect in piece.effects):
        score *= A_TRICK if effect.has_hook("after_move") else 1
        pay += effect.pay(0, practice.end, baggage.provisions)
    return Forecast(score, pay)


def best_order(plans: bool, gear: tuple[Gear, ...], baggage: Baggage) -> tuple[Gear, ...]:
    """Put what adds before what multiplies, and each piece that repeats where it does most."""
    by_name = sorted(gear, key=lambda piece: piece.name)  # so that a tie is settled
    order = adders_first(piece for piece in by_name if not piece.repeats)
    for piece in (piece for piece in by_name if piece.repeats):
        orders = ((*order[:n], piece, *order[n:]) for n in range(len(order) + 1))
        order = max(orders, key=lambda each: forecast(plans, each, baggage).score)
    return order


def best_cards_first(plans: bool, gear: tuple[Gear, ...], baggage: Baggage) -> list[Card]:
    """Sort the deck by what cards of each one's rank and suit score, and by how many there are."""
    (rules, practice, _), bonuses = set_up(plans, gear, baggage)
    by_rank, by_suit = defaultdict(list), defaultdict(list)
    for card, score in zip(practice.printed, practice.scores(rules, bonuses), strict=True):
        by_rank[rules.face(card).rank].append(score)
        by_suit[rules.face(card).suit].append(score)
    ranks, suits = (
        {key: fmean(it) * len(it) ** 0.5 for key, it in by.items()} for by in (by_rank, by_suit)
    )
    return sorted(PACK, key=lambda it: -ranks[rules.face(it).rank] * suits[rules.face(it).suit])
