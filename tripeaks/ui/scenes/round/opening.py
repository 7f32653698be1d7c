"""Going to the table with a deal."""

from collections.abc import Callable
from dataclasses import replace

from tripeaks.rules.deals import Deal
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.scenes.round.table import OnLeaving, RoundTable
from tripeaks.words import tr


def offer_deal(game: Game, deal: Deal, play: Callable[[Deal], object]) -> None:
    """Play a deal that was picked on a page, but ask first if that would end a round."""
    saved = game.dealer.in_the_way_of(deal)
    if saved and saved.under_way and game.dealer.saved(deal) is None:
        question = tr("You have a round in progress, and this deal would take its place.")
        game.stack.push(
            Ask(game, tr("Leave that round?"), question, tr("Play this deal"), lambda: play(deal))
        )
    else:
        play(deal)


def play_deal(
    game: Game, deal: Deal, table: type[RoundTable], on_leaving: OnLeaving | None = None
) -> None:
    """Go to a table with a deal, resuming it if it is the saved round."""
    round = game.dealer.open(replace(deal, kind=table.kind))
    game.stack.push(Play(game, lambda play: table(play, round, on_leaving)))
