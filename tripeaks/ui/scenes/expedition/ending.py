"""The top of the mountain: the journey passes by, region by region, and ends in the dawn."""

from collections.abc import Callable, Iterator

from tripeaks.modes.expedition import last_level, levels_in, regions
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import ease_out, overshoot
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.effects import Effects
from tripeaks.ui.kit.layout import centred, rows
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Banner, Label, Panel, Picture, Widget
from tripeaks.ui.scenes import bars
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.table.rewards import PARTY
from tripeaks.ui.table.view import Layer

PACE = 2.4  # seconds in each region


class Ending(Scene[Game]):
    """A look back, which can be hurried on, and then the flag."""

    close_up = True

    def __init__(self, game: Game, leave: Callable[[], None]) -> None:
        super().__init__(game)
        self.leave, self.effects = leave, Effects(game.clock)
        self.region, self.arrival = -1, Motion()

    @property
    def theme(self) -> str:
        return regions()[self.region].theme

    @property
    def at_the_top(self) -> bool:
        return self.region == len(regions()) - 1

    @property
    def subject(self) -> bool:
        return self.at_the_top

    def enter(self) -> None:
        self.go_on()

    def update(self, seconds: float) -> None:
        if not self.at_the_top and self.game.clock.now > self.arrival.start + PACE:
            self.go_on()

    def go_on(self) -> None:
        self.region += 1
        self.arrival = self.animate(1.2 if self.at_the_top else 0.4)
        self.game.audio.play("win" if self.at_the_top else f"note-{3 + 2 * self.region:02}")
        if self.at_the_top:
            field, shapes = self.layout.field, [("icons/star", colour) for colour in PARTY]
            for turn in range(12):
                at = (
                    field.x + field.w * (1 + turn * 4 % 9) // 10,
                    field.y + field.h * (1 + turn % 3) // 7,
                )
                self.effects.burst(
                    at, field.h * 0.4, 20, shapes, delay=0.6 + 0.4 * turn, seconds=1.2
                )

    def arrange(self) -> Iterator[Widget]:
        game, layout = self.game, self.layout
        arrived, region = game.clock.progress(self.arrival), regions()[self.region]
        title, flag, words = rows(centred(layout.field, layout.px(380), layout.px(260)), (5, 13, 6))
        yield Layer(layout.field, self.effects.draw)
        yield Panel(words, style.SHEET, style.GOLD)
        if self.at_the_top:
            stars, most = game.profile.total_stars, 3 * last_level()
            image = art.picture("awards/summit", (flag.h * 3 // 2, flag.h))
            yield Picture(flag, art.faded(image, ease_out(arrived)))
            yield Banner(title, "You stand on the summit", 30, grown=overshoot(arrived))
            rest = (
                "There is none left to find."
                if stars == most
                else "The rest are waiting on the map."
            )
            yield Label(
                words.inflate(-layout.gap, 0),
                f"You carried {stars} of {most} stars to the top. {rest}",
            )
            choice = Choice("map", self.leave, "Map", "map", Action.MENU)
        else:
            stars = sum(game.profile.stars.get(level, 0) for level in levels_in(region))
            memory, count = rows(words.inflate(-layout.gap, -layout.gap), (3, 2))
            yield Banner(title, region.title, 36, grown=overshoot(arrived))
            yield Label(memory, region.memory)
            yield Label(count, f"{stars} of {3 * len(levels_in(region))} stars", colour=style.GOLD)
            choice = Choice("on", self.go_on, "Onward", "forward", Action.MENU)
        yield from bars.in_a_row(layout, [choice])
