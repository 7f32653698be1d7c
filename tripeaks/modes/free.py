"""Free play: the classic round on any shape."""

import random

from tripeaks.rules.deals import Deal, Difficulty
from tripeaks.rules.shape import THREE_PEAKS, Shape
from tripeaks.solver.steps import finish
from tripeaks.solver.sweep import sweep

SWEEP_WIDTH = 8
SHORT_NUMBERS = range(1, 1_000_000)  # they can be remembered, and passed on


def new_deal(shape: Shape, difficulty: Difficulty, *, face_up: bool = False) -> Deal:
    """Only three peaks has graded deals. On another shape, a quick sweep must find a win."""
    if shape == THREE_PEAKS or difficulty is Difficulty.ANY:
        return Deal.random(difficulty).on(shape, face_up=face_up)
    while True:
        deal = Deal.numbered(random.choice(SHORT_NUMBERS)).on(shape, face_up=face_up)
        if finish(sweep(deal.start, SWEEP_WIDTH, limit=len(deal.start.talon))):
            return deal
