"""What a climb's table shows besides cards: the way to the target, a spyglass's view, a storm."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Surface

from tripeaks.modes.ascent.table import Table
from tripeaks.rules.cards import Card
from tripeaks.rules.dice import Dice
from tripeaks.rules.naming import card_name
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.tween import Rolling
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.layout import centred, grid
from tripeaks.ui.kit.widgets import Look, Widget
from tripeaks.ui.table import bold, faces
from tripeaks.words import listed, short_score, tr


class Progress(Widget):
    """The score as a bar that fills towards the target."""

    score: Rolling
    table: Table

    @property
    def target(self) -> int:
        return self.table.pitch.route.target

    @property
    def words(self) -> str:
        score, target = short_score(self.table.score), short_score(self.target)
        return tr("Score {score} of {target}", score=score, target=target)

    def draw(self, canvas: Canvas, look: Look) -> None:
        bar, score = centred(self.rect, self.rect.w, look.px(24)), self.score.value
        edge = look.colour(style.MIST)  # or under a dark theme the track could not be seen
        canvas.add(art.plate(bar.size, bar.h, style.NIGHT, edge, look.px(1)), bar.topleft)
        reached, size = score >= self.target, look.px(17)
        if score:
            width = bar.h + round((bar.w - bar.h) * min(1, score / self.target))
            fill = "#1d8f57" if reached else "#9a4f12"
            canvas.add(art.plate((width, bar.h), bar.h, fill), bar.topleft)
        made = text.figures(short_score(score), size, style.CREAM, bar.w // 2)
        canvas.add(made, made.get_rect(midleft=bar.move(look.px(9), 0).midleft).topleft)
        goal = text.line(short_score(self.target), size, style.GOLD)
        rect = goal.get_rect(midright=bar.move(-look.px(9), 0).midright)
        flag = art.icon("check" if reached else "flag", look.px(15), style.GOLD)
        canvas.add(goal, rect.topleft)
        canvas.centre(flag, (rect.left - look.px(10), bar.centery))


class StockList(Widget):
    """The stock in the order of drawing, as a spyglass shows it."""

    cards: tuple[Card, ...]
    four_colours: bool
    restless = True

    @property
    def words(self) -> str:
        return tr("Next in the stock: {cards}", cards=listed(map(card_name, self.cards)))

    def draw(self, canvas: Canvas, look: Look) -> None:
        across = max(5, ceil(len(self.cards) / 2))
        width = min(self.rect.w // across, self.rect.h // 4, look.px(20))
        area = centred(self.rect, width * across, 4 * width)
        canvas.add(art.plate(area.size, look.px(3), style.CREAM), area.topleft)
        for cell, card in zip(grid(area, across, 2), self.cards, strict=False):
            colour = faces.suit_colour(card.suit, self.four_colours)
            canvas.centre(bold.index(card, width * 0.9, colour, look.px(style.SMALL)), cell.center)


class Gloom(NamedTuple):
    """A storm, which the backdrop paints over its landscape."""

    drops: int = 140

    def paint(self, image: Surface) -> Iterator[None]:
        (width, height), dice = image.size, Dice("rain")
        storm, length = art.clear_surface(image.size), height // 16
        storm.fill((10, 12, 38, 125))
        yield
        for _ in range(self.drops):
            x, y = dice.below(width), dice.below(height)
            end = x - length // 3, y + length
            pygame.draw.line(storm, (150, 170, 220, 140), (x, y), end, 1 + height // 900)
        yield
        image.blit(storm)
