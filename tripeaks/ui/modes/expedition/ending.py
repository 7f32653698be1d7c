"""The end of a region, and the top of the mountain: a few landscapes in turn, each with a word."""

from collections.abc import Callable, Iterator

from tripeaks.modes.expedition.levels import MOST_STARS, last_level, levels_in, regions
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import overshoot
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.effects import Effects
from tripeaks.ui.kit.layout import centred, inset, rows
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Banner, Label, Layer, Panel, Widget
from tripeaks.ui.table import bars
from tripeaks.ui.table.rewards import PARTY
from tripeaks.words import tr

PACE = 2.8  # seconds in each region


class Finale(Scene[Game]):
    """A look back at one region, which can be hurried on, and then a first look at the next."""

    has_a_timer = True

    def __init__(self, game: Game, first: int, leave: Callable[[], None]) -> None:
        super().__init__(game)
        self.leave = leave
        self.effects = Effects(game.clock)
        self.arrival = Motion()
        self.region = first - 1  # the index of the one on show. `enter` moves on to `first`.
        self.done = first  # the last region that has been climbed
        self.last = first + 1  # the last that is shown

    @property
    def theme(self) -> str:
        return regions()[self.region].theme

    @property
    def at_the_end(self) -> bool:
        return self.region == self.last

    @property
    def subject(self) -> bool:
        return self.at_the_end

    def enter(self) -> None:
        self.go_on()
        self.celebrate(4)

    def update(self, seconds: float) -> None:
        if (
            not self.at_the_end
            and self.game.clock.now > self.arrival.start + PACE * self.game.clock.message_slowness
        ):
            self.go_on()

    def go_on(self) -> None:
        """Move on to the next region."""
        self.region += 1
        self.arrival = self.game.clock.start(0.6)
        self.game.audio.play(f"note-{3 + 2 * self.region:02}")

    def celebrate(self, bursts: int) -> None:
        """Play the fanfare, and set off some bursts of stars."""
        field, shapes = self.layout.field, [("icons/star", colour) for colour in PARTY]
        self.game.audio.play("win")
        for turn in range(bursts):
            x, y = field.w * (1 + turn * 4 % 9) // 10, field.h * (1 + turn % 3) // 7
            at, delay = (field.x + x, field.y + y), 0.3 + 0.4 * turn
            self.effects.burst(at, field.h * 0.4, 20, shapes, delay=delay, seconds=1.2)

    def closing_words(self) -> tuple[str, str, str]:
        """Return the title, the sentence and the line for the last region that is shown."""
        region = regions()[self.region]
        return tr(region.title), tr(region.promise), tr("This is where the trail leads next.")

    def words(self) -> tuple[str, str, str]:
        """Return the title, a sentence and a line under that, for the region on show."""
        if self.at_the_end:
            return self.closing_words()
        region = regions()[self.region]
        by_level = Expedition(self.game.profile).stars
        stars = sum(by_level.get(level, 0) for level in levels_in(region))
        most = MOST_STARS * len(levels_in(region))
        count = tr("Stars: {stars} of {most}", stars=stars, most=most)
        return tr(region.title), tr(region.memory), count

    def draw_climber(self, canvas: Canvas) -> None:
        """Draw the climber on the summit, if this region is done."""
        if self.region <= self.done:
            self.game.backdrop.draw_on_top(canvas, self.game.clock.progress(self.arrival))

    def arrange(self) -> Iterator[Widget]:
        layout, arrived = self.layout, self.game.clock.progress(self.arrival)
        area = centred(layout.field, layout.px(400), layout.px(120)).move_to(
            bottom=layout.field.bottom - layout.gap
        )
        top, board = rows(area, (5, 8))
        title, sentence, line = self.words()
        upper, lower = rows(inset(board, layout.px(4)), 2)
        yield Layer(layout.screen, self.draw_climber)
        yield Layer(layout.field, self.effects.draw)
        yield Panel(board, style.SHEET, style.GOLD)
        yield Banner(top, title, style.BANNER, grown=overshoot(arrived))
        yield Label(upper, sentence)
        yield Label(lower, line, colour=style.GOLD)
        if self.at_the_end:
            choice = Choice("map", self.leave, tr("Map"), "map", Action.MENU)
        else:
            choice = Choice("on", self.go_on, tr("Onward"), "forward", Action.MENU)
        yield from bars.buttons(layout, [choice], choice.id)


class Ending(Finale):
    """The end of the Expedition: every region passes by in turn, up to the flag on the summit."""

    def __init__(self, game: Game, leave: Callable[[], None]) -> None:
        super().__init__(game, 0, leave)
        self.done = self.last = len(regions()) - 1

    def enter(self) -> None:
        self.go_on()

    def go_on(self) -> None:
        super().go_on()
        if self.at_the_end:
            self.celebrate(12)

    def closing_words(self) -> tuple[str, str, str]:
        stars = Expedition(self.game.profile).total_stars
        most = MOST_STARS * last_level()
        count = tr("You carried {stars} of {most} stars to the top.", stars=stars, most=most)
        rest = (
            tr("You have found them all.")
            if stars == most
            else tr("The rest are waiting on the map.")
        )
        return tr("You stand on the summit"), count, rest
