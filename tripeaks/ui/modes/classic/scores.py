"""Classic's tab of the statistics: counts, records that can be played again, and recent scores."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.classic.scorebook import RECENT_SCORES, record_text
from tripeaks.player.records import RECORD_TITLES
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_top, grid, inset, rows
from tripeaks.ui.kit.widgets import Bars, Label, Look, Panel, Readout, Widget, well
from tripeaks.ui.modes.door import PlayDeal, Reset, StatisticsTab
from tripeaks.ui.scenes.round.opening import offer_deal
from tripeaks.words import N_, listed, tr


@dataclass
class RecordButton(Button):
    """A record, which can be pressed to play its deal."""

    value: str = ""
    deal: str = ""

    @property
    def words(self) -> str:
        return listed([self.label, self.value, self.deal])

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        figure, deal = rows(room.inflate(0, -look.px(6)), (5, 2))
        Readout(figure, self.label, self.value, style.TITLE, style.GOLD).draw(canvas, look)
        if self.enabled:
            Panel(deal, style.GOLD, "none").draw(canvas, look)
        Label(deal, self.deal, style.SMALL, style.INK if self.enabled else style.MIST).draw(
            canvas, look
        )


def scores_tab(game: Game, play: PlayDeal) -> StatisticsTab:
    def fill(body: Rect) -> Iterator[Widget]:
        tall, gap = game.layout.tall, game.layout.gap
        upper, chart = rows(body, (4, 1) if tall else (8, 3), gap)
        counts, records = rows(upper, (1, 1), gap) if tall else columns(upper, (2, 3), gap)
        yield from show_counts(game, counts)
        yield from show_records(game, play, records)
        yield from show_chart(game, chart)

    return StatisticsTab(
        "classic",
        N_("Classic"),
        fill,
        Reset(
            N_("Reset Classic?"),
            N_("This erases the counts and records on this tab, and no others."),
            Classic(game.profile).reset,
        ),
    )


def show_counts(game: Game, area: Rect) -> Iterator[Widget]:
    gap, counts = game.layout.gap, Classic(game.profile).counts()
    yield well(area)
    lines = rows(inset(area, gap).inflate(-gap, 0), len(counts))
    for line, (title, value) in zip(lines, counts.items(), strict=True):
        left, right = columns(line, (11, 9))
        words = tr("{title}: {effect}", title=title, effect=value)
        yield Label(left, title, colour=style.MIST, align="left", name=words)
        yield Label(right, value, align="right", name="")


def show_records(game: Game, play: PlayDeal, area: Rect) -> Iterator[Widget]:
    records = Classic(game.profile).records
    cells = grid(area, 2, 2, game.layout.gap)
    for cell, (name, title) in zip(cells, RECORD_TITLES.items(), strict=True):
        title = tr(title)
        if record := records.get(name):
            again = partial(offer_deal, game, record.deal, play)
            deal = (
                tr("Play #{number}", number=record.deal.number)
                if record.deal.number
                else tr("Play your deck")
            )
            yield RecordButton(
                cell,
                name,
                again,
                title,
                value=record_text(records, name),
                deal=deal,
            )
        else:
            yield RecordButton(
                cell, name, game.stack.pop, title, value="-", deal=tr("Not yet set"), enabled=False
            )


def show_chart(game: Game, area: Rect) -> Iterator[Widget]:
    """Yield the bar chart of recent scores."""
    layout, recent = game.layout, Classic(game.profile).tally.recent
    yield well(area)
    if not recent:
        yield Label(area, tr("Your recent scores will show here."), colour=style.MIST)
        return
    head, bars = cut_top(inset(area, layout.gap), layout.px(17), layout.px(2))
    left, right = columns(head, (3, 1))
    yield Label(left, tr("Recent scores (wins are gold)"), style.SMALL, style.MIST, "left")
    top = max(outcome.score for outcome in recent)
    yield Label(right, tr("Highest: {score}", score=top), style.SMALL, style.MIST, "right")
    heights = [(it.score / max(1, top), it.won) for it in recent]
    scores = (
        tr("{score}, won", score=it.score) if it.won else str(it.score) for it in recent[::-1]
    )
    yield Bars(bars, heights, RECENT_SCORES, tr("Newest first: {figures}", figures=listed(scores)))
