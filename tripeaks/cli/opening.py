"""What the flags ask the game to open on."""

from argparse import Namespace

from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.mountain import short_seed
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.daily.mode import Daily
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.modes.free.mode import FREE_DEAL, new_deal, on_shape
from tripeaks.modes.puzzles.puzzle import puzzle_deal
from tripeaks.player.profile import Profile
from tripeaks.rules.cards import Deck
from tripeaks.rules.deals import Deal


def first_deal(args: Namespace, deck: Deck | None, profile: Profile) -> Deal | Outing | None:
    """None for the menu. `deck` is that of --deck."""
    given = Deal(deck) if deck else Deal.numbered(args.deal) if args.deal else None
    if args.ascent and args.ascent > 0:
        return Ascent(profile).outing_on(args.ascent)
    if args.ascent:
        return Ascent(profile).outing() or Ascent(profile).begin(Climb.start(short_seed()))
    if args.puzzle:
        return puzzle_deal(args.puzzle)
    if args.daily:
        return Daily(profile).todays_deal()
    if args.level:
        return Expedition(profile).deal_of_level(args.level.level)
    if not args.shape:
        return given
    saved, settings = profile.round_of(FREE_DEAL), profile.settings
    if saved and saved.deal.shape == args.shape and (not given or given.deck == saved.deal.deck):
        return saved.deal
    deal = given or new_deal(args.shape, settings.difficulty)
    return on_shape(deal, args.shape, face_up=settings.face_up)
