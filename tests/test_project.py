"""What holds the project together: its boundaries, its lists and its docs."""

import ast
import doctest
import importlib
import json
import re
import shlex
import tomllib
import zipfile
from graphlib import TopologicalSorter
from xml.etree import ElementTree

import pygame
import pytest

import tripeaks
from tests.helpers import run
from tools import ROOT
from tools.port import build
from tripeaks.rules.paths import ASSETS
from tripeaks.ui.engine.bindings import AT_THE_TABLE, BINDINGS, button_for, key_for
from tripeaks.ui.kit.typefaces import typeface

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


LAYERS = (
    "words dates merging rules languages solver coach player modes storage "
    "ui.engine ui.kit ui.table ui.game ui.scenes ui.modes ui.menus ui cli"
)


def modules():
    """The name and the syntax tree of each of the package's modules."""
    for path in sorted((ROOT / "tripeaks").rglob("*.py")):
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        yield name, ast.parse(path.read_text("utf-8"))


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


def test_the_docs_name_the_whole_public_surface_and_their_examples_run():
    page = ROOT / "docs" / "scripting.md"
    assert [name for name in tripeaks.__all__ if f"`{name}" not in page.read_text("utf-8")] == []
    examples = "".join(re.findall(r"```pycon\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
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
