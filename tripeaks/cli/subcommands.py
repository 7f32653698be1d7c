"""The subcommands, which open no window and change no save."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator

import msgspec

from tripeaks import solver
from tripeaks.cli.deckfile import decks_in
from tripeaks.cli.report import Report, climb_report, stats_report, stats_table
from tripeaks.cli.terminal import is_terminal, say
from tripeaks.coach import hint
from tripeaks.modes.ascent.gear import all_gear
from tripeaks.modes.ascent.players import simulate
from tripeaks.modes.expedition import levels as expedition
from tripeaks.modes.puzzles.puzzle import Puzzle, puzzle_of
from tripeaks.modes.puzzles.puzzle import puzzles as all_puzzles
from tripeaks.rules.cards import shuffled
from tripeaks.rules.content import ContentError
from tripeaks.rules.position import Position
from tripeaks.rules.shape import THREE_PEAKS, legible, shape_named, shape_names
from tripeaks.solver.steps import finish
from tripeaks.storage.own_files import MOST_FILES, SHAPES, listed_in, own_shape
from tripeaks.storage.players import has_a_save, load_players


def tables(args: Namespace) -> Iterator[tuple[str, Position]]:
    """Each table that the arguments name, and what to call it."""
    shape = args.shape or THREE_PEAKS
    if args.level:
        yield f"Level {args.level.level}", args.level.deal.start
    elif args.deal:
        yield f"Deal {args.deal}", Position.deal(shuffled(args.deal), shape)
    else:
        for number, deck in enumerate(decks_in("-" if args.file is None else args.file), start=1):
            yield f"Deck {number}", Position.deal(deck, shape)


def each_deck(args: Namespace, work: Callable[[Position], tuple[Report, str]]) -> int:
    started, progress = time.monotonic(), ""
    try:
        for number, (label, start) in enumerate(tables(args), start=1):
            report, words = work(start)
            erase(progress)
            print(json.dumps(report) if args.json else f"{label}: {words}", flush=True)
            if is_terminal(sys.stderr) and (elapsed := time.monotonic() - started) > 0.5:
                progress = f"{number} decks in {elapsed:.0f} s"
                print(progress, end="\r", file=sys.stderr, flush=True)
    finally:
        erase(progress)
    return 0


def erase(progress: str) -> None:
    if progress:
        print(" " * len(progress), end="\r", file=sys.stderr, flush=True)


def describe(end: Position) -> tuple[Report, str]:
    line = [str(move) for move in end.line]
    words = f"{end.moves} moves, scoring {end.score}\n  {' '.join(line)}"
    return {"line": line, "moves": end.moves, "score": end.score}, words


def solve(args: Namespace) -> int:
    def work(start: Position) -> tuple[Report, str]:
        line = solver.solve(start, args.goal or "win")
        if line is None:
            return {"winnable": False}, "cannot be won"
        report, words = describe(start.follow(line))
        return {"winnable": True, **report}, f"can be won in {words}"

    return each_deck(args, work)


def climbs(args: Namespace) -> int:

    for seed in range(args.ascent, args.ascent + (args.count or 1)):
        report = climb_report(simulate(seed, args.player or "careful", args.grade or 1))
        end = "reached the summit" if report["won"] else f"fell at table {report['passed'] + 1}"
        words = f"Seed {seed}: {end} with {', '.join(report['gear']) or 'no gear'}"
        print(json.dumps(report) if args.json else words, flush=True)
    return 0


def gear(args: Namespace) -> int:
    for piece in all_gear().values():
        report = {"name": piece.name, "title": piece.title, "text": piece.sentence}
        words = f"{piece.title:<15}{piece.kind:<11}{piece.price:>2}  {piece.sentence}"
        print(
            json.dumps(report | {"kind": piece.kind, "price": piece.price}) if args.json else words
        )
    return 0


def autoplay(args: Namespace) -> int:
    if args.ascent:
        return climbs(args)

    def work(start: Position) -> tuple[Report, str]:
        goals = args.level.aims if args.level else ()
        end = hint.autoplay(start, goals)
        report, words = describe(end)
        if args.level:
            report["stars"] = end.won * (1 + sum(bool(goal.standing(end)) for goal in goals))
        return {"won": end.won, **report}, f"{'won in' if end.won else 'lost after'} {words}"

    return each_deck(args, work)


def shapes(args: Namespace) -> int:
    found = list(map(shape_named, shape_names()))
    for path in listed_in(args.data_dir / SHAPES)[:MOST_FILES]:
        try:
            found.append(finish(own_shape(path)))
        except ContentError as error:
            say(str(error))
    for shape in found:
        words = f"{shape.name:<13}{len(shape.slots)} cards, {shape.stock} in the stock"
        print(json.dumps(msgspec.to_builtins(shape)) if args.json else words)
    return 0


def levels(args: Namespace) -> int:
    for level in expedition.levels():
        goals = ", ".join(goal.words for goal in level.aims)
        words = f"{level.level:<4}{level.region:<15}{level.name:<18}{level.shape:<13}{goals}"
        print(json.dumps(msgspec.to_builtins(level)) if args.json else words)
    return 0


def puzzles(args: Namespace) -> int:
    found: list[tuple[str, object, Puzzle]] = [
        ("puzzle", number, puzzle) for number, puzzle in enumerate(all_puzzles(), start=1)
    ]
    for key, name, puzzle in [("day", str(args.day), puzzle_of(args.day))] if args.day else found:
        report = {key: name, "grade": puzzle.grade, "slots": puzzle.deal.shape.slots}
        report |= {field: getattr(puzzle, field) for field in ("cards", "locks", "wilds", "line")}
        words = f"{name!s:<11}grade {puzzle.grade}, {len(puzzle.cards) - 1} cards"
        print(json.dumps(msgspec.to_builtins(report)) if args.json else words)
    return 0


def stats(args: Namespace) -> int:
    players = load_players(args.data_dir)
    wanted = (it for it in players if not args.profile or it.profile.player.is_called(args.profile))
    if not (loaded := next(wanted, None)):
        say(f"there is no player called {args.profile!r}: `tripeaks profiles` lists them")
        return 2
    profile = loaded.profile
    if loaded.notice:
        say(loaded.notice)
    elif args.own_folder and not has_a_save(loaded.folder):
        say(f"there is no save in {args.data_dir}")
    print(json.dumps(stats_report(profile)) if args.json else stats_table(profile), flush=True)
    return 0


def profiles(args: Namespace) -> int:
    for loaded in load_players(args.data_dir):
        name, folder = loaded.profile.player.name, legible(str(loaded.folder))
        print(json.dumps({"name": name, "folder": folder}) if args.json else name)
    return 0


COMMANDS = {
    run.__name__: run for run in (stats, profiles, shapes, levels, gear, puzzles, solve, autoplay)
}
