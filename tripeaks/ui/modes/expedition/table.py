"""A level on the table."""

from collections.abc import Iterator
from functools import partial

from tripeaks.modes.expedition.levels import (
    OPEN_LEVEL,
    Level,
    last_level,
    level_after,
    level_numbered,
    levels_in,
    region_of,
    regions,
)
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.player.round import Mover, Round
from tripeaks.rules.goals import Goal
from tripeaks.rules.position import WILD, Move, parse_move
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.kit import style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import centred, columns, inset, rows
from tripeaks.ui.kit.widgets import Readout, Widget
from tripeaks.ui.modes.expedition.cleared import Cleared
from tripeaks.ui.modes.expedition.ending import Ending, Finale
from tripeaks.ui.modes.expedition.goals import GoalLine
from tripeaks.ui.modes.expedition.teaching import teaching
from tripeaks.ui.scenes.pause import Pause
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.scenes.round.coached import CoachedTable
from tripeaks.ui.scenes.round.prompts import Prompt
from tripeaks.ui.scenes.round.table import OnLeaving
from tripeaks.ui.table import bars
from tripeaks.words import tr


class LevelTable(CoachedTable):
    """A classic round with goals and wilds, which leads on to the next level or back to the map."""

    kind = OPEN_LEVEL

    def __init__(self, play: Play, round: Round, on_leaving: OnLeaving | None) -> None:
        super().__init__(play, round, on_leaving)
        self.stars_before = self.game.profile.stars_earned

    @property
    def expedition(self) -> Expedition:
        return Expedition(self.game.profile)

    @property
    def level(self) -> Level:
        assert self.round.deal.level
        return level_numbered(self.round.deal.level)

    @property
    def theme(self) -> str:
        return region_of(self.level.level).theme

    @property
    def goals(self) -> tuple[Goal, ...]:
        """The goals still to be earned, or both when the level is played for its own sake."""
        level = self.level
        unmet = tuple(goal for goal in level.aims if not self.expedition.has_met(level.level, goal))
        return unmet or level.aims

    @property
    def goals_met(self) -> int:
        return sum(1 for goal in self.level.aims if goal.standing(self.position))

    def commit(self, move: Move, mover: Mover) -> None:
        self.stars_before = self.game.profile.stars_earned
        met = self.goals_met
        super().commit(move, mover)
        if self.goals_met > met and not self.position.won:
            self.game.audio.play("star-1")

    def moving_on(self) -> Choice:
        return Choice("map", self.go_back, tr("Map"), "map")

    def sixth_button(self) -> Choice:
        press = partial(self.play.move, WILD)
        return Choice("wild", press, tr("Wild"), "spark", Action.WILD, not self.position.lost)

    def leaving(self) -> Choice:
        return self.moving_on()._replace(action=Action.MENU)

    def while_paused(self, pause: Pause) -> list[Choice]:
        def show() -> None:
            self.begin(self.level.deal)
            self.guide.play_out(tuple(map(parse_move, self.level.line)))

        def ask() -> None:
            question = tr(
                "This starts the level again and shows a win with three stars. "
                "You earn no stars by watching."
            )
            self.game.stack.push(Ask(self.game, tr("Show the way?"), question, tr("Show me"), show))

        *others, show_me = super().while_paused(pause)
        return [*others, show_me._replace(press=ask)]

    def celebrate(self) -> None:
        game, number = self.game, self.level.level
        counts = number in self.expedition.stars  # a win of a locked level does not
        onward = level_after(number, self.expedition.stars)
        choices = [self.retrying(), self.mentor.reviewing(), self.leaving()]
        if counts and number == last_level():
            ending = partial(game.stack.push, Ending(game, self.go_back))
            choices.insert(0, Choice("ending", ending, tr("To the top"), "flag"))
        elif counts and number == levels_in(region_of(number))[-1]:
            finale = Finale(game, regions().index(region_of(number)), self.go_back)
            choices.insert(
                0, Choice("next", partial(game.stack.push, finale), tr("Onward"), "flag")
            )
        elif onward:
            go_on = partial(self.begin_level, onward)
            choices.insert(0, Choice("next", go_on, tr("Next level"), "forward", Action.NEW))
        game.stack.push(Cleared(game, self.play.view, choices, self.round, self.stars_before))

    def begin_level(self, level: int) -> None:
        self.begin(level_numbered(level).deal)

    def teaching(self) -> Prompt:
        lessons, basics = self.game.profile.lessons, super().teaching()
        if basics.words and "play" not in lessons:
            return basics
        own = teaching(self.level, self.position, lessons)
        return own if own.words else basics

    def figures(self) -> Iterator[Widget]:
        layout, level = self.game.layout, self.level
        if layout.wings:
            name, score, goals = rows(centred(layout.hud, layout.hud.w, layout.px(200)), (5, 4, 6))
            goal_rects = rows(inset(goals, layout.px(4)), 2)
        elif layout.tall:
            top, goals = rows(layout.hud, (3, 2))
            name, score = columns(top, (2, 1))
            goal_rects = columns(goals.inflate(-2 * layout.gap, 0), 2)
        else:
            name, goals, score = columns(layout.hud, (15, 24, 6))
            goal_rects = columns(goals, 2)
        readouts: list[Widget] = [
            Readout(name, tr("Level {number}", number=level.level), tr(level.name), style.BODY)
        ]
        for rect, goal in zip(goal_rects, level.aims, strict=True):
            standing = goal.standing(self.position)  # None while it could go either way
            kept = self.expedition.has_met(level.level, goal)
            readouts.append(
                GoalLine(rect, goal.words, met=bool(standing), missed=standing is False, kept=kept)
            )
        return bars.on_a_panel([*readouts, self.play.score_meter(score)])
