"""The deck that lasts a climb: each mark and change does what its sentence says."""

from dataclasses import replace

import pytest

from tests.helpers import card, cards, saved_and_loaded
from tests.modes.ascent.test_camp import camp
from tests.modes.ascent.test_climb import cleared
from tests.modes.ascent.test_gear import LOW, after, fits, lay, points
from tools.harness.climbing import deck_with, packed
from tripeaks.modes.ascent.actions import BuyChange, EndTable, GoOn, TakeRoute
from tripeaks.modes.ascent.dealing import Prize
from tripeaks.modes.ascent.deck import PLAIN_DECK, ClimbDeck
from tripeaks.modes.ascent.effects.base import Face
from tripeaks.modes.ascent.gear import deck_changes
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.offers import Offers
from tripeaks.player.profile import Profile
from tripeaks.rules.cards import PACK, Card
from tripeaks.rules.paths import ASSETS


def marking(name, marked, row=LOW, gear="", **more):
    return lay(row, "5C", gear, deck=deck_with(**{name: marked}), **more)


def faces(**changes):
    return {str(it): str(face.card) for it, face in deck_with(**changes).changed}


def with_a_pocket(seed):
    climb = packed(seed, 1, deck=deck_with(pocket="QS")).act(TakeRoute(0))
    position = climb.table.position
    return card("QS") in position.held and len(position.stock) == climb.pitch.route.stock + 1


CLAIMS = {
    "echo": lambda it: points(marking(it, "3H", gear="lantern"), "4C 3H") == [1, (2 + 14) * 2],
    "glass": lambda it: points(marking(it, "3H"), "4C 3H 2D") == [1, 8, 3],
    "granite": lambda it: points(marking(it, "3H", gear="red-scarf"), "4C 3H") == [1, 46],
    "gold": lambda it: after(marking(it, "4C 3H KS"), "4C 3H 2D").gear_pays() == 4,
    "split": lambda it: fits(marking(it, "3H"), "3H") and not fits(marking(it, "2D"), "2D"),
    "rainbow": lambda it: points(marking(it, "4C", gear="lantern quartz"), "4C") == [29],
    "link": lambda it: after(marking(it, "TH"), "4C").position.bridges == cards("TH"),
    "pocket": lambda it: all(map(with_a_pocket, range(1, 6))),
    "spring": lambda it: points(marking(it, "3H"), "4C 3H 2D") == [1, 2, 9],
    "brush": lambda it: faces(brush="7H 2C KS") == {"2C": "2H", "KS": "KH"},
    "twin": lambda it: deck_with(echo="7H", twin="7H 2C").faces[card("2C")] == (card("7H"), "echo"),
    "merge": lambda it: faces(merge="7H KS") == {f"K{suit}": f"7{suit}" for suit in "CDHS"},
    "vat": lambda it: faces(vat="7H KS") == {f"{rank}S": f"{rank}H" for rank in "A23456789TJQK"},
}


@pytest.mark.parametrize("name", deck_changes())
def test_it_does_what_its_sentence_says(name):
    assert CLAIMS[name](name)


def test_there_are_eight_marks_or_more_each_with_a_picture_of_its_own():
    marks = [name for name, change in deck_changes().items() if change.is_mark]
    assert (
        len({(ASSETS / "marks" / f"{name}.svg").read_text() for name in marks}) == len(marks) >= 8
    )


def test_a_card_keeps_its_identity_and_its_mark_when_its_face_changes():
    table = lay("KS", "5C", deck=deck_with(echo="KS", merge="4H KS"))
    assert (table.position.face(card("KS")), points(table, "KS")) == (card("4S"), [2])


def test_a_change_is_paid_for_and_lasts_through_tables_and_the_save():
    offers = Offers((), None, (deck_changes()["echo"],))
    climb = replace(camp(), offers=offers).act(BuyChange(0, cards("AS KD")))
    assert (climb.provisions, climb.offers.unsold) == (30 - deck_changes()["echo"].price, {})
    climb = climb.act(GoOn()).act(TakeRoute(0)).act(EndTable()).act(GoOn())
    Ascent(profile := Profile()).begin(climb)
    resumed = Ascent(saved_and_loaded(profile)).outing().climb.act(GoOn()).act(TakeRoute(0))
    assert set(resumed.table.position.rules.mark_of) == set(cards("AS KD"))
    assert sorted(resumed.table.position.deck) == list(PACK)


@pytest.mark.parametrize("chosen", ["", "AS", "AS AS", "AS KS", "AS 2H 3H 4H 5H 6H 7H 8H"])
def test_cards_that_are_too_many_or_would_not_change_are_refused(chosen):
    climb = replace(camp(), offers=Offers((), None, (deck_changes()["brush"],)))
    assert not climb.allows(BuyChange(0, cards(chosen)))
    assert climb.allows(BuyChange(0, cards("AS 2H")))


def test_only_glass_that_was_played_breaks_and_about_one_time_in_five():
    deck, played, broken = PLAIN_DECK, 0, 0
    for each in PACK:
        deck = deck.after(deck_changes()["glass"], [each])
    for seed in range(1, 9):
        climb = cleared(packed(seed, 1, deck=deck).act(TakeRoute(0)))
        climb = replace(climb, pitch=replace(climb.pitch, prizes=()))
        plain = {it for it, face in climb.act(GoOn()).deck.faces.items() if not face.mark}
        assert plain < {it for it, _ in climb.table.scored}
        played, broken = played + len(climb.table.scored), broken + len(plain)
    assert 0.13 < broken / played < 0.27


def test_a_prize_marks_the_card_that_won_it():
    climb = packed(3, 0).act(TakeRoute(0))
    prizes = (Prize(1, mark=deck_changes()["gold"]),)
    climb = cleared(replace(climb, pitch=replace(climb.pitch, prizes=prizes)))
    top = climb.table.position.deck[1]
    assert climb.act(GoOn()).deck.changed == ((top, (top, "gold")),)


@pytest.mark.parametrize("face", [Face(Card(13, 0)), Face(Card(3, 4)), Face(Card(3, 1), "hat")])
def test_a_saved_deck_with_a_face_that_cannot_be_is_refused(face):
    with pytest.raises(ValueError, match="deck"):
        packed(3, 1, deck=ClimbDeck(((card("AS"), face),))).check()
