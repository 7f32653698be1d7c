"""The real game in a process of its own, with no display, taking key presses from a pipe."""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pygame

from tools import ROOT
from tripeaks.cli import main

HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "LANGUAGE": "en"}
# Wine 8's XInput thread outlives its library, and can crash a process that goes on after a game.
HEADLESS |= {"SDL_XINPUT_ENABLED": "0", "SDL_JOYSTICK_RAWINPUT": "0"}


class Puppet(subprocess.Popen[str]):
    """The game's process."""

    def __init__(self, folder: Path, *flags: str) -> None:
        command = [
            sys.executable,
            "-m",
            "tools.harness.puppet",
            "--size=480x320",
            f"--data-dir={folder}",
        ]
        environment = os.environ | HEADLESS | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        pipe = subprocess.PIPE
        super().__init__(
            [*command, *flags], stdin=pipe, stdout=pipe, text=True, cwd=ROOT, env=environment
        )
        self.press("x")  # means nothing, but shows that the game is up

    def press(self, *keys: str) -> None:
        """Returns once the game has taken the keys from its queue."""
        assert self.stdin and self.stdout
        for key in keys:
            print(key, file=self.stdin, flush=True)
            if not self.stdout.readline():
                raise BrokenPipeError("the game has ended")

    def quit(self) -> int:
        """As by closing its window."""
        assert self.stdin
        self.stdin.close()
        return self.wait(30)


def relay_keys() -> None:
    while not pygame.joystick.get_init():  # the last thing that the game starts
        time.sleep(0.005)
    for line in open(0, closefd=False):  # noqa: SIM115 (sys.stdin's lock would hold up the exit)
        key = pygame.key.key_code(line.strip())
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, mod=0, scancode=0, unicode=""))
        while pygame.event.peek(pygame.KEYUP, pump=False):
            time.sleep(0.001)
        print(flush=True)
    pygame.event.post(pygame.Event(pygame.QUIT))


if __name__ == "__main__":
    threading.Thread(target=relay_keys, daemon=True).start()
    sys.exit(main())
