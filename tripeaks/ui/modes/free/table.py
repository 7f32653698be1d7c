"""Free play on the table."""

from tripeaks.modes.free import new_deal
from tripeaks.rules.deals import Deal
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.scenes.round.coached import Classic
from tripeaks.words import tr


class FreeTable(Classic):
    """A classic round that keeps to its shape, and leads back to the gallery beneath it."""

    def heading(self) -> tuple[str, str]:
        return tr(self.round.deal.shape.title), str(self.round.deal.number or tr("Custom"))

    def next_deal(self) -> Deal:
        deal = self.round.deal
        return new_deal(deal.shape, self.game.settings.difficulty, face_up=deal.rules.face_up)

    def leaving(self) -> Choice:
        return Choice("gallery", self.go_back, tr("Shapes"), "shapes", Action.MENU)
