"""Whatever changes the profile says so, since only then is it saved."""

from datetime import date

import pytest

from tripeaks import DRAW
from tripeaks.modes.arcade import Run
from tripeaks.modes.daily import Unjudged
from tripeaks.modes.medals import Perfect
from tripeaks.player.profile import Profile
from tripeaks.player.ratings import Rating
from tripeaks.rules.deals import Deal
from tripeaks.storage.packing import pack

DAY = date(2026, 3, 1)
CHANGES = {
    "medal": lambda profile, round: profile.judge(Unjudged(DAY, 40, 90), Perfect(40, 90)),
    "move": lambda profile, round: profile.play(round, DRAW),
    "undo": lambda profile, round: profile.undo(round),
    "rewind": lambda profile, round: profile.rewind(round, 0),
    "deal": lambda profile, round: profile.begin(Deal.numbered(2)),
    "reveal": lambda profile, round: profile.reveal(round),
    "rating": lambda profile, round: profile.rate(Rating(round.deal, 3, 2, 5.0)),
    "clock": lambda profile, round: profile.tick(round, 5),
    "run": lambda profile, round: profile.open_run(),
    "high score": lambda profile, round: profile.end_run(Run(score=5)),
    "setting": lambda profile, round: profile.choose(volume=1),
    "reset": lambda profile, round: profile.reset("choices"),
}


@pytest.mark.parametrize("name", CHANGES)
def test_a_change_is_counted(name):
    profile = Profile()
    profile.calendar.mark(DAY, on_time=True)
    profile.play(round := profile.begin(Deal.numbered(1)), DRAW)
    save, changes = pack(profile), profile.changes
    CHANGES[name](profile, round)
    assert pack(profile) != save
    assert profile.changes > changes
