"""The first picture: the logo, where the menu will have it, while the rest of the game loads."""

import pygame

from tripeaks.ui.engine.window import Window
from tripeaks.ui.kit import style
from tripeaks.ui.kit.layout import Layout
from tripeaks.ui.kit.logo import logo


def splash(window: Window, *, large: bool) -> None:
    pygame.event.pump()  # some desktops show no window until this
    screen = window.surface
    place = Layout(screen.size, large=large).logo
    screen.fill(style.NIGHT)
    screen.blit(image := logo(place), image.get_rect(center=place.center))
    window.show([screen.get_rect()])
