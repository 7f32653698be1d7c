"""What the flags ask the game to open on."""

from argparse import Namespace

from tripeaks.modes.commands import attribute_for
from tripeaks.modes.listed import MODES, modes_of
from tripeaks.modes.mode import Opening
from tripeaks.player.profile import Profile
from tripeaks.rules.cards import Deck
from tripeaks.rules.deals import Deal


def opening(args: Namespace, deck: Deck | None, profile: Profile) -> Opening:
    """Ask each mode whether the flags are for it. `deck` is that of --deck."""
    # A plain start has parsed none of the modes' flags.
    unset = {attribute_for(mode.flag.name): None for mode in MODES if mode.flag}
    args = Namespace(**unset | vars(args), given_deal=None)
    if deck or args.deal:
        args.given_deal = Deal(deck) if deck else Deal.numbered(args.deal)
    return next(filter(None, (mode.opening(args) for mode in modes_of(profile))), None)
