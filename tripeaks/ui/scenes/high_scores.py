"""The door to the Arcade run: its ten best scores, and the button that starts one."""

from collections.abc import Iterator

from pygame import Rect

from tripeaks.arcade import HIGH_SCORES, Run
from tripeaks.ui import art, theme
from tripeaks.ui.layout import columns, cut_bottom, inset, rows
from tripeaks.ui.scenes.arcade import Arcade
from tripeaks.ui.scenes.entry import InitialsEntry
from tripeaks.ui.scenes.scene import Page
from tripeaks.ui.widgets import Button, Label, Panel, Picture, Widget, well

RULES = {
    "arcade": "Race the countdown, deal after deal",
    "plus": "Chains and peaks add time",
    "star": "A cleared table raises the multiplier",
}


class HighScores(Page):
    title = "Arcade"
    latest: int | None = None  # the place of the run that has just ended

    def start(self) -> None:
        profile = self.app.profile
        profile.run = profile.run or Run()
        self.app.push(scene := Arcade(self.app, profile.run, self.finish))
        scene.deal()

    def finish(self, place: int | None) -> None:
        self.latest = place
        self.app.return_to(self)
        if place is not None:
            self.app.push(InitialsEntry(self.app, self.sign, self.app.settings.initials))

    def sign(self, initials: str) -> None:
        scores = self.app.profile.high_scores
        assert self.latest is not None
        scores[self.latest] = scores[self.latest]._replace(initials=initials)
        self.app.settings.initials = initials
        self.app.save()
        self.app.pop()

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, gap, run = self.app.layout, self.app.layout.gap, self.app.profile.run
        board, side = rows(body, (2, 1), gap) if layout.tall else columns(body, (9, 5), 2 * gap)
        rules, start = cut_bottom(side, layout.px(42), gap)
        for row, (icon, words) in zip(rows(rules, len(RULES)), RULES.items(), strict=True):
            sign, caption = columns(row, (layout.px(24), row.w - layout.px(24)), gap)
            yield Picture(sign, art.icon(icon, layout.px(20), theme.GOLD))
            yield Label(caption, words, align="left")
        name = "Continue run" if run else "Start a run"
        yield Button(start, name, self.start, "arcade", primary=True)
        yield well(board)
        for place, line in enumerate(rows(inset(board, gap), HIGH_SCORES)):
            yield from self.entry(place, line)

    def entry(self, place: int, line: Rect) -> Iterator[Widget]:
        scores, gap = self.app.profile.high_scores, self.app.layout.gap
        number, initials, score, day = columns(line.inflate(-gap, 0), (2, 5, 6.6, 8.4), gap)
        if place == self.latest:
            yield Panel(line, theme.RAISED, theme.GOLD)
        yield Label(number, str(place + 1), colour=theme.MIST, align="right")
        if place >= len(scores):
            yield Label(initials, "· · ·", colour=theme.MIST)
            return
        entry = scores[place]
        yield Label(initials, entry.initials)
        yield Label(score, str(entry.score), colour=theme.GOLD, align="right")
        if entry.day:
            when = f"{entry.day.day} {entry.day:%b %Y}"
            yield Label(day, when, theme.SMALL, theme.MIST, "right")
