"""How a save holds what is replayed from moves: rounds, rated rounds and unjudged wins.

Each type here has `of`, which takes the live thing, and `restore`, which puts its moves through the
rules again. A mode may add such types, in `saved_as`. All else is saved as it stands.
"""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from tripeaks.merging.archive import Result
from tripeaks.merging.ledger import GameId
from tripeaks.merging.rules import Amount, Count, Moment, Ordinal
from tripeaks.modes.listed import MODES, ROUND_MODES
from tripeaks.modes.mode import rounded_down
from tripeaks.player.medals import UnjudgedWin
from tripeaks.player.ratings import Rating, Slip
from tripeaks.player.round import Mover, Round
from tripeaks.player.seat import Seat
from tripeaks.rules.content import checked
from tripeaks.rules.deals import Deal, Difficulty
from tripeaks.rules.position import parse_move, spell
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import THREE_PEAKS, Shape, shape_named, shape_names
from tripeaks.storage.sifting import Sifter

OwnShapes = dict[str, Shape]  # those that the game does not have, by `shape_key`
KINDS = {kind.id: kind for kind in ROUND_MODES}
LABELS = ("day", "level", "puzzle")  # a deal has the one that its kind is named by, and no other


class SaveLoader(Sifter):
    """Reads one save, and holds the player's own shapes that its deals may name."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes: OwnShapes = {}


def shape_key(shape: Shape) -> str:
    """Return what a save calls a shape. A player's own is told apart from its later edits."""
    if shape.name in shape_names():
        return shape.name
    return f"{shape.name}/{shape.stock}/{shape.fingerprint}"


@cache
def changed_rules(rules: Rules) -> dict[str, Any]:
    """Return the rules that differ from the classic round's, as plain values."""
    return dict(msgspec.to_builtins(rules.changes))


class SavedDeal(Struct, frozen=True, omit_defaults=True):
    """Enough to deal the same table again, whatever has since become of its level or its shape."""

    kind: str
    cards: int | str  # its number, or its 52 cards
    shape: str = THREE_PEAKS.name
    rules: dict[str, Any] = {}  # those that are not the classic round's
    day: date | None = None
    on_time: bool = False
    level: int | None = None
    puzzle: int | None = None
    difficulty: Difficulty | None = None

    @classmethod
    def of(cls, deal: Deal) -> SavedDeal:
        labels = {name: getattr(deal, name) for name in LABELS}
        shape, rules = shape_key(deal.shape), changed_rules(deal.rules)
        labels |= {"on_time": deal.on_time, "difficulty": deal.difficulty}
        return cls(deal.kind.id, deal.cards, shape, rules, **labels)

    def restore(self, shapes: OwnShapes) -> Deal:
        shape = shapes.get(self.shape) or shape_named(self.shape)
        rules = checked(self.rules, Rules)
        rules.check(shape)
        if not (kind := KINDS.get(self.kind)):
            raise ValueError("it is of a kind that this version does not have")
        labels = {name: getattr(self, name) for name in LABELS}
        given = [name for name, value in labels.items() if value is not None]
        if given != ([kind.named_by] if kind.named_by else []):
            raise ValueError("its deal is of another kind")
        deal = replace(Deal.of_cards(self.cards), shape=shape, rules=rules, kind=kind)
        deal = replace(deal, on_time=self.on_time, difficulty=self.difficulty, **labels)
        ROUND_MODES[kind].check(deal)
        return deal


class SavedRound(Struct, frozen=True, omit_defaults=True):
    """A round as its moves. The other fields are those of `Round`."""

    id: GameId
    deal: SavedDeal
    moves: str = ""
    undone: str = ""  # the moves that Redo would make
    auto: tuple[Ordinal, ...] = ()  # the numbers of the moves, of both sorts, that Auto move made
    shown: tuple[Ordinal, ...] = ()  # and of those that Show me made
    seconds: Amount = 0.0
    started: bool = False
    helped: bool = False
    first_go: bool = True
    counted: bool = False
    stepped_back: bool = False
    ended: Moment | None = None

    @classmethod
    def of(cls, round: Round, clock_step: float) -> SavedRound:
        movers = list(
            enumerate([*round.movers, *(mover for _, mover in round.history.undone)], start=1)
        )
        return cls(
            deal=SavedDeal.of(round.deal),
            moves=spell(round.position.line),
            undone=spell(move for move, _ in round.history.undone),
            auto=tuple(number for number, mover in movers if mover is Mover.AUTO),
            shown=tuple(number for number, mover in movers if mover is Mover.SOLVER),
            seconds=rounded_down(round.seconds, clock_step),
            **{name: getattr(round, name) for name in COPIED_FIELDS},
        )

    def restore(self, loader: SaveLoader) -> Round:
        """Replay the round. An illegal move costs the moves from there on, and no more."""
        round = Round(self.deal.restore(loader.shapes), self.seconds)
        movers = dict.fromkeys(self.auto, Mover.AUTO) | dict.fromkeys(self.shown, Mover.SOLVER)
        made = self.moves.split()
        with loader.trying(f"the {round.deal.kind.id} round"):
            for number, word in enumerate(made + self.undone.split(), start=1):
                if round.position.play(word).won and number <= len(made):
                    raise ValueError("a won round is never saved")
                round.play(parse_move(word), movers.get(number, Mover.PLAYER))
        round.rewind(len(made))
        for name in COPIED_FIELDS:
            setattr(round, name, getattr(self, name))
        return round


COPIED_FIELDS = ("id", "started", "helped", "first_go", "counted", "stepped_back", "ended")


class SavedSeat(Struct, frozen=True, omit_defaults=True):
    """A round in progress, and the rounds that Undo and Redo lead to."""

    round: SavedRound | None = None
    replaced: SavedRound | None = None
    undone: SavedRound | None = None

    @classmethod
    def of(cls, seat: Seat, clock_step: float) -> SavedSeat:
        rounds = seat.round, seat.replaced, seat.undone
        return cls(*(SavedRound.of(round, clock_step) if round else None for round in rounds))

    def restore(self, loader: SaveLoader) -> Seat:
        """Replay the seat's rounds. If the first is lost, the one it replaced takes the seat."""
        rounds: dict[str, Round] = {}
        for name in self.__struct_fields__:
            if saved := getattr(self, name):
                with loader.trying(f"the {saved.deal.kind} round"):
                    rounds[name] = saved.restore(loader)
        if len({round.deal.kind for round in rounds.values()}) > 1:
            raise ValueError("its rounds are of different kinds")
        if "round" not in rounds and "replaced" not in rounds:
            raise ValueError("it has no round")
        seat = Seat(**rounds) if "round" in rounds else Seat(rounds["replaced"])
        seat.note_endings(0)
        return seat


class SavedRating(Struct, frozen=True, omit_defaults=True):
    """The choices of a recent round."""

    deal: SavedDeal
    choices: Ordinal
    sound: Count = 0
    cost: Amount = 0.0
    slips: tuple[tuple[str, Count], ...] = ()  # each a kind, and the moves made before it
    moves: str = ""  # up to the last of those

    @staticmethod
    @lru_cache(64)  # a profile is looked over at every move, and these never change
    def of(rating: Rating, clock_step: float) -> SavedRating:
        figures = rating.choices, rating.sound, rating.cost
        return SavedRating(SavedDeal.of(rating.deal), *figures, rating.slips, spell(rating.line))

    def restore(self, loader: SaveLoader) -> Rating:
        deal = self.deal.restore(loader.shapes)
        slips = tuple(Slip(*slip) for slip in self.slips)
        line = deal.start.follow(self.moves.split()).line
        return Rating(deal, self.choices, self.sound, self.cost, slips, line)


class SavedWin(Struct, frozen=True, omit_defaults=True):
    """A win that is owed a medal."""

    deal: SavedDeal
    moves: Count
    score: Count
    id: GameId | None = None
    result: Result = ""

    @classmethod
    def of(cls, win: UnjudgedWin, clock_step: float) -> SavedWin:
        return cls(SavedDeal.of(win.deal), win.moves, win.score, win.id or None, win.result)

    def restore(self, loader: SaveLoader) -> UnjudgedWin:
        deal = self.deal.restore(loader.shapes)
        return UnjudgedWin(deal, self.moves, self.score, self.id or "", self.result)


SAVED_AS: dict[type, Any] = {
    Seat: SavedSeat,
    Rating: SavedRating,
    UnjudgedWin: SavedWin,
    **{live: saved for mode in MODES for live, saved in mode.saved_as.items()},
}
