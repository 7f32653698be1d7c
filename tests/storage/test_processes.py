"""The game as a process: signals, and a second copy."""

import random
import shutil

import pytest

from tests.helpers import AUTO_DEAL, AUTO_WIN, run, stats
from tools.harness.puppet import HEADLESS, Puppet
from tools.harness.waiting import until
from tools.measure.kill import KINDS, kill_once, standing
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.classic.mode import Classic
from tripeaks.player.profile import Profile
from tripeaks.storage.device_file import read_device
from tripeaks.storage.loading import load


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("kind", KINDS)
def test_sigkill_leaves_a_whole_save_of_a_state_that_the_game_was_in(folder, kind):
    rng = random.Random(1)
    *_, (saved, _) = (kill_once(folder, kind, rng) for _ in range(2))
    assert standing(saved) != standing(Profile())
    assert saved.rounds.last_played[0] == kind.id  # a kill at a win leaves its seat empty


@pytest.mark.unix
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
        first.quit()
    assert status == 1
    assert len(err.splitlines()) == 1
    assert "another copy" in err
    round = Classic(load(folder).profile).last_round
    assert round.deal.number == 1
    assert round.position.moves == 2


def test_an_arcade_run_survives_a_kill(folder):
    with Puppet(folder) as game:
        game.press(*["right"] * 4, "return", "down", "space", "return", "d", "d")
        until(lambda: (run := Arcade(load(folder).profile).run) and run.position.moves == 2)
        saved = Arcade(load(folder).profile).run
        game.kill()
    assert Arcade(load(folder).profile).run.position == saved.position


@pytest.mark.thorough
def test_results_survive_an_unclean_exit(folder):
    with Puppet(folder, f"--deal={AUTO_DEAL}") as game:
        game.press(*"a" * AUTO_WIN.moves)
        while not stats(folder)["won"]:
            assert game.poll() is None
        game.kill()
    assert stats(folder)["won"] == 1
    assert stats(folder)["recent_scores"] == [AUTO_WIN.score]


@pytest.mark.unix
def test_quitting_when_the_save_cannot_be_written_says_so_and_fails(folder, capfd):
    import resource

    with Puppet(folder, "--deal=1") as game:
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (400, 400))
        game.press("d")
        game.terminate()
        assert game.wait(30) == 1
    assert "could not save" in capfd.readouterr().err


def test_a_folder_with_spaces_and_accents_is_saved_in_and_named_in_utf_8(tmp_path):
    folder = tmp_path / "Zoë's games 日本"
    assert str(folder) in run("stats", "--data-dir", folder, PYTHONIOENCODING="cp1252")[2]
    with Puppet(folder, "--deal=1") as game:
        game.press("d")
        assert game.quit() == 0
    assert stats(folder)["round"]["moves"] == 1


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize(("flags", "swapped"), [([], False), (["--swap-ab"], True)])
def test_swap_ab_is_only_a_new_devices_default(folder, flags, swapped):
    for given in (flags, ["--swap-ab"]):
        with Puppet(folder, *given) as game:
            game.quit()
        assert read_device(folder).swap_ab is swapped


@pytest.mark.thorough
@pytest.mark.unix  # Windows does not let an open file be deleted
def test_the_lock_is_taken_again_after_the_folder_is_deleted(folder):
    with Puppet(folder, "--deal=1") as first:
        until((folder / "save.backup.json").exists)
        shutil.rmtree(folder)
        until((folder / "save.json").exists)
        status, _, err = run(f"--data-dir={folder}", **HEADLESS)
        first.terminate()
    assert status == 1
    assert "another copy" in err
