"""Judges one move of a finished round against the best that there was.

A move is blamed only if two opinions agree. The first is the network's, as the hint has it. The
second is the exact chance, or where that would take too long, the network's one card further on.
"""

from heapq import nlargest, nsmallest
from itertools import takewhile
from typing import NamedTuple

from tripeaks.coach.aims import Aims
from tripeaks.coach.chances import COSTLY, Option, best_of, continued, options
from tripeaks.coach.exact import Endgame, TooLarge, outcomes
from tripeaks.coach.hint import choose
from tripeaks.coach.model import MOST_STOPS
from tripeaks.coach.network import estimate
from tripeaks.coach.sight import Chain, Sight, plans
from tripeaks.coach.why import NO_REASON, Reason, why
from tripeaks.rules.position import DRAW, WILD, Line, Move
from tripeaks.solver.steps import Search

Chances = dict[Option, float]
ROUGH_MARGIN = 2 * COSTLY  # for blame with ice, locks or all face up, where the network errs more
CONTENDERS = 2  # options that are looked at again, for the played move and for the others


class Rated(NamedTuple):
    """A move with the known cards that follow it, and the chance of winning after that move."""

    line: Line
    chance: float


class Judgement(NamedTuple):
    """A move beside the best. Only one that is blamed has a reason."""

    played: Rated
    best: Rated
    reason: Reason = NO_REASON


def estimated(choices: list[Option]) -> Search[Chances]:
    """Ask the network about each option."""
    chances = {}
    for option in choices:
        chances[option] = estimate(option.stop)
        yield
    return chances


def counted(choices: list[Option], endgame: Endgame) -> Search[Chances | None]:
    """Work out each option's exact chance, or return None if that would take too long."""
    chances = {}
    try:
        for option in choices:
            chances[option] = yield from endgame.chance(option.stop)
    except TooLarge:
        return None
    return chances


def one_card_on(choices: list[Option]) -> Search[Chances]:
    """Ask the network about the best reply to each card that could come next, and average."""
    chances = {option: 0.0 if option.stop.state.tableau else 1.0 for option in choices}
    for option in (it for it in choices if it.stop.state.tableau):
        for share, stops in outcomes(option.stop):
            best = 0.0
            for stop in nsmallest(MOST_STOPS, stops, key=lambda it: it.state.tableau.bit_count()):
                best = max(best, estimate(stop))
                yield
            chances[option] += share * best
    return chances


def contenders(move: Move, chances: Chances) -> list[Option]:
    """Return the best few options that start with a move, and the best few of the others."""
    own = [option for option in chances if option.line[0] == move]
    others = [option for option in chances if option.line[0] != move and option.sensible]
    return [it for side in (own, others) for it in nlargest(CONTENDERS, side, chances.__getitem__)]


def cost_of(move: Move, chances: Chances) -> float:
    """Return by how much the best sensible option is ahead of a move."""
    best = max((chance for option, chance in chances.items() if option.sensible), default=0.0)
    return best - chance_of(move, chances)


def chance_of(move: Move, chances: Chances) -> float:
    """Return the chance of the best option that starts with a move. With none, all is lost."""
    return max((chance for it, chance in chances.items() if it.line[0] == move), default=0.0)


def in_sight(sight: Sight, line: Line) -> Line:
    """Return the start of a line: its first move, and the next cards that were already known."""
    known = set(sight.faces.values())
    return line[:1] if line[0] == DRAW else (line[0], *takewhile(known.__contains__, line[1:]))


def only_another_order(sight: Sight, played: Line, option: Option, better: Line) -> bool:
    """Return whether the player took the cards of the better line, or ended as it might have."""
    if set(better) == set(played[: len(better)]):
        return True
    if not option.chain or option.line[0] == WILD:
        return False
    taken = sight.chain_of(played)

    def ends_alike(chain: Chain) -> bool:
        same_cards = set(chain) == set(taken[: len(chain)])
        return same_cards and sight.faces[chain[-1]].rank == sight.faces[taken[len(chain) - 1]].rank

    return played[0] != WILD and any(ends_alike(chain) for chain, _ in plans(sight, option.chain))


def for_a_goal(sight: Sight, move: Move, choices: list[Option], aims: Aims) -> bool:
    """Return whether a move is the one that the hint would make for a level's open goals."""
    sensible = [option for option in choices if option.sensible]
    return bool(aims) and choose(sight, sensible, aims).line[0] == move


def judge(sight: Sight, onward: Line, aims: Aims, endgame: Endgame) -> Search[Judgement]:
    """Judge the first of the moves that were played from here.

    A costly move that cannot fairly be blamed, with a reason, is taken to be the best itself.
    """
    move, choices, rules = onward[0], options(sight), sight.rules
    estimates = yield from estimated(choices)
    chances, margin = (yield from counted(choices, endgame)), COSTLY
    if chances is None and (rules.ice or rules.locks or rules.face_up):
        margin = ROUGH_MARGIN
    doubted = cost_of(move, estimates) >= margin
    if chances is None:
        chances = (yield from one_card_on(contenders(move, estimates))) if doubted else estimates
    played = Rated(in_sight(sight, onward), chance_of(move, chances))
    rivals = {
        it: chance for it, chance in chances.items() if it.sensible and chance > played.chance
    }
    if not rivals:
        return Judgement(played, played)
    best = best_of(sight, rivals)
    if rivals[best] - played.chance < COSTLY:
        return Judgement(played, Rated(best.line, rivals[best]))
    better = Rated(continued(sight, best).line, rivals[best])
    fair = (
        doubted
        and cost_of(move, chances) >= margin
        and not only_another_order(sight, played.line, best, better.line)
        and not for_a_goal(sight, move, choices, aims)
    )
    reason = why(sight, played.line, better.line) if fair else NO_REASON
    return Judgement(played, better if reason.words else played, reason)
