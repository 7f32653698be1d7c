"""Adam's method, run along the main axes of the slopes, which is known as SOAP.

For this network it needs about half as many games as plain Adam does.
"""

import numpy as np

from tools.generate.network.layers import Array

STEPS_BETWEEN_AXES = 50
TINY = np.float32(1e-20)  # keeps unused rows clear of denormal floats, which are very slow


class Optimiser:
    """Moves one matrix of weights downhill. A `tall` one is turned only across, to save time."""

    def __init__(self, weights: Array, *, tall: bool) -> None:
        self.weights, self.tall, self.steps = weights, tall, 0
        self.mean, self.square = np.zeros_like(weights), np.full_like(weights, 0.01)
        self.across: Array = 0.0
        self.down: Array = 0.0

    def step(self, slope: Array, rate: float) -> None:
        self.mean += 0.1 * (slope - self.mean) + TINY
        self.across = 0.99 * self.across + slope.T @ slope
        if not self.tall:
            self.down = 0.99 * self.down + slope @ slope.T
        if self.steps % STEPS_BETWEEN_AXES == 0:
            self.right = np.linalg.eigh(self.across)[1]
            self.left = None if self.tall else np.linalg.eigh(self.down)[1]
        self.steps += 1

        turned, mean = (turn(it, self.left, self.right) for it in (slope, self.mean))
        self.square += 0.01 * (turned * turned - self.square) + TINY
        move = mean / (np.sqrt(self.square) + 1e-3)
        back = None if self.left is None else self.left.T
        self.weights -= np.float32(rate) * turn(move, back, self.right.T)


def turn(matrix: Array, left: Array, right: Array) -> Array:
    """Express a matrix along other axes."""
    return matrix @ right if left is None else left.T @ matrix @ right
