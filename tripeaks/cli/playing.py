"""From the command line to the window."""

import os
from argparse import Namespace

from tripeaks.cli.subcommands import only_deck, say
from tripeaks.rules.deals import Deal


def play(args: Namespace) -> int:
    deal = Deal.numbered(args.deal) if args.deal else None
    if args.deck is not None:
        deal = Deal(only_deck(args.deck))

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        from tripeaks.ui.launch import Failure, launch
    except ModuleNotFoundError as error:
        say(f"{error.name} is not installed: run pip install -r requirements.txt")
        return 1
    try:
        unseen = launch(
            args.data_dir, deal, daily=args.daily, size=args.size, fullscreen=args.fullscreen
        )
    except Failure as error:
        say(str(error))
        return 1
    for notice in unseen:
        say(notice)
    return 0
