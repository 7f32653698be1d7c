"""Tools that measure the game, for the figures in the docs."""

import re
from pathlib import Path


def peak_memory(pid: int | str = "self") -> float:
    """A process's peak resident size, in MiB."""
    (peak,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(peak) / 1024
