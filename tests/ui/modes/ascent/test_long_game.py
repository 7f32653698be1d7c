"""The deck, the map, events, traders, codes, challenges and the logbook, by every device."""

from dataclasses import replace
from functools import partial

import pytest

from tests.helpers import buttons, by_keys, by_pad, card, cards, keys, notices, words
from tests.modes.ascent.test_map import meeting
from tools.harness.climbing import deck_with, open_climb, packed
from tools.harness.devices import climb_on
from tripeaks.merging.ledger import result
from tripeaks.modes.ascent.actions import TakeRoute
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.codes import Code, bare
from tripeaks.modes.ascent.gear import all_gear, deck_changes
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.offers import Offers

CODE = "BCJ-PBP-WFX"


@pytest.fixture(params=["mouse", "keys", "pad"])
def player(request, launch, plug):
    """Return a stage that speaks, and a function that presses its controls by one device."""
    stage = launch(speak=True, reduced_motion=True)
    stage.profile.ledger.record(stage.profile.ledger.new_game(), result(1, "climb"))
    hands = {"mouse": stage.click, "keys": partial(by_keys, stage)}
    return stage, hands.get(request.param) or partial(by_pad, stage, plug(stage))


def selling(change, **more):
    offers = Offers((), None, (deck_changes()[change],))
    return packed(3, 2, phase="camp", offers=offers, **{"provisions": 20} | more)


def test_cards_are_chosen_for_a_change_which_shows_first_and_can_be_undone(heard, player):
    stage, use = player
    outing = open_climb(stage, selling("twin", deck=deck_with(gold="2C")))
    use("change-0", card("2C"))
    assert "done" not in buttons(stage)
    use(card("3D"), card("4D"), card("4D"))
    assert stage.control(card("3D")).words.startswith("2 of clubs: Golden: Pays 2 provisions.")
    use("done")
    assert outing.climb.deck == deck_with(gold="2C", twin="2C 3D")
    assert "Your deck has changed." in heard[-1]
    use("undo", "deck")
    assert "1 card has a mark." in words(stage)


def test_no_more_cards_can_be_chosen_than_a_change_is_for_and_back_costs_nothing(launch):
    outing = open_climb(stage := launch(), selling("pocket"))
    stage.click("change-0", *cards("AS 2S"))
    assert (stage.app.scene.chosen, "all that you can" in notices(stage)) == (cards("AS"), True)
    stage.click("back")
    assert outing.climb == selling("pocket")
    open_climb(stage, selling("pocket", provisions=1))
    stage.click("change-0")
    assert (stage.scene, notices(stage).startswith("Not enough")) == ("Camp", True)


def test_a_table_shows_and_tells_each_cards_face_and_mark_and_has_the_deck_at_hand(heard, player):
    stage, use = player
    plain = packed(3, 1).act(TakeRoute(0)).table.position
    up, held, covered = plain.open_cards[0], plain.held[0], plain.showing[0]
    marked = f"{up} {held} {covered}"
    open_climb(stage, packed(3, 1, deck=deck_with(echo=marked, vat="AH AC")))
    use("route-0")
    said, sprites = " ".join(stage.app.scene.lines()), stage.play_scene.view.sprites
    assert (said.count("(Echo)") >= 3, "clubs" in said) == (True, False)
    assert {sprites[each].pose.mark for each in cards(marked)} == {"echo"}
    use("deck")
    assert stage.scene == "DeckPage"


@pytest.mark.parametrize(
    ("name", "presses", "told"),
    [
        ("rest", ["choose-2"], "Provisions: 17"),
        ("rest", ["choose-1", "choose-1:1"], "Into your pack: Skis +1"),
        ("cave", ["choose-0", card("2C"), "done"], "Your deck has changed."),
        ("cave", ["on", "yes"], "You walk on with nothing."),
    ],
)
def test_an_event_is_told_and_its_choice_leads_to_the_camp(heard, player, name, presses, told):
    stage, use = player
    open_climb(stage, climb := meeting(name))
    stage.frame()
    assert all(option.sentence in heard[-1] for option in climb.options)
    use(*presses)
    assert told in heard[-1]
    use("on")
    assert stage.scene == "Camp"


def test_a_fork_tells_what_follows_each_route_and_what_each_can_lead_to(launch, heard):
    open_climb(stage := launch(speak=True), packed(3, 4))
    stage.frame()
    assert ("Then an event" in heard[-1], "Then a trader" in heard[-1]) == (True, True)
    lines = " ".join(stage.app.scene.lines())
    assert "The goat track can lead to an event or a trader after table 6." in lines


def test_an_upgrade_and_a_rarity_are_told_with_the_offer(launch):
    offers = Offers((all_gear()["lantern"], all_gear()["crown"]), None)
    open_climb(stage := launch(), packed(3, 2, "lantern", phase="camp", offers=offers))
    assert stage.control("buy-0").words.startswith("An upgrade. Lantern +1: Hearts score +28.")
    assert stage.control("buy-1").words.startswith("Rare. Crown:")


def test_a_code_is_entered_on_the_keypad_and_its_climb_is_practice(player):
    stage, use = player
    use("ascent", "code", *bare(CODE)[:-1], "done")
    assert "Check each letter" in notices(stage)
    use("X", "done")
    assert Ascent(stage.profile).outing().climb == Climb.of(Code.parse(CODE))
    assert "Practice" in words(stage)


@pytest.mark.parametrize(("typed", "code"), [(CODE.lower(), CODE), ("77", str(Code(77)))])
def test_a_code_or_a_seed_can_be_typed_as_it_is_written(launch, typed, code):
    stage = launch()
    stage.profile.ledger.record(stage.profile.ledger.new_game(), result(1, "climb"))
    stage.click("ascent", "code")
    stage.type(typed)
    keys(stage, "return")
    assert (Ascent(stage.profile).outing().climb.code, notices(stage)) == (code, "")


def test_a_challenge_is_taken_on_and_done_and_the_logbook_replays_it(player, low_mountain):
    stage, use = player
    use("ascent", "challenges", "all-spades", "yes")
    outing = Ascent(stage.profile).outing()
    while not outing.climb.over:
        climb_on(stage.profile, outing)
    stage.game.stack.home()
    use("ascent", "start", "finish", "challenges")
    assert stage.control("all-spades").words.startswith("Challenge done")
    use("back", "logbook", "latest", "climb-0")
    assert outing.climb.code in words(stage)
    use("again")
    again = Ascent(stage.profile).outing()
    assert (again.practice, again.climb) == (True, Climb.of(Code.parse(outing.climb.code)))


def test_back_at_the_summit_keeps_the_sky_for_later(launch):
    outing = open_climb(stage := launch(), replace(packed(3, 12), phase="summit"))
    outing.started = True
    keys(stage, "escape")
    stage.click("start", "sky")
    assert stage.scene == "Camp"
