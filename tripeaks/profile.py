"""All that is kept for a player, and the one place where rounds begin, move and end.

A result can be taken back: Undo revives a stuck round, or brings back a replaced one. So a round
joins `closed` only once it is out of reach, and until then `tally` counts it as it stands.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from tripeaks import daily
from tripeaks.arcade import HIGH_SCORES, HighScore, Run, place_among
from tripeaks.daily import Calendar
from tripeaks.deals import Deal
from tripeaks.round import Round
from tripeaks.rules import Move
from tripeaks.settings import Settings
from tripeaks.stats import Record, Tally, records_broken

REVEALED_DEALS = 20


@dataclass
class Profile:
    closed: Tally = field(default_factory=Tally)
    records: dict[str, Record] = field(default_factory=dict)
    round: Round | None = None
    replaced: Round | None = None  # Undo brings it back, until the new deal's first move
    revealed: list[Deal] = field(default_factory=list)  # the last deals that the solver showed
    calendar: Calendar = field(default_factory=Calendar)
    run: Run | None = None
    high_scores: list[HighScore] = field(default_factory=list)
    settings: Settings = field(default_factory=Settings)
    lessons: list[str] = field(default_factory=list)  # the first-round prompts acted on

    @property
    def tally(self) -> Tally:
        tally = self.closed.counting(self.replaced)
        return tally.counting(self.round) if self.round and self.round.position.lost else tally

    @property
    def played(self) -> int:
        return self.tally.results + bool(self.round and self.round.under_way)

    def counts(self) -> dict[str, str]:
        """The tally in words, for the statistics screen and the command line alike."""
        tally = self.tally
        return {
            "Played": str(self.played),
            "Won": str(tally.won),
            "Lost": str(tally.lost),
            "Abandoned": str(tally.abandoned),
            "Win rate": "-" if tally.win_rate is None else f"{tally.win_rate:.0%}",
            "Run of wins": str(tally.win_run),
            "Best run": str(tally.best_win_run),
        }

    def todays_deal(self) -> Deal:
        return Deal.daily(self.calendar.today(), on_time=True)

    def begin(self, deal: Deal) -> Round:
        """Start a deal from its first card, in place of the saved round."""
        if deal.on_time and deal.day != self.calendar.today():
            deal = replace(deal, on_time=False)  # a Retry on a later day is a late round
        if self.round:
            self.records |= records_broken(self.records, self.round)
            # An untouched deal must not push out the round that Undo would bring back.
            if not (self.replaced and self.replaced.started):
                self.replaced = self.round
        self.round = Round(deal, helped=any(deal.deck == shown.deck for shown in self.revealed))
        return self.round

    def open(self, deal: Deal) -> Round:
        """Resume the saved round if it is this deal, and otherwise start the deal."""
        if self.round is None or self.round.deal.deck != deal.deck:
            return self.begin(deal)
        if deal.day and not self.round.deal.on_time:
            self.round.deal = deal
        return self.round

    def play(self, round: Round, move: Move, *, auto: bool = False) -> dict[str, Record]:
        """Make a move in the saved round, and return the records that it sets."""
        round.play(move, auto=auto)
        self.closed, self.replaced = self.closed.counting(self.replaced), None
        broken = {} if round.under_way else records_broken(self.records, round)
        self.records |= broken
        if round.position.won:
            self.closed, self.round = self.closed.counting(round), None
            if round.deal.day:
                self.calendar.mark(round.deal.day, on_time=round.deal.on_time)
        return broken

    def undo(self) -> Round | None:
        """Take back a move or a new deal. Returns the round to play on, if anything changed."""
        if self.replaced:
            self.round, self.replaced = self.replaced, None
        elif self.round and self.round.position.moves:
            self.round.rewind(self.round.position.moves - 1)
        else:
            return None
        return self.round

    def reveal(self, round: Round) -> None:
        """Note that the solver has shown the player this round's hidden cards."""
        deal = Deal(round.deal.deck, round.deal.number)
        if deal not in self.revealed:
            self.revealed = [*self.revealed, deal][-REVEALED_DEALS:]
        for other in (round, self.replaced):
            if other and other.deal.deck == deal.deck:
                other.helped = True

    def reset_statistics(self) -> None:
        self.closed, self.records = Tally(), {}
        # These stay within reach of Undo, but the results that they have now are forgotten.
        if self.replaced:
            self.replaced.started = False
        if self.round and self.round.position.lost:
            self.round.started = False

    def end_run(self, run: Run) -> int | None:
        """Close an Arcade run, and return its place in the high scores if it has one."""
        self.run = None
        place = place_among(self.high_scores, run.score)
        if place is not None:
            self.high_scores.insert(
                place, HighScore(run.score, self.settings.initials, daily.today())
            )
            del self.high_scores[HIGH_SCORES:]
        return place
