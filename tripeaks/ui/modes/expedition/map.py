"""The Expedition's map: one region at a time, with a preview of the chosen level."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.modes.expedition import levels as expedition
from tripeaks.modes.expedition.levels import (
    OPEN_LEVEL,
    last_level,
    level_numbered,
    region_of,
    regions,
)
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.rules.deals import Deal
from tripeaks.ui.engine.actions import DIRECTIONS, Action
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import ease_in_out, mix
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, focus, style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, cut_top, inset, rows
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Control, Label, Panel, Picture, Widget
from tripeaks.ui.modes.expedition.goals import GoalLine
from tripeaks.ui.modes.expedition.rewards import next_reward
from tripeaks.ui.modes.expedition.table import LevelTable
from tripeaks.ui.modes.expedition.trail import Ground, Stop, Trail
from tripeaks.ui.scenes.round.opening import offer_deal, play_deal
from tripeaks.ui.table.thumbnail import thumbnail
from tripeaks.ui.table.view import Layer
from tripeaks.words import tr, trn

ONWARD = (Action.RIGHT, Action.NEXT)


class Map(Scene[Game]):
    """The focus is the chosen level, and the region on show is that level's."""

    close_up = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.last = 0  # the level that the focus was on, before it went to the heading
        self.left = self.bound_for = self.chosen  # the climber's last level and next
        self.walk = Motion()

    @property
    def unfinished(self) -> int | None:
        round = self.game.profile.round_of(OPEN_LEVEL)
        return round.deal.level if round else None

    @property
    def chosen(self) -> int:
        """Until the player moves the focus, it follows the journey."""
        if isinstance(self.focus, int):
            return self.focus
        if self.focus and self.last:
            return self.last
        ahead = expedition.ahead(Expedition(self.game.profile).stars)
        return self.unfinished or next(iter(ahead), last_level())

    @property
    def theme(self) -> str:
        return region_of(self.chosen).theme

    @property
    def region(self) -> int:
        return regions().index(region_of(self.chosen))

    @property
    def subpage(self) -> int:
        return self.region

    @property
    def parts(self) -> tuple[Rect, Rect, Rect]:
        """The heading, the trail and the preview."""
        layout = self.layout
        whole = centred(layout.safe, layout.px(620), layout.safe.h)
        head, rest = cut_top(whole, layout.px(68 if layout.tall else 36), layout.px(8))
        area, foot = cut_bottom(rest, layout.px(112 if layout.tall else 58), layout.px(2))
        return head, area, foot

    @property
    def foreground(self) -> Ground:
        x, y, width, height = self.parts[1]
        return Ground(self.theme, (x, y, width, height), mirrored=self.region % 2 == 1)

    def update(self, seconds: float) -> None:
        """The climber follows the focus, as far as the trail is open."""
        self.last = self.chosen
        if self.chosen != self.bound_for and expedition.is_open(
            self.chosen, Expedition(self.game.profile).stars
        ):
            self.left, self.bound_for = self.bound_for, self.chosen
            self.walk = self.animate(0.35 if self.focus else 1.1)

    def focused(self, controls: list[Control]) -> Control:
        by_id = {control.id: control for control in controls}
        return by_id.get(self.focus) or by_id[self.chosen]

    def useful(self) -> list[Control]:
        return [it for it in super().useful() if not isinstance(it, Stop) or it.open]

    def press(self, control: Control) -> None:
        """The first press shows a level, and the next plays it."""
        if isinstance(control, Stop) and control.id != self.chosen:
            self.focus = control.id
        else:
            super().press(control)

    def turn(self, way: int) -> None:
        """To another region: to the level that is due there, or else to its first."""
        levels = expedition.levels_in(regions()[self.region + way])
        due = [
            level
            for level in expedition.ahead(Expedition(self.game.profile).stars)
            if level in levels
        ]
        self.focus = min(due or levels)

    def set_out(self, level: int) -> None:
        if expedition.is_open(level, Expedition(self.game.profile).stars):
            offer_deal(self.game, Expedition(self.game.profile).deal_of_level(level), self.play)
        else:
            self.game.refuse(tr("This level is locked. Win an earlier one first."))

    def play(self, deal: Deal) -> None:
        self.focus = None
        play_deal(self.game, deal, LevelTable)

    def name_of(self, number: int) -> str:
        stars, name = Expedition(self.game.profile).stars, tr(level_numbered(number).name)
        if number in stars:
            return trn(
                "Level {number}, {name}: {n} star",
                "Level {number}, {name}: {n} stars",
                stars[number],
                number=number,
                name=name,
            )
        if expedition.is_open(number, stars):
            return tr("Level {number}, {name}", number=number, name=name)
        return tr("Level {number}, {name}: locked", number=number, name=name)

    def step(self, stops: list[Control], here: Control, action: Action) -> Hashable:
        """Right leads on along the trail, however it winds, and Left back. Up is the heading."""
        self.last, heading = self.chosen, [stop for stop in stops if isinstance(stop, Button)]
        if here in heading:
            sideways = action in (Action.LEFT, Action.RIGHT)
            if action in (Action.DOWN, Action.NEXT):
                return self.chosen
            return (
                focus.in_turn(heading, here, DIRECTIONS[action][0], self.wraps).id
                if sideways
                else here.id
            )
        if action is Action.UP:
            return "back"
        return min(max(self.chosen + (1 if action in ONWARD else -1), 1), last_level())

    def arrange(self) -> Iterator[Widget]:
        stars, (head, area, foot) = Expedition(self.game.profile).stars, self.parts
        levels, ground = expedition.levels_in(region_of(self.chosen)), self.foreground
        climber = mix(self.left, self.bound_for, ease_in_out(self.game.clock.progress(self.walk)))
        last = max(1, len(levels) - 1)
        yield (trail := Trail(area, ground, min(max((climber - levels[0]) / last, 0), 1)))
        for level in levels:
            state = stars.get(level), expedition.is_open(level, stars), level == self.chosen
            place = ground.stop((level - levels[0]) / last)
            yield Stop(place, level, partial(self.set_out, level), *state, name=self.name_of(level))
        if self.bound_for in levels:
            yield Layer(area, trail.draw_climber)
        yield from self.heading(head)
        yield from self.preview(foot)

    def heading(self, area: Rect) -> Iterator[Widget]:
        layout, region = self.layout, region_of(self.chosen)
        yield Panel(area, style.WELL)
        area = inset(area, layout.px(4))
        if layout.tall:
            top, middle = rows(area, 2, layout.px(4))
            back, count = columns(top, (2, 4), layout.gap)
        else:
            back, middle, count = columns(area, (9, 27, 21), layout.gap)
        lower, title, higher = columns(middle, (1, 2.7, 1))
        yield Button(back, "back", self.game.stack.pop, tr("Back"), "back", action=Action.BACK)
        yield Label(title, tr(region.title), style.LARGE, style.GOLD)
        for rect, id, way, action in (
            (lower, "back", -1, Action.JUMP_BACK),
            (higher, "forward", 1, Action.JUMP_ON),
        ):
            possible = 0 <= self.region + way < len(regions())
            yield Button(
                rect,
                f"region-{id}",
                partial(self.turn, way),
                icon=id,
                name=tr("Next region") if way > 0 else tr("Previous region"),
                action=action,
                enabled=possible,
            )
        star, total, reward = columns(count, (18, 34, 112), layout.px(2))
        yield Picture(star, art.icon("star", layout.px(17), style.GOLD))
        yield Label(
            total,
            str(Expedition(self.game.profile).total_stars),
            17,
            style.GOLD,
            "left",
            trn("{n} star", "{n} stars", Expedition(self.game.profile).total_stars),
        )
        words = next_reward(self.game.profile)
        yield Label(reward.inflate(0, layout.px(6)), words, style.SMALL, style.MIST, "right")

    def preview(self, area: Rect) -> Iterator[Widget]:
        layout, level = self.layout, level_numbered(self.chosen)
        yield Panel(area, style.WELL)
        area = area.inflate(-2 * layout.gap, -layout.px(4))
        if layout.tall:
            top, goals, button = rows(area, (36, 34, 34))
            picture, name = columns(top, (2, 3), layout.gap)
        else:
            picture, words, button = columns(area, (8, 28, 10), layout.gap)
            name, goals = rows(words, (21, 33))
        yield Picture(picture, thumbnail(level.deal.shape, picture.size))
        title = f"{level.level} · {tr(level.name)}"
        yield Label(name, title, style.LARGE, align="left", name=self.name_of(level.level))
        for place, goal in zip(columns(goals, 2), level.aims, strict=True):
            yield GoalLine(
                place, goal.words, met=Expedition(self.game.profile).has_met(level.level, goal)
            )
        is_open = expedition.is_open(level.level, Expedition(self.game.profile).stars)
        label = (
            tr("Locked")
            if not is_open
            else tr("Resume")
            if level.level == self.unfinished
            else tr("Play")
        )
        press = partial(self.set_out, level.level)
        button = centred(button, button.w, layout.px(40))
        yield Button(
            button,
            "play",
            press,
            label,
            "play" if is_open else "lock",
            primary=True,
            enabled=is_open,
            focusable=False,
        )
