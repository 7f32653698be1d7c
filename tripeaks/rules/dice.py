"""Chance that follows from a name, the same on every platform and in every release."""

import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Random choices that are seeded by a name, so the same name always gives the same ones.

    It uses only `Random.random`, the one method whose results Python promises to keep.
    """

    def __init__(self, *name: object) -> None:
        self._random = random.Random(" ".join(map(str, name))).random

    def below(self, limit: int) -> int:
        """Return a whole number from 0 up to, but not including, `limit`."""
        return int(self._random() * limit)

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffled(self, things: Sequence[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.below(len(left))) for _ in things]
