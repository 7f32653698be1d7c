"""When the words come, and in which voice, against a service that takes time to speak."""

import ctypes.util
import queue
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pygame
import pytest

from tests.helpers import keys, notices
from tools import ROOT
from tools.harness.speech_service import Service, as_a_library, on_a_socket
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE
from tools.harness.waiting import until
from tripeaks import DRAW, Card
from tripeaks.rules.naming import card_name
from tripeaks.ui.engine import readers, voice

LANGUAGES = ["en-GB", "fr-BE", "fr-FR", "en-US", "pt-PT", "pt-BR"]
needs_libspeechd = pytest.mark.skipif(
    not ctypes.util.find_library("speechd"), reason="Speech Dispatcher's library is not installed"
)


class WatchedQueue(queue.Queue):
    """Can be waited on until the voice has done all that it was given."""

    taken = False

    def get(self):
        if self.taken:
            self.task_done()
        self.taken = True
        return super().get()


@pytest.fixture(params=["queue", "no queue", pytest.param("socket", marks=needs_libspeechd)])
def service(request, monkeypatch):
    service = Service(lambda: 0, queue=request.param != "no queue")
    monkeypatch.setattr(voice, "open_reader", readers.open_reader)
    monkeypatch.setattr(voice, "SimpleQueue", WatchedQueue)
    service.library = None if request.param == "socket" else as_a_library(service, LANGUAGES)
    monkeypatch.setitem(sys.modules, "prism", service.library)
    if service.library:
        yield service
        return
    with tempfile.TemporaryDirectory() as folder, on_a_socket(service, Path(folder, "s")):
        monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder}/s")
        yield service


@pytest.fixture
def listen(service, launch):
    """Open the game with speech. Each frame waits for the voice, which takes no game time."""

    def listen(deal=None, **settings):
        stage = launch(deal, reduced_motion=True, muted=True, **settings)
        service.now, frame = lambda: stage.game.clock.now, stage.frame

        def frame_and_speak(*seconds):
            frame(*seconds)
            work = stage.game.narrator.voice
            until(lambda: not work._queue.unfinished_tasks or not work._thread.is_alive())

        stage.frame, stage.hasty = frame_and_speak, True
        stage.game.choose(speak=True)
        stage.frame()
        return stage

    return listen


def only(kind):
    marks = needs_libspeechd if kind == "socket" else ()
    return pytest.mark.parametrize("service", [pytest.param(kind, marks=marks)], indirect=True)


def test_the_answer_to_a_press_starts_at_once_however_much_was_waiting(listen, service):
    stage = listen(CHAIN_DEAL)
    for news in ("One thing has happened.", "And then another.", "And a third."):
        stage.game.notices.tell(news)
        stage.wait(0.25)
    for _ in range(12):
        keys(stage, "right")
        assert service.saying.startswith(card_name(stage.app.scene.focus))
        stage.wait(0.25)
    for move in CHAIN_LINE[:5]:
        stage.click(move)
        assert service.saying.startswith(f"{card_name(move)}, chain")


@pytest.mark.parametrize("pace", [600, 2500])
def test_in_scanning_a_press_takes_what_was_last_named_and_each_name_is_heard_whole(
    listen, service, pace
):
    stage = listen(CHAIN_DEAL, scan=pace)
    for card in CHAIN_LINE[:6]:
        name = f"{card_name(card)}, fits."
        while not service.given[-1].words.endswith(name) or service.saying:
            stage.frame(0.1)
        assert all(it.is_whole and it.start <= service.now() for it in service.given)
        stage.wait(pace / 1000 - 0.1, 0.1)  # as slow a hand as the pace allows
        keys(stage, "return")
        assert stage.position.line[-1] == card
        assert service.saying.startswith(f"{card_name(card)}, chain")


def test_news_waits_for_what_is_being_said_and_is_not_lost(listen, service):
    stage = listen(CHAIN_DEAL)
    keys(stage, "o")
    stage.game.notices.flash("This is on screen for only a moment.")
    stage.wait(40)
    assert [it.is_whole for it in service.given[-2:]] == [True, True]
    assert service.given[-1].words == "This is on screen for only a moment."


def test_each_move_of_show_me_is_heard_whole(listen, service):
    stage = listen(CHAIN_DEAL)
    stage.hasty = False
    stage.click("menu", "show", "yes")
    stage.settle(paint=False)
    stage.wait(30)
    moves = [it for it in service.given if ", chain " in it.words or "Drew" in it.words]
    assert len(moves) == stage.position.moves > 2
    assert all(it.is_whole for it in moves)


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_it_is_silent_behind_another_window_and_says_where_one_is_on_coming_back(
    listen, service, event
):
    stage = listen(CHAIN_DEAL)
    stage.post(event)
    stage.game.notices.tell("Some news.")
    stage.frame()
    assert not service.saying
    stage.post(pygame.WINDOWRESTORED)
    stage.post(pygame.WINDOWFOCUSGAINED)
    assert service.saying.startswith("Some news. Waste: ")


def test_it_stops_when_the_game_does(listen, service):
    stage = listen(CHAIN_DEAL)
    assert service.saying
    stage.close()
    stage.game.narrator.voice._thread.join(10)
    assert not service.saying


@only("queue")
def test_f2_is_answered_both_ways_and_ctrl_only_ends_the_speech(listen, service):
    stage = listen()
    keys(stage, "f2")
    assert service.saying == "Speech off"
    keys(stage, "f2")
    assert service.saying.startswith("Speech on.")
    keys(stage, "left ctrl")
    assert not service.saying


@only("queue")
@pytest.mark.parametrize(
    ("own", "language", "chosen"),
    [
        ("en-GB", "en", "en-GB"),
        ("fr-BE", "fr", "fr-BE"),
        ("en-GB", "fr", "fr-FR"),
        ("en-GB", "pt_BR", "pt-BR"),
        ("en-GB", "ja", "en-GB"),
    ],
)
def test_a_players_own_voice_is_kept_if_it_has_the_language(listen, service, own, language, chosen):
    service.library.backend.voice = LANGUAGES.index(own)
    stage = listen(language=language)
    assert LANGUAGES[service.library.backend.voice] == chosen
    assert bool(notices(stage)) == (language == "ja")


@only("socket")
@pytest.mark.parametrize(
    ("own", "module", "language", "chosen", "warned"),
    [
        ("en-GB", "espeak-ng", "en", "en-GB", False),
        ("fr-CH", "rhvoice", "fr", "fr-CH", False),
        ("en-US", "espeak-ng", "fr", "fr", False),
        ("zh-CN", "espeak-ng", "zh_CN", "cmn-latn-pinyin", False),
        ("en-US", "espeak-ng", "ja", "ja", True),
        ("en-US", "openjtalk", "ja", "ja", False),
    ],
)
def test_speech_dispatchers_voice_is_changed_only_if_it_must_be(
    listen, service, own, module, language, chosen, warned
):
    service.settings |= {"language": own, "output_module": module}
    stage = listen(language=language)
    assert (service.settings["language"], bool(notices(stage))) == (chosen, warned)


def test_the_rate_is_the_players_own_until_settings_change_it(listen, service):
    def rate():
        if service.library:
            return service.library.backend.rate
        return 0.5 + int(service.settings["rate"]) / 200

    stage = listen()
    stage.hasty = False
    stage.click("settings", "access")
    assert rate() == 0.5
    stage.click("speech_rate")
    assert rate() == pytest.approx(0.685, abs=0.005)
    assert service.saying.startswith("Speech rate: Fast")


def test_without_the_library_f2_says_how_to_get_it(launch, monkeypatch):
    def missing():
        raise OSError

    monkeypatch.setattr(voice, "open_reader", readers.open_reader)
    monkeypatch.setattr(readers, "open_dispatcher", missing)
    monkeypatch.setitem(sys.modules, "prism", None)
    keys(stage := launch(), "f2")
    until(lambda: "pip install prismatoid" in notices(stage))


@only("queue")
def test_a_service_that_stops_is_told_once_and_f2_twice_tries_again(listen, service):
    stage, backend = listen(CHAIN_DEAL), service.library.backend
    backend.output = None
    stage.click(DRAW, DRAW, DRAW)
    assert (stage.position.moves, notices(stage).count("cannot speak")) == (3, 1)
    backend.output = service.say
    keys(stage, "f2", "f2")
    assert service.saying.startswith("Speech on")


@only("queue")
def test_a_slow_start_holds_up_no_move_and_what_is_stale_by_then_is_not_said(
    launch, service, monkeypatch
):
    ready = threading.Event()
    monkeypatch.setattr(voice, "open_reader", lambda: ready.wait() and readers.open_reader())
    stage = launch(CHAIN_DEAL, speak=True)
    stage.click(DRAW, DRAW)
    ready.set()
    until(lambda: service.given)
    assert isinstance(top := stage.position.top, Card) and stage.position.moves == 2
    assert service.given[0].words.startswith(f"Drew {card_name(top)}")


def test_the_program_does_not_end_while_the_voice_is_starting():
    script = """
import time
from tripeaks.ui.engine import voice
voice.open_reader = lambda: time.sleep(0.3) or print("started")
voice.Voice(voice.Manner("en")).close()
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=True)
    assert b"started" in done.stdout


def test_the_exit_waits_only_once_for_a_stuck_service():
    script = """
import threading
from tripeaks.ui.engine import voice
def join(thread, seconds):
    if threading.current_thread() is threading.main_thread():
        print("waited")
threading.Thread.join, voice.open_reader, last = join, threading.Event().wait, None
for _ in range(3):
    last = voice.Voice(voice.Manner("en"), after=last)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=True)
    assert done.stdout.count(b"waited") == 1
