"""The classic round: a clock, Hint, Auto move, Undo and records."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks import coach
from tripeaks.cards import Card
from tripeaks.deals import Deal
from tripeaks.round import Round
from tripeaks.rules import DRAW, Line, Move, Position
from tripeaks.stats import Record, clock_text
from tripeaks.ui import lessons, marks, theme
from tripeaks.ui.actions import Action, Command, Device, is_press
from tripeaks.ui.app import App
from tripeaks.ui.canvas import Canvas
from tripeaks.ui.scenes.pause import ClassicPause
from tripeaks.ui.scenes.play import STOCK, Play
from tripeaks.ui.scenes.result import Lose
from tripeaks.ui.scenes.scene import Scene
from tripeaks.ui.scenes.win import Win
from tripeaks.ui.widgets import Button, Label, Meter, Readout, Widget

SHOWING_PACE = 0.5  # seconds between the moves of Show me
HUD = {"Deal": 4, "Moves": 3, "Score": 3, "Time": 3.5, "Chain": 4}  # shares of its width
TALL_HUD = {"Deal": 4, "Moves": 3, "Time": 3.5, "Score": 3, "Chain": 4}
TIGHT_BAR = (69, 62, 96, 69, 63, 93)  # the pad's Select and Start need the room


def play_deal(app: App, deal: Deal) -> None:
    """Go to the table with a deal, resuming it if it is the saved round."""
    app.home()
    app.push(scene := Classic(app, app.profile.open(deal)))
    scene.deal()


class Classic(Play):
    def __init__(self, app: App, round: Round) -> None:
        self.round = round
        super().__init__(app)
        self.hint: coach.Hint | None = None
        self.new_records: dict[str, Record] = {}
        self.showing: Line = ()  # what is left of a winning line that is being played out

    @property
    def position(self) -> Position:
        return self.round.position

    def commit(self, move: Move, *, auto: bool) -> None:
        profile = self.app.profile
        if not auto:
            lessons.learn(profile, self.position, move)
        self.new_records = profile.play(self.round, move, auto=auto)

    def changed(self) -> None:
        self.hint = None
        super().changed()

    def ending(self) -> Scene | None:
        return Win(self) if self.position.won else Lose(self) if self.position.lost else None

    def update(self, seconds: float) -> None:
        self.round.tick(seconds)
        super().update(seconds)
        if self.showing and self.app.clock.now >= self.moved + SHOWING_PACE:
            move, self.showing = self.showing[0], self.showing[1:]
            self.move(move, auto=True)

    def handle(self, command: Command) -> None:
        if self.showing and is_press(command):
            self.showing = ()
        else:
            super().handle(command)

    def show_hint(self) -> None:
        self.hint = coach.hint(self.position)
        self.app.audio.play("press")

    def auto_move(self) -> None:
        if hint := coach.hint(self.position):
            self.move(hint.move, auto=True)

    def play_out(self, line: Line) -> None:
        self.showing, self.moved = line, self.app.clock.now
        self.changed()

    def undo(self) -> None:
        round = self.app.profile.undo()
        if round is self.round:
            self.app.audio.play("undo")
            self.table.effects.clear()
            self.changed()
        elif round:
            self.round = round
            self.deal()

    def begin(self, deal: Deal) -> None:
        self.round = self.app.profile.begin(deal)
        self.deal()

    def new_deal(self) -> None:
        self.begin(Deal.random(self.app.settings.difficulty))

    def retry(self) -> None:
        self.begin(self.round.deal)

    def pause(self) -> None:
        self.showing = ()
        self.save()
        self.app.push(ClassicPause(self))

    def readouts(self) -> Iterator[Widget]:
        position, deal, layout = self.position, self.round.deal, self.app.layout
        shares = dict(TALL_HUD if layout.tall else HUD)
        if self.app.settings.hide_clock:
            del shares["Time"]
        cells = dict(zip(shares, layout.cells(layout.hud, list(shares.values())), strict=True))
        title = "Daily deal" if deal.day else "Deal"
        yield Readout(cells["Deal"], title, str(deal.number or "Own"))
        yield Readout(cells["Moves"], "Moves", str(position.moves))
        yield self.score_meter(cells["Score"])
        if "Time" in cells:
            yield Meter(cells["Time"], "Time", read=self.time_shown)
        yield Readout(cells["Chain"], "Longest chain", str(position.longest_chain))

    def time_shown(self) -> str:
        if self.round.under_way:
            self.app.clock.wake_at(self.app.clock.now + 1 - self.round.seconds % 1)
        return clock_text(self.round.seconds)

    def note(self, rect: Rect) -> Iterator[Widget]:
        app = self.app
        if self.showing:
            yield Label(rect, "Showing a win. Press anything to stop.", colour=theme.GOLD)
        elif refusal := self.refusal():
            yield Label(rect, refusal)
        elif self.hint:
            yield Label(rect, self.hint.reason, 17, theme.GOLD)
        elif app.profile.replaced:
            yield Label(rect, "Undo brings back your last round", colour=theme.MIST)
        elif prompt := lessons.prompt(app.profile, self.position, app.input.device):
            yield Label(rect, prompt)

    def buttons(self) -> Iterator[Widget]:
        layout, can_undo = self.app.layout, bool(self.app.profile.replaced or self.position.moves)
        shares = TIGHT_BAR if layout.bar.w < layout.px(580) else [1] * len(TIGHT_BAR)
        draw, hint, auto, undo, new, menu = layout.cells(layout.bar, shares, layout.px(4))
        button = partial(Button, focusable=False)
        yield self.draw_button(draw)
        yield button(hint, "Hint", self.show_hint, "hint", action=Action.HINT)
        yield button(auto, "Auto", self.auto_move, "auto", action=Action.AUTO)
        yield button(undo, "Undo", self.undo, "undo", action=Action.UNDO, enabled=can_undo)
        if self.app.input.device is Device.PAD:  # it has New deal in the pause menu
            yield self.play_button(new)
        else:
            yield button(new, "New", self.new_deal, "new", action=Action.NEW)
        yield button(menu, "Menu", self.pause, "menu", action=Action.MENU)

    def draw_marks(self, canvas: Canvas, cards: dict[Card, Rect]) -> None:
        super().draw_marks(canvas, cards)
        if self.hint and self.hint.move == DRAW:
            marks.ring(canvas, self.rect_of(STOCK), theme.GOLD)
            marks.badge(canvas, self.rect_of(STOCK), "draw")
        for order, card in enumerate(self.hint.chain if self.hint else (), start=1):
            if card in cards:
                if order == 1:
                    marks.ring(canvas, cards[card], theme.GOLD)
                marks.badge(canvas, cards[card], order)
