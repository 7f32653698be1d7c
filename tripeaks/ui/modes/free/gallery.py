"""Free play's gallery of shapes."""

from collections.abc import Iterator
from functools import cache, partial

from pygame import Rect

from tripeaks.modes.free.mode import FREE_DEAL, FreePlay, new_deal, on_shape
from tripeaks.rules.deals import Deal
from tripeaks.rules.shape import THREE_PEAKS, Shape, shape_named, shape_names
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button, Toggle
from tripeaks.ui.kit.layout import columns, cut_bottom, grid
from tripeaks.ui.kit.sheets import Sheets
from tripeaks.ui.kit.widgets import Label, Look, Widget
from tripeaks.ui.modes.free.table import FreeTable
from tripeaks.ui.scenes.keypad import DEAL_NUMBER, KeypadPage
from tripeaks.ui.scenes.round.opening import offer_deal, play_deal
from tripeaks.ui.table.thumbnail import thumbnail
from tripeaks.words import N_, listed, tr, trn


@cache
def built_in() -> dict[str, Shape]:
    """Return the game's shapes by name: three peaks, and then the others from the smallest up."""
    others = [shape for shape in map(shape_named, shape_names()) if shape != THREE_PEAKS]
    others.sort(key=lambda shape: len(shape.slots))
    return {shape.name: shape for shape in (THREE_PEAKS, *others)}


class ShapeButton(Button):
    """A shape's picture and title, and how the player has done on it."""

    shape: Shape = THREE_PEAKS
    standing: str = ""

    @property
    def words(self) -> str:
        return listed([self.label, self.standing])

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        rest, standing = cut_bottom(room.inflate(look.px(4), -look.px(4)), look.px(15))
        picture, title = cut_bottom(rest, look.px(16))
        ink = self.ink(look)
        canvas.centre(thumbnail(self.shape, picture.inflate(-look.px(8), 0).size), picture.center)
        Label(title, self.label, style.SMALL, ink).draw(canvas, look)
        Label(standing, self.standing, style.SMALL, ink if self.primary else style.MIST).draw(
            canvas, look
        )


class Gallery(Sheets[Game]):
    """Sheets of shapes. A press deals one, or resumes the round that is in progress on it."""

    title, face = N_("Free play"), "free"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.look_for_files()
        self.number: int | None = None  # of the deal that the next shape is to get
        if round := game.profile.round_of(FREE_DEAL):
            self.turn_to(round.deal.shape.name)

    @property
    def shapes(self) -> dict[str, Shape]:
        return built_in() | self.game.own.shapes

    def entries(self) -> list[str]:
        return list(self.shapes)

    def deal_for(self, shape: Shape) -> Deal:
        """Return the deal for a shape: the number picked, the round in progress, or a new one."""
        settings, saved = self.game.settings, self.game.profile.round_of(FREE_DEAL)
        if self.number:
            return on_shape(Deal.numbered(self.number), shape, face_up=settings.face_up)
        if saved and (saved.deal.shape, saved.deal.rules.face_up) == (shape, settings.face_up):
            return saved.deal
        return new_deal(shape, settings.difficulty, face_up=settings.face_up)

    def choose(self, shape: Shape) -> None:
        offer_deal(self.game, self.deal_for(shape), self.play)

    def play(self, deal: Deal) -> None:
        self.number = None
        self.turn_to(deal.shape.name)
        play_deal(self.game, deal, FreeTable)

    def ask_number(self) -> None:
        def take(number: str) -> None:
            self.number = int(number)
            self.game.stack.pop()

        self.number = None
        self.game.stack.push(KeypadPage(self.game, DEAL_NUMBER, take))

    def fill(self, body: Rect) -> Iterator[Widget]:
        game, layout, gap = self.game, self.game.layout, self.game.layout.px(4)
        area, foot = cut_bottom(body, layout.px(62 if layout.tall else 28), layout.gap)
        yield from self.tiles(area)
        if layout.tall:
            choices, pages = grid(foot, 1, 2, layout.gap)
        else:
            choices, pages = columns(foot, (2, 1), 2 * layout.gap)
        face_up, number = columns(choices, (4, 5), gap)
        on = game.settings.face_up
        yield Toggle(face_up, "face_up", partial(game.choose, face_up=not on), tr("Face up"), on=on)
        label = tr("Deal {number}", number=self.number) if self.number else tr("Pick a deal")
        yield Button(number, "number", self.ask_number, label, primary=bool(self.number))
        yield from self.turning(pages)

    def tile(self, cell: Rect, id: str) -> ShapeButton:
        profile, shape = self.game.profile, self.shapes[id]
        won, best = FreePlay(profile).stats_on(shape.name)
        saved = profile.round_of(FREE_DEAL)
        playing = bool(saved and saved.under_way and saved.deal.shape == shape)
        if playing:
            standing = tr("In progress")
        elif "best_score" in best:
            standing = tr("Won {count}, best {score}", count=won, score=round(best["best_score"]))
        elif won:
            standing = tr("Won {count}", count=won)
        else:
            standing = trn("{n} card", "{n} cards", len(shape.slots))
        press = partial(self.choose, shape)
        return ShapeButton(
            cell, shape.name, press, tr(shape.title), "", shape, standing, primary=playing
        )
