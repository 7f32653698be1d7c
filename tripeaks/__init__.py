"""TriPeaks solitaire. The names below are the whole public surface: see docs/scripting.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tripeaks.coach.hint import hint
    from tripeaks.rules.cards import Card, shuffled
    from tripeaks.rules.position import DRAW, IllegalMove, Position
    from tripeaks.solver import solve

__version__ = "2.0.0"
__all__ = ["DRAW", "Card", "IllegalMove", "Position", "hint", "shuffled", "solve"]
_HOMES = {"hint": "coach.hint", "solve": "solver", "shuffled": "rules.cards"}


def __getattr__(name: str) -> object:
    """Import a public name when it is first used, so that the window need not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module 'tripeaks' has no attribute {name!r}")
    return getattr(import_module(f"tripeaks.{_HOMES.get(name, 'rules.position')}"), name)
