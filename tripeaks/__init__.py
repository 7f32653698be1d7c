"""TriPeaks solitaire. The names below are the whole public surface: see docs/scripting.md."""

from tripeaks.coach.hint import hint
from tripeaks.rules.cards import Card, shuffled
from tripeaks.rules.position import DRAW, IllegalMove, Position
from tripeaks.solver import solve

__version__ = "1.1.0"
__all__ = ["DRAW", "Card", "IllegalMove", "Position", "hint", "shuffled", "solve"]
