"""The Ascent's own page, which each climb starts from and comes back to."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.modes.ascent.climb import Climb, Phase
from tripeaks.modes.ascent.codes import LETTERS, LONGEST, BadCode, Code, bare, number_of
from tripeaks.modes.ascent.gear import Kit, challenges, grades, kits
from tripeaks.modes.ascent.mode import Ascent, tables_passed
from tripeaks.modes.ascent.mountain import short_seed
from tripeaks.modes.ascent.outing import Outing
from tripeaks.rules.cards import LAST_DEAL
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_top, grid, inset, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Label, Picture, Readout, Widget, well
from tripeaks.ui.modes.ascent.camp import Camp
from tripeaks.ui.modes.ascent.challenges import ChallengesPage
from tripeaks.ui.modes.ascent.encounter import EncounterScene
from tripeaks.ui.modes.ascent.end import End
from tripeaks.ui.modes.ascent.fork import Fork
from tripeaks.ui.modes.ascent.logbook import LogbookPage
from tripeaks.ui.modes.ascent.pack import described, emblem
from tripeaks.ui.modes.ascent.party import MUSIC, Party
from tripeaks.ui.modes.ascent.past_climb import code_or_seed
from tripeaks.ui.modes.ascent.slope import Slope
from tripeaks.ui.modes.ascent.table import table_scene
from tripeaks.ui.modes.ascent.table_end import TableEnd
from tripeaks.ui.scenes.keypad import Keypad, KeypadPage
from tripeaks.words import N_, tr

CODE = Keypad(
    N_("Code"),
    N_("Enter a code or a seed. Such a climb is practice, and unlocks nothing."),
    keys="1234567890" + LETTERS,
    across=10,
    length=LONGEST,
    dialog=(290, 380),
    tidy=bare,
)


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
        self.grade = min(game.settings.grade, self.open_grades)

    @property
    def open_grades(self) -> int:
        return self.ascent.saved.open_grades(self.kit)

    @property
    def ready(self) -> bool:
        """Are the kit and the grade that are shown both unlocked?"""
        return self.kit in self.ascent.open_kits and self.grade <= self.open_grades

    def play(self, outing: Outing) -> None:
        """Open a climb over this page. After a challenge, to climb again is to try that again."""
        self.game.stack.return_to(self)
        kit = outing.climb.kit
        again = partial(self.take_on, kit) if kit and kit in challenges() else self.start
        go_climbing(self.game, self.ascent, outing, again)

    def start(self) -> None:
        """Start a climb with the kit and the grade that are shown, or resume one in progress."""
        if not self.ready:
            self.kit, self.grade = kits()[0], 1
        self.game.choose(kit=self.kit.name, grade=self.grade)
        if (saved := self.ascent.outing()) and saved.started:
            self.play(saved)
        else:
            self.play(self.ascent.begin(Climb.start(short_seed(), self.grade, self.kit)))

    def take_on(self, challenge: Kit) -> None:
        self.in_place_of_any_other(Climb.start(short_seed(), 1, challenge))

    def practise(self, text: str) -> None:
        """Start the climb of a code, or of a seed with the kit and the grade that are shown."""
        try:
            is_a_seed = text.isdecimal() and 1 <= int(text) <= LAST_DEAL
            code = (
                Code(int(text), self.grade, number_of(self.kit)) if is_a_seed else Code.parse(text)
            )
        except BadCode as error:
            self.game.refuse(str(error))
        else:
            self.in_place_of_any_other(Climb.of(code), practice=True)

    def in_place_of_any_other(self, climb: Climb, *, practice: bool = False) -> None:
        """Start a climb, after asking whether to give up one in progress."""
        saved = self.ascent.outing()

        def start() -> None:
            if saved:
                self.ascent.end(saved)
            self.play(self.ascent.begin(climb, practice=practice))

        if saved and saved.started:
            question = tr("The climb ends here, and the tables that you have passed count.")
            self.game.stack.push(
                Ask(self.game, tr("Give up the climb?"), question, tr("Give up"), start)
            )
        else:
            start()

    def turn_kit(self, way: int) -> None:
        self.kit = kits()[(kits().index(self.kit) + way) % len(kits())]
        self.grade = min(self.grade, self.open_grades)

    def turn_grade(self, way: int) -> None:
        self.grade = (self.grade - 1 + way) % len(grades()) + 1

    def fill(self, body: Rect) -> Iterator[Widget]:
        game, layout, gap = self.game, self.layout, self.layout.gap
        outing = self.ascent.outing()
        climb = outing.climb if outing and outing.started else None
        slope, side = rows(body, (1, 3), gap) if layout.tall else columns(body, (1, 2), gap)
        choices, start, more = rows(side, (170, 34, 28), gap)
        label = tr("Continue") if climb else tr("Start the climb")
        yield Button(
            start,
            "start",
            self.start,
            label,
            "play",
            primary=True,
            enabled=bool(climb) or self.ready,
        )
        yield from self.standing(choices, climb) if climb else self.choices(choices)
        pages = {
            "logbook": (tr("Logbook"), LogbookPage(game, self.practise)),
            "challenges": (tr("Challenges"), ChallengesPage(game, self.take_on)),
            "code": (tr("Code"), KeypadPage(game, CODE, self.practise)),
        }
        for cell, (id, (title, page)) in zip(
            columns(more, (5, 6, 4), layout.px(4)), pages.items(), strict=True
        ):
            yield Button(cell, id, partial(game.stack.push, page), title)
        yield Slope(slope, climb, game.theme.sky, climb.passed if climb else 0)

    def standing(self, area: Rect, climb: Climb) -> Iterator[Widget]:
        yield well(area)
        figures = {
            tr("Table"): tables_passed(climb.passed + 1),
            tr("Grade"): str(climb.grade),
            tr("Ropes"): str(climb.ropes),
        } | code_or_seed(climb.code, climb.seed)
        above, below = rows(area, (3, 2))
        for cell, shown in zip(grid(above, 2, 2), figures.items(), strict=True):
            yield Readout(cell, *shown)
        if climb.kit:
            yield Label(inset(below, self.layout.px(3)), described(climb.kit), colour=style.MIST)

    def choices(self, area: Rect) -> Iterator[Widget]:
        kit, grade, px = self.kit, self.grade, self.layout.px
        for_the_kit, for_the_grade = rows(area, (3, 2), px(4))
        is_open = kit in self.ascent.open_kits
        words = kit.sentence if is_open else how_to_open(kit)
        yield from self.stepper(
            for_the_kit, "kit", kit.shown_title, words, self.turn_kit, is_open=is_open
        )
        is_open, words = grade <= self.open_grades, tr(grades()[grade - 1].text)
        if not is_open:
            words = tr(
                "To unlock it, reach the summit with this kit at grade {grade}.", grade=grade - 1
            )
        title = tr("Grade {grade}", grade=grade)
        yield from self.stepper(
            for_the_grade, "grade", title, words, self.turn_grade, is_open=is_open
        )

    def stepper(
        self,
        cell: Rect,
        id: str,
        title: str,
        words: str,
        turn: Callable[[int], None],
        *,
        is_open: bool,
    ) -> Iterator[Widget]:
        """Yield a title between two arrows, over a sentence. A kit has its picture too."""
        px = self.layout.px
        top, under = cut_top(inset(cell, px(3)), px(26))
        earlier, name, later = columns(top, (1, 5, 1))
        state = tr("{title}: {effect}", title=title, effect=words)
        back, on = tr("Previous. {setting}", setting=state), tr("Next. {setting}", setting=state)
        yield well(cell)
        yield Button(earlier, f"{id}-less", partial(turn, -1), icon="back", name=back)
        yield Label(name, title, style.LARGE, style.GOLD if is_open else style.MIST)
        yield Button(later, f"{id}-more", partial(turn, 1), icon="forward", name=on)
        if id == "kit":
            side = min(under.h, under.w // 5)
            picture, under = columns(under, (side, under.w - side), px(3))
            yield Picture(
                picture, art.faded(emblem(self.kit, min(picture.size)), 1 if is_open else 0.4)
            )
        yield Label(under, words, style.BODY, style.CREAM if is_open else style.EMBER)
