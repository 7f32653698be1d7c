"""The review of a round: its chance move by move, and the choices that cost most."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from tripeaks.coach.review import Moment, Step, costly, review, verdict
from tripeaks.player.ratings import own_steps
from tripeaks.player.round import Round
from tripeaks.rules.goals import Goal
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button, Choice
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, cut_top, grid, inset, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Label, Widget, well
from tripeaks.ui.scenes.round.graph import Graph, Legend
from tripeaks.words import N_, percent, tr, trn


class Review(Page[Game]):
    """The page that reviews a round.

    It sees no hidden card, and so costs no record. `hindsight` opens the view that does see them.
    """

    title, face = N_("Review"), "statistics"

    def __init__(
        self,
        game: Game,
        round: Round,
        goals: Sequence[Goal],
        show: Callable[[Sequence[Moment], int], object],
        hindsight: Callable[[], object],
    ) -> None:
        super().__init__(game)
        self.round, self.goals = round, goals
        self.show, self.hindsight = show, hindsight
        self.steps: list[Step] = []

    def enter(self) -> None:
        super().enter()
        self.run_between_frames(review(self.round.positions, self.goals), self.steps.extend)

    @property
    def player_steps(self) -> list[Step]:
        """The steps that the player chose, without those of Auto move and Show me."""
        return own_steps(self.round, self.steps)

    def choices(self) -> Iterator[Choice]:
        """Yield buttons for the costly choices, and after a loss, one for the solver."""
        if steps := costly(self.player_steps):
            label = trn("See {n} choice", "See {n} choices", len(steps))
            yield Choice("choices", partial(self.open, steps, steps[0]), label, "review")
        if len(steps) > 1:
            worst = max(steps, key=lambda step: step.cost)
            label = tr("The worst: move {move}", move=worst.position.moves + 1)
            yield Choice("worst", partial(self.open, steps, worst), label)
        if self.round.position.lost:
            yield Choice("hindsight", self.hindsight, tr("Could I have won?"), "eye")

    def open(self, steps: list[Step], first: Step) -> None:
        self.show([step.moment for step in steps], steps.index(first))

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, gap, tall = self.layout, self.layout.gap, self.layout.tall
        rest, foot = cut_bottom(body, layout.px(68 if tall else 31), gap)
        chart, words = cut_bottom(rest, layout.px(58 if tall else 38), layout.px(2))
        yield well(chart)
        if not self.steps:
            yield Label(chart, tr("Thinking…"), colour=style.MIST)
            return
        yield from self.chart(inset(chart, layout.px(4)))
        yield Label(
            words, verdict(self.player_steps, won=self.round.position.won), colour=style.GOLD
        )
        choices = list(self.choices())
        across = min(max(1, len(choices)), 2 if tall else 3)
        cells = grid(centred(foot, layout.px(170 * across), foot.h), across, 2 if tall else 1, gap)
        for cell, choice in zip(cells, choices, strict=False):
            first = choice.id == "choices"
            yield Button(cell, choice.id, choice.press, choice.label, choice.icon, primary=first)

    def chart(self, area: Rect) -> Iterator[Widget]:
        """Yield the graph, with its legend and its scale."""
        px = self.layout.px
        head, rest = cut_top(area, px(18))
        scale, graph = columns(rest, (px(36), max(1, rest.w - px(36))))
        yield Legend(head)
        space = max(1, (scale.h - 3 * px(18)) / 2)
        marks = rows(scale, (px(18), space, px(18), space, px(18)))[::2]
        for rect, words in zip(marks, map(percent, (1, 0.5, 0)), strict=True):
            yield Label(rect, words, style.SMALL, style.MIST, "right", name="")
        yield Graph(graph, self.steps, costly(self.player_steps))
