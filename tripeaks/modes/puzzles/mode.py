"""Puzzles as a mode."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Annotated

from msgspec import Meta

from tripeaks.merging.rules import LARGER, Ordinal, each
from tripeaks.modes.commands import Report
from tripeaks.modes.mode import Opening
from tripeaks.modes.puzzles import commands
from tripeaks.modes.puzzles.puzzle import PUZZLE, puzzle_deal, puzzle_medal, puzzles
from tripeaks.modes.rounds import RoundMode
from tripeaks.player.badges import Feats
from tripeaks.player.medals import Medal
from tripeaks.player.records import average_time, rounded
from tripeaks.player.round import Round
from tripeaks.player.sections import Section
from tripeaks.rules.deals import Deal
from tripeaks.words import tr

HINT_LASTS = timedelta(weeks=1)  # by then a solution has to be found again, and not just repeated

WonMedal = Annotated[int, Meta(ge=Medal.BRONZE.value, le=Medal.GOLD.value)]


class PuzzleBook(Section):
    """The puzzles' section of the save."""

    medals: Annotated[dict[Ordinal, WonMedal], each(LARGER)] = {}  # by the puzzle's number
    hints: Annotated[dict[str, date], each(LARGER)] = {}  # the day of each puzzle's last hint


def puzzle_id(deal: Deal) -> str:
    """Return what `hints` calls a puzzle: its number, or else its day."""
    return str(deal.puzzle or deal.day)


class Puzzles(RoundMode[PuzzleBook]):
    """The numbered puzzles, and the hints for those and for a day's."""

    id, section, kinds = "puzzles", PuzzleBook, (PUZZLE,)
    flag, subcommands = commands.FLAG, commands.SUBCOMMANDS
    data_files = (puzzles,)

    @property
    def medals(self) -> dict[int, int]:
        """The medal of each numbered puzzle that has been solved."""
        return self.saved.medals

    def opening(self, args: Namespace) -> Opening:
        return puzzle_deal(args.puzzle) if args.puzzle else None

    @classmethod
    def check(cls, deal: Deal) -> None:
        puzzle_deal(deal.puzzle or 0)

    def note_hint(self, deal: Deal) -> None:
        """Note a hint. For a while, every try at that puzzle then counts as helped."""
        self.saved.hints[puzzle_id(deal)] = self.profile.today()

    def had_help_with(self, deal: Deal) -> bool:
        hinted = self.saved.hints.get(puzzle_id(deal))
        return hinted is not None and self.profile.today() - hinted < HINT_LASTS

    def count_result(self, round: Round) -> None:
        if (number := round.deal.puzzle) and round.won:
            self.medals[number] = max(int(puzzle_medal(round)), self.medals.get(number, 0))
            self.add("solve-time", round.seconds)

    def feats(self) -> Feats:
        numbered = enumerate(puzzles(), start=1)
        gold = (it.grade for number, it in numbered if self.medals.get(number) == Medal.GOLD)
        return {"gold-puzzle": max(gold, default=0)}

    def figures(self) -> dict[str, str]:
        grades = [it.grade for number, it in enumerate(puzzles(), start=1) if number in self.medals]
        return {
            tr("Solved"): f"{len(self.medals)} / {len(puzzles())}",
            tr("Highest grade"): rounded(max(grades, default=None)),
            tr("Average time"): average_time(self.average("solve-time")),
        }

    def medals_won(self) -> Counter[Medal]:
        return Counter(map(Medal, self.medals.values()))

    def report(self) -> Report:
        medals = sorted(self.medals.items())
        return {"puzzles": {number: Medal(medal).name.lower() for number, medal in medals}}

    def statistics(self) -> Iterator[tuple[str, object]]:
        yield "Puzzles solved", len(self.medals)
