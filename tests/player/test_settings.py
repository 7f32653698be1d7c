"""The player's settings and the device's: their defaults, their limits, and how they merge."""

import msgspec
import pytest
from msgspec import structs

from tripeaks.player.device import Aids, DeviceSettings
from tripeaks.player.profile import Profile
from tripeaks.player.settings import Settings, later_choices


def accepts(kind, **fields):
    try:
        msgspec.convert(fields, kind)
    except msgspec.ValidationError:
        return False
    return True


def switched_on(settings):
    return {name: value for name, value in structs.asdict(settings).items() if value}


def test_a_new_player_has_every_switch_off_and_every_speed_at_100():
    assert switched_on(Settings()) == {
        "difficulty": "winnable",
        "speech_rate": 100,
        "animation": 100,
        "messages": 100,
        "repeat": 100,
        "initials": "YOU",
        "theme": "dusk",
        "grade": 1,
    }


def test_a_new_device_has_a_window_and_both_volumes_at_6():
    assert switched_on(DeviceSettings()) == {"volume": 6, "music": 6, "player": ".", "aids": Aids()}


def test_only_the_aids_that_were_lent_are_written():
    assert msgspec.json.encode(Aids(speak=False)) == b'{"speak":false}'


@pytest.mark.parametrize(
    ("kind", "name", "least", "most"),
    [
        (Settings, "speech_rate", 25, 400),
        (Settings, "animation", 25, 400),
        (Settings, "messages", 100, 1000),
        (Settings, "repeat", 0, 1000),
        (Settings, "second_press", 0, 10_000),
        (Settings, "scan", 0, 10_000),
        (Settings, "grade", 1, 99),
        (DeviceSettings, "volume", 0, 10),
        (DeviceSettings, "music", 0, 10),
    ],
)
def test_a_setting_is_read_only_within_its_limits(kind, name, least, most):
    values = least - 1, least, most, most + 1
    assert [accepts(kind, **{name: value}) for value in values] == [False, True, True, False]


def test_a_window_has_sides_of_1_to_8192_and_lies_within_32768_of_the_corner():
    def fits(side=1, offset=0):
        return accepts(DeviceSettings, window=[[side, side], [offset, offset], False, []])

    assert [fits(side=n) for n in (0, 1, 8192, 8193)] == [False, True, True, False]
    assert [fits(offset=n) for n in (-32769, -32768, 32768, 32769)] == [False, True, True, False]


def test_up_to_200_keys_can_be_swapped_and_each_has_a_name_of_1_to_48_signs():
    names = [accepts(Settings, keys=[["k" * length, "j"]]) for length in (0, 1, 48, 49)]
    assert names == [False, True, True, False]
    assert [accepts(Settings, keys=[["k", "j"]] * n) for n in (200, 201)] == [True, False]


@pytest.mark.parametrize("settings", [Settings(), DeviceSettings(), Aids()])
def test_settings_are_replaced_and_never_changed(settings):
    with pytest.raises(AttributeError, match="immutable"):
        setattr(settings, settings.__struct_fields__[0], None)


def test_only_a_choice_that_changes_something_is_stamped():
    (profile := Profile()).choose(theme="dusk", speak=True, animation=50, messages=200)
    assert profile.settings.chosen.keys() == {"speak", "animation", "messages"}
    before = profile.settings
    profile.choose(speak=True, theme="".join(["du", "sk"]))
    assert profile.settings is before
    profile.choose(speak=False)
    assert profile.settings.chosen["speak"].startswith("2.")
    assert profile.settings.chosen["animation"].startswith("1.")


def test_each_setting_is_taken_from_where_it_was_chosen_last_even_if_it_is_the_default():
    one = Settings(speak=True, theme="ice", chosen={"speak": "9.a.1", "theme": "12.a.2"})
    other = Settings(theme="moss", chosen={"speak": "10.b.1", "theme": "11.b.2"})
    both = Settings(theme="ice", chosen={"speak": "10.b.1", "theme": "12.a.2"})
    assert later_choices(one, other) == later_choices(other, one) == both


def test_with_no_stamps_a_default_gives_way_and_otherwise_the_first_save_wins():
    one, other = Settings(animation=50, theme="ice"), Settings(messages=200, theme="moss")
    assert later_choices(one, other) == Settings(animation=50, messages=200, theme="ice")
    assert later_choices(other, one) == Settings(animation=50, messages=200, theme="moss")
