"""Gives a download a player's own pictures, and sees that it shows them."""

from pathlib import Path

import pygame
from PIL import Image

from tools.harness.xvfb import Screen
from tripeaks.player.profile import Profile
from tripeaks.storage.format import encode, snapshot
from tripeaks.storage.own_files import THEMES
from tripeaks.storage.paths import SAVE

# Each of these formats has a library of its own. The others come with Pillow's core.
PICTURES = {"background.avif": (0, 255, 0), "back.webp": (255, 0, 255)}


def give(saves: Path) -> None:
    """Make a data folder whose player has chosen a background and a card back of their own."""
    (folder := saves / THEMES / "photos").mkdir(parents=True)
    for name, colour in PICTURES.items():
        Image.new("RGB", (64, 64), colour).save(folder / name)
    (profile := Profile()).choose(theme="own/photos", back="own/photos")
    (saves / SAVE).write_bytes(encode(snapshot(profile)))


def are_shown(screen: Screen) -> bool:
    picture, shade = screen.picture(), (80, 80, 80, 255)  # the game darkens both
    masks = (pygame.mask.from_threshold(picture, colour, shade) for colour in PICTURES.values())
    return all(mask.count() > 1000 for mask in masks)
