"""A look through the waste, with a count of the cards that have not been seen."""

import math
from collections import Counter
from collections.abc import Iterator

from pygame import Rect

from tripeaks.rules.cards import PACK, RANKS, Card
from tripeaks.rules.naming import card_name, rank_name
from tripeaks.rules.position import Position
from tripeaks.ui.engine.actions import Action, Pointer
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.layout import centred, columns, cut_top, grid, inset, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Label, Look, Panel, Picture, Widget, well
from tripeaks.ui.table import faces
from tripeaks.ui.table.layout import CARD_SHAPE, card_rect
from tripeaks.words import N_, listed, tr, trn


def unseen(position: Position) -> Counter[int]:
    """Count by rank the cards that are neither in the waste nor face up anywhere."""
    seen = position.in_sight
    return Counter(position.face(card).rank for card in PACK if card not in seen)


class RankCount(Widget):
    """A rank, over how many cards of it are unseen."""

    rank: int
    count: int

    @property
    def words(self) -> str:
        return tr("{title}: {effect}", title=rank_name(self.rank), effect=self.count)

    def draw(self, canvas: Canvas, look: Look) -> None:
        head, foot = rows(self.rect, 2)
        paper = style.CREAM if self.count else style.RAISED
        Panel(head, paper, "none").draw(canvas, look)
        ink = style.INK if self.count else style.MIST
        Label(head, RANKS[self.rank].replace("T", "10"), style.LARGE, ink).draw(canvas, look)
        colour = style.GOLD if self.count else style.MIST
        Label(foot, str(self.count), style.LARGE, colour).draw(canvas, look)


class WastePage(Page[Game]):
    """The page of the waste and the open cards. It shows nothing that the player has not seen."""

    title, face = N_("The waste"), "classic"

    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game)
        self.position = position

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action is Action.WASTE else action)  # its key closes it again

    def point(self, pointer: Pointer) -> None:
        """Close at a press anywhere, so that a stray click on the waste costs only another."""
        if pointer.phase == "down" and not self.target(pointer):
            self.leave()
        else:
            super().point(pointer)

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout = self.layout
        counts, rest = cut_top(body, layout.px(128 if layout.tall else 74), layout.gap)
        table, cards = cut_top(rest, layout.px(50), layout.gap)
        yield from self.counts(counts)
        yield from self.open_cards(table)
        yield from self.waste(cards)

    def headed(self, area: Rect) -> list[Rect]:
        """Divide a well into a line for its caption, and the rest."""
        return cut_top(inset(area, self.layout.px(4)), self.layout.px(18), self.layout.px(2))

    def counts(self, area: Rect) -> Iterator[Widget]:
        caption, rest = self.headed(area)
        counts, down = unseen(self.position), 2 if self.layout.tall else 1
        yield well(area)
        yield Label(caption, tr("Cards of each rank that you have not seen"), colour=style.MIST)
        cells = grid(rest, math.ceil(len(RANKS) / down), down, self.layout.px(3))
        for rank, cell in zip(range(len(RANKS)), cells, strict=False):
            yield RankCount(cell, rank, counts[rank])

    def open_cards(self, area: Rect) -> Iterator[Widget]:
        """Yield the cards that may be played next, since the page hides the table."""
        px, shown = self.layout.px, list(map(self.position.face, self.position.open_cards))
        caption, rest = columns(inset(area, px(3)), (1, 3.6), px(3))
        words, names = tr("Open cards"), listed(map(card_name, shown))
        yield well(area)
        yield Label(
            caption,
            words,
            colour=style.MIST,
            name=tr("{title}: {effect}", title=words, effect=names),
        )
        yield from self.pictures(rest, shown)

    def waste(self, area: Rect) -> Iterator[Widget]:
        caption, rest = self.headed(area)
        waste: list[Card] = [self.position.face(card) for card in reversed(self.position.waste)]
        yield well(area)
        words = trn("{n} card in the waste", "{n} cards in the waste, the newest first", len(waste))
        spoken = tr("{title}: {effect}", title=words, effect=listed(map(card_name, waste)))
        yield Label(caption, words, colour=style.MIST, name=spoken)
        yield from self.pictures(rest, waste)

    def pictures(self, area: Rect, cards: list[Card]) -> Iterator[Widget]:
        for card, cell in zip(cards, card_cells(area, max(1, len(cards))), strict=False):
            size = card_rect(cell.w * 0.92).size
            yield Picture(cell, faces.face(card, size, self.game.finish))


def card_cells(area: Rect, count: int) -> list[Rect]:
    """Return a grid for so many cards, in which they are as large as they can be."""

    def width(across: int) -> float:
        return min(area.w / across, area.h / math.ceil(count / across) / CARD_SHAPE)

    across = max(range(count, 0, -1), key=width)
    down, side = math.ceil(count / across), min(width(across), area.w / 6)
    return grid(centred(area, side * across, side * CARD_SHAPE * down), across, down)
