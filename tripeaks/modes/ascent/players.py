"""Four simulated climbers. All are fair: none looks at a card that is face down.

One that *plans* plays the best chain in sight, and pushes on when a clear is within reach. One that
*picks* chooses gear and routes by what it expects to score. Otherwise it takes any, at random.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tripeaks.modes.ascent.actions import (
    BuyChange,
    Choose,
    ClimbAction,
    GoOn,
    Mend,
    TakeRoute,
)
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.codes import Code
from tripeaks.modes.ascent.gear import DeckChange
from tripeaks.modes.ascent.offers import Ware
from tripeaks.modes.ascent.picking import Picker
from tripeaks.modes.ascent.tactics import Tactician
from tripeaks.rules.cards import PACK, Card
from tripeaks.rules.dice import Dice

PLAYERS = {  # whether each picks, and whether it plans
    "random": (False, False),
    "picker": (True, False),
    "planner": (False, True),
    "careful": (True, True),
}
FORESIGHT = 5  # how many moves a planner looks ahead


@dataclass
class Climber:
    """Chooses each action of a climb."""

    picks: bool
    plans: bool
    dice: Dice
    aim: str = ""  # a build, for one that picks

    @property
    def tactician(self) -> Tactician:
        return Tactician(FORESIGHT if self.plans else 0, self.dice)

    @property
    def picker(self) -> Picker:
        return Picker(self.plans, self.aim)

    def climb(self, climb: Climb, *, endless: bool = False) -> Iterator[Climb]:
        """Play a climb. Yield each table's last state, each state in a camp, and the end."""
        while not climb.over or (endless and climb.phase == "summit"):
            if climb.phase == "camp":
                yield climb
                for action in self.shop(climb):
                    yield (climb := climb.act(action))
            elif climb.phase == "table":
                actions = tuple(action for action, _ in self.tactician.play(climb.table))
                yield (climb := replace(climb, actions=actions))
            climb = climb.act(self.way_on(climb))
        yield climb

    def way_on(self, climb: Climb) -> ClimbAction:
        """Choose the action that leads to the next phase."""
        if climb.phase == "fork":
            at_random = TakeRoute(self.dice.below(len(climb.routes)))
            return self.picker.route(climb) if self.picks else at_random
        if climb.phase != "event":
            return GoOn()
        if self.picks:
            return self.picker.option(climb)
        choices = [Choose(n, 0, self.any_cards(it.change)) for n, it in enumerate(climb.options)]
        return next(filter(climb.allows, self.dice.shuffled(choices)), GoOn())

    def any_cards(self, change: Ware | None) -> tuple[Card, ...]:
        """Choose cards at random, if a change to the deck needs them."""
        return (
            tuple(self.dice.shuffled(PACK)[: change.cards])
            if isinstance(change, DeckChange)
            else ()
        )

    def shop(self, climb: Climb) -> Iterator[ClimbAction]:
        """Yield what it does in a camp."""
        if not self.picks:
            wishes: list[ClimbAction] = [Mend()]
            for it, ware in climb.shelf.items():
                wishes.append(
                    BuyChange(it.index, self.any_cards(ware)) if isinstance(it, BuyChange) else it
                )
            for action in self.dice.shuffled(wishes):
                if climb.allows(action):
                    yield action
                    climb = climb.act(action)
            return
        while actions := self.picker.next_in_camp(climb):
            for action in actions:
                yield action
                climb = climb.act(action)


def simulate(
    code: Code, player: str = "careful", *, endless: bool = False, aim: str = ""
) -> list[Climb]:
    """Have one of `PLAYERS` climb, and return the states that `Climber.climb` yields."""
    climber = Climber(*PLAYERS[player], Dice(code.seed, player), aim)
    return list(climber.climb(Climb.of(code), endless=endless))
