"""The page of the twelve challenges."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY
from functools import partial

from pygame import Rect

from tripeaks.modes.ascent.gear import Kit, challenges
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import cut_bottom, grid
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.scene import hit
from tripeaks.ui.kit.widgets import Control, Label, Look, Ticker, Widget
from tripeaks.ui.modes.ascent.pack import described, emblem
from tripeaks.words import N_, tr


class ChallengeButton(Button):
    """A challenge's picture over its title, with a star once its summit has been reached."""

    _: KW_ONLY
    challenge: Kit
    done: bool

    @property
    def words(self) -> str:
        words = described(self.challenge)
        return tr("Challenge done: {title}", title=words) if self.done else words

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        picture, title = cut_bottom(
            room.inflate(0, -look.px(3)), look.px(32 if room.h > room.w * 0.8 else 17)
        )
        canvas.centre(emblem(self.challenge, min(picture.size)), picture.center)
        Label(title, self.label, style.SMALL).draw(canvas, look)
        if self.done:
            star = art.picture("awards/star", (look.px(20),) * 2)
            canvas.add(star, star.get_rect(topright=picture.topright).topleft)


class ChallengesPage(Page[Game]):
    """Shows each challenge, and calls `start` with one that the player takes on."""

    title, face = N_("Challenges"), "ascent"

    def __init__(self, game: Game, start: Callable[[Kit], object]) -> None:
        super().__init__(game)
        self.start = start

    def offer(self, challenge: Kit) -> None:
        start = partial(self.start, challenge)
        ask = Ask(self.game, challenge.title, challenge.sentence, tr("Start the climb"), start)
        ask.focus = "yes"
        self.game.stack.push(ask)

    def fill(self, body: Rect) -> Iterator[Widget]:
        px, done = self.layout.px, Ascent(self.game.profile).challenges_done
        area, foot = cut_bottom(body, px(54 if self.layout.tall else 38), px(3))
        cells = grid(area, *((3, 4) if self.layout.tall else (4, 3)), px(4))
        buttons: list[Control] = [
            ChallengeButton(
                cell,
                it.name,
                partial(self.offer, it),
                it.shown_title,
                challenge=it,
                done=it in done,
            )
            for cell, it in zip(cells, challenges(), strict=True)
        ]
        yield from buttons
        focused = (
            it for it in buttons if self.shows_focus and it.id == (self.focus or buttons[0].id)
        )
        here = hit(buttons, self.game.input.hover) or next(focused, None)
        count = tr(
            "Each is a climb with a twist. Done: {done} of {all}.", done=len(done), all=len(buttons)
        )
        yield Ticker(
            foot,
            here.challenge.sentence if isinstance(here, ChallengeButton) else count,
            colour=style.GOLD,
        )
