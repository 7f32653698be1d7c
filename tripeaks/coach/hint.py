"""The fair hint, which sees only what the player has seen.

It lists the plans that are in sight, and makes the first move of the best. Say that a 7 is on the
waste, and 6, 5 and 8 are open. The plans are 6 5, 6 alone, 8, and to draw at once. `sense` strikes
out any that are plainly no better than another, and the network gives the rest their chance of
winning. In a level, each goal that is open adds to the plans that serve it: see `aims`.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tripeaks.coach import reasons
from tripeaks.coach.aims import Aims, still_open, worth_to
from tripeaks.coach.chances import Option, best_of, can_estimate, continued, options
from tripeaks.coach.network import estimate
from tripeaks.coach.sense import eagerness, makes_sense
from tripeaks.coach.sight import Chain, Sight, whole_chains
from tripeaks.rules.cards import Card
from tripeaks.rules.goals import Goal
from tripeaks.rules.position import DRAW, WILD, Move, Position

HOLDING_COST = 0.002  # holding a card back loses points, so it must add this much chance


class Hint(NamedTuple):
    """The move that the coach advises, and why."""

    move: Move
    chain: tuple[Card, ...]  # the cards that it has in mind, in the order of play
    reason: str


def appeal(sight: Sight, option: Option, aims: Aims) -> float:
    """Return an option's chance of winning, with what it does for the score and the goals."""
    worth = sum(worth_to(goal, sight, option) for goal in aims)
    return estimate(option.stop) - HOLDING_COST * option.holds + worth


def choose(sight: Sight, choices: list[Option], aims: Aims = ()) -> Option:
    """Return the option with the best chance of winning, or one that serves the goals."""
    if len(choices) == 1:  # there is no need to ask the network
        return choices[0]
    return best_of(sight, {option: appeal(sight, option, aims) for option in choices})


def explained(sight: Sight, move: Move, chain: Chain) -> Hint:
    """Return a move, and the chain that comes with it, as a hint."""
    if move == WILD:
        return Hint(WILD, sight.cards(chain), reasons.for_a_wild(sight, chain))
    if move == DRAW:
        return Hint(DRAW, (), reasons.for_a_draw(sight))
    return Hint(move, sight.cards(chain), reasons.for_a_chain(sight, chain))


def for_goals(sight: Sight, choices: list[Option], aims: Aims) -> Hint:
    """Return the hint for a level, which names a goal if it is the reason."""
    best, plain = choose(sight, choices, aims), choose(sight, choices)
    goal = max(aims, key=lambda it: worth_to(it, sight, best) - worth_to(it, sight, plain))
    usual, best = best.line == plain.line, continued(sight, best)
    if usual:
        return explained(sight, best.line[0], best.chain)
    words = reasons.for_a_goal(goal, drawing=best.line[0] == DRAW)
    return Hint(best.line[0], sight.cards(best.chain), words)


def greediest(sight: Sight) -> Chain:
    """Return the chain that plays and turns up most, or () if no card fits."""

    def gain(chain: Chain) -> tuple[bool, int, list[int]]:
        cards = len(chain) + sight.turned_up(chain)
        return makes_sense(sight, chain), cards, eagerness(sight, chain)

    return max(whole_chains(sight), key=gain, default=())


def advise(sight: Sight, aims: Aims = ()) -> Hint | None:
    """Return the best move for what is in sight, or None if there is no move."""
    if not sight.tableau:
        return None
    choices = [it for it in options(sight) if it.sensible] if can_estimate(sight.rules) else []
    if choices and aims:
        return for_goals(sight, choices, aims)
    if choices:
        best = continued(sight, choose(sight, choices))
        return explained(sight, best.line[0], best.chain)
    # The round is lost and what is left is to score, or the network has not learnt its rules.
    if chain := greediest(sight):
        return explained(sight, sight.faces[chain[0]], chain)
    if sight.stock:
        return explained(sight, DRAW, ())
    if sight.wilds and (chain := greediest(sight.with_a_wild())):
        return explained(sight, WILD, chain)
    return None


def hint(position: Position) -> Hint | None:
    """Return a good move, judged only by what a player can see, or None if the round is over."""
    return advise(Sight.of(position))


def hint_for(position: Position, goals: Iterable[Goal]) -> Hint | None:
    """Return a hint that also plays for those of the goals that are still open."""
    return advise(Sight.of(position), still_open(goals, position))


def autoplay(position: Position, goals: Sequence[Goal] = ()) -> Position:
    """Follow the hint to the end of the round."""
    while advice := hint_for(position, goals):
        position = position.play(advice.move)
    return position
