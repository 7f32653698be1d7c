"""The page for choosing a landscape and a card back."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import prod

from pygame import Rect, Surface

from tripeaks.player.badges import all_backs, all_badges
from tripeaks.ui.engine.canvas import Canvas, Size
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.landscape import theme_thumbnail
from tripeaks.ui.kit.layout import columns, cut_bottom
from tripeaks.ui.kit.tabs import TabbedSheets
from tripeaks.ui.kit.theme import Theme, all_themes
from tripeaks.ui.kit.tile import Tile
from tripeaks.ui.kit.widgets import Look, Widget
from tripeaks.ui.table import faces
from tripeaks.ui.table.layout import card_rect
from tripeaks.words import N_, tr, trn


@art.cached(8)
def landscape_picture(theme: Theme, size: Size, radius: int) -> Surface:
    return art.rounded(theme_thumbnail(theme, size), radius)


@art.cached(8)
def back_picture(back: str, size: Size, radius: int) -> Surface:
    image = art.clear_surface(size)
    art.stamp(image, faces.back(back, card_rect(min(size[0], size[1] / 1.5)).size), 0.5, 0.52)
    return image


def placeholder_picture(theme: Theme, size: Size, radius: int) -> Surface:
    return art.plate(size, radius, theme.sky[0])


class OwnTile(Tile):
    """The tile of a player's own theme.

    Its title is cut to fit, as a file's name may be long, but is spoken whole.
    """

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        label = text.shortened(self.label, look.px(style.SMALL), room.w)
        Tile.draw_content(replace(self, label=label), canvas, look, room)


class ThemesPage(TabbedSheets[Game]):
    """The page with a tile for each landscape or card back.

    Stars and badges unlock them, and are not spent.
    """

    title, face, grids = N_("Looks"), "expedition", ((4, 2), (2, 4))
    tabs = {"landscapes": N_("Landscapes"), "backs": N_("Card backs")}
    unveiling = Motion()  # the pictures come one by one, as all at once would stall a frame
    decoded: frozenset[Theme] = frozenset()  # those on this sheet whose photos are ready to draw

    def enter(self) -> None:
        super().enter()
        self.game.own.wants_all_themes = True
        self.game.run_errand(self.game.own.look(), lambda _: self.decode_photos())
        self.open_tab(self.tab)
        self.focus = self.game.settings.theme

    def update(self, seconds: float) -> None:
        super().update(seconds)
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
            self.run_between_frames(self.game.own.decode(theme), lambda _: self.reveal(theme))

    def reveal(self, theme: Theme) -> None:
        """Show a theme whose photos have been decoded, and start on the next."""
        self.decoded |= {theme}
        self.decode_photos()

    def is_waiting(self, theme: Theme) -> bool:
        """Has this theme any photos that are still to be decoded?"""
        return bool(theme.photos) and theme not in self.decoded

    @property
    def backs(self) -> bool:
        return self.tab == "backs"

    def open_tab(self, id: str) -> None:
        """Open a tab at the sheet of what is in use."""
        super().open_tab(id)
        settings = self.game.settings
        self.turn_to((settings.back or "usual") if self.backs else settings.theme)
        self.focus = id
        self.unveiling = self.animate(0.3)
        self.decode_photos()

    def entries(self) -> list[str]:
        own = self.game.own.themes
        if self.backs:
            return ["usual", *(name for name in own if "back" in own[name].files), *all_backs()]
        landscapes = (name for name in own if own[name].files.keys() != {"back"})
        return [*(theme.name for theme in all_themes()), *landscapes]

    def choose(self, id: str, *, refusal: str) -> None:
        """Use a landscape or a back, unless `refusal` says why it is locked."""
        if refusal:
            self.game.refuse(refusal)
        elif self.backs:
            self.game.choose(back="" if id == "usual" else id)
        else:
            self.game.choose(theme=id)

    def tile(self, cell: Rect, id: str) -> Tile:
        game = self.game
        lock = ""  # in a few words, what a locked tile needs
        why = ""  # and in full, for when it is pressed
        if self.backs:
            back, own = all_backs().get(id), game.own.themes.get(id)
            if back:
                title = tr(back.title)
            elif own:
                title = own.title
            else:
                title = tr("Automatic")
            source = "cards/blank" if own and self.is_waiting(own) else game.back_named(id)
            picture = partial(back_picture, source)
            chosen = id == (game.settings.back or "usual")
            price = back.stars if back else 0
            if back and back.badge and not game.profile.opens(back):
                badge, lock = all_badges()[back.badge], tr("Needs a badge")
                words = N_("To unlock it, earn the badge {title}: {task}")
                why = tr(words, title=tr(badge.title), task=tr(badge.text))
        else:
            theme, index = game.theme_named(id), self.on_show.index(id)
            unveiled = index < game.clock.progress(self.unveiling) * prod(self.grids[0])
            paint = (
                landscape_picture
                if unveiled and not self.is_waiting(theme)
                else placeholder_picture
            )
            title, picture = tr(theme.title), partial(paint, theme)
            chosen = id == game.settings.theme
            price = theme.price
        if price > game.profile.stars_earned:
            lock = trn("Needs {n} star", "Needs {n} stars", price)
            why = tr("To unlock it, earn {stars} stars in the Expedition.", stars=price)
        if lock:
            standing = lock
        elif chosen:
            standing = tr("In use")
        elif id in game.own.themes:
            standing = tr("Your own")
        else:
            standing = tr("Unlocked")
        press = partial(self.choose, id, refusal=why)
        icon = "lock" if lock else ""
        kind = OwnTile if id in game.own.themes else Tile
        return kind(
            cell, id, press, title, icon, standing=standing, picture=picture, primary=chosen
        )

    def fill_tab(self, body: Rect) -> Iterator[Widget]:
        area, foot = cut_bottom(body, self.layout.px(32), self.layout.gap)
        yield from self.tiles(area)
        yield from self.turning(columns(foot, (2, 1), self.layout.gap)[1])
