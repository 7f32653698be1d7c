"""The table under the player's hand. A mode supplies the game that is played on it."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.player.round import Mover
from tripeaks.rules.cards import Card
from tripeaks.rules.events import events
from tripeaks.rules.naming import card_name
from tripeaks.rules.position import DRAW, WILD, Move, Position
from tripeaks.ui.engine.actions import DIRECTIONS, Action, Command, Pointer, is_press
from tripeaks.ui.engine.bindings import AT_THE_TABLE, PadMap
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import Rolling
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import focus, style
from tripeaks.ui.kit.buttons import Button, Choice, KeyCaption
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Caption, Control, Meter, Widget
from tripeaks.ui.table import telling
from tripeaks.ui.table.grip import Grip
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.names import names_on
from tripeaks.ui.table.refusals import why_not
from tripeaks.ui.table.rewards import show_rewards, sound_rewards
from tripeaks.ui.table.streak import Streak
from tripeaks.ui.table.view import STOCK, WASTE, WILDS, TableView, control_of
from tripeaks.words import N_, tr

REFUSAL_SECONDS = 1.6
HURRY_AFTER, HURRY_PACE = 0.4, 0.15  # seconds of holding Draw, and then from card to card


class TableMode:
    """A way to play: it keeps the position, and has the figures and buttons around the table.

    A mode must have the first five members. The others do nothing until it needs them.
    """

    focus_on_piles = True  # the arrows can reach the stock and the waste
    priced = False  # each card that fits shows what it would score

    def __init__(self, play: Play) -> None:
        self.play, self.game = play, play.game

    @property
    def position(self) -> Position:
        raise NotImplementedError

    def commit(self, move: Move, mover: Mover) -> None:
        """Make a legal move for good."""
        raise NotImplementedError

    def widgets(self) -> Iterator[Widget]:
        raise NotImplementedError

    def end_if_over(self) -> None:
        raise NotImplementedError

    def pause(self) -> None:
        raise NotImplementedError

    def pausing(self) -> Choice:
        """Make the Menu button."""
        return Choice("menu", self.pause, tr("Menu"), "menu", Action.MENU)

    @property
    def points(self) -> int:
        return self.position.score

    @property
    def multiplier(self) -> int:
        return 1

    @property
    def theme(self) -> str | None:
        return None

    @property
    def overtaken(self) -> bool:
        """Has a later save taken the place of what is on the table?"""
        return False

    @property
    def can_hurry(self) -> bool:
        """May holding Draw turn another card?"""
        return bool(self.position.stock) and not self.position.fitting

    @property
    def aiming(self) -> bool:
        """May any open card be chosen, whether it fits or not?"""
        return False

    @property
    def area(self) -> Rect:
        """Where the cards lie."""
        return self.game.layout.field

    def diverts(self, move: Move) -> bool:
        """Do something else in place of a move."""
        return False

    def intercept(self, command: Command) -> bool:
        """Take a command before the table does."""
        return False

    def update(self, seconds: float) -> None:
        """Let one fixed step of time pass."""

    def look_away(self) -> None:
        """The player has turned to another window."""

    def reword(self) -> None:
        """The language has changed."""

    def marks(self) -> Iterator[Mark]:
        if self.game.settings.mark_fitting:
            fitting = (card for card in self.position.fitting if card != self.play.selected)
            yield from (Mark(card, "check") for card in fitting)

    def behind(self) -> Iterator[Widget]:
        """What lies between the landscape and the table."""
        return iter(())

    def verdict(self) -> Iterator[Widget]:
        """What lies over the cards."""
        return iter(())


class Play(Scene[Game]):
    """Turns clicks, drags and the focus into moves, and shows what came of them."""

    def __init__(self, game: Game, make_mode: Callable[[Play], TableMode]) -> None:
        super().__init__(game)
        self.mode = make_mode(self)
        self.view = TableView(game, self.position, lambda: self.mode.area)
        self.grip = Grip(self.view)
        self.score = Rolling(game.clock, self.mode.points)
        self.selected: Card | None = None
        self.beat = Motion()  # of the last move
        self._next_draw = math.inf  # while Draw is held
        self.refusal, self._refused = "", 0.0  # why a card was turned down, and when

    @property
    def position(self) -> Position:
        return self.mode.position

    @property
    def pad_map(self) -> PadMap:
        return AT_THE_TABLE

    @property
    def theme(self) -> str | None:
        return self.mode.theme

    @property
    def overtaken(self) -> bool:
        return self.mode.overtaken

    @property
    def subject(self) -> Hashable:
        return self.view.deals

    def meaning(self, command: Command) -> Hashable:
        """A move or an undo on one table is not the same thing on the next. A new deal is."""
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
        if (
            self.refusal
            and self.game.clock.now > self._refused + REFUSAL_SECONDS * self.game.clock.patience
        ):
            self.refusal = ""
            self.game.clock.change()
        self.hurry()
        self.mode.update(seconds)

    def hurry(self) -> None:
        """Holding Draw turns cards until one fits."""
        if self.game.clock.now >= self._next_draw:
            self._next_draw = math.inf
            if self.game.input.holding and self.mode.can_hurry and not self.grip.strayed:
                self.move(DRAW)
                self._next_draw = self.game.clock.now + HURRY_PACE

    # Moves.

    def move(self, move: Move, mover: Mover = Mover.PLAYER) -> None:
        """The one way to make a move, whatever the device."""
        before, multiplier = self.position, self.mode.multiplier
        if self.mode.diverts(move):
            return
        if move not in before.legal_moves:
            self.refuse(why_not(before, move))
            if isinstance(move, Card):
                self.view.sprites[move].shake()
            return
        self.beat = self.game.clock.start(0.22)
        self.mode.commit(move, mover)
        self.catch_up()
        happened = events(before, self.position)
        show_rewards(self.view, happened, multiplier)
        sound_rewards(self.game.audio, happened)
        self.game.narrator.tell(telling.of_a_move(happened, self.position))
        self.mode.end_if_over()

    def refuse(self, why: str) -> None:
        self.refusal, self._refused = why, self.game.clock.now
        self.game.audio.play("refuse")
        self.game.narrator.tell([why])

    def deal(self) -> None:
        """The mode has a new table."""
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
        buttons = [control.id for control in self.controls() if isinstance(control, Button)]
        if not (self.shows_focus and self.focus in buttons):
            self.focus = self.nearest(self.position.open_cards) or WASTE

    def show_undone(self) -> None:
        """Show the mode's position after moves have been taken back."""
        self.view.clear_effects()
        self.catch_up()

    def nearest(self, cards: tuple[Card, ...]) -> Card | None:
        """Of some open cards, the one nearest to the focus."""
        home_of = self.view.home_of
        here = home_of(self.focus).center if self.focus else self.view.layout.peaks.bottomleft
        return min(cards, key=lambda card: math.dist(home_of(card).center, here), default=None)

    # Choosing a card.

    def choose(self, card: Card) -> None:
        if self.game.settings.select_then_place and card in self.position.fitting:
            self.selected = None if card == self.selected else card
            self.focus = WASTE if self.selected else card
            self.game.audio.play("press")
            if self.selected:
                words = N_("{card} is selected. Press the waste to play it.")
                self.game.narrator.tell([tr(words, card=card_name(self.position.face(card)))])
        else:
            self.selected = None
            self.move(card)

    def place(self) -> None:
        if self.selected:
            self.focus = self.selected
            self.move(self.selected)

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
        else:
            super().act(action)

    def jump(self, way: int) -> None:
        """Move the focus sideways, to the next card that fits."""
        cards = [control.id for control in self.controls() if isinstance(control.id, Card)]
        here = cards.index(self.focus) if self.focus in cards else 0
        onward = (cards[(here + way * n) % len(cards)] for n in range(1, len(cards) + 1))
        self.focus = next((card for card in onward if card in self.position.fitting), self.focus)
        if not self.position.fitting:
            self.game.narrator.tell([telling.how_many_fit(self.position)])

    def useful(self) -> list[Control]:
        """The cards that may be chosen, the piles, and then the buttons."""
        position, moves = self.position, map(control_of, self.position.legal_moves)
        cards = position.open_cards if self.mode.aiming else ()
        wanted = {*cards, *moves, *([WASTE] if self.selected else [])}
        on_the_table = {*position.open_cards, STOCK, WASTE, WILDS}
        if STOCK in wanted and self.mode.focus_on_piles:
            on_the_table.add("draw-button")  # one way to draw is enough
        return [it for it in super().useful() if it.id in wanted or it.id not in on_the_table]

    def answer(self, question: Action) -> list[str]:
        position, piles = self.position, telling.of_the_piles(self.position)
        cards = [control for control in self.controls() if isinstance(control.id, Card)]
        match question:
            case Action.SAY_WASTE:
                return piles
            case Action.SAY_FITS:
                fitting = [card.words for card in cards if card.id in position.fitting]
                return [telling.how_many_fit(position), *fitting]
            case Action.SAY_OPEN:
                key = self.game.input.bound_to(Action.SAY_NEXT, {})
                more = tr("To hear the table card by card, press {key}.", key=key)
                return [*(card.words for card in cards), telling.how_many_covered(position), more]
        return [*super().answer(question), *piles[1:]]

    def lines(self) -> list[str]:
        cards = (*self.position.open_cards, STOCK, WASTE, WILDS)
        rest = (it for it in self.arrange() if not (isinstance(it, Control) and it.id in cards))
        table = telling.of_the_table(self.position, priced=self.mode.priced)
        return table + [widget.spoken for widget in rest]

    def opening_words(self) -> list[str]:
        labels = [it.words for it in self.arrange() if not (isinstance(it, Control) or it.restless)]
        return [*self.answer(Action.SAY_WASTE)[:1], telling.how_many_fit(self.position), *labels]

    def scroll(self, way: int) -> None:
        """The wheel makes no move."""

    def step(self, stops: list[Control], here: Control, action: Action) -> Hashable:
        if action in (Action.LEFT, Action.RIGHT) and isinstance(here.id, Card):
            # Sideways goes from card to card, and stays off the piles.
            cards = [control for control in stops if isinstance(control.id, Card)]
            return focus.across(cards, here, DIRECTIONS[action][0], self.wraps).id
        if action is Action.DOWN and isinstance(here.id, Card):
            piles = self.mode.focus_on_piles  # come first
            stops = [stop for stop in stops if not (piles and isinstance(stop, Button))]
        return super().step(stops, here, action)

    def point(self, pointer: Pointer) -> None:
        slop = self.game.layout.px(style.TAP_SLOP)
        if pointer.phase == "down":
            self.let_go()
            super().point(pointer)
            if self.pressed is None:
                self.selected = None
            if self.pressed in self.grip.press(pointer.at, slop):
                self.pressed = None
            return
        self.grip.drag(held := self.pressed, pointer.at, slop)
        if pointer.phase == "up":
            dropped, strayed = self.grip.over_waste(pointer.at), self.grip.strayed
            self.grip.let_go()
            if not strayed:
                super().point(pointer)
            elif dropped:
                self.focus = held
                self.move(held if isinstance(held, Card) else WILD if held == WILDS else DRAW)
            self.pressed = None

    def let_go(self) -> None:
        super().let_go()
        self.grip.let_go()

    # The picture.

    def arrange(self) -> Iterator[Widget]:
        yield from self.mode.behind()
        yield from self.view.around(self.widgets(), list(self.marks()), self.lifts())
        yield from self.mode.verdict()

    def widgets(self) -> Iterator[Widget]:
        layout, home_of = self.view.layout, self.view.home_of
        rules, names = self.position.rules, names_on(self.position, priced=self.mode.priced)
        yield Streak(
            layout.streak, self.position.chain, self.game.clock, self.beat, rules.wild_chain
        )
        for card in sorted(self.position.open_cards, key=lambda card: home_of(card).topleft):
            yield Control(home_of(card), card, partial(self.choose, card), name=names[card])
        piles, draw = self.mode.focus_on_piles, partial(self.move, DRAW)
        if layout.has_stock:
            yield Control(layout.stock, STOCK, draw, focusable=piles, name=names[STOCK])
        placing = piles or bool(self.selected)
        yield Control(layout.waste, WASTE, self.place, focusable=placing, name=names[WASTE])
        if self.view.shows_wilds:
            wild = partial(self.move, WILD)
            yield Control(layout.wilds, WILDS, wild, action=Action.WILD, name=names[WILDS])
        yield from self.mode.widgets()

    def score_meter(self, rect: Rect) -> Meter:
        size = 28 if self.game.layout.desk else style.LARGE
        return Meter(rect, tr("Score"), size=size, colour=style.GOLD, read=lambda: self.score.value)

    def note(
        self,
        words: str,
        colour: str = style.CREAM,
        size: float = style.BODY,
        action: Action | None = None,
    ) -> Iterator[Widget]:
        """Words beside the stock. A refusal takes their place for a moment.

        They show the key or button for an `action`, if the player is using one.
        """
        if self.refusal:
            words, colour, size, action = self.refusal, style.CREAM, style.BODY, None
        if words:
            more = 2 if self.game.layout.desk else 0
            key = self.game.input.prompt(action, self.pad_map)
            kind = partial(KeyCaption, key=key) if key else Caption
            yield kind(self.view.layout.note, words, size + more, colour)

    def drawing(self) -> Choice:
        press, stock = partial(self.move, DRAW), bool(self.position.stock)
        return Choice("draw-button", press, tr("Draw"), "draw", Action.DRAW, enabled=stock)

    def lifts(self) -> dict[Card, int]:
        """A card rises a little under the pointer or the focus, and further when it is selected."""
        px, hover = self.game.layout.px, self.game.input.hover
        lifts: dict[Card, int] = {}
        if self.position.rules.face_up:
            return lifts  # it would hide the ranks above it
        if hover and not self.pressed:
            for card in (
                *self.position.open_cards,
                *self.position.stock[:1],
                *self.position.hand[:1],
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
        if on_the_table if self.shows_focus else self.selected:
            yield Mark(self.focus if self.shows_focus else WASTE, focused=True)
        yield from self.mode.marks()
