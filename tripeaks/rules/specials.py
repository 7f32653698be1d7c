"""What a table has besides ordinary cards. The classic round has none of it."""

from dataclasses import dataclass

from tripeaks.rules.shape import Tableau

WILD_CHAIN = 5  # a wild is earned each time that a chain reaches a multiple of this
MOST_WILDS = 2
ICE_CHAIN = 2  # an iced card needs a chain already this long
SUPPLY_CARDS = 2


@dataclass(frozen=True)
class Specials:
    """The special cards of a deal, by slot."""

    wilds: bool = False  # long chains earn them
    face_up: bool = False  # covered cards show their faces
    ice: tuple[int, ...] = ()
    supplies: tuple[int, ...] = ()
    locks: tuple[tuple[int, int], ...] = ()  # a locked slot, and that of its key

    @property
    def change_the_rules(self) -> bool:
        return bool(self.wilds or self.ice or self.supplies or self.locks)

    def locked(self, slot: int, tableau: Tableau) -> bool:
        return any(slot == lock and tableau >> key & 1 for lock, key in self.locks)

    def allow(self, slot: int, tableau: Tableau, chain: int) -> bool:
        """May the open card in a slot be played, if it fits?"""
        frozen = slot in self.ice and chain < ICE_CHAIN
        return not frozen and not (self.locks and self.locked(slot, tableau))

    def supplied(self, tableau: Tableau) -> int:
        """How many cards the supplies that have been played add to the stock."""
        return SUPPLY_CARDS * sum(not tableau >> slot & 1 for slot in self.supplies)

    def wilds_after(self, held: int, chain: int) -> int:
        """The wilds in hand, once a card has made the chain this long."""
        return min(held + (self.wilds and chain % WILD_CHAIN == 0), MOST_WILDS)


NO_SPECIALS = Specials()
