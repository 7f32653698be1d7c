"""The game as a process: signals, and a second copy."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

from helpers import run, stats

from tools.kill import kill_once
from tools.puppet import HEADLESS, Puppet
from tripeaks.storage.loading import load


def test_sigkill_loses_no_move_but_the_freshest():
    rng = random.Random(1)
    # In memory, so that a busy disk under the tests is not taken for a fault of the game's.
    with TemporaryDirectory(dir="/dev/shm") as folder:
        played = [kill_once(Path(folder), rng).played for _ in range(3)]
    assert played == sorted(played)
    assert played[-1]


def test_sigterm_saves_and_exits(folder):
    with Puppet(folder) as game:
        game.press("return", "d", "d")
        game.terminate()
        assert game.wait(30) == 0
    assert stats(folder)["round"]["moves"] == 2


def test_a_second_copy_says_so_and_leaves_the_first_alone(folder):
    with Puppet(folder, "--deal=1") as first:
        first.press("d")
        status, _, err = run("--deal=2", f"--data-dir={folder}", **HEADLESS)
        assert stats(folder)["round"]["moves"] == 1
        first.press("d")
        first.terminate()
    assert (status, len(err.splitlines())) == (1, 1)
    assert "another copy" in err
    round = load(folder).profile.round
    assert (round.deal.number, round.position.moves) == (1, 2)


def test_an_arcade_run_survives_a_kill(folder):
    with Puppet(folder) as game:
        game.press("right", "return", "return", "d", "d")
        while not (saved := load(folder).profile.run) or saved.position.moves < 2:
            assert game.poll() is None
        game.kill()
    assert load(folder).profile.run.position == saved.position
