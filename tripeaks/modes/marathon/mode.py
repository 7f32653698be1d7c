"""Marathon as a mode."""

from tripeaks.merging.ledger import GameId
from tripeaks.merging.stamped import Stamped
from tripeaks.modes.marathon.run import MarathonRun
from tripeaks.modes.runs import RunMode, Runs
from tripeaks.rules.deals import Difficulty, random_number


class MarathonRuns(Runs):
    """Marathon's section of the save."""

    runs: Stamped[MarathonRun] = Stamped()


class Marathon(RunMode[MarathonRuns, MarathonRun]):
    """Runs with no clock, which end at the third stuck table."""

    id, section = "marathon", MarathonRuns

    def new_run(self, id: GameId) -> MarathonRun:
        return MarathonRun(id, random_number(Difficulty.WINNABLE))

    def undo(self, run: MarathonRun) -> None:
        run.undo()
        self.keep(run)

    def deal_next(self, run: MarathonRun) -> None:
        run.deal_next()
        self.keep(run)
