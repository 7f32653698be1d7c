"""A win: the player's figures beside the best possible, and a medal."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from tripeaks.player.medals import MEDALS, Perfect, medal_for, perfect, reason_for
from tripeaks.player.records import Figures, RecordName, clock_text
from tripeaks.player.round import Round
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, inset, rows
from tripeaks.ui.kit.widgets import Label, Picture, Readout, Widget
from tripeaks.ui.scenes.celebration import Celebration
from tripeaks.ui.table.view import TableView
from tripeaks.words import listed, tr

MEDAL_AT = 1.9  # seconds into the celebration


class WinStory(NamedTuple):
    """What a mode has to say of a win."""

    heading: str
    standing: str  # where it leaves the player
    new_records: Figures


class Win(Celebration):
    """The screen for a won round. The solver finds the best possible while the figures count up."""

    board_height, has_show = (118, 226), True

    def __init__(
        self, game: Game, view: TableView, choices: Sequence[Choice], round: Round, story: WinStory
    ) -> None:
        super().__init__(game, view, choices)
        self.round, self.story = round, story
        self.heading, self.festive = story.heading, round.won
        self.best: Perfect | None = None
        self.landing = Motion()
        self.dealer = game.dealer  # the player may have changed by the time of the answer

    def enter(self) -> None:
        super().enter()
        # The search goes on even if the player does not wait for it.
        self.game.run_errand(perfect(self.round.deal.start), self.judge)

    def judge(self, best: Perfect) -> None:
        """Take the solver's answer, and have the medal land."""
        self.best = best
        now = self.game.clock.now
        medal = medal_for(self.round, best)
        self.dealer.judge(self.round.deal, best)
        self.make_grand(medal)
        self.landing = self.game.clock.start(
            0.3, delay=max(0, self.timeline.start + MEDAL_AT - now)
        )
        if medal:
            self.cues = [(MEDAL_AT + 0.15, f"star-{medal}")]

    def fill(self, board: Rect) -> Iterator[Widget]:
        layout, round, end = self.layout, self.round, self.round.position
        body, foot = cut_bottom(inset(board, layout.px(4)), layout.px(70 if layout.tall else 36))
        reason, remark = rows(foot, 2)
        medal, figures = columns(body, (3, 7) if layout.tall else (1, 4.6))
        shown: dict[RecordName, tuple[str, float]] = {
            "best_time": (tr("Time"), round.seconds),
            "fewest_moves": (tr("Moves"), end.moves),
            "best_score": (tr("Score"), end.score),
            "longest_chain": (tr("Longest chain"), end.longest_chain),
        }
        cells = self.cells(figures, len(shown))
        for cell, (name, (heading, value)) in zip(cells, shown.items(), strict=True):
            figure, *lines = rows(cell, (42, 15, 15))
            count, new = self.counted(value), name in self.story.new_records
            words = clock_text(count) if name == "best_time" else str(count)
            yield Readout(figure, heading, words, style.TITLE, style.GOLD if new else style.CREAM)
            for line, (words, colour) in zip(lines, self.notes(name, value), strict=False):
                # A note may be heard long after its figure, so it names that.
                said = "" if words.endswith("…") else listed([heading, words])
                yield Label(line, words, style.SMALL, colour, name=said)
        yield from self.medal(medal)
        if self.best and self.landed:
            yield Label(reason, reason_for(round, self.best), style.SMALL, style.GOLD)
        yield Label(remark, self.remark(), style.SMALL, style.MIST)

    def notes(self, name: RecordName, value: float) -> Iterator[tuple[str, str]]:
        """Yield the lines under a figure, with their colours: the best possible, and any record."""
        if name in Perfect._fields and not self.best:
            yield tr("Perfect: {best}", best="…"), style.MIST
        elif best := getattr(self.best, name, None):
            if value == best:
                yield tr("Unbeatable!"), style.GOLD
            else:
                yield tr("Perfect: {best}", best=best), style.MIST
        if name in self.story.new_records:
            yield tr("New record!"), style.GOLD

    @property
    def landed(self) -> float:
        """How far the medal has come down, from 0 to 1. A player who listens does not wait."""
        at_once = self.timeline == Motion() or self.game.narrator.on
        return 1 if at_once else self.game.clock.progress(self.landing)

    def medal(self, area: Rect) -> Iterator[Widget]:
        """Yield the medal and its caption, or an empty award until the medal is known."""
        px = self.layout.px
        rect, caption = cut_bottom(centred(area, area.w, area.w + px(15)), px(15))
        if not self.best or not self.landed:
            yield Picture(rect, art.picture("awards/none", (min(rect.size),) * 2))
            yield Label(caption, tr("Judging…"), style.SMALL, style.MIST, name="")
        elif medal := medal_for(self.round, self.best):
            said = tr("Medal: {medal}", medal=tr(MEDALS[medal]))
            yield Label(caption, tr(MEDALS[medal]), style.SMALL, style.GOLD, name=said)
            yield self.stamp(rect, f"awards/{medal.name.lower()}", self.landed)

    def remark(self) -> str:
        """Say what else keeps the win from counting, or where it leaves the player."""
        round = self.round
        if round.mostly_shown:
            return tr("The game played most of this round for you, so it counts as lost.")
        if round.deal.rules.face_up:
            return tr("A face-up round sets no record.")
        if round.counted:
            return tr("This round was already won, and counts only once.")
        return self.story.standing
