"""How a save holds an Arcade run."""

from __future__ import annotations

from msgspec import Struct

from tripeaks.merging.ledger import GameId
from tripeaks.merging.rules import Amount, Count, Ordinal
from tripeaks.modes.arcade.run import START_SECONDS, ArcadeRun
from tripeaks.modes.mode import Loader, rounded_down
from tripeaks.rules.cards import parse_deck
from tripeaks.rules.position import Position, spell
from tripeaks.rules.shape import THREE_PEAKS, shape_named
from tripeaks.solver.winnable import winnable_table

RUN_FIGURES = ("score", "multiplier", "table", "longest_chain", "slow")


class SavedRun(Struct, frozen=True):
    """An Arcade run: its table as cards and moves, and the figures of `ArcadeRun`."""

    id: GameId
    cards: str
    shape: str = THREE_PEAKS.name
    moves: str = ""
    seconds_left: Amount = START_SECONDS
    score: Count = 0
    multiplier: Ordinal = 1
    table: Ordinal = 1
    longest_chain: Count = 0
    slow: bool = False

    @classmethod
    def of(cls, run: ArcadeRun, clock_step: float) -> SavedRun:
        position = run.position
        table = spell(position.deck), position.shape.name, spell(position.line)
        figures = {name: getattr(run, name) for name in RUN_FIGURES}
        return cls(run.id, *table, rounded_down(run.seconds_left, clock_step), **figures)

    def restore(self, loader: Loader) -> ArcadeRun:
        """Replay the run's table. A fault in it costs that table, and not the run."""
        position = None
        with loader.trying("the Arcade table"):
            position = Position.deal(parse_deck(self.cards), shape_named(self.shape))
            position = position.follow(self.moves.split())
        figures = {name: getattr(self, name) for name in RUN_FIGURES}
        return ArcadeRun(position or winnable_table(), self.seconds_left, id=self.id, **figures)
