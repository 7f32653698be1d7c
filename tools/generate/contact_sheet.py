"""Draw every scene at every size, and strips of frames for the motion, into build/sheets."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface

from tools import ROOT
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE, Stage, fresh_stage
from tools.harness.tour import SIZES, tour
from tripeaks import DRAW
from tripeaks.coach.hint import autoplay
from tripeaks.modes.expedition.levels import level_numbered
from tripeaks.modes.free.mode import on_shape
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import WILD
from tripeaks.rules.shape import shape_named, shape_names
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.table.shows import SHOWS

OUT = ROOT / "build" / "sheets"
SHEET_WIDTH = 2000


def save_sheet(pictures: list[Surface], name: str, across: int) -> None:
    width = min(pictures[0].width, SHEET_WIDTH // across - 8)
    height = pictures[0].height * width // pictures[0].width
    sheet = Surface((across * (width + 8), -(-len(pictures) // across) * (height + 8)))
    sheet.fill("gray40")
    for number, picture in enumerate(pictures):
        row, column = divmod(number, across)
        small = pygame.transform.smoothscale(picture, (width, height))
        sheet.blit(small, (4 + column * (width + 8), 4 + row * (height + 8)))
    pygame.image.save(sheet, OUT / f"{name}.png")


def scenes(size: Size) -> None:
    label, pictures = "{}x{}".format(*size), []
    (OUT / label).mkdir(parents=True, exist_ok=True)
    with fresh_stage(size) as stage:
        for name in tour(stage):
            pictures.append(stage.picture())
            pygame.image.save(pictures[-1], OUT / label / f"{name}.png")
        save_sheet(pictures, label, 7 if size[0] < size[1] else 4)


def shapes(size: Size) -> None:
    pictures = []
    for name in shape_names():
        with fresh_stage(size, on_shape(Deal.numbered(1), shape_named(name))) as stage:
            stage.settle()
            pictures.append(stage.picture())
    save_sheet(pictures, "shapes-{}x{}".format(*size), 10 if size[0] < size[1] else 5)


def specials() -> None:
    """Each special card as it is played."""
    for name, number in (("wild", 1), ("supplies", 13), ("key", 25), ("ice", 37)):
        level = level_numbered(number)
        marked = {*level.supplies, *level.ice, *(key for _, key in level.locks)}
        special = {level.cards[slot] for slot in marked} or {WILD}
        line = autoplay(level.deal.start).line
        turn = next(turn for turn, move in enumerate(line) if str(move) in special)
        with fresh_stage((640, 480), level.deal) as stage:
            stage.play(line[:turn])
            stage.settle()
            film(stage, name, 1 / 16, partial(stage.click, line[turn]))


def film(stage: Stage, name: str, gap: float, act: Callable[[], None] = lambda: None) -> None:
    act()
    frames = []
    for _ in range(12):
        stage.frame(gap)
        frames.append(stage.picture())
    save_sheet(frames, f"motion-{name}", 4)


def strips() -> None:
    with fresh_stage((640, 480), Deal.numbered(CHAIN_DEAL)) as stage:
        film(stage, "deal", 1 / 16)
        line = CHAIN_LINE
        stage.play(line[:9])
        stage.settle()
        film(stage, "tenth-card", 1 / 30, lambda: stage.click(line[9]))
        film(stage, "end-of-chain", 1 / 30, lambda: stage.click(DRAW))
        film(stage, "undo", 1 / 40, lambda: stage.click("undo"))
        stage.play(line[10:-1])
        film(stage, "win", 1 / 8, lambda: stage.play(line[-1:]))
        for show in (*SHOWS[1:], SHOWS[0]):
            stage.click("retry")
            stage.play(line)
            while stage.app.do_chore():
                pass
            film(stage, show.path.__name__, 1 / 2)


def main() -> None:
    for size in SIZES:
        scenes(size)
    for size in ((480, 320), (640, 480), (480, 800), (1920, 1080)):
        shapes(size)
    strips()
    specials()


if __name__ == "__main__":
    main()
