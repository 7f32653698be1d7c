"""Make small changes to the game's code, one at a time, and count how many the tests catch.

The changes are cosmic-ray's: install tools/measure/requirements-mutants.txt. It has eleven for each
`+` and one for each `and`, so the sample is of places, with one change at each. Left out are:

- changes that do not compile
- changes to a type annotation or a type alias, except within a call such as `Meta(ge=0)`
- changes to a stub, whose body is `...`

A mutant meets the tests that reach its statement, and then those that reach its file or mirror its
folder, for as long as they would take `BUDGET` seconds. If it outlasts them, it has survived.
Everything runs in copies of the checkout, and a test counts only if it passes with no mutant.
"""

import argparse
import ast
import hashlib
import json
import os
import random
import re
import shutil
import subprocess
import sys
import warnings
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

from tools import ROOT
from tools.measure.trials import MOST_LINES, PROBE, Record, Times, probe, run, with_probes

FOLDERS = [f"tripeaks/{name}" for name in ("rules", "modes", "player", "storage", "merging")]
READ_THE_SOURCE = ("tests/test_project.py", "tests/test_languages.py")
CACHE = ROOT / "build" / "mutants"
LAST_RUN = CACHE / "last-run.json"
BUDGET = 15
FAR = 10  # a test outside the mirrored folder waits as if it took this many times as long


class Mutant(NamedTuple):
    """A module before and after one change, and the test that failed, if any has."""

    path: str
    line: int
    old: str
    new: str
    caught_by: str | None = None

    def __str__(self) -> str:
        old, new = self.old.splitlines(), self.new.splitlines()
        after = " ".join(new[self.line - 1].split()) if len(new) == len(old) else "(removed)"
        return f"{self.path}:{self.line}: {old[self.line - 1].strip()} -> {after}"


def modules(tree: Path) -> list[str]:
    """List the modules that may be changed. A module's number is its place in the list."""
    found = (path for folder in FOLDERS for path in sorted((tree / folder).rglob("*.py")))
    return [str(path.relative_to(tree)) for path in found]


@cache
def behaviour(source: str) -> str | None:
    """Return the code without its types and stubs, or None if it does not compile."""
    try:
        compile(source, "mutant", "exec")
    except SyntaxError:
        return None
    tree = ast.parse(source)
    for node in list(ast.walk(tree)):
        types = ["annotation", "returns"]
        match node:
            case ast.Assign([ast.Name(name)]) if re.fullmatch(r"[A-Z]\w*[a-z]\w*", name):
                types = ["value"]
            case ast.FunctionDef(body=[ast.Expr(ast.Constant(value))]) if value is ...:
                node.decorator_list = []
        for field in types:
            if hint := getattr(node, field, None):
                setattr(node, field, [it for it in ast.walk(hint) if isinstance(it, ast.Call)])
    return ast.dump(tree)


def mutants_in(tree: Path, paths: list[str], rng: random.Random) -> Iterator[Mutant]:
    """Yield one mutant for each place that can be changed, in a random order."""
    kinds = map(get_operator, sorted(operator_names()))
    operators = [kind() for kind in kinds if not kind.arguments()]
    sources = {path: (tree / path).read_text("utf-8") for path in paths}
    places: dict[tuple[str, Any], list[tuple[Any, int]]] = defaultdict(list)
    for path, source in sources.items():
        nodes = list(ast_nodes(get_ast(source)))
        for operator in operators:
            spans = (span for node in nodes for span in operator.mutation_positions(node))
            for occurrence, span in enumerate(spans):
                places[path, span].append((operator, occurrence))
    for path, span in rng.sample(sorted(places), len(places)):
        old, changes = sources[path], places[path, span]
        same = behaviour(old)
        for change in rng.sample(changes, len(changes)):
            if behaviour(new := mutate_code(old, *change)) not in (None, same):
                yield Mutant(path, span[0][0], old, new)
                break


def copy_checkout(tree: Path) -> None:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(command, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (tree / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, tree / name)


def record_tests(tree: Path, pool: ThreadPoolExecutor) -> Record:
    """Record each test that passes. A file's record is kept until it or the code changes."""
    files = sorted(tree.glob("tests/**/test_*.py"))
    code = hashlib.sha256()
    for folder in ("tripeaks", "assets", "tools/harness", "tests"):
        for path in sorted((tree / folder).rglob("*")):
            if path.is_file() and path not in files:
                code.update(bytes(path.relative_to(tree)) + path.read_bytes())
    probed = Path(shutil.copytree(tree, tree.with_name("probed")))
    (probed / "tripeaks" / "probe.py").write_text(PROBE)
    for number, name in enumerate(modules(tree)):
        (probed / name).write_text(with_probes((tree / name).read_text("utf-8"), number), "utf-8")

    def record_file(name: str) -> Record:
        key = hashlib.sha256(code.digest() + name.encode() + (tree / name).read_bytes())
        if (kept := CACHE / f"{key.hexdigest()[:20]}.json").exists():
            return Record(json.loads(kept.read_text()))
        sys.stderr.write(f"Recording {name}\n")
        failed, record = run(probed, name)
        if failed:
            sys.exit(f"{name} cannot be run")
        kept.write_text(json.dumps(record))
        return record

    names = [str(path.relative_to(tree)) for path in files]
    records = pool.map(record_file, [name for name in names if name not in READ_THE_SOURCE])
    record = {test: entry for each in records for test, entry in each.items()}
    for test in [test for test, (seconds, _) in record.items() if seconds < 0]:
        print("Left out, since it fails:", test, file=sys.stderr)
        del record[test]
    return record


def statement_at(source: str, line: int) -> int:
    """Return the first line of the statement at a line. A function's head counts as its body."""
    found = 0
    for node in ast.walk(ast.parse(source)):  # from the outside in
        if isinstance(node, ast.stmt):
            first = min(it.lineno for it in (node, *getattr(node, "decorator_list", ())))
            if first <= line <= (node.end_lineno or 0):
                found = node.body[0].lineno if isinstance(node, ast.FunctionDef) else node.lineno
    return found


def tests_for(mutant: Mutant, number: int, record: Record) -> Times:
    """Choose the tests that are likeliest to catch a mutant soon. `number` is its module's."""
    statement = probe(number, statement_at(mutant.old, mutant.line))
    mirror, ranked = f"tests/{Path(mutant.path).parts[1]}/", []
    for test, (seconds, probes) in record.items():
        near = test.startswith(mirror)
        if near or any(it // MOST_LINES == number for it in probes):
            ranked.append((statement not in probes, seconds * (1 if near else FAR), test))
    chosen, spent = Times(), 0.0
    for *_, test in sorted(ranked):
        if spent + record[test][0] <= BUDGET:
            chosen[test] = record[test][0]
            spent += chosen[test]
    return chosen


def try_mutant(tree: Path, record: Record, mutant: Mutant) -> Mutant:
    if mutant.caught_by:
        return mutant
    with TemporaryDirectory(dir=tree.parent) as folder:
        copy = Path(shutil.copytree(tree, Path(folder, "tree")))
        (path := copy / mutant.path).write_text(mutant.new, "utf-8")
        for compiled in path.parent.glob(f"__pycache__/{path.stem}.*"):
            compiled.unlink()
        failed, _ = run(copy, tests_for(mutant, modules(tree).index(mutant.path), record))
    print("." if failed else "S", end="", file=sys.stderr, flush=True)
    return mutant._replace(caught_by=failed)


def try_all(tree: Path, mutants: list[Mutant], pool: ThreadPoolExecutor) -> list[Mutant]:
    """Try each mutant, and check before and after that the tests pass with no mutant."""
    record = record_tests(tree, pool)
    times = {test: record[test][0] for test in sorted(record, key=lambda it: -record[it][0])}
    # The quickest test of each file. Running these also compiles all that the copies will need.
    quickest = {test.partition("::")[0]: test for test in times}
    if failed := run(tree, {test: times[test] for test in quickest.values()})[0]:
        sys.exit(f"With no mutant, this fails: {failed}")
    tried = list(pool.map(partial(try_mutant, tree, record), mutants))
    print(file=sys.stderr)
    new = {it.caught_by for it in set(tried) - set(mutants)}
    while failed := run(tree, {test: times[test] for test in times if test in new})[0]:
        if failed not in new & times.keys():
            sys.exit(f"With no mutant, this fails: {failed}")
        print("Not counted, since it also fails with no mutant:", failed, file=sys.stderr)
        new.remove(failed)
        tried = [it._replace(caught_by=None) if it.caught_by == failed else it for it in tried]
    return tried


def report(mutants: list[Mutant]) -> None:
    for mutant in sorted(mutants):
        if not mutant.caught_by:
            print(mutant)
    for folder in (*FOLDERS, ""):
        if caught := [bool(it.caught_by) for it in mutants if it.path.startswith(folder)]:
            share = f"{sum(caught)} of {len(caught)} caught, {sum(caught) / len(caught):.1%}"
            print(f"{folder or 'In all'}: {share}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("paths", nargs="*", default=FOLDERS, metavar="PATH")
    parser.add_argument("--sample", type=int, default=400, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="S")
    parser.add_argument("--survivors", action="store_true", help="try the last run's again")
    args = parser.parse_args()
    warnings.simplefilter("ignore", SyntaxWarning)  # about mutants such as `x is "a"`
    CACHE.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory(prefix="mutants-") as scratch,
        ThreadPoolExecutor(os.cpu_count()) as pool,
    ):
        copy_checkout(tree := Path(scratch, "tree"))
        if args.survivors:
            if not LAST_RUN.exists():
                parser.error("there has been no run yet")
            mutants = [Mutant(*fields) for fields in json.loads(LAST_RUN.read_text())]
            now = {path: (tree / path).read_text("utf-8") for path in modules(tree)}
            if any(now.get(it.path) != it.old for it in mutants):
                parser.error("the code has changed since the last run")
        else:
            paths = set[str]()
            for given in args.paths:
                inside = {it for it in modules(tree) if (ROOT / it).is_relative_to(ROOT / given)}
                paths |= inside or parser.error(f"{given} has no module of {', '.join(FOLDERS)}")
            every = mutants_in(tree, sorted(paths), random.Random(args.seed))
            mutants = list(islice(every, max(args.sample, 0)))
        mutants = try_all(tree, mutants, pool)
    LAST_RUN.write_text(json.dumps(mutants))
    report(mutants)


if __name__ == "__main__":
    main()
