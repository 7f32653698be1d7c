"""The catalogues, their fonts, and which language the game starts in."""

import gettext
import re
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pygame
import pytest

from tools import ROOT
from tools.generate import catalogues
from tripeaks.dates import short_date
from tripeaks.languages import FOLDER, VARIABLES, codes, language
from tripeaks.ui.kit import text, typefaces
from tripeaks.words import figure, trn

OTHERS = codes()[1:]
MODEL_TRANSLATED = {"de", "es", "fr", "it", "ja", "pl", "pt_BR", "ru", "zh_CN"}


def test_every_marked_sentence_is_in_the_catalogues_however_deep_its_call():
    """Babel misses a mark that lies in another call, inside `tr`."""
    known = {catalogues.forms(message.id)[0] for message in catalogues.read("de")}
    sources = (path.read_text("utf-8") for path in (ROOT / "tripeaks").rglob("*.py"))
    marked = {
        it for text in sources for it in re.findall(r'\b(?:N_|tr)\(\s*"([^"\\]+)"\s*[,)]', text)
    }
    assert len(marked) > 500
    assert marked - known == set()


def test_the_catalogues_are_whole_and_what_is_made_from_them_is_up_to_date():
    assert codes()[0] == "en" and set(OTHERS) >= MODEL_TRANSLATED
    assert [(code, fault) for code in OTHERS for fault in catalogues.faults(code)] == []
    made = [catalogues.updated(code) for code in OTHERS]
    for code, catalogue in zip(OTHERS, made, strict=True):
        assert (FOLDER / f"{code}.mo").read_bytes() == catalogues.compiled(catalogue), code
        assert code not in MODEL_TRANSLATED or "model-translated" in catalogue.header_comment
    assert catalogues.DESKTOP.read_text("utf-8") == catalogues.desktop_text(made)
    assert all(f"Comment[{code}]=" in catalogues.desktop_text(made) for code in OTHERS)


def test_a_missing_or_stale_string_or_another_placeholder_is_found(tmp_path, monkeypatch):
    source = (FOLDER / "de.po").read_text("utf-8").replace('msgid "Paused"', 'msgid "Halted"')
    (tmp_path / "de.po").write_text(
        source.replace('"Level {number}"\n\n', '"Level {n}"\n\n'), "utf-8"
    )
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    kinds = {fault.partition(":")[0] for fault in catalogues.faults("de")}
    assert kinds == {"missing", "stale", "other placeholders"}


def test_a_new_language_starts_as_a_file_with_every_string_to_do(tmp_path, monkeypatch, capsys):
    desktop = shutil.copy(catalogues.DESKTOP, tmp_path / "tripeaks.desktop")
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    monkeypatch.setattr(catalogues, "DESKTOP", desktop)
    monkeypatch.setattr(sys, "argv", ["catalogues", "cs"])
    catalogues.main()
    assert capsys.readouterr().out.count("cs missing") == len(catalogues.template())
    assert catalogues.read("cs")["{n} star"].string == ("", "", "")
    with (tmp_path / "cs.mo").open("rb") as file:
        assert gettext.GNUTranslations(file).ngettext("{n} star", "{n} stars", 5) == "{n} stars"


@pytest.mark.parametrize("code", codes())
def test_every_character_is_in_its_font(launch, code):
    launch()
    ours = language(code)
    said = catalogues.template() if code == "en" else catalogues.read(code)
    strings = (m.id if code == "en" else m.string for m in said if m.id)
    signs = {sign for each in strings for form in catalogues.forms(each) for sign in form}
    face = typefaces.font(20, ours.typeface)
    blank = face.render("\U000f0000", False, "white").get_buffer().raw
    drawn = {sign: face.render(sign, False, "white") for sign in signs | set(ours.name)}
    missing = [s for s, image in drawn.items() if image.get_buffer().raw == blank and s.strip()]
    assert missing == []


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANGUAGE": "xx:fr:de", "LC_ALL": "ru_RU.UTF-8"}, "fr"),
        ({"LANGUAGE": "", "LC_ALL": "ru_RU.UTF-8", "LC_MESSAGES": "de_DE"}, "ru"),
        ({"LC_MESSAGES": "de_AT@euro", "LANG": "ja_JP"}, "de"),
        ({"LANG": "pt_PT.UTF-8"}, "pt_BR"),
        ({"LANG": "zh_CN.GB18030"}, "zh_CN"),
        ({"LANG": "zh_TW"}, "en"),
        ({"LANGUAGE": "zh_TW:zh"}, "en"),
        ({"LANGUAGE": "zh_HK:zh:ja"}, "ja"),
        ({"LANGUAGE": "zh_TW:zh_CN"}, "zh_CN"),
        ({"LANGUAGE": "zh"}, "zh_CN"),
        ({"LANG": "fi_FI"}, "en"),
        ({"LC_ALL": "C", "LANG": "de_DE"}, "en"),
        ({}, "en"),
    ],
)
@pytest.mark.unix
def test_the_game_starts_in_the_systems_language(launch, monkeypatch, variables, code):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert launch().game.language == code


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_windows_and_macos_are_asked_through_sdl(launch, monkeypatch, platform):
    stage = launch()
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    asked = [{"language": "nl", "country": None}, {"language": "it", "country": "CH"}]
    with monkeypatch.context() as patch:
        patch.setattr("pygame.system.get_pref_locales", lambda: asked)
        patch.setattr(sys, "platform", platform)
        stage.game.apply_language()
    assert stage.game.language == "it"


def test_the_setting_changes_the_language_at_once_and_is_kept(launch):
    stage = launch()
    stage.click("settings", "language")
    assert stage.control("ru").words.startswith("Русский")
    stage.click("de")
    assert launch().control("settings").words == "Optionen"


def test_plurals_numbers_and_dates_follow_the_language(launch):
    launch(language="ru")
    assert len({trn("{n} star", "{n} stars", n).split()[1] for n in (21, 3, 11)}) == 3
    assert (figure(2.5), short_date(date(2026, 3, 9))[:5]) == ("2,5", "9 мар")


def test_an_unknown_code_gets_one_line_and_status_2():
    command = [sys.executable, "main.py", "--language", "klingon"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "pt_BR" in done.stderr


def test_a_figure_that_wraps_onto_its_own_line_keeps_the_typeface_of_its_sentence(launch):
    launch(language="ru")
    last = text.line("35", 30, "#ffffff", language("ru").typeface)
    block = text.stacked(["цепочка", "35"], 30, "#ffffff", "left")
    drawn = block.subsurface(0, last.height, *last.size)
    assert drawn.get_bounding_rect() == last.get_bounding_rect()
    assert drawn.get_bounding_rect() != text.line("35", 30, "#ffffff").get_bounding_rect()


@pytest.mark.parametrize("code", ["en", "ru", "ja"])
@pytest.mark.parametrize("name", ["Łukasz", "Жанна", "さくら", "Zoë"])
def test_a_name_is_drawn_whole_in_any_language_by_the_games_own_typefaces(launch, code, name):
    launch(language=code)
    assert typefaces.typeface_for(name) in typefaces.OURS
    assert typefaces.lettering(name, 20)[1] == name


def test_a_name_that_ours_lack_takes_a_typeface_of_the_systems_or_else_question_marks(
    launch, monkeypatch
):
    launch()
    greek = str(Path(pygame.__file__).with_name("freesansbold.ttf"))
    for system, shown in ((["gone.ttf", greek], "Σοφία 2"), ([], "????? 2")):
        typefaces.best_for.cache_clear()
        monkeypatch.setattr(typefaces, "system_typefaces", system.copy)
        assert typefaces.lettering("Σοφία 2", 20)[1] == shown
    typefaces.best_for.cache_clear()
