"""Play a round through an installed `tripeaks` command, given as the argument, with no display."""

import json
import os
import runpy
import subprocess
import sys
import threading
import time
from tempfile import TemporaryDirectory

import pygame

import tripeaks


def press_keys() -> None:
    while not pygame.joystick.get_init():  # the last thing that the game starts
        time.sleep(0.01)
    for key in [pygame.K_RETURN] + [pygame.K_a] * 52:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0, scancode=0, unicode=""))
        time.sleep(0.03)
    pygame.event.post(pygame.Event(pygame.QUIT))


def main(command: str) -> None:
    assert "site-packages" in tripeaks.__file__, "this is a checkout, not an installed copy"
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    with TemporaryDirectory() as folder:
        sys.argv = [command, "--data-dir", folder]
        threading.Thread(target=press_keys, daemon=True).start()
        try:
            runpy.run_path(command, run_name="__main__")
        except SystemExit as end:
            assert not end.code
        stats = json.loads(subprocess.check_output([*sys.argv, "stats", "--json"]))
    assert stats["won"] + stats["lost"] == 1
    print("The installed game played a round to its end.")


if __name__ == "__main__":
    main(sys.argv[1])
