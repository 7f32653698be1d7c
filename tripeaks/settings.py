"""What the player has chosen."""

from dataclasses import dataclass

from tripeaks.deals import Difficulty

FULL_VOLUME = 10


@dataclass
class Settings:
    difficulty: Difficulty = Difficulty.WINNABLE
    volume: int = 6
    muted: bool = False
    reduced_motion: bool = False
    four_colours: bool = False
    left_handed: bool = False
    hide_clock: bool = False
    mark_fitting: bool = False
    select_then_place: bool = False
    fullscreen: bool = False
    swap_ab: bool = False
    initials: str = "YOU"
