"""From the command line to the window."""

from argparse import Namespace
from functools import partial

from tripeaks.cli.subcommands import only_deck, say
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.mountain import short_seed
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.free import new_deal
from tripeaks.modes.puzzles import puzzle_deal
from tripeaks.player.profile import OWN, Profile
from tripeaks.rules.deals import Deal, Kind


def first_deal(args: Namespace, given: Deal | None, profile: Profile) -> Deal | Outing | None:
    """What the flags ask for, or None for the menu. `given` is that of --deal or --deck."""
    if args.ascent and args.ascent > 0:
        return profile.outing_on(args.ascent)
    if args.ascent:
        return profile.outings.get(OWN) or profile.set_out(Climb.start(short_seed()))
    if args.puzzle:
        return puzzle_deal(args.puzzle)
    if args.daily:
        return profile.todays_deal()
    if args.level:
        return profile.deal_of_level(args.level.level)
    if not args.shape:
        return given
    saved, settings = profile.seats[Kind.FREE].round, profile.settings
    if saved and saved.deal.shape == args.shape and (not given or given.deck == saved.deal.deck):
        return saved.deal
    deal = given or new_deal(args.shape, settings.difficulty)
    return deal.on(args.shape, face_up=settings.face_up)


def play(args: Namespace) -> int:
    given = Deal.numbered(args.deal) if args.deal else None
    if args.deck is not None:
        given = Deal(only_deck(args.deck))

    try:
        from tripeaks.ui.launch import Failure, launch
    except ModuleNotFoundError as error:
        say(f"{error.name} is not installed: run pip install -r requirements.txt")
        return 1
    try:
        unseen = launch(
            args.data_dir,
            partial(first_deal, args, given),
            size=args.size,
            fullscreen=args.fullscreen,
            swap_ab=args.swap_ab,
            overrides={name: it for name in ("language", "speak") if (it := getattr(args, name))},
        )
    except Failure as error:
        say(str(error))
        return 1
    for notice in unseen:
        say(notice)
    return 0
