"""An event or a rest, on the way from a table to its camp."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect, Surface

from tripeaks.modes.ascent.actions import Choose, GoOn
from tripeaks.modes.ascent.gear import MOST_GEAR
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Button, Row
from tripeaks.ui.kit.layout import centred, columns, cut_top, grid, inset, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Label, Panel, Picture, Widget
from tripeaks.ui.modes.ascent.camp import changes_in_the_pack
from tripeaks.ui.modes.ascent.deck import ChooseCards, DeckPage, same_in
from tripeaks.ui.modes.ascent.frame import frame_of
from tripeaks.ui.modes.ascent.offer import Offer
from tripeaks.ui.modes.ascent.pack import described, drawing_or_a_spare, signed
from tripeaks.ui.modes.ascent.party import Party
from tripeaks.ui.modes.ascent.scene import ClimbScene
from tripeaks.words import N_, tr


class EncounterScene(ClimbScene):
    """Tells what the party has met, and has a button for each thing that it can do.

    It stays to show what was done, or the camp's offers would come up under the pointer.
    """

    def __init__(self, party: Party) -> None:
        super().__init__(party)
        self.encounter, self.done = self.climb.encounter, ""

    def enter(self) -> None:
        self.game.audio.play("camp")

    def opening_words(self) -> list[str]:
        return super().opening_words() + [it.spoken for it in self.arranged if isinstance(it, Row)]

    def take(self, index: int) -> None:
        """Take an option, once the player has picked any piece or cards that it needs."""
        climb, option, push = self.climb, self.climb.options[index], self.game.stack.push
        if change := option.change:
            push(
                ChooseCards(
                    self.game, climb.deck, change, lambda it: self.do(Choose(index, None, it))
                )
            )
        elif option.needs_a_piece:
            push(ChoosePiece(self, index))
        else:
            self.do(Choose(index))

    def do(self, choice: Choose) -> None:
        """Make a choice, and tell what has come of it, some of which was up to chance."""
        before = self.climb
        self.settle(choice, before.options[choice.index].sentence)
        self.game.audio.play("buy")
        self.game.narrator.tell(changes_in_the_pack(before, self.climb))
        if not before.options[choice.index].by_chance:
            return
        change = signed(self.climb.provisions - before.provisions)
        if before.deck == self.climb.deck:
            self.game.notices.flash(tr("Provisions: {change}", change=change))
        else:
            self.game.stack.push(
                DeckPage(self.game, self.climb.deck, dim=same_in(before.deck, self.climb.deck))
            )

    def settle(self, action: Choose | GoOn, words: str) -> None:
        """End the event, and put some words in the place of its options."""
        self.party.ascent.act(self.party.outing, action)
        self.game.stack.return_to(self)
        self.done, self.focus = words, "on"
        self.game.narrator.tell([words])

    def arrange(self) -> Iterator[Widget]:
        layout, px = self.layout, self.layout.px
        frame, encounter = frame_of(layout), self.encounter
        assert encounter
        sheet = centred(frame.middle.inflate(0, -px(8)), px(500), px(420 if layout.tall else 290))
        yield Panel(sheet, style.SHEET, style.GOLD)
        story, options = rows(inset(sheet, px(7)), (2, 3), px(5))
        side = min(story.h, story.w // 3)
        picture, words = columns(story, (side, story.w - side), px(6))
        title, sentence = cut_top(words, px(28))
        yield Picture(
            picture, lit_picture(drawing_or_a_spare(encounter.picture), min(picture.size))
        )
        yield Label(title, tr(encounter.title), style.TITLE, style.GOLD)
        yield Label(sentence, tr(encounter.text))
        if self.done:
            tick, outcome = cut_top(centred(options, options.w, px(84)), px(28))
            yield Picture(tick, art.icon("check", tick.h, style.GOLD))
            yield Label(outcome, self.done, colour=style.GOLD)
        else:
            yield from self.option_rows(options)
        yield from self.party.heading(frame, tr("On the way"))
        yield Label(frame.news, self.party.forecast(), style.BODY, style.GOLD)
        yield Panel(frame.dock, style.WELL)
        press, label = (
            (self.party.show, tr("Go on")) if self.done else (self.walk_on, tr("Walk on"))
        )
        yield Button(frame.onward, "on", press, label, action=Action.DRAW, primary=bool(self.done))
        yield self.party.menu_button(frame)
        yield from self.pack(frame)

    def option_rows(self, area: Rect) -> Iterator[Row]:
        options = self.climb.options
        for index, cell in enumerate(rows(area, len(options), self.layout.px(5))):
            press, is_open = partial(self.take, index), options[index].is_open_to(self.climb)
            yield Row(cell, str(Choose(index)), press, options[index].sentence, enabled=is_open)

    def walk_on(self) -> None:
        """Leave with nothing. This button is where Go on just was, so it asks first."""
        if any(option.is_open_to(self.climb) for option in self.climb.options):
            question = tr("You cannot come back here.")
            go = partial(self.settle, GoOn(), tr("You walk on with nothing."))
            self.game.stack.push(Ask(self.game, tr("Take nothing?"), question, tr("Walk on"), go))
        else:
            self.party.act(GoOn())


@art.cached(1)
def lit_picture(name: str, side: int) -> Surface:
    image = art.picture("scenery/halo", (side, side), style.PALE_GOLD).copy()
    art.stamp(image, art.picture(name, (side * 5 // 6,) * 2, style.EMBER), 0.5, 0.5)
    return image


class ChoosePiece(Page[Game]):
    """The pieces that an option could be taken with. One to be upgraded shows as it would be."""

    title, face = N_("Which piece?"), "ascent"

    def __init__(self, scene: EncounterScene, index: int) -> None:
        super().__init__(scene.game)
        self.scene, self.index, self.focus = scene, index, "back"

    def fill(self, body: Rect) -> Iterator[Widget]:
        climb = self.scene.climb
        first, *cells = grid(body, *((1, 6) if self.layout.tall else (2, 3)), self.layout.px(4))
        yield Label(first, climb.options[self.index].sentence, colour=style.GOLD)
        choices = filter(climb.allows, (Choose(self.index, piece) for piece in range(MOST_GEAR)))
        for cell, choice in zip(cells, choices, strict=False):
            piece = climb.gear[choice.piece or 0]
            after, press = climb.act(choice).carried(piece), partial(self.scene.do, choice)
            shown, old = after or piece, piece if after else None
            yield Offer(
                cell, str(choice), press, thing=shown, upgrade_of=old, name=described(shown)
            )
