"""The hand in the emulated device: it runs inside the game's process, with a virtual pad."""

import threading
import time
from pathlib import Path

import pygame

from tools.harness.virtual_pad import VirtualPad
from tools.measure import probe


def start(folder: Path, moves: int) -> None:
    probe.time_frames(folder / "frames.json")
    threading.Thread(target=play, args=(folder, moves), daemon=True).start()


def play(folder: Path, moves: int) -> None:
    while not pygame.joystick.get_init():
        time.sleep(0.1)
    time.sleep(2)
    pad = VirtualPad(lambda _: time.sleep(0.2))
    pad.press("X", "B", *["Y", "A"] * moves)  # draw and undo, and then play each hint
    time.sleep(8)
    (folder / "played").touch()
    while (folder / "played").exists():  # until the screenshot is taken
        time.sleep(0.1)
    pad.set("Select", True)
    pad.set("Start", True)
