"""Each badge is earned in play, and is missed by play that falls just short.

A case is a function of a profile and `earn`. In the lines, a dash is a draw.
"""

from datetime import date
from itertools import count
from unittest.mock import patch

import pytest

from tests.helpers import WINNING, play_a_hand_card, saved_and_loaded
from tests.modes.ascent.test_badges import CASES as ASCENT_CASES
from tripeaks import DRAW
from tripeaks.coach.hint import autoplay
from tripeaks.coach.review import review
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.daily.mode import Daily, daily_deal, daily_puzzle_deal
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.expedition.levels import level_numbered
from tripeaks.modes.free.mode import on_shape
from tripeaks.modes.puzzles.mode import Puzzles
from tripeaks.modes.puzzles.puzzle import puzzle_deal, puzzle_of, puzzles
from tripeaks.player.badges import all_badges
from tripeaks.player.profile import Profile
from tripeaks.player.ratings import rating_of
from tripeaks.player.round import Mover
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import parse_move, spell
from tripeaks.rules.shape import shape_named
from tripeaks.solver.steps import finish

THURSDAY, SATURDAY, SUNDAY = date(2026, 1, 1), date(2026, 1, 3), date(2026, 1, 4)

# Wins, each a deal's number and its line.
NO_SPARE = (
    199,
    "- AS - - - 9H - - 9S - - - - - - JC QS KH AH 2D 3S 4S 5S 6D 7D 8C 9C TS JD QD KC - - - - JH "
    "- - 7S 8S 9D - - 3C 4C 5C - - QH - 2C",
)
ONE_SPARE = (
    103,
    "QD - - - - - - - - - - 2H - - - - 7D 6H 5H 6D 5S 4S 3S 2D AH KC QH JH TC 9S 8S 7C - 3C 2C AD "
    "KH - 7H 8H 9H TH JC - - - - - - 3H",
)
NINE_SPARE = (
    395,
    "6C 7D 8D 9D TD 9S TH JD QC KH QD KC AH 2C 3S - - - QS - 8H - TS - - - - 3C - - 6H 5S 6D 7C "
    "8C 9C TC - AS - - 5C",
)
TEN_SPARE = (
    103,
    "QH KC QD - - - 5H 6D 5S 6H 7D - - 3S 2D 3C 2H AH KH AD - 9S TH JH TC 9H 8S 7C - 4S 3H 2C - - "
    "7H 8H - - - - JC",
)
WINNABLE = (
    1,
    "3C 4C 5C - KH QH JS TS 9D - 3H 2S AS KS QD KC AH - - - 9S - 5S - JC QC KD AD - 7H - - - - 5D "
    "- 7C - - JD - 5H - 2D - 9H",
)
HARD = (
    13,
    "6C - KC AC - - TH JH QS KD AD KH AH 2C 3C 4H - 8H 7C - TS - 5S 4C 5C 4D - - 7H - - QC KS - "
    "8D 7D - - JS QH - - 2D",
)
SCORES_137 = 313, spell(WINNING)
SCORES_149 = (
    169,
    "4H 3S 2C AC - - JD QD JH TH 9H TS 9D 8C 7C 6C 5D 4D 3D 2S AD - - QH - - - - - - - 9C 8H 7D "
    "8D 7H - 7S - AH - - 5H",
)
TO_145 = "2H - - - - - - - - - 4D 5H 4S 5C 6H 7D 8D 9S TC JH QD KS QS JS TD 9C - - - - - 7H - 4C "
TO_145 += "5D - - QC - AS 2C "
SCORES_156 = 313, TO_145 + "AH KC - - - 5S 6C - - QH"
THREE_PEAKS_AT_ONCE = (
    163,
    "KC AC 2S - TC - 6H 5H 4H 5D 4C 3H 2H AD KS - 5S 6D 7D 8C 9H 8D 9C 8H 9S 8S - - 3S 2C AH KH QH",
)
TWO_PEAKS_AT_ONCE = (
    56,
    "JS TH - AC 2D AS KS - KH - 8S 7S 6C 7D 6H 5D 4H 3S 2C AD KC QC KD QS - TS - - 7H 6S - 4S 3C "
    "4D 5H",
)
SHAPE_WINS = {
    "three-peaks": WINNABLE,
    "aqueduct": (
        1,
        "5C 4C 3C - - - JS QH KS AH 2S AS - 5S 4H 3H - 9S TS JD - 9D - AD 2D AC - QD KH QC KD - - "
        "5D - 9H - 7H - KC - 5H - - 7C - JC",
    ),
    "castle": (
        1,
        "3C 2S AH KS AS - - 9D - JS QD KH AD - 5H - KD QC JC - 5S - - - 9S - 5D - JD - 7H - 3H 2D "
        "- - - 7C - 9H - - KC",
    ),
    "fountain": (
        2,
        "9C - - - - - - 6D - - - - - - - - 2D - - - - JS QS - - 4C - - - - 2C - - 6H 5C - - - - QC "
        "JD QD KD - - KC - 4D 3C",
    ),
    "gorge": (
        1,
        "4C 3C 2S 3H - 9D - KS AH KH AS KD QC JS - 5H - KC QD JC - 5S - - - 9S - 5D - 9H - 7H - AD "
        "- - - 7C - - - JD - - 2D",
    ),
    "lone-peak": (
        2,
        "JD QS JS - - 9C - - - - 4D 3C 2D - - 6H - - - 6D 5C 4C - - - 2C - - KD QC KC QD",
    ),
    "mesa": (
        1,
        "3H 2S AS KS AH KH QD JS QC KD AD KC - - 9D - - 5H - - 5S - - - 9S - 5D - JC - 7H - 3C - - "
        "- 7C - 9H - - JD - - 2D",
    ),
    "twin-peaks": (
        1,
        "2S 3H - KH QC JS QD KD - - 5H - - 9D - KS - 5S - KC - - - - 9S - 5D - JC - 7H - AD 2D - - "
        "- 7C - 9H - - JD",
    ),
    "valley": (
        1,
        "2S 3H 2D AS KH AH KD QC JS QD KC AD KS - 5H - - 9S - JC - 5D - - 5S - - - JD - - 9D - 7H "
        "- - - - 7C - 9H",
    ),
    "volcano": (
        1,
        "2S AS KS QD JS QC JD - - - 9D - KH AD KC AH KD - 5S - - 5D - - - 9S - 5H - JC - 7C - 3H "
        "2D - - - 7H - 9H",
    ),
}
# On Thursday's deal, whose best score is 132.
DAY_TO_THE_JACK = "- 7S - - 9H - 3C 2H 3H - - - - - - - KH - 5H 6S 7H 8S 9S TS JC TC JH QD KS AD "
DAY_TO_THE_JACK += "2D AC - 7C - - - TH JD TD JS "
DAY_132, DAY_129 = DAY_TO_THE_JACK + "QS - 2C - KC", DAY_TO_THE_JACK + "- 2C - - - - - - KC QS"

# A loss, in which the player has few choices.
EIGHT_OF_TEN = 37250, "TS JH QH KC - - 5S - - - 7D - - - - - 3C - - - - 3H - JD QS - - - - - - - -"


def moves(line):
    words = line.split() if isinstance(line, str) else line
    return [DRAW if word == "-" else parse_move(word) for word in words]


def play(profile, deal, line):
    """Play a line on a deal, or on the classic deal of a number, and return the round."""
    round = Dealer(profile).begin(Deal.numbered(deal) if isinstance(deal, int) else deal)
    for move in moves(line):
        Dealer(profile).play(round, move)
    return round


def by_the_last_card(number, line):
    """Make a case of a line whose last card earns the badge. The miss draws in its place."""

    def case(profile, earn):
        play(profile, number, line if earn else [*line.split()[:-1], DRAW])

    return case


def by_a_win(earning, missing):
    def case(profile, earn):
        assert play(profile, *(earning if earn else missing)).won

    return case


def on_a_level(earning, missing):
    def case(profile, earn):
        number, line = earning if earn else missing
        play(profile, level_numbered(number).deal, line)

    return case


def high_score(profile, earn):
    round = play(profile, *((313, TO_145 + "- - KC AH - 5S - - QH") if earn else SCORES_149))
    assert round.position.score == (150 if earn else 149)


def play_and_rate(profile, deal, line, most_choices=None):
    round = play(profile, deal, line)
    assert round.position.lost
    steps = finish(review(round.positions))
    choices = [step.position.moves for step in steps if len(step.position.legal_moves) > 1]
    rated = steps[: choices[most_choices]] if most_choices else steps
    Dealer(profile).rate(rating := rating_of(round, rated))
    return rating.sound, rating.choices


def faultless(profile, earn):
    choices, ends = 10 if earn else 9, (autoplay(Deal.numbered(n).start) for n in count(1))
    number, end = next((n, end) for n, end in enumerate(ends, start=1) if end.lost)
    assert play_and_rate(profile, number, list(map(str, end.line)), choices) == (choices, choices)


def clear_level(profile, number):
    play(profile, level_numbered(number).deal, level_numbered(number).line)


def whole_region(profile, earn):
    two_stars = "5H 6C 7S - 3C 4S - KS AS - QD JD TC - 4C - - 2C - - - - 7D - - - TS - 2S"
    play(profile, level_numbered(1).deal, level_numbered(1).line if earn else two_stars)
    for number in range(2, 13):
        clear_level(profile, number)
    assert profile.stars_earned == (36 if earn else 35)


def last_level(profile, earn):
    """The miss clears every level too, but leaves the last card of all to Show me."""
    for number in range(1, 72):
        clear_level(profile, number)
    *line, last = level_numbered(72).line
    round = play(profile, level_numbered(72).deal, line)
    Dealer(profile).play(round, parse_move(last), Mover.PLAYER if earn else Mover.SOLVER)
    assert round.won


def shapes(profile, earn):
    """The miss has ten wins too, of which two are on one shape."""
    *nine, tenth = SHAPE_WINS
    for name in (*nine, tenth if earn else nine[0]):
        number, line = SHAPE_WINS[name]
        assert play(profile, on_shape(Deal.numbered(number), shape_named(name)), line).won


def arcade(profile, earn):
    if earn:
        tables = SCORES_156, SCORES_156, SCORES_156, (313, "4D 5C 6H 5H 4S - TC")
    else:
        tables = SCORES_149, SCORES_149, SCORES_156, (313, "4D 5H 4S 5C 6H 7D")
    mode = Arcade(profile)
    run = mode.open()
    run.position = Deal.numbered(tables[0][0]).start
    starts = [Deal.numbered(number).start for number, _ in tables[1:]]
    with patch("tripeaks.modes.arcade.run.winnable_table", side_effect=starts):
        for _, line in tables:
            while run.position.won:
                run.tick(1)
            for move in moves(line):
                mode.play(run, move)
    mode.end(run)
    assert run.score == (1000 if earn else 999)


def gold_day(profile, earn):
    round = play(profile, daily_deal(THURSDAY, on_time=False), DAY_132 if earn else DAY_129)
    finish(Dealer(profile).judging())
    assert round.won


def solve_puzzle(profile, deal, line, *, step_back=False):
    round = Dealer(profile).begin(deal)
    if step_back:
        Dealer(profile).play(round, parse_move(line[0]))
        Dealer(profile).undo(round)
    for move in moves(line):
        Dealer(profile).play(round, move)
    assert round.won


def solve_numbered(profile, number, **how):
    solve_puzzle(profile, puzzle_deal(number), puzzles()[number - 1].line, **how)


def solve_daily(profile, day, **how):
    solve_puzzle(profile, daily_puzzle_deal(day), puzzle_of(day).line, **how)


def whole_day(profile, earn):
    """The miss has all three, but its climb is another day's."""
    play(profile, daily_deal(THURSDAY, on_time=False), DAY_129)
    solve_daily(profile, THURSDAY)
    climbs = Daily(profile).climbs
    play_a_hand_card(climbs, climbs.open(THURSDAY if earn else SATURDAY))


CASES = {
    "first-win": lambda profile, earn: play(profile, 313, spell(WINNING if earn else WINNING[:-1])),
    "chain-10": by_the_last_card(313, spell(WINNING[:10])),
    "chain-15": by_the_last_card(313, spell(WINNING[:15])),
    "chain-20": by_the_last_card(
        417, "- - - 5D - JC QC JH QS KS QD KD AH 2D 3H 4H 5C 6D 7D 6S 7S 8H 9D TD JS"
    ),
    "all-ranks": by_the_last_card(
        122, "TH - - - - - - - QC KH AD 2H 3H 4D 5C 6C 7S 6S 7H 8D 9S TS JD"
    ),
    "four-alike": by_the_last_card(
        540, "JH - - - - - - 7D 8C 9S TD JS - 4C 3S 4D 5H 6S 5C 4S 5D 4H"
    ),
    "one-colour": by_the_last_card(191, "8C - 8S - 8D - - - 3S - 7D 6D 5H 4H 3D 2H AH"),
    "whole-peak": by_the_last_card(
        56, "JS TH - - KH - 8S 7S 6C 5D 4H 3S 2C AC KC AS KS QC KD AD 2D 3C 4S 5H"
    ),
    "three-peaks": by_a_win(THREE_PEAKS_AT_ONCE, TWO_PEAKS_AT_ONCE),
    "ten-spare": by_a_win(TEN_SPARE, NINE_SPARE),
    "last-card": by_a_win(NO_SPARE, ONE_SPARE),
    "hard-deal": by_a_win(HARD, WINNABLE),
    "high-score": high_score,
    "faultless": faultless,
    # These two misses play both cards, in two chains.
    "two-wilds": on_a_level(
        (8, "JD - 8H 9C - JS QS - - - 3S - - 5C 6C 7S 6S 7C 6H 5H wild AH KS AC wild 5S"),
        (7, "JH TH 9H 8S 7D 8H 9C wild KS AC - 5H 4H 3D 4S 3C wild 5D"),
    ),
    "ice-breaker": on_a_level((44, "4S 3D 2D AD 2H 3S"), (38, "7S - JD QS KC - 5D 4C 3D")),
    "whole-region": whole_region,
    "last-level": last_level,
    "shapes": shapes,
    "arcade": arcade,
    "gold-day": gold_day,
    "whole-day": whole_day,
    "gold-puzzle": lambda profile, earn: solve_numbered(profile, 1, step_back=not earn),
    "hard-puzzle": lambda profile, earn: solve_numbered(profile, 101 if earn else 100),
    "sunday": lambda profile, earn: solve_daily(profile, SUNDAY if earn else SATURDAY),
}


@pytest.mark.thorough(beyond=11)
@pytest.mark.parametrize("earn", [True, False], ids=["earned", "missed"])
@pytest.mark.parametrize("badge", CASES)
def test_a_badge_is_earned_by_its_feat_and_not_by_a_little_less(badge, earn):
    CASES[badge](profile := Profile(), earn)
    assert (badge in profile.badges) == earn
    assert profile.new_badges.count(badge) == earn


def test_every_badge_has_a_case_here_or_among_the_ascents():
    assert sorted([*CASES, *ASCENT_CASES]) == sorted(all_badges())


def test_ten_choices_are_not_faultless_if_some_were_mistakes():
    assert play_and_rate(profile := Profile(), *EIGHT_OF_TEN) == (8, 10)
    assert not profile.badges


def test_a_face_up_deal_earns_nothing_and_nor_does_that_deal_afterwards():
    face_up = on_shape(Deal.numbered(313), shape_named("three-peaks"), face_up=True)
    profile = Profile()
    for deal in (face_up, 313):
        assert play(profile, deal, spell(WINNING)).won
    assert not profile.badges


@pytest.mark.parametrize(("auto", "earned"), [(10, True), (11, False)])
def test_the_game_may_make_the_draw_before_a_chain_but_not_its_first_card(auto, earned):
    round = Dealer(profile := Profile()).begin(Deal.numbered(313))
    for number, move in enumerate(moves(TO_145)[:20], start=1):
        Dealer(profile).play(round, move, Mover.AUTO if number <= auto else Mover.PLAYER)
    assert round.position.chain == 10
    assert ("chain-10" in profile.badges) == earned


def test_a_peak_that_took_several_chains_is_no_landslide():
    play(profile := Profile(), *THREE_PEAKS_AT_ONCE)
    assert "whole-peak" not in profile.badges


def test_a_sundays_puzzle_may_have_a_step_back_but_no_hint():
    solve_daily(profile := Profile(), SUNDAY, step_back=True)
    assert profile.badges == {"sunday"}
    Puzzles(profile := Profile()).note_hint(daily_puzzle_deal(SUNDAY))
    solve_daily(profile, SUNDAY)
    assert not profile.badges


def test_gold_on_a_saturdays_puzzle_is_a_grade_short_of_the_owl():
    solve_daily(profile := Profile(), SATURDAY)
    assert profile.badges == {"gold-puzzle"}


@pytest.mark.parametrize(
    "copy", [lambda it: it, saved_and_loaded], ids=["in memory", "from a save"]
)
def test_two_devices_keep_the_badges_of_both_whichever_played_last(copy):
    desk, handheld = Profile(), Profile()
    CASES["four-alike"](desk, True)
    CASES["one-colour"](handheld, True)
    desk, handheld = copy(desk), copy(handheld)
    assert desk.merged(handheld).badges == {"four-alike", "one-colour"}
    assert handheld.merged(desk).badges == {"four-alike", "one-colour"}
