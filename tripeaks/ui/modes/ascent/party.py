"""What the scenes of one climb share: its actions, its frame and its figures."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import pygame
from pygame import Rect, Surface

from tripeaks.modes.ascent.actions import (
    ClimbAction,
    GoOn,
    TakeRoute,
)
from tripeaks.modes.ascent.climb import ROPES, Climb, Phase
from tripeaks.modes.ascent.gear import MOST_GEAR, MOST_TOOLS
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.modes.ascent.outing import Outing
from tripeaks.rules.paths import ASSETS
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.game.game import Game
from tripeaks.ui.game.scenery import mountain_themes
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import Layout, centred, columns, cut_bottom, cut_top, inset, rows
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Label, Panel, Picture, Widget
from tripeaks.ui.scenes.pause import Pause
from tripeaks.words import tr

MUSIC, STORM_MUSIC = ASSETS / "sounds" / "ascent.ogg", ASSETS / "sounds" / "storm.ogg"


class Party:
    """Makes each action of an outing, and opens the scene of the phase that it leads to."""

    def __init__(
        self,
        game: Game,
        ascent: Ascent,
        outing: Outing,
        scenes: Mapping[Phase, Callable[[Party], Scene[Any]]],
    ) -> None:
        self.game, self.ascent, self.outing, self.scenes = game, ascent, outing, scenes
        self.base = game.stack.top  # the page that it set out from
        self.kits_before, self.grades_before = ascent.open_kits, ascent.saved.open_grades

    @property
    def climb(self) -> Climb:
        return self.outing.climb

    @property
    def overtaken(self) -> bool:
        """Has a save from another device replaced or ended this climb?"""
        kept = any(self.outing is outing for outing in self.ascent.outings)
        return not kept and not self.climb.over

    @property
    def theme(self) -> str:
        """The landscape at the height that the climb has reached."""
        themes = mountain_themes()
        return themes[min(self.climb.passed, TABLES - 1) * len(themes) // TABLES]

    def show(self) -> None:
        """Open the scene of the climb's phase, over the page that the party set out from."""
        self.game.stack.return_to(self.base)
        self.game.stack.push(self.scenes[self.climb.phase](self))

    def act(self, action: ClimbAction) -> None:
        """Make an action, and show the next scene if it has led to one."""
        self.ascent.act(self.outing, action)
        if isinstance(action, GoOn | TakeRoute):
            self.show()

    def is_new(self, lesson: str) -> bool:
        """Has the player yet to learn a lesson?"""
        return lesson not in self.game.profile.lessons

    def pause(self) -> None:
        game = self.game

        def give_up() -> None:
            self.ascent.end(self.outing)
            game.stack.return_to(self.base)
            if self.climb.won:  # the last table's target had been reached
                self.show()

        def ask() -> None:
            question = tr("The climb ends here, and the tables that you have passed count.")
            game.stack.push(Ask(game, tr("Give up the climb?"), question, tr("Give up"), give_up))

        game.stack.push(Pause(game, lambda _: [Choice("give-up", ask, tr("Give up"), "cross")]))

    def menu_button(self) -> Choice:
        return Choice("menu", self.pause, tr("Menu"), "menu", Action.MENU)

    def controls(
        self, frame: Frame, undo: Callable[[], None], redo: Callable[[], None]
    ) -> Iterator[Widget]:
        """Yield the buttons for Undo, Redo and the menu."""
        back, on = bool(self.outing.history.actions), bool(self.outing.history.undone)
        yield Choice("undo", undo, tr("Undo"), "undo", Action.UNDO, back).at(frame.undo)
        yield Choice("redo", redo, tr("Redo"), "redo", Action.REDO, on).at(frame.redo)
        yield self.menu_button().at(frame.menu)

    def heading(self, frame: Frame, title: str) -> Iterator[Widget]:
        """Yield the bar along the top: a title, the ropes and the provisions."""
        px, climb = frame.layout.px, self.climb
        yield Panel(frame.head, style.WELL)
        yield Label(frame.title, title, align="left")
        rope = art.picture("ascent/rope", (px(19),) * 2)
        for number, cell in enumerate(columns(frame.ropes, ROPES)):
            image = rope if number < climb.ropes else spent(rope)
            yield Picture(cell, image, "" if number else tr("Ropes: {count}", count=climb.ropes))
        loaf, count = columns(frame.provisions, (2, 3), px(2))
        yield Picture(loaf, art.picture("ascent/provisions", (loaf.w,) * 2))
        said = tr("Provisions: {change}", change=climb.provisions)
        yield Label(count, str(climb.provisions), style.BODY, style.GOLD, "left", said)

    def forecast(self) -> str:
        """Say when the next storm comes, and what it does."""
        storm, tables = self.climb.storm, self.climb.tables_to_the_storm
        if not tables:
            return tr("A storm is next. {effect}", effect=storm.sentence)
        number = self.climb.passed + tables + 1
        return tr("In the storm at table {number}: {effect}", number=number, effect=storm.sentence)


class ClimbScene(Scene[Game]):
    """A scene of a climb that is not a table."""

    music = MUSIC

    def __init__(self, party: Party) -> None:
        super().__init__(party.game)
        self.party = party

    @property
    def climb(self) -> Climb:
        return self.party.climb

    @property
    def theme(self) -> str:
        return self.party.theme

    @property
    def overtaken(self) -> bool:
        return self.party.overtaken


class Frame:
    """A climb's figures along the top, the dock with its pack along the bottom, and the rest."""

    def __init__(self, layout: Layout) -> None:
        self.layout, px, tall = layout, layout.px, layout.tall
        whole = centred(layout.safe, px(680), layout.safe.h)
        self.head, rest = cut_top(whole, px(68 if tall else 36))
        self.middle, self.dock = cut_bottom(rest, px(80 if tall else 40))
        across = layout.safe if layout.wings else layout.field
        self.field = Rect(across.x, self.middle.y, across.w, self.middle.h)
        head, dock = self.head.inflate(-px(16), -px(2)), inset(self.dock, px(2))
        if tall:
            top, self.news = rows(head, (8, 9))
            self.title, self.ropes, self.provisions = columns(
                top, (top.w - px(114), px(60), px(46)), px(4)
            )
            pack, buttons = rows(dock, (6, 5), px(2))
            menu, undo, redo, onward = columns(buttons, (5, 2, 2, 7), px(4))
        else:
            shares = px(72), head.w - px(196), px(60), px(46)
            self.title, self.news, self.ropes, self.provisions = columns(head, shares, px(6))
            side = max(px(76), (dock.w - px(400)) // 2)
            widths = side * 4 // 5, px(28), px(28), dock.w - side * 9 // 5 - px(72), side
            menu, undo, redo, pack, onward = columns(dock.inflate(-px(4), 0), widths, px(3))
        self.menu, self.onward = (centred(each, each.w, px(30)) for each in (menu, onward))
        self.undo, self.redo = (centred(each, *(min(each.w, px(28)),) * 2) for each in (undo, redo))
        cells = columns(centred(pack, px(280), pack.h), [10] * MOST_GEAR + [1] + [9] * MOST_TOOLS)
        hooks = [centred(cell, *(min(cell.size),) * 2) for cell in cells]
        self.gear, self.tools = hooks[:MOST_GEAR], hooks[-MOST_TOOLS:]


@art.cached(2)
def spent(image: Surface) -> Surface:
    """Return the picture of a rope that has been lost."""
    return art.faded(pygame.transform.grayscale(image), 0.3)
