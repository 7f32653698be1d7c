"""The table under the player's hand. The classic round and the Arcade run each add their part."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.cards import RANK_NAMES, Card, neighbours
from tripeaks.rules import DRAW, Move, Position
from tripeaks.ui import focus, marks, theme
from tripeaks.ui.actions import DIRECTIONS, Action, Pointer
from tripeaks.ui.app import App
from tripeaks.ui.canvas import Canvas, Point
from tripeaks.ui.grip import Grip
from tripeaks.ui.rewards import Streak, rehearse_rewards, show_rewards, sound_rewards
from tripeaks.ui.scenes.scene import TAP_SLOP, Scene
from tripeaks.ui.scenes.table_scene import TableScene
from tripeaks.ui.table import Table
from tripeaks.ui.tween import Rolling
from tripeaks.ui.widgets import Button, Control, Meter, Panel, Widget

STOCK, WASTE = "stock", "waste"
REFUSAL_SECONDS = 1.6
CHECKPOINT_SECONDS = 5.0  # the clock is saved this often between moves


class Play(TableScene):
    on_table = True
    assists = True  # may point out the cards that fit

    def __init__(self, app: App) -> None:
        super().__init__(app, Table(app, self.position, app.layout.table))
        self.score = Rolling(app.clock, self.points)
        self.selected: Card | None = None
        self.grip = Grip(self.table)
        self.moved = self.refused = -math.inf
        self.saved = app.clock.now

    # What a mode supplies.

    @property
    def position(self) -> Position:
        raise NotImplementedError

    @property
    def multiplier(self) -> int:
        return 1

    @property
    def points(self) -> int:
        return self.position.score

    def commit(self, move: Move, *, auto: bool) -> None:
        raise NotImplementedError

    def readouts(self) -> Iterator[Widget]:
        raise NotImplementedError

    def note(self, rect: Rect) -> Iterator[Widget]:
        raise NotImplementedError

    def buttons(self) -> Iterator[Widget]:
        raise NotImplementedError

    def ending(self) -> Scene | None:
        raise NotImplementedError

    # Moves.

    def move(self, move: Move, *, auto: bool = False) -> None:
        """The one way to make a move, whatever the device."""
        before, multiplier = self.position, self.multiplier
        if move not in before.legal_moves:
            self.refuse(move)
            return
        self.commit(move, auto=auto)
        self.moved = self.app.clock.now
        self.changed()
        show_rewards(self.table.effects, self.table.layout, before, self.position, multiplier)
        sound_rewards(self.app.audio, before, self.position)

    def refuse(self, move: Move) -> None:
        self.app.audio.play("refuse")
        if isinstance(move, Card):
            self.refused = self.app.clock.now
            self.table.shake(move)

    def deal(self) -> None:
        self.table.deal(self.position)
        self.app.audio.play("deal")
        self.focus = None
        self.changed()

    def changed(self) -> None:
        """Save the position, and bring the picture, the focus and the scene stack up to date."""
        self.save()
        self.app.return_to(self)
        self.selected, self.refused = None, -math.inf
        self.refocus()
        self.table.show(self.position)
        self.score.towards(self.points)
        self.search = self.rehearse()
        self.let_go()
        if ending := self.ending():
            self.app.push(ending)

    def rehearse(self) -> Iterator[None]:
        yield from self.table.rehearse()
        yield from rehearse_rewards(self.table, self.multiplier)

    def save(self) -> None:
        self.saved = self.app.clock.now
        self.app.save()

    def update(self, seconds: float) -> None:
        if self.app.clock.now > self.saved + CHECKPOINT_SECONDS:
            self.save()

    # Choosing a card.

    def choose(self, card: Card) -> None:
        if self.app.settings.select_then_place and card in self.position.fitting:
            self.selected = None if card == self.selected else card
            self.focus = WASTE if self.selected else card
            self.app.audio.play("press")
        else:
            self.selected = None
            self.move(card)

    def place(self) -> None:
        if self.selected:
            self.focus = self.selected
            self.move(self.selected)

    def act(self, action: Action) -> None:
        if self.selected and action in (Action.BACK, Action.UNDO):
            self.focus, self.selected = self.selected, None
        elif action in (Action.JUMP_ON, Action.JUMP_BACK):
            self.jump(1 if action is Action.JUMP_ON else -1)
        else:
            super().act(action)

    def jump(self, way: int) -> None:
        if self.assists and self.position.fitting:
            here = self.focused(controls := self.controls()).rect.centerx
            fitting = [c for c in controls if c.name in self.position.fitting]
            onward = min(fitting, key=lambda c: (way * (c.rect.centerx - here) - 1) % focus.FAR)
            self.focus = onward.name

    def step(self, stops: list[Control], here: Control, action: Action) -> Control:
        if action in (Action.LEFT, Action.RIGHT):
            # Sideways visits every open card, at whatever height, and stays off the piles.
            kin = [c for c in stops if isinstance(c.name, Card) == isinstance(here.name, Card)]
            kin.sort(key=lambda control: control.rect.x)
            return focus.in_turn(kin, here, DIRECTIONS[action][0])
        return super().step(stops, here, action)

    def refocus(self) -> None:
        """Go to the nearest open card: never to the stock, and with no regard to what fits."""
        peaks = self.app.layout.table.peaks
        was = self.rect_of(self.focus).center if self.focus else peaks.bottomleft
        cards = self.position.open_cards
        self.focus = min(cards, key=lambda c: math.dist(self.rect_of(c).center, was), default=WASTE)

    def rect_of(self, name: object) -> Rect:
        layout = self.app.layout.table
        if isinstance(name, Card) and (slot := self.position.slot(name)) < len(layout.slots):
            return layout.slots[slot]
        return layout.stock if name == STOCK else layout.waste

    # The pointer.

    def point(self, pointer: Pointer) -> None:
        slop = self.app.layout.px(TAP_SLOP)
        if pointer.phase == "down":
            self.let_go()
            super().point(pointer)
            if self.pressed is None:
                self.selected = None
            if self.pressed in self.grip.press(pointer.at, slop):
                self.pressed = None
        elif pointer.phase == "up" and not self.grip.dragged:
            super().point(pointer)
        elif isinstance(self.pressed, Card):
            self.grip.drag(self.pressed, pointer.at, slop)
            if pointer.phase == "up":
                self.drop(self.pressed, pointer.at)

    def drop(self, card: Card, at: Point) -> None:
        placed = self.grip.over_waste(card, at)
        self.let_go()
        if placed:
            self.focus = card
            self.move(card)

    def let_go(self) -> None:
        super().let_go()
        self.grip.let_go()

    # The picture.

    def arrange(self) -> Iterator[Widget]:
        layout = self.app.layout.table
        yield from self.figures()
        yield Streak(layout.streak, self.position.chain, self.app.clock, self.moved)
        yield from self.note(layout.note)
        for card in sorted(self.position.open_cards, key=lambda card: self.rect_of(card).x):
            yield Control(self.rect_of(card), card, partial(self.choose, card))
        yield Control(layout.stock, STOCK, partial(self.move, DRAW))
        yield Control(layout.waste, WASTE, self.place)
        yield from self.buttons()

    def figures(self) -> Iterator[Widget]:
        first, *others = readouts = list(self.readouts())
        yield Panel(first.rect.unionall([readout.rect for readout in others]), theme.WELL)
        yield from readouts

    def score_meter(self, rect: Rect) -> Meter:
        return Meter(rect, "Score", colour=theme.GOLD, read=lambda: self.score.value)

    def draw_button(self, rect: Rect) -> Button:
        press, stock = partial(self.move, DRAW), bool(self.position.stock)
        return Button(
            rect, "Draw", press, "draw", action=Action.DRAW, focusable=False, enabled=stock
        )

    def play_button(self, rect: Rect) -> Button:
        return Button(rect, "Play", self.confirm, action=Action.CONFIRM, focusable=False)

    def refusal(self) -> str:
        """Why the last card was turned down, for a moment after it was."""
        if not self.app.clock.before(self.refused + REFUSAL_SECONDS):
            return ""
        names = [RANK_NAMES[rank] for rank in neighbours(self.position.top.rank)]
        return "Needs " + " or ".join(f"{'an' if n in ('ace', '8') else 'a'} {n}" for n in names)

    def lifts(self) -> dict[Card, int]:
        """A card rises a little under the pointer, and further when it is selected."""
        px, hover = self.app.layout.px, self.app.input.hover
        lifts = {}
        if hover and not self.pressed:
            for card in (*self.position.open_cards, *self.position.stock[:1]):
                if self.table.sprites[card].place.rect.collidepoint(hover):
                    lifts[card] = px(3)
        if self.selected:
            lifts[self.selected] = px(7)
        return lifts

    def draw_marks(self, canvas: Canvas, cards: dict[Card, Rect]) -> None:
        for card, rect in cards.items():
            if card == self.selected:
                marks.ring(canvas, rect, theme.FOCUS)
            elif self.assists and self.app.settings.mark_fitting and card in self.position.fitting:
                marks.badge(canvas, rect, "check")
        if self.selected and not self.shows_focus:
            marks.focus(canvas, self.rect_of(WASTE))
        place = cards.get(self.focus) if isinstance(self.focus, Card) else self.rect_of(self.focus)
        if place and self.shows_focus:
            marks.focus(canvas, place)
