"""Going from the main menu to any game, through the door of its mode."""

from tripeaks.modes.listed import ROUND_MODES
from tripeaks.player.resuming import Resumable
from tripeaks.rules.deals import Deal
from tripeaks.ui.game.game import Game
from tripeaks.ui.modes.door import Door, RoundDoor
from tripeaks.ui.modes.listed import doors_of


def play(game: Game, deal: Deal) -> None:
    """Go to the table with a deal of any kind."""
    game.stack.home()
    mode = ROUND_MODES[deal.kind]
    doors = (door for door in doors_of(game) if isinstance(door, RoundDoor))
    next(door for door in doors if door.mode_type is mode).play(deal)


def resume(game: Game, saved: Resumable) -> None:
    """Go to any game in progress."""
    game.stack.home()
    next(door for door, other in games_in_progress(game) if other is saved).resume(saved)


def games_in_progress(game: Game) -> list[tuple[Door, Resumable]]:
    """Return every game that can be resumed, each with the door of its mode."""
    doors = doors_of(game)
    return [(door, saved) for door in doors for saved in door.mode_type(game.profile).games()]
