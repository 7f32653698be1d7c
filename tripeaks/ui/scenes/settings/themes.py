"""The page for choosing a background, a set of faces and a card back."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import prod

from pygame import Rect, Surface

from tripeaks.ui.engine.canvas import Canvas, Size
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_bottom
from tripeaks.ui.kit.tabs import TabbedSheets
from tripeaks.ui.kit.theme import Theme
from tripeaks.ui.kit.tile import Tile
from tripeaks.ui.kit.widgets import Look, Widget
from tripeaks.ui.scenes.settings import looks
from tripeaks.ui.scenes.settings.adding import AddingPage
from tripeaks.ui.scenes.settings.looks import AUTOMATIC
from tripeaks.ui.table.faces import SAMPLE_CARDS
from tripeaks.words import N_, tr

TABS = {"landscapes": N_("Backgrounds"), "faces": N_("Card faces"), "backs": N_("Card backs")}
OFFERS = {"landscapes": looks.backgrounds, "faces": looks.sets_of_faces, "backs": looks.backs}
SETTINGS = {"landscapes": "theme", "faces": "faces", "backs": "back"}


def placeholder(size: Size, radius: int) -> Surface:
    return art.plate(size, radius, style.NIGHT)


class OwnTile(Tile):
    """The tile of a player's own theme.

    Its title is cut to fit, as a file's name may be long, but is spoken whole.
    """

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        label = text.shortened(self.label, look.px(style.SMALL), room.w)
        Tile.draw_content(replace(self, label=label), canvas, look, room)


class ThemesPage(TabbedSheets[Game]):
    """The page with a tile for each background, set of faces and card back.

    Stars and badges unlock them, and are not spent.
    """

    title, face, grids = N_("Looks"), "settings", ((4, 2), (2, 4))
    tabs = TABS
    unveiling = Motion()  # the pictures come one by one, as all at once would stall a frame
    decoded: frozenset[Theme] = frozenset()  # those on this sheet whose photos are ready to draw

    def enter(self) -> None:
        super().enter()
        self.game.own.wants_all_themes = True
        self.game.run_errand(self.game.own.look(), lambda _: self.decode_photos())
        self.open_tab(self.tab)
        self.focus = self.chosen

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.game.own.themes:
            self.decode_photos()  # files come and go while the page is open

    def turn(self, way: int) -> None:
        super().turn(way)
        self.decode_photos()

    @property
    def on_show(self) -> Sequence[Hashable]:
        """The ids of the tiles on this sheet."""
        sheets = self.sheets
        return sheets[self.sheet % len(sheets)]

    def decode_photos(self) -> None:
        """Have the photos on this sheet decoded between frames, one theme after another."""
        ids = self.on_show
        themes = [theme for id, theme in self.game.own.themes.items() if id in ids]
        self.decoded = self.decoded.intersection(themes)
        if not self.chore and (theme := next(filter(self.is_waiting, themes), None)):
            decoding = self.game.own.decode(theme, SAMPLE_CARDS)
            self.run_between_frames(decoding, lambda _: self.reveal(theme))

    def reveal(self, theme: Theme) -> None:
        """Show a theme whose photos have been decoded, and start on the next."""
        self.decoded |= {theme}
        self.decode_photos()

    def is_waiting(self, theme: Theme) -> bool:
        """Has this theme any photos that are still to be decoded?"""
        return bool(theme.photos or theme.faces) and theme not in self.decoded

    @property
    def chosen(self) -> str:
        """The id of the open tab's tile that is in use."""
        return self.game.setting(SETTINGS[self.tab]) or AUTOMATIC

    def open_tab(self, id: str) -> None:
        """Open a tab at the sheet of what is in use."""
        super().open_tab(id)
        self.turn_to(self.chosen)
        self.focus = id
        self.unveiling = self.game.clock.start(0.3)
        self.decode_photos()

    def entries(self) -> list[str]:
        return list(OFFERS[self.tab](self.game))

    def choose(self, id: str, refusal: str) -> None:
        """Use what a tile offers, unless `refusal` says why it is locked."""
        if refusal:
            self.game.refuse(refusal)
        else:
            self.game.choose(**{SETTINGS[self.tab]: "" if id == AUTOMATIC else id})
            if self.tab == "faces" and (own := self.game.own.themes.get(id)):
                self.game.run_errand(self.game.own.decode(own))

    def tile(self, cell: Rect, id: str) -> Tile:
        title, picture, lock, refusal = OFFERS[self.tab](self.game)[id]
        own, chosen = self.game.own.themes.get(id), id == self.chosen
        unveiled = self.game.clock.progress(self.unveiling) * prod(self.grid_size)
        if self.on_show.index(id) >= unveiled or (own and self.is_waiting(own)):
            picture = placeholder
        unused = lock or (tr("Your own") if own else tr("Unlocked"))
        standing = tr("In use") if chosen else unused
        press, icon = partial(self.choose, id, refusal), "lock" if lock else ""
        kind = OwnTile if own else Tile
        return kind(
            cell, id, press, title, icon, standing=standing, picture=picture, primary=chosen
        )

    def fill_tab(self, body: Rect) -> Iterator[Widget]:
        game, gap = self.game, self.layout.gap
        area, foot = cut_bottom(body, self.layout.px(32), gap)
        adding, arrows = columns(foot, (1, 1) if self.layout.tall else (2, 1), gap)
        yield from self.tiles(area)
        press = partial(game.stack.push, AddingPage(game))
        yield Button(adding, "add", press, tr("Add your own"), "plus")
        yield from self.turning(arrows)
