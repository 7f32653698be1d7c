"""Every sentence of the Ascent's data fits its place on the smallest screen, in every language."""

from dataclasses import replace

import pytest

from tools.harness.climbing import open_climb, packed
from tools.harness.inspection import faults_on
from tripeaks.languages import codes
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.codes import every_kit
from tripeaks.modes.ascent.encounters import encounters
from tripeaks.modes.ascent.gear import all_gear, deck_changes, storms
from tripeaks.modes.ascent.offers import Offers
from tripeaks.ui.kit import text


def climbs():
    """Yield climbs whose screens, between them, show each offer, event, storm and route."""
    pieces = [piece.expected_after(11) for piece in all_gear().values()]
    for first in range(0, len(pieces), 3):
        carried = tuple(piece for piece in pieces[first : first + 3] if piece.upgrade)
        offers = Offers(
            tuple(pieces[first : first + 3]), None, ([*deck_changes().values()][first // 3 % 13],)
        )
        yield replace(packed(3, 2, phase="camp", offers=offers), gear=carried)
    for number, encounter in enumerate(encounters().values()):
        storm = storms()[number % len(storms())]
        yield packed(3, 9, phase="event", encounter=encounter, storms=(storm,) * 3)
    yield from (packed(seed, step) for seed, step in ((3, 4), (4, 5), (5, 6), (3, 11)))


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("code", codes())
def test_each_sentence_fits(launch, monkeypatch, code):
    monkeypatch.setattr(text, "SQUEEZES", text.SQUEEZES[:1])
    stage, faults = launch(language=code), []
    for climb in climbs():
        open_climb(stage, climb)
        faults += faults_on(stage.app)
    for kit in every_kit():
        open_climb(stage, replace(Climb.start(1), kit=kit))
        faults += faults_on(stage.app)
        stage.click("deck")
        faults += faults_on(stage.app)
    assert not faults, "\n".join(dict.fromkeys(faults))
