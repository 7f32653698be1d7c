"""The Ascent on the command line."""

import re
from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator
from dataclasses import replace

from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.codes import BadCode, Code
from tripeaks.modes.ascent.gear import all_gear, grades
from tripeaks.modes.commands import (
    Flag,
    Output,
    Report,
    Subcommand,
    UsageError,
    counted,
    deal_number,
)
from tripeaks.rules.cards import LAST_DEAL

ANY_CLIMB = -1  # what --ascent means with no seed


def grade(text: str) -> int:
    return counted(text, "grade", len(grades()))


def code_or_seed(text: str) -> Code | int:
    if not re.search("[A-Za-z]", text):
        return deal_number(text)
    try:
        return Code.parse(text)
    except BadCode as error:
        raise ArgumentTypeError(f"{text[:40]!r}: {error}") from None


def player(text: str) -> str:
    from tripeaks.modes.ascent.players import PLAYERS

    if text not in PLAYERS:
        raise ArgumentTypeError(f"{text!r} is not one of {', '.join(PLAYERS)}")
    return text


def list_gear(args: Namespace) -> Iterator[Output]:
    for piece in all_gear().values():
        report = {"name": piece.name, "title": piece.title, "text": piece.sentence}
        words = (
            f"{piece.title:<17}{piece.rarity:<9}{piece.kind:<11}{piece.price:>2}  {piece.sentence}"
        )
        yield Output(
            report | {"kind": piece.kind, "price": piece.price, "rarity": piece.rarity}, words
        )


def autoplay_climbs(args: Namespace) -> Iterator[Output]:
    from tripeaks.modes.ascent.players import simulate

    if isinstance(first := args.ascent, int):
        first = Code(first, args.grade or 1)
    elif args.grade:
        raise UsageError("argument --grade: a code has its own grade")
    seeds = range(first.seed, first.seed + (args.count or 1))
    if seeds[0] < 1 or seeds[-1] > LAST_DEAL:
        raise UsageError(f"argument --ascent: the seeds must run from 1 to {LAST_DEAL}")
    for seed in seeds:
        states = simulate(first._replace(seed=seed), args.player or "careful", endless=args.endless)
        report, end = climb_report(states), "reached the summit"
        if states[-1].phase == "fall":
            end = f"fell at table {report['passed'] + 1}"
        gear = ", ".join(report["gear"]) or "no gear"
        yield Output(report, f"Seed {seed} ({report['code']}): {end} with {gear}")


def climb_report(states: list[Climb]) -> Report:
    """Describe a simulated climb, from the states that `simulate` returns."""
    tries, end = [climb for climb in states if climb.phase == "table"], states[-1]
    offered = [piece for climb in states if climb.offers for piece in climb.offers.gear]
    tables = [
        {
            "shape": climb.table.pitch.route.shape,
            "cards": list(map(str, replace(climb, actions=()).table.position.deck)),
            "changed": {str(it): f"{new} {mark}".strip() for it, (new, mark) in climb.deck.changed},
            "stock": climb.table.pitch.route.stock,
            "target": climb.table.pitch.route.target,
            "gear": [piece.name for piece in climb.gear],
            "line": list(map(str, climb.actions[:-1] if climb.table.left else climb.actions)),
            "score": climb.table.score,
            "step": climb.passed + 1,
            "passed": climb.table.reached,
            "cleared": climb.table.position.won,
        }
        for climb in tries
    ]
    return {
        "seed": end.seed,
        "won": end.won,
        "passed": end.passed,
        "gear": [piece.name for piece in end.gear],
        "tables": tables,
        "provisions": end.provisions,
        "seen": list(dict.fromkeys(piece.name for piece in offered if piece)),
        "code": end.code,
    }


FLAG = Flag("ascent", "climb", code_or_seed, "CODE|SEED", bare=ANY_CLIMB)
AUTOPLAY_FLAGS = (
    Flag("count", "N seeds in a row", deal_number),
    Flag("player", "random, picker, planner or careful", player, "NAME"),
    Flag("grade", "the climb's grade", grade),
    Flag("endless", "go on into the sky, until the last rope is lost"),
)
SUBCOMMANDS = (
    Subcommand("gear", list_gear, "list the Ascent's gear"),
    Subcommand("autoplay", autoplay_climbs, flags=AUTOPLAY_FLAGS),
)
