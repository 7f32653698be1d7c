"""The prizes on a table's peaks."""

from pygame import Surface

from tripeaks.modes.ascent.dealing import Prize
from tripeaks.modes.ascent.table import Table
from tripeaks.ui.engine.canvas import Canvas, Point
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.effects import Flight
from tripeaks.ui.kit.widgets import Look, Widget
from tripeaks.ui.modes.ascent.pack import described, emblem
from tripeaks.ui.table.names import name_of
from tripeaks.ui.table.rewards import sparks
from tripeaks.ui.table.view import SLOW_SECONDS, TableView
from tripeaks.words import tr, trn


def prize_name(prize: Prize) -> str:
    if prize.mark:
        return tr("the {mark} mark", mark=tr(prize.mark.title))
    if prize.tool:
        return tr(prize.tool.title)
    return trn("{n} provision", "{n} provisions", prize.provisions)


@art.cached(8)
def prize_tag(prize: Prize, height: int) -> Surface:
    """Draw a prize: its tool or its mark, or a loaf and a number."""
    if thing := prize.tool or prize.mark:
        return emblem(thing, height * 5 // 4)
    edge = max(1, height // 12)
    image = art.plate((height * 2, height), height, style.NIGHT, style.GOLD, edge).copy()
    art.stamp(image, art.picture("ascent/provisions", (height, height)), 0.34, 0.47)
    art.stamp(image, text.line(str(prize.provisions), height * 7 // 8, style.GOLD), 0.73, 0.5)
    return image


class Prizes(Widget):
    """A tag over each card that wins a prize, for as long as it is on the table."""

    table: Table
    view: TableView
    restless = True

    @property
    def waiting(self) -> list[Prize]:
        return [prize for prize in self.table.pitch.prizes if prize not in self.table.prizes_won]

    @property
    def words(self) -> str:
        return " ".join(map(self.in_words, self.waiting))

    def in_words(self, prize: Prize) -> str:
        position = self.table.position
        card = position.deck[prize.slot]
        name = name_of(position, card) if card in position.in_sight else ""
        return tr(
            "Prize on {card}: {prize}. Cards in the way: {count}.",
            card=name or tr("a face-down card"),
            prize=prize_name(prize),
            count=(position.tableau & position.shape.in_the_way_of(prize.slot)).bit_count(),
        )

    def tag(self, prize: Prize) -> tuple[Surface, Point]:
        """Return a prize's picture, and where its middle is."""
        card = self.view.layout.slots[prize.slot]
        image = prize_tag(prize, max(16, card.w * 3 // 10))
        return image, (card.centerx, card.top + card.h // 30 - image.height // 2)

    def under(self, at: Point | None) -> str:
        """Describe the prize whose tag is at a point, if there is one."""
        for prize in self.waiting:
            image, middle = self.tag(prize)
            if at and image.get_rect(center=middle).collidepoint(at):
                if prize.mark:
                    return tr(
                        "Play this card, and it gains a mark. {mark}", mark=described(prize.mark)
                    )
                what = described(prize.tool) if prize.tool else prize_name(prize)
                return tr("Play this card to win a prize. {prize}", prize=what)
        return ""

    def draw(self, canvas: Canvas, look: Look) -> None:
        for prize in self.waiting:
            canvas.centre(*self.tag(prize))

    def fly_off(self, prize: Prize, to: Point) -> None:
        """Throw a prize that has been won to a point, with sparks."""
        (image, at), overlay = self.tag(prize), self.view.overlay
        overlay.burst(at, image.height * 4, 12, sparks(style.GOLD))
        overlay.add(Flight(image, at, to, overlay.clock.start(SLOW_SECONDS)))
