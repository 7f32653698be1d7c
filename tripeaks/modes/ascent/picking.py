"""How a simulated player that picks chooses between tables. It tries each choice, and appraises it.

A merit is a logarithm of the expected score, so 0.1 of it is worth a tenth more points.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice
from math import log, log1p

from tripeaks.modes.ascent.actions import (
    BuyChange,
    BuyTool,
    Choose,
    ClimbAction,
    GoOn,
    Mend,
    MoveGear,
    Renew,
    Sell,
    TakeRoute,
)
from tripeaks.modes.ascent.appraisal import best_cards_first, best_order, forecast
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.gear import MOST_GEAR, DeckChange, Gear
from tripeaks.modes.ascent.mountain import mountain, tables_ahead
from tripeaks.modes.ascent.table import all_but, is_frozen
from tripeaks.modes.ascent.trails import STAGE
from tripeaks.rules.cards import Card
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import IllegalMove

SAVINGS, A_FAIR_SUM = 0.24, 20  # the merit of provisions is the first × log(1 + them / the second)
ROPE_MERITS = (0, 0, 0.32, 0.47)  # by how many there are
A_FREE_PICK, A_STOCK_CARD, A_PERCENT = 0.12, 0.015, 0.003  # the last two are of the next table
SLOW_MONEY = 0.35  # what pay that is still to come counts for
AIMED_AT = (0, 0.7, 1.4, 2.3, 2.6, 2.8)  # the merit of so many pieces of the build that it aims for
A_BUILD = 3  # pieces of one way of playing, in a pack of five
A_PIECE = 8  # the provisions that it keeps for one, while it asks for new offers
LEAST_GAIN = 0.01
SAFE_MARGIN = 1.5  # the harder route is taken if it should score this many times its target
RENEW_FROM, TOOL_FROM = 14, 18  # the provisions that it wants in hand first


@dataclass
class Picker:
    """Chooses routes, options and purchases. It may `aim` for a build, whose pieces it favours."""

    plans: bool
    aim: str = ""

    def merit(self, climb: Climb) -> float:
        """Judge all that a climb has. What grows is given half of the tables that are left."""
        tables = tables_ahead(climb.passed)
        gear = tuple(piece.expected_after(tables // 2) for piece in climb.gear)
        score, pay = forecast(
            self.plans, best_order(self.plans, gear, climb.baggage), climb.baggage
        )
        means = max(0, climb.provisions + SLOW_MONEY * pay * (tables - 1))
        merit = log(max(1, score)) + ROPE_MERITS[climb.ropes]
        merit += SAVINGS * log1p(means / A_FAIR_SUM) * min(1, tables / STAGE)
        if climb.phase == "event":
            merit += A_FREE_PICK * climb.free_picks
        merit += A_STOCK_CARD * climb.next_stock - A_PERCENT * climb.next_target
        return merit + AIMED_AT[self.pieces_aimed_at(climb)]

    def pieces_aimed_at(self, climb: Climb) -> int:
        return len([piece for piece in climb.gear if self.aim and piece.build == self.aim])

    def route(self, climb: Climb) -> TakeRoute:
        """Take the route that asks less, unless the other's reward is well within reach."""
        easy, *harder = sorted(climb.routes, key=lambda it: it.way in mountain().hard)
        score = forecast(self.plans, climb.gear, climb.baggage).score
        safe = (route for route in harder if score > SAFE_MARGIN * route.target)
        return TakeRoute(climb.routes.index(next(safe, easy)))

    def cards_for(self, change: DeckChange, climb: Climb) -> tuple[Card, ...]:
        """Choose the best cards with no mark for a mark, or the worst to become like the best."""
        deck, cards = climb.deck, best_cards_first(self.plans, climb.gear, climb.baggage)
        if change.is_mark:
            return tuple(sorted(cards, key=lambda it: bool(deck.faces[it].mark))[: change.cards])
        others = (it for it in cards[:0:-1] if deck.after(change, (cards[0], it)) != deck)
        return cards[0], *islice(others, change.cards - 1)

    def option(self, climb: Climb) -> ClimbAction:
        """Choose at an event. It imagines each option with dice of its own, and not the climb's."""
        imagined: dict[ClimbAction, Climb] = {GoOn(): climb}
        for index, option in enumerate(climb.options):
            cards = self.cards_for(option.change, climb) if option.change else ()
            for piece in range(len(climb.gear)) if option.needs_a_piece else [None]:
                if climb.allows(choice := Choose(index, piece, cards)):
                    imagined[choice] = option.taken(climb, choice, Dice("guess", climb.total))
        return max(imagined, key=lambda it: self.merit(imagined[it]))

    def purchases(self, climb: Climb) -> Iterator[Sequence[ClimbAction]]:
        """Yield each way to spend in a camp: an offer, after any sale that makes room for it."""
        yield [Mend()]
        for purchase, ware in climb.shelf.items():
            if isinstance(purchase, BuyChange) and isinstance(ware, DeckChange):
                if climb.price(ware) <= climb.provisions:
                    yield [BuyChange(purchase.index, self.cards_for(ware, climb))]
            elif (
                isinstance(ware, Gear) and len(climb.gear) == MOST_GEAR and not climb.carried(ware)
            ):
                yield from ([Sell(index), purchase] for index in range(MOST_GEAR))
            elif isinstance(ware, Gear):
                yield [purchase]

    def next_in_camp(self, climb: Climb) -> Sequence[ClimbAction]:
        """Choose what to do next in a camp, if anything."""
        best: Sequence[ClimbAction] = []
        to_beat = self.merit(climb) + LEAST_GAIN
        for actions in self.purchases(climb):
            with suppress(IllegalMove):
                if (merit := self.merit(reduce(Climb.act, actions, climb))) > to_beat:
                    best, to_beat = actions, merit
        return best or self.with_money_to_spare(climb) or self.next_in_order(climb)

    def with_money_to_spare(self, climb: Climb) -> list[ClimbAction]:
        """Ask for new offers, or buy a tool, unless the gear scores by the provisions."""
        searching = self.aim and self.pieces_aimed_at(climb) < A_BUILD
        if searching and climb.provisions >= climb.renewal_price + A_PIECE:
            return [Renew()]
        spent = replace(climb, provisions=max(0, climb.provisions - RENEW_FROM))
        scores = (forecast(self.plans, climb.gear, it.baggage).score for it in (climb, spent))
        if next(scores) > next(scores) * (1 + RENEW_FROM / 100):
            return []
        in_hand = 0 if climb.free_picks or climb.at_the_last_step else RENEW_FROM
        wishes: dict[ClimbAction, int] = {
            Renew(): in_hand + climb.renewal_price,
            BuyTool(): TOOL_FROM,
        }
        return [
            it for it, least in wishes.items() if climb.provisions >= least and climb.allows(it)
        ][:1]

    def next_in_order(self, climb: Climb) -> list[ClimbAction]:
        """Move a piece to its place. If a storm is about to freeze the first, that is the worst."""
        order = best_order(self.plans, climb.gear, climb.baggage)
        if order and is_frozen(0, climb.routes[0].storm):
            rests = (
                best_order(self.plans, all_but(order, n), climb.baggage) for n in range(len(order))
            )
            rest = max(rests, key=lambda it: forecast(self.plans, it, climb.baggage).score)
            order = *(piece for piece in order if piece not in rest), *rest
        wrong = (place for place, piece in enumerate(order) if climb.gear[place] != piece)
        return [MoveGear(climb.gear.index(order[place]), place) for place in islice(wrong, 1)]
