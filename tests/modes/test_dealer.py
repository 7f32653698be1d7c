"""What the dealer does for the rounds of every mode, and what a mode does by default."""

from dataclasses import replace

import pytest

from tests.helpers import WINNING
from tripeaks import DRAW
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.free.mode import FreePlay, on_shape
from tripeaks.modes.listed import ROUND_MODES, modes_of
from tripeaks.modes.marathon.mode import Marathon
from tripeaks.modes.mode import rounded_down
from tripeaks.modes.upkeep import catch_up, merge_into, note_the_date
from tripeaks.player.profile import Profile
from tripeaks.player.ratings import Rating
from tripeaks.player.round import Mover
from tripeaks.rules.deals import Deal
from tripeaks.rules.shape import THREE_PEAKS

DEAL, OTHER = Deal.numbered(313), Deal.numbered(1)


@pytest.fixture
def dealer():
    return Dealer(Profile())


def play(dealer, deal, line, mover=Mover.PLAYER):
    round = dealer.begin(deal)
    for move in line:
        dealer.play(round, move, mover)
    return round


def test_each_kind_of_round_is_tallied_or_fixed_or_neither():
    assert {kind.id: (kind.tallied, kind.fixed) for kind in ROUND_MODES} == {
        "classic": (True, False),
        "daily": (True, False),
        "free": (False, False),
        "expedition": (False, True),
        "scouting": (False, True),
        "puzzle": (False, True),
        "daily-puzzle": (False, True),
    }


def test_a_new_player_has_nothing_to_resume_or_catch_up_with(dealer):
    for mode in modes_of(dealer.profile):
        assert list(mode.games()) == []
        assert (mode.has_games_waiting, mode.check_the_date()) == (False, False)
        assert not any(mode.feats().values())
    note_the_date(dealer.profile)
    assert not note_the_date(dealer.profile)


def test_a_clock_is_rounded_down_to_its_step_if_it_has_one():
    assert [rounded_down(14.5, step) for step in (0, 5, 4)] == [14.5, 10, 12]


def test_opening_a_deal_resumes_it_and_opening_another_replaces_it(dealer):
    assert dealer.in_the_way_of(DEAL) is None
    round = play(dealer, DEAL, [DRAW])
    assert dealer.open(DEAL) is round is dealer.in_the_way_of(OTHER)
    assert dealer.saved(OTHER) is None
    assert dealer.profile.seat_of(dealer.open(OTHER)).replaced is round


def test_undo_is_a_step_back_only_if_it_takes_back_a_move(dealer):
    old, new = play(dealer, DEAL, [DRAW]), dealer.begin(OTHER)
    assert dealer.undo(new) is old
    assert dealer.redo_deal(old) is new
    assert dealer.redo_deal(new) is new
    assert (old.stepped_back, new.stepped_back) == (False, False)
    dealer.undo(dealer.undo(new))
    assert old.stepped_back


@pytest.mark.parametrize(("mover", "can_redo"), [(Mover.REDO, True), (Mover.PLAYER, False)])
def test_a_new_move_closes_the_way_forward_to_an_undone_deal(dealer, mover, can_redo):
    old, new = play(dealer, DEAL, [DRAW]), dealer.begin(OTHER)
    dealer.undo(dealer.undo(new))
    dealer.play(old, DRAW, mover)
    assert dealer.profile.seat_of(old).can_redo == can_redo


def test_a_rewind_is_a_step_back_in_the_same_round(dealer):
    round = play(dealer, DEAL, WINNING[:5])
    assert dealer.rewind(round, 2) is round
    assert (round.position.line, round.stepped_back, round.counted) == (WINNING[:2], True, False)


@pytest.mark.parametrize("deal", [DEAL, on_shape(DEAL, THREE_PEAKS)], ids=["classic", "free"])
def test_a_rewound_win_stands_and_is_played_on_in_a_copy_that_counts_for_nothing(dealer, deal):
    won = play(dealer, deal, WINNING)
    won.seconds = 30
    copy = dealer.rewind(won, 45)
    assert (copy.counted, copy.first_go, copy.seconds, won.won) == (True, False, 30, True)
    dealer.play(copy, WINNING[45])
    free = FreePlay(dealer.profile).stats_on("three-peaks")
    assert Classic(dealer.profile).tally.won + free.won == 1


def test_a_position_that_is_tried_again_is_helped_and_counts_for_nothing(dealer):
    dealer.try_again(DEAL, WINNING[:3])
    round = dealer.saved(DEAL)
    assert round.position.line == WINNING[:3]
    assert (round.counted, round.helped, round.first_go) == (True, True, False)


def test_only_the_players_own_moves_teach_and_the_lessons_add_up(dealer):
    play(dealer, DEAL, WINNING[:2], Mover.AUTO)
    assert dealer.profile.lessons == set()
    play(dealer, DEAL, [*WINNING[:2], DRAW, DRAW])
    assert dealer.profile.lessons == {"play", "chain", "draw"}


def test_the_last_hundred_deals_are_remembered_each_once(dealer):
    for number in (*range(1, 101), 1, 101, 101):
        play(dealer, Deal.numbered(number), [DRAW])
    numbers = [*range(3, 101), 1, 101]
    assert list(dealer.profile.tried) == [Deal.numbered(number).fingerprint for number in numbers]
    assert [play(dealer, Deal.numbered(n), [DRAW]).first_go for n in (3, 2)] == [False, True]


def test_to_undo_to_the_start_and_play_on_is_still_the_first_go(dealer):
    round = dealer.undo(play(dealer, DEAL, [DRAW]))
    dealer.play(round, DRAW)
    assert round.first_go


def test_a_deal_that_holds_a_record_is_never_a_first_go(dealer):
    play(dealer, DEAL, WINNING)
    dealer.profile.tried = Profile().tried
    assert not play(dealer, DEAL, [DRAW]).first_go


def test_help_with_a_round_is_never_taken_back(dealer):
    dealer.reveal(round := play(dealer, DEAL, [DRAW]))
    dealer.mark_helped()
    assert round.helped
    dealer.profile.revealed = Profile().revealed
    dealer.mark_helped()
    assert round.helped


def test_only_the_first_rating_of_a_deal_is_kept_and_none_with_no_choice(dealer):
    for rating in (Rating(OTHER, 0, 0, 0), Rating(DEAL, 5, 4, 9), Rating(DEAL, 5, 5, 0)):
        dealer.rate(rating)
    assert list(dealer.profile.choices) == [Rating(DEAL, 5, 4, 9)]


def test_more_than_ten_sound_choices_are_faultless_but_not_on_the_players_own_deck(dealer):
    dealer.rate(Rating(replace(OTHER, number=None), 11, 11, 0))
    dealer.rate(Rating(Deal.numbered(2), 11, 10, 3))
    assert not dealer.profile.badges
    dealer.rate(Rating(DEAL, 11, 11, 0))
    assert dealer.profile.badges == {"faultless"}


def test_a_badge_that_follows_from_a_merge_is_not_announced(dealer):
    profile = dealer.profile
    dealer.rate(Rating(DEAL, 11, 11, 0))
    profile.badges.clear()
    profile.new_badges[:] = ["chain-10"]
    catch_up(profile)
    assert (profile.badges, profile.new_badges) == ({"faultless"}, ["chain-10"])


def test_games_are_waiting_once_two_devices_have_each_played_one():
    def device(moves):
        play(Dealer(profile := Profile()), DEAL, moves)
        run = Marathon(profile).open()
        for move in moves:
            Marathon(profile).play(run, move)
        return profile

    ours, waiting = device([DRAW]), []
    for moves in ([], [DRAW], [DRAW]):
        merge_into(ours, device(moves))
        waiting.append([mode(ours).has_games_waiting for mode in (Classic, Marathon, FreePlay)])
    assert waiting == [[False, False, False], [True, True, False], [True, True, False]]
