"""Starts, plays and takes back the rounds of every mode. It never asks which mode it has.

A result can be taken back: Undo revives a stuck round, or brings back a replaced one. So a mode is
given a round's result only once that is out of Undo's reach.
"""

from typing import Any

from tripeaks.merging.ledger import Ledger, words_in
from tripeaks.merging.stamped import Stamped
from tripeaks.modes.listed import ROUND_MODES, modes_of
from tripeaks.modes.rounds import RoundMode
from tripeaks.player.badges import feats_of_a_move
from tripeaks.player.lessons import lessons_in
from tripeaks.player.medals import (
    MEDALS,
    Medal,
    Perfect,
    UnjudgedWin,
    medal_by_figures,
    medal_word,
    perfect,
)
from tripeaks.player.profile import Profile
from tripeaks.player.ratings import RATED_ROUNDS, Rating
from tripeaks.player.records import Figures
from tripeaks.player.results import FINISHED
from tripeaks.player.round import Mover, Round
from tripeaks.player.rounds import Rounds
from tripeaks.player.seat import Seat
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import Line, Move
from tripeaks.solver.steps import Search

REMEMBERED_DEALS = 100


class Dealer:
    """The only code that changes a player's rounds. Like a mode, it keeps nothing of its own."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile

    @property
    def rounds(self) -> Rounds:
        return self.profile.rounds  # asked for each time, since a merge replaces it

    @property
    def ledger(self) -> Ledger:
        return self.profile.ledger

    def mode_of(self, deal: Deal) -> RoundMode[Any]:
        return ROUND_MODES[deal.kind](self.profile)

    # Starting a round.

    def random_deal(self) -> Deal:
        """Pick a deal at the player's difficulty. Until they have played a card, one must fit."""
        while True:
            deal = Deal.random(self.profile.settings.difficulty)
            if deal.start.fitting or "play" in self.profile.lessons:
                return deal

    def saved(self, deal: Deal) -> Round | None:
        """Return the round that opening a deal would resume."""
        mode = self.mode_of(deal)
        return next((round for round in mode.rounds if mode.resumes(round, deal)), None)

    def in_the_way_of(self, deal: Deal) -> Round | None:
        """Return the round that beginning a deal would replace."""
        seat = self.rounds.last_opened(self.ledger, deal.kind)
        return seat.round if seat else None

    def open(self, deal: Deal) -> Round:
        """Resume the saved round if it is this deal, and otherwise start the deal."""
        if not (round := self.saved(deal)):
            return self.begin(deal)
        self.resume(round)
        return round

    def resume(self, round: Round) -> None:
        """Make a round the one of its kind that is on the table."""
        self.rounds.open(self.ledger, round)

    def begin(self, deal: Deal, after: Round | None = None) -> Round:
        """Start a deal, in place of the round that it comes `after` or the last of its kind."""
        mode = self.mode_of(deal)
        deal = mode.seated(deal)
        if after:
            self.resume(after)
        seat = self.rounds.last_opened(self.ledger, deal.kind) or Seat()
        round = Round(deal, id=self.ledger.new_game())
        if seat.round:
            self._keep(seat, seat.round)
            mode.set_records(seat.round)
        if gone := seat.begin(round):
            self._close(gone)
        self._keep(seat, round)
        mode.note_deal(deal)
        if deal.rules.face_up:
            self.reveal(round)
        self.mark_helped()
        return round

    def try_again(self, deal: Deal, line: Line) -> None:
        """Set up a position from an old round. It has had its result, and counts for no other."""
        round = self.begin(deal)
        round.counted, round.helped, round.first_go = True, True, False
        for move in line:
            round.play(move)

    # Moves.

    def play(self, round: Round, move: Move, mover: Mover = Mover.PLAYER) -> Figures:
        """Make a move in a saved round, and return the records that it sets."""
        profile, mode = self.profile, self.mode_of(round.deal)
        seat = profile.seat_of(round)
        if mover is Mover.PLAYER:
            profile.lessons |= lessons_in(round.position, move)
        if not round.started and not round.position.moves:
            mode.note_first_move(round)
            self._note_try(round)
        round.play(move, mover)
        if mover is not Mover.REDO:
            seat.undone = None
        out_of_reach = seat.settle()
        self._keep(seat, round)
        for gone in out_of_reach:
            self._close(gone)
        profile.award(feats_of_a_move(round) | mode.feats_of(round))
        if round.under_way:
            return {}
        records = mode.set_records(round)
        mode.award()
        return records

    def undo(self, round: Round) -> Round:
        """Take back a move, or the deal itself. Return the round to play on."""
        seat = self._seat_to_turn(round)
        if round.position.moves:
            round.stepped_back = True
        seat.undo()
        self._keep(seat, round)
        return seat.round or round

    def redo_deal(self, round: Round) -> Round:
        """Go on again to the new deal that Undo left, and return its round."""
        seat = self._seat_to_turn(round)
        if seat.undone:
            seat.redo_deal()
        self._keep(seat, round)
        return seat.round or round

    def rewind(self, round: Round, moves: int) -> Round:
        """Take back all but the first `moves` moves, and return the round to play on.

        A win stands, so play goes on in a copy of it that counts for no other.
        """
        if round.position.won:
            won, round = round, self.begin(round.deal, after=round)
            round.history, round.seconds = won.history.copy(), won.seconds
            round.counted, round.first_go = True, False
        seat = self.profile.seat_of(round)
        round.rewind(moves)
        round.stepped_back = True
        self._keep(seat, round)
        return round

    # Help, and the coach's ratings.

    def reveal(self, round: Round) -> None:
        """Note that the player has been shown this round's hidden cards."""
        if not round.deal.kind.fixed:
            self.profile.revealed = self._remembering(self.profile.revealed, round.deal)
            self.mark_helped()

    def note_help(self, round: Round) -> None:
        """Note that a round's mode has just given help with it, such as a puzzle's hint."""
        self.mark_helped()
        self._keep(self.profile.seat_of(round), round)

    def mark_helped(self) -> None:
        """Mark each saved round whose deal the player has had help with."""
        for seat in self.rounds.seats:
            for round in seat.rounds:
                round.helped |= self.mode_of(round.deal).had_help_with(round.deal)

    def rate(self, rating: Rating) -> None:
        """Keep a round's rating, if it is its deal's first: after that, the cards are known."""
        profile = self.profile
        if rating.choices and not any(old.deal.same_as(rating.deal) for old in profile.choices):
            profile.choices = profile.choices.plus(self.ledger.stamp(), rating).last(RATED_ROUNDS)
            for mode in modes_of(profile):
                mode.award()

    def _note_try(self, round: Round) -> None:
        """Note whether the player has lately played this deal, and that now they have."""
        deal, profile = round.deal, self.profile
        if not deal.kind.fixed:
            modes = (mode for mode in modes_of(profile) if isinstance(mode, RoundMode))
            on_record = (other.fingerprint for mode in modes for other in mode.deals_on_record())
            round.first_go = not deal.is_among([*profile.tried, *on_record])
            profile.tried = self._remembering(profile.tried, deal)

    def _remembering(self, deals: Stamped[str], deal: Deal) -> Stamped[str]:
        """Return a list of the last deals, with this one as its newest."""
        others = deals.without(lambda old: old == deal.fingerprint)
        return others.plus(self.ledger.stamp(), deal.fingerprint).last(REMEMBERED_DEALS)

    # Medals.

    def judge(self, deal: Deal, best: Perfect) -> None:
        """Give a deal's wins their medals, now that the solver has said what was possible."""
        for win in [win for win in self.profile.unjudged if win.deal.start == deal.start]:
            medal, mode = medal_by_figures(win.moves, win.score, best), self.mode_of(win.deal)
            self._count_medal(win, medal)
            mode.note_medal(win.deal, medal)
            mode.award()
        self.profile.unjudged = self.profile.unjudged.without(
            lambda it: it.deal.start == deal.start
        )

    def judging(self) -> Search[None]:
        """Work out the medals that are still owed, as after quitting straight from a win."""
        while win := next(iter(self.profile.unjudged), None):
            best = yield from perfect(win.deal.start)
            self.judge(win.deal, best)

    def _owe_a_medal(self, round: Round) -> None:
        end = round.position
        win = UnjudgedWin(round.deal, end.moves, end.score)
        if not round.counted:
            win = win._replace(id=round.id, result=self.ledger.result_of(round.id))
        if round.unaided:
            self.profile.unjudged = self.profile.unjudged.plus(self.ledger.stamp(), win)
        else:
            self._count_medal(win, Medal.BRONZE)

    def _count_medal(self, win: UnjudgedWin, medal: Medal) -> None:
        """Add a medal to a win's result, unless that has been erased or has one already."""
        words = [medal_word(win.deal.kind.medals, each) for each in MEDALS]
        if words_in(win.result) and set(words).isdisjoint(words_in(win.result)):
            self.ledger.record(win.id, f"{win.result} {medal_word(win.deal.kind.medals, medal)}")

    # Seats.

    def _keep(self, seat: Seat, round: Round) -> None:
        """Stamp a seat that has changed, and count the rounds that this puts out of reach."""
        for gone in self.rounds.keep(self.ledger, seat, round):
            self._close(gone)

    def _seat_to_turn(self, round: Round) -> Seat:
        """Return a round's seat, with no way to a round that another device has taken further."""
        seat = self.profile.seat_of(round)
        if seat.replaced and self.rounds.continued_elsewhere(self.ledger, seat.replaced):
            seat.replaced = None
        if seat.undone and self.rounds.continued_elsewhere(self.ledger, seat.undone):
            seat.undone = None
        return seat

    def _close(self, round: Round) -> None:
        """Have a round counted, now that it is out of Undo's reach."""
        cleared = round.position.won
        if not cleared and self.rounds.continued_elsewhere(self.ledger, round):
            return
        if cleared and not round.deal.kind.tallied:  # the tally gives its rounds their results
            self.ledger.record(round.id, FINISHED)
        self.mode_of(round.deal).count_result(round)
        if round.won and round.deal.kind.medals:
            self._owe_a_medal(round)
