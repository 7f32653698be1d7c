"""Make the README's pictures from the real game, in docs/pictures."""

import random
from collections.abc import Hashable

import pygame
from PIL import Image

from tools import ROOT
from tools.harness.climbing import open_climb, packed, presses
from tools.harness.players import casual, play_out
from tools.harness.profiles import give_stars
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE, Stage, fresh_stage
from tripeaks.modes.ascent.players import Climber
from tripeaks.player.badges import all_badges
from tripeaks.rules.deals import Deal
from tripeaks.rules.dice import Dice
from tripeaks.ui.engine.actions import Device

OUT = ROOT / "docs" / "pictures"
FRAME, DESK = 0.05, (1280, 800)
ASCENT_SEED = 371  # its table has a huge chain


def photograph(stage: Stage) -> Image.Image:
    picture = stage.picture()
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


class Film:
    """A moving picture of a stage that is played by touch, which shows no pointer."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.frames = stage, list[Image.Image]()
        stage.profile.lessons |= {
            "play",
            "chain",
            "wrap",
            "draw",
            "hand",
            "bridge",
            "camp",
            "ropes",
            "supply",
        }
        stage.profile.badges |= set(all_badges())  # or the news of one would hide the score
        stage.game.input.use(Device.TOUCH)
        stage.game.clock.change()

    def run(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self.stage.frame(FRAME)
            self.frames.append(photograph(self.stage))

    def tap(self, name: Hashable, seconds: float) -> None:
        at = self.stage.rect(name).center
        self.stage.stroke(at, at, touch=True)
        self.run(seconds)

    def save(self, name: str) -> None:
        # One palette for all frames, so that what holds still costs nothing and does not flicker.
        samples, (width, height) = self.frames[15::20], self.frames[0].size
        strip = Image.new("RGB", (width, height * len(samples)))
        for number, sample in enumerate(samples):
            strip.paste(sample, (0, number * height))
        palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
        first, *rest = (
            it.quantize(palette=palette, dither=Image.Dither.NONE) for it in self.frames
        )
        first.save(OUT / f"{name}.gif", append_images=rest, duration=1000 * FRAME, loop=0)


def ascent() -> None:
    with fresh_stage((640, 420)) as stage:
        film = Film(stage)
        gear = "lantern snowball boots tripod compass"
        outing = open_climb(stage, packed(ASCENT_SEED, 4, gear, "flare"))
        stage.settle()
        film.run(1.2)
        film.tap("route-0", 1.2)
        for press in presses(outing, Climber(False, True, Dice(1))):
            film.tap(press, 0.65)
            if outing.climb.table.reached and not stage.position.chain:
                break
        film.run(1.6)
    film.save("ascent")


def classic() -> None:
    with fresh_stage((1440, 900), Deal.numbered(CHAIN_DEAL)) as stage:
        stage.game.choose(theme="green-felt")
        stage.play(CHAIN_LINE[:9])
        still(stage, "classic", "jpg")  # as a PNG, the felt's nap would take a megabyte


def still(stage: Stage, name: str, suffix: str = "png") -> None:
    stage.post(pygame.WINDOWLEAVE)
    stage.settle()
    photograph(stage).save(OUT / f"{name}.{suffix}", optimize=True, quality=85)


def handheld() -> None:
    with fresh_stage((640, 480), Deal.numbered(CHAIN_DEAL)) as stage:
        stage.game.choose(theme="foothills")
        stage.play(CHAIN_LINE[:7], pace=0.5)
        stage.key(pygame.K_h)
        stage.game.input.use(Device.PAD)
        still(stage, "handheld")


def journey() -> None:
    with fresh_stage(DESK) as stage:
        give_stars(stage.profile, {level: 3 - level * level % 7 // 2 for level in range(1, 32)})
        stage.click("expedition")
        still(stage, "map")


def review() -> None:
    with fresh_stage((1024, 640), Deal.numbered(CHAIN_DEAL)) as stage:
        stage.game.choose(theme="forest")
        stage.play(play_out(casual, stage.position, random.Random(3)).line)
        stage.click("review")
        still(stage, "review")


if __name__ == "__main__":
    for make in (ascent, classic, handheld, journey, review):
        make()
