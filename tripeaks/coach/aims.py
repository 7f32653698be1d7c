"""How the hint plays for a level's open goals. It knows only the `Sight`, and the goals."""

from collections.abc import Iterable

from tripeaks.coach.chances import Option
from tripeaks.coach.model import UNKNOWN, Stop
from tripeaks.coach.network import estimate
from tripeaks.coach.sight import Chain, Sight, whole_chains
from tripeaks.rules.goals import Goal, first_peak, specials
from tripeaks.rules.position import WILD, Position
from tripeaks.rules.shape import slots_in

Aims = tuple[Goal, ...]
# As so much chance of winning.
GOAL_WORTH = 0.2  # of a goal that is won or lost
CARD_WORTH = 0.02  # of each card that leads to the peak that a goal wants first


def still_open(goals: Iterable[Goal], position: Position) -> Aims:
    return tuple(goal for goal in goals if goal.standing(position) is None)


def worth_to(goal: Goal, sight: Sight, option: Option) -> float:
    """Return what an option does for a goal. It is negative if the option loses the goal."""
    wild, chain = option.line[0] == WILD, option.chain
    if goal.kind == "stock":
        return GOAL_WORTH * chance_with_less_stock(option.stop, goal.value)
    if goal.kind == "no-wild":
        return -GOAL_WORTH if wild else 0
    onward = whole_chains(sight, chain) if sight.shows_more(chain) else []
    return max(worth_of_chain(goal, sight, it) for it in (chain, *onward))


def chance_with_less_stock(stop: Stop, spare: int) -> float:
    """Return the chance of winning without the stock's last few cards."""
    state = stop.state._replace(stock=stop.state.stock - spare)
    enough = state.stock >= (1 if state.top == UNKNOWN else 0)
    return estimate(stop._replace(state=state)) if enough else 0


def worth_of_chain(goal: Goal, sight: Sight, chain: Chain) -> float:
    """Return what playing some cards, which may be none, does for a goal."""
    rest, shape, length = sight.without(chain), sight.shape, sight.chain + len(chain)
    match goal.kind:
        case "chain":
            # Cubed, since half of a chain is much less than half of the way to a whole one.
            return GOAL_WORTH * min(1, length / goal.value) ** 3 if chain else 0
        case "score":
            points = sum(range(sight.chain + 1, length + 1))
            return 2 * GOAL_WORTH * points / goal.value  # half of it in one chain all but meets it
        case "last-chain":
            return GOAL_WORTH if not rest and length >= goal.value else 0
        case "end-on":
            if not rest:
                return GOAL_WORTH if sight.faces[chain[-1]].rank == goal.value else 0
            kept = (
                it
                for slot, it in sight.faces.items()
                if slot in shape.summits and slot not in chain
            )
            return GOAL_WORTH / 2 if any(card.rank == goal.value for card in kept) else 0
        case "together":
            return GOAL_WORTH if len(specials(sight.rules).intersection(chain)) > 1 else 0
    peak = goal.peak_of(shape) or 0
    if (first := first_peak(shape, chain, sight.tableau)) is not None:
        return GOAL_WORTH if first == peak else -GOAL_WORTH
    wanted = set(slots_in(shape.peaks[peak]))
    return CARD_WORTH * sum(bool(wanted & {slot, *shape.buried[slot]}) for slot in chain)
