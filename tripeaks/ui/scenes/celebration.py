"""What a happy ending has: a rising sun, flags, fireworks, a show of cards, and then a board."""

import math
from collections.abc import Iterator, Sequence

from pygame import Rect

from tripeaks.ui.engine.actions import Action, Command, is_press
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import ease_out, overshoot
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import centred, columns, filled_grid, rows
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Banner, Layer, Panel, Picture, Widget
from tripeaks.ui.table.rewards import fireworks
from tripeaks.ui.table.shows import CARDS, SHOWS, Performance, longest_chain, spread
from tripeaks.ui.table.view import TableView

SECONDS = 2.8
VOLLEY_SECONDS = 1.5  # from one round of fireworks to the next
BOARD_AT = 0.7  # until then the last card can be seen to land


class Celebration(Scene[Game]):
    """The base of every screen that celebrates a win.

    The landscape stays in view, and any input skips to the end. A subclass puts its figures on the
    board in `fill`.
    """

    heading = ""
    board_height = (100, 190)  # on a wide screen, and on a tall one
    festive = True
    has_show = False  # cards fly about before the board comes up

    def __init__(self, game: Game, view: TableView, choices: Sequence[Choice]) -> None:
        super().__init__(game)
        self.view, self.choices = view, choices
        self.dawn = Motion()  # of the sun, the flags and the heading
        self.timeline = Motion()  # of the board, which starts later if there is a show
        self.performance: Performance | None = None
        self.cues: list[tuple[float, str]] = []  # sounds to come, each with its moment

    def fill(self, board: Rect) -> Iterator[Widget]:
        """Yield the widgets that go on the board."""
        raise NotImplementedError

    def enter(self) -> None:
        self.dawn = self.timeline = self.game.clock.start(SECONDS)
        self.game.audio.play("win" if self.festive else "time-up")
        if self.festive:
            fireworks(self.view)
            self.game.backdrop.start_motes()
        game = self.game
        if self.festive and self.has_show and not (game.clock.reduced_motion or game.narrator.on):
            # The shows take turns, and go on from where the last launch's wins left off.
            game.shows_given = (game.shows_given or max(0, game.profile.wins_earned - 1)) + 1
            self.performance = Performance(SHOWS[(game.shows_given - 1) % len(SHOWS)], self.view)
            self.make_grand(1)

    @property
    def showing(self) -> bool:
        """Is the show still on, with the board yet to come?"""
        return bool(self.performance) and self.game.clock.now < self.timeline.start + BOARD_AT

    @property
    def can_be_drawn_ahead(self) -> bool:
        return not (self.performance and self.performance.is_printing)

    def make_grand(self, grade: int) -> None:
        """Give the show the cards and the fireworks of a grade from 1 to 3, if it is still on."""
        if not (self.performance and self.showing):
            return
        now = self.game.clock.now
        self.performance.cards = CARDS[max(1, grade) - 1]
        self.timeline = self.game.clock.start(
            SECONDS, delay=self.performance.climax - BOARD_AT - now
        )
        for volley in range(1, grade):
            fireworks(self.view, delay=volley * VOLLEY_SECONDS)

    def update(self, seconds: float) -> None:
        if self.cues and self.game.clock.now >= self.timeline.start + self.cues[0][0]:
            self.game.audio.play(self.cues.pop(0)[1])

    def handle(self, command: Command) -> None:
        # The keys that one presses to skip a show must not also leave its result unseen.
        only_skips = self.showing and command in (Action.CONFIRM, Action.BACK)
        if is_press(command):
            self.dawn = self.timeline = Motion()
            self.performance, self.cues = None, []
            self.view.clear_effects()
        if not only_skips:
            super().handle(command)

    def progress(self, start: float, seconds: float = 0.3) -> float:
        """Return how far, from 0 to 1, a part of the board that begins at `start` has got."""
        return self.game.clock.progress(Motion(self.timeline.start + start, seconds))

    def counted(self, figure: float) -> int:
        """Return a figure as it counts up from nothing. A player who listens gets it at once."""
        if self.game.narrator.voice:
            return int(figure)
        return int(figure * ease_out(self.progress(BOARD_AT + 0.2, 0.8)))

    def cells(self, area: Rect, count: int) -> list[Rect]:
        """Return the rects for some figures, of which the last has the longest title."""
        if self.layout.tall:
            return filled_grid(area, min(count, 2), count, 0)
        return columns(area, [10] * (count - 1) + [11])

    def stamp(self, rect: Rect, picture: str, landed: float) -> Picture:
        """Make the picture of an award, which shrinks to its own size as `landed` goes to 1."""
        image = art.picture(picture, (min(rect.size),) * 2)
        return Picture(rect, art.scaled(image, 1 + 1.2 * (1 - overshoot(landed))))

    def opening_words(self) -> list[str]:
        return [self.heading, *(it for it in super().opening_words() if it != self.heading)]

    def draw_dawn(self, canvas: Canvas) -> None:
        flags = [self.sprung(0.3 + 0.22 * turn) for turn in (0, 2, 1)]
        self.game.backdrop.draw_dawn(canvas, self.game.clock.progress(self.dawn), flags)

    def sprung(self, start: float) -> float:
        """Return how far a thing has sprung up that does so `start` seconds after the win."""
        return self.game.clock.progress(Motion(self.dawn.start + start, 0.3))

    def best_chain(self, area: Rect) -> Picture:
        """Make the picture of the longest chain, which stands where a landscape has its flags."""
        area = centred(area, self.layout.px(470), self.layout.px(170))
        finish = self.game.finish._replace(left_handed=False)
        return Picture(area, spread(tuple(longest_chain(self.view.position)), area.size, finish))

    def arrange(self) -> Iterator[Widget]:
        layout = self.layout
        risen = 1 if self.game.narrator.voice else self.progress(BOARD_AT)
        if self.festive:
            yield Layer(layout.screen, self.draw_dawn)
        board, strip = self.board_and_strip()
        # The title stands on the board and its buttons, and leaves the sky to the flags.
        top = Rect(layout.field.topleft, (layout.field.w, layout.px(52 if layout.desk else 42)))
        top.bottom = min(board.top, strip.top)
        if layout.tall and self.game.backdrop.has_scenery:  # where the flags are too low for that
            top.centery = (layout.field.top + top.top) // 2
        if risen and self.has_show and self.game.theme.felt:
            yield self.best_chain(Rect(top.x, layout.field.y, top.w, top.y - layout.field.y))
        if risen or self.sprung(BOARD_AT):
            yield Layer(layout.screen, self.view.effects.draw)
        else:
            yield from self.view.with_layers(iter(()))
        if self.performance:
            yield Layer(layout.screen, self.performance.draw)
        if risen:
            board.y += round((1 - ease_out(risen)) * board.h / 4)
            yield Panel(board, style.SHEET, style.GOLD)
            yield from self.fill(board)
        yield Banner(top, self.heading, style.BANNER, grown=overshoot(self.sprung(0.15)))
        for rect, choice in zip(self.button_rects(strip), self.choices, strict=False):
            yield choice.at(rect, primary=choice is self.choices[0])

    @property
    def rows_of_buttons(self) -> int:
        return 2 if self.layout.tall and len(self.choices) > 3 else 1

    def board_and_strip(self) -> tuple[Rect, Rect]:
        """Place the board, and the strip of buttons.

        The strip keeps off the table's bar, so that one click too many there presses nothing.
        """
        layout = self.layout
        wide_height, tall_height = self.board_height
        height = tall_height if layout.tall else wide_height
        board = centred(layout.field, layout.px(470), layout.px(height))
        strip = Rect(board.topleft, (board.w, layout.px(32 * self.rows_of_buttons)))
        if self.rows_of_buttons == 1:
            strip.bottom = layout.field.bottom - layout.px(2)
            board.bottom = strip.top - layout.gap
        else:  # with both above the table's buttons, the flags would be hidden
            board.bottom = layout.safe.bottom
            strip.bottom = board.top - layout.gap
        return board, strip

    def piles_in_use(self) -> list[Rect]:
        """Return the piles that the player may have been pressing as the game ended."""
        return [self.view.layout.waste] if self.game.settings.select_then_place else []

    def button_rects(self, strip: Rect) -> Iterator[Rect]:
        """Share out the strip among the choices, with a gap where a pile was in use."""
        gap = self.layout.gap
        across = math.ceil(len(self.choices) / self.rows_of_buttons)
        piles = [pile for pile in self.piles_in_use() if pile.colliderect(strip)]
        for row in rows(strip, self.rows_of_buttons, gap):
            if not piles:
                yield from columns(row, across, gap)
                continue
            start, end = min(pile.left for pile in piles), max(pile.right for pile in piles)
            left = Rect(row.x, row.y, start - row.x, row.h)
            right = Rect(end, row.y, row.right - end, row.h)
            if across == 1:
                yield max(left, right, key=lambda side: side.w)
                continue
            on_the_left = min(max(round(across * left.w / (left.w + right.w)), 1), across - 1)
            yield from columns(left, on_the_left, gap)
            yield from columns(right, across - on_the_left, gap)
