"""Help at the table: the hint, Auto move, and the solver's "Can I still win?" and "Show me"."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from tripeaks import solver
from tripeaks.coach.hint import Hint, hint_for
from tripeaks.coach.reasons import card_to_hold
from tripeaks.coach.sight import Sight
from tripeaks.player.round import Mover, Round
from tripeaks.rules.goals import Goal
from tripeaks.rules.naming import move_name
from tripeaks.rules.position import WILD, Line, Move
from tripeaks.ui.engine.worker import work_ahead
from tripeaks.ui.kit import style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.scenes.pause import Pause
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.view import STOCK, WILDS, control_of
from tripeaks.words import N_, listed, tr

SHOWING_PACE = 0.5  # seconds between the moves of Show me
PRICE = N_(
    "This looks at the face-down cards. After that, a win of this deal "
    "sets no record, and does not add to your win streak."
)


class Guide:
    """The help that is being given in one round."""

    def __init__(self, play: Play, round: Round, goals: Sequence[Goal]) -> None:
        self.play, self.game, self.round = play, play.game, round
        self.goals = goals
        self.hint: Hint | None = None
        self.followed = 0  # how many cards of the hint's chain have been played
        self.showing: Line = ()  # what is left of a winning line that is being played out
        self._is_in_use = False
        self._thought_at: object = None  # the move and the hint at which it last thought ahead
        self._next_move = 0.0

    def advice(self) -> Hint | None:
        self._is_in_use = True
        return hint_for(self.round.position, self.goals)

    def think_ahead(self) -> None:
        """For a player who takes advice, have the network's answers ready for the next hint."""
        position, to_play = self.round.position, self.hint.chain if self.hint else ()
        if self._is_in_use and self._thought_at != (now := (position.moves, to_play)):
            self._thought_at = now
            ahead = [card for card in to_play[self.followed :][:1] if card in position.fitting]
            work_ahead(partial(hint_for, position.follow(ahead), self.goals))

    def show_hint(self) -> None:
        self.hint, self.followed = self.advice(), 0
        self.game.audio.play("press")
        if self.hint:
            self.play.point_at(control_of(self.hint.move))
            self.game.narrator.tell([self.in_words(self.hint), self.hint.reason])

    def in_words(self, hint: Hint) -> str:
        """Say what the hint's marks show."""
        if not hint.chain:
            return tr("Draw a card.")
        moves = dict.fromkeys((hint.move, *hint.chain))
        return tr("Play {move}", move=listed(map(move_name, moves)))

    def reword(self) -> None:
        """Give the hint that is on show again, in the language of now."""
        if self.hint and not self.followed:
            self.hint = hint_for(self.round.position, self.goals)

    def auto_move(self) -> None:
        if advice := self.advice():
            self.play.move(advice.move, Mover.AUTO)

    def follow(self, move: Move) -> None:
        """Keep the hint on the table if a move follows its chain, and otherwise drop it."""
        if not self.hint:
            return
        to_play = self.hint.chain[self.followed :]
        if move == WILD and self.hint.move == WILD:
            self.hint = Hint(self.hint.chain[0], self.hint.chain, tr("Now any card fits"))
        elif len(to_play) > 1 and move == to_play[0]:  # the chain's last card ends the hint
            self.followed += 1
            self.reconsider()
        else:
            self.hint = None

    def reconsider(self) -> None:
        """Give a new hint if the last move turned up a card, and that changes the best chain."""
        before, now = self.round.positions[-2:]
        if self.hint and set(now.open_cards) - set(before.open_cards):
            advice = hint_for(now, self.goals)
            if advice and advice.chain != self.hint.chain[self.followed :]:
                self.hint, self.followed = advice, 0
                self.game.narrator.mention(self.in_words(advice))

    def marks(self) -> Iterator[Mark]:
        """Yield the marks that show the hint on the table."""
        if self.hint and not self.hint.chain:
            yield Mark(STOCK, "draw", ringed=True)
            if self.round.position.fitting:
                held, _ = card_to_hold(Sight.of(self.round.position))
                yield Mark(held, "pause", style.CREAM)
        elif self.hint:
            if wild := self.hint.move == WILD:
                yield Mark(WILDS, "spark", ringed=True)
            for number, card in list(enumerate(self.hint.chain, start=1))[self.followed :]:
                yield Mark(card, number, ringed=number == self.followed + 1 and not wild)

    def update(self) -> None:
        """Make Show me's next move, if it is due."""
        due = self.game.clock.now >= self._next_move and not self.game.narrator.speaking
        if self.showing and due:
            move, self.showing = self.showing[0], self.showing[1:]
            self._next_move = self.game.clock.now + SHOWING_PACE
            self.play.move(move, Mover.SOLVER)

    def ask(self, then: Callable[[], object]) -> None:
        """Call `then`, but first tell the player what the solver's help will cost them."""
        deal = self.round.deal
        if self.round.helped or deal.kind.fixed or deal.rules.face_up:  # no record is at stake
            then()
        else:
            ask = Ask(self.game, tr("Get help?"), tr(PRICE), tr("Go ahead"), then)
            self.game.stack.push(ask)
            ask.focus = "yes"

    def choices(self, pause: Pause) -> Iterator[Choice]:
        """Yield the solver's two buttons for the pause menu."""

        def solve(then: Callable[[Pause, Line | None], None]) -> None:
            pause.reply = N_("Thinking…")
            pause.run_between_frames(solver.search(self.round.position), partial(then, pause))

        yield Choice(
            "ask", lambda: self.ask(lambda: solve(self.tell)), tr("Can I still win?"), "review"
        )
        yield Choice("show", lambda: self.ask(lambda: solve(self.show)), tr("Show me"), "eye")

    def tell(self, pause: Pause, line: Line | None) -> None:
        """Say whether the solver has found a win, and note that the deal is now revealed."""
        self.game.dealer.reveal(self.round)
        if line:
            pause.reply = N_("Yes, you can still win.")
        elif self.round.position.moves:
            pause.reply = N_("There is no win from here. Try Undo or Retry.")
        else:
            pause.reply = N_("There is no win from here. Try a new deal.")

    def play_out(self, line: Line) -> None:
        """Start to play a winning line, a move at a time."""
        self.hint = None
        self.showing = line
        self._next_move = self.game.clock.now + SHOWING_PACE
        self.play.catch_up()

    def show(self, pause: Pause, line: Line | None) -> None:
        """Give the solver's answer, and play out the win if there is one."""
        self.tell(pause, line)
        if line:
            self.play_out(line)
