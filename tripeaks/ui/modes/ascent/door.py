"""The Ascent's tile."""

from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.outing import Outing
from tripeaks.ui.modes.door import Description, Door
from tripeaks.words import N_, tr, trn


class AscentDoor(Door):
    """Leads to base camp."""

    mode_type, title, on_the_menu = Ascent, N_("Ascent"), True
    motto = N_("Climb and collect gear")

    def standing(self) -> str:
        ascent = Ascent(self.profile)
        if (outing := ascent.outing()) and outing.started:
            return tr("Table {number}", number=outing.climb.passed + 1)
        if ascent.summits:
            return trn("{n} summit", "{n} summits", ascent.summits)
        return ""

    def open(self) -> None:
        """Go to base camp. A player's first climb starts at once, with nothing to choose."""
        from tripeaks.ui.modes.ascent.base_camp import BaseCamp

        self.game.stack.push(base := BaseCamp(self.game))
        if not Ascent(self.profile).climbs_begun:
            base.start()

    def resume(self, saved: Outing) -> None:
        from tripeaks.ui.modes.ascent.base_camp import BaseCamp

        self.game.stack.push(base := BaseCamp(self.game))
        base.play(saved)

    def describe(self, saved: Outing) -> Description:
        seed = saved.climb.code or tr("Seed {number}", number=saved.climb.seed)
        table = tr("Table {number}", number=saved.climb.passed + 1)
        return Description(tr(self.title), [seed, table], Ascent.id)
