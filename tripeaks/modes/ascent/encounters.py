"""The events and the rest that a climb stops at. Each is an entry in assets/ascent/events.json."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from msgspec import structs

from tripeaks.modes.ascent.actions import Choose
from tripeaks.modes.ascent.belongings import Belongings
from tripeaks.modes.ascent.gear import FOLDER, MOST_GEAR, DeckChange, check_sentence, deck_changes
from tripeaks.modes.ascent.mountain import Route
from tripeaks.modes.ascent.outcomes import AnyOutcome, B, ChangeCards, Outcome
from tripeaks.rules.content import load
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import IllegalMove
from tripeaks.words import tr

REST = "rest"  # the name of the entry that is no event


@dataclass(frozen=True)
class Option:
    """One of the things that a player may do."""

    text: str  # in which {cost} and the like stand for its outcomes' parameters, with no sign
    outcomes: tuple[AnyOutcome, ...]

    def __post_init__(self) -> None:
        check_sentence(self.text, self.parameters)

    @property
    def parameters(self) -> dict[str, object]:
        fields = (field for each in self.outcomes for field in structs.asdict(each).items())
        return {name: abs(value) for name, value in fields if isinstance(value, int)}

    @property
    def sentence(self) -> str:
        return tr(self.text, **self.parameters)

    @property
    def needs_a_piece(self) -> bool:
        return any(outcome.needs_a_piece for outcome in self.outcomes)

    @property
    def by_chance(self) -> bool:
        return any(outcome.by_chance for outcome in self.outcomes)

    @property
    def change(self) -> DeckChange | None:
        """The change to the deck that it needs cards for, if any."""
        names = (it.change for it in self.outcomes if isinstance(it, ChangeCards))
        return next((deck_changes()[name] for name in names), None)

    def taken(self, before: B, choice: Choose, dice: Dice) -> B:
        """Return a climber's belongings after this option, or raise `IllegalMove`."""
        return after_outcomes(self.outcomes, before, choice, dice)

    def is_open_to(self, belongings: Belongings) -> bool:
        """Could it be taken, with the right piece or cards?"""
        outcomes = [outcome for outcome in self.outcomes if not isinstance(outcome, ChangeCards)]
        for piece in range(MOST_GEAR):
            with suppress(IllegalMove):
                after_outcomes(outcomes, belongings, Choose(0, piece), Dice())
                return True
        return False


@dataclass(frozen=True)
class Encounter:
    """An event, or the rest. To walk on is always an option too."""

    name: str
    title: str
    text: str
    picture: str  # the name of a drawing in assets/
    options: tuple[Option, ...]


def after_outcomes(outcomes: Sequence[Outcome], belongings: B, choice: Choose, dice: Dice) -> B:
    for outcome in outcomes:
        belongings = outcome.apply(belongings, choice, dice)
    return belongings


@cache
def encounters() -> dict[str, Encounter]:
    """Return every event, and the rest, by name."""
    return {each.name: each for each in load(FOLDER / "events.json", list[Encounter])}


def encounter_at(seed: int, step: int, route: Route) -> Encounter:
    """Return what waits after the table at a step. No event comes twice below the summit."""
    if route.stop == REST:
        return encounters()[REST]
    events = Dice(seed, "events").shuffled([it for it in encounters().values() if it.name != REST])
    return events[step % len(events)]
