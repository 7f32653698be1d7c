"""What holds the project together: its boundaries, its lists and its docs."""

import ast
import doctest
import importlib
import json
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
import zipfile
from functools import cache
from graphlib import TopologicalSorter
from typing import get_type_hints
from xml.etree import ElementTree

import pygame
import pytest

import tripeaks
from tests.helpers import run, stats
from tools import ROOT
from tools.port import build
from tripeaks.modes.listed import MODES
from tripeaks.player.profile import Profile
from tripeaks.rules.paths import ASSETS
from tripeaks.ui.engine.bindings import AT_THE_TABLE, BINDINGS, button_for, key_for
from tripeaks.ui.kit.typefaces import typeface
from tripeaks.ui.modes.listed import DOORS

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = ("tripeaks", "tests", "tools")
LAYERS = (
    "words dates merging rules languages solver coach player modes storage "
    "ui.engine ui.kit ui.table ui.game ui.scenes ui.modes ui.menus ui cli"
)


@cache
def modules():
    """The name and the syntax tree of each of the package's modules."""

    def name(path):
        return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")

    paths = sorted((ROOT / "tripeaks").rglob("*.py"))
    return [(name(path), ast.parse(path.read_text("utf-8"))) for path in paths]


@cache
def imports():
    """What each module imports, wherever in it the import stands."""
    trees, found = dict(modules()), {}
    for name, tree in trees.items():
        found[name] = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                found[name] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                parts = (f"{node.module}.{alias.name}" for alias in node.names)
                found[name] |= {part if part in trees else node.module for part in parts}
    return found


def layer(module):
    names = enumerate(LAYERS.split())
    return next((n for n, name in names if f"{module}.".startswith(f"tripeaks.{name}.")), None)


def test_a_folder_imports_only_from_those_before_it():
    for module, imported in imports().items():
        if module not in ("tripeaks", "tripeaks.__main__"):
            assert [other for other in imported if (layer(other) or 0) > layer(module)] == []


def test_no_tool_imports_the_tests():
    tools = (ROOT / "tools").rglob("*.py")
    assert [
        path for path in tools if re.search(r"(from|import) tests\b", path.read_text("utf-8"))
    ] == []


def test_imports_make_no_circle():
    assert len(list(TopologicalSorter(imports()).static_order())) > 50


def test_only_the_ui_imports_pygame():
    users = [name for name, others in imports().items() if any("pygame" in o for o in others)]
    assert {name.split(".")[1] for name in users} == {"ui"}


def test_the_engine_and_the_kit_know_nothing_of_cards():
    general = [
        o for n, o in imports().items() if n.startswith(("tripeaks.ui.engine", "tripeaks.ui.kit"))
    ]
    ours = {name for name in set().union(*general) if name.startswith("tripeaks")}
    assert {name for name in ours if ".ui." not in name} == {
        "tripeaks.words",
        "tripeaks.rules.content",
        "tripeaks.rules.paths",
    }


def test_only_one_module_imports_ctypes():
    users = [name for name, others in imports().items() if any("ctypes" in o for o in others)]
    assert users == ["tripeaks.ui.engine.native"]


@pytest.mark.parametrize("id", [mode.id for mode in MODES])
def test_at_most_four_files_outside_a_mode_import_it(id):
    def is_inside(module):
        return re.match(rf"tripeaks\.(ui\.)?modes\.{id}\b", module)

    users = {name for name, others in imports().items() if any(map(is_inside, others))}
    outside = {name for name in users if not is_inside(name)}
    assert outside >= {"tripeaks.modes.listed", "tripeaks.ui.modes.listed"}
    assert len(outside) <= 4


def test_each_mode_has_one_door_and_a_picture_and_each_kind_one_mode():
    ids = sorted(mode.id for mode in MODES)
    assert sorted(door.mode_type.id for door in DOORS) == ids == sorted(set(ids))
    kinds = [kind for mode in MODES for kind in getattr(mode, "kinds", ())]
    assert len({kind.id for kind in kinds}) == len(kinds)
    pictures = {path.stem for path in (ASSETS / "pages").iterdir()}
    assert {*ids, *(kind.picture for kind in kinds)} - pictures == set()


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.id)
def test_each_field_of_a_modes_section_has_a_type_and_says_how_it_merges(mode):
    assert "typing.Any" not in str(get_type_hints(mode.section)), "give each field its own type"
    profile = Profile(modes={mode.id: mode.section()})
    assert profile.merged(profile) == profile


def test_no_mode_writes_into_the_play_scene():
    for name, tree in modules():
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                assert not re.search(r"\bplay$", ast.unparse(node.value)), f"{name}:{node.lineno}"


def test_the_tests_have_the_packages_folders():
    def folders(top, pattern):
        return {path.parent.relative_to(top).as_posix() for path in top.rglob(pattern)}

    tested, package = folders(ROOT / "tests", "test_*.py"), folders(ROOT / "tripeaks", "*.py")
    assert tested <= package
    layers = {name.replace(".", "/") for name in LAYERS.split()} & package
    wanted = layers | {f"modes/{mode.id}" for mode in MODES}
    assert {it for it in wanted if not any(f"{t}/".startswith(f"{it}/") for t in tested)} == set()


def test_every_module_and_class_says_what_it_is_for():
    for name, tree in modules():
        for node in ast.walk(tree):
            if isinstance(node, ast.Module | ast.ClassDef):
                assert ast.get_docstring(node), f"{name} {getattr(node, 'name', '')}"


def test_the_released_names_are_where_they_were():
    assert issubclass(tripeaks.IllegalMove, ValueError)
    assert callable(importlib.import_module("tripeaks.cli").main)


def packages_in(name):
    return re.findall(r"^\w.*", (ROOT / name).read_text("utf-8"), re.MULTILINE)


def test_the_lists_of_dependencies_agree_and_speech_is_an_extra():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["dependencies"] == packages_in("requirements.txt")
    assert project["optional-dependencies"] == {"speech": packages_in("requirements-speech.txt")}
    assert "prismatoid" not in str(project["dependencies"])


@pytest.mark.parametrize(
    ("name", "licence"),
    [
        ("", "fredoka-one.txt"),
        ("nunito.ttf", "nunito.txt"),
        ("noto-sans-jp.otf", "noto-sans.txt"),
        ("noto-sans-sc.otf", "noto-sans.txt"),
    ],
)
def test_a_typefaces_licence_credits_whom_the_typeface_does(name, licence):
    credit, _, terms = (ASSETS / "fonts" / licence).read_text("utf-8").partition("\n")
    assert credit.encode("utf-16-be") in typeface(name).read_bytes()  # as its name table has it
    assert re.match("Copyright|©", credit)
    assert "SIL OPEN FONT LICENSE Version 1.1" in terms


def code_in(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def test_the_tutorial_quotes_marathon_as_it_is():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("tripeaks/**/marathon/*.py"))
    quoted = code_in(ROOT / "docs" / "tutorial.md", "python")
    assert quoted
    assert [block for block in quoted if block not in source] == []


def test_the_docs_paths_are_files_of_the_project():
    files = [f"/{path.as_posix()}" for top in FOLDERS for path in (ROOT / top).rglob("*.py")]
    named = {it for page in DOCS for it in re.findall(r"`([\w/]+\.py)`", page.read_text("utf-8"))}
    missing = {name for name in named if not any(file.endswith(f"/{name}") for file in files)}
    assert {name for name in missing if "uphill" not in name} == {"main.py"}


WIN_UPHILL = """
import sys
from pathlib import Path
from tools.harness.stage import Stage
from tripeaks import solve

stage = Stage(Path(sys.argv[1]), filmed=False)
stage.click("more", "uphill")
stage.click(*solve(stage.position))
stage.click("new", "draw")
stage.close()
"""


def test_the_docs_example_of_a_mode_plays_and_touches_no_other(tmp_path, folder):
    copy = tmp_path / "copy"
    for name in ("tripeaks", "tools", "assets"):
        shutil.copytree(ROOT / name, copy / name)
    shutil.copy(ASSETS / "pages" / "free.svg", copy / "assets" / "pages" / "uphill.svg")
    parts = (
        ("modes", "mode", "Uphill", "Marathon"),
        ("ui.modes", "door", "UphillDoor", "MarathonDoor"),
    )
    for code, (package, module, name, after) in zip(
        code_in(ROOT / "docs" / "modes.md", "python"), parts, strict=True
    ):
        modes = copy.joinpath("tripeaks", *package.split("."))
        (modes / "uphill").mkdir()
        (modes / "uphill" / f"{module}.py").write_text(code)
        listed = (modes / "listed.py").read_text().replace(f"    {after},\n", f"{after}, {name},\n")
        added = f"from tripeaks.{package}.uphill.{module} import {name}\n"
        (modes / "listed.py").write_text(added + listed)

    def python(*args):
        return subprocess.run([sys.executable, *args], cwd=copy, stdout=subprocess.PIPE, check=True)

    python("-c", WIN_UPHILL, folder)
    report = json.loads(python("-m", "tripeaks", "stats", "--json", "--data-dir", folder).stdout)
    uphill = report.pop("uphill")
    assert uphill["won"] == 1 < uphill["best_score"]
    assert report | {"badges": []} == stats(tmp_path / "new")


def test_the_docs_name_the_whole_public_surface_and_their_examples_run():
    page = ROOT / "docs" / "scripting.md"
    assert [name for name in tripeaks.__all__ if f"`{name}" not in page.read_text("utf-8")] == []
    examples = "".join(block for page in DOCS for block in code_in(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted > failed == 0


def test_the_docs_commands_print_what_the_docs_show():
    pattern = re.compile(r"```console\n\$ python main\.py (.*?)\n(.*?)```", re.DOTALL)
    examples = [example for page in DOCS for example in pattern.findall(page.read_text("utf-8"))]
    assert examples
    for command, shown in examples:
        assert run(*shlex.split(command)) == (0, shown, "")


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_the_docs_link_only_to_files_that_exist(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readmes_pictures_are_under_3_mb_together():
    assert 0 < sum(path.stat().st_size for path in (ROOT / "docs/pictures").iterdir()) < 3_000_000


def test_the_ports_zip_is_as_portmaster_expects(tmp_path):
    build.lay_out_game(tmp_path / "tree" / "tripeaks")
    build.pack(tmp_path / "tree", tmp_path / build.ZIP.name)
    with zipfile.ZipFile(tmp_path / build.ZIP.name) as archive:
        names = archive.namelist()
        port = json.loads(archive.read("tripeaks/port.json"))
        game = ElementTree.fromstring(archive.read("tripeaks/gameinfo.xml")).find("game")
        screenshot = pygame.image.load(archive.open("tripeaks/screenshot.png"))
        assert archive.getinfo("TriPeaks.sh").external_attr >> 16 == 0o100755
    assert port["version"] == 4
    assert port["name"] == build.ZIP.name
    assert set(port["items"]) == {name.split("/")[0] for name in names}
    assert " ".join(port["attr"]) == (
        "title porter desc desc_md inst inst_md genres image rtr exp runtime store availability "
        "reqs arch min_glibc"
    )
    tags = " ".join(element.tag for element in game)
    assert tags == "path name desc releasedate developer publisher genre image"
    assert {game.findtext(tag).removeprefix("./") for tag in ("path", "image")} <= set(names)
    assert "tripeaks/tripeaks.md" in names
    for licence in ("tripeaks", "fredoka-one", "nunito", "noto-sans", "pygame-ce-changes"):
        assert f"tripeaks/licenses/{licence}.txt" in names
    assert screenshot.size == (640, 480)


def test_the_manuals_keys_and_buttons_are_the_table_of_bindings():
    manual = (ROOT / "docs" / "manual.md").read_text("utf-8")
    for action, (title, keys, _) in BINDINGS.items():
        button = button_for(action, AT_THE_TABLE) or button_for(action, {})
        assert f"| {title} | {', '.join(keys) or key_for(action)} | {button} |" in manual
