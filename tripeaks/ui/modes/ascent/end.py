"""The summit or the fall: the way up is drawn again, beside what the climb came to."""

from collections.abc import Callable, Iterator
from functools import partial

from tripeaks.modes.ascent.actions import GoOn
from tripeaks.modes.ascent.gear import challenges, kits
from tripeaks.modes.ascent.logbook import PastClimb
from tripeaks.modes.ascent.mode import tables_passed
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import ease_in_out
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.effects import Effects
from tripeaks.ui.kit.layout import centred, columns, inset, rows
from tripeaks.ui.kit.widgets import Label, Layer, Panel, Picture, Readout, Widget
from tripeaks.ui.modes.ascent.frame import frame_of
from tripeaks.ui.modes.ascent.pack import emblem
from tripeaks.ui.modes.ascent.party import Party
from tripeaks.ui.modes.ascent.past_climb import PastClimbPage, code_or_seed
from tripeaks.ui.modes.ascent.scene import ClimbScene
from tripeaks.ui.modes.ascent.slope import Slope
from tripeaks.ui.table.rewards import PARTY
from tripeaks.words import listed, short_score, tr


class End(ClimbScene):
    """The last scene of a climb, from which one press starts the next, or goes on into the sky."""

    def __init__(self, party: Party, again: Callable[[], object]) -> None:
        super().__init__(party)
        self.again, self.effects, self.walk = again, Effects(self.game.clock), Motion()

    def enter(self) -> None:
        summit, screen = self.climb.phase == "summit", self.layout.screen
        self.walk = self.game.clock.start(0.4 + 0.14 * min(self.climb.passed, TABLES))
        self.game.audio.play("win" if summit else "time-up")
        for turn in range(8 if summit else 0):
            at = screen.w * (1 + turn * 3 % 5) // 10, screen.h * (1 + turn % 3) // 8
            shapes = [("icons/star", colour) for colour in PARTY]
            self.effects.burst(at, screen.h * 0.3, 18, shapes, delay=1.8 + 0.3 * turn, seconds=1.1)

    def show_details(self) -> None:
        self.game.stack.push(PastClimbPage(self.game, PastClimb.of(self.party.outing, 0)))

    def act(self, action: Action) -> None:
        """At the summit, Back leaves the climb in progress, so that no slip loses the sky."""
        if action in (Action.BACK, Action.MENU) and self.climb.phase == "summit":
            self.game.stack.return_to(self.party.base)
        else:
            super().act(action)

    def news(self) -> str:
        """Say what the climb has unlocked, or else what kind of climb it was."""
        party = self.party
        kit, book = self.climb.kit or kits()[0], party.ascent.saved
        if (grade := book.grades.get(kit.name, 0)) > party.grades_before.get(kit.name, 0):
            if kit in challenges():
                return tr("Challenge done: {title}", title=kit.shown_title)
            if book.open_grades(kit) > grade:
                return tr("You have unlocked grade {grade}.", grade=grade + 1)
        if opened := [tr(kit.title) for kit in kits() if kit.name in party.outing.opened]:
            return tr("New kit: {title}", title=listed(opened))
        return tr(party.occasion) or tr("Grade {grade}", grade=self.climb.grade)

    def arrange(self) -> Iterator[Widget]:
        layout, climb, px = self.layout, self.climb, self.layout.px
        area = centred(layout.safe, px(620), px(560 if layout.tall else 330))
        area.h = min(
            area.h, frame_of(layout).onward.top - area.top
        )  # clear of Go on, which led here
        slope, side = rows(area, (3, 5), px(4)) if layout.tall else columns(area, 2, px(4))
        height = climb.passed * ease_in_out(self.game.clock.progress(self.walk))
        yield Slope(slope, climb, self.game.theme.sky, height)
        yield Layer(area, self.effects.draw)
        yield Panel(side, style.SHEET, style.GOLD)
        title, upper, lower, gear, news, again, back = rows(
            inset(side, px(8)), (32, 42, 42, 40, 34, 36, 28), px(3)
        )
        summit = climb.phase == "summit"
        yield Label(
            title, tr("The summit!") if summit else tr("No ropes left"), style.TITLE, style.GOLD
        )
        figures = {
            tr("Tables"): tables_passed(climb.passed),
            tr("Score"): short_score(climb.total),
            tr("Longest chain"): str(climb.best_chain),
        } | code_or_seed(climb.code, climb.seed)
        for cell, shown in zip(
            columns(upper, 2) + columns(lower, (9, 11)), figures.items(), strict=True
        ):
            yield Readout(cell, *shown)
        row = centred(gear, gear.h * len(climb.gear), gear.h)
        for cell, piece in zip(columns(row, max(1, len(climb.gear))), climb.gear, strict=False):
            yield Picture(cell, emblem(piece, min(cell.size) - px(2)), piece.shown_title)
        yield Label(news, self.news(), colour=style.GOLD)
        more, back = columns(back, (2, 3), px(4))
        yield Button(more, "details", self.show_details, tr("Details"))
        if summit:
            sky, finish = partial(self.party.act, GoOn()), self.party.finish
            yield Button(again, "sky", sky, tr("Go on into the sky"), "star", primary=True)
            yield Button(back, "finish", finish, tr("Finish the climb"), "flag")
        else:
            yield Button(
                again,
                "again",
                self.again,
                tr("Climb again"),
                "retry",
                action=Action.NEW,
                primary=True,
            )
            yield Button(back, "back", self.party.finish, tr("Back"), "back", action=Action.BACK)
