"""The statistics page: counts, records that can be played again, and recent scores."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.classic.scorebook import RECENT_SCORES, record_text
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.modes.free.mode import on_shape
from tripeaks.player.records import RECORD_TITLES
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import Line
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_top, grid, inset, rows
from tripeaks.ui.kit.tabs import TabbedPage
from tripeaks.ui.kit.widgets import Bars, Label, Look, Panel, Readout, Widget, well
from tripeaks.ui.menus.choosing import choosing
from tripeaks.ui.modes.expedition.statistics import journey
from tripeaks.ui.scenes.round.opening import offer_deal
from tripeaks.words import N_, listed, tr

TABS = {"classic": N_("Classic"), "choices": N_("Choices"), "expedition": N_("Expedition")}
RESETS: dict[str, tuple[str, str]] = {
    "classic": (
        N_("Reset Classic?"),
        N_("This erases the counts and records on this tab, and no others."),
    ),
    "choices": (
        N_("Reset Choices?"),
        N_("This erases the ratings of your choices, and nothing else."),
    ),
    "expedition": (
        N_("Start again?"),
        N_("This erases the Expedition's stars and its level in progress. Rewards stay."),
    ),
}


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


class Statistics(TabbedPage[Game]):
    """The figures of classic and daily rounds, of the player's choices and of the Expedition."""

    title, face, tabs = N_("Statistics"), "statistics", TABS

    def __init__(self, game: Game, play: Callable[[Deal], object]) -> None:
        super().__init__(game)
        self.play = play

    def ask_reset(self) -> None:
        tab, profile = self.tab, self.game.profile
        resets = {"classic": Classic(profile).reset, "expedition": Expedition(profile).reset}
        reset = resets.get(tab, profile.reset_ratings)
        title, question = map(tr, RESETS[tab])
        self.game.stack.push(Ask(self.game, title, question, tr("Reset"), reset))

    def try_again(self, deal: Deal, line: Line) -> None:
        """In Free play, where it touches no statistics."""

        def set_up(deal: Deal) -> None:
            self.game.dealer.try_again(deal, line)
            self.play(deal)

        offer_deal(self.game, on_shape(deal, deal.shape), set_up)

    def corner(self, rect: Rect) -> Iterator[Widget]:
        yield Button(rect, "reset", self.ask_reset, tr("Reset"), "erase")

    def fill_tab(self, body: Rect) -> Iterator[Widget]:
        layout, gap = self.game.layout, self.game.layout.gap
        if self.tab == "expedition":
            yield from journey(self.game.profile, layout, body)
            return
        if self.tab == "choices":
            yield from choosing(self.game.profile.ratings, layout, body, self.try_again)
            return
        upper, chart = rows(body, (4, 1) if layout.tall else (8, 3), gap)
        counts, records = rows(upper, (1, 1), gap) if layout.tall else columns(upper, (2, 3), gap)
        yield from self.counts(counts)
        yield from self.records(records)
        yield from self.chart(chart)

    def counts(self, area: Rect) -> Iterator[Widget]:
        gap, counts = self.game.layout.gap, Classic(self.game.profile).counts()
        yield well(area)
        lines = rows(inset(area, gap).inflate(-gap, 0), len(counts))
        for line, (title, value) in zip(lines, counts.items(), strict=True):
            left, right = columns(line, (11, 9))
            words = tr("{title}: {effect}", title=title, effect=value)
            yield Label(left, title, colour=style.MIST, align="left", name=words)
            yield Label(right, value, align="right", name="")

    def records(self, area: Rect) -> Iterator[Widget]:
        records = Classic(self.game.profile).records
        cells = grid(area, 2, 2, self.game.layout.gap)
        for cell, (name, title) in zip(cells, RECORD_TITLES.items(), strict=True):
            title = tr(title)
            if record := records.get(name):
                again = partial(offer_deal, self.game, record.deal, self.play)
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
                    cell, name, self.leave, title, value="-", deal=tr("Not yet set"), enabled=False
                )

    def chart(self, area: Rect) -> Iterator[Widget]:
        layout, recent = self.game.layout, Classic(self.game.profile).tally.recent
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
        yield Bars(
            bars, heights, RECENT_SCORES, tr("Newest first: {figures}", figures=listed(scores))
        )
