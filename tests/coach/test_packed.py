import doctest
import random

from tripeaks.coach import packed
from tripeaks.coach.packed import WIDTH, pack, positive, unpack, weighted_sum


def test_packed_sums_equal_plain_ones():
    rng = random.Random(1)
    for _ in range(50):
        rows = [[rng.randint(-(2**15), 2**15) for _ in range(WIDTH)] for _ in range(8)]
        weights = [rng.choice([0, 1, rng.randint(0, 2**12)]) for _ in rows]
        plain = [
            sum(w * n for w, n in zip(weights, it, strict=True)) for it in zip(*rows, strict=True)
        ]
        found = unpack(positive(weighted_sum(weights, list(map(pack, rows)))))
        assert list(found) == [max(0, number) for number in plain]


def test_the_example_in_the_docstring_holds():
    assert doctest.testmod(packed) == (0, 1)
