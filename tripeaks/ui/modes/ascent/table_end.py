"""The end of a climb's table."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from tripeaks.modes.ascent.actions import GoOn
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.pay import PAY_FOR_A_CARD
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.worker import work_ahead
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import centred, columns, cut_top, inset, rows
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Label, Layer, Panel, Picture, Widget
from tripeaks.ui.modes.ascent.dock import Hook
from tripeaks.ui.modes.ascent.frame import Frame
from tripeaks.ui.modes.ascent.pack import signed
from tripeaks.ui.modes.ascent.prizes import prize_name
from tripeaks.ui.modes.ascent.scoring import GEAR_NOTES
from tripeaks.ui.modes.ascent.table import ClimbTable
from tripeaks.ui.table import telling
from tripeaks.ui.table.rewards import fireworks
from tripeaks.words import listed, short_score, tr

LINE_SECONDS = 0.32
FEW_LINES = 6  # more than so many need the room of the piles and the running figure too
LINE_HEIGHT, TITLE_HEIGHT = 21, 30


class Line(NamedTuple):
    """One line of what a table came to."""

    words: str
    provisions: int | None = None
    colour: str = style.CREAM


def title_of(climb: Climb) -> str:
    table = climb.table
    if table.position.won:
        return tr("Cleared! +{points} points", points=short_score(table.bonus))
    return tr("Passed!") if table.reached else tr("Too few points")


def lines_of(climb: Climb) -> list[Line]:
    """List what a table has paid or cost."""
    table, pay = climb.table, climb.pay
    broken = [Line(tr("Marks broken: {count}", count=len(climb.broken)), colour=style.FIRE)]
    broken = broken if climb.broken else []
    if table.missed:
        score = tr(
            "Score {score} of {target}",
            score=short_score(table.score),
            target=short_score(table.pitch.route.target),
        )
        return [
            Line(score),
            Line(
                tr("You lose a rope") if climb.ropes > 1 else tr("No ropes left"), colour=style.FIRE
            ),
            *broken,
        ]
    sources = {
        tr("For passing"): pay.passing,
        tr("Spare cards: {count}", count=pay.stock // PAY_FOR_A_CARD): pay.stock,
        tr("Prizes"): pay.prizes,
        tr("From your gear"): pay.gear,
    }
    lines = [Line(words, provisions) for words, provisions in sources.items() if provisions]
    if lines:
        lines.append(Line(tr("Provisions to spend in camp"), pay.provisions, style.GOLD))
    won = [tr(tool.title) for tool in pay.tools]
    won += [prize_name(prize) for prize in table.prizes_won if prize.mark]
    extras = [tr("a rare offer")] * pay.rare + [tr("free gear")] * pay.picks
    extras += [tr("one rope back")] * pay.ropes
    for rewards in filter(None, [won, extras]):
        lines.append(Line(tr("Also: {rewards}", rewards=listed(rewards)), colour=style.GOLD))
    if not table.reached:
        lines += [
            Line(tr("Your score stands.")),
            Line(tr("A new table is dealt, with less stock.")),
        ]
    elif climb.at_the_last_step:
        lines.append(Line(tr("The summit is just ahead")))
    return lines + broken


class TableEnd(Scene[Game]):
    """Counts out what a table has paid or cost, line by line, once its last score has landed."""

    def __init__(self, mode: ClimbTable) -> None:
        super().__init__(mode.game)
        self.mode, self.view, self.climb = mode, mode.play.view, mode.party.climb
        self.focus = "on"
        self.arrivals: list[Motion] = []  # of the sheet, and then of each line

    def enter(self) -> None:
        table, scoring, play = self.mode.table, self.mode.scoring, self.game.audio.play
        wait = scoring.finish()
        sounds = ["win" if table.position.won else "peak" if table.reached else "loss"]
        for number, line in enumerate(lines_of(self.climb), start=1):
            sounds.append(f"gear-{min(number, GEAR_NOTES)}" if line.provisions else "")
        for number, sound in enumerate(sounds):
            self.arrivals.append(
                arrival := self.game.clock.start(0.01, wait + number * LINE_SECONDS)
            )
            if sound:
                scoring.cues.at(arrival.start, partial(play, sound))
        if table.position.won:
            fireworks(self.view, delay=wait)

    def update(self, seconds: float) -> None:
        self.mode.update(seconds)

    def coming(self) -> Iterator[object]:
        work_ahead(partial(self.climb.act, GoOn()))  # which may have to deal the table again
        yield from self.mode.coming()
        yield from super().coming()

    def lines(self) -> list[str]:
        return super().lines() + telling.of_the_table(self.view.position)

    def arrange(self) -> Iterator[Widget]:
        mode, frame = self.mode, self.mode.frame
        yield from self.view.with_layers(self.widgets(frame))
        yield mode.pack(frame)
        yield Layer(frame.field, mode.scoring.signs.draw)
        yield from self.sheet(frame)

    def widgets(self, frame: Frame) -> Iterator[Widget]:
        mode = self.mode
        yield from (widget for widget in mode.figures(frame) if not isinstance(widget, Hook))
        go_on = Choice("on", partial(mode.party.act, GoOn()), tr("Go on"), "forward")
        yield go_on.at(frame.onward, primary=True)
        if len(lines_of(self.climb)) <= FEW_LINES:
            yield mode.scoring.tally()
        yield mode.party.menu_button(frame)

    def px(self, units: float) -> int:
        """Turn a length on the sheet into pixels. A large window has a larger sheet."""
        return self.layout.px(units * (1.4 if self.layout.roomy else 1))

    def sheet(self, frame: Frame) -> Iterator[Widget]:
        """Yield the lines that have arrived. A player who listens hears them all at once."""
        px, lines = self.px, lines_of(self.climb)
        arrived = sum(self.game.clock.progress(each) == 1 for each in self.arrivals)
        room = frame.field.move_to(h=self.view.layout.waste.top - frame.field.top - px(2))
        room = frame.field if len(lines) > FEW_LINES else room
        sheet = centred(room, px(300), px(TITLE_HEIGHT + LINE_HEIGHT * len(lines) + 12))
        head, body = cut_top(inset(sheet, px(4)), px(TITLE_HEIGHT))
        colour, title = style.FIRE if self.climb.table.missed else style.GOLD, title_of(self.climb)
        size = style.BANNER if self.layout.roomy else style.TITLE
        if arrived:
            yield Panel(sheet, style.SHEET, colour)
        yield Label(head, title if arrived else "", size, colour, name=title)
        for number, (row, line) in enumerate(zip(rows(body, len(lines)), lines, strict=True), 1):
            yield from self.line(row.inflate(-px(10), 0), line, shown=number < arrived)

    def line(self, row: Rect, line: Line, *, shown: bool) -> Iterator[Widget]:
        words, size = line.words if shown else "", style.LARGE if self.layout.roomy else style.BODY
        if line.provisions is None:
            yield Label(row, words, size, line.colour, name=line.words)
            return
        px, figure = self.px, signed(line.provisions)
        left, amount, loaf = columns(row, (row.w - px(58), px(36), px(22)))
        said = tr("{title}: {effect}", title=line.words, effect=figure)
        yield Label(left, words, size, line.colour, align="left", name=said)
        if shown:
            yield Label(amount, figure, size, line.colour, align="right", name="")
            yield Picture(loaf, art.picture("ascent/provisions", (min(px(18), row.h),) * 2))
