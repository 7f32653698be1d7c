"""Takes a climb to any place on the mountain, and plays it through the real scenes."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from tools.harness.stage import Stage
from tripeaks.modes.ascent.actions import (
    Buy,
    EndTable,
)
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.deck import PLAIN_DECK, ClimbDeck
from tripeaks.modes.ascent.gear import all_gear, all_tools, deck_changes
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.offers import GEAR_ON_OFFER, offers
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.ascent.players import Climber
from tripeaks.rules.cards import parse_deck
from tripeaks.rules.dice import Dice
from tripeaks.ui.menus.entering import resume


def packed(seed: int, passed: int, gear: str = "", tools: str = "", **changes: Any) -> Climb:
    """Return a climb at a fork, with some tables passed and the gear and tools named."""
    pieces = tuple(all_gear()[name] for name in gear.split())
    kit = tuple(all_tools()[name] for name in tools.split())
    climb = replace(Climb.start(seed), phase="fork", pitch=None, passed=passed, free_picks=0)
    return replace(climb, gear=pieces, tools=kit, **changes)


def deck_with(**changes: str) -> ClimbDeck:
    """Return a deck with some changes made, each to the cards named, as in `echo="7H 8H"`."""
    deck = PLAIN_DECK
    for name, cards in changes.items():
        deck = deck.after(deck_changes()[name], parse_deck(cards))
    return deck


def in_camp(climb: Climb) -> Climb:
    """Return a climb that is at a fork as it would be in the camp before that."""
    return replace(climb, phase="camp", offers=offers(climb.seed, climb.passed, 0, 0, climb.gear))


def open_climb(stage: Stage, climb: Climb) -> Outing:
    """Put a climb in the place of the player's own, and open it."""
    stage.game.stack.home()
    if old := Ascent(stage.profile).outing():
        Ascent(stage.profile).end(old)
    resume(stage.game, outing := Ascent(stage.profile).begin(climb))
    return outing


def presses(outing: Outing, climber: Climber) -> Iterator[Hashable]:
    """Yield the controls that a simulated player would press, to the end of the climb's phase."""
    climb = outing.climb
    if climb.phase == "fork":
        yield str(climber.way_on(climb))
    elif climb.phase == "event":
        yield "on"
        if outing.climb.phase == "event":
            yield from ("yes", "on")
    elif climb.phase == "camp":
        yield from (str(buy) for buy in map(Buy, range(GEAR_ON_OFFER)) if outing.climb.allows(buy))
        yield "on"
        if outing.climb.at_a_trader == climb.at_a_trader and outing.climb.phase == "camp":
            yield "yes"
    else:
        for action, table in climber.tactician.play(climb.table._replace(tools=())):
            if action != EndTable():
                yield action
            waits_for_a_tool = table.over and not table._replace(tools=climb.table.tools).over
            if action == EndTable() or waits_for_a_tool:
                yield from ["end"] if table.reached else ["end", "yes"]
        yield "on"


def play_moves(stage: Stage, outing: Outing, count: int) -> None:
    """Make a planner's next few moves at a table."""
    for press in islice(presses(outing, Climber(False, True, Dice(1))), count):
        stage.frame(0.4)
        stage.click(press)


def play_place(stage: Stage, outing: Outing, leave_out: int = 0) -> None:
    """Play a fork, a table or a camp through, but for the last `leave_out` presses."""
    todo = presses(outing, Climber(False, True, Dice(1)))
    for press in list(todo)[:-leave_out] if leave_out else todo:
        stage.frame(0.4)
        stage.click(press)
