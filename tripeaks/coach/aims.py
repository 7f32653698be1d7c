"""How the hint plays for a level's open goals. It knows only the `Sight`, and the goals."""

from tripeaks.coach.sight import Chain, Sight
from tripeaks.rules.goals import Goal, first_peak, specials
from tripeaks.rules.shape import slots_in

Aims = tuple[Goal, ...]
# In the units of `features.worth`.
CARD_WORTH = 12  # of each card that helps a goal along
GOAL_WORTH = 60  # of a goal that is won or lost
WORTH_KEEPING = 3  # a chain this long is worth a wild to keep it going
WORTH_A_DRAW = 3  # a wild may save a draw if it plays and turns up this many cards
SPARE_STOCK = 3  # to draw for a goal, the stock must have this many more cards than the table


def goal_bonus(goal: Goal, sight: Sight, chain: Chain) -> float:
    """Return what a goal adds to a chain's worth. It is negative if the chain loses the goal."""
    rest, shape = sight.without(chain), sight.shape
    match goal.kind:
        case "chain":
            reached = sight.chain + len(chain) >= goal.value
            return CARD_WORTH * len(chain) + (GOAL_WORTH if reached else 0)
        case "score" | "stock":
            return CARD_WORTH * len(chain)
        case "last-chain":
            return 0 if rest else GOAL_WORTH
        case "end-on":
            kept = [card for slot, card in sight.faces.items() if slot not in chain]
            if not rest:
                return GOAL_WORTH if sight.faces[chain[-1]].rank == goal.value else 0
            return GOAL_WORTH / 3 if any(card.rank == goal.value for card in kept) else 0
        case "together":
            return GOAL_WORTH if len(specials(sight.rules).intersection(chain)) > 1 else 0
    if (peak := goal.peak_of(shape)) is None:
        return 0
    if (first := first_peak(shape, chain, sight.tableau)) is not None:
        return GOAL_WORTH if first == peak else -GOAL_WORTH
    wanted = set(slots_in(shape.peaks[peak]))
    return CARD_WORTH * sum(bool(wanted & {slot, *shape.buried[slot]}) for slot in chain)


def spoils(goal: Goal, sight: Sight, chain: Chain) -> bool:
    """Return whether a goal is better served by a draw than by this chain.

    It never is unless the stock has cards to spare.
    """
    if sight.stock < sight.tableau.bit_count() + SPARE_STOCK:
        return False
    if goal.kind == "end-on":
        wanted = [slot for slot, card in sight.faces.items() if card.rank == goal.value]
        can_wait = not sight.shape.beneath[chain[0]] and goal_bonus(goal, sight, chain) <= 0
        return wanted == [chain[0]] and can_wait
    if (peak := goal.peak_of(sight.shape)) is None:
        return False
    cleared = first_peak(sight.shape, chain[:1], sight.tableau)
    return cleared is not None and cleared != peak


def wants_a_wild(goal: Goal, sight: Sight, chain: Chain) -> bool:
    """Return whether spending a wild now, before this chain, would serve the goal."""
    if sight.wilds == 1 and any(sight.without(chain) >> slot & 1 for slot in sight.rules.ice):
        return False  # it may be the only way through the ice
    match goal.kind:
        case "chain" | "score":
            return sight.chain >= WORTH_KEEPING
        case "stock":
            return len(chain) + sight.turned_up(chain) >= WORTH_A_DRAW
        case "together":
            return goal_bonus(goal, sight, chain) > 0
    return False
