"""Draw every scene at every size, and strips of frames for the motion, into build/sheets."""

from collections.abc import Callable

import pygame
from pygame import Surface

from tests.harness.stage import CHAIN_DEAL, CHAIN_LINE, fresh_stage
from tests.harness.tour import SIZES, tour
from tools import ROOT
from tripeaks import DRAW
from tripeaks.rules.deals import Deal
from tripeaks.ui.engine.canvas import Size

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


def strips() -> None:
    with fresh_stage((640, 480), Deal.numbered(CHAIN_DEAL)) as stage:

        def film(name: str, gap: float, act: Callable[[], None] = lambda: None) -> None:
            act()
            frames = []
            for _ in range(12):
                stage.frame(gap)
                frames.append(stage.picture())
            save_sheet(frames, f"motion-{name}", 4)

        film("deal", 1 / 16)
        line = CHAIN_LINE
        stage.play(line[:9])
        stage.settle()
        film("tenth-card", 1 / 30, lambda: stage.click(line[9]))
        film("end-of-chain", 1 / 30, lambda: stage.click(DRAW))
        film("undo", 1 / 40, lambda: stage.click("Undo"))
        stage.play(line[10:-1])
        film("win", 1 / 8, lambda: stage.play(line[-1:]))


def main() -> None:
    for size in SIZES:
        scenes(size)
    strips()


if __name__ == "__main__":
    main()
