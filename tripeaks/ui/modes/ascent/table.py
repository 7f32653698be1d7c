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
from tripeaks.modes.ascent.gear import DeckChange, Storm
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.player.round import Mover
from tripeaks.rules.cards import Card
from tripeaks.rules.events import ChainEnded, Event, Weathered
from tripeaks.rules.position import Move, Position
from tripeaks.ui.engine.actions import Action, Command, Pointer
from tripeaks.ui.engine.bindings import IN_A_CLIMB
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.layout import cut_top
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Layer, Panel, Widget
from tripeaks.ui.modes.ascent.advice import Advice, advice_for
from tripeaks.ui.modes.ascent.carried import Carried
from tripeaks.ui.modes.ascent.dock import Dock, Hook, Pack, Spot, bubble
from tripeaks.ui.modes.ascent.frame import Frame, frame_of
from tripeaks.ui.modes.ascent.gauges import Gloom, Progress, StockList
from tripeaks.ui.modes.ascent.pack import described, emblem
from tripeaks.ui.modes.ascent.party import MUSIC, STORM_MUSIC, Party
from tripeaks.ui.modes.ascent.prizes import Prizes, prize_name
from tripeaks.ui.modes.ascent.ridge import Ridge
from tripeaks.ui.modes.ascent.scoring import LEAST_CHAIN, Scoring
from tripeaks.ui.modes.ascent.tally import of_a_chain
from tripeaks.ui.modes.ascent.way_out import way_out
from tripeaks.ui.scenes.play import Play, TableMode
from tripeaks.ui.table import telling
from tripeaks.ui.table.hand import card_under
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.rewards import sparks
from tripeaks.words import tr

PRIZE_ROOM = 7  # the prizes stand above the highest cards


class ClimbTable(TableMode):
    """Plays a climb's table. Each card that fits shows its worth, and there is no Hint."""

    priced, pad_map = True, IN_A_CLIMB

    def __init__(
        self, play: Play, party: Party, ending: Callable[[ClimbTable], Scene[Game]]
    ) -> None:
        super().__init__(play)
        self.party, self.table = party, party.climb.table
        self.before = self.table  # as it was before the last action
        self.number, self.ending = party.climb.passed + 1, ending
        self.chosen: Spot | None = None  # a thing that is being read, or a tool about to be used
        self.weather = Advice()  # what the storm did at the last move
        self.scoring = Scoring(play, self.table)
        self.dock = Dock(play, self.choose, self.move_gear)
        self.music = STORM_MUSIC if self.storm else MUSIC
        if self.storm:
            self.scoring.cues.at(0, partial(self.game.audio.play, "storm"))

    @property
    def owner(self) -> Ascent:
        return self.party.ascent

    @property
    def position(self) -> Position:
        return self.table.position

    @property
    def points(self) -> int:
        return self.scoring.banked

    @property
    def storm(self) -> Storm | None:
        return self.table.pitch.route.storm

    @property
    def theme(self) -> str:
        return self.party.theme

    @property
    def foreground(self) -> Gloom | None:
        return Gloom() if self.storm else None

    @property
    def overtaken(self) -> bool:
        return self.party.overtaken

    @property
    def frame(self) -> Frame:
        return frame_of(self.game.layout)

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
        if action != EndTable():
            self.scoring.settle()
        self.party.act(action)
        self.follow_the_climb()

    def follow_the_climb(self) -> None:
        """Take up the climb's table, and put back whatever was chosen."""
        self.before, self.table, self.chosen = self.table, self.party.climb.table, None
        self.weather = Advice()

    def commit(self, move: Move, mover: Mover) -> None:
        self.act(move)

    def react(self, happened: list[Event]) -> None:
        self.scoring.follow(self.table, happened)
        ended = (it for it in happened if isinstance(it, ChainEnded) and it.length >= LEAST_CHAIN)
        self.game.narrator.tell(map(of_a_chain, ended))
        for event in happened:
            if isinstance(event, Weathered):
                self.weather = Advice(
                    telling.of_an_event(event, self.position), cards=(event.card,)
                )
        self.announce_gains()

    def announce_gains(self) -> None:
        """Show and tell a prize that the last action has won, and tell of a target reached."""
        for prize in self.table.prizes_won:
            if prize not in self.before.prizes_won:
                self.prizes().fly_off(prize, self.frame.provisions.center)
                self.game.audio.play("buy")
                self.game.narrator.tell([tr("Prize won: {prize}.", prize=prize_name(prize))])
        if self.table.reached and not self.before.reached:
            self.game.narrator.tell([tr("Target reached.")])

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
        self.scoring.start_over(self.table)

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
        self.scoring.follow(self.table, [])
        self.game.audio.play("tool")
        view.overlay.burst(target.center, target.h, 16, sparks(style.FOCUS))
        self.play.point_at(card)
        self.play.catch_up()
        self.game.narrator.tell([tr("Tool used."), *self.play.answer(Action.SAY_FITS)])
        self.announce_gains()
        self.end_if_over()

    def undo(self) -> None:
        self.party.ascent.undo(self.party.outing)
        self.follow_the_climb()
        self.scoring.start_over(self.table)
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
        elif command is Action.UNDO and self.position.moves and not self.can_undo:
            self.play.refuse(tr("A move that showed a new card cannot be undone"))
            return True
        return putting_back

    @property
    def can_undo(self) -> bool:
        return bool(self.party.outing.history.actions)

    def update(self, seconds: float) -> None:
        self.scoring.cues.update()

    def pause(self) -> None:
        self.party.pause()

    def end_if_over(self) -> None:
        if self.table.over:
            self.game.stack.push(self.ending(self))

    # The picture.

    def coming(self) -> Iterator[object]:
        return self.scoring.coming()

    def pack(self, frame: Frame) -> Pack:
        count = self.scoring.count
        return self.dock.picture(frame, self.table, count.bounces if count else ())

    def figures(self, frame: Frame) -> Iterator[Widget]:
        """Yield the heading, the storm's sign, the score's bar and the dock's ground."""
        yield from self.party.heading(frame, tr("Table {number}", number=self.number))
        if self.storm:
            yield from self.storm_hooks(frame)
            image = emblem(self.storm, frame.storm.w)
            yield Layer(frame.storm, lambda canvas: canvas.centre(image, frame.storm.center))
        yield Progress(
            frame.beside_storm if self.storm else frame.news, self.play.score, self.table
        )
        yield Panel(frame.dock, style.WELL)

    def storm_hooks(self, frame: Frame) -> list[Hook]:
        """Return the control over the storm's sign, if there is a storm."""
        press = partial(self.choose, Spot("storm"))
        return [Hook(frame.storm, "storm", press, self.storm)] if self.storm else []

    def widgets(self) -> Iterator[Widget]:
        frame = self.frame
        yield from self.figures(frame)
        yield from self.note()
        yield from self.party.controls(frame, self.undo, self.redo)
        yield from self.dock.hooks(frame, self.table, self.chosen)
        yield way_out(frame.onward, self.party.climb, self.make_camp)

    def note(self) -> Iterator[Widget]:
        """Yield what goes beside the piles: the running score, words, or the stock's cards."""
        position, (words, action, _) = self.position, self.advice()
        if self.play.refusal or self.aiming:
            yield from self.play.note(words)
        elif self.scoring.busy:
            yield self.scoring.tally()
        elif position.rules.peek > 1 and position.face_down:
            area = self.play.view.layout.note
            yield StockList(
                area, tuple(map(position.face, position.face_down)), self.game.settings.four_colours
            )
        elif words:
            yield from self.play.note(words, action=action)
        else:
            yield self.scoring.tally()

    def advice(self) -> Advice:
        if self.aiming:
            return Advice(tr("Choose a card on the table"), cards=self.position.open_cards)
        if mark := self.mark_pointed_at():
            return Advice(described(mark), cards=self.weather.cards)
        if self.weather.words and self.position.legal_moves:
            return self.weather
        return advice_for(self.party.climb, self.game.profile.lessons, self.game.input.device)

    def mark_pointed_at(self) -> DeckChange | None:
        play = self.play
        card = play.focus if play.shows_focus else card_under(play.view, self.game.input.hover)
        seen = isinstance(card, Card) and card in self.position.in_sight
        return self.table.baggage.deck.mark_on(card) if isinstance(card, Card) and seen else None

    def marks(self) -> Iterator[Mark]:
        position = self.position
        yield from (Mark(card, ringed=True) for card in self.advice().cards)
        if self.aiming:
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
        if feature := self.table.pitch.route.feature:
            yield Ridge(self.play.view.layout.peaks, feature, self.play.view)
        yield self.pack(frame)
        yield Layer(frame.field, self.scoring.signs.draw)
        hooks = self.dock.hooks(frame, self.table, self.chosen) + self.storm_hooks(frame)
        if (hook := self.dock.pointed_at(hooks, self.chosen)) and not self.aiming:
            again = self.tool is not None and hook.chosen
            words = tr("Press again to use it. {effect}", effect=hook.thing.sentence)
            yield bubble(frame, words if again else hook.words)
        elif words := self.party.explanation(frame) or self.prizes().under(self.game.input.hover):
            yield bubble(frame, words)


def table_scene(party: Party, ending: Callable[[ClimbTable], Scene[Game]]) -> Play:
    """Return the scene of a party's table. `ending` makes the one that follows it."""
    return Play(party.game, lambda play: ClimbTable(play, party, ending))
