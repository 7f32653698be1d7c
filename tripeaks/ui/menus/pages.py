"""The pages that the main menu's buttons open, by the ids of those buttons."""

from collections.abc import Callable
from functools import partial

from tripeaks.rules.deals import Deal
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.menus.entering import play
from tripeaks.ui.menus.more import More
from tripeaks.ui.menus.statistics import Statistics
from tripeaks.ui.scenes.help import Help
from tripeaks.ui.scenes.keypad import DEAL_NUMBER, KeypadPage
from tripeaks.ui.scenes.settings.page import SettingsPage


def pick_a_deal(game: Game) -> KeypadPage:
    """Make the keypad page that plays a classic deal by its number."""
    return KeypadPage(game, DEAL_NUMBER, lambda number: play(game, Deal.numbered(int(number))))


PAGES: dict[str, Callable[[Game], Scene[Game]]] = {
    "more": More,
    "number": pick_a_deal,
    "statistics": lambda game: Statistics(game, play=partial(play, game)),
    "help": Help,
    "settings": SettingsPage,
}
