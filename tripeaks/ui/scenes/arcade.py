"""The Arcade run on the table: a countdown in place of the classic round's help."""

import math
from collections.abc import Callable, Iterator

from pygame import Rect

from tripeaks.arcade import Run
from tripeaks.rules import Move, Position
from tripeaks.stats import clock_text
from tripeaks.ui import art, text, theme
from tripeaks.ui.actions import Action, Device
from tripeaks.ui.app import App
from tripeaks.ui.canvas import Canvas
from tripeaks.ui.layout import centred, rows
from tripeaks.ui.scenes.ask import Ask
from tripeaks.ui.scenes.pause import Choice, Pause
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.scenes.result import Result
from tripeaks.ui.scenes.scene import Scene
from tripeaks.ui.widgets import Button, Label, Picture, Readout, Widget

LAST_SECONDS = 10


class Arcade(Play):
    assists = False

    def __init__(self, app: App, run: Run, then: Callable[[int | None], object]) -> None:
        """`then` is called after the run, with its place among the high scores."""
        self.run, self.then = run, then
        super().__init__(app)
        self.gained = 0.0  # the seconds that the last move earned

    @property
    def position(self) -> Position:
        return self.run.position

    @property
    def multiplier(self) -> int:
        return self.run.multiplier

    @property
    def points(self) -> int:
        return self.run.score

    @property
    def seconds(self) -> int:
        return math.ceil(self.run.seconds_left)

    def commit(self, move: Move, *, auto: bool) -> None:
        before = self.run.seconds_left
        self.run.play(move)
        self.gained = self.run.seconds_left - before
        if not self.position.legal_moves:
            self.app.audio.play("win" if self.position.won else "refuse")

    def ending(self) -> Scene | None:
        return TimeUp(self) if self.run.over else None

    def update(self, seconds: float) -> None:
        table, shown = self.run.table, self.seconds
        self.run.tick(seconds)
        super().update(seconds)
        if self.run.table != table:
            self.deal()
        elif self.run.over:
            self.changed()
        elif self.seconds != shown:
            self.app.refresh()
            if self.seconds <= LAST_SECONDS:
                self.app.audio.play("tick")

    def end(self) -> None:
        self.run.seconds_left = 0
        self.changed()

    def pause(self) -> None:
        self.save()
        self.app.push(ArcadePause(self))

    def readouts(self) -> Iterator[Widget]:
        layout, run = self.app.layout, self.run
        table, score, multiplier = layout.cells(layout.hud, (1, 1, 1))
        yield Readout(table, "Table", str(run.table))
        yield self.score_meter(score)
        yield Readout(multiplier, "Multiplier", f"×{run.multiplier}")

    def note(self, rect: Rect) -> Iterator[Widget]:
        layout = self.app.layout
        countdown, news = rows(centred(rect, rect.w, layout.px(90)), (5, 2))
        late = self.seconds <= LAST_SECONDS
        colour, throb = (theme.FIRE, 0.85 + 0.15 * self.alarm()) if late else (theme.CREAM, 1)
        figures = text.figures(clock_text(self.seconds), round(countdown.h * 0.82), colour, rect.w)
        yield Picture(countdown, art.scaled(figures, throb))
        gain = f"{self.gained:+.1f} s"
        if not self.position.legal_moves:
            verdict = "Cleared!" if self.position.won else "Stuck!"
            yield Label(news, f"{verdict} {gain}", colour=theme.GOLD)
        elif self.gained and self.app.clock.before(self.moved + 1):
            yield Label(news, gain, theme.LARGE, theme.GOLD)

    def alarm(self) -> float:
        """Jumps to 1 at each of the last seconds, and dies away."""
        if self.seconds > LAST_SECONDS or not self.position.legal_moves:
            return 0
        tick = self.app.clock.now - (self.seconds - self.run.seconds_left)
        return 1 - self.app.clock.progress(tick, 0.5)

    def buttons(self) -> Iterator[Widget]:
        layout = self.app.layout
        pad = self.app.input.device is Device.PAD
        draw, *play, menu = layout.cells(layout.bar, [1] * (2 + pad), layout.gap)
        yield self.draw_button(draw)
        yield from map(self.play_button, play)
        yield Button(menu, "Menu", self.pause, "menu", action=Action.MENU, focusable=False)

    def draw(self, canvas: Canvas) -> None:
        if self.seconds <= LAST_SECONDS:
            screen, width = self.app.layout.screen, self.app.layout.px(2 + 2 * self.alarm())
            for size in ((screen.w, width), (width, screen.h)):
                edge = art.plate(size, 1, theme.FIRE)
                canvas.add(edge, (0, 0))
                canvas.add(edge, edge.get_rect(bottomright=screen.bottomright).topleft)
        super().draw(canvas)


class ArcadePause(Pause):
    size = (420, 220, 340)

    def __init__(self, play: Arcade) -> None:
        super().__init__(play.app)
        self.play = play

    def choices(self) -> list[Choice]:
        question = "The run stops here, and its score counts."
        ask = Ask(self.app, "End the run?", question, "End it", self.play.end)
        return [("End the run", lambda: self.app.push(ask), "cross")]


class TimeUp(Result):
    def __init__(self, play: Arcade) -> None:
        super().__init__(play, "time-up")
        self.play = play
        # The score is on the board before its initials are, so that quitting here loses nothing.
        self.place = self.app.profile.end_run(play.run)
        self.app.save()

    def arrange(self) -> Iterator[Widget]:
        placed = self.place is not None
        detail = "No high score" if self.place is None else f"High score no. {self.place + 1}"
        yield from self.play.figures()
        yield from self.verdict("Time is up", detail)
        onward, menu = self.bar(1, 1)
        name = "Enter initials" if placed else "High scores"
        yield Button(onward, name, lambda: self.play.then(self.place), primary=True)
        yield self.menu_button(menu)
