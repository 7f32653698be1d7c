"""The Expedition's map: one region at a time, with a preview of the chosen level."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.modes.expedition.levels import (
    OPEN_LEVEL,
    ahead,
    is_open,
    last_level,
    level_numbered,
    levels_in,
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
from tripeaks.ui.kit.widgets import Control, Label, Layer, Panel, Picture, Widget
from tripeaks.ui.modes.expedition.goals import GoalLine
from tripeaks.ui.modes.expedition.rewards import next_reward
from tripeaks.ui.modes.expedition.table import LevelTable
from tripeaks.ui.modes.expedition.trail import Ground, Stop, Trail
from tripeaks.ui.scenes.round.opening import offer_deal, play_deal
from tripeaks.ui.table.thumbnail import thumbnail
from tripeaks.words import tr, trn

ONWARD = (Action.RIGHT, Action.NEXT)


class Map(Scene[Game]):
    """The map of one region's levels.

    The focus is on the chosen level, and the region on show is that level's.
    """

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.last = 0  # the level that the focus was on, before it went to the heading
        self.left = self.bound_for = self.chosen  # the climber's last level and next
        self.walk = Motion()

    @property
    def expedition(self) -> Expedition:
        return Expedition(self.game.profile)

    @property
    def unfinished(self) -> int | None:
        """The number of the level in progress, if there is one."""
        round = self.game.profile.round_of(OPEN_LEVEL)
        return round.deal.level if round else None

    @property
    def chosen(self) -> int:
        """The level in the preview.

        Until the player moves the focus, it is the one to play next.
        """
        if isinstance(self.focus, int):
            return self.focus
        if self.focus and self.last:
            return self.last
        return self.unfinished or next(iter(ahead(self.expedition.stars)), last_level())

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
        """The rects of the heading, the trail and the preview."""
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
        """Walk the climber to the chosen level, if that is open."""
        self.last = self.chosen
        if self.chosen != self.bound_for and is_open(self.chosen, self.expedition.stars):
            self.left, self.bound_for = self.bound_for, self.chosen
            self.walk = self.game.clock.start(0.35 if self.focus else 1.1)

    def focused(self, controls: list[Control]) -> Control:
        by_id = {control.id: control for control in controls}
        return by_id.get(self.focus) or by_id[self.chosen]

    def scan_stops(self) -> list[Control]:
        return [it for it in super().scan_stops() if not isinstance(it, Stop) or it.open]

    def press(self, control: Control) -> None:
        """Press a control. A first press on a level shows it, and the next plays it."""
        if isinstance(control, Stop) and control.id != self.chosen:
            self.focus = control.id
        else:
            super().press(control)

    def turn(self, way: int) -> None:
        """Turn to a neighbouring region, at its level to play next, or else at its first."""
        levels = levels_in(regions()[self.region + way])
        due = [level for level in ahead(self.expedition.stars) if level in levels]
        self.focus = min(due or levels)

    def offer_level(self, level: int) -> None:
        """Play a level, or say that it is locked."""
        if is_open(level, self.expedition.stars):
            offer_deal(self.game, self.expedition.deal_of_level(level), self.play)
        else:
            self.game.refuse(tr("This level is locked. Win an earlier one first."))

    def play(self, deal: Deal) -> None:
        self.focus = None
        play_deal(self.game, deal, LevelTable)

    def spoken_name(self, number: int) -> str:
        stars, name = self.expedition.stars, tr(level_numbered(number).name)
        if number in stars:
            return trn(
                "Level {number}, {name}: {n} star",
                "Level {number}, {name}: {n} stars",
                stars[number],
                number=number,
                name=name,
            )
        if is_open(number, stars):
            return tr("Level {number}, {name}", number=number, name=name)
        return tr("Level {number}, {name}: locked", number=number, name=name)

    def step(self, stops: list[Control], here: Control, action: Action) -> Hashable:
        """Move the focus.

        Right leads on along the trail, however it winds, and Left leads back. Up goes to the
        heading.
        """
        self.last = self.chosen
        heading = [stop for stop in stops if isinstance(stop, Button)]
        if here in heading:
            if action in (Action.DOWN, Action.NEXT):
                return self.chosen
            if action in (Action.LEFT, Action.RIGHT):
                return focus.in_turn(heading, here, DIRECTIONS[action][0], self.wraps).id
            return here.id
        if action is Action.UP:
            return "back"
        return min(max(self.chosen + (1 if action in ONWARD else -1), 1), last_level())

    def arrange(self) -> Iterator[Widget]:
        stars = self.expedition.stars
        head, area, foot = self.parts
        levels = levels_in(region_of(self.chosen))
        ground = self.foreground
        walked = ease_in_out(self.game.clock.progress(self.walk))
        climber = mix(self.left, self.bound_for, walked)  # a level, or between two
        legs = max(1, len(levels) - 1)
        trail = Trail(area, ground, min(max((climber - levels[0]) / legs, 0), 1))
        yield trail
        for level in levels:
            yield Stop(
                ground.stop((level - levels[0]) / legs),
                level,
                partial(self.offer_level, level),
                stars=stars.get(level),
                open=is_open(level, stars),
                chosen=level == self.chosen,
                name=self.spoken_name(level),
            )
        if self.bound_for in levels:
            yield Layer(area, trail.draw_climber)
        yield from self.heading(head)
        yield from self.preview(foot)

    def heading(self, area: Rect) -> Iterator[Widget]:
        """Yield the top bar: Back, the region's title between its arrows, and the stars."""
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
            str(self.expedition.total_stars),
            style.LARGE,
            style.GOLD,
            "left",
            trn("{n} star", "{n} stars", self.expedition.total_stars),
        )
        words = next_reward(self.game.profile)
        yield Label(reward.inflate(0, layout.px(6)), words, style.SMALL, style.MIST, "right")

    def preview(self, area: Rect) -> Iterator[Widget]:
        """Yield the bottom bar: the chosen level's shape, name and goals, and Play."""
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
        yield Label(name, title, style.LARGE, align="left", name=self.spoken_name(level.level))
        for rect, goal in zip(columns(goals, 2), level.aims, strict=True):
            yield GoalLine(rect, goal.words, met=self.expedition.has_met(level.level, goal))
        playable = is_open(level.level, self.expedition.stars)
        if not playable:
            label = tr("Locked")
        elif level.level == self.unfinished:
            label = tr("Resume")
        else:
            label = tr("Play")
        press = partial(self.offer_level, level.level)
        button = centred(button, button.w, layout.px(40))
        yield Button(
            button,
            "play",
            press,
            label,
            "play" if playable else "lock",
            primary=True,
            enabled=playable,
            focusable=False,
        )
