"""An ear for a game in another process: SDL's disk driver writes what it would have played."""

from array import array
from pathlib import Path

SECOND = 2 * 22050  # samples
LOUDEST_MUSIC = 4500  # at the volume that a new player has


class Listener:
    """Put `environment` into the game's, play a round, and `check`."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.environment = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(file)}

    def check(self) -> None:
        """Music leaves no gaps, as effects alone do, and effects are much the louder."""
        samples, step = array("h", self.file.read_bytes()), SECOND // 10
        peaks = sorted(max(samples[n : n + step]) for n in range(0, len(samples), step))
        assert len(peaks) > 50, "the game played no sound"
        assert peaks[len(peaks) // 10] > 0, "there was no music"
        assert peaks[-1] > LOUDEST_MUSIC, "there were no effects"
