"""The page of a climb's deck, to look at it or to choose the cards for a change."""

import math
from collections.abc import Callable, Container, Iterator
from dataclasses import KW_ONLY
from functools import lru_cache, partial

from pygame import Rect, Surface

from tripeaks.modes.ascent.deck import ClimbDeck
from tripeaks.modes.ascent.effects.base import Face
from tripeaks.modes.ascent.gear import DeckChange, Kit
from tripeaks.rules.cards import PACK, RANKS, Card
from tripeaks.rules.naming import card_name, rank_name
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.engine.canvas import Canvas, Size
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, cut_bottom, cut_top, grid
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.scene import hit
from tripeaks.ui.kit.widgets import Control, Label, Look, Ticker, Widget
from tripeaks.ui.modes.ascent.pack import described, on_offer
from tripeaks.ui.table import faces, marks
from tripeaks.ui.table.faces import BOLD, Finish
from tripeaks.ui.table.layout import CARD_SHAPE, card_rect
from tripeaks.ui.table.sprites import TAG_SPOTS, Side
from tripeaks.ui.table.tags import marked
from tripeaks.words import N_, listed, tr, trn

ACROSS_IF_TALL = 9


def picture_of_a_card(face: Face, size: Size, finish: Finish) -> Surface:
    """Draw a small card of the deck, in the large print that reads at any size."""
    image = faces.face(face.card, size, finish._replace(faces=BOLD), bool(face.mark))
    return marked(image, face.mark, TAG_SPOTS[Side.FACE]) if face.mark else image


def same_in(one: ClimbDeck, other: ClimbDeck) -> set[Card]:
    return {card for card in PACK if one.faces[card] == other.faces[card]}


class DeckButton(Button):
    """The small button that opens the deck's page."""

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        canvas.centre(art.picture("ascent/deck", (self.rect.w - look.px(2),) * 2), room.center)


class DeckCard(Control):
    """One card of the grid."""

    image: Surface
    _: KW_ONLY
    sign: str = ""  # the icon of one that is chosen: a tick, or a star for the model
    dim: bool = False
    sound = "press"

    def draw(self, canvas: Canvas, look: Look) -> None:
        card = self.image.get_rect(center=self.rect.center)
        canvas.add(faces.shaded(self.image, 3) if self.dim else self.image, card.topleft)
        if self.sign:
            marks.ring(canvas, card, style.GOLD, card.top - card.h)
            marks.badge(
                canvas,
                card.move(-card.w * 3 // 10, -card.h // 2),
                self.sign,
                style.GOLD,
                square=False,
            )
        if look.focused or look.hovered:
            edge = art.plate(self.rect.size, card.w // 7, "none", style.DEEP_FOCUS, look.px(3))
            canvas.add(edge, self.rect.topleft)


class DeckPage(Page[Game]):
    """Shows the 52 cards in order, some of them `dim`, and says what the mark of any one does."""

    title, face = N_("Your deck"), "ascent"

    def __init__(
        self, game: Game, deck: ClimbDeck, kit: Kit | None = None, *, dim: Container[Card] = ()
    ) -> None:
        super().__init__(game)
        self.deck, self.kit, self.dim = deck, kit, dim
        self.order = sorted(PACK, key=lambda card: deck.faces[card].card[::-1])

    @property
    def shown(self) -> ClimbDeck:
        return self.deck

    def summary(self) -> str:
        faces = self.shown.faces.values()
        count = len([face for face in faces if face.mark])
        words = trn("{n} card has a mark.", "{n} cards have a mark.", count)
        if gaps := sorted(set(range(len(RANKS))) - {face.card.rank for face in faces}):
            return tr(
                "{marks} Missing ranks: {ranks}.", marks=words, ranks=listed(map(rank_name, gaps))
            )
        return words

    def card(self, cell: Rect, card: Card) -> DeckCard:
        face, mark = self.shown.faces[card], self.shown.mark_on(card)
        image = picture_of_a_card(face, card_rect(cell.w * 0.93).size, self.game.finish)
        name = card_name(face.card)
        name = tr("{title}: {effect}", title=name, effect=described(mark)) if mark else name
        return DeckCard(cell, card, lambda: None, image, dim=card in self.dim, name=name)

    def fill(self, body: Rect) -> Iterator[Widget]:
        px, tall = self.layout.px, self.layout.tall
        area, foot = cut_bottom(body, px(84 if tall else 52), px(3))
        across = ACROSS_IF_TALL if tall else len(RANKS)
        down = math.ceil(len(PACK) / across)
        width = int(min(area.w / across, area.h / down / CARD_SHAPE))
        cells = grid(centred(area, width * across, width * CARD_SHAPE * down), across, down)
        cards: list[Control] = list(map(self.card, cells, self.order))
        yield from cards
        here = hit(cards, self.game.input.hover)
        pointed = here.id if here else self.focus if self.shows_focus else None
        yield from self.caption(
            foot, self.deck.mark_on(pointed) if isinstance(pointed, Card) else None
        )

    def caption(self, foot: Rect, mark: DeckChange | None) -> Iterator[Widget]:
        if self.kit and self.kit.effects:
            foot, rule = cut_top(foot, self.layout.px(32 if self.layout.tall else 18))
            yield Label(rule, described(self.kit), style.SMALL, style.MIST)
        yield (
            Ticker(foot, described(mark), colour=style.GOLD)
            if mark
            else Label(foot, self.summary(), colour=style.GOLD)
        )


class ChooseCards(DeckPage):
    """Lets the player choose the cards for a change, and shows what they would become."""

    def __init__(
        self,
        game: Game,
        deck: ClimbDeck,
        change: DeckChange,
        then: Callable[[tuple[Card, ...]], object],
        price: int = 0,
    ) -> None:
        super().__init__(game, deck)
        self.title, self.change, self.then = change.title, change, then
        self.price = price
        self.chosen: tuple[Card, ...] = ()
        self._deck_with = lru_cache(1)(partial(deck.after, change))  # each of the 52 cards asks

    @property
    def shown(self) -> ClimbDeck:
        return self._deck_with(self.chosen) if self.chosen else self.deck

    def toggle(self, card: Card) -> None:
        if card in self.chosen:
            self.chosen = tuple(other for other in self.chosen if other != card)
        elif len(self.chosen) < self.change.cards:
            self.chosen += (card,)
        else:
            self.game.refuse(
                tr("That is all that you can choose. Press a chosen card to put it back.")
            )

    def card(self, cell: Rect, card: Card) -> DeckCard:
        control, full = super().card(cell, card), len(self.chosen) == self.change.cards
        control.press = partial(self.toggle, card)
        control.dim = full and self.shown.faces[card] == self.deck.faces[card]
        if card in self.chosen:
            is_the_model = card == self.chosen[0] and not self.change.is_mark
            control.sign, control.dim = "star" if is_the_model else "check", False
            control.name = tr("{card}, chosen", card=control.name)
        return control

    def caption(self, foot: Rect, mark: DeckChange | None) -> Iterator[Widget]:
        words, count = cut_bottom(foot, self.layout.px(17))
        yield Label(words, on_offer(self.change), colour=style.GOLD)
        chosen = tr("Chosen: {count} of {most}.", count=len(self.chosen), most=self.change.cards)
        if self.price:
            chosen = tr("{thing} Price: {price}.", thing=chosen, price=self.price)
        yield Label(count, chosen, style.SMALL, style.MIST)

    def corner(self, rect: Rect) -> Iterator[Widget]:
        done, ready = partial(self.then, self.chosen), self.shown != self.deck
        yield Button(
            rect,
            "done",
            done,
            tr("Buy") if self.price else tr("Done"),
            "check",
            action=Action.DRAW,
            primary=len(self.chosen) == self.change.cards,
            enabled=ready,
        )
