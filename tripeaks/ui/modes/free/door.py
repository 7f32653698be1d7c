"""Free play's tile."""

from tripeaks.modes.free.mode import FREE_DEAL, FreePlay
from tripeaks.rules.deals import Deal
from tripeaks.rules.shape import shape_names
from tripeaks.ui.modes.door import RoundDoor
from tripeaks.words import N_, trn


class FreeDoor(RoundDoor):
    """Leads to the gallery of shapes."""

    mode_type, title = FreePlay, N_("Free play")
    motto = N_("The classic round on other shapes")

    def standing(self) -> str:
        shapes = len(shape_names()) + len(self.game.own.shapes)
        return self.to_go(FREE_DEAL) or trn("{n} shape", "{n} shapes", shapes)

    def open(self) -> None:
        from tripeaks.ui.modes.free.gallery import Gallery

        self.game.stack.push(Gallery(self.game))

    def play(self, deal: Deal) -> None:
        from tripeaks.ui.modes.free.gallery import Gallery

        self.game.stack.push(page := Gallery(self.game))
        page.play(deal)
