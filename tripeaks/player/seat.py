"""Where a round in progress is kept, with the one before it."""

from dataclasses import dataclass

from tripeaks.player.round import Round

SLIP_MOVES = 3  # a new deal may be a slip of the hand until it has had more moves than this


@dataclass
class Seat:
    """A round in progress, and the rounds that Undo and Redo lead to from its start."""

    round: Round | None = None  # a won round is not kept
    replaced: Round | None = None  # Undo from the start of `round` brings it back
    undone: Round | None = None  # the new deal that Undo has left in that way, for Redo

    @property
    def id(self) -> str:
        return self.round.id if self.round else ""

    @property
    def started(self) -> bool:
        return bool(self.round and self.round.started)

    @property
    def progress(self) -> tuple[float, ...]:
        """How far it has got. Of two devices' versions, the greater is resumed."""
        round = self.round
        return (round.started, round.position.moves, round.seconds) if round else ()

    @property
    def rounds(self) -> list[Round]:
        return [round for round in (self.round, self.replaced, self.undone) if round]

    @property
    def can_redo(self) -> bool:
        return bool(self.undone or (self.round and self.round.history.undone))

    @property
    def can_undo(self) -> bool:
        return bool(self.replaced or (self.round and self.round.position.moves))

    @property
    def open_results(self) -> list[Round]:
        """The rounds that have a result which Undo could still take back, oldest first."""
        stuck = self.round if self.round and self.round.position.lost else None
        return [round for round in (self.replaced, stuck) if round]

    def note_endings(self, now: int) -> None:
        """Note when each open result came about, so that it has its turn in the win streak."""
        results = self.open_results
        for round in self.rounds:
            if not any(round is ended for ended in results):
                round.ended = None
            elif round.ended is None:
                round.ended = now

    def begin(self, round: Round) -> Round | None:
        """Put a new round in the seat. Return any round that this takes out of Undo's reach."""
        old = self.round
        self.round = round
        self.undone = None
        if old:
            old.history.undone = []
        # An untouched deal must not push out the round that Undo would bring back.
        if old is None or (self.replaced and self.replaced.position.moves and not old.started):
            return None
        gone = self.replaced
        self.replaced = old
        return gone

    def settle(self) -> list[Round]:
        """Let go of the rounds that the last move has put out of Undo's reach, and return them."""
        assert self.round
        position = self.round.position
        gone = []
        if self.replaced and (position.moves > SLIP_MOVES or position.won):
            gone.append(self.replaced)
            self.replaced = None
        if position.won:
            gone.append(self.round)
            self.round = None
        return gone

    def undo(self) -> None:
        """Take back a move, or from the start of a round go back to the one that it replaced."""
        if self.round and self.round.position.moves:
            self.round.rewind(self.round.position.moves - 1)
        elif self.replaced:
            self.undone = self.round
            self.round = self.replaced
            self.replaced = None

    def redo_deal(self) -> None:
        """Go forward again to the new deal. The caller has redone all the moves before it."""
        self.replaced = self.round
        self.round = self.undone
        self.undone = None
