"""The box that sets the line played above a better one, each in full as a row of small cards."""

import math

from pygame import Rect
from pygame.transform import smoothscale

from tripeaks.coach.review import Moment
from tripeaks.rules.cards import SUIT_NAMES, Card
from tripeaks.rules.naming import move_name
from tripeaks.rules.position import DRAW, Line, Move
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.layout import centred, cut_top, inset
from tripeaks.ui.kit.widgets import Label, Look, Widget, well
from tripeaks.ui.table import bold, faces
from tripeaks.words import listed, tr

TITLE_HEIGHT = 15
# The sizes of a small card, of which the first that lets both lines fit is used. Only those that
# are wider than they are tall show a suit. The table's numbers tell the rest apart.
CHIPS = ((28, 21), (24, 16), (16, 16), (11, 14), (10, 10))


class Comparison(Widget):
    """Both lines of a moment, with their chances."""

    moment: Moment
    four_colours: bool

    @property
    def sides(self) -> list[tuple[str, Line, str]]:
        """The title, the moves and the colour of each half of the box."""
        moment, titles = self.moment, (tr("You"), tr("Better"))
        if moment.chances:
            you, better = (round(100 * chance) for chance in moment.chances)
            titles = tr("You: {chance}%", chance=you), tr("Better: {chance}%", chance=better)
        return [(titles[0], moment.played, style.FIRE), (titles[1], moment.better, style.GOLD)]

    @property
    def words(self) -> str:
        return ". ".join(listed([title, *map(move_name, line)]) for title, line, _ in self.sides)

    def draw(self, canvas: Canvas, look: Look) -> None:
        box = centred(self.rect, look.px(240), look.px(96))
        well(box).draw(canvas, look)
        room, title_height = inset(box, look.px(3)).inflate(-look.px(4), 0), look.px(TITLE_HEIGHT)
        for chip in CHIPS:
            width, height = map(look.px, chip)
            across = max(1, room.w // width)
            downs = [math.ceil(len(line) / across) for _, line, _ in self.sides]
            if (spare := room.h - 2 * title_height - sum(downs) * height) >= 0:
                break
        top = room.y + spare // 3
        for (title, line, colour), down in zip(self.sides, downs, strict=True):
            head, body = cut_top(Rect(room.x, top, room.w, room.h), title_height)
            Label(head, title, style.SMALL, colour, "left").draw(canvas, look)
            for number, move in enumerate(line):
                row, column = divmod(number, across)
                cell = Rect(body.x + column * width, body.y + row * height, width, height)
                self.draw_move(canvas, look, move, cell.inflate(-look.px(1), -look.px(1)), colour)
            if line == (DRAW,):
                beside = Rect(body.x + width, body.y, body.w - width, height)
                Label(beside, tr("Draw"), style.SMALL, align="left").draw(canvas, look)
            top += title_height + down * height + spare // 3

    def draw_move(self, canvas: Canvas, look: Look, move: Move, rect: Rect, colour: str) -> None:
        """Draw a card as a small plate with its rank, and any other move as its icon."""
        if not isinstance(move, Card):
            icon = "draw" if move == DRAW else "spark"
            canvas.centre(art.icon(icon, min(rect.size), colour), rect.center)
            return
        ink, gap = faces.suit_colour(move.suit, self.four_colours), look.px(1)
        canvas.add(art.plate(rect.size, look.px(3), style.CREAM), rect.topleft)
        suit = [bold.part(SUIT_NAMES[move.suit], rect.w * 0.38, ink)] if rect.w > rect.h else []
        rank = bold.rank(move, max(rect.h * 0.8, min(rect.h + gap, look.px(style.SMALL))), ink)
        room = rect.w - gap - sum(part.width for part in suit)
        if rank.width > room:  # a 10 is condensed, and so stays as tall as the others
            rank = smoothscale(rank, (room, rank.height))
        parts = [rank, *suit]
        x = rect.centerx - sum(part.width for part in parts) // 2
        for part in parts:
            canvas.add(part, (x, rect.centery - part.height // 2))
            x += part.width
