"""The list of doors, in the order of their tiles. The menus read this, and name no mode."""

from tripeaks.ui.game.game import Game
from tripeaks.ui.modes.arcade.door import ArcadeDoor
from tripeaks.ui.modes.ascent.door import AscentDoor
from tripeaks.ui.modes.classic.door import ClassicDoor
from tripeaks.ui.modes.daily.door import DailyDoor
from tripeaks.ui.modes.door import Door
from tripeaks.ui.modes.expedition.door import ExpeditionDoor
from tripeaks.ui.modes.free.door import FreeDoor
from tripeaks.ui.modes.marathon.door import MarathonDoor
from tripeaks.ui.modes.puzzles.door import PuzzlesDoor

DOORS: tuple[type[Door], ...] = (
    ClassicDoor,
    AscentDoor,
    ExpeditionDoor,
    DailyDoor,
    PuzzlesDoor,
    FreeDoor,
    ArcadeDoor,
    MarathonDoor,
)


def doors_of(game: Game) -> list[Door]:
    return [door(game) for door in DOORS]
