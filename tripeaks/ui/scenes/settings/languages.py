"""The page for choosing a language."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.languages import codes, header_of
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Row, TypefaceButton
from tripeaks.ui.kit.layout import cut_bottom
from tripeaks.ui.kit.sheets import Sheets
from tripeaks.ui.kit.widgets import Control, Label, Widget
from tripeaks.words import N_, tr


class LanguagePage(Sheets[Game]):
    """The list of languages.

    A choice applies at once, so a wrong one is undone on the same page.
    """

    title, face, grids = N_("Language"), "settings", ((3, 4), (2, 6))

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.turn_to(game.language)

    def entries(self) -> list[str]:
        return [*codes(), "system"]

    def tile(self, cell: Rect, id: str) -> Control:
        if id == "system":
            return Row(cell, id, partial(self.game.choose, language=""), tr("System language"))
        offered = header_of(id)
        press = partial(self.game.choose, language=id)
        chosen = id == self.game.language
        return TypefaceButton(cell, id, press, offered.name, "", offered.typeface, primary=chosen)

    def fill(self, body: Rect) -> Iterator[Widget]:
        area, foot = cut_bottom(body, self.layout.px(32), self.layout.gap)
        yield from self.tiles(area)
        if len(self.sheets) > 1:
            yield from self.turning(foot)
        else:
            yield Label(
                foot,
                tr("All but English are model-translated, by a computer."),
                style.SMALL,
                style.MIST,
            )
