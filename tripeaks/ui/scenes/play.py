"""The scene in which cards are played. A `TableMode` supplies the game on it."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from pygame import Rect

from tripeaks.modes.mode import Mode
from tripeaks.player.round import Mover
from tripeaks.rules.cards import Card
from tripeaks.rules.events import Event, events
from tripeaks.rules.position import DRAW, WILD, Move, Position
from tripeaks.ui.engine.actions import (
    DIRECTIONS,
    HAND_KEYS,
    Action,
    Command,
    Device,
    Pointer,
    is_press,
)
from tripeaks.ui.engine.bindings import AT_THE_TABLE, PadMap
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import Rolling
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import focus, style
from tripeaks.ui.kit.buttons import Button, Choice, KeyCaption
from tripeaks.ui.kit.landscape import Foreground
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Caption, Control, Layer, Meter, Widget
from tripeaks.ui.scenes.waste import WastePage
from tripeaks.ui.table import answers, telling
from tripeaks.ui.table.grip import Grip
from tripeaks.ui.table.hand import (
    card_under,
    draw_hand_keys,
    hand_marks,
    next_in_the_hand,
)
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.names import TableControl, name_of
from tripeaks.ui.table.refusals import why_not
from tripeaks.ui.table.rewards import coming_rewards, show_rewards, sound_rewards
from tripeaks.ui.table.streak import Streak
from tripeaks.ui.table.view import STOCK, WASTE, WILDS, TableView, control_of
from tripeaks.words import N_, tr

REFUSAL_SECONDS = 1.6
AWAY_SECONDS = 120  # after so long with no input, the time no longer counts as played
HURRY_AFTER, HURRY_PACE = 0.4, 0.15  # seconds of holding Draw, and then from card to card


class TableMode:
    """A mode's part at the table: it keeps the position, and has the figures and buttons.

    It must have the first six methods, and the rest do nothing until it needs them. It may call
    the methods of its `play`, but sets none of that scene's attributes.
    """

    focus_on_piles = True  # the arrows can reach the stock and the waste
    waste_opens = True  # the player may look through the waste
    priced = False  # each card that fits shows what it would score
    has_a_timer = False  # as for a `Scene`
    pad_map = AT_THE_TABLE
    music: Path | None = None  # a piece of its own, in place of the theme's

    def __init__(self, play: Play) -> None:
        self.play, self.game = play, play.game

    @property
    def position(self) -> Position:
        raise NotImplementedError

    @property
    def owner(self) -> Mode[Any]:
        """The mode whose game this is. The time at the table counts for it."""
        raise NotImplementedError

    def commit(self, move: Move, mover: Mover) -> None:
        """Make a legal move for good."""
        raise NotImplementedError

    def widgets(self) -> Iterator[Widget]:
        """Yield the figures and buttons around the cards."""
        raise NotImplementedError

    def end_if_over(self) -> None:
        """Open the scene that ends the game, if it is over. This follows each move and deal."""
        raise NotImplementedError

    def pause(self) -> None:
        """Open the pause menu."""
        raise NotImplementedError

    def pausing(self) -> Choice:
        """Make the Menu button."""
        return Choice("menu", self.pause, tr("Menu"), "menu", Action.MENU)

    @property
    def points(self) -> int:
        """The score to show."""
        return self.position.score

    @property
    def multiplier(self) -> int:
        """What the popups multiply a card's points by."""
        return 1

    @property
    def theme(self) -> str | None:
        """The name of a landscape of its own, in place of the player's."""
        return None

    @property
    def foreground(self) -> Foreground | None:
        """What is painted over that landscape."""
        return None

    @property
    def overtaken(self) -> bool:
        """Has a later save taken the place of what is on the table?"""
        return False

    @property
    def can_hurry(self) -> bool:
        """May holding Draw turn another card?"""
        return DRAW in self.position.legal_moves and not self.position.fitting

    @property
    def aiming(self) -> bool:
        """May any open card be chosen, whether it fits or not?"""
        return False

    @property
    def area(self) -> Rect:
        """Where the cards lie."""
        return self.game.layout.field

    def diverts(self, move: Move) -> bool:
        """Do something else in place of a move, and return whether it has."""
        return False

    def react(self, happened: list[Event]) -> None:
        """Add its own pictures, sounds and words to those of a move."""

    def intercept(self, command: Command) -> bool:
        """Take a command before the table does, and return whether it has."""
        return False

    def update(self, seconds: float) -> None:
        """Let one fixed step of time pass."""

    def look_away(self) -> None:
        """React to the player's turning to another window."""

    def reword(self) -> None:
        """Put any words that it keeps into the new language."""

    def marks(self) -> Iterator[Mark]:
        """Yield the signs to draw on cards, such as a hint's."""
        if self.game.settings.mark_fitting:
            fitting = (card for card in self.position.fitting if card != self.play.selected)
            yield from (Mark(card, "check") for card in fitting)

    def verdict(self) -> Iterator[Widget]:
        """Yield what lies over the cards."""
        return iter(())

    def coming(self) -> Iterator[object]:
        """Yield pictures of its own that may soon be shown: see `Scene.coming`."""
        return iter(())


class Play(Scene[Game]):
    """Turns clicks, drags and the focus into moves, and shows what came of them."""

    def __init__(self, game: Game, make_mode: Callable[[Play], TableMode]) -> None:
        super().__init__(game)
        self.mode = make_mode(self)
        self.music, self.has_a_timer = self.mode.music, self.mode.has_a_timer
        self.view = TableView(game, self.position, lambda: self.mode.area)
        self.grip = Grip(self.view, self.drop)
        self.score = Rolling(game.clock, self.mode.points)
        self.selected: Card | None = None
        self.beat = Motion()  # of the last move
        self._next_draw = math.inf  # while Draw is held
        self._uncounted = 0.0  # seconds of play, which are counted at the next move
        self.refusal, self._refused = "", 0.0  # why a card was turned down, and when

    @property
    def position(self) -> Position:
        return self.mode.position

    @property
    def pad_map(self) -> PadMap:
        return self.mode.pad_map

    @property
    def theme(self) -> str | None:
        return self.mode.theme

    @property
    def foreground(self) -> Foreground | None:
        return self.mode.foreground

    @property
    def overtaken(self) -> bool:
        return self.mode.overtaken

    @property
    def subject(self) -> Hashable:
        return self.view.deals

    def meaning(self, command: Command) -> Hashable:
        """Tell the guard that a press on the next table means something else, but for New."""
        meaning = super().meaning(command)
        return meaning if meaning in (Action.NEW, *DIRECTIONS) else (meaning, self.subject)

    def enter(self) -> None:
        self.deal()

    def fit(self) -> None:
        self.view.fit()

    def pause(self) -> None:
        self.mode.pause()

    def look_away(self) -> None:
        self.mode.look_away()

    def reword(self) -> None:
        self.refusal = ""
        self.mode.reword()

    def update(self, seconds: float) -> None:
        clock = self.game.clock
        if self.refusal and clock.now > self._refused + REFUSAL_SECONDS * clock.message_slowness:
            self.refusal = ""
            clock.change()
        if self.game.watched and clock.now < self.game.last_input + AWAY_SECONDS:
            self._uncounted += seconds
        self.hurry()
        self.mode.update(seconds)

    def hurry(self) -> None:
        """Turn cards while Draw is held, until one fits."""
        if self.game.clock.now >= self._next_draw:
            self._next_draw = math.inf
            if self.game.input.holding and self.mode.can_hurry and not self.grip.strayed:
                self.move(DRAW)
                self._next_draw = self.game.clock.now + HURRY_PACE

    # Moves.

    def move(self, move: Move, mover: Mover = Mover.PLAYER) -> None:
        """Make a move, or say why it cannot be made. Every device's moves come through here."""
        before, multiplier = self.position, self.mode.multiplier
        if self.mode.diverts(move):
            return
        if move == DRAW and before.held and self.shows_focus:
            self.point_at(next_in_the_hand(before, self.focus))
            return
        if move not in before.legal_moves:
            self.refuse(why_not(before, move))
            if isinstance(move, Card):
                self.view.sprites[move].shake()
            return
        self.beat = self.game.clock.start(0.22)
        if seconds := int(self._uncounted):
            self.mode.owner.count_time(seconds)
            self._uncounted -= seconds
        self.mode.commit(move, mover)
        self.catch_up()
        happened = events(before, self.position)
        show_rewards(self.view, happened, multiplier)
        sound_rewards(self.game.audio, happened)
        self.game.narrator.tell(telling.of_a_move(happened, self.position))
        self.mode.react(happened)
        self.mode.end_if_over()

    def refuse(self, why: str) -> None:
        """Turn a press down, with a sound and a reason beside the stock."""
        self.refusal, self._refused = why, self.game.clock.now
        self.game.audio.play("refuse")
        self.game.narrator.tell([why])

    def deal(self) -> None:
        """Deal the mode's position as a new table."""
        self.view.deal(self.position)
        self.game.audio.play("deal")
        self.focus = None
        self.catch_up()
        self.mode.end_if_over()

    def catch_up(self) -> None:
        """Come to the front, and show the mode's position."""
        self.game.stack.return_to(self)
        self.selected, self.refusal = None, ""
        if self.position.moves < self.view.position.moves:
            self.game.narrator.tell([tr("Taken back."), *self.answer(Action.SAY_WASTE)[:1]])
        self.view.show(self.position)
        self.score.towards(self.mode.points)
        self.let_go()
        # To the nearest open card: never to the stock, and with no regard to what fits.
        # It stays on a button of the bar, so that one can be pressed again.
        if not self.is_on_a_button():
            self.focus = self.nearest(self.position.open_cards) or WASTE

    def is_on_a_button(self) -> bool:
        """Is the focus showing, on a button that can still be pressed?"""
        if not self.shows_focus or isinstance(self.focus, Card):
            return False
        buttons = (it for it in self.mode.widgets() if isinstance(it, Button) and it.enabled)
        return any(button.id == self.focus for button in buttons)

    def show_undone(self) -> None:
        """Show the mode's position after moves have been taken back."""
        self.view.clear_effects()
        self.catch_up()

    def point_at(self, id: Hashable) -> None:
        """Put the focus on a card, a pile or a button, and drop any selection."""
        self.focus, self.selected = id, None

    def stop_chore(self) -> None:
        """Drop the search that `run_between_frames` is running."""
        self.chore = None

    def nearest(self, cards: tuple[Card, ...]) -> Card | None:
        """Return whichever of some open cards is nearest to the focus."""
        rect_for = self.view.rect_for
        here = rect_for(self.focus).center if self.focus else self.view.layout.peaks.bottomleft
        return min(cards, key=lambda card: math.dist(rect_for(card).center, here), default=None)

    # Choosing a card.

    def choose(self, card: Card) -> None:
        """Play a card that was pressed, or select it if the player places each card."""
        if self.game.settings.select_then_place and card in self.position.legal_moves:
            self.selected = None if card == self.selected else card
            self.focus = WASTE if self.selected else card
            self.game.audio.play("press")
            if self.selected:
                words = N_("{card} is selected. Press the waste to play it.")
                self.game.narrator.tell([tr(words, card=name_of(self.position, card))])
        else:
            self.selected = None
            self.move(card)

    def press_waste(self) -> None:
        """Play the selected card. For a player who selects none, look through the waste."""
        if self.selected:
            self.focus = self.selected
            self.move(self.selected)
        elif not self.game.settings.select_then_place:
            self.open_waste()

    def open_waste(self) -> None:
        if self.mode.waste_opens:
            self.game.stack.push(WastePage(self.game, self.position))

    def handle(self, command: Command) -> None:
        if is_press(command):
            draws = (control := self.target(command)) and control.id in (STOCK, "draw-button")
            self._next_draw = self.game.clock.now + HURRY_AFTER if draws else math.inf
        if self.selected and command in (Action.BACK, Action.UNDO):
            self.focus, self.selected = self.selected, None
        elif not self.mode.intercept(command):
            super().handle(command)

    def act(self, action: Action) -> None:
        if action in (Action.JUMP_ON, Action.JUMP_BACK) and not self.target(action):
            self.jump(1 if action is Action.JUMP_ON else -1)
        elif action is Action.DRAW and self.view.layout.has_stock and not self.target(action):
            self.move(DRAW)  # which says why not
        elif action is Action.WASTE:
            self.open_waste()
        else:
            super().act(action)

    def jump(self, way: int) -> None:
        """Move the focus sideways, to the next card that fits or bridges."""
        cards = [control.id for control in self.controls() if isinstance(control.id, Card)]
        here = cards.index(self.focus) if self.focus in cards else 0
        onward = (cards[(here + way * n) % len(cards)] for n in range(1, len(cards) + 1))
        wanted = self.position.fitting + self.position.bridges
        self.focus = next((card for card in onward if card in wanted), self.focus)
        if not wanted:
            self.game.narrator.tell([telling.how_many_fit(self.position)])
        elif self.game.input.device is Device.PAD:
            self.game.profile.learn("shoulders")

    def scan_stops(self) -> list[Control]:
        """Return what Scanning stops on: the cards that may be chosen, the piles, the buttons."""
        position, moves = self.position, map(control_of, self.position.legal_moves)
        cards = position.open_cards if self.mode.aiming else ()
        wanted = {*cards, *moves, *([WASTE] if self.selected else [])}
        on_the_table = {*position.open_cards, STOCK, WASTE, WILDS}
        if STOCK in wanted and self.mode.focus_on_piles:
            on_the_table.add("draw-button")  # one way to draw is enough
        return [it for it in super().scan_stops() if it.id in wanted or it.id not in on_the_table]

    def answer(self, question: Action) -> list[str]:
        return answers.answer(question, self.position, self.arranged, self.game.input)

    def lines(self) -> list[str]:
        return answers.lines(self.position, self.arranged, priced=self.mode.priced)

    def opening_words(self) -> list[str]:
        return answers.opening_words(self.position, self.arranged)

    def scroll(self, way: int) -> None:
        """Ignore the wheel, so that it makes no move."""

    def step(self, stops: list[Control], here: Control, action: Action) -> Hashable:
        if action in (Action.LEFT, Action.RIGHT) and isinstance(here.id, Card):
            # Sideways goes from card to card, of the table or of the hand, and stays off the piles.
            row = self.position.held if here.id in self.position.held else self.position.open_cards
            cards = [control for control in stops if control.id in row]
            return focus.across(cards, here, DIRECTIONS[action][0], self.wraps).id
        if action is Action.DOWN and isinstance(here.id, Card):
            piles = self.mode.focus_on_piles  # come first
            stops = [stop for stop in stops if not (piles and isinstance(stop, Button))]
        return super().step(stops, here, action)

    def point(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self.let_go()
            super().point(pointer)
            if self.pressed is None:
                self.selected = None
            if not self.grip.press(self.pressed, pointer.at):
                self.pressed = None
        elif self.grip.follow(pointer):
            super().point(pointer)
        elif pointer.phase == "up":
            self.pressed = None

    def drop(self, move: Move) -> None:
        """Make the move that a card was dragged to the waste for."""
        self.focus = control_of(move)
        self.move(move)

    def let_go(self) -> None:
        super().let_go()
        self.grip.let_go()

    # The picture.

    def arrange(self) -> Iterator[Widget]:
        yield from self.view.with_layers(self.widgets(), list(self.marks()), self.lifts())
        if self.position.held:
            yield Layer(self.view.layout.stock, partial(draw_hand_keys, self.view, self.look))
        yield from self.mode.verdict()

    def coming(self) -> Iterator[object]:
        yield from self.mode.coming()
        yield from self.view.coming()
        yield from coming_rewards(self.view, self.game.audio, self.mode.multiplier)
        position = self.position
        goes_on = position.fitting or position.bridges
        chain = position.chain + 1 if goes_on else position.rules.chain_start
        yield self.streak(chain).images(self.look)

    def streak(self, chain: int) -> Streak:
        pips = self.position.rules.wild_chain
        return Streak(self.view.layout.streak, chain, self.game.clock, self.beat, pips)

    def widgets(self) -> Iterator[Widget]:
        layout, rect_for = self.view.layout, self.view.rect_for
        position, rules = self.position, self.position.rules
        control = partial(TableControl, position=position, priced=self.mode.priced)
        yield self.streak(position.chain)
        for card in sorted(position.open_cards, key=lambda card: rect_for(card).topleft):
            yield control(rect_for(card), card, partial(self.choose, card))
        for held, rect, key in zip(position.hand, layout.hand, HAND_KEYS, strict=False):
            if held:
                yield control(rect, held, partial(self.choose, held), action=key)
        piles, draw = self.mode.focus_on_piles, partial(self.move, DRAW)
        if layout.has_stock:
            yield control(layout.stock, STOCK, draw, focusable=piles and not rules.hand)
        yield control(layout.waste, WASTE, self.press_waste, focusable=piles or bool(self.selected))
        if self.mode.waste_opens and (under := len(self.position.trail) - 1):
            fan = layout.fanned(under)
            name = tr("See the waste")
            yield Control(
                fan, "fan", self.open_waste, action=Action.WASTE, focusable=False, name=name
            )
        if self.view.shows_wilds:
            yield control(layout.wilds, WILDS, partial(self.move, WILD), action=Action.WILD)
        yield from self.mode.widgets()

    def score_meter(self, rect: Rect) -> Meter:
        size = style.TITLE if self.game.layout.desk else style.LARGE
        return Meter(rect, tr("Score"), size=size, colour=style.GOLD, read=lambda: self.score.value)

    def note(
        self,
        words: str,
        colour: str = style.CREAM,
        action: Action | None = None,
    ) -> Iterator[Widget]:
        """Yield some words beside the stock. A refusal takes their place for a moment.

        They show the key or button for an `action`, if the player is using one.
        """
        if self.refusal:
            words, colour, action = self.refusal, style.CREAM, None
        if words:
            key = self.game.input.prompt(action, self.pad_map)
            kind = partial(KeyCaption, key=key) if key else Caption
            yield kind(self.view.layout.note, words, style.BODY, colour)

    def drawing(self) -> Choice:
        """Make the Draw button."""
        press, stock = partial(self.move, DRAW), bool(self.position.stock)
        return Choice("draw-button", press, tr("Draw"), "draw", Action.DRAW, enabled=stock)

    def seeing_the_waste(self) -> Choice:
        """Make the button that looks through the waste."""
        return Choice("see-waste", self.open_waste, tr("See the waste"), "waste", Action.WASTE)

    def lifts(self) -> dict[Card, int]:
        """Return how far cards rise: a little under the pointer or the focus, more if selected."""
        px, hover = self.game.layout.px, self.game.input.hover
        lifts: dict[Card, int] = {}
        if self.position.rules.face_up:
            return lifts  # it would hide the ranks above it
        if hover and not self.pressed:
            for card in (
                *self.position.open_cards,
                *(self.position.held or self.position.stock[:1]),
                *self.position.wild_cards[:1],
            ):
                if self.view.sprites[card].pose.rect.collidepoint(hover):
                    lifts[card] = px(3)
        if self.shows_focus and isinstance(self.focus, Card):
            lifts[self.focus] = px(4)
        if self.selected:
            lifts[self.selected] = px(7)
        return lifts

    def marks(self) -> Iterator[Mark]:
        if self.selected:
            yield Mark(self.selected, colour=style.FOCUS, ringed=True)
        on_the_table = isinstance(self.focus, Card) or self.focus in (STOCK, WASTE, WILDS)
        if self.shows_focus and on_the_table:
            yield Mark(self.focus, focused=True)
        elif not self.shows_focus and self.selected:
            yield Mark(WASTE, focused=True)
        if self.position.hand and not self.mode.aiming:
            pointed = (
                self.focus if self.shows_focus else card_under(self.view, self.game.input.hover)
            )
            yield from hand_marks(self.position, self.selected or pointed)
        yield from self.mode.marks()
