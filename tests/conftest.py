import os
import random
import sys
from collections import Counter
from dataclasses import replace
from unittest.mock import Mock

import platformdirs
import pytest

from tools.harness.puppet import HEADLESS
from tools.harness.stage import Stage
from tools.harness.virtual_pad import VirtualPad
from tripeaks.modes.ascent import mountain
from tripeaks.rules.deals import Deal
from tripeaks.ui.engine import audio
from tripeaks.ui.engine.store import open_store

CACHE_VARIABLES = ("XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each start of the game would compile it all
audio.BUFFER = 128  # SDL sleeps for three buffers each time that the mixer closes


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the slow cases too, as CI does")


def pytest_collection_modifyitems(config, items):
    """Leave out the cases of each `thorough` test, `beyond` its first few, unless asked for."""
    met, quick, slow = Counter(), [], []
    for item in items:
        mark = None if config.option.thorough else item.get_closest_marker("thorough")
        met[item.function] += 1
        is_slow = mark and met[item.function] > mark.kwargs.get("beyond", 0)
        (slow if is_slow else quick).append(item)
    config.hook.pytest_deselected(items=slow)
    items[:] = quick


def pytest_runtest_setup(item):
    if sys.platform == "win32" and item.get_closest_marker("unix"):
        pytest.skip("it is about Unix itself")


@pytest.fixture(autouse=True, scope="session")
def cache_folder(tmp_path_factory):
    """The tests share one store of drawn pictures, which is not the player's."""
    folder = tmp_path_factory.mktemp("cache")
    os.environ.update(dict.fromkeys(CACHE_VARIABLES, str(folder)))


@pytest.fixture(autouse=True)
def apart(tmp_path, monkeypatch):
    """No test opens a window, speaks aloud, sees the player's own saves or depends on luck."""
    monkeypatch.setattr("tripeaks.ui.engine.voice.open_reader", Mock(side_effect=ConnectionError))
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "xdg"))
    for name, driver in HEADLESS.items():
        monkeypatch.setenv(name, driver)
    random.seed(1)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def launch(folder, request):
    """Open the game on the test's data folder. Opening it again first quits it."""
    stages, marked = [], bool(request.node.get_closest_marker("filmed"))

    def launch(deal=None, size=(480, 320), filmed=marked, **settings):
        while stages:
            stages.pop().close()
        deal = Deal.numbered(deal) if isinstance(deal, int) else deal
        stage = Stage(folder, size, deal, filmed)
        stages.append(stage)
        stage.game.choose(**settings)
        return stage

    yield launch
    while stages:
        stages.pop().close()


@pytest.fixture
def plug():
    return lambda stage, **options: VirtualPad(stage.frame, stage.look, **options)


@pytest.fixture
def heard(monkeypatch):
    """All that the game speaks, with no speech service behind it."""
    said = []

    class Recorder:
        def __init__(self, manner, after):
            self.manner, self.trouble = manner, None

        def say(self, words, *, interrupt):
            said.extend([words] if words else [])

        def close(self):
            pass

    monkeypatch.setattr("tripeaks.ui.game.narrator.Voice", Recorder)
    return said


@pytest.fixture
def low_mountain(monkeypatch):
    """Targets that any play reaches, so that a summit takes no time."""
    low = replace(mountain.mountain(), targets=(10,) * mountain.TABLES)
    monkeypatch.setattr(mountain, "mountain", lambda: low)


@pytest.fixture
def lettering_afresh(monkeypatch):
    """No lettering comes from the store, so that a test can watch it being set."""
    monkeypatch.setattr("tripeaks.ui.kit.text.stored", lambda _, draw: draw())


@pytest.fixture
def empty_store(tmp_path, monkeypatch):
    """The folder of a store of drawn pictures that is this test's own."""
    for name in CACHE_VARIABLES:
        monkeypatch.setenv(name, str(tmp_path / "cache"))
    open_store.cache_clear()
    yield platformdirs.user_cache_path("tripeaks", appauthor=False)
    open_store.cache_clear()
