"""Each kit and challenge does what its sentence says, and has its own ladder of grades."""

from dataclasses import replace

import pytest

from tests.helpers import saved_and_loaded
from tests.modes.ascent.test_gear import HIGH, LOW, after, fits, lay, points
from tools.harness.climbing import packed
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.codes import every_kit
from tripeaks.modes.ascent.gear import all_gear, all_tools, challenges, kits
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.pay import pay_for
from tripeaks.player.profile import Profile
from tripeaks.rules.cards import RANKS, SUITS
from tripeaks.rules.paths import ASSETS
from tripeaks.storage.format import decode

KITS = {kit.name: kit for kit in every_kit()}


def table(name, row=LOW, waste="5C", **more):
    return lay(row, waste, kit=KITS[name], **more)


def start(name):
    return Climb.start(4, 1, KITS[name])


def marked(name):
    return {str(it): face.mark for it, face in start(name).deck.changed}


CLAIMS = {
    "empty": lambda it: (start(it).gear, start(it).provisions, start(it).ropes) == ((), 0, 3),
    "rambler": lambda it: fits(table(it, "5H"), "5H") and len(table(it).position.stock) == 16,
    "trader": lambda it: start(it).price(all_tools()["chalk"]) == all_tools()["chalk"].price - 3,
    "scout": lambda it: (len(table(it).position.showing), len(table(it).position.held)) == (18, 2),
    "runner": lambda it: (
        ((p := after(table(it), f"{LOW} TD").position).chain, len(p.stock)) == (3, 17)
    ),
    "soloist": lambda it: start(it).ropes == 1 and points(table(it), "4C 3H") == [1, 3],
    "guide": lambda it: (
        points(table(it, stock="5D"), "4C 3H 5D") == [0, 1, 0]
        and points(table(it, "4C 5H", stock="6D"), "4C 6D 5H")[2] == 2
    ),
    "hermit": lambda it: (
        fits(table(it, "TC", "AC"), "TC")
        and table(it).position.rules.census.ranks[10:] == (0, 0, 0)
    ),
    "long-winter": lambda it: len(after(table(it), "TD").position.rules.ice) == 1,
    "glass-house": lambda it: marked(it) == {f"{rank}H": "glass" for rank in RANKS},
    "one-hand": lambda it: (len(table(it).position.held), len(table(it).position.stock)) == (1, 22),
    "broken-ring": lambda it: not fits(table(it, "KS", "AC"), "KS"),
    "night-climb": lambda it: (table(it).position.showing, table(it).position.wilds) == ((), 1),
    "inheritance": lambda it: pay_for(after(table(it, target=1), "4C"), 0).provisions == 0,
    "sprint": lambda it: points(table(it), LOW) == [1, 2, 3, 4, 0, 0],
    "long-haul": lambda it: points(table(it), LOW) == [0, 0, 3, 4, 5, 6],
    "uphill": lambda it: points(table(it, HIGH), HIGH) == [1, 2, 3, 0, 5, 6],
    "all-spades": lambda it: table(it).position.rules.census.suits[:4] == (0, 0, 0, 52),
    "bridge-builder": lambda it: (
        points(table(it, stock="3D"), "4C 3D 2D") == [0, 0, 2]
        and set(marked(it)) == {r + s for r in "A59" for s in SUITS}
    ),
    "rockfall": lambda it: after(table(it), "4C TD").position.cards_left == 28,
}


@pytest.mark.parametrize("name", KITS)
def test_it_does_what_its_sentence_says_and_can_be_saved(name):
    kit, climb = KITS[name], start(name)
    assert CLAIMS[name](name)
    assert set(climb.gear) == {piece for piece in all_gear().values() if piece.title in kit.text}
    assert climb.provisions == kit.provisions
    assert ("{provisions}" in kit.text, "{targets}" in kit.text) == (
        kit.provisions > 0,
        kit.targets > 0,
    )
    plain, own = (packed(4, 9, kit=each).routes[0].target for each in (None, kit))
    assert own == pytest.approx(plain * (100 + kit.targets) / 100, abs=5)
    Ascent(profile := Profile()).begin(climb)
    assert saved_and_loaded(profile) == profile


def test_there_are_twelve_challenges_and_each_kit_has_a_picture_of_its_own():
    assert len(challenges()) == 12
    assert len({(ASSETS / "ascent" / f"kit-{kit.name}.svg").read_text() for kit in kits()}) == len(
        kits()
    )
    assert len({(ASSETS / "ascent" / f"{it.picture}.svg").read_text() for it in challenges()}) == 12


def summit_with(profile, kit, grade):
    climb = replace(packed(3, 12), phase="summit", kit=kit, grade=grade)
    Ascent(profile).saved.close(Ascent(profile).begin(climb), 1)


def test_each_kit_has_its_own_ladder_and_two_devices_keep_the_higher_rung_of_each():
    here, there = Profile(), Profile()
    for profile, name, grade in (
        (here, "empty", 3),
        (here, "scout", 1),
        (there, "scout", 2),
        (there, "sprint", 1),
    ):
        summit_with(profile, KITS[name], grade)
    ascent = Ascent(here.merged(there))
    assert [ascent.saved.open_grades(KITS[it]) for it in ("empty", "scout", "runner")] == [4, 3, 1]
    assert ascent.challenges_done == [KITS["sprint"]]


def test_the_grades_of_release_2_stay_open_for_each_of_its_kits():
    opened = Ascent(decode(b'{"version": 3, "logbook": {"grade": 4}}').profile)
    assert [opened.saved.open_grades(kit) for kit in kits()] == [5] * 7 + [1]
    summit_with(opened.profile, None, 5)
    assert opened.saved.open_grades(KITS["guide"]) == 6
