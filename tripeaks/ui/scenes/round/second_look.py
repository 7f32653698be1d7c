"""One moment of a round, shown again on the table with the move made and a better one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tripeaks.coach.review import Moment
from tripeaks.rules.cards import Card
from tripeaks.rules.naming import move_name
from tripeaks.rules.position import DRAW, Line
from tripeaks.solver.steps import Search
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import centred, columns, cut_top, inset
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Label, Look, Panel, Widget, well
from tripeaks.ui.table import bars, bold, faces, telling
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.view import TableView, control_of
from tripeaks.words import N_, listed, tr

HOPELESS = N_("This deal could not be won, however it was played.")
SHOWN = 5  # cards of a line


@dataclass
class Lines(Widget):
    """A box that compares the line played with a better one, as small cards with their chances."""

    moment: Moment
    four_colours: bool

    @property
    def sides(self) -> list[tuple[str, Line, str]]:
        """The title, the moves and the colour of each half of the box."""
        moment, titles = self.moment, (tr("You"), tr("Better"))
        if moment.chances:
            you, better = (round(100 * chance) for chance in moment.chances)
            titles = tr("You: {chance}%", chance=you), tr("Better: {chance}%", chance=better)
        return [(titles[0], moment.played, style.FIRE), (titles[1], moment.better, style.GOLD)]

    @property
    def words(self) -> str:
        return ". ".join(listed([title, *map(move_name, line)]) for title, line, _ in self.sides)

    def draw(self, canvas: Canvas, look: Look) -> None:
        box = centred(self.rect, look.px(220), look.px(84))
        well(box).draw(canvas, look)
        for cell, (title, line, colour) in zip(
            columns(inset(box, look.px(3)), 2), self.sides, strict=True
        ):
            head, body = cut_top(cell, look.px(32))
            Label(head, title, style.SMALL, colour).draw(canvas, look)
            cards = [move for move in line if isinstance(move, Card)][:3]
            if not cards:
                icon = "draw" if line[0] == DRAW else "spark"
                canvas.centre(art.icon(icon, min(body.h, look.px(24)), colour), body.center)
                continue
            width = min((body.w - look.px(4)) // 3, body.h * 4 // 9)
            row = centred(body, width * len(cards), width * 9 // 4)
            for rect, card in zip(columns(row, len(cards)), cards, strict=True):
                ink = faces.suit_colour(card.suit, self.four_colours)
                canvas.add(art.plate(rect.size, look.px(3), style.CREAM, colour, 1), rect.topleft)
                index = bold.index(card, width * 0.85, ink, look.px(style.SMALL))
                canvas.centre(index, rect.center)


class SecondLook(Scene[Game]):
    """A scene that shows one moment of a round, which it may first have to search for.

    Play from here calls `rewind` with the number of moves to keep.
    """

    def __init__(
        self,
        game: Game,
        view: TableView,
        source: Moment | Search[Moment | None],
        rewind: Callable[[int], None],
        onward: Choice,
    ) -> None:
        super().__init__(game)
        self.view, self.source, self.rewind, self.onward = view, source, rewind, onward
        self.end = view.position
        self.moment: Moment | None = None

    def enter(self) -> None:
        if isinstance(self.source, Moment):
            self.show(self.source)
        else:
            self.run_between_frames(self.source, self.show)

    def show(self, moment: Moment | None) -> None:
        self.moment = moment
        if moment:
            self.view.clear_effects()
            self.view.show(moment.position)

    def go_back(self) -> None:
        if self.moment:
            self.rewind(self.moment.position.moves)

    def leave(self) -> None:
        self.view.show(self.end)
        self.game.stack.pop()

    def lines(self) -> list[str]:
        return super().lines() + telling.of_the_table(self.view.position)

    def arrange(self) -> Iterator[Widget]:
        return self.view.with_layers(self.widgets(), list(self.marks()))

    def widgets(self) -> Iterator[Widget]:
        layout = self.game.layout
        if self.chore:
            story = tr("Thinking…")
        elif self.moment:
            story = self.moment.story
        else:
            story = tr(HOPELESS)
        if self.moment:
            yield Lines(self.view.layout.note, self.moment, self.game.settings.four_colours)
        yield Panel(layout.hud, style.SHEET, style.GOLD)
        yield Label(inset(layout.hud, layout.px(2)).inflate(-layout.gap, 0), story)
        # While the search runs this keeps the focus, so that Enter cannot start a new deal.
        possible = bool(self.moment or self.chore)
        rewind = Choice("rewind", self.go_back, tr("Play from here"), "undo", enabled=possible)
        back = Choice("back", self.leave, tr("Back"), "back", Action.BACK)
        yield from bars.buttons(layout, [rewind, self.onward, back], rewind.id)

    def marks(self) -> Iterator[Mark]:
        """Yield the marks on both lines: squares for the player's, and discs for the better one."""
        if not (moment := self.moment):
            return
        for line, colour, side, icon in (
            (moment.played, style.FIRE, -1, "cross"),
            (moment.better, style.GOLD, 1, "check"),
        ):
            for number, move in enumerate(line[:SHOWN], start=1):
                sign = number if len(line) > 1 else icon
                yield Mark(control_of(move), sign, colour, ringed=number == 1, side=side)
