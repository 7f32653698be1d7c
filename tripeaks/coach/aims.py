"""How the hint plays for a level's open goals. It knows only the `Sight`, and the goals."""

from tripeaks.coach.sight import Chain, Sight
from tripeaks.rules.goals import Goal, first_peak, specials
from tripeaks.rules.shape import slots_in

Aims = tuple[Goal, ...]
CARD, FEAT = 12, 60  # in the units of `features.worth`: a card more, and a goal won or lost
WORTH_KEEPING, WORTH_A_DRAW = 3, 3  # the length of a chain so far, and of one to come


def bent_by(goal: Goal, sight: Sight, chain: Chain) -> float:
    """What a goal adds to a chain's worth."""
    rest, shape = sight.without(chain), sight.shape
    match goal.kind:
        case "chain":
            return CARD * len(chain) + FEAT * (sight.chain + len(chain) >= goal.value)
        case "score" | "stock":
            return CARD * len(chain)
        case "last-chain":
            return 0 if rest else FEAT
        case "end-on":
            kept = [card for slot, card in sight.faces.items() if slot not in chain]
            if not rest:
                return FEAT * (sight.faces[chain[-1]].rank == goal.value)
            return FEAT / 3 * any(card.rank == goal.value for card in kept)
        case "together":
            return FEAT * (len(specials(sight.rules).intersection(chain)) > 1)
    if (peak := goal.peak_of(shape)) is None:
        return 0
    if (first := first_peak(shape, chain, sight.tableau)) is not None:
        return FEAT if first == peak else -FEAT
    wanted = set(slots_in(shape.peaks[peak]))
    return CARD * sum(bool(wanted & {slot, *shape.buried[slot]}) for slot in chain)


def spoils(goal: Goal, sight: Sight, chain: Chain) -> bool:
    """Is it better to draw than to play this, while the stock can spare a card?"""
    if sight.stock < sight.tableau.bit_count() + 3:
        return False
    if goal.kind == "end-on":
        wanted = [slot for slot, card in sight.faces.items() if card.rank == goal.value]
        can_wait = not sight.shape.beneath[chain[0]] and bent_by(goal, sight, chain) <= 0
        return wanted == [chain[0]] and can_wait
    peak = goal.peak_of(sight.shape)
    return peak is not None and first_peak(sight.shape, chain[:1], sight.tableau) not in (
        None,
        peak,
    )


def wants_a_wild(goal: Goal, sight: Sight, chain: Chain) -> bool:
    """Would a wild spent now, before this chain, serve the goal?"""
    if sight.wilds == 1 and any(sight.without(chain) >> slot & 1 for slot in sight.rules.ice):
        return False  # it may be the only way through the ice
    match goal.kind:
        case "chain" | "score":
            return sight.chain >= WORTH_KEEPING
        case "stock":
            return len(chain) + sight.turned_up(chain) >= WORTH_A_DRAW
        case "together":
            return bent_by(goal, sight, chain) > 0
    return False
