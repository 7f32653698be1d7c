"""Vectors of whole numbers, each packed into one big integer so that Python is quick with them.

Number `n` of a vector is counted in units of 2 ** (32 * n), much as 3, 0, 7 are in 703. To add two
such integers adds all their numbers at once, and to multiply by 5 multiplies each. That runs in C,
so the network needs no numpy, and it gives the same answer on every machine.

>>> unpack(positive(2 * pack([1, -4, 3] * 16) + pack([5] * 48)))[:3]
(7, 0, 11)

Each number must stay within ±2 ** 31, or it spills into the next.
"""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import mul
from struct import Struct

Vector = int
WIDTH = 48  # numbers in a vector
BITS = 32  # for each
LAYOUT = Struct(f"<{WIDTH}i")
TOP_BITS = sum(1 << BITS * place - 1 for place in range(1, WIDTH + 1))  # of every number


def pack(numbers: Iterable[int]) -> Vector:
    """Make a vector of `WIDTH` numbers."""
    as_bits = int.from_bytes(LAYOUT.pack(*numbers), "little")
    return as_bits - 2 * (as_bits & TOP_BITS)  # a top bit counts as negative


def unpack(vector: Vector) -> tuple[int, ...]:
    """Return the numbers of a vector, none of which may be negative."""
    return LAYOUT.unpack(vector.to_bytes(LAYOUT.size, "little"))


def positive(vector: Vector) -> Vector:
    """Return a vector with its negative numbers made 0."""
    raised = vector + TOP_BITS  # now a number's top bit is set only if it was 0 or more
    kept = raised & TOP_BITS
    return raised & (kept - (kept >> BITS - 1))  # 1000 - 0001 is 0111, which keeps the rest


def weighted_sum(weights: Sequence[int], vectors: Sequence[Vector]) -> Vector:
    """Multiply each vector by its weight, and add them up. Most weights are 0, and are skipped."""
    return sum(map(mul, filter(None, weights), compress(vectors, weights)))
