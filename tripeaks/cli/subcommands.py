"""The subcommands: `stats`, `solve` and `autoplay`."""

import json
import os
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, TextIO

from tripeaks import solver
from tripeaks.cli.deckfile import DeckError, read_decks
from tripeaks.coach import hint
from tripeaks.player.profile import Profile
from tripeaks.player.stats import RECORD_TITLES, clock_text, record_text
from tripeaks.rules.cards import Deck, shuffled
from tripeaks.rules.position import Position
from tripeaks.storage.loading import SAVE, load

Report = dict[str, Any]


def say(message: str) -> None:
    """One line on standard error, whatever the message holds."""
    if sys.stderr:
        with suppress(OSError):  # there is nowhere left to say so
            print("tripeaks:", *message.splitlines(), file=sys.stderr)


def is_terminal(stream: TextIO | None) -> bool:
    return bool(stream and stream.isatty())


def decks_in(name: str) -> Iterator[Deck]:
    label = "standard input" if name == "-" else name
    try:
        with open(0 if name == "-" else name, "rb") as stream:
            yield from read_decks(stream, lambda note: say(f"{label}: {note}"))
    except OSError as error:
        raise DeckError(f"{label}: {error.strerror}") from None
    except DeckError as error:
        raise DeckError(f"{label}: {error}") from None


def only_deck(name: str) -> Deck:
    first, *more = islice(decks_in(name), 2)
    if more:
        raise DeckError(f"{name}: there is more than one deck in it, and --deck plays one")
    return first


def each_deck(args: Namespace, work: Callable[[Position], tuple[Report, str]]) -> int:
    """Print each deck's answer as it is found, with a count on a terminal once it takes a while."""
    decks = (
        [shuffled(args.deal)] if args.deal else decks_in("-" if args.file is None else args.file)
    )
    started, progress = time.monotonic(), ""
    try:
        for number, deck in enumerate(decks, start=1):
            report, words = work(Position.deal(deck))
            label = f"Deal {args.deal}" if args.deal else f"Deck {number}"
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


def autoplay(args: Namespace) -> int:
    def work(start: Position) -> tuple[Report, str]:
        end = hint.autoplay(start)
        report, words = describe(end)
        return {"won": end.won, **report}, f"{'won in' if end.won else 'lost after'} {words}"

    return each_deck(args, work)


def stats(args: Namespace) -> int:
    profile, _, notice, _ = load(args.data_dir)
    if notice:
        say(notice)
    elif args.own_folder and not os.path.exists(args.data_dir / SAVE):
        say(f"there is no save in {args.data_dir}")
    print(json.dumps(stats_report(profile)) if args.json else stats_table(profile), flush=True)
    return 0


def rounded(figure: float) -> float:
    return round(figure, 2)


def stats_report(profile: Profile) -> Report:
    tally, round, records = profile.tally, profile.round, profile.records
    return {
        "played": profile.played,
        "won": tally.won,
        "lost": tally.lost,
        "abandoned": tally.abandoned,
        **dict.fromkeys(RECORD_TITLES),
        **{name: rounded(record.value) for name, record in records.items()},
        "record_deals": {name: record.deal.number for name, record in records.items()},
        "win_rate": tally.win_rate,
        "win_run": tally.win_run,
        "best_win_run": tally.best_win_run,
        "recent_scores": [outcome.score for outcome in tally.recent],
        "daily_won": len(profile.calendar.won),
        "daily_run": profile.calendar.run_of_days(),
        "high_scores": [
            {"score": score, "initials": initials, "date": day and day.isoformat()}
            for score, initials, day in profile.high_scores
        ],
        "round": round
        and {
            "deal": round.deal.number,
            "moves": round.position.moves,
            "score": round.position.score,
            "chain": round.position.chain,
            "seconds": rounded(round.seconds),
        },
    }


def stats_table(profile: Profile) -> str:
    rows = list(profile.counts().items())
    for name, title in RECORD_TITLES.items():
        where = f" ({profile.records[name].deal.title})" if name in profile.records else ""
        rows.append((title, record_text(profile.records, name) + where))
    rows += [
        ("Recent scores", " ".join(str(outcome.score) for outcome in profile.tally.recent) or "-"),
        ("Daily deals won", str(len(profile.calendar.won))),
        ("Run of days", str(profile.calendar.run_of_days())),
    ]
    for place, (score, initials, day) in enumerate(profile.high_scores, start=1):
        rows.append((f"Arcade {place}", f"{score} {initials} {day or ''}"))
    if round := profile.round:
        standing = f"moves {round.position.moves}, score {round.position.score}"
        rows.append(("Saved round", f"{round.deal.title}: {standing}, {clock_text(round.seconds)}"))
    return "\n".join(f"{title:<17}{value}".rstrip() for title, value in rows)
