"""What a shape file must hold to."""

from graphlib import CycleError
from itertools import permutations

from tripeaks.rules.cards import PACK
from tripeaks.rules.shape import ACROSS, DOWN, LEAST_STEP, MOST_STEP, Shape


def check(shape: Shape) -> None:
    """Raise a ValueError that says what is wrong with a shape, if anything is."""
    slots = dict(enumerate(shape.slots))
    if not slots or shape.stock < 1 or len(slots) + 1 + shape.stock > len(PACK):
        raise ValueError(
            f"{len(slots)} slots, the waste and {shape.stock} in stock do not fit a deck"
        )
    for number, slot in slots.items():
        if missing := set(slot.covers) - set(slots):
            raise ValueError(f"slot {number} has a cover that does not exist: {missing.pop()}")
        if not (0 <= slot.x <= ACROSS - 1 and 0 <= slot.y <= DOWN - 1):
            raise ValueError(f"slot {number} is outside {ACROSS} cards by {DOWN} rows")
    try:
        buried = shape.buried
    except CycleError as error:
        raise ValueError(f"slots {error.args[1]} cover each other in a circle") from None
    for one, other in permutations(slots, 2):
        across, down = abs(slots[other].x - slots[one].x), slots[other].y - slots[one].y
        overlap = across < 0.99 and abs(down) < 1 / LEAST_STEP
        if overlap and one not in buried[other] and other not in buried[one]:
            raise ValueError(f"slots {one} and {other} overlap, and can both be open")
        if other in slots[one].covers and not (overlap and abs(down) < 1 / MOST_STEP):
            raise ValueError(f"slot {other} does not touch slot {one}, which it covers")
        if overlap and one in buried[other] and across < 0.74 and down < 0.94:
            raise ValueError(f"slot {other} would hide the rank in slot {one} on a face-up table")
