"""Each piece that counts, grows, repeats or reads the pack does what its sentence says."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.helpers import card, cards
from tests.modes.ascent.test_camp import camp
from tests.modes.ascent.test_gear import CLAIMS as SIMPLE_CLAIMS
from tests.modes.ascent.test_gear import (
    LOW,
    MULTIPLIED,
    SCORES,
    STORMS,
    after,
    cleared,
    fits,
    lay,
    points,
)
from tools.harness.climbing import deck_with, packed
from tripeaks.modes.ascent.actions import Buy, BuyTool, EndTable, GoOn, TakeRoute
from tripeaks.modes.ascent.effects.points import Add, Multiply
from tripeaks.modes.ascent.gear import all_gear, all_tools, storms
from tripeaks.modes.ascent.mountain import Way
from tripeaks.rules.paths import ASSETS

ZIGZAG = "6D 5D 6S 7H 6H"  # on the 5 of clubs, as all of these are
BRIDGED = "4C 3D 2D AH 2S"  # the 3D and the AH come from the hand
NO_KINGS = deck_with(merge="4C KC")


def figure(name, parameter):
    return next(getattr(it, parameter) for it in all_gear()[name].effects if hasattr(it, parameter))


def zigzag(gear):
    return lay(ZIGZAG, "5C", gear)


def bridging(gear):
    return lay("4C 2D 2S", "5C", gear, stock="3D AH 8S")


def low(gear, **more):
    return lay(LOW, "5C", gear, **more)


# For a piece that counts: its table, a line, and the count for each card that comes off the table.
COUNTED = {
    "sheep": (lambda it: lay("4C 3C 2D", "5C", it), "4C 3C 2D", [1, 2, 0]),
    "blanket": (lambda it: low(it, deck=deck_with(brush="2H 9C")), "4C 3H 2D", [2, 4, 3]),
    "fan": (lambda it: low(it, stock="TD 9D TH"), "4C 3H 2D", [0, 1, 2]),
    "yo-yo": (zigzag, ZIGZAG, [0, 1, 2, 2, 3]),
    "zip": (zigzag, ZIGZAG, [0, 1, 2, 2, 3]),
    "accordion": (zigzag, ZIGZAG, [0, 1, 1, 0, 2]),
    "plank": (lambda it: lay("4C 2D 9S", "5C", it, stock="3D TH"), "4C 3D 2D TH 9S", [0, 1, 1]),
    "keystone": (bridging, BRIDGED, [0, 1, 2]),
    "flint": (lambda it: lay("4C 9H 8S", "5C", it), "4C TD TH 9H 8S", [0, 1, 1]),
    "sieve": (lambda it: low(it, deck=NO_KINGS), "4C 3H", [1, 1]),
    "anthill": (lambda it: low(it, deck=NO_KINGS), "4C 3H", [8, 4]),
    "nesting-doll": (lambda it: low(it, deck=NO_KINGS), "4C 3H", [4, 0]),
    "magnet": (lambda it: low(it, stock="5D 4H TS"), "4C 3H 2D", [2, 1, 0]),
    "stamp-album": (lambda it: low(it, deck=deck_with(link="8C 9C")), "4C 3H", [2, 2]),
    "nugget": (lambda it: low(it, provisions=4 * figure(it, "every") - 1), "4C", [3]),
    "treasure-chest": (lambda it: low(it, provisions=50), "4C 3H", [50, 50]),
    "hammock": (lambda it: low(f"{it} mule"), "4C 3H", [3, 3]),
}


@pytest.mark.parametrize("name", COUNTED)
def test_gear_that_counts(name):
    (table, line, counts), piece = COUNTED[name], all_gear()[name]
    worths = [worth for _, worth in after(table(name), line).scored]
    adds, percent = piece.parameters.get("adds", 0), piece.parameters.get("percent", 0)
    assert [worth.points for worth in worths] == [
        (worth.number + adds * count) * (100 + percent * count) // 100
        for worth, count in zip(worths, counts, strict=True)
    ]


# For a piece that grows: the table after some play, and how often it has then grown.
GROWN = {
    "loom": (lambda it: after(lay("4C 3C 2D", "5C", it), "4C 3C 2D"), 2),
    "saw": (lambda it: after(zigzag(it), ZIGZAG), 3),
    "metronome": (lambda it: after(zigzag(it), ZIGZAG), 3),
    "beaver": (lambda it: after(bridging(it), BRIDGED), 2),
    "woodpile": (lambda it: after(lay("4C 9H 8S", "5C", it), "4C TD 9H 8S"), 2),
    "cuckoo-clock": (lambda it: after(low(it, stock="TD 5D TH"), "4C 3H 2D AS TD TH"), 0),
    "cairn": (cleared, 3),
    "magpie": (lambda it: camp(it, free_picks=1).act(Buy(0)).act(Buy(1)).act(BuyTool()), 2),
}


@pytest.mark.parametrize("name", GROWN)
def test_gear_that_grows(name):
    (play, steps), grows = GROWN[name], "times" if all_gear()[name].multiplies else "adds"
    now = getattr(play(name).gear[0].effects[0], grows)
    assert now == pytest.approx(figure(name, grows) + steps * figure(name, "by"))


def test_what_has_grown_scores_as_it_says():
    saw, times = (
        figure("saw", "adds"),
        figure("cuckoo-clock", "times") + figure("cuckoo-clock", "by"),
    )
    assert points(zigzag("saw"), "6D 5D 6S 7H") == [1, 2 + saw, 4 + saw, 4]
    short = after(lay("4C 9H", "5C", "cuckoo-clock"), "4C TD 9H")
    assert short.scored[-1][1].steps[0].change.times == pytest.approx(times)


def acts(table, line, name):
    """Return how many steps of each card's score are a piece's."""
    scored = after(table, line).scored
    return [[step.source for step in worth.steps].count(name) for _, worth in scored]


def faces(table):
    return [table.position.face(each) for each in table.position.deck]


CLAIMS = {
    "dye-pot": lambda it: Counter(str(face)[1] for face in faces(low(it))) == {"H": 26, "S": 26},
    "boomerang": lambda it: acts(zigzag(f"journal {it}"), ZIGZAG, it) == [0, 1, 1, 0, 1],
    "zip-line": lambda it: acts(bridging(f"journal {it}"), BRIDGED, it) == [0, 1, 1],
    "stopwatch": lambda it: (
        points(low(f"mule clover {it}"), "4C 3H") == [1 + 2 * figure("clover", "adds"), 2]
    ),
    "magnifier": lambda it: (
        acts(low(f"journal {it}", deck=deck_with(link="3H")), "4C 3H", it) == [0, 1]
    ),
    "mirror": lambda it: (
        acts(low(f"journal {it} lantern snowball"), "4C 3H", it) == [0, 1]
        and acts(low(f"{it} journal"), "4C 3H", it) == [0, 1]
    ),
    "alphorn": lambda it: acts(low(f"journal snowball {it} kettle"), LOW, it) == [0, 0, 0, 2, 0, 2],
    "goat": lambda it: points(zigzag(it), "6D 5D 6S") == [1, 2, 3 + figure(it, "length")],
    "signpost": lambda it: after(zigzag(it), ZIGZAG).gear_pays() == 3,
    "silver-spoon": lambda it: (
        after(low(it, deck=deck_with(link="3H KS")), "4C 3H").gear_pays() == 1
    ),
    "grappling-hook": lambda it: (
        after(low(it, stock="6D 7D 5D"), "4C").position.bridges == cards("6D 5D")
    ),
    "carabiner": lambda it: points(bridging(it), "4C 3D 2D") == [1, 0, 2 + figure(it, "length")],
    "spider": lambda it: len(after(bridging(it), BRIDGED).position.stock) == 19,
    "firecracker": lambda it: acts(bridging(it), BRIDGED, it) == [1, 1, 0],
    "sparkler": lambda it: points(low(it), LOW)[3:] == [int(4 * figure(it, "times")), 0, 0],
    "hare": lambda it: (
        not after(bridging(it), "4C").position.bridges and acts(low(it), "4C 3H", it) == [1, 1]
    ),
    "ladder": lambda it: fits(lay("QH KH", "AC", it), "QH") and fits(lay("KH", "JC", it), "KH"),
    "pocket-knife": lambda it: (
        fits(lay("TC", "AC", it), "TC") and low(it).position.face(card("KS")) == card("3S")
    ),
    "piggy-bank": lambda it: (
        [low(it, provisions=n).gear_pays() for n in (2 * figure(it, "every") + 1, 999)]
        == [2, figure(it, "most")]
    ),
    "scales": lambda it: (
        points(low(f"cheese marmot {it} rucksack mule"), "4C")
        == [
            1
            + (all_gear()["marmot"].price + all_gear()["rucksack"].price)
            * figure(it, "percent")
            // 100
        ]
    ),
    "crown": lambda it: (
        (low(it).gear_pays(), acts(low(it), "4C", it)) == (-figure(it, "toll"), [1])
    ),
}


@pytest.mark.parametrize("name", CLAIMS)
def test_it_does_what_its_sentence_says(name):
    assert CLAIMS[name](name)


def test_everything_has_a_test_and_a_picture_of_its_own():
    names = {*all_gear(), *all_tools(), *(storm.name for storm in storms())}
    assert names == {*SCORES, *MULTIPLIED, *STORMS, *SIMPLE_CLAIMS, *COUNTED, *GROWN, *CLAIMS}
    assert len({(ASSETS / "ascent" / f"{name}.svg").read_text() for name in names}) == len(names)


def test_there_are_eighty_pieces_or_more_in_three_rarities_and_at_most_a_third_are_plain():
    pieces = all_gear().values()
    plain = [it for it in pieces if {type(each) for each in it.effects} <= {Add, Multiply}]
    assert len(pieces) >= max(80, 3 * len(plain))
    assert len(pieces) % 3 == 0, "or some climbs could offer more than a third"
    assert {piece.rarity for piece in pieces} == {"common", "uncommon", "rare"}


def test_pieces_that_repeat_each_other_do_not_loop():
    assert acts(low("mirror stopwatch"), "4C", "mirror") == [0]
    assert points(low("clover stopwatch mirror magnifier"), "4C") == points(
        low("clover stopwatch"), "4C"
    )


def test_a_frozen_piece_is_not_repeated():
    assert points(low("clover stopwatch", storm="deep-freeze"), "4C") == [1]


def test_a_toll_takes_only_from_the_pay():
    climb = packed(3, 2, "crown", provisions=1).act(TakeRoute(0))
    route = replace(climb.pitch.route, target=0, stock=1, way=Way("Test", provisions=-2))
    climb = replace(climb, pitch=replace(climb.pitch, route=route)).act(EndTable())
    assert climb.act(GoOn()).provisions == 1


def test_the_longest_chain_is_counted_in_cards_whatever_adds_to_the_count():
    table = after(bridging("carabiner cable-car gold-pan"), BRIDGED)
    assert (table.position.longest_chain, table.gear_pays()) == (3, 3)
