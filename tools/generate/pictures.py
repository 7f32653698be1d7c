"""Make the README's pictures from the real game, in docs/pictures."""

import random

import pygame
from PIL import Image

from tools import ROOT
from tools.harness.players import casual, play_out
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE, Stage, fresh_stage
from tripeaks.modes.expedition import level_numbered
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import parse_move
from tripeaks.ui.engine.actions import Device

OUT = ROOT / "docs" / "pictures"
FRAME, DESK, ICY_LEVEL = 0.04, (1280, 800), level_numbered(42)


def photograph(stage: Stage) -> Image.Image:
    picture = stage.picture()
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def chain() -> None:
    frames = []
    with fresh_stage((768, 480), Deal.numbered(CHAIN_DEAL)) as stage:

        def film(seconds: float) -> None:
            for _ in range(round(seconds / FRAME)):
                stage.frame(FRAME)
                frames.append(photograph(stage))

        stage.profile.lessons |= {"play", "chain", "wrap", "draw"}
        stage.game.input.use(Device.TOUCH)
        stage.game.clock.change()
        film(1.2)
        for move in CHAIN_LINE[:16]:
            at = stage.rect(move).center
            stage.stroke(at, at, touch=True)
            film(0.36)
        film(1.6)
    # One palette for all frames, so that what holds still costs nothing and does not flicker.
    samples = frames[15::20]
    strip = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for number, sample in enumerate(samples):
        strip.paste(sample, (0, number * sample.height))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(OUT / "chain.gif", append_images=rest, duration=1000 * FRAME, loop=0)


def still(stage: Stage, name: str) -> None:
    stage.post(pygame.WINDOWLEAVE)
    stage.settle()
    photograph(stage).save(OUT / f"{name}.png", optimize=True)


def handheld() -> None:
    with fresh_stage((640, 480), Deal.numbered(CHAIN_DEAL)) as stage:
        stage.game.choose(theme="foothills")
        stage.play(CHAIN_LINE[:7], pace=0.5)
        stage.key(pygame.K_h)
        stage.game.input.use(Device.PAD)
        still(stage, "handheld")


def journey() -> None:
    with fresh_stage(DESK) as stage:
        stage.profile.stars = {level: 3 - level * level % 7 // 2 for level in range(1, 32)}
        stage.click("expedition")
        still(stage, "map")
    with fresh_stage(DESK, ICY_LEVEL.deal) as stage:
        stage.profile.stars = dict.fromkeys(range(1, ICY_LEVEL.level), 2)
        stage.play(map(parse_move, ICY_LEVEL.line[:5]))
        still(stage, "level")


def review() -> None:
    with fresh_stage((1024, 640), Deal.numbered(CHAIN_DEAL)) as stage:
        stage.game.choose(theme="forest")
        stage.play(play_out(casual, stage.position, random.Random(3)).line)
        stage.click("review")
        still(stage, "review")


if __name__ == "__main__":
    for make in (chain, handheld, journey, review):
        make()
