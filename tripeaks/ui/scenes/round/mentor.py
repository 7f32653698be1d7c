"""Help after a round: the review, the solver's hindsight, and the rating of the choices."""

from collections.abc import Callable, Sequence
from functools import partial

from tripeaks.coach.chances import can_estimate
from tripeaks.coach.hindsight import turning_point
from tripeaks.coach.review import Moment, review
from tripeaks.player.ratings import rating_of
from tripeaks.solver.steps import Search
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.scenes.round.guide import Guide
from tripeaks.ui.scenes.round.review import Review
from tripeaks.ui.scenes.round.second_look import SecondLook
from tripeaks.words import tr


class Mentor:
    """The help after a round. It rates the choices, and opens the screens that look back."""

    def __init__(self, guide: Guide, rewind: Callable[[int], None], onward: Choice) -> None:
        self.game, self.round, self.ask = guide.game, guide.round, guide.ask
        self.view, self.rewind, self.onward = guide.play.view, rewind, onward
        self.goals = guide.goals
        self.can_review = can_estimate(self.round.deal.rules)

    def rate(self) -> None:
        """Rate the player's choices between frames, if this was an unhelped first go."""
        classic_rules = self.round.deal.rules.within({"stock"})
        if classic_rules and self.round.first_go and not self.round.helped:
            ended = self.round.copy()  # Undo may change the round before the errand is done
            rate = self.game.dealer.rate
            self.game.run_errand(
                review(ended.positions), lambda steps: rate(rating_of(ended, steps))
            )

    def reviewing(self) -> Choice:
        """Return the Review button.

        Under rules that the coach cannot review, it asks the solver.
        """
        hindsight = partial(self.ask, lambda: self.look_again().show_when_found(self.hindsight()))

        def open_review() -> None:
            self.game.stack.push(Review(self.game, self.round, self.goals, self.show, hindsight))

        return Choice(
            "review", open_review if self.can_review else hindsight, tr("Review"), "review"
        )

    def hindsight(self) -> Search[Moment | None]:
        """Search for the move that lost the round. This reveals the deal."""
        moment = yield from turning_point(self.round.positions)
        self.game.dealer.reveal(self.round)
        return moment

    def look_again(self) -> SecondLook:
        """Open the scene that puts moments of the round back on the table."""
        self.game.stack.push(scene := SecondLook(self.game, self.view, self.rewind, self.onward))
        return scene

    def show(self, moments: Sequence[Moment], number: int) -> None:
        self.look_again().show(moments, number)
