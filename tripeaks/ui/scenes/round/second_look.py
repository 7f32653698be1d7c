"""Moments of a round, shown again on the table with the move made and a better one."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

from tripeaks.coach.review import Moment
from tripeaks.rules.position import Position
from tripeaks.solver.steps import Search
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import centred, inset, rows
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Label, Panel, Widget, well
from tripeaks.ui.scenes.round.comparison import Comparison
from tripeaks.ui.table import bars, telling
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.view import TableView, control_of
from tripeaks.words import N_, tr

HOPELESS = N_("This deal could not be won, however it was played.")


class SecondLook(Scene[Game]):
    """A scene that shows some moments of a round in turn, or one that it must first search for.

    Play from here calls `rewind` with the number of moves to keep.
    """

    def __init__(
        self,
        game: Game,
        view: TableView,
        rewind: Callable[[int], None],
        onward: Choice,
    ) -> None:
        super().__init__(game)
        self.view, self.rewind, self.onward = view, rewind, onward
        self.end = view.position
        self.moments: Sequence[Moment] = ()
        self.number = 0  # of the one on show

    @property
    def moment(self) -> Moment | None:
        return self.moments[self.number] if self.moments else None

    @property
    def many(self) -> bool:
        return len(self.moments) > 1

    @property
    def subpage(self) -> Hashable:
        return self.number

    def show(self, moments: Sequence[Moment], number: int = 0) -> None:
        """Put one of some moments on the table. Next and Previous lead to the others."""
        self.moments, self.number = moments, number
        self.view.clear_effects()
        self.view.show(moments[number].position)
        if self.many:
            self.focus = self.focus or "next-choice"

    def show_when_found(self, search: Search[Moment | None]) -> None:
        self.run_between_frames(search, lambda moment: self.show([moment]) if moment else None)

    def turn(self, way: int) -> None:
        """Show the next moment, or with -1 the one before. After the last comes the first."""
        self.show(self.moments, (self.number + way) % len(self.moments))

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
        if self.moment and self.moment.chances:
            yield from self.heading(self.moment.position)
        yield Panel(layout.hud, style.SHEET, style.GOLD)
        yield Label(inset(layout.hud, layout.px(2)).inflate(-layout.gap, 0), story)
        if self.moment:
            yield Comparison(self.view.layout.note, self.moment, self.game.settings.four_colours)
        yield from bars.buttons(
            layout, list(self.choices()), "next-choice" if self.many else "rewind"
        )

    def heading(self, position: Position) -> Iterator[Widget]:
        """Yield which choice this is, and the chain so far where ice or wilds depend on it."""
        parts, px = [tr("Move {move}", move=position.moves + 1)], self.layout.px
        if self.many:
            parts.insert(
                0, tr("{number} of {count}", number=self.number + 1, count=len(self.moments))
            )
        if position.chain and (position.rules.ice or position.rules.has_wilds):
            parts.append(tr("Chain: {length}", length=position.chain))
        box = centred(self.view.layout.streak, px(110), px(8 + 17 * len(parts)))
        yield well(box)
        for cell, words in zip(rows(inset(box, px(3)), len(parts)), parts, strict=True):
            yield Label(cell, words, style.SMALL)

    def choices(self) -> Iterator[Choice]:
        if self.many:
            back, on = partial(self.turn, -1), partial(self.turn, 1)
            yield Choice("previous-choice", back, tr("Previous"), "back", Action.JUMP_BACK)
            yield Choice("next-choice", on, tr("Next"), "forward", Action.JUMP_ON)
        # While the search runs this keeps the focus, so that Enter cannot start a new deal.
        possible = bool(self.moment or self.chore)
        yield Choice("rewind", self.go_back, tr("Play from here"), "undo", enabled=possible)
        yield self.onward
        yield Choice("back", self.leave, tr("Back"), "cross" if self.many else "back", Action.BACK)

    def marks(self) -> Iterator[Mark]:
        """Yield the marks on both lines: squares for the player's, and discs for the better one."""
        if not (moment := self.moment):
            return
        for line, colour, side, icon in (
            (moment.played, style.FIRE, -1, "cross"),
            (moment.better, style.GOLD, 1, "check"),
        ):
            for number, move in enumerate(line, start=1):
                sign = number if len(line) > 1 else icon
                yield Mark(control_of(move), sign, colour, ringed=number == 1, side=side)
