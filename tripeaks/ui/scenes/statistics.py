"""The statistics page: counts, records that can be played again, and recent scores."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from tripeaks.stats import RECENT_SCORES, RECORD_TITLES, Outcome, record_text
from tripeaks.ui import art, theme
from tripeaks.ui.canvas import Canvas
from tripeaks.ui.layout import columns, cut_top, grid, inset, rows
from tripeaks.ui.scenes.ask import Ask
from tripeaks.ui.scenes.classic import play_deal
from tripeaks.ui.scenes.scene import Page
from tripeaks.ui.widgets import Button, Label, Look, Readout, Widget, well


@dataclass
class RecordButton(Button):
    value: str = ""
    deal: str = ""

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        figure, deal = rows(room.inflate(0, -look.px(6)), (3, 1))
        Readout(figure, str(self.name), self.value, theme.TITLE, theme.GOLD).draw(canvas, look)
        Label(deal, self.deal, theme.SMALL, self.ink).draw(canvas, look)


@dataclass
class Bars(Widget):
    """A win's bar is solid and a loss's hollow."""

    outcomes: tuple[Outcome, ...]

    def draw(self, canvas: Canvas, look: Look) -> None:
        top = max(1, *(outcome.score for outcome in self.outcomes))
        for cell, (score, won) in zip(
            columns(self.rect, RECENT_SCORES), self.outcomes, strict=False
        ):
            size = cell.w * 3 // 4, max(look.px(4), cell.h * score // top)
            fill, edge = (theme.GOLD, theme.GOLD) if won else ("none", theme.MIST)
            image = art.plate(size, look.px(2), fill, edge, look.px(1))
            canvas.add(image, image.get_rect(midbottom=cell.midbottom).topleft)


class Statistics(Page):
    title = "Statistics"

    def ask_reset(self) -> None:
        question = "This erases your counts and records. The calendar and the high scores stay."
        self.app.push(Ask(self.app, "Reset?", question, "Reset", self.reset))

    def reset(self) -> None:
        self.app.profile.reset_statistics()
        self.app.save()

    def corners(self, left: Rect, right: Rect) -> Iterator[Widget]:
        yield from super().corners(left, right)
        yield Button(right, "Reset", self.ask_reset, "erase")

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, gap = self.app.layout, self.app.layout.gap
        upper, chart = rows(body, (4, 1) if layout.tall else (7, 3), gap)
        counts, records = rows(upper, (1, 1), gap) if layout.tall else columns(upper, (2, 3), gap)
        yield from self.counts(counts)
        yield from self.records(records)
        yield from self.chart(chart)

    def counts(self, area: Rect) -> Iterator[Widget]:
        gap, counts = self.app.layout.gap, self.app.profile.counts()
        yield well(area)
        lines = rows(inset(area, gap).inflate(-gap, 0), len(counts))
        for line, (title, value) in zip(lines, counts.items(), strict=True):
            left, right = columns(line, (11, 9))
            yield Label(left, title, colour=theme.MIST, align="left")
            yield Label(right, value, align="right")

    def records(self, area: Rect) -> Iterator[Widget]:
        records = self.app.profile.records
        cells = grid(area, 2, 2, self.app.layout.gap)
        for cell, (name, title) in zip(cells, RECORD_TITLES.items(), strict=True):
            if record := records.get(name):
                again = partial(play_deal, self.app, record.deal)
                yield RecordButton(
                    cell, title, again, value=record_text(records, name), deal=record.deal.title
                )
            else:
                yield RecordButton(
                    cell, title, self.leave, value="-", deal="Not yet set", enabled=False
                )

    def chart(self, area: Rect) -> Iterator[Widget]:
        layout, recent = self.app.layout, self.app.profile.tally.recent
        yield well(area)
        if not recent:
            yield Label(area, "Your recent scores will show here.", colour=theme.MIST)
            return
        head, bars = cut_top(inset(area, layout.gap), layout.px(17), layout.px(2))
        left, right = columns(head, (3, 1))
        yield Label(left, "Recent scores (wins are solid)", theme.SMALL, theme.MIST, "left")
        yield Label(right, f"Top {max(o.score for o in recent)}", theme.SMALL, theme.MIST, "right")
        yield Bars(bars, recent)
