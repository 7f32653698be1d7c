"""What the scenes of one climb share: its actions, its buttons and its figures."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import pygame
from pygame import Rect, Surface

from tripeaks.modes.ascent.actions import (
    Choose,
    ClimbAction,
    GoOn,
    MoveGear,
    TakeRoute,
)
from tripeaks.modes.ascent.belongings import ROPES
from tripeaks.modes.ascent.climb import Climb, Phase
from tripeaks.modes.ascent.logbook import PastClimb
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.modes.ascent.outing import Outing
from tripeaks.rules.paths import ASSETS
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.game.game import Game
from tripeaks.ui.game.scenery import mountain_themes
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Button, Choice
from tripeaks.ui.kit.layout import columns, rows
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Label, Panel, Picture, Widget
from tripeaks.ui.modes.ascent.deck import DeckButton, DeckPage
from tripeaks.ui.modes.ascent.frame import Frame
from tripeaks.ui.modes.ascent.past_climb import PastClimbPage
from tripeaks.ui.scenes.pause import Pause
from tripeaks.ui.table.bars import bar_button
from tripeaks.words import listed, tr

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
        self.grades_before, self.occasion = dict(ascent.saved.grades), ascent.occasion(outing)

    @property
    def climb(self) -> Climb:
        return self.outing.climb

    @property
    def overtaken(self) -> bool:
        """Has a save from another device replaced or ended this climb?"""
        kept = any(self.outing is outing for outing in self.ascent.outings)
        return not kept and self.climb.phase != "fall"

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
        if isinstance(action, GoOn | TakeRoute | Choose):
            self.show()

    def move_gear(self, move: MoveGear) -> None:
        """Put a piece in another place, or say why it has to stay."""
        if not self.climb.allows(move):
            self.game.refuse(self.why_gear_stays())
            return
        self.act(move)
        self.game.profile.learn("order")
        self.game.audio.play("press")
        titles = listed(tr(piece.title) for piece in self.climb.pack.gear)
        self.game.narrator.tell([tr("Your gear, in order: {gear}", gear=titles)])

    def why_gear_stays(self) -> str:
        if self.climb.table.between_chains:
            return tr("Frozen gear stays in its place.")
        return tr("Gear can be moved only between chains.")

    def finish(self) -> None:
        """End the climb where it stands, and go back to the page that it set out from."""
        self.ascent.end(self.outing)
        self.game.stack.return_to(self.base)

    def pause(self) -> None:
        game = self.game

        def give_up() -> None:
            self.ascent.pass_the_table(self.outing)
            if self.climb.phase == "summit":  # the last table's target had been reached
                self.show()
                return
            self.finish()
            if self.climb.passed:
                game.stack.push(PastClimbPage(game, PastClimb.of(self.outing, 0)))

        def ask() -> None:
            question = tr("The climb ends here, and the tables that you have passed count.")
            game.stack.push(Ask(game, tr("Give up the climb?"), question, tr("Give up"), give_up))

        game.stack.push(
            Pause(
                game,
                lambda _: [self.seeing_the_deck(), Choice("give-up", ask, tr("Give up"), "cross")],
                "ascent",
            )
        )

    def seeing_the_deck(self) -> Choice:
        def open_it() -> None:
            climb = self.climb
            played = climb.table.position.waste if climb.pitch else ()
            self.game.stack.push(DeckPage(self.game, climb.deck, climb.kit, dim=played))

        return Choice("deck", open_it, tr("Your deck"), "waste")

    def menu_button(self, frame: Frame) -> Button:
        return in_the_dock(Choice("menu", self.pause, tr("Menu"), "menu", Action.MENU), frame.menu)

    def controls(
        self, frame: Frame, undo: Callable[[], None], redo: Callable[[], None]
    ) -> Iterator[Widget]:
        """Yield the buttons for Undo, Redo and the menu."""
        back, on = bool(self.outing.history.actions), bool(self.outing.history.undone)
        yield in_the_dock(Choice("undo", undo, tr("Undo"), "undo", Action.UNDO, back), frame.undo)
        yield in_the_dock(Choice("redo", redo, tr("Redo"), "redo", Action.REDO, on), frame.redo)
        yield self.menu_button(frame)

    def heading(self, frame: Frame, title: str) -> Iterator[Widget]:
        """Yield the bar along the top: a title, the ropes, the provisions and the deck."""
        px, climb = frame.layout.px, self.climb
        yield Panel(frame.head, style.WELL)
        if self.occasion:
            first, second = (columns if frame.layout.tall else rows)(frame.title, 2)
            yield Label(first, title, align="left")
            yield Label(second, tr(self.occasion), style.SMALL, style.GOLD, "left")
        else:
            yield Label(frame.title, title, align="left")
        just_missed = climb.pitch and climb.table.over and climb.table.missed
        ropes = climb.ropes - 1 if just_missed else climb.ropes
        rope = art.picture("ascent/rope", (px(19),) * 2)
        for number, cell in enumerate(columns(frame.ropes, ROPES)):
            image = rope if number < ropes else spent(rope)
            yield Picture(cell, image, "" if number else tr("Ropes: {count}", count=ropes))
        loaf, count = columns(frame.provisions, (2, 3), px(2))
        yield Picture(loaf, art.picture("ascent/provisions", (loaf.w,) * 2))
        said = tr("Provisions: {change}", change=climb.provisions)
        yield Label(count, str(climb.provisions), style.BODY, style.GOLD, "left", said)
        id, press, name, *_ = self.seeing_the_deck()
        yield DeckButton(frame.deck, id, press, name=name)

    def explanation(self, frame: Frame) -> str:
        """Say what the ropes, the provisions or the deck are, if the pointer is on them."""
        if (at := self.game.input.hover) and frame.ropes.collidepoint(at):
            return tr("Missing the target costs a rope. A clear never does, and wins free gear.")
        if at and frame.deck.collidepoint(at):
            return tr("Your deck")
        return tr("Provisions to spend in camp") if at and frame.provisions.collidepoint(at) else ""

    def forecast(self) -> str:
        """Say when the next storm comes, and what it does."""
        storm, tables = self.climb.storm, self.climb.tables_to_the_storm
        if not tables:
            return tr("A storm is next. {effect}", effect=storm.sentence)
        number = self.climb.passed + tables + 1
        return tr("In the storm at table {number}: {effect}", number=number, effect=storm.sentence)


def in_the_dock(choice: Choice, rect: Rect) -> Button:
    """Return one of the dock's small buttons, which has its label wherever there is room."""
    return choice.at(rect) if rect.w == rect.h else bar_button(choice, rect)


@art.cached(2)
def spent(image: Surface) -> Surface:
    """Return the picture of a rope that has been lost."""
    return art.faded(pygame.transform.grayscale(image), 0.3)
