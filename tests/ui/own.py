"""Short ways to make a player's files, and to give them to the game."""

import json
import math

import pygame
from PIL import Image

from tests.helpers import buttons
from tripeaks import DRAW

RED, TEAL = (200, 0, 0), (0, 200, 200)


def put(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return path


def paint(path, size, colour):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size, colour).save(path)
    return path


def near(colour, other):
    return math.dist(colour[:3], other) < 90


def drop(stage, path):
    stage.post(pygame.DROPFILE, file=str(path))
    stage.settle()


def return_to(stage):
    """Come back to the window from another."""
    stage.post(pygame.WINDOWFOCUSGAINED)
    stage.settle()


def open_looks(stage):
    stage.click("settings", "theme")
    stage.settle()


def reach(stage, id):
    stage.settle()
    for _ in range(20):
        if id not in buttons(stage):
            stage.click("later")
    stage.click(id)


def choose(stage, id, tab="landscapes"):
    stage.click("settings", "theme", tab)
    reach(stage, id)


def back_colour(stage):
    stage.settle()
    return stage.picture().get_at(stage.rect(DRAW).move(0, -15).center)
