"""Quitting the game from a menu."""

from tripeaks.ui.game.game import Game
from tripeaks.ui.kit.ask import Ask
from tripeaks.words import tr


def offer_to_quit(game: Game, *, may_be_a_slip: bool = False) -> None:
    """Quit, but ask first if the press may not have been meant, as one switch's easily is not."""
    if may_be_a_slip or game.input.scanning:
        game.stack.push(
            Ask(
                game,
                tr("Quit the game?"),
                tr("You can go on from here next time."),
                tr("Quit"),
                game.quit,
            )
        )
    else:
        game.quit()
