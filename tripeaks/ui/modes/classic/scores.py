"""Classic's records, which can be played again, and its recent scores."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.classic.scorebook import RECENT_SCORES, record_text
from tripeaks.player.records import RECORD_TITLES
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, columns, cut_top, grid, inset, rows
from tripeaks.ui.kit.widgets import Bars, Label, Look, Panel, Readout, Widget, well
from tripeaks.ui.modes.door import PlayDeal, Reset, StatisticsTab
from tripeaks.ui.scenes.round.opening import offer_deal
from tripeaks.words import N_, listed, tr


class RecordButton(Button):
    """A record, which can be pressed to play its deal."""

    value: str = ""
    deal: str = ""

    @property
    def words(self) -> str:
        return listed([self.label, self.value, self.deal])

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        room = room.inflate(0, -look.px(6))
        if room.w > 2.5 * room.h:
            figure, deal = columns(room, (4, 5), look.px(4))
            deal = centred(deal, deal.w - look.px(8), look.px(34))
        else:
            figure, deal = rows(room, (5, 2))
        Readout(figure, self.label, self.value, style.LARGE, style.GOLD).draw(canvas, look)
        if self.enabled:
            Panel(deal, style.GOLD, "none").draw(canvas, look)
        Label(deal, self.deal, style.SMALL, style.INK if self.enabled else style.MIST).draw(
            canvas, look
        )


def records_tab(game: Game, play: PlayDeal, reset: Reset) -> StatisticsTab:
    def fill(body: Rect) -> Iterator[Widget]:
        records, chart = rows(body, (3, 2) if game.layout.tall else (7, 3), game.layout.gap)
        yield from show_records(game, play, records)
        yield from show_chart(game, chart)

    return StatisticsTab("records", N_("Records"), fill, reset)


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
