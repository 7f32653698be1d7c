"""A dealer may outlive a merge, as when the coach is still rating a round."""

from tests.helpers import saved_and_loaded
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.upkeep import merge_into
from tripeaks.player.profile import Profile
from tripeaks.player.ratings import Rating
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
