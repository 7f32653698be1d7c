"""From the command line to the window. The game itself is imported once the logo is up."""

import gc
from argparse import Namespace
from functools import partial

from tripeaks.cli.deckfile import only_deck
from tripeaks.cli.terminal import say


def play(args: Namespace) -> int:
    """Open the window, play until the player quits, and return the exit status."""
    deck = None if args.deck is None else only_deck(args.deck)
    overrides = {name: it for name in ("language", "speak", "faces") if (it := getattr(args, name))}
    gc.disable()  # until the loop starts: importing makes no garbage, and much to look through
    try:
        from tripeaks.ui.splash import Failure, splash
    except ModuleNotFoundError as error:
        say(f"{error.name} is not installed: run pip install -r requirements.txt")
        return 1
    try:
        with splash(args.data_dir, args.size, args.fullscreen) as window:
            from tripeaks.cli.opening import opening
            from tripeaks.ui.launch import run_game

            first = partial(opening, args, deck)
            unseen = run_game(
                args.data_dir, args.profile or "", window, first, args.swap_ab, overrides
            )
    except Failure as error:
        say(str(error))
        return 1
    for notice in unseen:
        say(notice)
    return 0
