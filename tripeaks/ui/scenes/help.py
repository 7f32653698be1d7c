"""How to play: the rules in pictures, the scoring, the controls and the strategy."""

import math
from collections.abc import Iterator, Sequence

from pygame import Rect, Surface

from tripeaks.rules.cards import WILD_RANK, Card
from tripeaks.rules.naming import card_name
from tripeaks.ui.engine.actions import DIRECTIONS, HAND_KEYS, QUESTIONS, Action, Device
from tripeaks.ui.engine.bindings import AT_THE_TABLE, BINDINGS, IN_A_CLIMB
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.layout import centred, columns, grid, inset, rows
from tripeaks.ui.kit.tabs import TabbedPage
from tripeaks.ui.kit.widgets import Label, Picture, Widget, well
from tripeaks.ui.table.hand import LINKED
from tripeaks.ui.table.layout import card_rect
from tripeaks.ui.table.sprites import Pose, Side, Sprite
from tripeaks.ui.table.tags import Tag
from tripeaks.words import N_, listed, tr

TABS = {
    "rules": N_("Rules"),
    "scoring": N_("Scoring"),
    "specials": N_("Specials"),
    "controls": N_("Controls"),
    "strategy": N_("Strategy"),
    "holding": N_("Example"),
    "ascent": N_("Ascent"),
}
RULES = {
    "7H arrow 8S arrow 7C": N_(
        "Play a card one rank above or below the card on the waste pile. Suits do not matter."
    ),
    "QD KS AH 2C": N_("An ace fits on a king, and a king fits on an ace."),
    "## arrow 4D": N_("If nothing fits, draw from the stock. Clear all three peaks to win."),
}
HOLDING = {
    "4H arrow 5H TD ##": N_("The 5 fits. But it is the last 5, and no 3 or 7 is left to come."),
    "5H arrow 6S": N_("If the card under the 10 is a 4 or a 6, only that 5 can lead to it."),
    "## arrow JC arrow TD": N_("So keep the 5, and draw until the 10 can be played."),
}
ARROWS = ("arrow",)
SPECIALS = {
    "wild": N_("In the Expedition, every fifth card of a chain earns a wild. Any card fits on it."),
    "##:supply 9C:supply": N_("A supply adds two cards to the bottom of the stock."),
    "##:lock 4D:key": N_("A locked card can be played only after the card with its key."),
    "##:snow 8S:snow": N_("An iced card can be played only when your chain is already 2 or more."),
    "6H:covered": N_("On a face-up table, the dim cards are still covered."),
}
ASCENT = {
    "3C 9D KS": N_("In place of a draw, play any of the three cards in your hand."),
    "7H @icons/bridge 8S": N_("A hand card that fits a chain is a bridge: the chain goes on."),
    "6H:next": N_("A dim card is still covered. It shows once the cards on it are open."),
    "@ascent/lantern arrow @ascent/boots": N_("Gear acts on each score from left to right."),
    "@scenery/tent @ascent/provisions": N_(
        "At the target, make camp and be paid for spare cards, or push on for prizes."
    ),
    "@ascent/rope": N_("Missing the target costs a rope. A clear never does, and wins free gear."),
}
SCORING = N_(
    "Cards played without a draw make a chain, and each scores one more than the last. "
    "Five make 15 points and ten make 55. A draw starts the count again."
)
MEDALS = N_(
    "A win earns bronze. Three quarters of the deal's best score earns silver. "
    "The best score, or the fewest moves, earns gold."
)
POINTING = {
    Device.MOUSE: {
        N_("Play a card"): N_("Click it, or drag it to the waste"),
        N_("Draw"): N_("Click the stock, or right-click"),
    },
    Device.TOUCH: {
        N_("Play a card"): N_("Tap it, or drag it to the waste"),
        N_("Draw"): N_("Tap the stock"),
    },
}
BAR = {
    N_("Hint"): N_("Shows a good move"),
    N_("Auto"): N_("Makes that move"),
    N_("Undo"): N_("Takes back a move, and even a new deal"),
    N_("See the waste"): N_("Press it, to count the cards that have gone"),
    N_("Menu"): N_("Pauses, and has Retry and more help"),
}
UNLISTED = (
    *DIRECTIONS,
    Action.NEXT,
    Action.PREVIOUS,
    Action.BACK,
    Action.ERASE,
    *QUESTIONS,
)
ONLY_IN_A_CLIMB = (*HAND_KEYS, Action.CAMP)
NEVER_IN_A_CLIMB = (Action.HINT, Action.AUTO, Action.NEW, Action.RETRY)
STRATEGY = {
    N_("Look ahead"): N_("When two cards fit, choose the longer chain."),
    N_("Turn cards up"): N_("Prefer a card that uncovers another."),
    N_("Keep a link"): N_("Save a card that leads to another."),
    N_("King and ace"): N_("They fit on each other, and save many chains."),
    N_("All peaks"): N_("Take from all three, to have more choice."),
    N_("Count ranks"): N_("Press the waste to see which have gone."),
    N_("Test with Undo"): N_("Try some moves, and take them back for free."),
}


def in_words(name: str) -> str:
    """Name the card in a picture. Its tag, or a wild, is told by the sentence beside it."""
    if name == "##":
        return tr("a face-down card")
    return "" if ":" in name or name == "wild" else card_name(Card.parse(name))


def keys_for_speech(game: Game) -> str:
    """List what to press for each question, on the device in hand."""
    jobs = ((game.input.bound_to(it, {}), tr(BINDINGS[it].title)) for it in QUESTIONS)
    return listed(tr("{title}: {effect}", title=key, effect=job) for key, job in jobs)


class Help(TabbedPage[Game]):
    """The How to play page, with a tab for each topic."""

    title, face, tabs = N_("How to play"), "classic", TABS

    def __init__(self, game: Game, topic: str = "") -> None:
        super().__init__(game)
        self.climbing = topic == "ascent"
        if topic:
            self.open_tab(topic)

    def fill_tab(self, page: Rect) -> Iterator[Widget]:
        tab = self.tab
        yield well(page)
        page = inset(page, self.game.layout.gap)
        if tab in ("specials", "ascent"):
            yield from self.short_rows(page, SPECIALS if tab == "specials" else ASCENT)
        elif tab in ("rules", "holding"):
            yield from self.picture_rows(page, RULES if tab == "rules" else HOLDING)
        elif tab == "scoring":
            yield from self.scoring(page)
        elif tab == "strategy":
            yield from self.terms(page, STRATEGY)
        elif pointing := POINTING.get(self.game.input.device):
            yield from self.terms(page, pointing | BAR)
        else:
            yield from self.bindings(page)

    def bindings(self, page: Rect) -> Iterator[Widget]:
        """Yield the table of actions, each with its key or button on the device in hand."""
        layout, input = self.game.layout, self.game.input
        pad_map = IN_A_CLIMB if self.climbing else AT_THE_TABLE
        unlisted = *UNLISTED, *(NEVER_IN_A_CLIMB if self.climbing else ONLY_IN_A_CLIMB)
        bound = {action: input.bound_to(action, pad_map) for action in BINDINGS}
        shown = [action for action, name in bound.items() if name and action not in unlisted]
        across = 1 if layout.tall else 2
        cells = grid(page, across, math.ceil(len(shown) / across))
        for cell, action in zip(cells, shown, strict=False):
            name, title = columns(cell, (8, 13), layout.gap)
            job = tr(BINDINGS[action].title)
            words = tr("{title}: {effect}", title=job, effect=bound[action])
            yield Label(name, bound[action], colour=style.GOLD, align="right", name="")
            yield Label(title, job, align="left", name=words)
        yield Label(page, "", name=keys_for_speech(self.game))  # for those who listen

    def picture_rows(self, page: Rect, pictures: dict[str, str]) -> Iterator[Widget]:
        """Yield three rows of cards, each with the sentence that explains it."""
        layout = self.game.layout
        for row, (cards, words) in zip(rows(page, 3, layout.gap), pictures.items(), strict=True):
            if layout.tall:
                picture, caption = rows(row, (3, 2))
            else:
                picture, caption = columns(row, (5, 6), 2 * layout.gap)
            yield from self.cards(picture, cards.split(), least=4.5)
            yield Label(caption, tr(words), align="centre" if layout.tall else "left")

    def short_rows(self, page: Rect, pictures: dict[str, str]) -> Iterator[Widget]:
        """Yield rows of a few small pictures, each with its sentence."""
        layout = self.game.layout
        for row, (names, words) in zip(
            rows(page, len(pictures), layout.px(2)), pictures.items(), strict=True
        ):
            picture, caption = columns(row, (1, 3 if layout.tall else 4.5), layout.gap)
            yield from self.cards(picture, names.split(), least=2)
            yield Label(caption, tr(words), align="left")

    def scoring(self, page: Rect) -> Iterator[Widget]:
        layout = self.game.layout
        area = centred(page, page.w, layout.px(400 if layout.tall else 260))
        picture, points, caption, medals = rows(area, (6, 3, 7, 5))
        cards = list(self.cards(picture, ["9H", "TS", "JD", "TC", "9S"]))
        yield from cards
        for number, card in enumerate(cards, start=1):
            under = Rect(card.rect.x, points.y, card.rect.w, points.h)
            yield Label(under, f"+{number}", style.TITLE, style.GOLD)
        yield Label(caption, tr(SCORING))
        yield Label(medals, tr(MEDALS), colour=style.GOLD)

    def cards(self, area: Rect, names: Sequence[str], least: float = 4) -> Iterator[Widget]:
        """Yield a row of cards and arrows, of a size at which `least` cards would fit."""
        widths = [0.5 if name in ARROWS else 1 for name in names]
        pitch = min(area.h * 0.76, area.w / max(least, sum(widths)))
        cells = columns(centred(area, pitch * sum(widths), area.h), widths)
        for cell, name in zip(cells, names, strict=True):
            if name in ARROWS:
                yield Picture(cell, art.icon(name, cell.w, style.GOLD))
            elif name.startswith("@"):  # any drawing in assets/
                yield Picture(cell, art.picture(name[1:], (cell.w, cell.w), LINKED))
            else:
                yield Picture(cell, self.card(name, card_rect(pitch * 0.9)), in_words(name))

    def card(self, name: str, rect: Rect) -> Surface:
        """Paint one card.

        `##` is a card face down, `7H:key` one with a tag, and `7H:covered` or `7H:next` a
        covered face.
        """
        name, _, sign = name.partition(":")
        card = Card(WILD_RANK, 0) if name in ("wild", "##") else Card.parse(name)
        pose = Pose(rect, Side.BACK if name == "##" else Side.FACE, Tag(sign) if sign else None)
        if sign == "covered":
            pose = Pose(rect, Side.RANK, shade=1)
        elif sign == "next":
            pose = Pose(rect, Side.INDEX, shade=1)
        return Sprite(card, pose, self.game.clock).image(pose, self.game.finish)

    def terms(self, page: Rect, entries: dict[str, str]) -> Iterator[Widget]:
        """Yield a row for each term, with its meaning beside it."""
        layout = self.game.layout
        for row, (term, meaning) in zip(rows(page, len(entries)), entries.items(), strict=True):
            left, right = columns(row, (1, 1.9 if layout.tall else 2.6), 2 * layout.gap)
            yield Label(left, tr(term), colour=style.GOLD, align="right")
            # Two lines that filled the row would run into the next entry's.
            yield Label(right.inflate(0, -layout.px(5)), tr(meaning), align="left")
