"""Arcade as a mode."""

from tripeaks.merging.ledger import GameId
from tripeaks.merging.stamped import Stamped
from tripeaks.modes.arcade.run import ArcadeRun
from tripeaks.modes.arcade.saved import SavedRun
from tripeaks.modes.commands import Report
from tripeaks.modes.runs import MAIN_BOARD, RunMode, Runs
from tripeaks.player.badges import Feats

SLOW_BOARD = "slow"


class ArcadeRuns(Runs):
    """Arcade's section of the save."""

    runs: Stamped[ArcadeRun] = Stamped()


class Arcade(RunMode[ArcadeRuns, ArcadeRun]):
    """Runs against a countdown. Those with the slow countdown have a board of their own."""

    id, section = "arcade", ArcadeRuns
    saved_as = {ArcadeRun: SavedRun}

    def new_run(self, id: GameId) -> ArcadeRun:
        return ArcadeRun(slow=self.profile.settings.slow_arcade, id=id)

    def board_for(self, run: ArcadeRun | None) -> str:
        slow = run.slow if run else self.profile.settings.slow_arcade
        return SLOW_BOARD if slow else MAIN_BOARD

    def miss(self, run: ArcadeRun) -> None:
        """Charge a run for reaching for a card that is not open."""
        run.miss()
        self.keep(run)

    def feats(self) -> Feats:
        return {"arcade": max((entry.score for entry in self.high_scores()), default=0)}

    def report(self) -> Report:
        return {"high_scores": self.reported_scores()}
