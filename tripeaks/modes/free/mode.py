"""Free play as a mode."""

from argparse import Namespace
from collections import Counter
from functools import reduce
from typing import Annotated, NamedTuple

from tripeaks.merging.ledger import result
from tripeaks.merging.rules import Rule, each
from tripeaks.modes.commands import Report
from tripeaks.modes.mode import Opening
from tripeaks.modes.rounds import RoundMode
from tripeaks.player.badges import Feats
from tripeaks.player.medals import Medal, medals_counted
from tripeaks.player.records import (
    Figures,
    average_time,
    better_figures,
    figures_of,
    records_broken,
    rounded,
)
from tripeaks.player.results import RANKS
from tripeaks.player.round import Round
from tripeaks.player.sections import Section
from tripeaks.rules.deals import Deal, Difficulty, Kind
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import Shape, shape_names
from tripeaks.solver.winnable import pick_number
from tripeaks.words import N_, tr

FREE_DEAL = Kind("free", N_("Free play"), "free", medals="free")


def on_shape(deal: Deal, shape: Shape, *, face_up: bool = False) -> Deal:
    """Return a deal's deck as a deal of Free play."""
    return Deal(deal.deck, deal.number, shape=shape, rules=Rules(face_up=face_up), kind=FREE_DEAL)


def new_deal(shape: Shape, difficulty: Difficulty, *, face_up: bool = False) -> Deal:
    return on_shape(Deal.numbered(pick_number(shape, difficulty)), shape, face_up=face_up)


class ShapeStats(NamedTuple):
    """How Free play has gone on one shape."""

    won: int
    best: Figures


class ShapeRecords(Section):
    """Free play's section of the save. Its counts of wins are in the ledger."""

    best: Annotated[dict[str, Figures], each(Rule(better_figures))] = {}  # by the shape's name


class FreePlay(RoundMode[ShapeRecords]):
    """Rounds on any shape, each of which has its own wins and records."""

    id, section, kinds = "free", ShapeRecords, (FREE_DEAL,)

    @property
    def shapes(self) -> dict[str, ShapeStats]:
        """The figures of each shape that has any."""
        return {name: self.stats_on(name) for name in self.saved.best}

    def stats_on(self, shape: str) -> ShapeStats:
        return ShapeStats(self.ledger.count(f"shape/{shape}"), self.saved.best.get(shape, {}))

    def opening(self, args: Namespace) -> Opening:
        """Open on `--shape`: its saved round, unless another deal is named."""
        if not args.shape:
            return None
        given, saved = args.given_deal, self.profile.round_of(FREE_DEAL)
        if (
            saved
            and saved.deal.shape == args.shape
            and (not given or given.deck == saved.deal.deck)
        ):
            return saved.deal
        settings = self.profile.settings
        deal = given or new_deal(args.shape, settings.difficulty)
        return on_shape(deal, args.shape, face_up=settings.face_up)

    def set_records(self, round: Round) -> Figures:
        shape = round.deal.shape.name
        best = self.saved.best.get(shape, {})
        if figures := figures_of(round):
            self.saved.best[shape] = better_figures(best, figures)
        return records_broken(best, round)

    def count_result(self, round: Round) -> None:
        if round.won and not round.counted:
            shape = round.deal.shape.name
            self.ledger.record(round.id, result(RANKS["won"], f"shape/{shape}"))
            self.add("score", round.position.score)
            self.add("win-time", round.seconds)
            self.saved.best.setdefault(shape, {})

    def feats(self) -> Feats:
        won_on = {shape for shape, best in self.saved.best.items() if "fewest_moves" in best}
        return {"shapes": len(won_on.intersection(shape_names()))}

    def figures(self) -> dict[str, str]:
        shapes = self.shapes
        best = reduce(better_figures, (it.best for it in shapes.values()), Figures())
        won_on = sum(1 for name in shape_names() if self.stats_on(name).won)
        return {
            tr("Won"): str(sum(it.won for it in shapes.values())),
            tr("Shapes cleared"): f"{won_on} / {len(shape_names())}",
            tr("Best score"): rounded(best.get("best_score")),
            tr("Longest chain"): rounded(best.get("longest_chain")),
            tr("Average win score"): rounded(self.average("score")),
            tr("Average win time"): average_time(self.average("win-time")),
        }

    def medals_won(self) -> Counter[Medal]:
        return medals_counted(self.ledger, self.id)

    def report(self) -> Report:
        return {"shapes": {name: {"won": won, **best} for name, (won, best) in self.shapes.items()}}
