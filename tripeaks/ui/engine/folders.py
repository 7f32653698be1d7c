"""Shows a folder in the desktop's file manager."""

import os
import sys
from pathlib import Path


def show_folder(folder: Path) -> None:
    """Open a folder without waiting for the file manager. Raise an OSError if there is none."""
    if sys.platform == "win32":
        os.startfile(folder)
        return
    import subprocess  # not at the top, where it would slow every start

    command, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # the download's own libraries would break a file manager
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    subprocess.Popen([command, folder.absolute()], stdout=quiet, stderr=quiet, env=environment)
