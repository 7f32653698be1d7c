"""The shows that follow a win. In each, cards set off one after another, each along a path."""

import math
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from tripeaks.rules.cards import RANKS, Card
from tripeaks.rules.position import DRAW, Position
from tripeaks.ui.engine.canvas import Canvas, Item, Size
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import ease_out
from tripeaks.ui.kit import art
from tripeaks.ui.kit.landscape import is_huge
from tripeaks.ui.table import faces
from tripeaks.ui.table.faces import Finish
from tripeaks.ui.table.layout import card_rect
from tripeaks.ui.table.view import TableView

CARDS = (18, 34, 52)  # in a show for bronze, silver and gold
PARADE = [Card(rank, suit) for rank in reversed(range(len(RANKS))) for suit in range(4)]
DELAY, PACE, FLIGHT = 0.45, 0.075, 2.0  # seconds: to the first card, to each next, and of each
FADE_SECONDS = 0.5
PRINTS = 70  # that a card leaves along its path, in a show with trails
GOLDEN_RATIO = (1 + 5**0.5) / 2


class Spot(NamedTuple):
    """Where the middle of a card is, as shares of the screen, and how it is turned and scaled."""

    x: float
    y: float
    degrees: float = 0
    scale: float = 1


def scatter(number: int) -> float:
    """Return a share from 0 to 1 for a card's number, which is far from its neighbours'."""
    return number * GOLDEN_RATIO % 1


def cascade(number: int, t: float) -> Spot:
    """Leap from one of the three peaks, and bounce off one side of the screen."""
    start, way = (0.5, 0.22, 0.78)[number % 3], 1 if number % 2 else -1
    distance = 0.1 + (1 - start if way > 0 else start)
    floor, height = 0.9, 0.68 + 0.12 * scatter(number)
    # Time is counted in falls from the top. Each bounce takes a share of the one before.
    time, reach = t * (3.2 + 3 * distance) - 0.25, 1.0
    while time > reach and reach > 0.05:
        time, reach = time - reach - reach * 0.78, reach * 0.78
    return Spot(start + way * distance * t, floor - height * (reach**2 - time**2))


def fountain(number: int, t: float) -> Spot:
    """Shoot up from the foot of the screen, spinning, and fall back."""
    lean, height = 2 * scatter(number) - 1, 0.8 + 0.25 * scatter(number // 2)
    return Spot(0.5 + 0.62 * lean * t, 1.15 - height * 4 * t * (1 - t), -lean * 540 * t)


def whirl(number: int, t: float) -> Spot:
    """Spiral out from the middle, in three arms."""
    angle, radius = (number % 3 / 3 + number * 0.012 + 0.7 * t) * math.tau, 0.9 * t**1.4
    x, y = 0.5 + radius * math.sin(angle) * 0.9, 0.45 - radius * math.cos(angle)
    return Spot(x, y, -math.degrees(angle), 0.15 + ease_out(t))


def ridge(number: int, t: float) -> Spot:
    """Follow one another up and down three peaks, from left to right."""
    wave = 3 * math.tau * t
    height = math.asin(0.96 * math.cos(wave)) / math.asin(0.96)  # a zigzag with rounded turns
    return Spot(1.2 * t - 0.1, 0.42 + 0.22 * height, 35 * math.sin(wave))


class Show(NamedTuple):
    """A sort of celebration."""

    path: Callable[[int, float], Spot]  # is given a card's number, and its progress from 0 to 1
    has_trails: bool = False


SHOWS = (Show(cascade, has_trails=True), Show(fountain), Show(whirl), Show(ridge))


def longest_chain(position: Position) -> list[Card]:
    """Return the cards of a round's longest chain."""
    runs = groupby(position.line, lambda move: move == DRAW)
    chains = ([move for move in run if isinstance(move, Card)] for _, run in runs)
    return max(chains, key=len)


@art.cached(1)
def spread(cards: tuple[Card, ...], size: Size, finish: Finish) -> Surface:
    """Draw some cards spread in an arc, as large as fits a size."""
    image, card = art.clear_surface(size), card_rect(min(size[1] / 2.1, size[0] / 6))
    step = min(0.42 * card.w, (size[0] - 1.8 * card.w) / len(cards))
    for number, each in enumerate(cards):
        aside = (number - (len(cards) - 1) / 2) * step / size[0]  # as a share of the width
        face = pygame.transform.rotozoom(faces.fanned(each, card.size, finish), -50 * aside, 1)
        art.stamp(image, face, 0.5 + aside, 0.42 + 1.1 * aside**2)
    return image


class Performance:
    """A show that is under way. It can be made grander after it has begun."""

    def __init__(self, show: Show, view: TableView) -> None:
        self.show, self.room, self.clock = show, view.room, view.room.clock
        self.start = self.clock.now + DELAY
        self.size = card_rect(view.layout.slots[0].w * 0.7).size
        self.cards = CARDS[0]
        self._trails: Surface | None = None
        # A print is an image of its own for one frame, which shows where the trails will change.
        self._fresh: list[Item] = []
        self._fresh_at = self.start
        self._printed = [0] * len(PARADE)  # how many prints each card has left so far

    @property
    def climax(self) -> float:
        """The moment at which the last card is well on its way."""
        return self.start + self.cards * PACE + FLIGHT / 2

    @property
    def fade(self) -> Motion:
        """The time in which the trails fade, once every card has gone."""
        return Motion(self.start + self.cards * PACE + FLIGHT, FADE_SECONDS)

    @property
    def is_printing(self) -> bool:
        """Whether its cards are leaving trails."""
        return self.show.has_trails and self.clock.now < self.fade.start

    def draw(self, canvas: Canvas) -> None:
        screen = self.room.layout.screen
        flights = [Motion(self.start + n * PACE, FLIGHT) for n in range(self.cards)]
        progress = [self.clock.progress(flight) for flight in flights]
        if self.show.has_trails and not is_huge(screen.size):
            self._draw_trails(canvas, screen, progress)
        for number, t in enumerate(progress):
            if 0 < t < 1:
                canvas.add(*self._card(number, t, screen))

    def _card(self, number: int, t: float, screen: Rect) -> tuple[Surface, Size]:
        """Return a card's image and its top left corner, at a point of its flight."""
        x, y, degrees, scale = self.show.path(number, t)
        image = faces.face(PARADE[number], self.size, self.room.finish)
        if degrees or scale != 1:
            image = pygame.transform.rotozoom(image, degrees, scale)
        return image, image.get_rect(center=(x * screen.w, y * screen.h)).topleft

    def _draw_trails(self, canvas: Canvas, screen: Rect, progress: list[float]) -> None:
        """Print the cards on one surface as they go, since thousands of images would be slow."""
        if (faded := self.clock.progress(self.fade)) == 1:
            self._trails = None
            return
        if not self._trails or self._trails.size != screen.size:
            self._trails = art.clear_surface(screen.size)
        if self.clock.shown != self._fresh_at:
            self._trails.fblits(self._fresh)
            self._fresh, self._fresh_at = [], self.clock.shown
        for number, t in enumerate(progress):
            due = range(self._printed[number], int(t * PRINTS))
            self._fresh += [self._card(number, step / PRINTS, screen) for step in due]
            self._printed[number] = due.stop
        image = self._trails
        if faded:
            image = image.subsurface(screen)  # the same pixels, with an alpha of its own
            image.set_alpha(round(255 * (1 - faded)))
        canvas.add(image, (0, 0))
        canvas.items += self._fresh
