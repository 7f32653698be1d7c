"""What `solve` and `autoplay` print for one table."""

from collections.abc import Sequence

from tripeaks import solver
from tripeaks.coach import hint
from tripeaks.modes.commands import Output
from tripeaks.rules.goals import Goal
from tripeaks.rules.position import Position, spell
from tripeaks.solver.steps import Goal as Objective


def solved(name: str, start: Position, goal: Objective = "win") -> Output:
    line = solver.solve(start, goal)
    if line is None:
        return Output({"winnable": False}, f"{name}: cannot be won")
    report, words = described(start.follow(line))
    return Output({"winnable": True, **report}, f"{name}: can be won in {words}")


def autoplayed(name: str, start: Position, goals: Sequence[Goal] = ()) -> Output:
    """Follow the hint to the end. If there are `goals`, play for them, and report the stars."""
    end = hint.autoplay(start, goals)
    report, words = described(end)
    if goals:
        met = [goal for goal in goals if goal.standing(end)]
        report["stars"] = 1 + len(met) if end.won else 0
    ending = "won in" if end.won else "lost after"
    return Output({"won": end.won, **report}, f"{name}: {ending} {words}")


def described(end: Position) -> Output:
    report = {"line": list(map(str, end.line)), "moves": end.moves, "score": end.score}
    return Output(report, f"{end.moves} moves, scoring {end.score}\n  {spell(end.line)}")
