"""A table of a climb."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.modes.ascent.actions import (
    EndTable,
    MoveGear,
    TableAction,
    UseTool,
)
from tripeaks.modes.ascent.gear import Storm
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.player.round import Mover
from tripeaks.rules.cards import Card
from tripeaks.rules.position import Move, Position
from tripeaks.rules.scoring import Step, Worth
from tripeaks.ui.engine.actions import Action, Command, Pointer
from tripeaks.ui.engine.bindings import IN_A_CLIMB
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import centred, columns, cut_top
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Panel, Widget
from tripeaks.ui.modes.ascent import advice
from tripeaks.ui.modes.ascent.carried import Carried
from tripeaks.ui.modes.ascent.dock import Dock, Hook, Pack, Spot, bubble
from tripeaks.ui.modes.ascent.frame import Frame
from tripeaks.ui.modes.ascent.gauges import Progress, StockList, gloom
from tripeaks.ui.modes.ascent.pack import emblem
from tripeaks.ui.modes.ascent.party import MUSIC, STORM_MUSIC, Party
from tripeaks.ui.modes.ascent.prizes import Prizes
from tripeaks.ui.scenes.play import Play, TableMode
from tripeaks.ui.scenes.round.prompts import Prompt, prompt
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.rewards import GEAR_PACE, sparks
from tripeaks.ui.table.view import Layer
from tripeaks.words import tr

GEAR_NOTES = 6  # the steps of a score sound a rising scale of this many notes
PRIZE_ROOM = 7  # the prizes stand above the highest cards
BASICS = {"play", "draw"}  # the lessons of a classic round that come before those of a climb


class ClimbTable(TableMode):
    """Plays a climb's table. Each card that fits shows its worth, and there is no Hint."""

    priced, pad_map = True, IN_A_CLIMB

    def __init__(
        self, play: Play, party: Party, ending: Callable[[ClimbTable], Scene[Game]]
    ) -> None:
        super().__init__(play)
        self.party, self.table = party, party.climb.table
        self.number, self.ending = party.climb.passed + 1, ending
        self.chosen: Spot | None = None  # a thing that is being read, or a tool about to be used
        self.worth: Worth | None = None  # the last card's
        self.acting: list[tuple[Step, Motion]] = []  # its steps, each with its piece's bounce
        self.cues: list[tuple[float, str]] = []  # sounds to come, each with its moment
        self.dock = Dock(play, self.choose, self.move_gear)
        self.music = STORM_MUSIC if self.storm else MUSIC
        if self.storm:
            self.cues = [(0, "storm")]

    @property
    def owner(self) -> Ascent:
        return self.party.ascent

    @property
    def position(self) -> Position:
        return self.table.position

    @property
    def points(self) -> int:
        return self.table.score

    @property
    def storm(self) -> Storm | None:
        return self.table.pitch.route.storm

    @property
    def theme(self) -> str:
        return self.party.theme

    @property
    def overtaken(self) -> bool:
        return self.party.overtaken

    @property
    def frame(self) -> Frame:
        return Frame(self.game.layout)

    @property
    def area(self) -> Rect:
        field, headroom = self.frame.field, self.game.layout.px(PRIZE_ROOM)
        return cut_top(field, headroom)[1]

    @property
    def tool(self) -> int | None:
        """The index of the tool that is about to be used."""
        chosen = self.chosen
        unused = chosen and chosen.row == "tool" and chosen.number < len(self.table.tools)
        return chosen.number if chosen and unused else None

    # Actions.

    def act(self, action: TableAction) -> None:
        """Make an action, and celebrate if it reaches the target."""
        reached = self.table.reached
        self.party.act(action)
        self.follow_the_climb()
        if self.table.reached and not reached:
            self.game.audio.play("target")
            gauge, shapes = self.frame.news, sparks(style.GOLD)
            self.play.view.overlay.burst(gauge.midright, gauge.h * 2, 20, shapes, delay=0.3)

    def follow_the_climb(self) -> None:
        """Take up the climb's table, and forget what was shown of the last action."""
        self.table = self.party.climb.table
        self.chosen, self.worth, self.acting = None, None, []

    def commit(self, move: Move, mover: Mover) -> None:
        played = isinstance(move, Card) and move in self.position.fitting
        worth = self.position.worth(move) if isinstance(move, Card) and played else None
        self.act(move)
        self.worth, self.cues = worth, []
        for turn, step in enumerate(worth.steps if worth else (), start=1):
            motion = self.game.clock.start(1.6 * GEAR_PACE, delay=turn * GEAR_PACE)
            self.acting.append((step, motion))
            self.cues.append((motion.start, f"gear-{min(turn, GEAR_NOTES)}"))

    def diverts(self, move: Move) -> bool:
        if self.tool is None or not self.aiming:
            return False
        if isinstance(move, Card) and move in self.position.open_cards:
            self.use(UseTool(self.tool, move))
        else:
            self.play.refuse(tr("Choose a card on the table"))
        return True

    @property
    def aiming(self) -> bool:
        """Is a tool waiting for the player to choose its card?"""
        return self.tool is not None and self.table.tools[self.tool].aimed

    def make_camp(self) -> None:
        """End the table. To concede one that is short of its target, ask first."""

        def end() -> None:
            self.act(EndTable())
            self.end_if_over()

        if self.table.reached:
            self.game.profile.learn("camp")
            end()
            return
        question = tr("You lose a rope, and try again on a new deal.")
        if self.party.climb.ropes == 1:
            question = tr("This is your last rope, so the climb would end here.")
        self.game.stack.push(Ask(self.game, tr("Concede the table?"), question, tr("Concede"), end))

    def move_gear(self, move: MoveGear) -> None:
        self.party.move_gear(move)
        self.follow_the_climb()

    def choose(self, spot: Spot) -> None:
        """Open a piece's page. Of anything else, first say what it does, and then use it."""
        if spot.row == "gear":
            self.chosen = None
            self.game.stack.push(Carried(self.party, spot, self.move_gear))
            return
        if spot == self.chosen and self.tool is not None and not self.aiming:
            self.use(UseTool(self.tool))
            return
        self.chosen = None if spot == self.chosen else spot
        self.game.audio.play("press")
        if self.tool is not None and not self.aiming:
            effect = self.table.tools[self.tool].sentence
            self.game.narrator.tell([tr("Press again to use it. {effect}", effect=effect)])
        if self.aiming:
            self.play.point_at(None)
            self.play.point_at(self.play.nearest(self.position.open_cards))

    def use(self, action: UseTool) -> None:
        """Use a tool, or refuse one that would change nothing."""
        if not self.party.climb.allows(action):
            self.chosen = None
            self.play.refuse(tr("That would change nothing"))
            return
        view, card = self.play.view, action.card
        target = view.rect_for(card) if card else view.layout.waste
        self.act(action)
        self.game.audio.play("tool")
        view.overlay.burst(target.center, target.h, 16, sparks(style.FOCUS))
        self.play.point_at(card)
        self.play.catch_up()
        self.game.narrator.tell([tr("Tool used."), *self.play.answer(Action.SAY_FITS)])
        self.end_if_over()

    def undo(self) -> None:
        self.party.ascent.undo(self.party.outing)
        self.follow_the_climb()
        self.game.audio.play("undo")
        self.play.show_undone()

    def redo(self) -> None:
        self.chosen, action = None, self.party.outing.history.undone[0]
        if isinstance(action, UseTool):
            self.use(action)
        elif isinstance(action, MoveGear):
            self.move_gear(action)
        elif isinstance(action, Card | str):
            self.play.move(action)

    def intercept(self, command: Command) -> bool:
        if isinstance(command, Pointer):
            return self.dock.follow(command, self.table.gear)
        if putting_back := bool(self.chosen) and command in (Action.BACK, Action.UNDO):
            self.chosen = None
        return putting_back

    def update(self, seconds: float) -> None:
        if self.cues and self.game.clock.now >= self.cues[0][0]:
            self.game.audio.play(self.cues.pop(0)[1])

    def pause(self) -> None:
        self.party.pause()

    def end_if_over(self) -> None:
        if self.table.over:
            self.game.stack.push(self.ending(self))

    # The picture.

    def behind(self) -> Iterator[Widget]:
        if self.storm and not self.game.settings.plain_background:
            screen = self.game.layout.screen
            yield Layer(screen, lambda canvas: canvas.add(gloom(screen.size), (0, 0)))

    def pack(self, frame: Frame) -> Pack:
        return self.dock.picture(frame, self.table, self.acting)

    def figures(self, frame: Frame) -> Iterator[Widget]:
        """Yield the heading, the storm's sign, the score's bar and the dock's ground."""
        yield from self.party.heading(frame, tr("Table {number}", number=self.number))
        gauge = frame.news
        if self.storm:
            sign, gauge = columns(gauge, (gauge.h, gauge.w - gauge.h), frame.layout.px(3))
            sign = centred(sign, sign.w, sign.w)
            yield Hook(sign, "storm", partial(self.choose, Spot("storm")), self.storm)
            image = emblem(self.storm, sign.w)
            yield Layer(sign, lambda canvas: canvas.centre(image, sign.center))
        yield Progress(gauge, self.play.score, self.table.pitch.route.target)
        yield Panel(frame.dock, style.WELL)

    def widgets(self) -> Iterator[Widget]:
        frame = self.frame
        yield from self.figures(frame)
        yield from self.note()
        yield from self.party.controls(frame, self.undo, self.redo)
        yield from self.dock.hooks(frame, self.table, self.chosen)
        label = tr("Make camp") if self.table.reached else tr("Concede")
        ending = Choice("end", self.make_camp, label, "flag", Action.CAMP)
        yield ending.at(frame.onward, primary=self.table.reached)

    def note(self) -> Iterator[Widget]:
        """Yield what goes beside the piles: words, the stock's cards, or the last card's sum."""
        position, area = self.position, self.play.view.layout.note
        words, action = self.prompting()
        if words or self.play.refusal:
            yield from self.play.note(words, action=action)
        elif position.rules.peek > 1 and position.face_down:
            yield StockList(area, position.face_down, self.game.settings.four_colours)

    def prompting(self) -> Prompt:
        """Choose what to say: a warning, a lesson of the classic round, or one of a climb."""
        profile = self.game.profile
        if self.aiming:
            return Prompt(tr("Choose a card on the table"))
        if warning := advice.warning(self.table):
            return Prompt(warning)
        if not profile.lessons >= BASICS:
            basics = prompt(profile, self.position, self.game.input.device)
            if basics.words:
                return basics
        return Prompt(advice.lesson(self.table, self.number, self.party))

    def marks(self) -> Iterator[Mark]:
        position = self.position
        if self.aiming:
            yield from (Mark(card, ringed=True) for card in position.open_cards)
            return
        worths = {card: position.worth(card).points for card in position.fitting}
        for card, points in worths.items():
            colour = style.GOLD if points == max(worths.values()) else style.CREAM
            yield Mark(card, colour=colour, points=points)

    def prizes(self) -> Prizes:
        return Prizes(self.play.view.layout.peaks, self.table, self.play.view)

    def verdict(self) -> Iterator[Widget]:
        frame = self.frame
        yield self.prizes()
        yield self.pack(frame)
        storm = [widget for widget in self.figures(frame) if isinstance(widget, Hook)]
        hooks = self.dock.hooks(frame, self.table, self.chosen) + storm
        if (hook := self.dock.pointed_at(hooks, self.chosen)) and not self.aiming:
            again = self.tool is not None and hook.chosen
            words = tr("Press again to use it. {effect}", effect=hook.thing.sentence)
            yield bubble(frame, words if again else hook.words)


def table_scene(party: Party, ending: Callable[[ClimbTable], Scene[Game]]) -> Play:
    """Return the scene of a party's table. `ending` makes the one that follows it."""
    return Play(party.game, lambda play: ClimbTable(play, party, ending))
