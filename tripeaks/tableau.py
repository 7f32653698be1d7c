"""The shape of the three peaks. A tableau is a bit mask of the slots that still hold a card.

       0           1           2
     3   4       5   6       7   8
   9  10  11  12  13  14  15  16  17
18  19  20  21  22  23  24  25  26  27
"""

from functools import lru_cache

SLOTS = range(28)
SUMMITS = range(3)
FULL = (1 << len(SLOTS)) - 1
ROW = (0,) * 3 + (1,) * 6 + (2,) * 9 + (3,) * 10
LEFT_COVER = (3, 5, 7, 9, 10, 12, 13, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 26)
COVERS = tuple(0b11 << left for left in LEFT_COVER) + (0,) * 10


def filled_slots(tableau: int) -> tuple[int, ...]:
    return tuple([slot for slot in SLOTS if tableau >> slot & 1])


@lru_cache(256)
def open_slots(tableau: int) -> tuple[int, ...]:
    """The slots whose card has nothing on top of it."""
    return tuple([slot for slot in SLOTS if tableau >> slot & 1 and not tableau & COVERS[slot]])


def column(slot: int) -> float:
    """How many cards from the left a slot lies: each is midway between its two covers."""
    return column(LEFT_COVER[slot]) + 0.5 if COVERS[slot] else slot - len(LEFT_COVER)
