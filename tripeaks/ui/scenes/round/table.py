"""A round's moves, forwards and back: the part of a mode that has a seat and can be undone."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, ClassVar

from tripeaks.modes.mode import Mode
from tripeaks.player.records import Figures
from tripeaks.player.round import Mover, Round
from tripeaks.player.seat import Seat
from tripeaks.rules.deals import Deal, Kind
from tripeaks.rules.position import Move, Position
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.game.scenery import announcement, unlocked_by_wins
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.scenes.play import Play, TableMode
from tripeaks.words import tr, trc

OnLeaving = Callable[[Deal], object]  # tells the page beneath which deal was played last


class RoundTable(TableMode):
    """The base of every mode that plays rounds. It holds the round, with Undo, Redo and Retry."""

    kind: ClassVar[Kind]  # each deal that is played on it gets this kind

    def __init__(self, play: Play, round: Round, on_leaving: OnLeaving | None) -> None:
        super().__init__(play)
        self.round, self.on_leaving = round, on_leaving
        self.new_records: Figures = {}

    @property
    def position(self) -> Position:
        return self.round.position

    @property
    def owner(self) -> Mode[Any]:
        return self.game.dealer.mode_of(self.round.deal)

    @property
    def seat(self) -> Seat:
        return self.game.profile.seat_of(self.round)

    @property
    def overtaken(self) -> bool:
        return self.seat.round is not self.round and not self.position.won

    def commit(self, move: Move, mover: Mover) -> None:
        game, wins_before = self.game, self.game.profile.wins_earned
        self.new_records = game.dealer.play(self.round, move, mover)
        if game.profile.wins_earned > wins_before:
            for theme in unlocked_by_wins(game.profile, wins_before):
                game.notices.tell(announcement(theme))

    def update(self, seconds: float) -> None:
        if self.game.watched and self.round.under_way:
            self.round.tick(seconds)

    def forget_advice(self) -> None:
        """Forget any hint, since moves have been taken back or another round is on the table."""

    def undo(self) -> None:
        if (round := self.game.dealer.undo(self.round)) is self.round:
            self.game.audio.play("undo")
            self.resume()
        else:
            self.switch_to(round)

    def redo(self) -> None:
        if self.round.history.undone:
            self.play.move(self.round.history.undone[0].move, Mover.REDO)
        else:
            self.switch_to(self.game.dealer.redo_deal(self.round))

    def rewind(self, moves: int) -> None:
        """Take back all but the first `moves` moves."""
        self.round = self.game.dealer.rewind(self.round, moves)
        self.resume()

    def resume(self) -> None:
        """Show the round again after moves have been taken back."""
        self.forget_advice()
        self.play.show_undone()

    def switch_to(self, round: Round) -> None:
        """Put another round on the table."""
        self.round, self.new_records = round, {}
        self.forget_advice()
        self.play.deal()

    def begin(self, deal: Deal) -> None:
        """Start a new round on a deal, in place of this one."""
        self.switch_to(self.game.dealer.begin(replace(deal, kind=self.kind), after=self.round))

    def go_back(self) -> None:
        """Go back to the page that the round was opened from."""
        self.game.stack.close(self.play)
        if self.on_leaving:
            self.on_leaving(self.round.deal)

    def undoing(self) -> Choice:
        # Translators: under the table, where nine letters fit.
        label = trc("button", "Undo")
        return Choice("undo", self.undo, label, "undo", Action.UNDO, self.seat.can_undo)

    def redoing(self) -> Choice:
        # Translators: under the table, where nine letters fit.
        label = trc("button", "Redo")
        return Choice("redo", self.redo, label, "redo", Action.REDO, self.seat.can_redo)

    def retrying(self) -> Choice:
        return Choice(
            "retry", lambda: self.begin(self.round.deal), tr("Retry"), "retry", Action.RETRY
        )
