"""Free play: the classic round on any shape."""

from tripeaks.rules.deals import Deal, Difficulty
from tripeaks.rules.shape import Shape
from tripeaks.solver.winnable import pick_number


def new_deal(shape: Shape, difficulty: Difficulty, *, face_up: bool = False) -> Deal:
    return Deal.numbered(pick_number(shape, difficulty)).on(shape, face_up=face_up)
