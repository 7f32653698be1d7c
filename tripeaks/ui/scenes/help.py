"""How to play: the rules in pictures, the scoring, the controls and the strategy."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from tripeaks.rules.cards import Card
from tripeaks.ui.engine.actions import Action, Device
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, columns, cut_top, inset, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Label, Picture, Widget, well
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.table import faces
from tripeaks.ui.table.layout import card_rect

TABS = {"rules": "Rules", "scoring": "Scoring", "controls": "Controls", "strategy": "Strategy"}
RULES = {
    "6C forward 7H back 8S": "Play a card one above or below the waste. Suits do not matter.",
    "QD KS AH 2C": "King and ace are neighbours, so a chain can go round the corner.",
    "## forward 4D": "Nothing fits? Draw. Clear all three peaks before the stock runs out.",
}
SCORING = (
    "Cards played without a draw make a chain, and each scores one more than the last. "
    "Five make 15 points and ten make 55. A draw starts the count again."
)
KEYS = {
    "Arrows, Tab": "Move between the cards",
    "Q and E": "Jump to a card that fits",
    "Enter, Space": "Play the card",
    "D": "Draw",
    "H and A": "Hint and Auto move",
    "U, Ctrl+Z": "Undo",
    "N": "New deal",
    "Esc": "Pause menu",
    "M and F11": "Mute and full screen",
}
CONTROLS = {
    Device.MOUSE: {
        "Play a card": "Click it, or drag it to the waste",
        "Draw": "Click the stock, right-click, or D",
        "Hint, or H": "Shows a good move",
        "Auto, or A": "Makes that move",
        "Undo, or U": "Takes back a move, or a new deal",
        "New, or N": "Deals again",
        "Menu, or Esc": "Pauses, and has Retry and more help",
        "M and F11": "Mute and full screen",
    },
    Device.TOUCH: {
        "Play a card": "Tap it, or drag it to the waste",
        "Draw": "Tap the stock",
        "Hint": "Shows a good move",
        "Auto": "Makes that move",
        "Undo": "Takes back a move, or a new deal",
        "Menu": "Pauses, and has Retry and more help",
    },
    Device.KEYBOARD: KEYS,
    Device.PAD: {
        "D-pad, stick": "Move between the cards",
        "L1 and R1": "Jump to a card that fits",
        "{A}": "Play the card",
        "{B}": "Undo",
        "{X}": "Draw",
        "{Y}, Select": "Hint and Auto move",
        "Start": "Pause menu",
        "Start + Select": "Quit",
    },
}
STRATEGY = {
    "Look ahead": "Of two branches, follow the longer.",
    "Turn cards up": "Prefer a card that uncovers another.",
    "Draw last": "Check every open card first.",
    "Use the wrap": "King to ace keeps many a chain alive.",
    "Work all three": "Open every peak, for more choice.",
    "Count ranks": "Each has four. Know which are gone.",
    "Test with Undo": "Try a line, and take it back for free.",
}


class Help(Page[Game]):
    """Tabs of pictures and terms."""

    title = "How to play"
    tab = "rules"

    def open(self, tab: str) -> None:
        self.tab = self.focus = tab

    def act(self, action: Action) -> None:
        if action in (Action.JUMP_ON, Action.JUMP_BACK):
            way = 1 if action is Action.JUMP_ON else -1
            tabs = list(TABS)
            self.open(tabs[(tabs.index(self.tab) + way) % len(tabs)])
        super().act(action)
        if self.focus in TABS:
            self.tab = str(self.focus)

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout = self.game.layout
        strip, page = cut_top(body, layout.px(30), layout.gap)
        for cell, tab in zip(columns(strip, len(TABS), layout.gap), TABS, strict=True):
            yield Button(cell, tab, partial(self.open, tab), TABS[tab], primary=tab == self.tab)
        yield well(page)
        page = inset(page, layout.gap)
        if self.tab == "rules":
            yield from self.rules(page)
        elif self.tab == "scoring":
            yield from self.scoring(page)
        elif self.tab == "strategy":
            yield from self.terms(page, STRATEGY)
        else:
            labels = {button: self.game.input.label(button) for button in "ABXY"}
            controls = CONTROLS[self.game.input.device].items()
            yield from self.terms(page, {term.format(**labels): use for term, use in controls})

    def rules(self, page: Rect) -> Iterator[Widget]:
        layout = self.game.layout
        for row, (cards, words) in zip(rows(page, 3, layout.gap), RULES.items(), strict=True):
            if layout.tall:
                picture, caption = rows(row, (3, 2))
            else:
                picture, caption = columns(row, (5, 6), 2 * layout.gap)
            yield from self.cards(picture, cards.split())
            yield Label(caption, words, align="centre" if layout.tall else "left")

    def scoring(self, page: Rect) -> Iterator[Widget]:
        picture, points, caption = rows(centred(page, page.w, self.game.layout.px(230)), (4, 2, 4))
        cards = list(self.cards(picture, ["9H", "TS", "JD", "TC", "9S"]))
        yield from cards
        for number, card in enumerate(cards, start=1):
            under = Rect(card.rect.x, points.y, card.rect.w, points.h)
            yield Label(under, f"+{number}", style.TITLE, style.GOLD)
        yield Label(caption, SCORING)

    def cards(self, area: Rect, names: Sequence[str]) -> Iterator[Widget]:
        """A row of cards, with arrows between them. `##` is a card face down."""
        widths = [1 if len(name) == 2 else 0.5 for name in names]
        pitch = min(area.h * 0.76, area.w / max(4, sum(widths)))
        size = card_rect(pitch * 0.9).size
        cells = columns(centred(area, pitch * sum(widths), area.h), widths)
        for cell, name in zip(cells, names, strict=True):
            if len(name) > 2:
                yield Picture(cell, art.icon(name, cell.w, style.GOLD))
            elif name == "##":
                yield Picture(cell, faces.back(self.game.theme, size))
            else:
                yield Picture(
                    cell, faces.face(Card.parse(name), size, self.game.settings.four_colours)
                )

    def terms(self, page: Rect, entries: dict[str, str]) -> Iterator[Widget]:
        layout = self.game.layout
        for row, (term, meaning) in zip(rows(page, len(entries)), entries.items(), strict=True):
            left, right = columns(row, (1, 1.9 if layout.tall else 2.6), 2 * layout.gap)
            yield Label(left, term, colour=style.GOLD, align="right")
            yield Label(right, meaning, align="left")
