"""Run chosen tests in a copy of the tree, and record which statements each test reaches.

To record, each statement of a function is made to set a byte of a mapped file. That costs little,
and it also sees the threads and processes that a test starts. Unix only.
"""

import ast
import json
import mmap
import os
import re
import resource
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import pytest

MOST_MEMORY = 4 * 2**30
MOST_LINES, MOST_FILES = 2048, 256
PROBE = f"""import mmap, os
with open(os.environ["REACHED"], "r+b") as file:
    _reached = mmap.mmap(file.fileno(), {MOST_FILES * MOST_LINES})
"""

Times = dict[str, float]  # the seconds that each test takes, by its id
Record = dict[str, tuple[float, list[int]]]  # those (-1 if it fails), and the probes that it sets


def with_probes(source: str, number: int) -> str:
    """Put a probe before each statement of each function in the module that has this number."""
    tree = ast.parse(source)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    for node in {inner for function in functions for inner in ast.walk(function)}:
        for name in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(node, name, None), list):
                probes = [ast.parse(f"_reached[{probe(number, it.lineno)}] = 1") for it in block]
                block[:] = [it for pair in zip(probes, block, strict=True) for it in pair]
    place = bool(ast.get_docstring(tree)) + ("from __future__" in source)
    tree.body[place:place] = ast.parse("from tripeaks.probe import _reached").body
    return ast.unparse(tree)


def probe(number: int, line: int) -> int:
    assert number < MOST_FILES and line < MOST_LINES
    return number * MOST_LINES + line


def run(tree: Path, tests: Times | str) -> tuple[str | None, Record]:
    """Run these tests until one fails, or record a test file. Return what failed, and a record."""
    with TemporaryDirectory(prefix="trial-") as scratch:
        job, now, reached = (Path(scratch, name) for name in ("job", "now", "reached"))
        job.write_text(json.dumps(tests))
        now.write_text("start-up")
        reached.write_bytes(bytes(MOST_FILES * MOST_LINES))
        env = os.environ | {"HOME": scratch, "TMPDIR": scratch, "REACHED": str(reached)}
        env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command, null = [sys.executable, "-m", __name__, scratch], subprocess.DEVNULL
        process = subprocess.Popen(
            command, cwd=tree, env=env, stdin=null, stdout=null, stderr=null, process_group=0
        )
        failed = process.wait()
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)  # whatever the tests left running
        return (now.read_text(), {}) if failed else (None, json.loads(job.read_text()))


def allow(seconds: float) -> None:
    """End this process if it hangs. A busy machine cannot use up the limit on processor time."""
    signal.setitimer(signal.ITIMER_PROF, 10 + 5 * seconds)
    signal.setitimer(signal.ITIMER_REAL, 90 + 20 * seconds)


class Trial:
    """A pytest plugin that runs only the given tests, in their order, and notes where it is."""

    def __init__(self, tests: Times, now: Path) -> None:
        self.tests, self.now = tests, now

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        found = {item.nodeid: item for item in items}
        items[:] = [found[test] for test in self.tests if test in found]

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.now.write_text(nodeid)
        allow(self.tests[nodeid])


class Recorder:
    """A pytest plugin that notes the time and the probes of each test."""

    def __init__(self, reached: mmap.mmap) -> None:
        self.reached, self.record = reached, Record()

    def pytest_runtest_logstart(self) -> None:
        self.reached[:] = bytes(len(self.reached))
        self.began, self.passed = monotonic(), True
        allow(60)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.passed &= not report.failed
        if report.when == "teardown":
            probes = [found.start() for found in re.finditer(b"\1", self.reached)]
            self.record[report.nodeid] = (monotonic() - self.began if self.passed else -1, probes)


def main(scratch: Path) -> int:
    """Do the job that `run` has left in a folder, and write the record in its place."""
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    job, now = scratch / "job", scratch / "now"
    tests, options = (
        json.loads(job.read_text()),
        ["--thorough", "--tb=no", "-p", "no:cacheprovider"],
    )
    allow(2)
    if isinstance(tests, str):
        with (scratch / "reached").open("r+b") as file:
            recorder = Recorder(mmap.mmap(file.fileno(), 0))
        status = pytest.main([*options, tests], [recorder])
        job.write_text(json.dumps(recorder.record))
        return status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED)
    # Most mutants fail one of the first few tests, so collect only the files that hold those.
    ids = list(tests)
    for batch in filter(None, (ids[:10], ids[10:60], ids[60:])):
        now.write_text("start-up")
        allow(2)
        files = sorted({test.partition("::")[0] for test in batch})
        trial = Trial({test: tests[test] for test in batch}, now)
        status = pytest.main([*options, "--exitfirst", *files], [trial])
        if status not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
            return 1
    job.write_text("{}")
    return 0


if __name__ == "__main__":
    os._exit(main(Path(sys.argv[1])))  # without waiting for a mutant's threads
