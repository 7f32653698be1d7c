"""The Expedition's map: one region at a time, with a preview of the chosen level."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.modes import expedition
from tripeaks.modes.expedition import last_level, level_numbered, region_of, regions
from tripeaks.rules.deals import Deal, Kind
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, cut_top, inset, rows
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Control, Label, Panel, Picture, Widget
from tripeaks.ui.scenes.classic.opening import offer_deal, play_deal
from tripeaks.ui.scenes.expedition.goals import Goal, goal_words
from tripeaks.ui.scenes.expedition.mode import LevelRound
from tripeaks.ui.scenes.expedition.trail import Stop, Trail, stops
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.table.thumbnail import thumbnail
from tripeaks.words import tr, trn

ONWARD = (Action.UP, Action.RIGHT, Action.NEXT)


class Map(Scene[Game]):
    """The focus is the chosen level, and the region on show is that level's."""

    close_up = True

    @property
    def unfinished(self) -> int | None:
        round = self.game.profile.seats[Kind.EXPEDITION].round
        return round.deal.level if round else None

    @property
    def chosen(self) -> int:
        """Until the player moves the focus, it follows the journey."""
        if isinstance(self.focus, int):
            return self.focus
        ahead = expedition.ahead(self.game.profile.stars)
        return self.unfinished or next(iter(ahead), last_level())

    @property
    def theme(self) -> str:
        return region_of(self.chosen).theme

    @property
    def region(self) -> int:
        return regions().index(region_of(self.chosen))

    @property
    def leaf(self) -> int:
        return self.region

    def focused(self, controls: list[Control]) -> Control:
        return next(control for control in controls if control.id == self.chosen)

    def press(self, control: Control) -> None:
        """The first press shows a level, and the next plays it."""
        if isinstance(control, Stop) and control.id != self.chosen:
            self.focus = control.id
        else:
            super().press(control)

    def turn(self, way: int) -> None:
        """To another region: to the level that is due there, or else to its first."""
        levels = expedition.levels_in(regions()[self.region + way])
        due = [level for level in expedition.ahead(self.game.profile.stars) if level in levels]
        self.focus = min(due or levels)

    def set_out(self, level: int) -> None:
        if expedition.is_open(level, self.game.profile.stars):
            offer_deal(self.game, self.game.profile.deal_of_level(level), self.play)
        else:
            self.game.audio.play("refuse")

    def play(self, deal: Deal) -> None:
        self.focus = None
        play_deal(self.game, deal, LevelRound)

    def name_of(self, number: int) -> str:
        stars, name = self.game.profile.stars, tr(level_numbered(number).name)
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
        return tr("Level {number}, {name}: not yet open", number=number, name=name)

    def step(self, stops: list[Control], here: Control, action: Action) -> int:
        """The arrows walk the trail, however it winds: Right and Up lead on, the others back."""
        return min(max(self.chosen + (1 if action in ONWARD else -1), 1), last_level())

    def arrange(self) -> Iterator[Widget]:
        layout, stars = self.layout, self.game.profile.stars
        whole = centred(layout.safe, layout.px(620), layout.safe.h)
        head, rest = cut_top(whole, layout.px(68 if layout.tall else 36), layout.gap)
        area, foot = cut_bottom(rest, layout.px(112 if layout.tall else 62), layout.gap)
        levels = expedition.levels_in(region_of(self.chosen))
        side = layout.px(35) if layout.tall else min(layout.px(40), area.h // 6)
        places = stops(inset(area, layout.px(4)), side, len(levels), mirrored=self.region % 2 == 1)
        yield Trail(area, places, [level in stars for level in levels])
        for place, level in zip(places, levels, strict=True):
            state = stars.get(level), expedition.is_open(level, stars), level == self.chosen
            yield Stop(place, level, partial(self.set_out, level), *state, name=self.name_of(level))
        yield from self.heading(head)
        yield from self.preview(foot)

    def heading(self, area: Rect) -> Iterator[Widget]:
        layout, region = self.layout, region_of(self.chosen)
        yield Panel(area, style.WELL)
        area = inset(area, layout.px(4))
        if layout.tall:
            top, middle = rows(area, 2, layout.px(4))
            back, _, count = columns(top, 3)
        else:
            back, middle, count = columns(area, (9, 30, 9), 2 * layout.gap)
        lower, title, higher = columns(middle, (1, 2.9, 1))
        button = partial(Button, focusable=False)
        yield button(back, "back", self.game.stack.pop, "Back", "back", action=Action.BACK)
        yield Label(title, region.title, style.LARGE + 2, style.GOLD)
        for rect, id, way, action in (
            (lower, "back", -1, Action.JUMP_BACK),
            (higher, "forward", 1, Action.JUMP_ON),
        ):
            possible = 0 <= self.region + way < len(regions())
            yield button(
                rect,
                f"region-{id}",
                partial(self.turn, way),
                icon=id,
                name=tr("Next region") if way > 0 else tr("Previous region"),
                action=action,
                enabled=possible,
            )
        star, total = columns(count, (2, 3), layout.px(2))
        yield Picture(star.move(layout.px(4), 0), art.icon("star", layout.px(19), style.GOLD))
        yield Label(total, str(self.game.profile.total_stars), style.LARGE, style.GOLD, "left")

    def preview(self, area: Rect) -> Iterator[Widget]:
        layout, level = self.layout, level_numbered(self.chosen)
        yield Panel(area, style.WELL)
        area = inset(area, layout.gap)
        if layout.tall:
            top, goals, button = rows(area, (44, 24, 32))
            picture, name = columns(top, (2, 3), layout.gap)
        else:
            picture, words, button = columns(area, (10, 25, 10), layout.gap)
            name, goals = rows(words, 2)
        yield Picture(picture, thumbnail(level.deal.shape, picture.size))
        yield Label(name, f"{level.level} · {level.name}", style.LARGE, align="left")
        best = self.game.profile.stars.get(level.level, 0)
        for place, goal in zip(columns(goals, (10, 13)), level.goals, strict=True):
            yield Goal(place, goal_words(level, goal), met=best == 3)
        is_open = expedition.is_open(level.level, self.game.profile.stars)
        label = "Not yet" if not is_open else "Resume" if level.level == self.unfinished else "Play"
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
