"""What holds the project together: its boundaries, its lists and its docs."""

import doctest
import json
import re
import shlex
import tomllib
import zipfile
from xml.etree import ElementTree

import pygame
import pytest
from helpers import run

import tripeaks
from tools import ROOT
from tools.port import build

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_only_the_ui_imports_pygame():
    package, importing = ROOT / "tripeaks", re.compile(r"^\s*(import|from) pygame", re.MULTILINE)
    users = [path for path in package.rglob("*.py") if importing.search(path.read_text())]
    assert {path.relative_to(package).parts[0] for path in users} == {"ui"}


def test_the_two_lists_of_dependencies_agree():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["dependencies"] == (ROOT / "requirements.txt").read_text().split()


def test_the_docs_name_the_whole_public_surface_and_their_examples_run():
    page = ROOT / "docs" / "scripting.md"
    assert [name for name in tripeaks.__all__ if f"`{name}" not in page.read_text()] == []
    examples = "".join(re.findall(r"```pycon\n(.*?)```", page.read_text(), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, page.name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert attempted > failed == 0


def test_the_docs_commands_print_what_the_docs_show():
    pattern = re.compile(r"```console\n\$ python main\.py (.*?)\n(.*?)```", re.DOTALL)
    examples = [example for page in DOCS for example in pattern.findall(page.read_text())]
    assert examples
    for command, shown in examples:
        assert run(*shlex.split(command)) == (0, shown, "")


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_the_docs_link_only_to_files_that_exist(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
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
        assert {entry.external_attr >> 16 for entry in archive.infolist()} == {0o100644}
    assert (port["version"], port["name"]) == (4, build.ZIP.name)
    assert set(port["items"]) == {name.split("/")[0] for name in names}
    assert " ".join(port["attr"]) == (
        "title porter desc desc_md inst inst_md genres image rtr exp runtime store availability "
        "reqs arch min_glibc"
    )
    tags = " ".join(element.tag for element in game)
    assert tags == "path name desc releasedate developer publisher genre image"
    assert {game.findtext(tag).removeprefix("./") for tag in ("path", "image")} <= set(names)
    assert {"tripeaks/tripeaks.md", "tripeaks/licenses/tripeaks.txt"} <= set(names)
    assert screenshot.size == (640, 480)
