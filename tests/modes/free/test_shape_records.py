"""What Free play keeps for each shape."""

from tests.helpers import WINNING
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.free.mode import FreePlay, ShapeRecords, new_deal, on_shape
from tripeaks.player.profile import Profile
from tripeaks.player.round import Mover
from tripeaks.rules.deals import Deal, Difficulty
from tripeaks.rules.shape import THREE_PEAKS


def win(profile, mover=Mover.PLAYER):
    round = Dealer(profile).begin(on_shape(Deal.numbered(313), THREE_PEAKS))
    for move in WINNING:
        Dealer(profile).play(round, move, mover)


def test_every_win_is_reported_but_only_the_players_own_has_figures_and_is_a_feat():
    win(profile := Profile(), Mover.AUTO)
    mode = FreePlay(profile)
    assert (mode.report(), mode.feats()) == ({"shapes": {"three-peaks": {"won": 1}}}, {"shapes": 0})
    win(profile)
    best = {"best_score": 137, "longest_chain": 15, "fewest_moves": 46, "best_time": 0}
    assert mode.report() == {"shapes": {"three-peaks": {"won": 2, **best}}}
    assert (mode.feats(), mode.stats_on("ridge")) == ({"shapes": 1}, (0, {}))


def test_two_devices_keep_the_better_of_each_figure():
    one = Profile(modes={"free": ShapeRecords({"ridge": {"best_score": 9, "best_time": 9}})})
    other = Profile(modes={"free": ShapeRecords({"ridge": {"best_score": 8, "best_time": 8}})})
    assert FreePlay(one.merged(other)).shapes == {"ridge": (0, {"best_score": 9, "best_time": 8})}


def test_a_new_deal_is_face_down_unless_asked():
    assert not new_deal(THREE_PEAKS, Difficulty.EASY).rules.face_up
    assert new_deal(THREE_PEAKS, Difficulty.EASY, face_up=True).rules.face_up
