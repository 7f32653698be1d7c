"""What the modes that play rounds share. A round is one go at one deal, and can be undone.

`Dealer` starts the rounds and makes their moves. It tells the mode that owns a round's kind what
has happened, through the methods here.
"""

from collections.abc import Sequence
from typing import ClassVar

from tripeaks.modes.commands import Report
from tripeaks.modes.mode import Mode, S
from tripeaks.player.badges import Feats
from tripeaks.player.medals import Medal
from tripeaks.player.records import Figures
from tripeaks.player.resuming import Resumable
from tripeaks.player.round import Round
from tripeaks.rules.deals import Deal, Kind


class RoundMode(Mode[S]):
    """A mode that plays rounds. It must have `kinds`, and usually has `count_result`."""

    kinds: ClassVar[tuple[Kind, ...]]

    def games(self) -> Sequence[Resumable]:
        return self.rounds

    @property
    def rounds(self) -> list[Round]:
        """The mode's rounds in progress."""
        return [it for it in self.profile.rounds_in_progress if it.deal.kind in self.kinds]

    @property
    def has_games_waiting(self) -> bool:
        kinds = [round.deal.kind for round in self.rounds if round.started]
        return len(set(kinds)) < len(kinds)

    # Before a round.

    @classmethod
    def check(cls, deal: Deal) -> None:
        """Raise a ValueError if a saved deal names something that this release does not have."""

    def seated(self, deal: Deal) -> Deal:
        """Return the deal with the kind that it is to be played under, if that can vary."""
        return deal

    def resumes(self, round: Round, deal: Deal) -> bool:
        """Would opening this deal go on with one of the mode's rounds in progress?"""
        return round.deal.same_as(deal) and self.seated(round.deal).kind == self.seated(deal).kind

    def had_help_with(self, deal: Deal) -> bool:
        """Does the player know too much of this deal for a win to be their own work?"""
        return not deal.rules.face_up and deal.is_among(self.profile.revealed)

    def deals_on_record(self) -> list[Deal]:
        """Return the deals that the mode offers to play again, and so the player has seen."""
        return []

    # During a round.

    def note_deal(self, deal: Deal) -> None:
        """Note that a deal has been laid out."""

    def note_first_move(self, round: Round) -> None:
        """Note that a round's first move is about to be made."""

    def feats_of(self, round: Round) -> Feats:
        """Return the feats that a round has shown. This is asked after each move."""
        return {}

    # After a round.

    def set_records(self, round: Round) -> Figures:
        """Keep the records that a won, stuck or replaced round sets. Return those to announce."""
        return {}

    def count_result(self, round: Round) -> None:
        """Keep a round's result, now that Undo can no longer take it back. It may be a loss."""

    def note_medal(self, deal: Deal, medal: Medal) -> None:
        """Keep the medal that the solver has given a win, if its kind of round has `medals`."""


def round_report(round: Round) -> Report:
    """Describe a round in progress, for `stats --json`."""
    return {
        "deal": round.deal.number,
        "moves": round.position.moves,
        "score": round.position.score,
        "chain": round.position.chain,
        "seconds": to_hundredths(round.seconds),
    }


def to_hundredths(figure: float) -> float:
    return round(figure, 2)
