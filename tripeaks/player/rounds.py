"""The rounds in progress. A kind has more than one only when two devices have each begun one."""

from typing import Annotated

from msgspec import Struct

from tripeaks.merging.ledger import GameId, Ledger
from tripeaks.merging.rules import LARGER, Moment, each
from tripeaks.merging.stamped import Stamped
from tripeaks.player.results import FINISHED
from tripeaks.player.resuming import to_resume
from tripeaks.player.round import Round
from tripeaks.player.seat import Seat
from tripeaks.rules.deals import Kind


class Rounds(Struct):
    """The save's section for rounds in progress, each in a `Seat`.

    After a merge it may hold two versions of a round, until that is played again.
    """

    seats: Stamped[Seat] = Stamped()
    # By the id of each kind: when its last round was opened, and which that was.
    opened: Annotated[dict[str, tuple[Moment, GameId]], each(LARGER)] = {}

    @property
    def last_played(self) -> list[str]:
        """The ids of the kinds that have been opened, the latest first."""
        return sorted(self.opened, key=self.opened.__getitem__, reverse=True)

    def in_progress(self, ledger: Ledger) -> list[Seat]:
        """Return the seats that can be resumed. Of each kind, the one to offer comes first."""
        last = {id for _, id in self.opened.values()}
        seats = to_resume(seat for seat in self.seats if ledger.result_of(seat.id) < FINISHED)
        return sorted(seats, key=lambda seat: (seat.started, seat.id in last), reverse=True)

    def last_opened(self, ledger: Ledger, kind: Kind) -> Seat | None:
        """Return the seat that a new deal of this kind would take."""
        _, last = self.opened.get(kind.id, (0, ""))
        return next((seat for seat in self.in_progress(ledger) if seat.id == last), None)

    def open_results(self, ledger: Ledger) -> list[Round]:
        """Return the rounds that have a result which Undo could still take back."""
        current = [seat.round for seat in self.in_progress(ledger) if seat.round]
        stuck = [round for round in current if round.position.lost]
        replaced = [seat.replaced for seat in self.seats if seat.replaced]
        return stuck + [round for round in replaced if not self.continued_elsewhere(ledger, round)]

    def continued_elsewhere(self, ledger: Ledger, round: Round) -> bool:
        """Has another device gone on with a round that was left behind here, or won it?"""
        seated = any(seat.id == round.id for seat in self.seats)
        return seated or ledger.result_of(round.id) >= FINISHED

    def open(self, ledger: Ledger, round: Round) -> None:
        """Note that a round is on the table. That is not play, so its seat keeps its stamp."""
        self.opened[round.deal.kind.id] = ledger.tick(), round.id

    def keep(self, ledger: Ledger, seat: Seat, round: Round) -> list[Round]:
        """Stamp the seat in which `round` was just played, and clear away the seats that it ends.

        Those are its other versions, the untouched ones of its kind, and any that another device
        has won. Returns the rounds that they had replaced, which are now out of Undo's reach.
        """

        def is_ended(other: Seat) -> bool:
            assert other.round
            untouched = not other.started and other.round.deal.kind == round.deal.kind
            return untouched or other.id in played or ledger.result_of(other.id) >= FINISHED

        played = {round.id, seat.id}
        others = self._besides(seat)
        left = [other.replaced for other in others if other.replaced and is_ended(other)]
        self.seats = others.without(is_ended)
        if seat.round:
            self.seats = self.seats.plus(ledger.stamp(), seat)
        self.open(ledger, seat.round or round)
        seat.note_endings(ledger.clock)
        held = {round.id, *(each.id for each in seat.rounds)}
        return [
            old for old in left if old.id not in held and not self.continued_elsewhere(ledger, old)
        ]

    def forget_results(self, ledger: Ledger, results: list[Round]) -> None:
        """Erase some open results. Undo still reaches their rounds, which then count anew."""
        for seat in self.seats:
            if erased := [round for round in seat.rounds if round in results]:
                for round in erased:
                    round.started = False
                self.seats = self._besides(seat).plus(ledger.stamp(), seat)

    def clear(self, kind: Kind) -> None:
        """Drop the rounds of one kind, with no result."""
        self.seats = self.seats.without(lambda seat: seat.round and seat.round.deal.kind == kind)

    def _besides(self, seat: Seat) -> Stamped[Seat]:
        return self.seats.without(lambda other: other is seat)
