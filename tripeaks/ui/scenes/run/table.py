"""The part of a table that every run has: saving its moves, Pause, and its end."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic

from tripeaks.modes.runs import R, RunMode
from tripeaks.player.round import Mover
from tripeaks.rules.position import Move, Position
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.game.scenery import mountain_themes
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.scenes.pause import Pause
from tripeaks.ui.scenes.play import Play, TableMode
from tripeaks.ui.scenes.run.board import BoardLine, household_board
from tripeaks.ui.scenes.run.summary import Summary, Totals
from tripeaks.words import tr

PODIUM = {1: "cup", 2: "silver", 3: "bronze"}  # the award for each rank

# Called after a run, with whether its score needs initials, and whether the player wants another.
Finish = Callable[[bool, bool], object]


class RunTable(TableMode, Generic[R]):
    """A run on the table.

    A subclass must have `mode_type`, `ending`, `final_figures` and `widgets`.
    """

    mode_type: type[RunMode[Any, R]]
    ending: str  # the heading over a run that is not the player's best, marked with `N_`

    def __init__(self, play: Play, run: R, finish: Finish) -> None:
        super().__init__(play)
        self.mode, self.run, self.finish = self.mode_type(self.game.profile), run, finish
        self.ended = self.placed = False  # placed among the high scores

    def final_figures(self) -> dict[str, int]:
        """Return up to four figures for the run's summary, by their titles. The score is first."""
        raise NotImplementedError

    @property
    def position(self) -> Position:
        return self.run.position

    @property
    def owner(self) -> RunMode[Any, R]:
        return self.mode

    @property
    def points(self) -> int:
        return self.run.score

    @property
    def theme(self) -> str | None:
        """The landscape. Each table after the first is one further up the mountain."""
        themes = mountain_themes()
        return themes[(self.run.table - 2) % len(themes)] if self.run.table > 1 else None

    @property
    def overtaken(self) -> bool:
        return not self.ended and not any(self.run is run for run in self.mode.games())

    def board(self) -> list[BoardLine]:
        """Return the household's high scores that this run is up against."""
        return household_board(
            self.game, self.mode_type, self.mode.board_for(self.run), self.run.id
        )

    def score_to_beat(self) -> str:
        """Return the next high score that the run has yet to pass, or a dash."""
        others = (line.entry.score for line in self.board() if line.entry.id != self.run.id)
        ahead = [score for score in others if score >= self.run.score]
        return str(min(ahead)) if ahead else "–"

    def commit(self, move: Move, mover: Mover) -> None:
        self.mode.play(self.run, move)

    def pause(self) -> None:
        game = self.game

        def ask() -> None:
            question = tr("The run stops here, and its score counts.")
            game.stack.push(Ask(game, tr("End the run?"), question, tr("End it"), self.end))

        def choices(_: Pause) -> list[Choice]:
            waste = [self.play.seeing_the_waste()] if self.waste_opens else []
            return [*waste, Choice("end", ask, tr("End the run"), "cross")]

        game.stack.push(Pause(game, choices))

    def end_if_over(self) -> None:
        if self.run.over:
            self.end()

    def end(self) -> None:
        self.close()
        self.sum_up()

    def close(self) -> None:
        """Put the score on the board. That comes before its initials, so quitting loses nothing."""
        self.ended, self.placed = True, self.mode.end(self.run)

    def sum_up(self) -> None:
        """Show the summary of a run that has been closed."""
        game = self.game
        unsigned = self.placed and not game.is_shared  # a shared board has names instead
        onward = tr("Enter initials") if unsigned else tr("High scores")
        again = partial(self.finish, unsigned, True)
        choices = [
            Choice("onward", partial(self.finish, unsigned, False), onward),
            Choice("again", again, tr("Play again"), "retry", Action.NEW),
            Choice("menu", game.stack.home, tr("Menu"), "home", Action.MENU),
        ]
        self.play.catch_up()
        game.stack.push(Summary(game, self.play.view, choices, self.totals()))

    def totals(self) -> Totals:
        """Sum up the run that has ended. Only one that is among the high scores is celebrated."""
        id, own = self.run.id, self.mode.high_scores(self.mode.board_for(self.run))
        heading = tr("Your best run!") if own and own[0].id == id else tr(self.ending)
        rank = next((line.rank for line in self.board() if line.entry.id == id), None)
        if not rank:
            return Totals(heading, self.final_figures(), tr("No high score"), festive=False)
        remark = tr("High score no. {place}", place=rank)
        return Totals(heading, self.final_figures(), remark, True, PODIUM.get(rank, ""))
