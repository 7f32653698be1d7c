"""The game that plays itself behind the main menu."""

from functools import lru_cache, partial

from tripeaks.coach.hint import hint
from tripeaks.rules.events import events
from tripeaks.ui.engine.worker import work_ahead
from tripeaks.ui.game.game import Game
from tripeaks.ui.table.rewards import show_rewards
from tripeaks.ui.table.view import TableView

PACE = 0.7  # seconds a move
IDLE_SECONDS = 60  # with no input for this many seconds, it rests

advice_at = lru_cache(1)(hint)


class Demo:
    """A table that plays itself by following the hint, deal after deal."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.deal = game.dealer.random_deal()
        self.view = TableView(game, self.deal.start, lambda: game.layout.demo)
        self.next_move = game.clock.now + 2 * PACE

    @property
    def resting(self) -> bool:
        game = self.game
        return game.settings.reduced_motion or game.clock.now > game.last_input + IDLE_SECONDS

    def think_ahead(self) -> None:
        if not self.resting:
            work_ahead(partial(advice_at, self.view.position))

    def update(self) -> None:
        game, before = self.game, self.view.position
        if self.resting or game.clock.now < self.next_move:
            return
        if advice := advice_at(before):
            self.view.show(before.play(advice.move))
            show_rewards(self.view, events(before, self.view.position))
        else:
            self.deal = game.dealer.random_deal()
            self.view.deal(self.deal.start)
        self.next_move = game.clock.now + PACE * (1 if self.view.position.chain else 1.6)
        game.clock.change_picture()
