"""The Ascent through its real scenes."""

import re
from dataclasses import replace
from functools import partial
from itertools import groupby

import pytest

from tests.helpers import buttons, by_keys, by_pad, keys, notices, words
from tests.modes.ascent.test_climb import cleared
from tools.harness.climbing import in_camp, open_climb, packed, play_place, presses
from tripeaks.merging.ledger import result
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.offers import offers
from tripeaks.modes.ascent.players import Climber
from tripeaks.modes.daily.mode import Daily
from tripeaks.rules.dice import Dice

STRONG = "snowball ice-axe boots sledge bare-hands"


@pytest.mark.parametrize("hand", ["mouse", "keys", "pad"])
def test_from_a_fork_through_a_camp_and_a_storm_to_the_summit(launch, plug, hand):
    stage = launch(reduced_motion=True)
    pad = plug(stage)
    use = {"keys": partial(by_keys, stage), "pad": partial(by_pad, stage, pad)}.get(
        hand, stage.click
    )
    climb = packed(3, 10, STRONG)
    climb = replace(climb, gear=(climb.gear[0].expected_after(8888), *climb.gear[1:]))
    outing, scenes = open_climb(stage, climb), []
    while not outing.climb.over:
        scenes.append(stage.scene)
        for press in presses(outing, Climber(False, True, Dice(1))):
            stage.frame(0.4)
            use(press)
    assert scenes == ["Fork", "ClimbTable", "EncounterScene", "Camp", "Fork", "ClimbTable"]
    assert "The summit!" in words(stage)
    assert "unlocked grade 2" in words(stage)
    use("sky")
    assert (stage.scene, outing.climb.passed) == ("Camp", 12)
    assert Ascent(launch().profile).summits_with("boots") == 1


def test_the_first_climb_starts_at_once_and_its_first_pick_is_free(launch):
    (stage := launch()).click("ascent")
    assert not {"hint", "auto"} & set(buttons(stage))
    outing = Ascent(stage.profile).outing()
    while stage.scene != "Camp":
        play_place(stage, outing)
    provisions = outing.climb.provisions
    stage.click("on", "no", "buy-0")
    assert (len(outing.climb.gear), outing.climb.provisions) == (1, provisions)
    stage.click("undo")
    assert not outing.climb.gear
    stage.click("redo", "gear-0", "sell")
    assert outing.climb.provisions > provisions


def test_each_card_that_fits_shows_what_it_then_scores_in_the_same_frame(launch):
    open_climb(stage := launch(), packed(3, 9, STRONG))
    stage.click("route-0")
    stage.look()
    stage.hasty = True
    for _ in range(15):
        shown = {mark.on: mark.points for mark in stage.play_scene.marks() if mark.points}
        assert shown.keys() == set(stage.position.fitting)
        move, score = (
            max(shown, key=shown.get, default=stage.position.held[0]),
            stage.position.score,
        )
        stage.frame(0.36)
        stage.click(move)
        assert stage.position.score == score + shown.get(move, 0)
    assert stage.position.score > 100


def test_a_tool_is_read_before_it_is_used_and_can_be_put_back_or_undone(launch):
    outing = open_climb(stage := launch(), packed(3, 1, tools="piton hot-tea"))
    stage.click("route-0", "tool-1")
    assert stage.position.chain == 0
    keys(stage, "escape")
    stage.click("tool-1", "tool-1")
    assert stage.position.chain == 5
    stage.click("undo", "tool-0", card := stage.position.open_cards[0])
    assert stage.play_scene.view.sprites[card].pose.face == stage.position.face(card) != card
    assert [tool.name for tool in outing.climb.table.tools] == ["hot-tea"]


def test_a_full_pack_offers_a_swap(launch):
    outing = open_climb(stage := launch(), in_camp(packed(3, 2, STRONG, provisions=50)))
    wanted = next(n for n, p in enumerate(outing.climb.offers.gear) if not outing.climb.carried(p))
    piece = outing.climb.offers.gear[wanted]
    stage.click(f"buy-{wanted}", "sell-2")
    assert outing.climb.gear[-1] == piece
    assert "boots" not in [piece.name for piece in outing.climb.gear]


def test_a_kit_or_a_grade_that_is_shut_cannot_be_set_out_with(launch):
    stage = launch()
    stage.profile.ledger.record(stage.profile.ledger.new_game(), result(1, "climb"))
    stage.click("ascent", "kit-more")
    assert "start" not in buttons(stage)
    stage.profile.stars_earned = 20
    stage.click("grade-more")
    assert "start" not in buttons(stage)
    stage.click("grade-less", "start")
    assert Ascent(stage.profile).outing().climb.kit.name == "rambler"


def reach_the_target(stage, outing):
    for press in presses(outing, Climber(False, True, Dice(1))):
        if outing.climb.table.reached:
            return
        stage.frame(0.4)
        stage.click(press)


@pytest.mark.parametrize("finish", [[], ["end"]])
def test_giving_up_counts_a_table_whose_target_is_reached(launch, low_mountain, finish):
    stage = launch()
    stage.click("daily", "climb")
    day = stage.profile.today()
    reach_the_target(stage, Ascent(stage.profile).outing(day))
    stage.click(*finish, "menu", "give-up", "yes")
    profile = launch().profile
    assert [entry.passed for entry in Ascent(profile).saved.best] == [1]
    assert (Daily(profile).calendar.climbs.get(day), Ascent(profile).outings) == (1, [])


def test_giving_up_after_the_last_target_is_a_summit(launch, low_mountain):
    outing = open_climb(stage := launch(), packed(3, 11))
    stage.click("route-0")
    reach_the_target(stage, outing)
    stage.click("menu", "give-up", "yes")
    assert "The summit!" in words(stage)
    assert (Ascent(stage.profile).summits, len(Ascent(stage.profile).saved.best)) == (1, 1)


def test_giving_up_short_of_the_target_keeps_the_tables_longest_chain(launch):
    open_climb(stage := launch(), packed(3, 9))
    stage.click("route-0")
    while not stage.position.fitting:
        stage.click(stage.position.held[0])
    stage.click(stage.position.fitting[0], "menu", "give-up", "yes")
    assert (Ascent(stage.profile).saved.passed, Ascent(stage.profile).saved.chain) == (9, 1)


@pytest.mark.parametrize(("provisions", "scene"), [(50, "Ask"), (1, "Fork")])
def test_leaving_a_camp_asks_first_if_anything_could_be_bought(launch, provisions, scene):
    camp = packed(3, 2, provisions=provisions, offers=offers(3, 2, 0, 0, ()))
    open_climb(stage := launch(), replace(camp, phase="camp"))
    keys(stage, "d")
    assert stage.scene == scene


def test_make_camp_says_what_it_pays_and_the_pay_is_counted_out_line_by_line(launch):
    outing = open_climb(stage := launch(), packed(3, 0, "berry-basket"))
    stage.click("route-0")
    reach_the_target(stage, outing)
    pay = outing.climb.pay
    assert stage.control("end").words == f"Make camp. Provisions: +{pay.provisions}"
    stage.settle()
    keys(stage, "c")
    seen = []
    for _ in range(40):
        seen.append(re.findall(r"\+(\d+)", words(stage)))
        stage.frame(0.1)
    amounts = [str(it) for it in (*pay[:4], pay.provisions) if it]
    assert [each for each, _ in groupby(seen)] == [amounts[:n] for n in range(len(amounts) + 1)]
    stage.click("on")
    assert (stage.scene, outing.climb.provisions) == ("Camp", pay.provisions)


def test_go_on_does_not_wait_for_the_count_and_a_listener_hears_all_the_pay(launch, heard):
    outing = open_climb(stage := launch(speak=True), packed(3, 0))
    stage.click("route-0")
    reach_the_target(stage, outing)
    assert "Target reached." in heard[-1]
    stage.click("end")
    assert f"Provisions to spend in camp: +{outing.climb.pay.provisions}" in heard[-1]
    stage.hasty = True
    keys(stage, "return")
    assert stage.scene == "Camp"


@pytest.mark.parametrize(("ropes", "scene"), [(2, "Camp"), (1, "End")])
def test_conceding_asks_first_and_costs_a_rope(launch, plug, ropes, scene):
    outing = open_climb(stage := launch(), packed(3, 4, ropes=ropes))
    stage.click("route-0")
    plug(stage).press("Y")
    assert ("last rope" in words(stage)) == (ropes == 1)
    stage.click("no", "end", "yes")
    assert f"Ropes: {ropes - 1}" in stage.app.scene.lines()
    stage.click("on")
    assert (stage.scene, outing.climb.ropes) == (scene, ropes - 1)


def test_a_clear_that_falls_short_says_so_and_the_next_deal_starts_from_its_score(launch):
    outing = open_climb(stage := launch(reduced_motion=True), packed(3, 9))
    stage.click("route-0")
    stage.play(cleared(outing.climb).actions)
    score = outing.climb.table.score
    assert "Your score stands." in words(stage)
    stage.click("on")
    assert (stage.scene, stage.play_scene.score.value) == ("ClimbTable", score)
    assert (stage.position.moves, outing.climb.ropes) == (0, 3)


def test_a_kit_is_announced_when_it_opens_and_again_at_the_end_of_a_resumed_climb(
    launch, low_mountain
):
    outing = open_climb(stage := launch(), packed(3, 5, ropes=1))
    stage.click("route-0")
    reach_the_target(stage, outing)
    stage.click("end", "on")
    assert "New kit for the Ascent: Trader!" in notices(stage)
    (stage := launch()).click("ascent", "start")
    while stage.scene != "Fork":
        stage.click("yes" if stage.scene == "Ask" else "on")
    stage.click("route-0", "end", "yes", "on")
    assert "New kit: Trader" in words(stage)


def test_the_days_climb_and_a_practice_climb_say_that_they_are(launch):
    (stage := launch()).click("daily", "climb")
    assert "Table 1 | Daily" in words(stage)
    stage.click(stage.position.held[0], "menu", "give-up", "yes", "climb")
    assert "Table 1 | Practice" in words(stage)
