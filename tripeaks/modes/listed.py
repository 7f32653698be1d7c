"""The list of modes. The rest of the game reads this, and names none of them."""

from typing import Any

from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.mode import Daily
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.modes.free.mode import FreePlay
from tripeaks.modes.marathon.mode import Marathon
from tripeaks.modes.mode import Mode
from tripeaks.modes.puzzles.mode import Puzzles
from tripeaks.modes.rounds import RoundMode
from tripeaks.player.profile import Profile

MODES: tuple[type[Mode[Any]], ...] = (
    Classic,
    Daily,
    Expedition,
    Puzzles,
    FreePlay,
    Ascent,
    Arcade,
    Marathon,
)
# The mode that owns each kind of round.
ROUND_MODES = {kind: mode for mode in MODES if issubclass(mode, RoundMode) for kind in mode.kinds}


def modes_of(profile: Profile) -> list[Mode[Any]]:
    return [mode(profile) for mode in MODES]
