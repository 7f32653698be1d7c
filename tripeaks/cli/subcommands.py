"""Runs the subcommands, which open no window and change no save."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import islice

import msgspec

from tripeaks.cli.deckfile import decks_in
from tripeaks.cli.report import stats_report, stats_table
from tripeaks.cli.terminal import is_terminal, say
from tripeaks.modes.commands import Output, UsageError
from tripeaks.modes.lines import autoplayed, solved
from tripeaks.modes.reviewing import reviewed
from tripeaks.rules.cards import shuffled
from tripeaks.rules.content import ContentError
from tripeaks.rules.position import Position
from tripeaks.rules.shape import THREE_PEAKS, legible, shape_named, shape_names
from tripeaks.solver.steps import finish
from tripeaks.storage.own_files import MOST_FILES, SHAPES, listed_in, own_shape
from tripeaks.storage.players import has_a_save, load_players

PROGRESS_AFTER = 0.5  # seconds


def run(args: Namespace) -> int:
    """Run a mode's subcommand or else one of those here, and print what it yields."""
    command = args.subcommand.run if "subcommand" in args else COMMANDS[args.command]
    for report, words in command(args):
        print(json.dumps(report) if args.json else words, flush=True)
    return 0


def tables(args: Namespace) -> Iterator[tuple[str, Position]]:
    """Yield each table that the arguments name, and what to call it."""
    shape = args.shape or THREE_PEAKS
    if args.deal:
        yield f"Deal {args.deal}", Position.deal(shuffled(args.deal), shape)
    else:
        for number, deck in enumerate(decks_in("-" if args.file is None else args.file), start=1):
            yield f"Deck {number}", Position.deal(deck, shape)


def with_progress(outputs: Iterable[Output]) -> Iterator[Output]:
    """Pass outputs on, and between them show on a terminal how many decks have been done."""
    started, progress = time.monotonic(), ""
    try:
        for number, output in enumerate(outputs, start=1):
            erase(progress)
            yield output
            if is_terminal(sys.stderr) and (elapsed := time.monotonic() - started) > PROGRESS_AFTER:
                progress = f"{number} decks in {elapsed:.0f} s"
                print(progress, end="\r", file=sys.stderr, flush=True)
    finally:
        erase(progress)


def erase(progress: str) -> None:
    if progress:
        print(" " * len(progress), end="\r", file=sys.stderr, flush=True)


def solve(args: Namespace) -> Iterator[Output]:
    return with_progress(solved(name, start, args.goal or "win") for name, start in tables(args))


def autoplay(args: Namespace) -> Iterator[Output]:
    return with_progress(autoplayed(name, start) for name, start in tables(args))


def review(args: Namespace) -> Iterator[Output]:
    (_, start), *more = islice(tables(args), 2)
    if more:
        raise UsageError("there is more than one deck in the file, and review takes one")
    return reviewed(start, args)


def shapes(args: Namespace) -> Iterator[Output]:
    found = list(map(shape_named, shape_names()))
    for path in listed_in(args.data_dir / SHAPES)[:MOST_FILES]:
        try:
            found.append(finish(own_shape(path)))
        except ContentError as error:
            say(str(error))
    for shape in found:
        words = f"{shape.name:<13}{len(shape.slots)} cards, {shape.stock} in the stock"
        yield Output(msgspec.to_builtins(shape), words)


def stats(args: Namespace) -> Iterator[Output]:
    players = load_players(args.data_dir)
    wanted = (it for it in players if not args.profile or it.profile.player.is_called(args.profile))
    if not (loaded := next(wanted, None)):
        raise UsageError(
            f"there is no player called {args.profile!r}: `tripeaks profiles` lists them"
        )
    if loaded.notice:
        say(loaded.notice)
    elif args.own_folder and not has_a_save(loaded.folder):
        say(f"there is no save in {args.data_dir}")
    yield Output(stats_report(loaded.profile), stats_table(loaded.profile))


def profiles(args: Namespace) -> Iterator[Output]:
    for loaded in load_players(args.data_dir):
        name, folder = loaded.profile.player.name, legible(str(loaded.folder))
        yield Output({"name": name, "folder": folder}, name)


COMMANDS = {it.__name__: it for it in (stats, profiles, shapes, solve, autoplay, review)}
