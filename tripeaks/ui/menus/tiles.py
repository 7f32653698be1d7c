"""The tiles of the ways to play. Each says what it is, and offers its game in progress."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY
from functools import partial
from typing import NamedTuple

from pygame import Rect

from tripeaks.player.resuming import Resumable
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, cut_bottom, cut_top
from tripeaks.ui.kit.widgets import Label, Look, Widget
from tripeaks.ui.menus.entering import resume
from tripeaks.ui.modes.door import Door
from tripeaks.words import listed, tr

WORDS_HEIGHT = 53  # of a tile's title and motto
CONTINUE_HEIGHT = 22
# The least height of a picture that bears the standing, and of one that bears Continue as well.
ROOM_FOR_STANDING, ROOM_FOR_BOTH = 34, 44


class Way(NamedTuple):
    """What a tile shows and does."""

    id: str
    press: Callable[[], object]
    title: str
    motto: str
    standing: str
    picture: str  # in assets/pages
    doors: Sequence[Door]  # of the modes whose games it offers to continue


def way_in(door: Door) -> Way:
    """Return the tile that opens a mode."""
    id = door.mode_type.id
    return Way(id, door.open, tr(door.title), tr(door.motto), door.standing(), id, [door])


def game_to_continue(game: Game, doors: Sequence[Door]) -> tuple[Door, Resumable] | None:
    """Return a game that some modes have under way: the last round played, or else the first."""
    games = [(door, it) for door in doors for it in door.mode_type(game.profile).games()]
    started = [(door, saved) for door, saved in games if saved.started]
    last = game.profile.round_to_continue
    return next((it for it in started if it[1] is last), started[0] if started else None)


class WayTile(Button):
    """A picture that bears the player's standing, over a title and a motto."""

    _: KW_ONLY
    way: Way
    has_continue: bool

    @property
    def words(self) -> str:
        return listed(filter(None, [self.label, self.way.motto, self.way.standing]))

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        top, words = cut_bottom(room.inflate(look.px(6), 0), look.px(WORDS_HEIGHT - 2))
        margin = max(look.px(1), (words.w - look.px(90)) // 5)  # a narrow tile can spare none
        title, motto = cut_top(words.inflate(-2 * margin, 0), look.px(17))
        motto.h -= look.px(2)
        picture = art.cover(f"pages/{self.way.picture}", top.size, look.px(style.CORNER))
        canvas.add(picture, top.topleft)
        ink = self.ink(look)
        Label(title, self.label, colour=ink).draw(canvas, look)
        Label(motto, self.way.motto, style.SMALL, ink if self.primary else style.MIST).draw(
            canvas, look
        )
        least = ROOM_FOR_BOTH if self.has_continue else ROOM_FOR_STANDING
        if self.way.standing and top.h >= look.px(least):
            size = look.px(style.SMALL)
            line = text.block(self.way.standing, size, style.CREAM, (top.w, size))
            strip = Rect(0, 0, min(top.w, line.width + size), line.height).move_to(
                midbottom=top.midbottom
            )
            canvas.add(art.veil(strip.size, look.px(4), style.NIGHT), strip.topleft)
            canvas.centre(line, strip.center)


def tiles(
    game: Game, cells: Sequence[Rect], ways: Sequence[Way], first: str = ""
) -> Iterator[Widget]:
    """Yield a tile for each way, and then the Continue buttons that lie on them.

    The tile whose id is `first` stands out.
    """
    px, buttons = game.layout.px, []
    for cell, way in zip(cells, ways, strict=True):
        found = game_to_continue(game, way.doors)
        tile = WayTile(cell, way.id, way.press, way.title, way=way, has_continue=bool(found))
        tile.primary = way.id == first
        yield tile
        if found:
            door, saved = found
            picture, _ = cut_bottom(cell.inflate(-px(6), 0), px(WORDS_HEIGHT))
            if way.standing and picture.h >= px(ROOM_FOR_BOTH):
                picture.h -= px(style.SMALL + 3)
            title, details, _picture = door.describe(saved)
            button = Button(
                centred(picture, px(104), px(CONTINUE_HEIGHT)),
                f"continue-{way.id}",
                partial(resume, game, saved),
                tr("Continue"),
                "play",
                primary=True,
                size=style.SMALL,
                name=tr(
                    "{title}: {effect}", title=tr("Continue"), effect=listed([title, *details])
                ),
            )
            buttons.append(button)
    yield from buttons
