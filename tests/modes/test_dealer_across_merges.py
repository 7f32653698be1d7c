"""The dealer after a merge. It may outlive one, as when a round is still being rated."""

from tests.helpers import saved_and_loaded
from tripeaks import DRAW
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.upkeep import merge_into
from tripeaks.player.profile import Profile
from tripeaks.player.ratings import Rating
from tripeaks.player.seat import SLIP_MOVES
from tripeaks.rules.deals import Deal


def test_a_rating_that_comes_after_a_merge_can_still_be_reset_on_every_device():
    dealer = Dealer(here := Profile())
    merge_into(here, Profile())
    dealer.rate(Rating(Deal.numbered(1), choices=5, sound=5, cost=0))
    there = saved_and_loaded(here)
    assert len(there.ratings) == 1
    here.reset_ratings()
    merge_into(there, saved_and_loaded(here))
    assert there.ratings == []


def test_a_round_that_was_left_here_is_no_loss_while_another_device_plays_it():
    dealer = Dealer(here := Profile())
    dealer.play(dealer.begin(Deal.numbered(1)), DRAW)
    there = saved_and_loaded(here)
    Dealer(there).play(Dealer(there).open(Deal.numbered(1)), DRAW)
    other = dealer.begin(Deal.numbered(2))
    merge_into(here, saved_and_loaded(there))
    other = dealer.open(other.deal)
    for _ in range(SLIP_MOVES + 1):
        dealer.play(other, DRAW)
    assert len(Classic(here).rounds) == 2
    assert Classic(here).tally == Classic(Profile()).tally
