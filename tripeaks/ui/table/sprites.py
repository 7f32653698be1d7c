"""A card on screen. It is told where it belongs, and finds its own way there."""

import math
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from tripeaks.rules.cards import Card
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.clock import Clock, Motion
from tripeaks.ui.engine.tween import glide, hump, mix
from tripeaks.ui.kit import art
from tripeaks.ui.table import faces
from tripeaks.ui.table.faces import Finish
from tripeaks.ui.table.tags import Tag, marked, tagged

FLIGHT_SECONDS = 0.22
SHAKE_SECONDS = 0.3
TURN_DEGREES = 14
EDGE_ON = 0.4  # a flip is half done this early in the flight, so that the face can be read soon


class Side(Enum):
    """What shows of a card."""

    BACK = auto()
    FACE = auto()
    EDGE = auto()  # face up in the fan
    RANK = auto()  # face up, but covered
    INDEX = auto()  # the same, where its suit matters too


TAG_SPOTS = {
    Side.BACK: (0.5, 0.235, 0.54),
    Side.FACE: (0.7, 0.73, 0.5),
    Side.RANK: (0.78, 0.235, 0.42),
    Side.INDEX: (0.82, 0.2, 0.35),
}
BESIDE_A_TAG = {
    Side.FACE: (0.8, 0.43, 0.36),
    Side.INDEX: (0.16, 0.4, 0.26),
}  # where a mark then goes


class Pose(NamedTuple):
    """Where a card lies, and how."""

    rect: Rect
    side: Side
    tag: Tag | None = None
    shade: int = 0
    face: Card | None = None  # what it counts as, if that has been changed
    mark: str = ""


class Sprite:
    """A card on its way from `origin` to `pose`, or lying there."""

    def __init__(self, card: Card, pose: Pose, clock: Clock) -> None:
        self.card, self.clock = card, clock
        self.pose = self.origin = pose
        self.old_look = pose  # `origin` as it lay, whose picture is at hand whatever its size now
        self.flight = self.shaking = Motion()
        self.thrown = False  # flies on an arc, over everything else
        self.carried = False  # is being dragged

    def put(self, pose: Pose) -> None:
        """Set the card down at once, with no flight."""
        self.pose, self.flight = pose, Motion()

    def send(
        self,
        pose: Pose,
        *,
        delay: float = 0,
        thrown: bool = False,
        seconds: float = FLIGHT_SECONDS,
    ) -> None:
        """Fly the card to a pose from wherever it is now, even in mid-air."""
        if pose != self.pose:
            t = self.progress()
            self.old_look = self.old_look if t < EDGE_ON else self.pose
            self.origin = self.old_look._replace(rect=Rect(self.rect_at(t)))
            self.thrown = thrown or self.carried or (self.thrown and t < 1)
            if t < 1 or self.carried:
                delay = 0  # it must not hang in the air
            slowness = self.clock.slowness
            self.flight = self.clock.start(seconds * slowness, delay * slowness)
            self.pose = pose
        self.carried = False

    def shake(self) -> None:
        self.shaking = self.clock.start(SHAKE_SECONDS)

    def progress(self) -> float:
        """Return how far along its flight is, from 0 to 1."""
        return self.clock.progress(self.flight)

    def has_landed(self) -> bool:
        return self.clock.reduced_motion or self.clock.passed(self.flight.end)

    def resting(self) -> Rect:
        """Return the rectangle of its pose, moved by any shake that is under way."""
        rect, t = self.pose.rect, self.clock.progress(self.shaking)
        if t == 1:
            return rect
        return rect.move(math.sin(t * 3 * math.tau) * (1 - t) * rect.w * 0.12, 0)

    def rect_at(self, t: float) -> FRect:
        """Return where the card is when its flight's progress is `t`."""
        old, new, share = self.origin.rect, self.pose.rect, glide(t)
        rect = FRect([mix(a, b, share) for a, b in zip(old, new, strict=True)])
        if self.thrown:
            rect.y -= hump(share) * min(math.dist(old.center, new.center) * 0.22, new.h * 0.6)
        return rect

    def image(self, pose: Pose, finish: Finish) -> Surface:
        size, card = pose.rect.size, pose.face or self.card
        aside = bool(pose.tag or pose.mark)
        match pose.side:
            case Side.BACK:
                image = faces.back(finish.back, size)
            case Side.EDGE:
                image = faces.fanned(card, size, finish)
            case Side.RANK:
                image = faces.peeking(card, size, finish, aside)
            case Side.INDEX:
                image = faces.peeking_with_suit(card, size, finish, aside)
            case Side.FACE:
                image = faces.face(card, size, finish, aside)
        if pose.mark and pose.side is not Side.BACK:
            spots = BESIDE_A_TAG if pose.tag else TAG_SPOTS
            image = marked(image, pose.mark, spots.get(pose.side))
        if pose.shade:
            image = faces.shaded(image, pose.shade)
        return tagged(image, pose.tag, TAG_SPOTS[pose.side]) if pose.tag else image

    def draw(self, canvas: Canvas, finish: Finish, lift: int = 0) -> None:
        """Draw the card. One that has landed is raised by `lift` pixels."""
        if (t := self.progress()) == 1:
            if self.pose.side is Side.FACE and not self.carried:
                x, y, width, height = self.pose.rect
                canvas.centre(faces.shadow((width, height)), (x + width / 2, y + height * 0.525))
            x, y = self.resting().topleft
            canvas.add(self.image(self.pose, finish), (x, y - lift))
        else:
            rect = self.rect_at(t)
            canvas.centre(self._in_motion(finish, rect, t), rect.center)

    def _in_motion(self, finish: Finish, rect: FRect, t: float) -> Surface:
        old, new = self.origin, self.pose
        # A card of the fan is blank but for one edge, so it shows its face as soon as it leaves.
        keeps_its_look = old._replace(rect=new.rect) != new and old.side is not Side.EDGE
        image = self.image(self.old_look if keeps_its_look and t < EDGE_ON else new, finish)
        width = rect.w
        if (old.side is Side.BACK) != (new.side is Side.BACK):
            width *= glide(1 - t / EDGE_ON if t < EDGE_ON else (t - EDGE_ON) / (1 - EDGE_ON))
        image = art.resized(image, (round(width), round(rect.h)))
        if self.thrown and old.side is new.side is Side.FACE:
            lean = math.copysign(TURN_DEGREES, old.rect.centerx - new.rect.centerx)
            image = pygame.transform.rotozoom(image, lean * hump(glide(t)), 1)
        return image
