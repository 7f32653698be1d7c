"""The coach's view of one position, for tests and figures."""

from tripeaks.coach.chances import options
from tripeaks.coach.judge import chance_of, estimated
from tripeaks.coach.sight import Sight
from tripeaks.rules.position import Move, Position
from tripeaks.solver.steps import finish


def chances(position: Position) -> dict[Move, float]:
    """Return the network's chance of winning after each legal move."""
    found = finish(estimated(options(Sight.of(position))))
    return {move: chance_of(move, found) for move in position.legal_moves}
