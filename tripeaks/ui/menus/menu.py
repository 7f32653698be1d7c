"""The main menu."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.ui.engine.actions import Action, Device
from tripeaks.ui.engine.worker import work_ahead
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button, Row
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, filled_grid, rows
from tripeaks.ui.kit.logo import logo
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Caption, Control, Picture, Widget
from tripeaks.ui.menus.demo import Demo
from tripeaks.ui.menus.entering import play
from tripeaks.ui.menus.loading import load_everything
from tripeaks.ui.menus.tiles import Way, WayTile, game_to_continue, tiles, way_in
from tripeaks.ui.menus.unfinished import has_games_waiting
from tripeaks.ui.modes.listed import doors_of
from tripeaks.ui.scenes.quitting import offer_to_quit
from tripeaks.ui.scenes.round.opening import offer_deal
from tripeaks.words import tr

SLIP_SECONDS = 2  # after coming back to the menu


class Menu(Scene[Game]):
    """The bottom of the stack, from which every mode and page opens."""

    chooses_player = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.demo = Demo(game)
        self.seconds_on_top = math.inf  # seconds since another screen last lay on it

    def enter(self) -> None:
        self.demo.view.deal(self.demo.view.position)

    def coming(self) -> Iterator[object]:
        self.demo.think_ahead()
        work_ahead(load_everything)
        return self.demo.view.coming()

    def fit(self) -> None:
        self.demo.view.fit()

    def update(self, seconds: float) -> None:
        self.demo.update()
        self.seconds_on_top += seconds

    def let_go(self) -> None:
        super().let_go()
        self.seconds_on_top = 0

    def quit(self) -> None:
        """Quit, but ask first if this may be a second click on a table's Menu, which lies here."""
        pointing = self.game.input.device in (Device.MOUSE, Device.TOUCH)
        offer_to_quit(self.game, may_be_a_slip=pointing and self.seconds_on_top < SLIP_SECONDS)

    def opening_words(self) -> list[str]:
        from tripeaks.ui.scenes.help import keys_for_speech

        return [*super().opening_words(), keys_for_speech(self.game)]

    def press(self, control: Control) -> None:
        super().press(control)
        if isinstance(control, WayTile):
            self.focus = None  # on coming back from a round, it is on Continue

    def focused(self, controls: list[Control]) -> Control | None:
        """Return the control that has the focus. At first that is Continue for the last round."""
        if self.focus is None and (last := self.game.profile.round_to_continue):
            for way in self.ways():
                if (found := game_to_continue(self.game, way.doors)) and found[1] is last:
                    return next((it for it in controls if it.id == f"continue-{way.id}"), None)
        return super().focused(controls)

    def open_page(self, id: str) -> None:
        from tripeaks.ui.menus.pages import PAGES  # not at the top, where it would slow the launch

        self.game.stack.push(PAGES[id](self.game))

    def arrange(self) -> Iterator[Widget]:
        return self.demo.view.with_layers(self.widgets())

    def widgets(self) -> Iterator[Widget]:
        game, layout = self.game, self.game.layout
        gap = layout.gap
        if not game.notices.to_read:  # it would lie across the logo
            yield Picture(layout.logo, logo(layout.logo), "TriPeaks")
        if game.input.device is Device.KEYBOARD and not game.notices.to_read:
            yield self.speech_note()
        modes, rest = cut_bottom(layout.menu, layout.px(66 if layout.tall else 27), gap)
        ways = self.ways()
        cells = filled_grid(modes, 3 if layout.tall else len(ways), len(ways), layout.px(4))
        yield from tiles(game, cells, ways, first=ways[0].id)
        if layout.tall:
            upper, lower = rows(rest, 2, gap)
            small = columns(upper, 2, gap) + columns(lower, (8, 7, 5), gap)
        else:
            small = columns(rest, (20, 19, 22, 18, 14), layout.px(4))
        labels = {
            "number": tr("Pick a deal"),
            "statistics": tr("Statistics"),
            "help": tr("How to play"),
            "settings": tr("Settings"),
            "quit": tr("Quit"),
        }
        for cell, (id, label) in zip(small, labels.items(), strict=True):
            press = self.quit if id == "quit" else partial(self.open_page, id)
            yield Button(cell, id, press, label, icon=id, size=style.SMALL)
        if layout.shared:
            from tripeaks.ui.scenes.players.page import players_row

            yield from players_row(game)
        yield from self.demo_controls()

    def demo_controls(self) -> Iterator[Control]:
        """Yield the button that plays the demo's deal. A click on its cards does the same."""
        game, table, px = self.game, self.demo.view.layout, self.layout.px
        press = partial(offer_deal, game, self.demo.deal, partial(play, game))
        cards = table.peaks.union(table.waste)
        yield Control(cards, "demo", press, focusable=False, name=self.demo.deal.title)
        beside = Rect(0, 0, px(100), px(36)).move_to(bottom=table.waste.bottom)
        beside.top = max(beside.top, table.peaks.bottom)
        if self.layout.left_handed:
            beside.right = table.stock.left - px(12)
        else:
            beside.left = table.stock.right + px(12)
        beside = beside.clip(self.layout.demo)
        yield Row(beside, "play-demo", press, tr("Play this deal"), size=style.SMALL)

    def speech_note(self) -> Caption:
        """Make the note that says which key turns speech on."""
        layout, bound = self.layout, partial(self.game.input.bound_to, pad_map={})
        corner = Rect(layout.logo.topleft, (layout.px(96), layout.px(38)))
        if corner.right > layout.logo.centerx - logo(layout.logo).width // 2:
            corner = centred(self.demo.view.layout.streak, *corner.size)
        words = tr("{key}: speech", key=bound(Action.SPEECH))
        return Caption(corner, words, style.SMALL)

    def ways(self) -> list[Way]:
        """Return the menu's tiles: the modes that are not under More, and then More."""
        doors = doors_of(self.game)
        others = [door for door in doors if not door.on_the_menu]
        standing = tr("In progress") if has_games_waiting(self.game) else ""
        motto = tr("Other ways to play")
        more = Way(
            "more", partial(self.open_page, "more"), tr("More"), motto, standing, "free", others
        )
        return [*(way_in(door) for door in doors if door.on_the_menu), more]
