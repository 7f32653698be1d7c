"""The Ascent's own page, which each climb starts from and comes back to."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.modes.ascent.climb import Climb, Phase
from tripeaks.modes.ascent.gear import Kit, grades, kits
from tripeaks.modes.ascent.mode import Ascent, tables_passed
from tripeaks.modes.ascent.mountain import short_seed
from tripeaks.modes.ascent.outing import Outing
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_top, grid, inset, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Label, Readout, Widget, well
from tripeaks.ui.modes.ascent.camp import Camp
from tripeaks.ui.modes.ascent.encounter import EncounterScene
from tripeaks.ui.modes.ascent.end import End
from tripeaks.ui.modes.ascent.fork import Fork
from tripeaks.ui.modes.ascent.logbook import LogbookPage
from tripeaks.ui.modes.ascent.party import MUSIC, Party
from tripeaks.ui.modes.ascent.slope import Slope
from tripeaks.ui.modes.ascent.table import table_scene
from tripeaks.ui.modes.ascent.table_end import TableEnd
from tripeaks.ui.scenes.keypad import SEED, KeypadPage
from tripeaks.words import N_, tr


def go_climbing(game: Game, ascent: Ascent, outing: Outing, again: Callable[[], object]) -> None:
    """Open an outing over the page that is on top."""
    end = partial(End, again=again)
    scenes: dict[Phase, Callable[[Party], Scene[Game]]] = {
        "fork": Fork,
        "table": partial(table_scene, ending=TableEnd),
        "event": EncounterScene,
        "camp": Camp,
        "summit": end,
        "fall": end,
    }
    Party(game, ascent, outing, scenes).show()


def how_to_open(kit: Kit) -> str:
    if kit.stars:
        return tr("To unlock it, earn {stars} stars in the Expedition.", stars=kit.stars)
    if kit.chain:
        return tr("To unlock it, play a chain of {length} in a climb.", length=kit.chain)
    return tr("To unlock it, pass table {number}.", number=kit.passed)


class BaseCamp(Page[Game]):
    """A kit and a grade for the next climb, or the one that is in progress."""

    title, face, music = N_("The Ascent"), "ascent", MUSIC

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.ascent = Ascent(game.profile)
        self.kit = next(
            (kit for kit in self.ascent.open_kits if kit.name == game.settings.kit), kits()[0]
        )
        self.grade = min(game.settings.grade, self.ascent.saved.open_grades)

    @property
    def ready(self) -> bool:
        """Are the kit and the grade that are shown both unlocked?"""
        return self.kit in self.ascent.open_kits and self.grade <= self.ascent.saved.open_grades

    def play(self, outing: Outing) -> None:
        """Open a climb over this page."""
        self.game.stack.return_to(self)
        go_climbing(self.game, self.ascent, outing, self.start)

    def start(self, seed: int | None = None) -> None:
        """Start a climb on a seed. With no seed, resume the one in progress if there is one."""
        if not self.ready:
            self.kit, self.grade = kits()[0], 1
        self.game.choose(kit=self.kit.name, grade=self.grade)
        climb = Climb.start(seed or short_seed(), self.grade, self.kit)
        saved = self.ascent.outing()
        self.play(saved if saved and not seed else self.ascent.begin(climb))

    def on_seed(self, seed: int) -> None:
        """Start a climb on a chosen seed, after asking whether to give up one in progress."""
        saved = self.ascent.outing()

        def start() -> None:
            if saved:
                self.ascent.end(saved)
            self.start(seed)

        if saved and saved.started:
            question = tr("The climb ends here, and the tables that you have passed count.")
            self.game.stack.push(
                Ask(self.game, tr("Give up the climb?"), question, tr("Give up"), start)
            )
        else:
            start()

    def turn_kit(self, way: int) -> None:
        self.kit = kits()[(kits().index(self.kit) + way) % len(kits())]

    def turn_grade(self, way: int) -> None:
        self.grade = (self.grade - 1 + way) % len(grades()) + 1

    def fill(self, body: Rect) -> Iterator[Widget]:
        game, layout, gap = self.game, self.layout, self.layout.gap
        outing = self.ascent.outing()
        climb = outing.climb if outing and outing.started else None
        slope, side = rows(body, (2, 4), gap) if layout.tall else columns(body, (4, 5), gap)
        choices, start, more = rows(side, (170, 36, 28), gap)
        if outing and climb:
            yield Button(
                start, "start", partial(self.play, outing), tr("Continue"), "play", primary=True
            )
            yield from self.standing(choices, climb)
        else:
            fresh = self.start_afresh
            yield Button(
                start,
                "start",
                fresh,
                tr("Start the climb"),
                "play",
                primary=True,
                enabled=self.ready,
            )
            yield from self.choices(choices)
        logbook, seed = columns(more, 2, gap)
        yield Button(
            logbook,
            "logbook",
            lambda: game.stack.push(LogbookPage(game, self.on_seed)),
            tr("Logbook"),
        )
        entry = KeypadPage(game, SEED, lambda number: self.on_seed(int(number)))
        yield Button(seed, "seed", partial(game.stack.push, entry), tr("Seed"))
        yield Slope(slope, climb, game.theme.sky, climb.passed if climb else 0)

    def start_afresh(self) -> None:
        self.start(short_seed())

    def standing(self, area: Rect, climb: Climb) -> Iterator[Widget]:
        yield well(area)
        figures = {
            tr("Table"): tables_passed(climb.passed + 1),
            tr("Grade"): str(climb.grade),
            tr("Ropes"): str(climb.ropes),
            tr("Seed"): str(climb.seed),
        }
        for cell, shown in zip(grid(area, 2, 2), figures.items(), strict=True):
            yield Readout(cell, *shown)

    def choices(self, area: Rect) -> Iterator[Widget]:
        px, kit, grade = self.layout.px, self.kit, self.grade
        has_kit, has_grade = (
            kit in self.ascent.open_kits,
            grade <= self.ascent.saved.open_grades,
        )
        shut = tr("To unlock it, reach the summit at grade {grade}.", grade=grade - 1)
        steppers = (
            (
                "kit",
                tr(kit.title),
                tr(kit.text) if has_kit else how_to_open(kit),
                has_kit,
                self.turn_kit,
            ),
            (
                "grade",
                tr("Grade {grade}", grade=grade),
                tr(grades()[grade - 1].text) if has_grade else shut,
                has_grade,
                self.turn_grade,
            ),
        )
        for cell, (id, title, words, is_open, turn) in zip(
            rows(area, 2, px(4)), steppers, strict=True
        ):
            top, under = cut_top(inset(cell, px(3)), px(26))
            earlier, name, later = columns(top, (1, 5, 1))
            state = tr("{title}: {effect}", title=title, effect=words)
            yield well(cell)
            yield Button(
                earlier,
                f"{id}-less",
                partial(turn, -1),
                icon="back",
                name=tr("Previous. {setting}", setting=state),
            )
            yield Label(name, title, style.LARGE, style.GOLD if is_open else style.MIST)
            yield Button(
                later,
                f"{id}-more",
                partial(turn, 1),
                icon="forward",
                name=tr("Next. {setting}", setting=state),
            )
            yield Label(under, words, style.BODY, style.CREAM if is_open else style.EMBER)
