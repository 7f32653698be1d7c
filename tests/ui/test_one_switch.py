"""Whatever one switch can press, it can also get back from."""

from contextlib import closing
from functools import partial

import pygame
import pytest

from tests.helpers import by_keys, by_pad, keys, notices
from tools.harness.stage import Stage
from tripeaks.ui.engine.bindings import BUTTONS, KEYS
from tripeaks.ui.scenes.settings.options import ON_TAB

PACE = 1000
F13 = (("Enter", "F13"), ("F13", "Enter"))
SWITCHES = {  # what the switch sends, and the settings that make it press
    "Enter": {},
    "F13": {"keys": F13},
    "A": {},
    "R1": {"buttons": (("A", "R1"), ("R1", "A"))},
}


class Player:
    """Has one switch, and can only wait for the focus and press."""

    def __init__(self, launch, plug, switch):
        self.launch, self.plug, self.switch = launch, plug, switch
        self.start(scan=PACE, reduced_motion=True, muted=True, **SWITCHES[switch])

    def start(self, **settings):
        self.stage = self.launch(**settings)
        if self.switch in BUTTONS:
            pad = self.plug(self.stage)
            self.press = lambda: (pad.set(self.switch, True), pad.set(self.switch, False))
        else:
            key = {"Enter": pygame.K_RETURN, "F13": pygame.K_F13}[self.switch]
            self.press = partial(self.stage.key, key)

    @property
    def offered(self):
        return [control.id for control in self.stage.app.scene.scan_stops()]

    def choose(self, *ids):
        """Wait for each. The clock leaps from step to step, as nothing happens in between."""
        for id in ids:
            self.wait(1.1)  # longer than any guard
            for _ in range(200):
                if self.stage.app.scene.focus == id:
                    break
                self.wait(self.stage.game.input.scan_seconds + 0.01)
            assert self.stage.app.scene.focus == id, f"the focus never comes to {id}"
            self.stage.hasty = True
            self.press()

    def wait(self, seconds):
        self.stage.app.update(seconds)

    def answer_anything(self):
        """Do the worst with a prompt: bind the switch, and keep whatever can be kept."""
        stage = self.stage
        if stage.scene == "Listening":
            self.wait(1.1)
            self.press()
        while stage.scene == "Trial":
            self.wait(2.6)
            if stage.app.scene.focus == "yes":
                self.press()

    def reach_the_table(self):
        for _ in range(6):
            if self.stage.scene != "Menu":
                self.choose("back")
        self.choose("classic", "stock")
        assert self.stage.position.moves
        self.choose("undo", "menu", "home")


def every_way(stage):
    """The presses that lead from the menu to each control of Settings and of its pages."""
    stage.click("settings")

    def offered(*way):
        stage.game.stack.return_to(settings)
        for id in way:
            stage.wait(1.25)  # longer than any guard
            stage.click(id)
        return [(*way, control.id) for control in stage.app.scene.scan_stops()]

    settings, ways = stage.app.scene, []
    for tab in ON_TAB:
        ways += [way for way in offered(tab) if way[-1] not in ON_TAB]
    for way in list(ways):
        if way[-1] != "back" and len(inside := offered(*way)) and stage.app.scene is not settings:
            ways += [it for it in inside if it[-1] not in KEYS]  # those come below
    for kind, usual in (("keyboard", KEYS), ("pad", BUTTONS)):
        for turns in range(len(usual) // 10 + 1):
            sheet = offered("access", "bindings", kind, *["later"] * turns)
            ways += [way for way in sheet if way[-1] in usual]
    return ways


@pytest.mark.thorough
@pytest.mark.parametrize("switch", SWITCHES)
def test_after_any_control_in_settings_one_switch_still_reaches_the_table(
    launch, plug, heard, tmp_path, switch
):
    with closing(Stage(tmp_path / "scout", (480, 320), filmed=False)) as scout:
        ways, trials = every_way(scout), 0
    player = Player(launch, plug, switch)
    for way in ways:
        player.choose("settings", *way)
        trials += player.stage.scene in ("Trial", "Listening")
        player.answer_anything()
        player.reach_the_table()
    assert len(ways) > 120 and trials > 50
    player.start()
    player.reach_the_table()


@pytest.mark.parametrize("way", [("scan", 0), ("bindings", "Up"), ("bindings", "reset")], ids=str)
def test_quitting_in_the_middle_of_a_trial_keeps_the_old_controls(launch, plug, way):
    player = Player(launch, plug, "F13")
    player.choose("settings", "access", *way)
    if player.stage.scene == "Listening":
        player.wait(1)
        player.press()
    assert player.stage.scene == "Trial"
    player.start()
    player.reach_the_table()


def test_one_switch_can_choose_any_pace_directly(launch, plug):
    player = Player(launch, plug, "Enter")
    player.choose("settings", "access", "scan", 2500, "yes")
    assert player.stage.game.settings.scan == 2500


def test_a_player_with_arrows_turns_scanning_off_and_keeps_that(launch):
    stage = launch(scan=2500)
    stage.click("settings", "access", "scan")
    by_keys(stage, 0)
    assert (stage.scene, stage.game.input.scanning) == ("Trial", False)
    keys(stage, "right", "return")
    assert (stage.scene, launch().game.settings.scan) == ("SettingsPage", 0)


def test_swapped_buttons_are_kept_with_the_new_ones_and_else_come_back(launch, plug):
    stage = launch()
    by_pad(stage, pad := plug(stage), "settings", "swap_ab")
    stage.wait(20.5)
    assert not stage.game.input.swapped
    assert "as they were" in notices(stage)
    pad.press("A", "Right", "B")
    assert stage.game.device.swap_ab


def test_a_change_that_leaves_the_way_about_alone_asks_nothing(launch):
    stage = launch()
    by_keys(stage, "settings", "swap_ab", "access", "bindings", "later", "D")
    keys(stage, "z")
    assert (stage.scene, stage.game.device.swap_ab) == ("BindingsPage", True)
    assert stage.game.input.key_label("D") == "Z"


@pytest.mark.parametrize("switch", ["F13", "R1"])
def test_a_switch_outlasts_a_change_of_player_and_a_restart(launch, plug, switch):
    player = Player(launch, plug, switch)
    player.stage.game.household.add("Ann")
    player.stage.game.fit_window()
    player.choose("player-1", "quit", "yes")
    player.start()
    assert player.stage.profile.player.name == "Ann"
    player.choose("settings", "access", "scan", 0)
    player.answer_anything()
    player.reach_the_table()


def test_keys_of_ones_own_outlast_a_change_of_player_until_other_hands_press(launch):
    stage = launch(keys=F13)
    stage.game.household.add("Ann")
    stage.game.fit_window()
    stage.app.scene.focus = "player-1"
    stage.key(pygame.K_F13)
    stage.app.scene.focus = "settings"
    stage.key(pygame.K_F13)
    assert (stage.profile.player.name, stage.scene) == ("Ann", "SettingsPage")
    keys(stage, "return")
    assert stage.game.input.key_label("Enter") == "Enter"


def test_one_switch_keeps_speech_through_a_slip(launch, plug, heard):
    player = Player(launch, plug, "Enter")
    game = player.stage.game
    game.choose(speak=True)
    game.household.add("Ann")
    game.fit_window()
    player.choose("settings", "access", "speak")
    assert (player.stage.scene, game.narrator.on) == ("Trial", False)
    player.wait(21)
    player.choose("back", "player-1", "classic")
    player.start()
    player.choose("classic")
    player.wait(1)
    assert (player.stage.profile.player.name, player.stage.game.narrator.on) == ("Ann", True)


def test_one_switch_is_asked_before_it_quits(launch, plug):
    player = Player(launch, plug, "Enter")
    player.choose("quit", "no", "classic", "menu", "quit")
    assert (player.stage.scene, player.stage.app.running) == ("Ask", True)
