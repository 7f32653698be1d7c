"""The scoring moment of a climb's table: all from a card's landing to the bar's moving."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from tripeaks.modes.ascent.table import Table
from tripeaks.rules.events import ChainEnded, Event, Played
from tripeaks.rules.scoring import Worth
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.kit import style, text
from tripeaks.ui.kit.effects import Effects, Flight
from tripeaks.ui.modes.ascent.counting import Count, Cues, heat_of
from tripeaks.ui.modes.ascent.frame import frame_of
from tripeaks.ui.modes.ascent.tally import HEAT_COLOURS, Tally, huge_chain
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.table.rewards import fireworks, sparks
from tripeaks.words import short_score

GEAR_NOTES = 6  # the steps of a score sound a rising scale of this many notes
BOOMING_HEAT = 2  # from this heat on, a total lands with a boom
TO_THE_BAR, TOTAL_SECONDS, HUGE_SECONDS = 0.24, 1.1, 1.3
LEAST_CHAIN, LEAST_HUGE_CHAIN = 2, 5  # to end with a total, and to be huge, which is a whole target


class Scoring:
    """Plays back each score of a table. `banked` is what the bar has been given so far."""

    def __init__(self, play: Play, table: Table) -> None:
        self.play, self.game, self.cues = play, play.game, Cues(play.game.clock)
        self.target, self.banked = table.pitch.route.target, table.score
        self.count: Count | None = None  # of the last card, until its chain ends
        self.ended: ChainEnded | None = None  # the last chain, until the next has a card
        self.ending = Motion()  # the show of that
        self.chain_points = table.position.chain_score  # as far as they have been counted
        self.busy_until = -math.inf  # till then, the tally keeps any note from its place
        self.signs = Effects(play.game.clock)  # those of a huge chain, which lie over everything
        self._table, self._last_card = table, -math.inf

    @property
    def busy(self) -> bool:
        return self.game.clock.now < self.busy_until

    def tally(self) -> Tally:
        """Return the widget of the running figure."""
        area, clock = self.play.view.layout.note, self.game.clock
        return Tally(area, clock, self.count, self.chain_points, self.ended, self.ending)

    def coming(self) -> Iterator[object]:
        """Yield the running figure as it will be at each beat of the count."""
        clock, count = self.game.clock, self.count
        for moment in map(count.moment_of, range(len(count.worth.steps) + 2)) if count else ():
            if moment > clock.shown:
                with clock.showing(moment):
                    images = self.tally().images(self.play.look)
                yield images

    def follow(self, table: Table, events: Sequence[Event]) -> None:
        """Show what a move has scored."""
        before, self._table = self._table, table
        for event in events:
            if isinstance(event, Played):
                self._count(event.worth)
            elif isinstance(event, ChainEnded):
                self._end_chain(event)
        if not table.position.trail[1:]:
            self.count, self.chain_points = None, 0
        if table.position.score == before.position.score:
            self._bank()  # a tool may have cleared the table, which adds to its score

    def start_over(self, table: Table) -> None:
        """Show a table's score as it stands, as after Undo."""
        self._table, self.count, self.ended = table, None, None
        self.settle()

    def settle(self) -> None:
        """Cut the show short, for the next action. What was being counted goes to the bar."""
        self.signs.clear()
        self.cues.clear()
        self.busy_until = -math.inf
        self.chain_points = self._table.position.chain_score
        self._bank()

    def finish(self) -> float:
        """End the table's last chain once its count is over, and return the seconds till then."""
        position, now = self._table.position, self.game.clock.now
        moment = max(now, self.count.end + TO_THE_BAR if self.count else now)
        if not self.count or position.chain < LEAST_CHAIN:
            return moment - now
        chain = ChainEnded(position.chain, position.chain_score)
        self.cues.at(moment, partial(self._end_chain, chain))
        return moment - now + (HUGE_SECONDS if self._is_huge(chain) else 0)

    def _count(self, worth: Worth) -> None:
        clock = self.game.clock
        self.count = count = Count.begin(worth, clock, clock.now - self._last_card)
        self.ended, self._last_card = None, clock.now
        if count.pace:
            self.busy_until = count.end + TOTAL_SECONDS
            for beat in range(1, len(worth.steps) + 1):
                note = partial(self.game.audio.play, f"gear-{min(beat, GEAR_NOTES)}")
                self.cues.at(count.moment_of(beat), note)
        self.cues.at(count.end, partial(self._land, count))
        self.cues.at(count.end + min(TO_THE_BAR, count.pace), self._bank)
        self.cues.at(self.busy_until, clock.change_picture)

    def _land(self, count: Count) -> None:
        """Show a card's total, with effects that grow with it, and throw it to the bar."""
        view, points = self.play.view, count.worth.points
        heat, area = heat_of(points), view.layout.note
        self.game.clock.change_picture()
        self.chain_points = self._table.position.chain_score
        if heat:
            reach, shapes = area.h * (0.5 + 0.3 * heat), sparks(HEAT_COLOURS[heat])
            view.overlay.burst(area.center, round(reach / 8) * 8, 7 * heat, shapes)
        if heat >= BOOMING_HEAT:
            self.game.audio.play(f"boom-{heat - BOOMING_HEAT + 1}")
        if count.pace:
            image = text.outlined(
                f"+{short_score(points)}", self.game.layout.px(style.LARGE), HEAT_COLOURS[heat]
            )
            flight = self.game.clock.start(min(TO_THE_BAR, count.pace))
            view.overlay.add(
                Flight(image, area.center, frame_of(self.game.layout).news.center, flight)
            )

    def _bank(self) -> None:
        """Move the bar, and celebrate if that takes it to the target."""
        was_short, self.banked = self.banked < self.target, self._table.score
        self.play.score.towards(self.banked)
        if was_short and self.banked >= self.target:
            self.game.audio.play("target")
            bar = frame_of(self.game.layout).news
            self.play.view.overlay.burst(bar.midright, bar.h * 2, 20, sparks(style.GOLD), delay=0.3)

    def _is_huge(self, chain: ChainEnded) -> bool:
        return chain.points >= self.target and chain.length >= LEAST_HUGE_CHAIN

    def _end_chain(self, chain: ChainEnded) -> None:
        """Show a chain's total. A huge one has it across the table, with fireworks."""
        if chain.length < LEAST_CHAIN:
            return
        view, clock = self.play.view, self.game.clock
        self.count, self.ended, self.ending = None, chain, clock.start(0.3)
        self.busy_until = clock.now + TOTAL_SECONDS
        self.cues.at(self.busy_until, clock.change_picture)
        if self._is_huge(chain):
            self.game.audio.play("huge")
            fireworks(view, self.signs)
            peaks = view.layout.peaks
            self.signs.popup(huge_chain(chain, peaks.size), peaks.center, HUGE_SECONDS)
