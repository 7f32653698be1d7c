"""The page for choosing a landscape."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect, Surface

from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.landscape import postcard
from tripeaks.ui.kit.layout import columns, cut_bottom
from tripeaks.ui.kit.sheets import Sheets
from tripeaks.ui.kit.theme import Theme, all_themes
from tripeaks.ui.kit.widgets import Label, Widget
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.scenes.tile import Tile
from tripeaks.ui.table import faces
from tripeaks.ui.table.layout import card_rect


@art.cached(8)
def sample(theme: Theme, size: Size, radius: int) -> Surface:
    """The landscape, with its card back in a corner."""
    image = art.rounded(postcard(theme, size), radius)
    back = faces.back(theme, card_rect(min(size) * 0.3).size)
    image.blit(back, back.get_rect(bottomright=(size[0] - radius // 2, size[1] - radius // 2)))
    return image


def bare_sky(theme: Theme, size: Size, radius: int) -> Surface:
    return art.plate(size, radius, theme.sky[0])


class ThemesPage(Sheets[Game]):
    """Each theme as a tile. Stars unlock them, and are not spent."""

    title, face, grids = "Looks", "expedition", ((4, 2), (2, 4))
    unveiling = Motion()  # the pictures come one by one, as all at once would stall a frame

    def enter(self) -> None:
        super().enter()
        self.game.look_for_files()
        self.turn_to(self.game.settings.theme)
        self.unveiling = self.animate(0.3)

    def entries(self) -> list[str]:
        return [*(theme.name for theme in all_themes()), *self.game.own.themes]

    def choose(self, theme: Theme) -> None:
        if theme.price <= self.game.profile.stars_earned:
            self.game.choose(theme=theme.name)
        else:
            self.game.audio.play("refuse")

    def tile(self, cell: Rect, id: str) -> Tile:
        game, theme, entries = self.game, self.game.theme_named(id), self.entries()
        locked, chosen = theme.price > game.profile.stars_earned, id == game.settings.theme
        standing = f"At {theme.price} stars" if locked else "In use" if chosen else "Unlocked"
        unveiled = entries.index(id) < game.clock.progress(self.unveiling) * len(entries)
        picture, press = (
            partial(sample if unveiled else bare_sky, theme),
            partial(self.choose, theme),
        )
        icon = "lock" if locked else ""
        return Tile(
            cell, id, press, theme.title, icon, standing=standing, picture=picture, primary=chosen
        )

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, stars = self.layout, self.game.profile.stars_earned
        area, foot = cut_bottom(body, layout.px(48 if layout.tall else 32), layout.gap)
        words, arrows = columns(foot, (2, 1), layout.gap)
        yield from self.tiles(area)
        news = f"The Expedition's stars unlock them. You have {stars}."
        yield Label(words, news, style.SMALL, style.MIST)
        yield from self.turning(arrows)
