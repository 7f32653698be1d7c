"""What stands around a classic round: its figures, and the note beside the stock."""

from collections.abc import Iterator
from functools import partial

from tripeaks.player.records import clock_text
from tripeaks.player.round import Round
from tripeaks.player.seat import Seat
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.widgets import Meter, Readout, Widget
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.scenes.round.guide import Guide
from tripeaks.ui.scenes.round.prompts import Prompt, shoulders_prompt
from tripeaks.ui.table import bars
from tripeaks.words import tr

HUD = {"deal": 5, "moves": 2.7, "score": 3, "time": 3.5, "chain": 4.3}  # shares of its width
TALL_HUD = {"deal": 4.5, "moves": 3, "time": 3.5, "score": 3, "chain": 4}


def figures(play: Play, round: Round, heading: tuple[str, str]) -> Iterator[Widget]:
    """Yield the panel of figures: `heading`, the moves, the score, the time and the chain."""
    position, layout = round.position, play.game.layout
    shares, size = dict(TALL_HUD if layout.tall else HUD), bars.figure_size(layout)
    if play.game.settings.hide_clock:
        del shares["time"]
    cells = dict(zip(shares, layout.cells(layout.hud, list(shares.values())), strict=True))
    readouts = [
        Readout(cells["deal"], *heading, size),
        Readout(cells["moves"], tr("Moves"), str(position.moves), size),
        play.score_meter(cells["score"]),
        Readout(cells["chain"], tr("Longest chain"), str(position.longest_chain), size),
    ]
    if "time" in cells:
        time = Meter(cells["time"], tr("Time"), size=size, read=partial(time_on, play.game, round))
        readouts.insert(3, time)
    return bars.on_a_panel(readouts)


def time_on(game: Game, round: Round) -> str:
    """Return what a round's clock shows, and have it drawn again when that changes."""
    clock, seconds = game.clock, round.seconds
    if game.watched and round.under_way:
        seconds += max(0.0, clock.shown - clock.now)
        clock.expect(clock.shown + 1 - seconds % 1)
    return clock_text(seconds)


def note(play: Play, guide: Guide, seat: Seat, teaching: Prompt) -> Iterator[Widget]:
    """Yield the note beside the stock, with the most pressing thing that there is to say."""
    if guide.showing:
        yield from play.note(tr("Showing a win. Press anything to stop."), style.GOLD)
    elif guide.hint and not guide.followed:
        yield from play.note(guide.hint.reason, style.GOLD)
    elif seat.replaced and seat.replaced.started and not play.position.moves:
        yield from play.note(tr("Undo brings back your last round"), style.MIST)
    elif teaching.words:
        yield from play.note(teaching.words, action=teaching.action)
    else:
        yield from play.note(shoulders_prompt(play.game.profile, play.game.input), style.MIST)
