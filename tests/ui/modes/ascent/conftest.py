"""A table of a climb whose cards a test chooses."""

from dataclasses import replace

import pytest

from tests.modes.ascent.test_gear import LOW, lay
from tools.harness.climbing import open_climb, packed
from tripeaks.modes.ascent.actions import TakeRoute
from tripeaks.modes.ascent.climb import table_after
from tripeaks.modes.ascent.table import Table


@pytest.fixture
def table(launch, monkeypatch):
    """Open a table on the 5 of clubs, and list the sounds that it makes."""

    def open(gear, target=9999, laid=None, **settings):
        stage, sounds = launch(**settings), []
        climb = packed(3, 5, gear).act(TakeRoute(0))
        dealt = lay(**laid or {"row": LOW}, waste="5C", gear=gear, target=target)
        monkeypatch.setattr(Table, "deal", lambda *_: dealt)
        open_climb(stage, replace(climb, pitch=replace(dealt.pitch, number=target)))
        stage.profile.lessons |= {"play", "hand", "bridge", "camp", "ropes", "wrap", "chain"}
        stage.settle()
        monkeypatch.setattr(stage.game.audio, "play", sounds.append)
        return stage, sounds

    yield open
    table_after.cache_clear()
