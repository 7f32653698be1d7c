"""No control changes its meaning under the pointer, however slow the second click."""

import pytest

from tests.routes import ENDINGS, ROUTES, all_but_the_last
from tools.harness.climbing import in_camp, open_climb, packed, play_place
from tripeaks.modes.ascent.encounters import encounters
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.table.view import STOCK, WASTE

SIZES = [(480, 320), (1920, 1080), (480, 800)]
sizes = pytest.mark.parametrize("size", SIZES, ids=str)


def buttons_on(stage):
    """All of them, even those that are disabled just now."""
    return [it for it in stage.app.scene.arrange() if isinstance(it, Button)]


def changed(stage, before):
    """The controls from the last screen that have something else in their place now."""
    return [
        (old.id, new.id)
        for old in before
        for new in stage.app.scene.controls()
        if old.rect.colliderect(new.rect) and (old.action or old.id) != (new.action or new.id)
    ]


def about_to_lose(*presses):
    def arrive(stage):
        stage.click(*presses)
        end = stage.position
        while end.legal_moves:
            end = end.play(end.legal_moves[-1])
        return all_but_the_last(stage, end.line, "Lose")

    return arrive


ALL_ENDINGS = ENDINGS | {
    "daily loss": about_to_lose("daily", "play"),
    "free loss": about_to_lose("more", "free", "ridge"),
    "marathon stuck": about_to_lose("more", "marathon", "start"),
    "level loss": about_to_lose("expedition", "play"),
}


@pytest.mark.thorough(beyond=5)
@pytest.mark.parametrize("left_handed", [False, True])
@sizes
@pytest.mark.parametrize("ending", ALL_ENDINGS)
def test_the_end_of_a_game_puts_nothing_new_under_a_button(launch, ending, size, left_handed):
    stage = launch(size=size, reduced_motion=True, muted=True, left_handed=left_handed)
    result = ALL_ENDINGS[ending](stage)
    last = stage.control(stage.app.scene.focus)
    before = [*buttons_on(stage), *([stage.control(STOCK)] if ending == "arcade" else [])]
    before += [last] if result == "Lose" else []
    stage.click(last.id)
    stage.wait(2, 0.5)
    assert stage.scene == result
    assert not changed(stage, before)


@sizes
@pytest.mark.parametrize("ending", ["classic win", "puzzle win", "level win"])
def test_nor_under_the_waste_for_a_player_who_places_each_card(launch, ending, size):
    stage = launch(size=size, reduced_motion=True, muted=True)
    result = ENDINGS[ending](stage)
    stage.game.choose(select_then_place=True)
    waste = stage.control(WASTE)
    stage.click(stage.app.scene.focus, WASTE)
    assert stage.scene == result
    assert not changed(stage, [waste])


def test_a_slow_second_click_on_auto_leaves_the_loss_on_screen(launch):
    stage = launch(reduced_motion=True)
    ENDINGS["classic loss"](stage)
    at = stage.rect("auto").center
    for _ in range(8):
        stage.stroke(at, at)
        stage.wait(0.8, 0.4)
    assert stage.scene == "Lose"


@sizes
@pytest.mark.parametrize(
    ("gear", "ropes", "places"),
    [
        ("boots sledge", 3, ["EncounterScene", "EncounterScene", "Camp", "Fork"]),
        ("", 3, ["Camp", "Fork"]),
        ("", 1, ["End"]),
    ],
)
def test_nothing_in_a_climb_lies_under_the_button_that_led_to_it(launch, size, gear, ropes, places):
    stage = launch(size=size, reduced_motion=True, muted=True)
    outing = open_climb(stage, packed(3, 1 if gear else 10, gear, ropes=ropes, provisions=50))
    stage.click("route-0")
    # Make camp, Go on and Climb on share a place. They all lead on, and the last one asks.
    before = [it for it in buttons_on(stage) if it.id != "end"]
    if gear:
        play_place(stage, outing, leave_out=1)
    else:
        stage.click("end", "yes")
    assert stage.scene == "TableEnd"
    assert not changed(stage, before)
    for place in places:
        pressed = [stage.control("on")]
        stage.click("on")
        if stage.scene == "Ask":
            assert not changed(stage, pressed)
            pressed.append(stage.control("yes"))
            stage.click("yes")
        assert stage.scene == place
        assert set(changed(stage, pressed)) <= (
            set() if place in ("Fork", "End") else {("on", "on")}
        )


@sizes
def test_nothing_comes_up_under_the_choice_of_an_event(launch, size):
    stage = launch(size=size, reduced_motion=True, muted=True)
    outing = open_climb(stage, packed(3, 5, "skis", phase="event", encounter=encounters()["rest"]))
    options = [it for it in buttons_on(stage) if str(it.id).startswith("choose-")]
    stage.click("choose-2")
    assert (outing.climb.phase, changed(stage, options)) == ("camp", [])
    stage.click("on")
    assert stage.scene == "Camp"


def test_a_double_click_buys_new_offers_once(launch):
    stage = launch(reduced_motion=True, muted=True)
    outing = open_climb(stage, in_camp(packed(3, 2, "boots sledge", provisions=50)))
    stage.click("renew")
    stage.hasty = True
    stage.frame(0.12)
    stage.click("renew")
    assert outing.climb.renewals == 1


@pytest.mark.parametrize(("pause", "scene", "running"), [(0.8, "Ask", True), (2.4, "Menu", False)])
def test_a_second_click_on_menu_after_a_loss_does_not_quit(launch, pause, scene, running):
    stage = launch(reduced_motion=True, muted=True)
    ENDINGS["classic loss"](stage)
    stage.click(stage.app.scene.focus)
    stage.stroke(at := stage.rect("menu").center, at)
    stage.hasty = True
    stage.wait(pause, 0.4)
    stage.stroke(at, at)
    assert (stage.scene, stage.app.running) == (scene, running)


QUESTIONS = {
    "help": ("pause", "ask"),
    "show me": ("pause", "show"),
    "show a level": ("level", "menu", "show"),
    "hindsight": ("review", "hindsight"),
    "reset": ("statistics", "reset"),
    "hint": ("puzzles", 1, "hint"),
    "give up": ("climb", "menu", "give-up"),
    "end the run": ("arcade pause", "end"),
}


@pytest.mark.thorough(beyond=3)
@sizes
@pytest.mark.parametrize("question", QUESTIONS)
def test_yes_is_not_under_the_button_that_asked(launch, size, question):
    stage = launch(size=size, reduced_motion=True, muted=True)
    route, *presses, last = QUESTIONS[question]
    ROUTES[route](stage)
    stage.click(*presses)
    pressed = stage.control(last)
    stage.click(last)
    assert not stage.rect("yes").colliderect(pressed.rect)
