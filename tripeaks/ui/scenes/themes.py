"""The page for choosing a landscape."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect, Surface

from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.landscape import postcard
from tripeaks.ui.kit.layout import grid
from tripeaks.ui.kit.page import Page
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


class ThemesPage(Page[Game]):
    """Each theme as a tile. Stars unlock them, and are not spent."""

    title, face = "Landscapes", "expedition"
    unveiling = Motion()  # the pictures come one by one, as all seven would stall a frame

    def enter(self) -> None:
        super().enter()
        self.unveiling = self.animate(0.3)

    def choose(self, theme: Theme) -> None:
        if theme.price <= self.game.profile.stars_earned:
            self.game.choose(theme=theme.name)
        else:
            self.game.audio.play("refuse")

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, stars, themes = self.game.layout, self.game.profile.stars_earned, all_themes()
        across = 2 if layout.tall else 4
        *cells, last = grid(body, across, len(themes) // across + 1, layout.gap)
        unveiled = themes[: int(self.game.clock.progress(self.unveiling) * len(themes))]
        for cell, theme in zip(cells, themes, strict=False):
            locked, chosen = theme.price > stars, theme.name == self.game.settings.theme
            standing = f"At {theme.price} stars" if locked else "In use" if chosen else "Unlocked"
            tile = partial(Tile, cell, theme.name, partial(self.choose, theme), theme.title)
            picture = partial(sample if theme in unveiled else bare_sky, theme)
            yield tile("lock" * locked, standing=standing, picture=picture, primary=chosen)
        yield Label(
            last, f"The Expedition's stars unlock them. You have {stars}.", style.SMALL, style.MIST
        )
