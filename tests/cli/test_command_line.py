import json
import os
import re
import shlex
import signal
import subprocess
import sys

import pytest

from tests.helpers import (
    AUTO_DEAL,
    AUTO_WIN,
    HOPELESS,
    LOSING,
    ONE_CHAIN,
    START,
    WINNING,
    cards,
    run,
    stats,
)
from tools import ROOT
from tools.harness.puppet import Puppet
from tools.harness.stage import CHAIN_DEAL
from tripeaks import Position, __version__
from tripeaks.modes.free.mode import FREE_DEAL
from tripeaks.rules.position import parse_move
from tripeaks.storage.loading import load

MAIN = [sys.executable, ROOT / "main.py"]


def test_version_and_help_work_from_any_folder(tmp_path):
    assert run("--version", cwd=tmp_path) == (0, f"TriPeaks {__version__}\n", "")
    status, out, _ = run("--help", cwd=tmp_path)
    assert status == 0
    assert "--data-dir" in out


@pytest.mark.thorough(beyond=4)
@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        ("--deal 0", "'0' is not a number from 1"),
        ("--deal 2147483648", "is not a number from 1"),
        ("--deal 1 --daily", "not allowed with"),
        ("--size big", "'big' is not a size"),
        ("--size 0x480", "is not a size"),
        ("--colour", "unrecognized"),
        ("--deck absent.txt", "absent.txt: No such file"),
        ("--deck .", "Is a directory"),
        ("--deck short.txt", "is missing 5S"),
        ("--deck two.txt", "more than one deck"),
        ("--data-dir two.txt", "is not a folder"),
        ("--deal 5 stats", "does not go with stats"),
        ("--shape moon", "no shape called 'moon'"),
        ("--shape ../levels", "no shape called"),
        ("--level 73", "is not a level"),
        ("--level 1 --shape ridge", "does not go with"),
        ("--deal 1 solve --level 1", "takes one of"),
        ("solve --level 1 --best-score", "does not go with --level"),
        ("--level 1 levels", "does not go with levels"),
        ("--daily stats", "does not go with stats"),
        ("solve --deal 1 two.txt", "not allowed with"),
        ("solve --deal 1 --fewest-moves --best-score", "not allowed with"),
        ("autoplay short.txt", "is missing 5S"),
    ],
)
def test_bad_input_gets_one_line_and_status_2_and_saves_nothing(args, complaint, tmp_path):
    (tmp_path / "short.txt").write_text(HOPELESS[:-3])
    (tmp_path / "two.txt").write_text(f"{HOPELESS}\n{ONE_CHAIN}")
    status, out, err = run(*args.split(), cwd=tmp_path)
    assert status == 2
    assert out == ""
    assert len(err.splitlines()) == 1
    assert complaint in err
    assert not (tmp_path / "xdg").exists()


@pytest.mark.parametrize("driver", ["x11", "no-such-driver"])
def test_no_display_gets_one_line_and_status_1(driver):
    status, _, err = run(SDL_VIDEODRIVER=driver, DISPLAY=None, WAYLAND_DISPLAY=None)
    assert status == 1
    assert len(err.splitlines()) == 1
    assert "no display" in err


@pytest.mark.unix
@pytest.mark.skipif(os.path.exists("/dev/dri"), reason="SDL may find a real screen here")
def test_sdl_falling_back_to_an_invisible_window_counts_as_no_display():
    status, _, err = run(SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY="none")
    assert status == 1
    assert "no display" in err


def test_stats_of_a_new_player(folder):
    report = stats(folder)
    assert [report[name] for name in ("played", "won", "lost", "abandoned")] == [0] * 4
    unset = "best_time", "fewest_moves", "best_score", "longest_chain", "round"
    assert [report[name] for name in unset] == [None] * 5
    assert not folder.exists()


def test_stats_shows_what_was_played(launch, folder):
    stage = launch(CHAIN_DEAL)
    stage.play(WINNING, pace=0.5)
    stage.wait(1)
    stage.click("retry")
    stage.play(LOSING, pace=0.5)
    launch()
    report, won, lost = stats(folder), START.follow(WINNING), START.follow(LOSING)
    assert report["played"] == 2
    assert report["won"] == 1
    assert report["lost"] == 1
    assert report["win_rate"] == 0.5
    assert report["fewest_moves"] == won.moves
    assert report["best_score"] == won.score
    assert report["best_time"] == pytest.approx((won.moves - 1) / 2, abs=0.05)
    assert report["round"] == {
        "deal": CHAIN_DEAL,
        "moves": lost.moves,
        "score": lost.score,
        "chain": lost.chain,
        "seconds": pytest.approx((lost.moves - 1) / 2, abs=0.05),
    }
    assert (
        f"Best score       {won.score} (Deal {CHAIN_DEAL})" in run("--data-dir", folder, "stats")[1]
    )


@pytest.mark.thorough
def test_a_deck_file_and_the_daily_deal_go_straight_to_the_table(folder, tmp_path):
    (tmp_path / "deck.txt").write_text(ONE_CHAIN)
    for flag in (f"--deck={tmp_path / 'deck.txt'}", "--daily"):
        for moves in (1, 2):
            with Puppet(folder, flag) as game:
                game.press("d")
                game.quit()
            saved = stats(folder)["round"]
            assert saved["moves"] == moves
            assert (saved["deal"] is None) == (flag != "--daily")


@pytest.mark.thorough
def test_a_shape_gets_the_deal_that_is_named_or_else_a_new_one_and_resumes_it(folder):
    rounds = []
    for flags in ([], ["--deal=7"], []):
        with Puppet(folder, "--shape=ridge", *flags) as game:
            game.press("d")
            game.quit()
        rounds.append(load(folder).profile.round_of(FREE_DEAL))
    assert [round.deal.shape.name for round in rounds] == ["ridge"] * 3
    assert [round.position.moves for round in rounds] == [1, 1, 2]
    assert rounds[2].deal.number == 7


def test_solve_answers_each_deck_with_a_line_that_replays():
    status, out, _ = run(
        "solve", "-", "--best-score", "--json", stdin=f"{HOPELESS}\n{ONE_CHAIN}".encode()
    )
    hopeless, perfect = map(json.loads, out.splitlines())
    assert status == 0
    assert hopeless == {"winnable": False}
    assert perfect["winnable"]
    assert perfect["moves"] == 28
    assert perfect["score"] == 406
    assert Position.deal(cards(ONE_CHAIN)).follow(map(parse_move, perfect["line"])).won


def test_autoplay_follows_the_hint():
    end = AUTO_WIN
    report = json.loads(run("autoplay", "--deal", AUTO_DEAL, "--json")[1])
    assert report == {
        "won": True,
        "line": [*map(str, end.line)],
        "moves": end.moves,
        "score": end.score,
    }


@pytest.mark.parametrize("command", ["stats", "solve --deal 1", "autoplay --deal 1"])
def test_subcommands_do_not_import_pygame(command):
    status, _, imports = run(*command.split(), PYTHONPROFILEIMPORTTIME="1")
    assert status == 0
    assert "tripeaks.rules" in imports
    assert "pygame" not in imports


@pytest.fixture
def long_run(tmp_path):
    (tmp_path / "many.txt").write_text(f"{HOPELESS}\n" * 5000)
    return [*MAIN, "autoplay", tmp_path / "many.txt"]


def test_a_long_run_ends_quietly_when_its_pipe_is_closed(long_run):
    with subprocess.Popen(long_run, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.wait(30) == 141
        assert process.stderr.read() == b""


@pytest.mark.unix
def test_a_long_run_ends_quietly_on_sigint(long_run):
    def listen():  # a shell's background jobs start with Ctrl+C ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    pipe = subprocess.PIPE
    with subprocess.Popen(long_run, stdout=pipe, stderr=pipe, preexec_fn=listen) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
        assert process.stderr.read() == b""


@pytest.mark.unix
def test_a_long_run_shows_its_progress_on_a_terminal(long_run):
    terminal, inside = os.openpty()
    with subprocess.Popen(long_run, stdout=subprocess.DEVNULL, stderr=inside) as process:
        os.close(inside)
        shown = os.read(terminal, 100)
        process.kill()
    os.close(terminal)
    assert re.match(rb"\d+ decks in \d\d? s", shown)


@pytest.mark.thorough(beyond=4)
@pytest.mark.parametrize(
    ("script", "status", "lines"),
    [
        ("stats >/dev/full", 1, 1),
        ("solve --deal 1 >/dev/full", 1, 1),
        ("--version >/dev/full", 1, 1),
        ("solve <&-", 2, 1),
        ("solve '' </dev/null", 2, 1),
        ("stats >&-", 0, 0),
        ("--deal 0 2>&-", 2, 0),
        ("--deal 0 2>/dev/full", 2, 0),
        ("--help | true", 0, 0),
    ],
)
@pytest.mark.unix
def test_a_closed_or_full_stream_gets_no_traceback(script, status, lines):
    command = f"{shlex.join(map(str, MAIN))} {script}"
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run(command, shell=True, capture_output=True, env=environment)
    assert done.returncode == status
    assert len((done.stdout + done.stderr).splitlines()) == lines


def test_stats_notes_a_folder_that_has_no_save(folder):
    status, _, err = run("stats", "--data-dir", folder)
    assert status == 0
    assert "there is no save in" in err
    assert run("stats")[2] == ""


@pytest.mark.parametrize("sample", ["version-1.json", "version-2.json"])
def test_stats_prints_counts_as_whole_numbers(sample, folder):
    folder.mkdir(exist_ok=True)
    (folder / "save.json").write_bytes((ROOT / "tests" / "saves" / sample).read_bytes())
    _, out, _ = run("stats", "--json", "--data-dir", folder)
    assert '"best_time": 67.5, "fewest_moves": 46, "best_score": 137, "longest_chain": 15,' in out
