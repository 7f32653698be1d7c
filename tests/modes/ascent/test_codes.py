"""A climb's code, and what a climb from a chosen one does not unlock."""

import json
import random
from dataclasses import replace
from datetime import date

import pytest

from tests.helpers import run, saved_and_loaded
from tools.harness.devices import climb_on
from tripeaks.modes.ascent import codes
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.codes import GRADES, KITS, LETTERS, BadCode, Code, bare, every_kit
from tripeaks.modes.ascent.gear import all_gear, grades
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.player.profile import Profile
from tripeaks.rules.cards import LAST_DEAL

CODE = "BCJ-PBP-WFX"
SUMMIT_SEED = 2  # `careful` reaches its summit


def test_a_code_holds_the_seed_the_grade_and_the_kit():
    rng = random.Random(1)
    assert len(every_kit()) <= KITS and len(grades()) <= GRADES
    for seed in (1, LAST_DEAL, *(rng.randint(1, LAST_DEAL) for _ in range(300))):
        code = Code(seed, rng.randint(1, 8), rng.randrange(len(every_kit())), rng.random() < 0.5)
        assert Code.parse(str(code)) == code
    climb = Climb.of(Code.parse(CODE))
    assert (climb.seed, climb.grade, climb.kit.name, climb.code) == (123456, 3, "rambler", CODE)
    assert len(str(Code(999_999, 8, 19))) == len(CODE)


def test_a_days_climb_has_a_code_too():
    daily = Climb.daily(date(2026, 5, 5))
    assert Climb.of(Code.parse(daily.code)) == replace(daily, day=None)


@pytest.mark.parametrize(
    "typed", ["bcjpbpwfx", " BCJ PBP WFX\n", "bcj\u2013pbp\u2011wfx", "BCJ\xa0PBP-WFX"]
)
def test_a_code_is_read_as_people_type_and_paste_it(typed):
    assert Code.parse(typed) == Code.parse(CODE)


def test_any_one_wrong_letter_and_any_two_neighbours_swapped_are_caught():
    letters = bare(CODE)
    wrong = {letters[:n] + it + letters[n + 1 :] for n in range(9) for it in LETTERS}
    wrong |= {letters[:n] + letters[n + 1] + letters[n] + letters[n + 2 :] for n in range(7)}
    for text in wrong - {letters}:
        with pytest.raises(BadCode, match="not a climb"):
            Code.parse(text)


@pytest.mark.thorough(beyond=3)
@pytest.mark.parametrize("command", [["autoplay"], []])
@pytest.mark.parametrize(
    "text",
    ["BCJ-PBP-WFZ", "hello", "B", "B" * 5000, "BCJ\nPBP", str(Code(5, 1, 31)), str(Code(2**31))],
    ids=lambda it: it[:12],
)
def test_a_bad_code_gets_one_line_and_status_2(command, text):
    status, out, error = run(*command, "--ascent", text)
    assert (status, out, error.count("\n"), len(error) < 200) == (2, "", 1, True)


def test_a_code_from_another_edition_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(codes, "EDITION", codes.EDITION + 1)
        text = str(Code(5))
    status, _, error = run("autoplay", "--ascent", text)
    assert (status, "another edition" in error) == (2, True)


def test_autoplay_gives_the_same_climb_for_the_code_that_it_prints():
    def autoplay(*flags):
        return json.loads(run("autoplay", "--player", "random", "--json", *flags)[1])

    report = autoplay("--ascent", 9, "--grade", 2)
    assert autoplay("--ascent", report["code"].lower()) == report
    assert run("autoplay", "--ascent", report["code"], "--grade", 2)[0] == 2


@pytest.mark.parametrize("practice", [True, False])
def test_a_climb_from_a_chosen_code_is_listed_and_opens_nothing(low_mountain, practice):
    ascent = Ascent(profile := Profile())
    outing = ascent.outing_on(Code(3)) if practice else ascent.begin(Climb.start(3))
    while not outing.climb.over:
        climb_on(profile, outing)
    book = Ascent(profile := saved_and_loaded(profile)).saved
    opened = (
        book.grade,
        book.grades,
        book.passed,
        book.found,
        book.best,
        profile.badges,
        Ascent(profile).open_kits[1:],
    )
    assert [bool(each) for each in opened] == [not practice] * 7
    assert ([it.code for it in book.latest], Ascent(profile).outing().practice) == (
        [str(Code(3))],
        practice,
    )


@pytest.mark.thorough
def test_endless_goes_on_from_the_summit_until_a_fall():
    report = json.loads(run("autoplay", "--ascent", SUMMIT_SEED, "--endless", "--json")[1])
    assert (report["won"], report["passed"] > 12, report["tables"][-1]["passed"]) == (
        True,
        True,
        False,
    )
    assert 3 * len(report["seen"]) <= len(all_gear())
