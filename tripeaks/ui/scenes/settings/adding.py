"""The page that says how to add pictures and cards of one's own."""

from collections.abc import Iterator
from pathlib import Path

from pygame import Rect

from tripeaks.rules.shape import legible
from tripeaks.storage.own_files import THEMES
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.folders import show_folder
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_bottom, inset, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.typefaces import drawable_title
from tripeaks.ui.kit.widgets import Label, Look, Picture, Widget, well
from tripeaks.words import N_, tr

WAYS = {
    "peak": N_("A wide picture is a background, and an upright one is a card back."),
    "waste": N_(
        "A folder of 52 pictures is a deck. "
        "Name them like 01s.gif, AS.png, 10h.jpg or ace_of_spades.svg."
    ),
    "folder": N_("Drop yours on this window, or put them in the folder below."),
}


class PathLabel(Label):
    """A file's path, which loses its start if it is too long, but is spoken whole."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        size, path = look.px(self.size), drawable_title(self.text)
        cuts = (path, *(f"…{path[start:]}" for start in range(len(path))))
        shown = next((cut for cut in cuts if text.width_of(cut, size) <= self.rect.w), "")
        canvas.centre(text.line(shown, size, self.colour), self.rect.center)


class AddingPage(Page[Game]):
    """Says what the game makes of a player's files and where they go, and opens that folder."""

    title, face = N_("Add your own"), "settings"

    @property
    def folder(self) -> Path:
        return (self.game.own.folder / THEMES).absolute()

    def open_folder(self) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            show_folder(self.folder)
        except OSError:
            self.game.refuse(tr("The folder could not be opened."))

    def fill(self, body: Rect) -> Iterator[Widget]:
        px, gap = self.layout.px, self.layout.gap
        area, foot = cut_bottom(body, px(32), gap)
        yield well(area)
        ways, path = cut_bottom(inset(area, 2 * gap), px(24))
        for row, (icon, words) in zip(rows(ways, len(WAYS)), WAYS.items(), strict=True):
            sign, caption = columns(row, (px(32), row.w - px(32)), gap)
            yield Picture(sign, art.icon(icon, px(24), style.GOLD))
            yield Label(caption, tr(words), align="left")
        yield PathLabel(path, legible(str(self.folder)), style.SMALL, style.GOLD)
        if self.game.window.framed:  # a handheld has no file manager
            yield Button(
                foot, "open", self.open_folder, tr("Open the folder"), "folder", primary=True
            )
