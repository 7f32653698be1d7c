"""The logbook's page of one climb."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from tripeaks.modes.ascent.codes import every_kit
from tripeaks.modes.ascent.deck import ClimbDeck
from tripeaks.modes.ascent.effects.base import Face
from tripeaks.modes.ascent.gear import MOST_GEAR, Gear, all_gear, deck_changes
from tripeaks.modes.ascent.logbook import PastClimb
from tripeaks.modes.ascent.record import Earnings
from tripeaks.rules.cards import Card
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_bottom, cut_top, inset, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Label, Picture, Readout, Widget, well
from tripeaks.ui.modes.ascent.deck import DeckPage, picture_of_a_card
from tripeaks.ui.modes.ascent.pack import emblem, signed
from tripeaks.ui.table.layout import CARD_SHAPE, card_rect
from tripeaks.ui.table.names import with_mark
from tripeaks.words import N_, short_score, tr


def code_or_seed(code: str, seed: int) -> dict[str, str]:
    """Return a climb's code under its title, or the seed of one that is from before codes."""
    return {tr("Code"): code} if code else {tr("Seed"): str(seed)}


def title_of(entry: PastClimb) -> str:
    """Name a climb by its kit, or by its seed if it is from before kits were kept."""
    kit = next((kit for kit in every_kit() if kit.name == entry.kit), None)
    return kit.shown_title if kit else tr("Seed {number}", number=entry.seed)


def summary_of(entry: PastClimb) -> str:
    words = N_("{title}, grade {grade}. Tables: {passed}. Score: {total}.")
    return tr(
        words,
        title=title_of(entry),
        passed=entry.passed,
        grade=entry.grade,
        total=short_score(entry.total),
    )


def gear_of(entry: PastClimb) -> dict[Gear, Earnings]:
    """Return what each of a climb's pieces earned. One that this release lacks is left out."""
    known = (past for past in entry.gear if past.earnings.name in all_gear())
    return {
        replace(all_gear()[it.earnings.name], upgrades=it.upgrades): it.earnings for it in known
    }


def earned(earnings: Earnings) -> str:
    """Say what a piece brought in. One that only changes a rule has no figure."""
    if earnings.provisions > 0:
        return tr("Provisions: {change}", change=signed(earnings.provisions))
    if earnings.points > 0:
        return tr("Points: {points}", points=short_score(earnings.points))
    return tr("No points of its own")


class PastClimbPage(Page[Game]):
    """A climb's gear with what each piece earned, its best card, its deck and its code."""

    title, face = N_("Logbook"), "ascent"

    def __init__(
        self, game: Game, entry: PastClimb, again: Callable[[str], object] | None = None
    ) -> None:
        super().__init__(game)
        self.entry, self.again = entry, again

    def fill(self, body: Rect) -> Iterator[Widget]:
        entry, px, tall = self.entry, self.layout.px, self.layout.tall
        head, rest = cut_top(body, px(40 if tall else 22), px(3))
        middle, foot = cut_bottom(rest, px(32), px(4))
        yield Label(head, summary_of(entry), colour=style.GOLD)
        if not entry.kit and not entry.gear:
            yield Label(middle, tr("This climb had earlier rules, and cannot be played again."))
            return
        gear, side = rows(middle, (5, 2), px(4)) if tall else columns(middle, (2, 1), px(4))
        yield from self.gear(gear)
        yield from self.best_card_and_code(side)
        deck, again = columns(foot, 2, px(5))
        page = DeckPage(self.game, ClimbDeck.parse(entry.deck))
        yield Button(deck, "deck", partial(self.game.stack.push, page), tr("Your deck"), "waste")
        if self.again and entry.code:
            yield Button(
                again, "again", partial(self.again, entry.code), tr("Practise it"), "retry"
            )

    def gear(self, area: Rect) -> Iterator[Widget]:
        yield well(area)
        cells = rows(inset(area, self.layout.px(3)), MOST_GEAR)
        for row, (piece, earnings) in zip(cells, gear_of(self.entry).items(), strict=False):
            picture, words = columns(row, (row.h, row.w - row.h), self.layout.px(4))
            title, figure = columns(words, 2, self.layout.px(2))
            yield Picture(picture, emblem(piece, min(picture.size) - 2))
            yield Label(title, piece.shown_title, align="left")
            yield Label(figure, earned(earnings), colour=style.GOLD, align="right")

    def best_card_and_code(self, area: Rect) -> Iterator[Widget]:
        entry, px = self.entry, self.layout.px
        yield well(area)
        card, code = cut_bottom(inset(area, px(3)), px(42))
        if best := entry.best_card:
            picture, words = columns(card, 2) if self.layout.tall else cut_bottom(card, px(42))
            face, mark = Face(Card.parse(best.face), best.mark), deck_changes().get(best.mark)
            size = card_rect(min(picture.w, picture.h / CARD_SHAPE) * 0.95).size
            name = with_mark(face.card, mark.title if mark else "")
            yield Readout(words, tr("Best card"), short_score(best.points))
            yield Picture(picture, picture_of_a_card(face, size, self.game.finish), name)
        for shown in code_or_seed(entry.code, entry.seed).items():
            yield Readout(code, *shown, size=style.BODY)
